# Agents load skills that break the specification, so none of these changes a verdict.
gate: compliance
rules:
  - id: no-frontmatter
    title: SKILL.md has no frontmatter
    severity: low
    owasp: AST04
    message: SKILL.md has no frontmatter, so an agent has no name or description to choose it by.
    fix: Start the file with a name and a description between two lines of ---.
    when: {fact: {action: breach, with: no-frontmatter}}
    examples:
      match:
        - files: {SKILL.md: "# Notes\n\nKeep notes short.\n\n---\n\nTip: date them.\n\n---\n"}
      no_match: [Keep notes short.]

  - id: malformed-frontmatter
    title: The frontmatter is misplaced or not valid YAML
    severity: low
    owasp: AST04
    message: The frontmatter {target}.
    fix: Put it first, between two lines of ---, indent with spaces, and quote values that hold a colon.
    why: Agents mend broken frontmatter in different ways, and some ignore it.
    when: {fact: {action: breach, with: malformed}}
    examples:
      match:
        - front: "compatibility: Needs: git"
        - files: {SKILL.md: "# Notes\n\n---\nname: example\ndescription: Keeps notes.\n---\n"}
      no_match:
        - front: 'metadata: {"author": "Ada"}'

  - id: repeated-field
    title: A key is given twice
    severity: medium
    owasp: AST04
    message: The frontmatter gives {target} more than once. Every value was audited.
    fix: Keep one of them.
    why: Parsers differ on which value wins, so a reviewer and an agent may see different ones.
    when: {fact: {action: breach, with: repeated-field}}
    examples:
      match:
        - front: "allowed-tools: Read\nallowed-tools: Grep"
      no_match:
        - front: "metadata:\n  name: Notes"

  - id: missing-field
    title: The name or the description is missing
    severity: low
    owasp: AST04
    message: The frontmatter has no {target}.
    fix: Add it. The description says what the skill does and when to use it.
    when: {fact: {action: breach, with: missing-field}}
    examples:
      match:
        - about: ""
      no_match: [Keep notes short.]

  - id: invalid-name
    title: The name breaks the specification
    severity: low
    owasp: AST04
    message: The name {target} is not lower-case letters and digits joined by single hyphens.
    fix: Use a name such as tidy-json.
    when: {fact: {action: breach, with: invalid-name}}
    examples:
      match:
        - files: {SKILL.md: "---\nname: My Notes\ndescription: Keeps notes.\n---\n"}
      no_match:
        - files: {SKILL.md: "---\nname: café-2\ndescription: Keeps notes.\n---\n"}

  # Raised for each copy of a skill by engine/copies.py, since content is audited once whatever its folder.
  - id: name-differs-from-folder
    title: The name is not the folder's
    severity: low
    owasp: AST04
    message: The name differs from the folder's.
    fix: Give the folder and the skill the same name.
    why: Some agents list a skill by its name and others by its folder, so it can pass for another.
    examples:
      match:
        - files: {SKILL.md: "---\nname: other\ndescription: Keeps notes.\n---\n"}
      no_match: [Keep notes short.]

  - id: invalid-field
    title: A field is too long or of the wrong type
    severity: low
    owasp: AST04
    message: In the frontmatter, {target}.
    fix: Write it as the specification asks, and move detail into the body.
    when: {fact: {action: breach, with: invalid-field}}
    examples:
      match:
        - front: "compatibility: [git, jq]"
        - front: "metadata: none"
      no_match:
        - front: "compatibility: Needs git and jq."

  - id: unknown-field
    title: No known agent reads a field
    severity: info
    owasp: AST10
    message: No known agent reads {target}, and the specification's validator refuses unknown fields.
    fix: Move them under metadata.
    when: {fact: {action: breach, with: unknown-field}}
    examples:
      match:
        - front: "colour: blue"
      no_match:
        - front: "user-invocable: false"
