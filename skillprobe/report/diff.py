"""An update as text: each skill's changed lines, with the changes in behaviour beside them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from skillprobe.model.diff import BehaviourChange, DiffLine, Edition, FileDiff, PairDiff, TreeDiff
from skillprobe.model.report import Evidence
from skillprobe.report.terminal import counted, location, without_runner_commands

_SIGNS = {"added": "+", "removed": "-", "changed": "~", "same": " "}
_LABELS = {"tier": "", "behaviour": "", "exposure": "to other skills, the "}
_REVIEWS = {"full": "A full read", "diff": "The diff", "tier-check": "A check that it is still tier 0"}
_LINES_PER_SKILL = 120
_NEAR = 3

_Place = tuple[str, int | None, bool]
"""A file, a line, and whether that is in the old version."""


def render_diff(diff: TreeDiff, *, full: bool = False) -> str:
    outcome = "WIDENED" if diff.widened else "NOT WIDENED"
    lines = [f"{outcome}  {diff.new.name}", f"  old: {_edition(diff.old)}", f"  new: {_edition(diff.new)}"]
    is_tree = len(diff.pairs) + diff.unchanged > 1
    if is_tree:
        counts = Counter(_outcome(pair).lower() for pair in diff.pairs) + Counter(unchanged=diff.unchanged)
        lines.append("  " + ", ".join(f"{count} {what}" for what, count in counts.items()))
    for pair in diff.pairs:
        lines += (
            ["", _heading(pair), *indent(pair_lines(pair, full=full))]
            if is_tree
            else ["", *pair_lines(pair, full=full)]
        )
    if not diff.changes:
        lines += ["", "No change in behaviour was found."]
    lines += ["", *(notice.message for notice in diff.notices)]
    lines += [f"not checked: {error.source}: {error.message}" for error in diff.errors]
    if not diff.new.complete:
        lines.append("Part of the new version could not be checked; skillprobe audit lists it.")
    lines += (
        _reviews_due(diff.pairs)
        if is_tree and diff.review != "none"
        else [f"Review due. {diff.review_reason}"]
    )
    return without_runner_commands("\n".join([*lines, ""]))


def pair_lines(pair: PairDiff, *, full: bool = False) -> Iterator[str]:
    """Unless `full`, a long diff is cut, though never at a line that changes behaviour."""
    changes = [change for change in pair.changes if change.kind != "skill"]
    if pair.new is None and not full:
        return
    beside: dict[_Place, list[BehaviourChange]] = {}
    for change in changes:
        if change.evidence and not _is_implied(change, changes):
            place = change.evidence.file, change.evidence.line, change.direction == "removed"
            beside.setdefault(place, []).append(change)
    in_hunks = {_place(file, line) for file in pair.files for hunk in file.hunks for line in hunk}
    for heading, widens in (("What widened", True), ("Other changes", False)):
        if listed := [c for c in changes if c.widens is widens and not _is_implied(c, changes)]:
            yield heading
            yield from _changes(listed, in_hunks)
    yield from _files(pair.files, beside, full=full)


def indent(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" if line else line for line in lines)


def _outcome(pair: PairDiff) -> str:
    if pair.old is None or pair.new is None:
        return "ADDED" if pair.new else "REMOVED"
    return "WIDENED" if pair.widened else "CHANGED"


def _heading(pair: PairDiff) -> str:
    editions = [edition for edition in (pair.old, pair.new) if edition]
    name = ", now ".join(dict.fromkeys(edition.name for edition in editions))
    return (
        f"{_outcome(pair)}  {name}  ({pair.folder or '.'}, tier {editions[-1].tier}, {editions[-1].verdict})"
    )


def _edition(edition: Edition) -> str:
    version = f"version {edition.version}, " if edition.version else ""
    return f"{edition.source} ({version}tier {edition.tier}, {edition.verdict}, {edition.sha256[:12]})"


def _reviews_due(pairs: Sequence[PairDiff]) -> Iterator[str]:
    yield "Review due."
    for review, words in _REVIEWS.items():
        if names := [pair.new.name for pair in pairs if pair.new and pair.review == review]:
            yield f"  {words}: {', '.join(names)}"


def _is_implied(change: BehaviourChange, changes: Sequence[BehaviourChange]) -> bool:
    """`+ capability shell` adds nothing to `+ shell: git`."""
    return change.kind == "capability" and any(
        other.message.startswith(f"{change.message}: ")
        and (other.direction, other.widens) == (change.direction, change.widens)
        for other in changes
    )


def _said(change: BehaviourChange) -> str:
    return f"{_SIGNS[change.direction]} {_LABELS.get(change.kind, f'{change.kind} ')}{change.message}"


def _changes(changes: Sequence[BehaviourChange], in_hunks: set[_Place]) -> Iterator[str]:
    """Changes on one line are listed together. The line is quoted unless it is among the changed ones."""
    by_line: dict[Evidence | None, list[BehaviourChange]] = {}
    for change in sorted(changes, key=lambda change: _shown_line(change) is None):
        by_line.setdefault(_shown_line(change), []).append(change)
    for line, together in by_line.items():
        yield from (f"  {_said(change)}" for change in together)
        if line:
            yield f"      --> {location(line)}"
            if line.excerpt and (line.file, line.line, False) not in in_hunks:
                yield f"        | {line.excerpt}"


def _shown_line(change: BehaviourChange) -> Evidence | None:
    return None if change.direction == "removed" else change.evidence


def _place(file: FileDiff, line: DiffLine) -> _Place:
    return file.path, line.number, line.change == "removed"


def _files(
    files: Sequence[FileDiff], beside: dict[_Place, list[BehaviourChange]], *, full: bool
) -> Iterator[str]:
    telling = {path for path, _, _ in beside}
    unused = [file for file in files if file.unused and file.path not in telling and not full]
    room, left_out = _LINES_PER_SKILL, 0
    for file in sorted(files, key=lambda file: file.path not in telling):
        if file in unused:
            continue
        counts = Counter(line.change for hunk in file.hunks for line in hunk)
        size = file.note or f"+{counts['added']} -{counts['removed']}"
        yield f"{_SIGNS[file.change]} {file.path}  ({size})"
        separator: list[str] = []
        for hunk in file.hunks:
            is_whole = full or (len(hunk) <= room and file.change != "removed" and not file.unused)
            room -= len(hunk) if is_whole else 0
            marked = [at for at, line in enumerate(hunk) if _place(file, line) in beside]
            near = {at + step for at in marked for step in range(-_NEAR, _NEAR + 1)}
            for at, line in enumerate(hunk):
                if is_whole or at in near:
                    yield from separator
                    yield f"  {line.number:>5} {_SIGNS[line.change]} {line.text}".rstrip()
                    yield from (f"        ^ {_said(change)}" for change in beside.get(_place(file, line), ()))
                    separator = []
                else:
                    left_out += line.change != "same"
                    separator = ["      …"]
            separator = ["      …"]
    hidden = [counted(left_out, "more changed line")] * bool(left_out)
    hidden += [f"{counted(len(unused), 'changed file')} of tests, release scripts or notes"] * bool(unused)
    if hidden:
        yield f"Not shown: {'; '.join(hidden)}. Add --full."
