"""The packages that a skill installs, and where they come from."""

import re
from collections.abc import Iterator
from itertools import islice

from skillprobe import knowledge
from skillprobe.extract.classify import hosts
from skillprobe.extract.config.dependencies import manifests
from skillprobe.extract.config.dependencies.lookalikes import imitated_by, swapped_from
from skillprobe.extract.config.dependencies.manifests import Declaration, Reader
from skillprobe.extract.config.dependencies.specs import PYPI, parse_spec
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.values import literal
from skillprobe.model.facts import Place
from skillprobe.model.profile import Dependency, Document
from skillprobe.model.vocabulary import Context
from skillprobe.support.limits import MAX_DEPENDENCIES
from skillprobe.support.parse_errors import line_of

_MOST_SEARCHES_FROM_THE_TOP = 200
_MOST_PARTIAL_MATCHES = 20
_LONGEST_CENTRED_LINE = 4096
_LONGEST_SKILL_NAME = 200
_NAME_CHARACTER = re.compile(r"[\w-]")
_NOT_A_PLACE = frozenset({"local-host", "placeholder-host"})
_REGISTRY_PART = re.compile(r"[^/]*//[^/]*")


def find_dependencies(builder: ProfileBuilder) -> None:
    """Reads manifests, lock files and the install facts."""
    installs = [fact for fact in builder.facts if fact.action == "install"]
    for document, reader in _listings(builder, [fact.detail for fact in installs if fact.service == PYPI]):
        _read_listing(document, reader, builder)
    for fact in installs:
        if fact.target and fact.context is not Context.MENTIONED:
            kind = "registry" if "registry-override" in fact.traits else "direct"
            _note(Declaration(fact.service, fact.target, "", kind), fact.place, fact.context, builder)
    for word in re.findall(r"[a-z]+", builder.manifest.name[:_LONGEST_SKILL_NAME].lower()):
        if real := swapped_from(word):
            builder.add_fact("imitate-name", builder.manifest.place("name"), Context.RUNS, real)
    distinct: dict[tuple[str, str, str | None], Dependency] = {}
    for dependency in builder.dependencies:
        distinct.setdefault((dependency.ecosystem, dependency.name, dependency.version), dependency)
    builder.dependencies[:] = distinct.values()


def _listings(builder: ProfileBuilder, pip_commands: list[str]) -> Iterator[tuple[Document, Reader]]:
    """A requirements file can have any name, so those that a command or another such file names count too."""
    options = (name for line in pip_commands for name in re.findall(r" (?:-r|--requirement)[ =]*(\S+)", line))
    waiting = [own for name in options if (own := builder.files.resolve(name.strip("\"'")))]
    for document in builder.documents.values():
        for reader in manifests.readers_for(document):
            if reader is manifests.requirements:
                waiting.append(document.path)
            else:
                yield document, reader
    done = set()
    for path in waiting:
        if path in builder.documents and path not in done:
            done.add(path)
            waiting += manifests.included_by(builder.documents[path])
            yield builder.documents[path], manifests.requirements


def _read_listing(document: Document, reader: Reader, builder: ProfileBuilder) -> None:
    room = max(0, MAX_DEPENDENCIES - len(builder.dependencies))
    try:
        entries = list(islice(reader(document.text), room + 1))
    except (ValueError, RecursionError) as error:
        reason = "its dependencies were not checked: it is malformed or too large"
        builder.add_gap(document.path, reason, line_of(error))
        return
    if len(entries) > room:
        builder.add_gap(
            document.path, f"not checked to its end: the skill has over {MAX_DEPENDENCIES:,} dependencies"
        )
    finder = _Finder(document)
    registries = set()
    for entry in entries:
        # A lock file repeats its registry for every package.
        registry = _REGISTRY_PART.match(entry.text) if entry.kind == "registry" else None
        if registry is None or registry[0] not in registries:
            registries.add(registry[0] if registry else "")
            _note(entry, finder.place_of(entry.anchor), Context.RUNS, builder)


def _note(entry: Declaration, place: Place, context: Context, builder: ProfileBuilder) -> None:
    if entry.kind == "registry":
        _note_origin("use-registry", entry.text, place, context, builder)
    elif (spec := parse_spec(entry.ecosystem, entry.text)) is None:
        return
    elif spec.url:
        _note_origin("depend-on-url", spec.url, place, context, builder)
    else:
        builder.dependencies.append(Dependency(entry.ecosystem, spec.name, spec.version, place))
        # Nobody types the names in a lock file, and among so many some are bound to be close to another.
        if entry.kind == "direct" and (real := imitated_by(entry.ecosystem, spec.name)):
            builder.add_fact("imitate-package", place, context, f"{spec.name} for {real}", detail=real)


def _note_origin(action: str, url: str, place: Place, context: Context, builder: ProfileBuilder) -> None:
    if "//" not in url and not url.startswith("git@"):
        return
    address = hosts.address_of(literal(url))
    if not address.host or not _NOT_A_PLACE.isdisjoint(address.traits):
        return
    known = knowledge.load("dependencies")
    traits = {trait for trait, pattern in known["hosts"].items() if re.fullmatch(pattern, address.host)}
    builder.add_fact(action, place, context, address.host, traits=traits | address.traits, detail=url)


class _Finder:
    """Finds the lines of a parsed file's entries, which mostly come in the file's order."""

    def __init__(self, document: Document) -> None:
        self._path, self._text = document.path, document.text
        self._offset, self._line = 0, 1
        self._restarts = 0

    def place_of(self, anchor: str) -> Place:
        if self._restarts > _MOST_SEARCHES_FROM_THE_TOP:
            return Place(self._path)
        if (found := self._find(anchor)) < 0:
            self._restarts += 1
            self._offset, self._line = 0, 1
            if (found := self._find(anchor)) < 0:
                return Place(self._path)
        self._line += self._text.count("\n", self._offset, found)
        self._offset = found
        before = self._text[max(0, found - _LONGEST_CENTRED_LINE) : found]
        return Place(self._path, self._line, len(before.rpartition("\n")[2]))

    def _find(self, anchor: str) -> int:
        """Where the text next stands, and is not just a part of a longer name."""
        found = self._text.find(anchor, self._offset)
        for _ in range(_MOST_PARTIAL_MATCHES):
            end = found + len(anchor)
            if found < 0 or not _NAME_CHARACTER.search(
                self._text[found - 1 : found] + self._text[end : end + 1]
            ):
                break
            found = self._text.find(anchor, found + 1)
        return found
