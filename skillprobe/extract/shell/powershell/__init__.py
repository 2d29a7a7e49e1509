"""PowerShell, evaluated over the syntax tree without running anything."""

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.powershell.statements import PowerShellEvaluator
from skillprobe.extract.shell.script import Script


def run(script: Script, code: Value) -> Value:
    return PowerShellEvaluator(script, code).run_script()
