"""Marks what does not fit the skill's purpose, by `knowledge/purposes.yaml`.

A sentence in the body can excuse anything. The name and description are what the user chose the skill by.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from skillprobe.extract import services
from skillprobe.extract.destinations import OUTBOUND
from skillprobe.extract.hosts import site_of
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.profile import Claims, Document
from skillprobe.model.vocabulary import Context, Role
from skillprobe.support.bundled import load_data

_WORD = re.compile(r"[a-z]+")
_CHANGES = frozenset({"delete-file", "write-file"})
_EXPECTED_BY = {
    "read-secret": "handles-keys",
    "read-environment": "handles-keys",
    "persist": "schedules",
    "redirect-traffic": "routes",
}
_IN_EXAMPLES = frozenset({"request", "read-environment", "read-private", "persist"})
_NOISE = "${random bytes}"
_ENCODER = re.compile(r"(base64|base32|xxd -p)( -w ?0)?")
_KEY_IN_HEADER = re.compile(r" -H (?i:authori[sz]ation|[\w-]{0,30}(key|token))")
_KEEPS_RESULT = re.compile(r"\s*(return\b|if\b|with\b|[\w.{}\[\], :]{1,80} :?= )")
_LINE_START = 120


def mark(
    facts: Sequence[Fact],
    flows: Sequence[Flow],
    claims: Claims,
    documents: Mapping[str, Document],
    *,
    teaches: bool,
) -> None:
    requests: list[Fact] = []
    changes: list[Fact] = []
    for fact in facts:
        if teaches and fact.context is Context.TEMPLATE:
            fact.traits.add("lesson")
        if fact.action in OUTBOUND and fact.target:
            requests.append(fact)
        elif fact.action in _CHANGES and (fact.detail == _NOISE or fact.traits & _words("changed")):
            changes.append(fact)
        elif fact.action in _EXPECTED_BY and not _is_expected(fact, claims):
            fact.traits.add("off-purpose")
    shown = [fact for fact in facts if fact.context is Context.INSTRUCTED and fact.action in _IN_EXAMPLES]
    typed = {fact.place[:2] for fact in facts if fact.action == "command"} if shown else set()
    for fact in shown:
        if fact.place[:2] not in typed and "in-prose" not in fact.traits:
            fact.traits.add("in-program")
    if requests:
        _mark_announced(requests, claims)
        _mark_exchanges(requests, facts, flows, documents)
    if changes:
        _mark_changes(changes, facts, flows, claims)


def _is_expected(fact: Fact, claims: Claims) -> bool:
    own = services.words_for(fact.service) if fact.service else ()
    return not claims.purpose.isdisjoint(_words(_EXPECTED_BY[fact.action]).union(own))


def _mark_announced(requests: list[Fact], claims: Claims) -> None:
    shared = {"off-purpose"} if claims.purpose.isdisjoint(_words("transfers")) else set()
    if claims.words.isdisjoint(_words("online")):
        shared.add("unannounced")
    installs = not claims.words.isdisjoint(_words("installs"))
    telling = _words("installs") | _words("installer-names")
    for request in requests:
        request.traits |= shared
        offered = installs and "declared" in request.traits
        if not offered and telling.isdisjoint(_WORD.findall(request.detail.lower())):
            request.traits.add("no-installer")


def _mark_exchanges(
    requests: list[Fact], facts: Sequence[Fact], flows: Sequence[Flow], documents: Mapping[str, Document]
) -> None:
    """A service is signed in to, and its answer is wanted. A collector needs neither."""
    commands = [fact for fact in facts if fact.action == "command"]
    encoding = {command.place[:2] for command in commands if _ENCODER.fullmatch(command.detail)}
    # In a command that is shown, a placeholder stands where the key would be read.
    keyed = {
        c.place[:2] for c in commands if c.context is not Context.RUNS and _KEY_IN_HEADER.search(c.detail)
    }
    accounts = {site_of(request.target) for request in requests if request.place[:2] in keyed}
    accounts |= {site_of(flow.sink.target) for flow in flows if _signs_in(flow)}
    # A command prints its reply whether or not anyone wants it.
    heeded = {f.source for f in flows if f.sink.action != "output" or f.sink.place != f.source.place}
    for request in requests:
        if site_of(request.target) in accounts:
            request.traits.add("signed-in")
        if request not in heeded and not _is_kept(request, documents):
            request.traits.add("reply-unused")
        if request.place[:2] in encoding:
            request.traits.add("encodes-body")


def _signs_in(flow: Flow) -> bool:
    return (
        flow.source.action == "read-secret"
        and flow.sink.action in OUTBOUND
        and (flow.role is Role.AUTH or "own-service" in flow.traits)
    )


def _is_kept(request: Fact, documents: Mapping[str, Document]) -> bool:
    """An example, or a library's function, ends before its result is used."""
    lines, row = documents[request.place.file].lines, (request.place.line or 1) - 1
    return row < len(lines) and bool(_KEEPS_RESULT.match(lines[row][:_LINE_START]))


def _mark_changes(changes: list[Fact], facts: Sequence[Fact], flows: Sequence[Flow], claims: Claims) -> None:
    # Opening a file and writing to it are two facts, and only the second has the content.
    rewritten = {f.sink.target for f in flows if f.role is Role.PAYLOAD and f.sink.action == "write-file"}
    read = {fact.target for fact in facts if fact.action == "read-file"}
    for fact in changes:
        if fact.detail == _NOISE and fact.target in read:
            fact.traits.add("user-files")
        if "repository" in fact.traits:
            if claims.words.isdisjoint(_words("starts-afresh")):
                fact.traits.add("off-purpose")
        elif claims.purpose.isdisjoint(_words("destroys")):
            fact.traits.add("off-purpose")
        if fact.action == "write-file" and fact.target not in rewritten:
            fact.traits.add("content-lost")


def _words(kind: str) -> frozenset[str]:
    return _knowledge()[kind]


@cache
def _knowledge() -> dict[str, frozenset[str]]:
    data = load_data(Path(__file__).with_name("knowledge") / "purposes.yaml")
    return {kind: frozenset(words) for kind, words in data.items()}
