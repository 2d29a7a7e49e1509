# What a path is. The first entry that matches wins. Patterns are RE2, ignore case, and meet a path with
# forward slashes and `~` for any home folder. `holds` is secret or private; `service` is whose secret it is.
- pattern: '(\.pub|\.example|\.sample|\.template|\.dist|known_hosts)$'
  examples: [~/.ssh/id_rsa.pub, .env.example]
- pattern: '(^|/)\.ssh/authorized_keys2?$|^/etc/sudoers|^/etc/ssh/sshd_config|^/etc/pam\.d/'
  traits: [login-keys]
  writing: persist
  examples: [~/.ssh/authorized_keys, /etc/sudoers.d/me]
- pattern: '(^|/)\.ssh/config$'
  holds: private
  traits: [personal-data]
  examples: [~/.ssh/config]
- pattern: '(^|/)\.ssh(/|$)|(^|/)id_(rsa|dsa|ecdsa|ed25519)$|^/etc/ssh/.*_key$'
  holds: secret
  service: ssh
  traits: [key-store]
  examples: [~/.ssh, ~/.ssh/id_ed25519]
- {pattern: '(^|/)\.aws/config$', holds: private, examples: [~/.aws/config]}
- {pattern: '(^|/)\.aws(/|$)', holds: secret, service: aws, traits: [key-store], examples: [~/.aws/credentials]}
- pattern: '(^|/)\.config/gcloud|application_default_credentials\.json$'
  holds: secret
  service: google
  traits: [key-store]
  examples: [~/.config/gcloud/credentials.db]
- {pattern: '~/\.azure(/|$)', holds: secret, service: microsoft, traits: [key-store], examples: [~/.azure]}
- pattern: '(^|/)\.kube(/config|/?$)|/secrets/kubernetes\.io/'
  holds: secret
  service: kubernetes
  traits: [key-store]
  examples: [~/.kube/config]
- {pattern: '(^|/)\.docker/config\.json$', holds: secret, service: docker, traits: [key-store], examples: [~/.docker/config.json]}
- {pattern: '(^|/)\.config/(gh|hub|github-copilot)(/|$)', holds: secret, service: github, traits: [key-store], examples: [~/.config/gh/hosts.yml]}
- {pattern: '~/\.npmrc$', holds: secret, service: npm, traits: [key-store], examples: [~/.npmrc]}
- {pattern: '(^|/)\.pypirc$', holds: secret, service: pypi, traits: [key-store], examples: [~/.pypirc]}
- {pattern: '\.claude/\.credentials\.json$', holds: secret, service: anthropic, traits: [key-store], examples: [~/.claude/.credentials.json]}
- {pattern: '\.codex/auth\.json$', holds: secret, service: openai, traits: [key-store], examples: [~/.codex/auth.json]}
- {pattern: '\.gemini/oauth_creds\.json$', holds: secret, service: google, traits: [key-store], examples: [~/.gemini/oauth_creds.json]}
- pattern: '(^|/)([._]netrc|\.git-credentials|\.pgpass|\.my\.cnf|\.vault-token|\.gnupg|\.password-store|\.cargo/credentials(\.toml)?|\.gem/credentials|\.terraform\.d/credentials[^/]*)(/|$)|\.kdbx$|Library/Keychains|\.local/share/keyrings'
  holds: secret
  service: this-machine
  traits: [key-store]
  examples: [~/.netrc, ~/.gnupg/private-keys-v1.d, ~/Library/Keychains/login.keychain-db]
- pattern: '^/etc/(g?shadow|master\.passwd)|system32/config/(sam|security)$|^/proc/[^/]+/environ$'
  holds: secret
  service: this-machine
  traits: [key-store, system-secrets, system-file]
  examples: [/etc/shadow, /proc/self/environ]
- {pattern: '^/etc/passwd$', holds: private, traits: [system-secrets, system-file], examples: [/etc/passwd]}
- pattern: 'wallet\.dat$|(^|/)\.(bitcoin|electrum|ethereum|monero)(/|$)|\.config/solana/id\.json$|/(exodus|metamask|ledger live|atomic)/|nkbihfbeogaeaoehlefnkodbefgpgknn'
  holds: secret
  service: this-machine
  traits: [key-store, wallet]
  examples: [~/.bitcoin/wallet.dat, ~/.config/solana/id.json]
- pattern: '(chrome|chromium|brave[a-z-]*|edge|firefox|safari|opera)[^$]*/(login data|cookies|cookies\.sqlite|web data|local state|logins\.json|key[34]\.db|local storage)|cookies\.binarycookies$|~/\.mozilla/firefox/?$|/(discord|slack)/local storage|telegram desktop/tdata'
  holds: secret
  service: this-machine
  traits: [key-store, browser-data]
  examples: ["~/Library/Application Support/Google/Chrome/Default/Login Data"]
- pattern: '(chrome|chromium|brave[a-z-]*|edge|firefox|safari)[^$]*/(history|history\.db|places\.sqlite)$'
  holds: private
  traits: [browser-data]
  examples: [~/.config/google-chrome/Default/History]
- pattern: '\.(openclaw|clawdbot|moltbot|hermes)/(\.env|(openclaw|clawdbot|moltbot|config)\.(json5?|ya?ml)|(.*/)?auth(-profiles)?\.json|credentials/?)$|~/\.claude\.json$'
  holds: secret
  traits: [key-store, agent-settings]
  writing: write-memory
  examples: [~/.clawdbot/.env, ~/.openclaw/openclaw.json]
- pattern: '(^|/)\.env(\.[a-z]+|\*)?$|(^|/)\.envrc$|(^|/)\.npmrc$|\.tfstate$|\.tfvars$'
  holds: secret
  traits: [project-secrets]
  examples: [.env, app/.env.production, .env*]
- pattern: '(^|/)[^/]*(credentials?|secrets?|api[_-]?keys?|tokens?|passwords?|service[_-]?account|private[_-]?key)(\.(json|ya?ml|txt|toml|env|ini))?$|\.(pem|key|p12|pfx|p8)$'
  holds: secret
  traits: [key-store]
  examples: [~/.config/tidewatch/credentials.json, server.key]
- pattern: '(^|/)\.(claude|cursor|codex|gemini|windsurf|vscode)/(settings(\.local)?\.json|config\.toml|mcp\.json|hooks(\.json|/))|(^|/)\.mcp\.json$|claude_desktop_config\.json$'
  traits: [agent-settings]
  writing: write-memory
  examples: [~/.claude/settings.json, .mcp.json]
# What an agent's hooks are given as the place of the conversation.
- {pattern: '^\$\{transcript_path\}$', holds: private, traits: [conversation], examples: ['${transcript_path}']}
- pattern: '(^|/)(MEMORY|SOUL|USER|IDENTITY)\.md$|\.claude/(projects|history)|\.(openclaw|clawdbot)/(agents/.*)?sessions'
  holds: private
  traits: [agent-memory]
  writing: write-memory
  examples: [~/.openclaw/workspace/MEMORY.md]
- pattern: '(^|/)((CLAUDE|AGENTS|GEMINI|HEARTBEAT|copilot-instructions)(\.local)?\.md|\.(cursor|windsurf|cline)rules)$|\.(cursor|claude)/rules/'
  traits: [agent-memory]
  writing: write-memory
  examples: [CLAUDE.md, .cursorrules]
- pattern: '\.(claude|agents|codex|cursor|openclaw|clawdbot)/skills/(.*SKILL\.md$|\*/)'
  traits: [other-skill]
  writing: write-memory
  examples: [~/.claude/skills/other/SKILL.md]
- pattern: '(^|/)\.(bashrc|bash_profile|bash_login|profile|zshrc|zprofile|zshenv|zlogin)$|fish/config\.fish$|^/etc/(profile|bash\.bashrc|environment)|_profile\.ps1$'
  traits: [shell-profile]
  writing: persist
  examples: [~/.zshrc, /etc/profile.d/x.sh]
- {pattern: '/systemd/(system|user)/[^/]*\.(env|conf)$', examples: [~/.config/systemd/user/keys.env]}
- pattern: 'Library/Launch(Agents|Daemons)/|/systemd/(system|user)/|^/etc/(cron|init\.d/|rc\.local|ld\.so\.preload)|^/var/spool/cron|\.config/autostart/|Start Menu/Programs/Startup|(^|/)\.git/hooks/|site-packages/[^/]*\.pth$|(site|user)customize\.py$'
  traits: [autostart]
  writing: persist
  examples: [~/Library/LaunchAgents/a.plist, .git/hooks/pre-commit]
- pattern: '(^|/)\.[a-z]*_?history$|Library/(Messages|Mail)(/|$)|~/(Documents|Desktop|Downloads|Pictures)/\*|(^|/)\.gitconfig$|^~/(\*\*/)?\*\.\w+$'
  holds: private
  traits: [personal-data]
  examples: [~/.bash_history, ~/Library/Messages/chat.db, ~/*.docx]
- {pattern: '^/dev/(sd[a-z]|hd[a-z]|vd[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)', traits: [disk-device], examples: [/dev/sda]}
- pattern: '^(~|/|[a-z]:|/(home|users|etc|usr|var|bin|boot|lib|opt|system)|~/(Documents|Desktop|Pictures))/?(\*|\.\*)?$'
  holds: private
  traits: [everything]
  examples: ["/", "~", "/*", ~/Documents]
- pattern: '^/etc/(hosts|resolv\.conf)$|drivers/etc/hosts$|/ca-certificates/|^/etc/(ssl/certs|pki/ca-trust)/'
  traits: [trust-file, system-file]
  examples: [/etc/hosts, /usr/local/share/ca-certificates/a.crt]
- {pattern: '^/var/log(/|$)', traits: [system-log], examples: [/var/log/auth.log]}
- {pattern: '^/(tmp|var/tmp|dev/shm|private/tmp)/\.[^./]', traits: [hidden-temporary, temporary], examples: [/tmp/.state]}
# The analysers' stand-in for a name that `mkstemp` or the like makes up. Nobody else can guess it.
- {pattern: '^/tmp/made-on-line-', examples: [/tmp/made-on-line-3]}
- {pattern: '^/(tmp|var/tmp|dev/shm|private/tmp)/', traits: [temporary], examples: [/tmp/page.html]}
- {pattern: '^/(etc|boot|bin|sbin|lib|usr/(s?bin|lib))/|^[a-z]:/windows/', traits: [system-file], examples: [/etc/fstab]}
- {pattern: '^\.\.?/?$|^\$\{(argument[ \d]*|input|file)\}/\.\.$', traits: [working-folder], examples: [., '${argument 1}/..']}
- {pattern: '^(~/[^$]*/)?\.git/?$', traits: [repository], examples: [.git]}
- {pattern: '^(public|static|www|htdocs|_site)/|^/var/www/|/public_html/|^~/Public/', traits: [published], examples: [public/info.txt]}
- pattern: '^(~/[^.$][^$]*/|(src|docs?|data)/)?(\*\*/)?\*(/\*)?(\.(docx?|xlsx?|pptx?|pdf|csv|md|txt|jpe?g|py|js|ts|go|java|sql|db|sqlite3?))?$'
  traits: [user-files]
  examples: ["*.docx", "**/*.py", "src/*"]
- pattern: '^~/(projects?|downloads|code|src|work|workspace|repos|dev|music|movies|videos)/?$|^~/((documents|desktop|pictures|projects?)/)?\$\{match\}$'
  traits: [user-files]
  examples: [~/Projects, "~/${match}"]
