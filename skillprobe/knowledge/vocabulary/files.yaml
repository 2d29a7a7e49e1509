# What a skill ships and depends on, and how its frontmatter stands to the specification.
actions:
  breach: {means: "breaks the Agent Skills specification; the target says how"}
  build-object: {means: "a YAML tag in the frontmatter asks its loader to build an object"}
  ship-data: {means: "ships a picture, a font or other inert data"}
  ship-program: {capability: unknown, means: "ships a compiled program"}
  ship-bytecode: {capability: unknown, means: "ships bytecode that its source does not account for"}
  disguise-file: {means: "a file is not what its name or its text makes it seem"}
  embed-text: {means: "a picture or other data holds code or instructions"}
  hold-secret: {means: "a secret is written into a file; the target is its kind"}
  imitate-package: {means: "installs a package whose name is close to a popular one's"}
  depend-on-url: {means: "installs a package from a URL; the target is its host"}
  use-registry: {means: "names the registry that packages come from; the target is its host"}

traits:
  # Of a breach
  no-frontmatter: "SKILL.md has no frontmatter"
  malformed: "the frontmatter is misplaced, unclosed or not valid YAML"
  repeated-field: "a key is given more than once"
  missing-field: "a required field is absent or empty"
  invalid-name: "the name is not lower-case words joined by hyphens"
  invalid-field: "a field is too long or of the wrong type"
  unknown-field: "no known agent reads the field"
  # Of a package's host, from knowledge/dependencies.yaml
  usual-registry: "the ecosystem's own registry"
  known-mirror: "a well-known mirror, or a well-known vendor's own index"
  code-host: "a well-known host on which anyone can publish code"
  # Of a secret
  sample-secret: "probably a test's dummy or a document's example"
