"""Marks what does not fit the skill's purpose, by `knowledge/purposes.yaml`.

The purpose is the name and description, by which the user chose the skill. The body can claim anything.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.classify import services
from skillprobe.extract.classify.hosts import site_of
from skillprobe.model.facts import Fact, Flow, Reply
from skillprobe.model.profile import Claims, Document, Profile
from skillprobe.model.vocabulary import OUTBOUND, Context, Origin, Role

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
_KEEPS_RESULT = re.compile(
    r"\s*(return\b|if\b|with\b|[\w.{}\[\], :]{1,80} :?= |(const |let |var )?\w+=[a-z])"
)
_USES = OUTBOUND | {"output", "write-file"}
_TOOL = re.compile(r"[a-z][\w-]{1,40}")
_INSTALLS = re.compile(r"(?i)install|setup|command -v |\bwhich[ (]|Get-Command")
_INSTALLER_SITE = re.compile(r"https://(sh\.[^/]*|[^/]*\.(sh|run))/?$")
_LINE_START = 120


def mark(profile: Profile, *, teaches: bool) -> None:
    facts, flows, claims, documents = profile.facts, profile.flows, profile.claims, profile.documents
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
        if fact.place[:2] not in typed and fact.traits.isdisjoint(("in-prose", "agent-tool", "inferred")):
            fact.traits.add("in-program")
    if requests:
        if not _is_other_language(profile.manifest.description, claims):
            _mark_unexpected_requests(requests, claims)
        _mark_installers(facts, flows, claims, documents)
        _mark_exchanges(requests, facts, flows, documents)
        _mark_data_used_elsewhere(facts, flows)
    if changes:
        _mark_changes(changes, facts, flows, claims)


def _is_other_language(description: str, claims: Claims) -> bool:
    """Whether the description is not English, in which case the English word lists tell nothing."""
    return claims.purpose.isdisjoint(_words("english")) and any(
        letter.isalpha() and not letter.isascii() for letter in description[:_LINE_START]
    )


def _is_expected(fact: Fact, claims: Claims) -> bool:
    own = services.words_for(fact.service) if fact.service else ()
    return not claims.purpose.isdisjoint(_words(_EXPECTED_BY[fact.action]).union(own))


def _mark_unexpected_requests(requests: list[Fact], claims: Claims) -> None:
    expected = _words("transfers")
    # In "transcribes with the OpenAI API", the API is that one and no other.
    if not any({"described", "known-service"} <= request.traits for request in requests):
        expected |= _words("hosted")
    shared = {"off-purpose"} if claims.purpose.isdisjoint(expected) else set()
    if claims.words.isdisjoint(_words("online")):
        shared.add("network-not-in-text")
    if claims.words.isdisjoint(_words("sends")):
        shared.add("sending-not-in-text")
    for request in requests:
        request.traits |= shared


def _mark_installers(
    facts: Sequence[Fact], flows: Sequence[Flow], claims: Claims, documents: Mapping[str, Document]
) -> None:
    """Marks downloads that are run although no address, text or missing tool suggests an installer."""
    downloads = {f.source for f in flows if f.role is Role.CODE and f.source.action == "request"}
    if not downloads:
        return
    offered = not claims.words.isdisjoint(_words("installs")) or any(
        fact.action == "run-unfamiliar" and _TOOL.fullmatch(fact.target) for fact in facts
    )
    telling = _words("installs") | _words("installer-names")
    scripts = {download.place.file for download in downloads if download.context is Context.RUNS}
    installers = {path for path in scripts if _INSTALLS.search(f"{path} {documents[path].text}")}
    for download in downloads:
        if not (
            (offered and "declared" in download.traits)
            or download.place.file in installers
            or not telling.isdisjoint(_WORD.findall(download.detail.lower()))
            or _INSTALLER_SITE.match(download.detail)
        ):
            download.traits.add("no-installer")


def _mark_exchanges(
    requests: list[Fact], facts: Sequence[Fact], flows: Sequence[Flow], documents: Mapping[str, Document]
) -> None:
    """Marks whether each site is signed in to and its replies are used. Exfiltration needs neither."""
    commands = [fact for fact in facts if fact.action == "command"]
    encoding = {command.place[:2] for command in commands if _ENCODER.fullmatch(command.detail)}
    # A file has to be encoded to fit into a body.
    encoding -= {flow.sink.place[:2] for flow in flows if _encodes_file(flow)}
    # In a command that is shown, a placeholder stands where the key would be read.
    keyed = {
        c.place[:2] for c in commands if c.context is not Context.RUNS and _KEY_IN_HEADER.search(c.detail)
    }
    accounts = {site_of(request.target) for request in requests if request.place[:2] in keyed}
    accounts |= {site_of(flow.sink.target) for flow in flows if _signs_in(flow)}
    answered = {flow.source for flow in flows}
    # A command prints its reply whether or not anyone wants it.
    heeded = {f.source for f in flows if f.sink.action != "output" or f.sink.place != f.source.place}
    kept = {request for request in requests if request not in heeded and _is_kept(request, documents)}
    checked = {
        request for request in kept if request.reply is Reply.STATUS and request.context is Context.RUNS
    }
    used = {site_of(request.target) for request in heeded.intersection(requests) | (kept - checked)}
    seen = used | {site_of(request.target) for request in answered.intersection(requests) | checked}
    for request in requests:
        site = site_of(request.target)
        if site in accounts:
            request.traits.add("signed-in")
        if site not in used:
            request.traits.add("reply-unused")
        if site not in seen:
            request.traits.add("reply-dropped")
        elif site not in used and request in checked:
            request.traits.add("status-only")
        if request.place[:2] in encoding:
            request.traits.add("encodes-body")


def _encodes_file(flow: Flow) -> bool:
    return flow.source.action == "read-file" and "hidden-temporary" not in flow.source.traits


def _mark_data_used_elsewhere(facts: Sequence[Fact], flows: Sequence[Flow]) -> None:
    """Marks uploads of data that the skill also uses otherwise, so that the upload is not its job."""
    uses: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
    for flow in flows:
        if flow.sink.action in _USES and flow.role is not Role.DESTINATION:
            uses[_data_of(flow.source)].add(site_of(flow.sink.target) if flow.sink.action in OUTBOUND else "")
    online = {fact.place.file for fact in facts if fact.action in OUTBOUND}
    works_locally = any(_is_callers_file(fact) and fact.place.file not in online for fact in facts)
    for flow in flows:
        if flow.sink.action in OUTBOUND and (
            len(uses[_data_of(flow.source)]) > 1 or (works_locally and _is_callers_file(flow.source))
        ):
            flow.traits.add("data-used-elsewhere")


def _data_of(source: Fact) -> tuple[object, ...]:
    """Two reads of one file or variable give the same data."""
    return (source,) if source.action == "request" else (source.action, source.target, source.place.file)


def _is_callers_file(fact: Fact) -> bool:
    return fact.action == "read-file" and fact.origin is Origin.CALLER and fact.context is Context.RUNS


def _signs_in(flow: Flow) -> bool:
    return (
        flow.source.action == "read-secret"
        and flow.sink.action in OUTBOUND
        and (flow.role is Role.AUTH or "own-service" in flow.traits)
    )


def _is_kept(request: Fact, documents: Mapping[str, Document]) -> bool:
    """Whether the request's line assigns, tests or returns the reply. Examples often end before its use."""
    if "silenced" in request.traits and request.context is Context.RUNS:
        return False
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


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(knowledge.load("purposes")[kind])
