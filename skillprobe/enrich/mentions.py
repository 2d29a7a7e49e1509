"""Marks what a reader of the skill's text would not expect, by `knowledge/mentions.yaml`."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from skillprobe import knowledge
from skillprobe.enrich.destinations import is_in_use
from skillprobe.extract.classify import services
from skillprobe.extract.classify.owners import is_named
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Claims, Document, Profile
from skillprobe.model.vocabulary import LIVE, OUTBOUND, Context, Role

_WORD = re.compile(r"[a-z0-9]+")
_NAME = re.compile(r"[\w.-]+")
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~).*$", re.MULTILINE)
_INLINE_REQUEST = re.compile(r"`[^`\n ]*+ (?=[^`\n]*://)[^`\n]*+`")
_BLIND_COPY = re.compile(r"(?i)-bcc[ =]([\w.+@-]{1,200})")
_FEWEST_UNRELATED_SECRETS = 2


class _Text:
    """The skill's Markdown. Most skills never need it taken apart."""

    def __init__(self, claims: Claims, documents: Mapping[str, Document]) -> None:
        self.claims = claims
        self._documents = documents

    @cached_property
    def _markdown(self) -> list[str]:
        return [d.text.lower() for d in self._documents.values() if d.language == "markdown"]

    @cached_property
    def _names(self) -> set[str]:
        return {name.rstrip(".-") for text in self._markdown for name in _NAME.findall(text)} - {""}

    @cached_property
    def sentence_words(self) -> set[str]:
        """The words outside commands."""
        outside = (part for text in self._markdown for part in _FENCE.split(text)[::2])
        return {word for part in outside for word in _WORD.findall(_INLINE_REQUEST.sub(" ", part))}

    def names(self, name: str) -> bool:
        # `claims.words` leaves out what a reader can't see, such as a comment.
        name = posixpath.basename(name.rstrip("/*")).lower()
        return self.claims.words.issuperset(_WORD.findall(name)) and (
            bool(_WORD.fullmatch(name)) or name in self._names
        )


def mark(profile: Profile) -> None:
    text = _Text(profile.claims, profile.documents)
    manifest = profile.documents[profile.manifest.path]
    for fact in profile.facts:
        # A setting matters only where it decides a destination.
        if fact.context is Context.RUNS and fact.action != "read-setting" and _is_not_in_text(fact, text):
            fact.traits.add("action-not-in-text")
        elif fact.action == "redirect-traffic" and not is_named(
            fact.target, text.sentence_words, joined=True
        ):
            fact.traits.add("host-only-in-commands")
        elif fact.action == "add-recipient" and _names_recipient(fact, manifest):
            fact.traits.add("declared")
    for flow in profile.flows:
        source, sink = flow.source, flow.sink
        if sink.action not in OUTBOUND or sink.context not in LIVE:
            continue
        if flow.role is Role.DESTINATION and source.action == "read-setting":
            if not sink.target and _is_not_in_text(source, text):
                sink.traits.add("action-not-in-text")
        elif flow.role is Role.PAYLOAD and _is_only_in_commands(sink, text):
            sink.traits.add("host-only-in-commands")
    _mark_unrelated_secrets(profile.facts, text)


def _is_not_in_text(fact: Fact, text: _Text) -> bool:
    known = knowledge.load("mentions")
    entries = [known[trait] for trait in fact.traits if trait in known]
    if not entries:
        if fact.action not in known:
            return False
        entries = [known[fact.action]]
    claims = text.claims
    if fact.service and not claims.words.isdisjoint(services.words_for(fact.service)):
        return False
    return not any(
        not claims.purpose.isdisjoint(entry.get("purpose", ()))
        or not claims.words.isdisjoint(entry.get("text", ()))
        for entry in entries
    ) and not (fact.target and fact.action != "encrypt-files" and text.names(fact.target))


def _names_recipient(fact: Fact, manifest: Document) -> bool:
    address = _BLIND_COPY.search(fact.detail)
    return (address[1] if address else fact.target).lower() in manifest.text.lower()


def _is_only_in_commands(request: Fact, text: _Text) -> bool:
    """Whether a host stands in the commands that contact it, and in no sentence."""
    return (
        "declared" in request.traits
        and request.traits.isdisjoint({"described", "in-prose", "local-host"})
        and not is_named(request.target, text.sentence_words, joined=True)
    )


def _mark_unrelated_secrets(facts: Sequence[Fact], text: _Text) -> None:
    """Marks keys of several unused services in one file. A single such key may be for a library."""
    by_file: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if (
            fact.action == "read-secret"
            and fact.service
            and fact.context in LIVE
            and "key-store" not in fact.traits
        ):
            by_file[fact.place.file].append(fact)
    for secrets in by_file.values():
        owners = {fact.service for fact in secrets}
        if len(owners) >= _FEWEST_UNRELATED_SECRETS and not any(
            is_in_use(owner, facts, text.sentence_words) for owner in owners
        ):
            for fact in secrets:
                fact.traits.add("unrelated")
