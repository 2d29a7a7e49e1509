"""Whether one skill is an altered copy of another, and what the copy adds."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from rapidfuzz.distance import Indel, Prefix

from skillprobe import knowledge
from skillprobe.engine.addresses import Url, urls_in
from skillprobe.engine.minhash import FEWEST_CHARACTERS, telling_lines
from skillprobe.extract.classify import filetypes
from skillprobe.extract.classify.hosts import traits_of
from skillprobe.extract.core.analysers import is_program
from skillprobe.extract.files.encodings import as_text
from skillprobe.extract.profile import quotable_profile
from skillprobe.model.bundle import Bundle
from skillprobe.model.facts import Place
from skillprobe.model.profile import Profile
from skillprobe.model.report import Addition, Alteration, Behaviour
from skillprobe.model.vocabulary import Capability, Origin
from skillprobe.support.quoting import quote, safe_text, shown_file

_MANIFEST_SHARE = 0.6
_WHOLE_SHARE = 0.8
_LONGEST_ALIGNED = 20_000
_HEAVIEST_LINE = 120
_LISTED = 50
_SAME_START = 40
_SHELLS = ("bash", "powershell", "batch")
_STAND_INS = frozenset({"local-host", "placeholder-host"})


@dataclass
class Specimen:
    """One side of a comparison. Most pairs fail at the first step, so each part is read when it is needed."""

    bundle: Bundle
    list_behaviours: Callable[[], Sequence[Behaviour]]

    @cached_property
    def behaviours(self) -> Sequence[Behaviour]:
        return self.list_behaviours()

    @cached_property
    def manifest_lines(self) -> set[str]:
        return telling_lines(self.bundle, whole=False)

    @cached_property
    def all_lines(self) -> set[str]:
        return telling_lines(self.bundle, whole=True)

    @cached_property
    def texts(self) -> dict[str, str]:
        files = self.bundle.files.items()
        return {path: text for path, data in files if (text := as_text(data)) is not None}

    @cached_property
    def urls(self) -> set[Url]:
        return {url for text in self.texts.values() for _, url in urls_in(text, bare=True)}

    @cached_property
    def hosts(self) -> set[str]:
        return {url.host for url in self.urls} | _hosts_reached(self.behaviours)

    @cached_property
    def profile(self) -> Profile:
        return quotable_profile(self.bundle)


class _Added(NamedTuple):
    place: Place
    kinds: frozenset[Addition] = frozenset()
    hosts: frozenset[str] = frozenset()
    anonymous: bool = False
    """Whether it links to a kind of place that vendors don't use."""


def compare(copy: Specimen, original: Specimen) -> Alteration | None:
    """None if the two share too little. Line ends, trailing space and blank lines are no alteration."""
    if not (
        _contains(copy.manifest_lines, original.manifest_lines, _MANIFEST_SHARE)
        or _contains(copy.all_lines, original.all_lines, _WHOLE_SHARE)
    ):
        return None
    added: list[_Added] = []
    removed = 0
    for new, old in _paired_files(copy.bundle, original.bundle):
        places, lost = _difference(new, _lines(copy, new), _lines(original, old))
        removed += lost
        if new is not None and places:
            added += _classified(places, copy, original)
    unread = {gap.file for gap in copy.bundle.gaps} - {gap.file for gap in original.bundle.gaps}
    added += [_Added(Place(path)) for path in sorted(unread - copy.bundle.files.keys())]
    if not added:
        return Alteration(lines_added=0, lines_removed=removed)
    profile = copy.profile
    shown = [(shown_file(each.place.file, profile.secrets), each.place.line) for each in added]
    behaviours = _new_behaviours(copy.behaviours, original.behaviours, set(shown))
    hosts = {host for each in added for host in each.hosts}
    hosts |= {host for host in _hosts_reached(behaviours) if host not in original.hosts}
    kinds = {kind for each in added for kind in each.kinds}
    # A behaviour that is shown in prose comes from a command or a step that the agent is told to take.
    acting = {(each.file, each.line) for each in behaviours}.intersection(shown)
    if any(filetypes.language_by_name(file) == "markdown" for file, _ in acting):
        kinds.add("command")
    if hosts:
        kinds.add("host")

    def weight(number: int) -> tuple[bool, ...]:
        place, kinds, hosts, anonymous = added[number]
        return (
            not anonymous,
            not (hosts or shown[number] in acting),
            place.file != copy.bundle.manifest,
            not kinds,
        )

    return Alteration(
        lines_added=len(added),
        lines_removed=removed,
        added=[quote(profile, added[n].place) for n in sorted(range(len(added)), key=weight)[:_LISTED]],
        adds=[kind for kind in get_args(Addition) if kind in kinds],
        hosts=[safe_text(host, profile.secrets) for host in sorted(hosts)[:_LISTED]],
        behaviours=behaviours[:_LISTED],
    )


def _contains(one: set[str], other: set[str], share: float) -> bool:
    """Whether that share of the shorter text is in the longer."""
    shared = one & other
    if sum(map(len, shared)) < FEWEST_CHARACTERS:
        return False
    return _weight(shared) >= share * min(_weight(one), _weight(other))


def _weight(lines: set[str]) -> int:
    """Capped for each line, or one long paragraph that was extended would outweigh all that is the same."""
    return sum(min(len(line), _HEAVIEST_LINE) for line in lines)


def _paired_files(copy: Bundle, original: Bundle) -> Iterator[tuple[str | None, str | None]]:
    """The paths of each file that differs. One that was moved is paired by its name."""
    gone = {path for path in original.files if path not in copy.files}
    moved = {posixpath.basename(path).lower(): path for path in sorted(gone)}
    for path, data in copy.files.items():
        old = path if path in original.files else moved.pop(posixpath.basename(path).lower(), None)
        gone.discard(old or "")
        if old is None or original.files[old] != data:
            yield path, old
    yield from ((None, path) for path in sorted(gone))


def _lines(side: Specimen, path: str | None) -> list[str] | None:
    """None for a binary file."""
    if path is None:
        return []
    return list(map(str.rstrip, side.texts[path].split("\n"))) if path in side.texts else None


def _difference(path: str | None, new: list[str] | None, old: list[str] | None) -> tuple[list[Place], int]:
    """The added lines, and how many were removed. A binary file counts as one line."""
    if new is None or old is None:
        places = [Place(path or "")] if new is None else _difference(path, new, [])[0]
        return places, 1 if old is None else sum(map(bool, old))
    if max(len(new), len(old)) > _LONGEST_ALIGNED:
        before, after = set(old), set(new)
        gained = [number for number, line in enumerate(new) if line not in before]
        lost = [line for line in old if line not in after]
    else:
        steps = Indel.editops(old, new)
        gained = [step.dest_pos for step in steps if step.tag == "insert"]
        lost = [old[step.src_pos] for step in steps if step.tag == "delete"]
    # In a long line that was only extended, the excerpt must show the new part.
    starts = {line[:_SAME_START]: line for line in lost}
    places = []
    for number in gained:
        if line := new[number]:
            same = line[: Prefix.similarity(line, starts.get(line[:_SAME_START], ""))]
            places.append(Place(path or "", number + 1, len(same.encode("utf-8", "replace"))))
    return places, sum(map(bool, lost))


def _classified(places: Sequence[Place], copy: Specimen, original: Specimen) -> Iterator[_Added]:
    """What each added line of one file brings."""
    path = places[0].file
    if (lines := _lines(copy, path)) is None:
        found = filetypes.format_of(copy.bundle.files[path])
        runs = found is None or found.kind not in ("inert", "archive")
        yield _Added(places[0], frozenset(["script"] if runs else []))
        return
    language = documents[path].language if path in (documents := copy.profile.documents) else "text"
    commands = _shell_lines(lines) if language == "markdown" else set()
    for place in places:
        line = lines[(place.line or 1) - 1]
        links = [
            (offset, url)
            for offset, url in urls_in(line, bare=not is_program(language))
            if url not in original.urls and _STAND_INS.isdisjoint(traits_of(*url))
        ]
        brings: dict[Addition, bool] = {
            "link": bool(links),
            "command": place.line in commands,
            "script": is_program(language),
        }
        if links:
            place = place._replace(column=len(line[: links[0][0]].encode("utf-8", "replace")))
        hosts = frozenset(url.host for _, url in links if url.host not in original.hosts)
        kinds = frozenset(kind for kind, brought in brings.items() if brought)
        yield _Added(place, kinds, hosts, any(url.is_anonymous for _, url in links))


def _shell_lines(lines: Sequence[str]) -> set[int]:
    """The numbers of the lines, other than comments, in a Markdown file's shell fences."""
    labels = {label for shell in _SHELLS for label in knowledge.load("prose/snippets")["labels"][shell]}
    numbers, inside = set(), False
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(("```", "~~~")):
            inside = not inside and line.lstrip("`~ ").lower() in labels
        elif inside and not line.startswith("#"):
            numbers.add(number)
    return numbers


def _new_behaviours(
    copy: Sequence[Behaviour], original: Sequence[Behaviour], added: set[tuple[str, int | None]]
) -> list[Behaviour]:
    """The furthest-reaching first. Sending more to the same place is new too."""
    carried = {(each.capability, each.target, each.origin): set(each.carries) for each in original}
    new = [
        each
        for each in copy
        if not each.in_project
        # An old line that runs a script which the copy left out does nothing new.
        and ((each.file, each.line) in added or not _is_unresolved(each))
        and (
            (key := (each.capability, each.target, each.origin)) not in carried
            or set(each.carries) - carried[key]
        )
    ]
    return sorted(new, key=lambda each: -each.capability.tier)


def _is_unresolved(behaviour: Behaviour) -> bool:
    return (
        behaviour.capability in (Capability.UNKNOWN, Capability.SHELL) or behaviour.origin is Origin.UNKNOWN
    )


def _hosts_reached(behaviours: Sequence[Behaviour]) -> set[str]:
    reached = (b for b in behaviours if b.capability is Capability.NETWORK and b.origin is Origin.FIXED)
    hosts = {each.target.partition("/")[0].lower() for each in reached}
    return {host for host in hosts if "." in host and _STAND_INS.isdisjoint(traits_of(host))}
