"""Builds a skill's Profile in stages. What the facts mean for its purpose is left to `skillprobe.enrich`."""

import re

from skillprobe.extract.classify import filetypes
from skillprobe.extract.config import autorun, dependencies, scanner
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.extract.files import absent, invocations, outside, secrets
from skillprobe.extract.files.documents import read_documents
from skillprobe.extract.manifest import grants, plugin, requirements
from skillprobe.extract.manifest.header import read_header, read_manifest
from skillprobe.extract.prose import read_prose
from skillprobe.extract.prose.outputs import read_followed_output
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Document, Manifest, Profile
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
    builder = read_files(bundle)
    # Manifests name the files that an agent is given, and the description decides how prose is read.
    headers = _read_manifests(bundle, builder)
    read_prose(builder)
    # Prose, hooks and settings have now named every file that is run, and only those count as running.
    autorun.find_autoruns(builder, headers)
    invocations.find_invocations(builder)
    _analyse_programs(builder)
    # Programs run further files, so the context of a file that is only scanned is known no earlier.
    _analyse_configuration(builder)
    # The last stages read the commands and installs that all the others found.
    _find_missing_code(bundle, builder)
    requirements.record_requirements(builder)
    dependencies.find_dependencies(builder)
    secrets.find_secrets(builder, (gap.file for gap in bundle.gaps))
    builder.close()
    return Profile(
        builder.manifest,
        builder.documents,
        builder.facts,
        builder.flows,
        builder.claims,
        builder.dependencies,
        [*bundle.gaps, *builder.gaps],
        builder.secrets,
        builder.instructions,
        bundle.idle,
    )


def read_files(bundle: Bundle) -> ProfileBuilder:
    """The first stage: a builder that holds the text of every file that has any."""
    builder = ProfileBuilder({}, FileResolver(bundle.files, bundle.borrowed, bundle.idle), analysers.analyse)
    builder.documents.update(read_documents(bundle, builder))
    return builder


def quotable_profile(bundle: Bundle) -> Profile:
    """Only the text and its secrets. A file that could not be searched for them is left out."""
    builder = read_files(bundle)
    earlier_gaps = set(builder.gaps)
    secrets.find_secrets(builder, (gap.file for gap in bundle.gaps))
    unchecked = {gap.file for gap in builder.gaps if gap not in earlier_gaps}
    documents = {path: document for path, document in builder.documents.items() if path not in unchecked}
    return Profile(builder.manifest, documents, [], [], builder.claims, [], [], builder.secrets)


def _read_manifests(bundle: Bundle, builder: ProfileBuilder) -> list[Manifest]:
    """Reads the manifest and the frontmatter of a plugin's instructions, with their grants."""
    documents, is_plugin = builder.documents, bundle.kind == "plugin"
    manifest = documents[bundle.manifest]
    builder.manifest = (
        plugin.read_plugin_manifest(manifest) if is_plugin else read_manifest(manifest, builder)
    )
    plugin.find_components(builder, is_plugin=is_plugin)
    headers = [builder.manifest, *(read_header(documents[path], builder) for path in builder.instructions)]
    for header in headers:
        grants.read_grants(builder, header)
    return headers


def _find_missing_code(bundle: Bundle, builder: ProfileBuilder) -> None:
    """Reports the scripts and servers that the bundle runs and does not hold."""
    outside.find_outside_scripts(bundle, builder)
    if bundle.kind == "plugin":
        plugin.note_listed_servers(builder)
    else:
        absent.find_absent_scripts(builder)


def _analyse_programs(builder: ProfileBuilder) -> None:
    """Every program file, by what it is and, where that differs, by how the skill calls it."""
    programs = [d for d in builder.documents.values() if analysers.is_program(d.language)]
    done: set[tuple[str, str]] = set()
    seen: set[tuple[str, str | None]] = set()

    def analyse(document: Document, language: str, context: Context) -> None:
        if (document.path, language) not in done:
            done.add((document.path, language))
            try:
                Scope(builder, document.path, context).analyse(literal(document.text), language)
            except RecursionError:
                builder.add_gap(document.path, "nested too deeply to analyse")

    def analyse_called() -> None:
        while (waiting := [call for call in builder.called.items() if call not in seen]) or builder.deferred:
            if not waiting:
                builder.run_deferred()
            for path, called_as in waiting:
                seen.add((path, called_as))
                if (called := builder.documents.get(path)) is None:
                    builder.add_gap(path, "the skill runs this file, and it is not text that can be analysed")
                else:
                    analyse(called, _language_to_run(called, called_as), Context.RUNS)
                    if called_as is None and invocations.has_unknown_interpreter(called):
                        builder.add_gap(path, invocations.NOT_COVERED, 1)

    for document in programs:
        if not _SAMPLE.search(document.path) and document.path not in builder.files.on_call:
            analyse(document, document.language, Context.RUNS)
    analyse_called()
    read_followed_output(builder)
    analyse_called()
    for document in programs:
        analyse(document, document.language, Context.TEMPLATE)
    for path in filter(filetypes.is_notebook, builder.documents):
        analyse(builder.documents[path], "notebook", Context.TEMPLATE)
    builder.run_deferred()


def _analyse_configuration(builder: ProfileBuilder) -> None:
    """Files other than Markdown, whose fences are analysed as they are read, each in its own context."""
    for path, document in builder.documents.items():
        is_code = analysers.is_program(document.language)
        if document.language == "markdown" or _NOT_CONFIGURATION.search(path):
            continue
        runs = is_code and (
            path in builder.called or not (_SAMPLE.search(path) or path in builder.files.on_call)
        )
        scope = Scope(builder, path, Context.RUNS if runs else Context.TEMPLATE)
        if not runs and is_about_security(scope):
            scope = Scope(builder, path, Context.MENTIONED)
        data = document.text.encode("utf-8", "replace")
        scanner.analyse(scope, data, is_code=is_code, with_commands=not autorun.reads_commands_of(path))


def _language_to_run(document: Document, called_as: str | None) -> str:
    if filetypes.is_notebook(document.path) and called_as != "bash":
        return "notebook"
    if called_as == "javascript" and document.language in ("typescript", "tsx", "json"):
        return document.language
    return called_as or (document.language if analysers.is_program(document.language) else "bash")
