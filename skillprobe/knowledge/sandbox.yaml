# What `vet confine` needs to know of a machine.

# Folders that hold other programs' files too. A skill that writes one file there does not get the folder.
shared_folders:
  pattern: '^(~|/|/(etc|usr|opt|var|bin|sbin|home|users|srv|library)(/[^/]+){0,2}|~/(\.(cache|config|local(/(share|state|bin))?|ssh|gnupg|aws|kube|docker|claude|codex|cursor|gemini|agents|hermes|openclaw|clawdbot|moltbot)(/(skills|workspace|plugins|hooks|commands|agents|scripts))?|bin|library(/[^/]+)?|appdata(/[^/]+)?|documents|desktop|downloads|projects?))$'
  examples: ["~", ~/.config, ~/.local/share, ~/.claude/skills, /usr/local/bin, ~/Library/Caches]
  no_match: [~/.tides, ~/.config/tides, /tmp, ./out]

# Paths whose content is later run or obeyed outside the sandbox, besides those that paths.yaml marks.
run_later:
  pattern: '(^|/)(\.git|\.github|\.claude|\.cursor|\.codex|\.gemini|\.agents|\.vscode|\.husky|node_modules|\.venv|s?bin|skills|plugins|hooks)(/|$)'
  examples: [./.github/workflows, ~/.local/bin/tool, ~/.openclaw/skills/other]
  no_match: [./out, ~/.cache/cabin]

# Where interpreters and their packages are installed for one user. A script can't start without them.
toolchains: [~/.asdf, ~/.bun/bin, ~/.cargo/bin, ~/.deno/bin, ~/.local/bin, ~/.local/lib, ~/.local/share/mise,
  ~/.local/share/uv/python, ~/.nvm, ~/.pyenv, ~/.rbenv, ~/.volta, ./.venv, ./node_modules]

# A project's own secrets, hidden unless the skill reads them.
project_secrets: [./.env, ./.env.*, ./.envrc, ./.npmrc]

# What steers agents and CI in a project. It stays read-only when the working folder is writable.
# Not all of .claude: srt then fails to start, as it can't put its own guard on .claude/commands.
project_controls: [./.agents, ./.claude/hooks, ./.claude/settings.json, ./.claude/settings.local.json, ./.claude/skills,
  ./.codex, ./.cursor, ./.gemini, ./.github, ./AGENTS.md, ./CLAUDE.md, ./GEMINI.md]

# Denied to Claude Code's own tools, whose rules can't deny the home folder and then allow a part of it.
key_stores: [~/.ssh/**, ~/.aws/**, ~/.azure/**, ~/.gnupg/**, ~/.kube/**, ~/.docker/**, ~/.config/gcloud/**,
  ~/.config/gh/**, ~/.netrc, ~/.git-credentials, ~/.npmrc, ~/.pypirc, ~/.password-store/**, ~/Library/Keychains/**]

# Unset unless the skill reads them. A sandbox withholds variables only by name.
key_variables: [ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY, GITHUB_TOKEN, GH_TOKEN, GITLAB_TOKEN, NPM_TOKEN,
  AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN, AZURE_CLIENT_SECRET, HF_TOKEN, SLACK_BOT_TOKEN,
  VAULT_TOKEN, DATABASE_URL]
