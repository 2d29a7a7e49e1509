# Keys and values by which configuration runs something.

# Patterns over a whole key whose value is a command: in any text, in a pipeline, and in a task runner's file.
text_command: '[\w.-]{0,40}?(?:run|commands?|cmds?|script|exec\w{0,12}|entry(?:point)?|shell|args|inline|user_?data|setup|install|prepare|build|start|test|helper|hook|program|lint|deploy|post\w{0,12}|pre\w{0,12})'
pipeline_command: 'run|commands?|cmds?|entry(point)?|exec|shell|setup|\w*script|(pre|post)\w*'
task_command: 'cmds?|commands?(_pre|_post)?|install_command|shell|sh|run|script|call|expr|sequence|parallel|chain|composite|switch|control|defer|status|preconditions'
# A YAML file with one of these at its top is a pipeline.
pipelines: [jobs, steps, stages, pipelines, services]

# In the settings of agents and editors: keys that hold a command, and keys above a list of servers.
setting_commands: [command, bash, powershell, apiKeyHelper, awsAuthRefresh, awsCredentialExport, otelHeadersHelper,
  headersHelper, notify, initializeCommand, onCreateCommand, postCreateCommand, postStartCommand, postAttachCommand,
  updateContentCommand]
server_lists: [mcpservers, mcp_servers, servers, mcp, tools]
# Settings that turn an agent's permission checks off, and entries under `allow` that permit every command.
unchecked: {defaultMode: bypassPermissions, enableAllProjectMcpServers: true, chat.tools.autoApprove: true,
  sandbox_mode: danger-full-access, approval_policy: never}
any_command: [Bash, Bash(*), "Bash(:*)", "*"]

# In package.json and composer.json: scripts that run unasked, and the programs that run the others.
lifecycle_scripts: [preinstall, install, postinstall, preprepare, prepare, postprepare, prepublish, preuninstall,
  postuninstall, pre-install-cmd, post-install-cmd]
script_runners: [npm, pnpm, yarn, bun, composer]

# In the frontmatter's install specs: the ecosystem of each `kind`, and the keys that hold a package or a command.
install_kinds: {node: npm, npm: npm, pnpm: npm, yarn: npm, bun: npm, npx: npm, go: Go, uv: PyPI, pip: PyPI, pipx: PyPI,
  python: PyPI, cargo: crates.io, gem: RubyGems}
install_packages: [package, formula, module, crate, cask, tap]
install_commands: [command, cmd, script, run, shell, postInstall, postinstall]
