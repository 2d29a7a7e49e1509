"""Analyses small programs without the rest of the pipeline."""

from textwrap import dedent

from skillprobe.extract import analysers
from skillprobe.extract.ledger import Ledger
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import literal
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context

LANGUAGES = {"py": "python", "js": "javascript", "ts": "typescript", "tsx": "tsx", "rb": "ruby", "go": "go"}
LANGUAGES |= {"pl": "perl", "php": "php", "rs": "rust", "lua": "lua", "swift": "swift", "scpt": "applescript"}


def analysed(files):
    documents = {
        path: Document(path, dedent(text), LANGUAGES[path.rpartition(".")[2]]) for path, text in files.items()
    }
    ledger = Ledger(documents, documents, analysers.analyse)
    for document in documents.values():
        Scope(ledger, document.path, Context.RUNS).analyse(literal(document.text), document.language)
    ledger.run_deferred()
    return ledger


def printed(code, language):
    scope = Scope(Ledger({}, [], analysers.analyse), "a.js", Context.RUNS)
    return scope.pin((0, 0)).analyse(literal(code), language).text


def targets(ledger, action):
    return sorted({fact.target for fact in ledger.facts if fact.action == action})


def flows(ledger):
    return {(flow.source.target, flow.sink.target, str(flow.role)) for flow in ledger.flows}
