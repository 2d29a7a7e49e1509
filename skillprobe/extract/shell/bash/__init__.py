"""Bash and its kin, evaluated over the syntax tree without running anything."""

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.bash.statements import Evaluator
from skillprobe.extract.shell.script import Script


def run(script: Script, code: Value) -> Value:
    evaluator = Evaluator(script)
    printed = evaluator.run_text(code)
    evaluator.functions.run_uncalled()
    evaluator.close()
    return printed
