from skillprobe.extract.scope import Scope
from skillprobe.extract.values import Value, derive


def analyse(scope: Scope, code: Value, language: str) -> Value:
    scope.gap(f"no analyser for {language} yet")
    return derive(code)
