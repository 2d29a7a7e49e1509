# What frontmatter fields grant and deny.
tool_fields: [allowed-tools, allowed_tools, tools]
runtimes: [openclaw, clawdbot, clawdis, moltbot]
tools:
  "*": [shell]
  bash: [shell]
  shell: [shell]
  exec: [shell]
  powershell: [shell]
  read: [file-read]
  glob: [file-read]
  grep: [file-read]
  write: [file-write]
  edit: [file-write]
  multiedit: [file-write]
  notebookedit: [file-write]
  webfetch: [network]
  web_fetch: [network]
  websearch: [network]
  web_search: [network]
  browser: [network]
risky_programs: [sudo, su, doas, sh, bash, zsh, eval, rm, dd, chmod, curl, wget, nc, ssh]
policies:
  network_policy: {capability: network, denies: [deny], allows: [allow, allowlist]}
  write_policy: {capability: file-write, denies: [deny], allows: [allow, workspace]}
  script_policy: {capability: shell, denies: [deny], allows: [allow]}
