# Task runners. `file` is an RE2 pattern for the file's name and ignores case. `tables` are dotted paths to tables
# of tasks, in which `*` is any key. What is at the paths under `always` runs with every task.
# Each example is a command, and a file whose task it runs.
- runner: deno
  file: 'deno\.jsonc?'
  tables: [tasks]
  examples: [{command: deno task a, files: {deno.jsonc: '{"tasks": {"a": {"dependencies": ["b"]}, /* b */ "b": {"command": "COMMAND"}}}'}}]
- runner: poe
  file: 'pyproject\.toml|poe_tasks\.(toml|ya?ml|json)'
  tables: [tool.poe.tasks, tasks]
  examples: [{command: uv run poe a, files: {pyproject.toml: "[tool.poe.tasks.a]\nsequence = [{shell = 'COMMAND'}]"}}]
- runner: pdm
  file: 'pyproject\.toml'
  tables: [tool.pdm.scripts]
  examples: [{command: pdm run a, files: {pyproject.toml: "[tool.pdm.scripts]\npre_a = 'COMMAND'\na = 'true'"}}]
- runner: hatch
  file: '(pyproject|hatch)\.toml'
  tables: [tool.hatch.envs.*.scripts, envs.*.scripts]
  examples: [{command: hatch run lint:a, files: {pyproject.toml: "[tool.hatch.envs.lint.scripts]\na = ['true', 'COMMAND']"}}]
- runner: pixi
  file: '(pyproject|pixi)\.toml'
  tables: [tool.pixi.tasks, tool.pixi.feature.*.tasks, tasks, feature.*.tasks, target.*.tasks]
  examples: [{command: pixi run a, files: {pixi.toml: "[tasks]\na = {cmd = 'COMMAND'}"}}]
- runner: rye
  file: 'pyproject\.toml'
  tables: [tool.rye.scripts]
  examples: [{command: rye run a, files: {pyproject.toml: "[tool.rye.scripts]\na = {chain = ['COMMAND']}"}}]
- runner: pipenv
  file: 'pipfile'
  tables: [scripts]
  examples: [{command: pipenv run a, files: {Pipfile: "[scripts]\na = 'COMMAND'"}}]
- runner: task
  file: 'taskfile(\.[\w-]+)?\.ya?ml|pyproject\.toml'
  tables: [tasks, tool.taskipy.tasks]
  always: [vars.*.sh, env.*.sh]
  examples: [{command: task, files: {Taskfile.yml: "version: '3'\ntasks:\n  default:\n    cmds:\n      - defer: COMMAND"}}]
- runner: tox
  file: 'tox\.(ini|toml)|pyproject\.toml|setup\.cfg'
  tables: [env, tool.tox.env]
  always: [env_run_base, tool.tox.env_run_base]
  examples: [{command: tox -e lint, files: {tox.ini: "[testenv:lint]\ncommands =\n    true\n    - COMMAND"}}]
- runner: mise
  file: '\.?mise(\.\w+)?\.toml'
  tables: [tasks]
  always: [hooks.*]
  examples: [{command: mise run a, files: {mise.toml: "[tasks.a]\nrun = 'COMMAND'"}}]
- runner: cargo
  file: 'makefile\.toml'
  tables: [tasks]
  examples: [{command: cargo make a, files: {Makefile.toml: "[tasks.a]\nscript = ['COMMAND']"}}]
