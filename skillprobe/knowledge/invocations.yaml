# How a step runs a file without naming one of the interpreters in `commands/`.

# Programs that run the source file that they are given.
runners: [java, swift, dart, pytest, jest, vitest, mocha, rspec, coverage, playwright, julia, elixir, mix, groovy, kotlin,
  scala, tclsh, expect, jbang, dotnet, cargo, gdb, lldb, bats, streamlit, gradio, marimo]
# Programs that run the notebook that they are given.
notebook_runners: [jupyter, jupyter-nbconvert, jupyter-execute, nbconvert, papermill, quarto, jupytext, voila, ipython,
  rscript, r, pytest]
# An unfamiliar program runs the file that stands first among its arguments, or after one of these.
run_words: [run, r, exec, execute, eval, script, source, load, --script, --load, --run, --execute, -s, -l, -f]

# A script by one of these names belongs to the user's project, or stands for any script. A whole-name pattern.
project_scripts: >-
  (your|my|test|example|sample)[\w-]*|manage|server|app|main|index|worker|train|script(_name)?|setup|configure|build|dev|start
  |lint|format|check|deploy|release|bootstrap|install|migrate|seed|ci|gradlew|mvnw|autogen|client|agent|bot|file|foo|hello
# Words near a step that place its script in the user's project, or have the agent write it.
project_words: 'project|repo(sitory)?|monorepo|codebase|workspace|checkout|starter|scaffold\w*'
writing_words: 'creates?|writes?|saves?|generates?|generated|named|called'
# Text which says that the scripts come from a clone, as in "the scripts live in a local clone of https://…".
cloned_scripts: '\bscripts?\b[^.\n]{0,80}\b(?:in|from) (?:an?|the|your) (?:\w+ )?(?:clone|checkout) of \W?https?://'

# The description of a skill that teaches how to write a plugin, as in "create a slash command".
teaches_plugins: '\b(?:creat|writ|build|scaffold|develop|author)\w* (?:[\w-]+ ){0,3}(?:plugin|extension|hook|slash command)s?\b'
# The labels of fences that show a file to be written.
file_labels: [markdown, md, json, jsonc, yaml, yml, toml]
