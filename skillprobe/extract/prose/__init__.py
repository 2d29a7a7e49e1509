from skillprobe.extract.ledger import Ledger
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import Value, derive


def analyse(scope: Scope, code: Value, language: str) -> Value:
    scope.gap(f"no analyser for {language} yet")
    return derive(code)


def read_prose(ledger: Ledger) -> None:
    """Reads every document that is not a program, and fills in the skill's claims."""
    ledger.add_gap(ledger.manifest.path, "prose is not read yet")
