"""Shell code: Bash, PowerShell, batch files, and single commands that no shell reads."""

from importlib import import_module

from skillprobe.extract.scope import Scope
from skillprobe.extract.shell.session import MAX_STEPS, OutOfSteps, Script
from skillprobe.extract.values import Value, derive


def analyse(scope: Scope, code: Value, language: str) -> Value:
    script = Script.start(scope, "bash" if language == "argv" else language)
    script.session.nesting += 1
    try:
        if language == "argv":
            return _run_argv(script)
        printed: Value = import_module(f"{__name__}.{language}").run(script, code)
    except OutOfSteps:
        scope.gap(f"not analysed to its end: the skill's shell code takes more than {MAX_STEPS:,} steps")
        return derive(code)
    except RecursionError:
        scope.gap("shell code is nested too deeply to analyse")
        return derive(code)
    finally:
        script.session.nesting -= 1
    return printed


def _run_argv(script: Script) -> Value:
    script.step()
    call = script.call((0, 0), script.stdin)
    call.doubtful = False
    return call.run(script.arguments or ())
