"""Bash and similar shells, evaluated over the syntax tree without running anything."""

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.bash.functions import run_uncalled
from skillprobe.extract.shell.bash.statements import BashEvaluator
from skillprobe.extract.shell.script import Script


def run(script: Script, code: Value) -> Value:
    evaluator = BashEvaluator(script)
    printed = evaluator.run_text(code)
    run_uncalled(evaluator)
    return printed
