# Where agents look. A path that starts with `~`, `$` or `/` is the user's; any other is a project's.
# `$NAME` is used only if that variable is set, and `*` stands for any one name.

# Folders of skills, among which there may be plugins.
skills:
  # Most agents use `.NAME/skills`: .agents, .claude, .codex, .cursor, .gemini, .github, .kiro, .qwen, .roo and more.
  - .*/skills
  - ~/.*/skills
  - ~/.config/*/skills
  - $XDG_CONFIG_HOME/*/skills
  - $CLAUDE_CONFIG_DIR/skills
  - $CODEX_HOME/skills
  - /etc/codex/skills
  - ~/.codeium/windsurf/skills
  - ~/.gemini/antigravity*/skills
  - ~/.*/agent/skills
  - ~/.snowflake/cortex/skills
  - $HERMES_HOME/skills
  - $HERMES_HOME/profiles/*/skills
  - ~/.hermes/profiles/*/skills
  # OpenClaw
  - skills
  - ~/.openclaw/workspace*/skills
  - ~/.openclaw/workspace*/.agents/skills
  - $OPENCLAW_STATE_DIR/skills
  - $OPENCLAW_STATE_DIR/workspace*/skills
  # These hold plugins that have a manifest.
  - .gemini/extensions
  - ~/.gemini/extensions
  - ~/.qwen/extensions
  - ~/.cursor/plugins
  - ~/.copilot/installed-plugins
  - ~/.openclaw/extensions
  - $OPENCLAW_STATE_DIR/extensions

# MARKETPLACE/PLUGIN/VERSION below each is a plugin, with or without a manifest.
plugin_caches:
  - ~/.claude/plugins/cache
  - $CLAUDE_CONFIG_DIR/plugins/cache
  - ~/.codex/plugins/cache
  - $CODEX_HOME/plugins/cache

# An agent's own folder. Its commands and agents are audited as one plugin, and the rest of it is never read.
homes: [.claude, ~/.claude, $CLAUDE_CONFIG_DIR, .cursor, ~/.cursor, .gemini, ~/.gemini, ~/.codex, $CODEX_HOME]

# These name further workspaces and folders of skills.
openclaw_settings: [~/.openclaw/openclaw.json, $OPENCLAW_STATE_DIR/openclaw.json, $OPENCLAW_CONFIG_PATH]
