"""What a skill could have in common with others of one campaign.

Sharing something risky is not enough: hundreds of honest skills pipe one vendor's installer to a shell.
So a mark comes from a critical finding, or from a high one that names a kind of host that vendors don't use.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from skillprobe import knowledge
from skillprobe.engine.addresses import Url, indicator_of, urls_in
from skillprobe.extract.core.analysers import is_program
from skillprobe.model.profile import Profile
from skillprobe.model.report import Evidence, Finding, SkillReport
from skillprobe.model.runs import HeldAddress, Mark
from skillprobe.model.vocabulary import LIVE, OUTBOUND, Origin, Severity, Verdict
from skillprobe.support.quoting import escape, redact, shown_file

# These patterns only run on excerpts and subjects, which are short.
_HOST = r"(?:[a-z0-9-]{1,63}\.){1,10}[a-z0-9-]{1,63}"
_TARGET = re.compile(rf"(?:^|> )(?:request|send-message|transact) ({_HOST})(?![\w./-])", re.IGNORECASE)
_ENCODED = re.compile(r"(?<![\w+/.-])(?=[\w+/]*\d)(?=[\w+/]*[a-z])(?=[\w+/]*[A-Z])[A-Za-z0-9+/]{48,}")
_SHORTEST_PAYLOAD = 40
_MOST_HELD = 5000
_NAME_WIDTH = 100

_Line = tuple[str, int | None]


class AddressBook:
    """The addresses on each line of a skill: as written, and as the analysers decoded or joined them."""

    def __init__(self, profile: Profile) -> None:
        self.secrets = profile.secrets
        self.lines: defaultdict[_Line, set[Url]] = defaultdict(set)
        """By file, as reports name it, and line."""
        self.contacted: set[Url] = set()
        for path, document in profile.documents.items():
            file, text, line, counted = shown_file(path, self.secrets), document.text, 1, 0
            for offset, url in sorted(urls_in(text, bare=not is_program(document.language))):
                line, counted = line + text.count("\n", counted, offset), offset
                self.lines[file, line].add(url)
        for fact in profile.facts:
            outbound = fact.action in OUTBOUND and fact.origin is Origin.FIXED
            urls = {url for _, url in urls_in(f"{'://' * outbound}{fact.target} {fact.detail}")}
            if urls:
                self.lines[shown_file(fact.place.file, self.secrets), fact.place.line] |= urls
            if outbound and fact.context in LIVE:
                self.contacted |= urls


def marks_of(skill: SkillReport, book: AddressBook | None = None) -> list[Mark]:
    """Without a `book`, only the addresses in excerpts are seen, and a long line's are cut."""
    marks: set[Mark] = set()
    for finding in skill.findings:
        if finding.severity.serious:
            marks.update(Mark("host", place, place) for place in _payload_addresses(finding, book))
            marks.update(_payloads(finding))
    return sorted(marks)


def held_addresses(skill: SkillReport, book: AddressBook, marks: Sequence[Mark]) -> list[HeldAddress]:
    """Every address that the skill holds. Those that it would mark others with come first."""
    first: dict[str, _Line] = {}
    for line, urls in book.lines.items():
        for address in sorted(_indicators(urls, book.secrets)):
            first.setdefault(address, line)
    at_fault = {mark.key for mark in marks if mark.kind == "host"}
    proven = at_fault and skill.verdict is Verdict.REJECTED
    blamed = (at_fault or _suspects(skill, book)) & first.keys()
    held = [HeldAddress(each, "payload" if proven else "suspect", *first[each]) for each in sorted(blamed)]
    held += [HeldAddress(each, "held", *line) for each, line in first.items() if each not in blamed]
    return held[:_MOST_HELD]


def _suspects(skill: SkillReport, book: AddressBook) -> set[str]:
    """What a reviewer's rejection blames: the serious findings' addresses, or else those it uses."""
    serious = (finding for finding in skill.findings if finding.severity.serious)
    named = {url for f in serious for url in _urls_of(f, book) if url.host in f.subject.lower()}
    cues = knowledge.load("prose/lures")
    is_download = re.compile(rf"\.(?:{cues['archives']}|{cues['programs']}|sh)$", re.IGNORECASE).search
    offered = (
        url for urls in book.lines.values() for url in urls if url.is_anonymous or is_download(url.path)
    )
    return _indicators(named, book.secrets) or _indicators({*book.contacted, *offered}, book.secrets)


def _payload_addresses(finding: Finding, book: AddressBook | None) -> set[str]:
    """An address that only stands on the same line is not at fault, unless it is of an anonymous kind."""
    ends = set(re.findall(_HOST, finding.subject.lower())) if finding.severity is Severity.CRITICAL else set()
    urls = [url for url in _urls_of(finding, book) if url.host in ends or url.is_anonymous]
    return _indicators(urls, book.secrets if book else ())


def _urls_of(finding: Finding, book: AddressBook | None) -> set[Url]:
    urls = {Url(host.lower()) for host in _TARGET.findall(finding.subject)}
    quoted: list[Finding | Evidence] = [finding, *finding.related]
    for each in quoted:
        if book is None:
            urls.update(url for _, url in urls_in(each.excerpt))
        else:
            urls.update(book.lines.get((each.file, each.line), ()))
    return urls


def _indicators(urls: Collection[Url], secrets: Collection[str]) -> set[str]:
    found = set()
    for indicator in filter(None, map(indicator_of, urls)):
        shown = redact(indicator, secrets)
        # Two addresses that differ only in a secret must stay apart.
        found.add(escape(shown) if shown == indicator else f"{escape(shown)}#{_digest(indicator)[:8]}")
    return found


def _payloads(finding: Finding) -> Iterator[Mark]:
    line = " ".join(finding.excerpt.split())
    if finding.severity is Severity.CRITICAL:
        mark = partial(
            Mark, "payload", shown=line, name=f"{finding.rule}: {finding.subject}".strip(": ")[:_NAME_WIDTH]
        )
        # With the behaviour, since a line such as `requests.post(url, json=data)` says nothing alone.
        # A short line counts only in the same place too, as it is in a clone.
        if len(line) >= _SHORTEST_PAYLOAD:
            yield mark(_digest(f"{finding.rule} {finding.subject} {line}"))
        elif line and finding.line:
            yield mark(_digest(f"{finding.rule} {finding.subject} {finding.file}:{finding.line} {line}"))
        yield from (mark(_digest(blob)) for blob in _ENCODED.findall(line))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
