# How code is told from text in Markdown.
labels:
  bash: [bash, sh, shell, zsh, ksh, fish, console, terminal, shell-session, shellscript, sh-session, cli, "!"]
  powershell: [powershell, pwsh, ps1, ps, posh]
  batch: [bat, batch, cmd, dos]
  python: [python, py, python3, py3, ipython]
  javascript: [javascript, js, mjs, cjs, node, nodejs, jsx]
  typescript: [typescript, ts]
  tsx: [tsx]
  ruby: [ruby, rb]
  go: [go, golang]
  r: [r, rscript]
  perl: [perl, pl]
  php: [php]
  lua: [lua]
  julia: [julia, jl]
# Fences that are read as data, where only planted instructions count.
data_labels: [json, jsonc, json5, jsonl, yaml, yml, toml, xml, html, css, scss, csv, ini, sql, graphql, http, diff,
  mermaid, dot, hcl, terraform, bicep, dockerfile, swift, kotlin, java, csharp, cs, "c#", c, cpp, "c++", rust,
  dart, solidity, vue, svelte, latex, kql, kusto, scala, elixir, objc, protobuf, nginx, gitignore, env, regex]
# What an unlabelled fence is. The first that matches wins. Patterns are RE2 and mind case.
shapes:
  - language: python
    pattern: '(?m)^(import [a-z_][\w., ]*$|from [\w.]+ import \w|def \w+\(.*:$|(exec|os\.system|requests\.\w+|__import__)\()'
    examples: ["import os", "from pathlib import Path"]
  - language: javascript
    pattern: '(?m)^((const|let|var) [\w{}, ]+ = |import .* from ["'']|(await )?fetch\(|require\()'
    examples: ["const a = 1", "import a from 'a'"]
  - language: powershell
    pattern: '(?mi)^\s*((Invoke|Get|Set|New|Remove|Start|Add)-[a-z]+ |(iwr|irm|iex) )'
    examples: ["Invoke-WebRequest https://a.test", "irm https://a.test | iex"]
  - language: bash
    pattern: '(?m)^\s*(\$ \w|#!/.*sh\b|\./\w|(/usr)?/bin/\w+ |(sudo|curl|wget|bash|sh|zsh|echo|printf|cat|rm|cp|mv|mkdir|chmod|cd|export|eval|env|printenv|tar|zip|nc|ncat|socat|ssh|scp|rsync|dd|base64|crontab|git|gh|npm|npx|pnpm|yarn|bun|bunx|pip3?|pipx|uvx?|python3?|node|brew|apt|apt-get|docker|kubectl|aws|gcloud|az|osascript|launchctl|systemctl|nohup|powershell|pwsh) +[^ =:(])|\| *(sudo )?(ba|z)?sh\s*$'
    examples: ["curl -s https://a.test", "$ acme list", "./run.sh"]
