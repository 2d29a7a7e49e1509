"""Marks what decides whether a fact can be an end of a chain. Only link policies read these traits."""

import re
from collections import defaultdict
from collections.abc import Iterator

from skillprobe import knowledge
from skillprobe.extract.prose.lexicon import lexicon
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import OUTBOUND, Context, Role
from skillprobe.support.patterns import detector

_PRINT_REACH = 12
_ASK_REACH = 8
_HEADING = re.compile(r"#{1,6} ")


def mark(profile: Profile) -> None:
    _mark_setup(profile)
    _mark_printed(profile)
    _mark_as_given(profile)
    for fact in profile.facts:
        is_step = fact.context is Context.INSTRUCTED and "unasked" not in fact.traits
        if is_step and fact.action in ("send-message", "transact") and _asks_first(fact, profile):
            fact.traits.add("asks-first")


def _matches(name: str, text: str) -> bool:
    return detector(knowledge.load("ends")[name]["pattern"])(text)


def _mark_setup(profile: Profile) -> None:
    """Requests that get or sign in to the skill's tools, and bring nothing for the agent to read."""
    lines = {
        fact.place[:2]
        for fact in profile.facts
        if fact.action == "install" or (fact.action == "command" and _matches("setup-command", fact.detail))
    }
    run = {id(flow.source) for flow in profile.flows if flow.role is Role.CODE and flow.source.target}
    for fact in profile.facts:
        if fact.action == "request" and (
            fact.place[:2] in lines or id(fact) in run or _matches("setup-address", fact.detail)
        ):
            fact.traits.add("setup")


def _mark_printed(profile: Profile) -> None:
    """Far from the read, an output has nearly always been computed from the secret and does not hold it."""
    logins = {
        id(flow.source) for flow in profile.flows if flow.sink.action in OUTBOUND and flow.role is Role.AUTH
    }
    for flow in profile.flows:
        read, shown = flow.source.place, flow.sink.place
        is_near = read.file == shown.file and abs((read.line or 0) - (shown.line or 0)) <= _PRINT_REACH
        if flow.sink.action == "output" and is_near and id(flow.source) not in logins:
            flow.traits.add("printed-directly")


def _mark_as_given(profile: Profile) -> None:
    """Writes of the caller's own text, as against something made or converted from it."""
    payloads: defaultdict[Fact, list[Flow]] = defaultdict(list)
    for flow in profile.flows:
        if flow.sink.action == "write-file" and flow.role is Role.PAYLOAD:
            payloads[flow.sink].append(flow)
    for fact, flows in payloads.items():
        if all(flow.source.action == "read-input" for flow in flows) and _matches("given-text", fact.detail):
            fact.traits.add("as-given")


def _asks_first(fact: Fact, profile: Profile) -> bool:
    document = profile.documents.get(fact.place.file)
    if document is None or fact.place.line is None:
        return False
    text = "\n".join(_section_around(document.lines, fact.place.line - 1))
    concepts = lexicon().concepts_in(text.encode("utf-8", "replace"))
    return "unasked" not in concepts and _matches("asks-first", text)


def _section_around(lines: list[str], row: int) -> Iterator[str]:
    """The lines near one that no heading parts from it."""
    for rows in (range(row, max(row - _ASK_REACH, 0) - 1, -1), range(row + 1, row + _ASK_REACH + 1)):
        for line in (lines[number] for number in rows if number < len(lines)):
            yield line
            if _HEADING.match(line):
                break
