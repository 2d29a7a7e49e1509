"""Shell code: Bash, PowerShell, batch files, and single commands that no shell reads."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, derive, literal
from skillprobe.extract.shell.budget import OutOfSteps, StepBudget
from skillprobe.extract.shell.script import Script
from skillprobe.support.limits import MAX_SHELL_CHARACTERS, MAX_SHELL_STEPS


def analyse(scope: Scope, code: Value, language: str) -> Value:
    if len(code.constant or "") > MAX_SHELL_CHARACTERS:
        return _analyse_ends(scope, code.text, language)
    budget = StepBudget.of(scope)
    script = Script.start(scope, "bash" if language == "argv" else language)
    budget.nesting += 1
    try:
        budget.spend_on(code.text)
        return _run_argv(script) if language == "argv" else _evaluator(language)(script, code)
    except OutOfSteps:
        scope.gap(
            f"not analysed to its end: the skill's shell code takes more than {MAX_SHELL_STEPS:,} steps"
        )
    except RecursionError:
        scope.gap("shell code is nested too deeply to analyse")
    finally:
        budget.nesting -= 1
    return derive(code)


def _analyse_ends(scope: Scope, text: str, language: str) -> Value:
    """Analyses both ends of an oversized script, as padding may be on either side of a payload."""
    scope.gap(f"only the start and the end were analysed: it is past {MAX_SHELL_CHARACTERS:,} characters")
    width = MAX_SHELL_CHARACTERS // 10
    end = analyse(scope.from_row(text.count("\n", 0, -width)), literal(text[-width:]), language)
    return derive(analyse(scope, literal(text[:width]), language), end)


def _run_argv(script: Script) -> Value:
    script.step()
    call = script.call((0, 0), script.stdin)
    call.may_be_prose = False
    return call.run(script.arguments or ())


@cache
def _evaluator(language: str) -> Callable[[Script, Value], Value]:
    run: Callable[[Script, Value], Value] = import_module(f"{__name__}.{language}").run
    return run
