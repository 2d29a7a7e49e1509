"""Bash and its kin, evaluated over the syntax tree without running anything."""

from skillprobe.extract.shell.bash.statements import Evaluator
from skillprobe.extract.shell.session import Script
from skillprobe.extract.values import Value


def run(script: Script, code: Value) -> Value:
    evaluator = Evaluator(script)
    printed = evaluator.run_text(code)
    evaluator.run_uncalled_functions()
    return printed
