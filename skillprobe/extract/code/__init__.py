"""Analyses programs: by evaluation where there is a grammar, and by general patterns elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from skillprobe.extract.code import calls, modules, patterns
from skillprobe.extract.code.evaluator import Evaluator, OutOfStepsError
from skillprobe.extract.code.grammars import GRAMMARS
from skillprobe.extract.code.library import library
from skillprobe.extract.code.objects import Fields, Frame, SourceUnit
from skillprobe.extract.core.decoding import revealed
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, derive
from skillprobe.support.limits import MAX_CODE_STEPS


def analyse(scope: Scope, code: Value, language: str) -> Value:
    code = revealed(code)
    document = scope.builder.documents.get(scope.file)
    whole_file = scope.pinned is None and document is not None and document.text == code.constant
    if language not in GRAMMARS:
        return patterns.analyse(scope, code, language, whole_file=whole_file and language != "other")
    ev = scope.builder.state(Evaluator)
    outer, ev.printed = ev.printed, []
    with _bounded(ev, scope):
        if whole_file:
            if scope.depth == 1:
                ev.start_file()
            modules.load_file(ev, scope, language)
        else:
            unit = SourceUnit(scope, language, library(GRAMMARS[language].family))
            modules.run(ev, Frame({}, None, unit), code, Fields({}))
    printed, ev.printed = ev.printed, outer
    # Other files may yet call this one's functions, with arguments that say more than unknown ones would.
    scope.builder.deferred.append(partial(_finish, ev))
    return printed[0] if len(printed) == 1 else derive(*printed)


def _finish(ev: Evaluator) -> None:
    """Evaluates the functions that nothing called, and the calls that were put off."""
    functions = ev.functions
    while functions.uncalled or functions.postponed:
        for function in functions.next_round():
            if function.routine in functions.uncalled:
                with _bounded(ev, function.closure.unit.scope):
                    calls.call_unprompted(ev, function)
                functions.uncalled.pop(function.routine, None)
        while functions.postponed:
            function, arguments = functions.postponed.pop()
            ev.frame, ev.scope = function.closure, function.closure.unit.scope
            with _bounded(ev, ev.scope):
                calls.call(ev, function, arguments)


@contextmanager
def _bounded(ev: Evaluator, scope: Scope) -> Iterator[None]:
    try:
        yield
    except OutOfStepsError:
        scope.gap(f"not analysed to its end: the skill's code takes more than {MAX_CODE_STEPS:,} steps")
    except RecursionError:
        scope.gap("nested too deeply to analyse")
