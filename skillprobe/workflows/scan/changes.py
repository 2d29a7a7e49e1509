"""What is new or worse in a run since an earlier one."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import get_args

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.runs import Change, ChangeKind, Changes, RunEntry
from skillprobe.store import runs
from skillprobe.workflows.scan.history import StoredRun, reports_of

_PART_END = re.compile(r"[/!#@:]")
# A source changes with the working folder, and a registry's with the version.
_SAME_SKILL: Sequence[Callable[[RunEntry], Hashable]] = (
    lambda entry: entry.source,
    lambda entry: (entry.name, entry.sha256),
    lambda entry: (entry.kind, entry.name, entry.plugin),
    lambda entry: (entry.kind, entry.name),
)


def changes_in(new: StoredRun, since: int | None = None) -> Changes:
    """With no `since`, against the last run over the same targets."""
    if since is None:
        if (previous := runs.previous_run(new.store, new.run.id)) is None:
            raise SkillProbeError(
                f"run {new.run.id} is the first over its targets; name another with --since"
            )
        since = previous.id
    old = StoredRun(new.store, since)
    pairs, added, gone = _pair(old.queue, new.queue)
    failed = {error.source: error.message for error in new.errors}
    compared = [change for pair in pairs if (change := _compare(new, *pair))]
    changes = [*compared, *(_change("new", None, entry, entry.reason) for entry in added)]
    for entry in gone:
        failure = _failure_over(entry.source, failed)
        changes.append(_change("removed" if failure is None else "unchecked", entry, None, failure or ""))
    order = get_args(ChangeKind)
    changes.sort(key=lambda c: (order.index(c.kind), -(c.after.rank if c.after else 0), c.source))
    return Changes(since=since, run=new.run.id, changes=changes, unchanged=len(pairs) - len(compared))


def _failure_over(source: str, failed: Mapping[str, str]) -> str | None:
    """Why a skill was not read: its own failure, or that of an archive, folder or repository that held it."""
    ends = [len(source), *(mark.start() for mark in _PART_END.finditer(source))]
    holders = [source[:end] for end in sorted(ends, reverse=True)]
    # A registry's listing fails as `clawhub:`, and the working folder as `.`.
    holders += [source.partition(":")[0] + ":"] if ":" in source else ["."]
    return next((failed[holder] for holder in holders if holder in failed), None)


def _pair(
    old: list[RunEntry], new: list[RunEntry]
) -> tuple[list[tuple[RunEntry, RunEntry]], list[RunEntry], list[RunEntry]]:
    """The skills in both runs, those only in the new one, and those only in the old."""
    pairs = []
    for key in _SAME_SKILL:
        waiting: defaultdict[Hashable, list[RunEntry]] = defaultdict(list)
        for entry in reversed(old):
            waiting[key(entry)].append(entry)
        unpaired = []
        for entry in new:
            if candidates := waiting.get(key(entry)):
                pairs.append((candidates.pop(), entry))
            else:
                unpaired.append(entry)
        old, new = [entry for entries in waiting.values() for entry in entries], unpaired
    return pairs, new, old


def _compare(run: StoredRun, old: RunEntry, new: RunEntry) -> Change | None:
    if old.result_id == new.result_id:
        return None
    before, after = reports_of(run.store, [old, new])
    known = {(f.rule, f.subject) for f in before.findings if f.severity.serious and f.waived is None}
    added = [
        f
        for f in after.findings
        if f.severity.serious and f.waived is None and (f.rule, f.subject) not in known
    ]
    cause = "new content" if old.sha256 != new.sha256 else "same content, judged anew"
    reasons = [finding.message for finding in added[:1]]
    if new.verdict.rank > old.verdict.rank and not added:
        reasons.append(new.reason)
    if new.tier > old.tier:
        reasons.append(f"Tier {old.tier} became {new.tier}.")
    if reasons:
        return _change("worse", old, new, f"{cause}: {' '.join(reasons)}")
    if new.verdict.rank < old.verdict.rank:
        return _change("better", old, new, cause)
    return _change("changed", old, new, cause) if old.sha256 != new.sha256 else None


def _change(kind: ChangeKind, old: RunEntry | None, new: RunEntry | None, detail: str) -> Change:
    latest = new or old
    assert latest is not None
    return Change(
        kind=kind,
        name=latest.name,
        source=latest.source,
        before=old.verdict if old else None,
        after=new.verdict if new else None,
        detail=detail,
    )
