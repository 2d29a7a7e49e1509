"""Filters, orders and searches a catalogue."""

import re
from collections.abc import Callable, Collection
from typing import Any

from skillprobe.server.addresses import PastedAddress
from skillprobe.server.admission import Admissions
from skillprobe.server.catalogue import Catalogue
from skillprobe.server.host_index import HostIndex
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.schemas import ExactSearch, SkillPage, SkillQuery
from skillprobe.server.semantic import EmbeddingIndex

# Unrelated texts lie below this cosine of all-MiniLM-L6-v2.
_RELATED = 0.3
_KEYWORD_SHARE = 0.3
_HASH = re.compile(r"(?:sha-?256[:= ] ?)?([0-9a-f]{8,64})")

_SORT_KEYS: dict[str, Callable[[CatalogueItem], Any]] = {
    "verdict": lambda each: each.entry.position,
    "tier": lambda each: -each.entry.tier,
    "rule": lambda each: (0, concern.rule) if (concern := each.concern()) else (1, ""),
    "campaign": lambda each: (each.entry.campaign is None, each.entry.campaign),
    "downloads": lambda each: -(each.entry.downloads or 0),
    "name": lambda each: each.entry.name.casefold(),
}


class Searcher:
    def __init__(self, embeddings: EmbeddingIndex, hosts: HostIndex, rules: Collection[str]) -> None:
        self._embeddings, self._hosts, self._rules = embeddings, hosts, rules

    def find(self, admissions: Admissions, query: SkillQuery) -> SkillPage:
        catalogue = admissions.catalogue
        listings = list(catalogue.listings.values())
        exact, found = self._exact(query.q.lower(), catalogue) or (None, set())
        if exact:
            listings = [each for each in listings if each.entry.sha256 in found or each.entry.name == query.q]
        elif query.q:
            scores = self._scores(query.q, catalogue)
            listings = sorted(
                (each for each in listings if each.entry.sha256 in scores or each.entry.name == query.q),
                key=lambda each: (each.entry.name != query.q, -scores.get(each.entry.sha256, 0)),
            )
        listings = [each for each in listings if _passes(each, query, admissions)]
        if query.sort:
            listings.sort(key=_SORT_KEYS[query.sort])
        if query.reverse:
            listings.reverse()
        rule = query.rule or (exact.value if exact and exact.kind == "rule" else None)
        return SkillPage(
            total=len(listings),
            skills=[
                admissions.row(each, rule) for each in listings[query.offset : query.offset + query.limit]
            ],
            search=self._embeddings.state(catalogue) if query.q and not exact else None,
            exact=exact,
        )

    def _exact(self, text: str, catalogue: Catalogue) -> tuple[ExactSearch, set[str]] | None:
        """The skills with a hash, a rule, a source or an address. There may be none. None for mere words."""
        listings = catalogue.listings.items()
        if digits := _HASH.fullmatch(text):
            found = {key for key in catalogue.listings if key.startswith(digits[1])}
            return ExactSearch(kind="hash", value=digits[1]), found
        if text in self._rules or text in catalogue.summary.rules:
            return ExactSearch(kind="rule", value=text), {key for key, e in listings if text in e.entry.rules}
        address = PastedAddress.parse(text)
        if "/" in text or address:
            # A source is matched in part only by a path: a host would match all that was fetched from it.
            is_part = "/" in text and (address is None or bool(address.path))
            found = {
                key
                for key, each in listings
                if any(
                    text in source.lower() if is_part else text == source.lower() for source in each.sources
                )
            }
            if found or (address is None and text.endswith("/")):
                return ExactSearch(kind="source", value=text), found
        if address is None:
            return None
        found = self._hosts.naming(address.host, catalogue)
        if address.path and (narrowed := self._hosts.holding(address, found)):
            return ExactSearch(kind="address", value=address.host + address.path), narrowed
        return ExactSearch(kind="host", value=address.host), found

    def _scores(self, text: str, catalogue: Catalogue) -> dict[str, float]:
        """The skills that match by meaning or by keyword."""
        cosines, keywords = self._embeddings.similarities(text, catalogue), catalogue.keywords.scores(text)
        best = max(keywords.values(), default=1.0)
        return {
            key: (1 - _KEYWORD_SHARE) * cosines.get(key, _RELATED)
            + _KEYWORD_SHARE * keywords.get(key, 0) / best
            for key in {*keywords, *(key for key, cosine in cosines.items() if cosine >= _RELATED)}
        }


def _passes(listing: CatalogueItem, query: SkillQuery, admissions: Admissions) -> bool:
    entry = listing.entry
    return (
        (not query.verdict or entry.verdict in query.verdict)
        and (not query.tier or entry.tier in query.tier)
        and query.alignment in (None, entry.alignment)
        and query.rule in (None, *entry.rules)
        and query.campaign in (None, entry.campaign)
        and (entry.downloads or 0) >= (query.min_downloads or 0)
        and query.decision in (None, admissions.decision(entry.sha256) or "none")
        and (not query.admission or admissions.of(entry.sha256).admission in query.admission)
        and (query.waiting is None or admissions.of(entry.sha256).waiting == query.waiting)
    )
