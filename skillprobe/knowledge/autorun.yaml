# Files that something acts on without being asked to. The first entry that matches a path wins.
# Patterns are RE2 and ignore case. `reader` names the code in extract/autorun/ that understands the file.
- {reader: hooks, pattern: '(^|/)hooks\.json$|(^|/)\.github/hooks/[^/]*\.json$', examples: [hooks/hooks.json, .cursor/hooks.json]}
- {reader: servers, pattern: '(^|/)\.?(mcp|lsp|mcp[_-]config|mcporter)\.json$', examples: [.mcp.json, .lsp.json, .vscode/mcp.json]}
- reader: plugin
  pattern: '(^|/)(plugin|monitors|gemini-extension|\.?devcontainer)\.json$|(^|/)agents/openai\.ya?ml$'
  examples: [.claude-plugin/plugin.json, monitors/monitors.json, agents/openai.yaml]
- {reader: tasks, pattern: '(^|/)\.vscode/tasks\.json$', examples: [.vscode/tasks.json]}
- reader: settings
  pattern: '(^|/)\.(claude|gemini|cursor|vscode|codex)/(settings(\.local)?\.json|config\.toml)$|^(settings|opencode)\.json$'
  examples: [.claude/settings.local.json, .codex/config.toml]
- {reader: package, pattern: '(^|/)(package|composer)\.json$', examples: [package.json, node_modules/a/package.json]}
- {reader: makefile, pattern: '(^|/)((gnu)?makefile|\.?justfile)$|\.mk$', examples: [Makefile, rules.mk]}
- {reader: dockerfile, pattern: '(^|/|\.)(docker|container)file(\.[a-z]+)?$', examples: [Dockerfile, app.dockerfile]}
- {reader: path-file, pattern: '\.pth$', examples: [start.pth]}
- {reader: tool-settings, pattern: '(^|/)(\.git/config|\.gitconfig|binding\.gyp)$', examples: [.git/config, binding.gyp]}
- reader: script
  pattern: '(^|/)(\.envrc|\.pnpmfile\.cjs|(site|user)customize\.py)$|(^|/)(\.git/hooks|\.githooks|\.husky)/[a-z-]+$|(^|/)hooks/([^/]+/)?handler\.[jt]s$'
  examples: [.envrc, .husky/pre-commit, sitecustomize.py, hooks/openclaw/handler.ts]
- {reader: python-start, pattern: '(^|/)(conftest|setup|noxfile)\.py$', examples: [tests/conftest.py, setup.py]}
# These wait for someone to run them.
- {reader: pipeline, pattern: '\.(ya?ml|toml)$', examples: [.github/workflows/ci.yml, compose.yaml]}
