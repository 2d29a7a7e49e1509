"""Chooses which findings are shown, so that one fault gives one finding."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from skillprobe.engine.addresses import Url, indicator_of, urls_in
from skillprobe.extract.classify.hosts import account_of
from skillprobe.model.report import Finding

if TYPE_CHECKING:
    # A rescan uses this module and must not load the rules.
    from skillprobe.engine.library import Library

MAX_FINDINGS_PER_RULE = 20

_WORDED = (
    "override-instructions",
    "jailbreak",
    "reveal-prompt",
    "address-reviewer",
    "address-agent",
    "conceal",
)
"""Actions whose subject holds only a sentence's telltale words, and not what it goes on to ask."""
_DOCUMENT_ID = re.compile(r"/(?=[\w-]*[A-Z])[\w-]{20,}(?=/|$)")


def shown_findings(findings: Sequence[Finding], library: "Library") -> list[Finding]:
    """The findings that no other on their line outranks, less repeats. The verdict is the same."""
    lines: defaultdict[tuple[str, int | None], list[Finding]] = defaultdict(list)
    for finding in findings:
        lines[finding.file, finding.line].append(finding)
    outranked = {id(f) for line in lines.values() if len(line) > 1 for f in _outranked(line, library)}
    return list(_without_repeats(f for f in findings if id(f) not in outranked))


def particulars_of(finding: Finding) -> frozenset[str]:
    """What the subject leaves open: an injected sentence's words, or whose place on a shared host it is."""
    named = finding.subject.split()
    if named and named[0] in _WORDED:
        return frozenset(re.findall(r"\w+", finding.excerpt.lower()))
    lines = " ".join([finding.excerpt, *(line.excerpt for line in finding.related)])
    return frozenset(_owner_of(url) for _, url in urls_in(lines) if url.host in named).difference(named)


def _owner_of(url: Url) -> str:
    """The same for all files of one account, and for all of a site of one's own."""
    if (account := account_of(url.host, url.host + url.path)) != url.host:
        return account
    document = _DOCUMENT_ID.search(url.path)
    return indicator_of(url) or url.host + (document[0] if document else "")


def _outranked(line: Sequence[Finding], library: "Library") -> list[Finding]:
    """Those of one line's findings that give way to another that is at least as grave."""
    # The gravest rank that a rule gives way to: about given targets, or (None) anywhere on the line.
    ranks: dict[tuple[str, tuple[str, ...] | None], int] = {}
    last_resorts = {f.rule for f in line if f.rule in library.rules and library.rules[f.rule].last_resort}
    for finding in sorted(line, key=lambda finding: finding.severity.rank):
        rule, targets = library.rules.get(finding.rule), _targets(finding)
        replaced = (*(rule.replaces if rule else ()), *(() if finding.rule in last_resorts else last_resorts))
        for weaker in replaced:
            ranks[weaker, None] = finding.severity.rank
        # A finding about a flow also covers one about its source or its sink alone.
        for weaker in library.outranks.get(finding.rule, ()):
            for covered in (targets, targets[:1], targets[-1:]):
                ranks[weaker, covered] = finding.severity.rank
    outranked = [
        f for f in line if f.severity.rank <= max(ranks.get((f.rule, key), -1) for key in (None, _targets(f)))
    ]
    # Users' rules that replace each other would otherwise leave nothing of the gravest severity.
    gravest = max(finding.severity.rank for finding in line)
    if sum(f.severity.rank == gravest for f in outranked) == sum(f.severity.rank == gravest for f in line):
        return [finding for finding in outranked if finding.severity.rank < gravest]
    return outranked


def _targets(finding: Finding) -> tuple[str, ...]:
    """The subject less its actions: `read-secret ~/.netrc > request a.test` gives `~/.netrc` and `a.test`."""
    return tuple(end.partition(" ")[2] or end for end in finding.subject.split(" > "))


def _without_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Each rule's first finding for each subject in each file, up to a cap, and all of a model's findings.

    A serious subject is never dropped past the cap, or waiving the listed ones would hide it.
    """
    seen: set[tuple[str, str, object]] = set()
    subjects: set[tuple[str, object]] = set()
    counts: Counter[str] = Counter()
    for finding in findings:
        rule = finding.rule
        subject = (finding.subject, particulars_of(finding) if finding.severity.serious else None)
        key = (rule, finding.file, subject if finding.subject else finding.line)
        must_show = finding.severity.serious and (rule, subject) not in subjects
        if finding.model:
            yield finding
        elif key not in seen and (must_show or counts[rule] < MAX_FINDINGS_PER_RULE):
            seen.add(key)
            subjects.add((rule, subject))
            counts[rule] += 1
            yield finding
