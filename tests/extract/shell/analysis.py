"""Runs one analyser on a piece of code, with no skill around it."""

from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context


def analysed(code, language="bash", *, fence=False, files=None):
    path, kind, context = ("a.md", "markdown", Context.INSTRUCTED) if fence else ("a", language, Context.RUNS)
    documents = {name: Document(name, text, "bash") for name, text in (files or {}).items()}
    documents[path] = Document(path, "", kind)
    builder = ProfileBuilder(documents, FileResolver(documents), analysers.analyse)
    Scope(builder, path, context).analyse(literal(code) if isinstance(code, str) else code, language)
    builder.run_deferred()
    return builder


def named(fact):
    return f"{fact.action} {fact.target}".strip()


def effects(code, language="bash", **options):
    facts = analysed(code, language, **options).facts
    return [named(fact) for fact in facts if fact.action not in ("command", "output")]


def flows(code, language="bash", **options):
    return {
        f"{named(f.source)} > {named(f.sink)} as {f.role}" for f in analysed(code, language, **options).flows
    }


def fact(code, action, language="bash", **options):
    return next(found for found in analysed(code, language, **options).facts if found.action == action)
