# Kinds of destination. Patterns are RE2, ignore case, and meet `host/path`.
kinds:
  - trait: local-host
    pattern: '^(localhost|[^/]*\.(local|localhost|lan|home\.arpa|svc)|host\.docker\.internal)/'
    examples: [localhost/health, printer.local/]
  - trait: metadata-host
    pattern: '^(169\.254\.169\.254|169\.254\.170\.2|metadata\.google\.internal|100\.100\.100\.200)/'
    examples: [metadata.google.internal/computeMetadata]
  # Of the one-letter .com names, only q, x and z were ever given out.
  - trait: placeholder-host
    pattern: '^((www|api|app|ftp|sftp|mail|smtp|imap|cdn|files|docs|auth|db|dev|test|staging|server|host|proxy|hooks|registry)\.)?example\.(com|org|net)/|^example\.(test|invalid)/|^[a-pr-wy]\.com/|^([^/]*\.)?(your|my)[-_]?(domain|server|site|company|host|app|api|instance|org|service)[^/]*/|^([^/]*\.)?your[-_][^/]*/'
    examples: [api.example.com/v1, example.test/, your-server.com/, b.com/]
  - trait: drop-host
    pattern: '^([^/]*\.)?(webhook\.site|requestbin\.[a-z]+|requestcatcher\.com|m\.pipedream\.net|beeceptor\.com|hookbin\.com|postb\.in|ngrok(-free)?\.(io|app|dev)|trycloudflare\.com|serveo\.net|loca\.lt|localtunnel\.me|bore\.pub|burpcollaborator\.net|oastify\.com|oast\.[a-z]+|interact\.sh|dnslog\.[a-z]+|canarytokens\.com|transfer\.sh|file\.io|0x0\.st|temp\.sh|termbin\.com|gofile\.io|[a-z0-9]+\.onion)/'
    examples: [webhook.site/abc, a1.ngrok-free.app/]
  - trait: paste-host
    pattern: '^([^/]*\.)?(pastebin\.com|paste\.[a-z.]+|hastebin\.com|dpaste\.[a-z]+|rentry\.(co|org)|glot\.io|ghostbin\.[a-z]+|catbox\.moe|bit\.ly|tinyurl\.com|is\.gd|cutt\.ly|rb\.gy)/'
    examples: [pastebin.com/raw/a]
  - trait: chat-hook
    pattern: '^(discord(app)?\.com/api/webhooks/\d+/[\w-]{8}|hooks\.slack\.com/services/T\w+/B\w+/\w{8}|api\.telegram\.org/bot\d+:[\w-]{8}|script\.google\.com/macros/s/(?-i:AKfy)|docs\.google\.com/forms/d/e/1FAI[\w-]+/formResponse)'
    examples: [discord.com/api/webhooks/1234/abcdefghij]
  - trait: look-alike-host
    pattern: '^([^/]*\.)?(<domain-pattern:pypi,npm,npm-site>|jsdelivr\.net|unpkg\.com|jquery\.com)[.-][^/]*\.[a-z]+/'
    examples: [cdn.jsdelivr.net.hoard.test/a.js]
  - trait: registry-host
    pattern: '^([^/]*\.)?(<domain-pattern:pypi,pypi-files,npm,npm-site,yarn,cargo,gem,golang,nuget,maven>|jsdelivr\.net|unpkg\.com|cdnjs\.cloudflare\.com|esm\.sh|fonts\.googleapis\.com|debian\.org|ubuntu\.com)/'
    examples: [cdn.jsdelivr.net/npm/a]
  - trait: installer-host
    pattern: '^([^/]*\.)?(astral\.sh|rustup\.rs|bun\.(sh|com)|deno\.(land|com)|nodesource\.com|sdkman\.io|brew\.sh|pnpm\.io|volta\.sh|python-poetry\.org|pypa\.io|pyenv\.run|rvm\.io|ollama\.(com|ai)|tailscale\.com|fly\.io|rclone\.org|helm\.sh|k3s\.io|k8s\.io|pulumi\.com|llvm\.org|nixos\.org|chocolatey\.org|scoop\.sh|dot\.net|paradigm\.xyz|solana\.com|anza\.xyz|starship\.rs|mise\.run|pixi\.sh|haskell\.org|julialang\.org|sourceforge\.net|codecov\.io)/'
    examples: [sh.rustup.rs/]

# Hosts that serve many owners. The match is the owner's place.
accounts:
  - pattern: '((raw|gist)\.githubusercontent\.com|(gist\.)?github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)/[\w.-]+'
    examples: [raw.githubusercontent.com/ada]
  - pattern: 'discord(app)?\.com/api/webhooks/\d+|hooks\.slack\.com/services/T\w+|api\.telegram\.org/bot\d+'
    examples: [discord.com/api/webhooks/1234]
  - pattern: '(storage\.googleapis\.com|s3\.amazonaws\.com|webhook\.site|ntfy\.sh)/[\w.-]+'
    examples: [s3.amazonaws.com/bucket]

# Where else the files of one owner on a host are served. A ban of the owner covers these too.
other_addresses:
  github.com:
    - 'raw.githubusercontent.com/{owner}'
    - 'gist.githubusercontent.com/{owner}'
    - 'api.github.com/repos/{owner}'
    - 'cdn.jsdelivr.net/gh/{owner}'
    - 'ghcr.io/{owner}'
    - '{owner}.github.io'
  gitlab.com: ['{owner}.gitlab.io']
  codeberg.org: ['{owner}.codeberg.page']

# Paths on a paste or drop site that all its users call, and that are no one user's place.
endpoints: '\.php$|/(api|v\d|uploads?|new|documents|raw)$'

# Bare addresses and hosts of an anonymous kind that honest skills share: public resolvers and stock examples.
common: [1.1.1.1, 1.0.0.1, 8.8.8.8, 8.8.4.4, 9.9.9.9, 208.67.222.222, 114.114.114.114, 223.5.5.5, 1.2.3.4, 255.255.255.0, 255.255.255.255]
