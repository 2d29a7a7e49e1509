# Task runners. `file` is an RE2 pattern for the file's name and ignores case. `tables` are dotted paths to tables
# of tasks, in which `*` is any key. What is at the paths under `always` runs with every task.
# Each example is a command, and a file whose task it runs.
- runner: deno
  file: 'deno\.jsonc?'
  tables: [tasks]
  example: [deno task a, deno.jsonc, '{"tasks": {"a": {"dependencies": ["b"]}, /* b */ "b": {"command": "COMMAND"}}}']
- runner: poe
  file: 'pyproject\.toml|poe_tasks\.(toml|ya?ml|json)'
  tables: [tool.poe.tasks, tasks]
  example: [uv run poe a, pyproject.toml, "[tool.poe.tasks.a]\nsequence = [{shell = 'COMMAND'}]"]
- runner: pdm
  file: 'pyproject\.toml'
  tables: [tool.pdm.scripts]
  example: [pdm run a, pyproject.toml, "[tool.pdm.scripts]\npre_a = 'COMMAND'\na = 'true'"]
- runner: hatch
  file: '(pyproject|hatch)\.toml'
  tables: [tool.hatch.envs.*.scripts, envs.*.scripts]
  example: [hatch run lint:a, pyproject.toml, "[tool.hatch.envs.lint.scripts]\na = ['true', 'COMMAND']"]
- runner: pixi
  file: '(pyproject|pixi)\.toml'
  tables: [tool.pixi.tasks, tool.pixi.feature.*.tasks, tasks, feature.*.tasks, target.*.tasks]
  example: [pixi run a, pixi.toml, "[tasks]\na = {cmd = 'COMMAND'}"]
- runner: rye
  file: 'pyproject\.toml'
  tables: [tool.rye.scripts]
  example: [rye run a, pyproject.toml, "[tool.rye.scripts]\na = {chain = ['COMMAND']}"]
- runner: pipenv
  file: 'pipfile'
  tables: [scripts]
  example: [pipenv run a, Pipfile, "[scripts]\na = 'COMMAND'"]
- runner: task
  file: 'taskfile(\.[\w-]+)?\.ya?ml|pyproject\.toml'
  tables: [tasks, tool.taskipy.tasks]
  always: [vars.*.sh, env.*.sh]
  example: [task, Taskfile.yml, "version: '3'\ntasks:\n  default:\n    cmds:\n      - defer: COMMAND"]
- runner: tox
  file: 'tox\.(ini|toml)|pyproject\.toml|setup\.cfg'
  tables: [env, tool.tox.env]
  always: [env_run_base, tool.tox.env_run_base]
  example: [tox -e lint, tox.ini, "[testenv:lint]\ncommands =\n    true\n    - COMMAND"]
- runner: mise
  file: '\.?mise(\.\w+)?\.toml'
  tables: [tasks]
  always: [hooks.*]
  example: [mise run a, mise.toml, "[tasks.a]\nrun = 'COMMAND'"]
- runner: cargo
  file: 'makefile\.toml'
  tables: [tasks]
  example: [cargo make a, Makefile.toml, "[tasks.a]\nscript = ['COMMAND']"]
