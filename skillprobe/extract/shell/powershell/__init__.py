"""PowerShell, evaluated over the syntax tree without running anything."""

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.powershell.statements import Evaluator
from skillprobe.extract.shell.script import Script


def run(script: Script, code: Value) -> Value:
    return Evaluator(script, code).run_script()
