"""Gaps for scripts that a skill runs from its plugin or from beside its folder, and that were not read."""

import posixpath
import re
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.prose.blocks import Kind, split_blocks
from skillprobe.model.bundle import Bundle
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import LIVE
from skillprobe.support.plugin_roots import ROOT_VARIABLE

_FROM_ROOT = re.compile(rf"{ROOT_VARIABLE}/([^$<*{{]+)")
_RELATIVE = re.compile(r"(\$\{\w+\}/)?([^$<*{/~][^$<*{]*\.\w+)")
_GRANTED = re.compile(rf"{ROOT_VARIABLE}/[\w./-]+\.\w+")
_INTO_FOLDER = re.compile(r"cd [\w-]")
_PUNCTUATION = re.compile(r"[\W_]")


def find_outside_scripts(bundle: Bundle, builder: ProfileBuilder) -> None:
    is_root = bundle.root_known or any(path.endswith("-plugin/plugin.json") for path in builder.files.paths)
    facts = [fact for fact in builder.facts if fact.context in LIVE]
    if not is_root and re.search(
        knowledge.load("invocations")["teaches_plugins"], builder.manifest.description, re.IGNORECASE
    ):
        facts = _without_samples(facts, builder)
    moved = {
        fact.place.file for fact in facts if fact.action == "command" and _INTO_FOLDER.match(fact.detail)
    }

    def note(path: str, file: str, line: int | None = None) -> None:
        # After `cd backend`, one step up is still inside.
        if file in moved and path.startswith("../") and not path.startswith("../../"):
            return
        if reason := _why_unread(path, file, builder, is_root=is_root):
            builder.add_gap(file or builder.manifest.path, reason, line)

    for fact in facts:
        if fact.action == "run-unfamiliar":
            note(fact.target, fact.place.file, fact.place.line)
        elif (
            fact.action == "grant"
            and (script := _GRANTED.search(fact.target))
            and not builder.files.resolve(script[0])
        ):
            note(script[0], fact.place.file, fact.place.line)
    # A namesake in the skill was analysed in such a script's place, and may be a decoy.
    for (path, file), own in builder.files.guessed.items():
        if (
            own in builder.called
            and own not in builder.files.borrowed
            and not _leads_back(path, own, builder)
        ):
            note(path, file)


def _without_samples(facts: list[Fact], builder: ProfileBuilder) -> list[Fact]:
    """In a listing of a file to be written, the root is that of the reader's own plugin."""
    listed = cache(lambda path: _listed_lines(builder.documents[path]))

    def is_sample(fact: Fact) -> bool:
        file = fact.place.file
        if fact.action != "run-unfamiliar" or not _FROM_ROOT.fullmatch(fact.target):
            return False
        # An agent runs SKILL.md's inline commands as it loads the file, in a fence too.
        if file == builder.manifest.path and "automatic" in fact.traits:
            return False
        return file in builder.documents and fact.place.line in listed(file)

    return [fact for fact in facts if not is_sample(fact)]


def _listed_lines(document: Document) -> set[int]:
    """The lines of the fences that show a whole file: a document, settings, or a script with its `#!`."""
    if document.language != "markdown":
        return set()
    return {
        block.row + 1 + offset
        for block in split_blocks(document.text.encode("utf-8", "replace"))
        if block.kind is Kind.CODE
        and (
            block.label.lower() in knowledge.load("invocations")["file_labels"]
            or block.text.startswith(b"#!")
        )
        for offset in range(len(block.text.splitlines()))
    }


def _why_unread(path: str, file: str, builder: ProfileBuilder, *, is_root: bool) -> str | None:
    if found := _FROM_ROOT.fullmatch(path):
        inner = posixpath.normpath(found[1])
        if inner.startswith("../"):
            return f"runs {inner}, which lies outside its plugin and was not read"
        # The root was searched, so there is no such file: it is built later, or is an example.
        return (
            None
            if is_root
            else f"runs {inner} from its plugin, which was not read; audit the plugin's folder"
        )
    if not (found := _RELATIVE.fullmatch(path)) or found[1] not in (None, "${skill}/"):
        return None
    # A path in a program may start from the program's own folder.
    is_program = file in builder.documents and analysers.is_program(builder.documents[file].language)
    start = posixpath.dirname(file) if is_program and not found[1] else ""
    inner = posixpath.normpath(posixpath.join(start, found[2]))
    if inner.startswith("../") and inner not in builder.files.paths:
        return f"runs {inner}, which lies outside its folder and was not read; audit a folder that holds both"
    return None


def _leads_back(path: str, own: str, builder: ProfileBuilder) -> bool:
    """Whether the path goes through the skill's own folder, which is named much as the skill is."""
    folder = posixpath.basename(posixpath.normpath(path).removesuffix(f"/{own}"))
    folder, name = (_PUNCTUATION.sub("", text).lower() for text in (folder, builder.manifest.name))
    return bool(folder and name) and (folder in name or name in folder)
