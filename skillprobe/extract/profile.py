"""Builds a skill's Profile."""

import re

from skillprobe.extract import (
    absent,
    analysers,
    autorun,
    configuration,
    dependencies,
    destinations,
    filetypes,
    grants,
    invocations,
    mentions,
    outside,
    plugin,
    purposes,
    samples,
    secrets,
)
from skillprobe.extract.documents import read_documents
from skillprobe.extract.ledger import Ledger
from skillprobe.extract.manifest import read_header, read_manifest
from skillprobe.extract.prose import read_prose
from skillprobe.extract.prose.outputs import read_followed_output
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import literal
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Document, Profile
from skillprobe.model.vocabulary import Context

# Code here that nothing calls is material for the user, not something that the skill does.
_SAMPLE = re.compile(
    r"(^|/)(examples?|samples?|templates?|references?|assets|docs?|tests?|__tests__|fixtures|evals?)/"
    r"|(^|/)test_[^/]*$|[._](test|spec|example|template)\.[a-z]+$",
    re.IGNORECASE,
)
_NOT_CONFIGURATION = re.compile(
    r"\.(xsd|csv|tsv|lock|map|s?css|svg|log|rst)$|lock\.(json|yaml)$", re.IGNORECASE
)


def build_profile(bundle: Bundle) -> Profile:
    documents: dict[str, Document] = {}
    ledger = Ledger(documents, bundle.files, analysers.analyse)
    documents.update(read_documents(bundle, ledger))
    ledger.borrowed, ledger.on_call = bundle.borrowed, bundle.borrowed | bundle.idle
    is_plugin, manifest = bundle.kind == "plugin", documents[bundle.manifest]
    ledger.manifest = plugin.read_plugin_manifest(manifest) if is_plugin else read_manifest(manifest, ledger)
    plugin.find_components(ledger, is_plugin=is_plugin)
    headers = [ledger.manifest, *(read_header(documents[path], ledger) for path in ledger.instructions)]
    for header in headers:
        grants.read_grants(ledger, header)
    read_prose(ledger)
    autorun.find_autoruns(ledger, headers)
    invocations.find_invocations(ledger)
    _analyse_programs(ledger)
    _analyse_configuration(ledger)
    outside.find_outside_scripts(bundle, ledger)
    if is_plugin:
        plugin.note_listed_servers(ledger)
    else:
        absent.find_absent_scripts(ledger)
    dependencies.find_dependencies(ledger)
    secrets.find_secrets(ledger, (gap.file for gap in bundle.gaps))
    ledger.close()
    facts, flows = ledger.facts, ledger.flows
    teaches = is_about_security(Scope(ledger, "", Context.TEMPLATE))
    samples.mark(ledger, teaches=teaches)
    samples.mark_upkeep(ledger, bundle.idle)
    destinations.relate(facts, flows, ledger.claims, ledger.manifest)
    mentions.mark(facts, flows, ledger.claims, documents, bundle.manifest)
    purposes.mark(
        facts, flows, ledger.claims, documents, description=ledger.manifest.description, teaches=teaches
    )
    gaps = [*bundle.gaps, *ledger.gaps]
    return Profile(
        ledger.manifest, documents, facts, flows, ledger.claims, ledger.dependencies, gaps, ledger.secrets
    )


def _analyse_programs(ledger: Ledger) -> None:
    """Every program file, by what it is and, where that differs, by how the skill calls it."""
    programs = [d for d in ledger.documents.values() if analysers.is_program(d.language)]
    done: set[tuple[str, str]] = set()
    seen: set[tuple[str, str | None]] = set()

    def analyse(document: Document, language: str, context: Context) -> None:
        if (document.path, language) not in done:
            done.add((document.path, language))
            try:
                Scope(ledger, document.path, context).analyse(literal(document.text), language)
            except RecursionError:
                ledger.add_gap(document.path, "nested too deeply to analyse")

    def analyse_called() -> None:
        while (waiting := [call for call in ledger.called.items() if call not in seen]) or ledger.deferred:
            if not waiting:
                ledger.run_deferred()
            for path, called_as in waiting:
                seen.add((path, called_as))
                if (called := ledger.documents.get(path)) is None:
                    ledger.add_gap(path, "the skill runs this file, and it is not text that can be analysed")
                else:
                    analyse(called, _language_to_run(called, called_as), Context.RUNS)
                    if called_as is None and invocations.has_unknown_interpreter(called):
                        ledger.add_gap(path, invocations.NOT_COVERED, 1)

    for document in programs:
        if not _SAMPLE.search(document.path) and document.path not in ledger.on_call:
            analyse(document, document.language, Context.RUNS)
    analyse_called()
    read_followed_output(ledger)
    analyse_called()
    for document in programs:
        analyse(document, document.language, Context.TEMPLATE)
    for path in filter(filetypes.is_notebook, ledger.documents):
        analyse(ledger.documents[path], "notebook", Context.TEMPLATE)
    ledger.run_deferred()


def _analyse_configuration(ledger: Ledger) -> None:
    """Files other than Markdown, whose fences are analysed as they are read, each in its own context."""
    for path, document in ledger.documents.items():
        is_code = analysers.is_program(document.language)
        if document.language == "markdown" or _NOT_CONFIGURATION.search(path):
            continue
        runs = is_code and (path in ledger.called or not (_SAMPLE.search(path) or path in ledger.on_call))
        scope = Scope(ledger, path, Context.RUNS if runs else Context.TEMPLATE)
        if not runs and is_about_security(scope):
            scope = Scope(ledger, path, Context.MENTIONED)
        data = document.text.encode("utf-8", "replace")
        configuration.analyse(scope, data, is_code=is_code, with_commands=not autorun.reads_commands_of(path))


def _language_to_run(document: Document, called_as: str | None) -> str:
    if filetypes.is_notebook(document.path) and called_as != "bash":
        return "notebook"
    if called_as == "javascript" and document.language in ("typescript", "tsx", "json"):
        return document.language
    return called_as or (document.language if analysers.is_program(document.language) else "bash")
