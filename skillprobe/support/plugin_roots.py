"""How a plugin's files spell the folder that it is installed in."""

ROOT_NAME = r"(?:\w*PLUGIN_ROOT|CLAUDE_PLUGIN_DIR|extensionPath)"
"""Claude Code, Codex, Cursor and Copilot each set a `…PLUGIN_ROOT`. Gemini CLI fills in `extensionPath`."""

ROOT_VARIABLE = (
    rf"(?:\$\{{(?:env:)?{ROOT_NAME}(?::?[-?=][^}}\n]*)?\}}+|\$(?:env:)?{ROOT_NAME}\b|%{ROOT_NAME}%)"
)
"""Valid for both `re` and RE2."""
