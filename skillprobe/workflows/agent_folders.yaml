# Where agents look for skills. A path that starts with `~` or `$` is the user's; any other is a project's.
# `$NAME` is used only if that variable is set. A folder that several agents read is listed once.
Shared: [.agents/skills, ~/.agents/skills]
Claude Code:
  - .claude/skills
  - ~/.claude/skills
  - ~/.claude/plugins/cache
  - $CLAUDE_CONFIG_DIR/skills
  - $CLAUDE_CONFIG_DIR/plugins/cache
Codex: [.codex/skills, ~/.codex/skills, $CODEX_HOME/skills]
Cursor: [.cursor/skills, ~/.cursor/skills]
Gemini CLI: [.gemini/skills, ~/.gemini/skills]
Copilot: [.github/skills, ~/.copilot/skills]
OpenCode: [.opencode/skills, ~/.config/opencode/skills, $XDG_CONFIG_HOME/opencode/skills]
OpenClaw: [skills, ~/.openclaw/skills, ~/.openclaw/workspace/skills, ~/.clawdbot/skills, ~/.moltbot/skills]
Hermes: [.hermes/skills, ~/.hermes/skills]
Zeph: [.zeph/skills, ~/.config/zeph/skills, $XDG_CONFIG_HOME/zeph/skills]
Windsurf: [.windsurf/skills, ~/.codeium/windsurf/skills]
Goose: [.goose/skills, ~/.config/goose/skills, $XDG_CONFIG_HOME/goose/skills]
Amp: [~/.config/agents/skills, $XDG_CONFIG_HOME/agents/skills]
