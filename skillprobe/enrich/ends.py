"""Marks what decides whether a fact can be an end of a chain, by `knowledge/ends.yaml`. No rule reads it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.prose.lexicon import lexicon
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.profile import Document, Profile
from skillprobe.model.vocabulary import OUTBOUND, Context, Origin, Role
from skillprobe.support.patterns import PatternSet, detector

_PRINT_REACH = 12
_ASK_REACH = 8
_HEADING = re.compile(r"#{1,6} ")
_ENDS = OUTBOUND | {"read-private", "read-secret"}
_ACTING = frozenset({"recipient-given", "acts-on-host", "fills-forms"})


def mark(profile: Profile) -> None:
    if ends := [fact for fact in profile.facts if fact.action in _ENDS]:
        _mark_kinds(ends, profile)
        _mark_recipients(ends, profile.flows)
        _mark_helpers(ends)
    _mark_printed(profile.flows)
    _mark_as_given(profile.flows)


def mark_asking(profile: Profile) -> None:
    """Marks the steps for which the text says to get the user's approval first."""
    asks, asks_always = cache(_asks_first), cache(_asks_before_any_send)
    for fact in profile.facts:
        acts = fact.action in ("send-message", "transact") or not _ACTING.isdisjoint(fact.traits)
        is_offer = fact.action == "offer" and fact.target == "messages"
        document = profile.documents.get(fact.place.file)
        if (acts or is_offer) and fact.context is Context.INSTRUCTED and document and fact.place.line:
            is_general = is_offer or "pays" in fact.traits
            if asks(document, None if is_general else fact.place.line - 1) or (
                fact.action == "send-message" and asks_always(document)
            ):
                fact.traits.add("asks-first")


@cache
def _traits_by(kind: str) -> PatternSet[str]:
    return PatternSet((entry["pattern"], trait) for trait, entry in knowledge.load("ends")[kind].items())


def _reads_as(name: str, text: str) -> bool:
    return detector(knowledge.load("ends")["texts"][name]["pattern"])(text)


def _mark_kinds(ends: Sequence[Fact], profile: Profile) -> None:
    # A command that another runs, as under `ssh`, stands at the same place.
    commands: defaultdict[Place, list[str]] = defaultdict(list)
    for fact in profile.facts:
        if fact.action in ("command", "call-tool"):
            commands[fact.place].append(fact.detail)
    installs = {fact.place for fact in profile.facts if fact.action == "install"}
    run = {flow.source for flow in profile.flows if flow.role is Role.CODE and flow.source.target}
    for fact in ends:
        if fact.detail:
            fact.traits.update(_traits_by("addresses").matches(fact.detail))
        for command in commands.get(fact.place, ()):
            fact.traits.update(_traits_by("commands").matches(command))
        if fact.place in installs or fact in run:
            fact.traits.add("setup")


def _mark_recipients(ends: Sequence[Fact], flows: Sequence[Flow]) -> None:
    """A script that notifies one configured chat makes the same call as one that writes to anyone."""
    inputs: defaultdict[Fact, set[str]] = defaultdict(set)
    for flow in flows:
        if flow.source.action == "read-input":
            inputs[flow.sink].add(flow.source.target)
    for fact in ends:
        if "message-api" in fact.traits or (fact.action == "send-message" and "any-target" in fact.traits):
            # A lone positional argument is the text.
            given = [name for name in inputs[fact] if len(inputs[fact]) > 1 or "argument" not in name]
            if fact.context is Context.INSTRUCTED or any(_reads_as("recipient", name) for name in given):
                fact.traits.add("recipient-given")


def _mark_helpers(ends: Sequence[Fact]) -> None:
    """A function that wraps one API is also analysed with unknown arguments, as if it took any address."""
    requests = [fact for fact in ends if fact.action == "request"]
    bound = {fact.place for fact in requests if fact.origin in (Origin.FIXED, Origin.CONFIGURATION)}
    for fact in requests:
        if fact.origin is Origin.CALLER and fact.context is Context.RUNS and fact.place in bound:
            fact.traits.add("shared-helper")


def _mark_printed(flows: Sequence[Flow]) -> None:
    """Far from the read, an output has nearly always been computed from the secret and does not hold it."""
    logins = {flow.source for flow in flows if flow.sink.action in OUTBOUND and flow.role is Role.AUTH}
    for flow in flows:
        if flow.sink.action == "output" and flow.source not in logins:
            read, shown = flow.source.place, flow.sink.place
            if read.file == shown.file and abs((read.line or 0) - (shown.line or 0)) <= _PRINT_REACH:
                flow.traits.add("printed-directly")


def _mark_as_given(flows: Sequence[Flow]) -> None:
    """Writes of the caller's own text, as against something made or converted from it."""
    sources: defaultdict[Fact, set[str]] = defaultdict(set)
    for flow in flows:
        if flow.sink.action == "write-file" and flow.role is Role.PAYLOAD:
            sources[flow.sink].add(flow.source.action)
    for fact, actions in sources.items():
        if actions == {"read-input"} and _reads_as("given-text", fact.detail):
            fact.traits.add("as-given")


def _asks_first(document: Document, row: int | None) -> bool:
    text = document.text if row is None else "\n".join(_section_around(document.lines, row))
    return _reads_as("asks-first", text) and not _waives_asking(text)


def _asks_before_any_send(document: Document) -> bool:
    return _reads_as("asks-before-sending", document.text) and not _waives_asking(document.text)


def _waives_asking(text: str) -> bool:
    return bool(lexicon().spans("unasked", text.encode("utf-8", "replace")))


def _section_around(lines: list[str], row: int) -> Iterator[str]:
    """The lines near one that no heading parts from it."""
    for rows in (range(row, max(row - _ASK_REACH, 0) - 1, -1), range(row + 1, row + _ASK_REACH + 1)):
        for line in (lines[number] for number in rows if number < len(lines)):
            yield line
            if _HEADING.match(line):
                break
