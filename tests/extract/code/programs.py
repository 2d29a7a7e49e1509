"""Analyses small programs without the rest of the pipeline."""

from textwrap import dedent

from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context

LANGUAGES = {"py": "python", "js": "javascript", "ts": "typescript", "tsx": "tsx", "rb": "ruby", "go": "go"}
LANGUAGES |= {"pl": "perl", "php": "php", "rs": "rust", "lua": "lua", "swift": "swift", "scpt": "applescript"}


def analysed(files):
    documents = {
        path: Document(path, dedent(text), LANGUAGES[path.rpartition(".")[2]]) for path, text in files.items()
    }
    builder = ProfileBuilder(documents, FileResolver(documents), analysers.analyse)
    for document in documents.values():
        Scope(builder, document.path, Context.RUNS).analyse(literal(document.text), document.language)
    builder.run_deferred()
    return builder


def printed(code, language):
    scope = Scope(ProfileBuilder({}, FileResolver([]), analysers.analyse), "a.js", Context.RUNS)
    return scope.pin((0, 0)).analyse(literal(code), language).text


def targets(builder, action):
    return sorted({fact.target for fact in builder.facts if fact.action == action})


def flows(builder):
    return {(flow.source.target, flow.sink.target, str(flow.role)) for flow in builder.flows}
