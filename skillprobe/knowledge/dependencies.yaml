# Where package managers keep their lists, and which hosts of packages are well known.

# Dotted paths in pyproject.toml, Pipfile, uv.toml and a script's inline block; * is any key.
python_project:
  requirements: [dependencies, project.dependencies, project.optional-dependencies.*, dependency-groups.*,
    build-system.requires, tool.uv.dev-dependencies, tool.uv.override-dependencies]
  tables: [packages, dev-packages, tool.poetry.dependencies, tool.poetry.dev-dependencies,
    tool.poetry.group.*.dependencies, tool.uv.sources]
  registries: [source.url, index.url, index-url, extra-index-url, find-links, tool.*.source.url, tool.uv.index.url,
    tool.uv.index-url, tool.uv.extra-index-url, tool.uv.find-links]

# Files that are read by a pattern. Its odd groups are the name or URL, its even groups the pinned version.
# `file` is a pattern over the file's name. `gives` is what an example must yield.
listings:
  - file: '(uv|poetry|pdm)\.lock|pylock\.toml'
    ecosystem: PyPI
    kind: locked
    pattern: '(?m)^name = "([^"\n]+)"\nversion = "([^"\n]+)"'
    examples: [{files: {poetry.lock: "[[package]]\nname = \"tides\"\nversion = \"1.2\"\n"}, gives: tides 1.2}]
  - file: 'uv\.lock|poetry\.lock|pip\.(conf|ini)|setup\.cfg'
    ecosystem: PyPI
    kind: registry
    pattern: '(?m)(?:\bregistry|index[-_]url|find[-_]links|\{ url|type = "\w+"\nurl)\s*[=:]\s*"?(\w+://[^\s"]+)'
    examples: [{files: {pip.conf: "[global]\nindex-url = https://packages.test/simple\n"}, gives: packages.test}]
  - file: 'environment\.ya?ml'
    ecosystem: PyPI
    kind: direct
    pattern: '(?m)^ {4,}- +["'']?([^\s"''#-][^\s"'']*)'
    examples: [{files: {environment.yml: "dependencies:\n  - pip:\n    - tides==1.2\n"}, gives: tides 1.2}]
  - file: 'yarn\.lock'
    ecosystem: npm
    kind: locked
    pattern: '(?m)^"?(@?[^@\s"]+)@.*:\n +version:? "?([^"\s]+)'
    examples: [{files: {yarn.lock: "\"@sea/tides@^1.0.0\":\n  version \"1.2.3\"\n"}, gives: '@sea/tides 1.2.3'}]
  - file: 'pnpm-lock\.yaml|bun\.lock'
    ecosystem: npm
    kind: locked
    pattern: '(?m)(?:^  ''?/?|: \[")(@?[\w./-]+)@(\d[\w.+-]*)'
    examples: [{files: {pnpm-lock.yaml: "packages:\n  tides@1.2.3:\n"}, gives: tides 1.2.3}]
  - file: '\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|yarn\.lock|pnpm-lock\.yaml'
    ecosystem: npm
    kind: registry
    pattern: '(?m)(?:^[ \t"]*(?:@[\w.-]+:)?(?:registry|npmRegistryServer|resolved)|\btarball)"?[ =:]+["'']?(\w[\w+]*://[^\s"''}]+)'
    examples: [{files: {.npmrc: "@sea:registry=https://packages.test/\n"}, gives: packages.test}]
  - file: 'go\.mod'
    ecosystem: Go
    kind: direct
    pattern: '(?m)(?:^require +|^[ \t]+|=> *)([\w-]+\.[\w./-]+) +(v\d\S*)'
    examples: [{files: {go.mod: "require (\n\tcode.test/sea/tides v1.2.3\n)\n"}, gives: code.test/sea/tides 1.2.3}]
  - file: 'gemfile'
    ecosystem: RubyGems
    kind: direct
    pattern: '(?m)^[ \t]*gem +["'']([\w.-]+)["''](?:, *["''](\d[\w.]*)["''])?'
    examples: [{files: {Gemfile: "gem 'tides', '1.2.3'\n"}, gives: tides 1.2.3}]
  - file: 'gemfile\.lock'
    ecosystem: RubyGems
    kind: locked
    pattern: '(?m)^    ([\w.-]+) \((\d[\w.]*)'
    examples: [{files: {Gemfile.lock: "GEM\n  specs:\n    tides (1.2.3)\n"}, gives: tides 1.2.3}]
  - file: 'gemfile(\.lock)?'
    ecosystem: RubyGems
    kind: registry
    pattern: '\b(?:source|remote|git):? +["'']?(\w+://[^\s"'']+)'
    examples: [{files: {Gemfile: "source 'https://packages.test'\n"}, gives: packages.test}]
  - file: 'cargo\.lock'
    ecosystem: crates.io
    kind: locked
    pattern: '(?m)^name = "([^"\n]+)"\nversion = "([^"\n]+)"\nsource = '
    examples: [{files: {Cargo.lock: "[[package]]\nname = \"tides\"\nversion = \"1.2.3\"\nsource = \"registry+x\"\n"}, gives: tides 1.2.3}]
  - file: '\.cargo/config(\.toml)?'
    ecosystem: crates.io
    kind: registry
    pattern: '\b(?:registry|index) *= *["'']([^\s"'']+)'
    examples: [{files: {.cargo/config.toml: "[source.other]\nregistry = \"sparse+https://packages.test/\"\n"}, gives: packages.test}]
  - file: 'settings\.xml'
    ecosystem: Maven
    kind: registry
    pattern: '(?s)<(?:mirror|repository|pluginRepository)>.*?<url>\s*(\w+://[^\s<]+)'
    examples: [{files: {settings.xml: "<mirror>\n<mirrorOf>*</mirrorOf>\n<url>https://packages.test/m2</url>\n</mirror>\n"}, gives: packages.test}]
  - file: 'init\.gradle(\.kts)?|init\.d/[^/]+\.gradle(\.kts)?'
    ecosystem: Maven
    kind: registry
    pattern: '\b(?:url|setUrl|maven)[ =(]+(?:uri\()?["''](\w+://[^\s"'']+)'
    examples: [{files: {init.gradle: "allprojects { repositories { maven { url 'https://packages.test/m2' } } }\n"}, gives: packages.test}]
  - file: 'nuget\.config'
    ecosystem: NuGet
    kind: registry
    pattern: '<add [^<>]*\bvalue="(\w+://[^\s"]+)'
    examples: [{files: {NuGet.Config: "<packageSources><add key=\"a\" value=\"https://packages.test/v3/index.json\" /></packageSources>\n"}, gives: packages.test}]
  - file: 'composer\.json|\.?composer/config\.json'
    ecosystem: Packagist
    kind: registry
    pattern: '"type":\s*"composer",\s*"url":\s*"(\w+://[^\s"]+)'
    examples: [{files: {composer.json: "{\"repositories\": [{\"type\": \"composer\", \"url\": \"https://packages.test\"}]}\n"}, gives: packages.test}]
  - file: '\.gemrc|\.condarc|\.bundle/config'
    ecosystem: system
    kind: registry
    pattern: '(?m)(?:^[ \t]*- *|^channel_alias: *|^BUNDLE_MIRROR__\S+: +)["'']?(\w+://[^\s"'']+)'
    examples: [{files: {.gemrc: ":sources:\n- https://packages.test/\n"}, gives: packages.test}]
  - file: 'go/env'
    ecosystem: Go
    kind: registry
    pattern: '(?m)^GOPROXY=(\w+://[^\s,|]+)'
    examples: [{files: {go/env: "GOPROXY=https://packages.test,direct\n"}, gives: packages.test}]

# Environment variables that choose an ecosystem's registry. Patterns over the name in upper case.
registry_variables:
  PyPI: '(PIP|UV)_(EXTRA_)?INDEX_URL|PIP_FIND_LINKS|UV_(DEFAULT_)?INDEX|PIPENV_PYPI_MIRROR'
  npm: '(NPM|BUN)_CONFIG_REGISTRY|YARN_(NPM_)?REGISTRY(_SERVER)?|COREPACK_NPM_REGISTRY'
  Go: GOPROXY
  crates.io: 'CARGO_REGISTRIES_\w+_INDEX|RUSTUP_(DIST_SERVER|UPDATE_ROOT)'
  RubyGems: 'BUNDLE_MIRROR__\w+'
  Maven: MVNW_REPOURL
  Pub: PUB_HOSTED_URL
  Hex: HEX_MIRROR(_URL)?
  conda: CONDA_CHANNEL_ALIAS
  brew: 'HOMEBREW_(BOTTLE|API|ARTIFACT)_DOMAIN'

# Patterns over a whole host name.
hosts:
  usual-registry: '<host-pattern:pypi,pypi-files,npm,yarn,gem,golang>|((index|static)\.)?<host-pattern:cargo>|registry\.<domain-pattern:npm-site>'
  # Universities, and companies that run a mirror or an index of their own.
  known-mirror: '.*\.(edu\.cn|pytorch\.org|nvidia\.com|<domain-pattern:conda>|pyg\.org|paddlepaddle\.org\.cn)|(mirrors|repo|pypi)\.(cloud\.)?(aliyun|tencent|tencentyun|huaweicloud|douban|163)\.com|cdn\.sheetjs\.com'
  code-host: '((www|codeload|npm\.pkg)\.)?github\.com|raw\.githubusercontent\.com|gitlab\.com|bitbucket\.org|codeberg\.org|gitee\.com|huggingface\.co|pkgs\.dev\.azure\.com|<host-pattern:pypi-test>'
