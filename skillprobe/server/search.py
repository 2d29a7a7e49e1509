"""Filters, orders and searches a catalogue."""

from collections.abc import Callable, Sequence
from typing import Any

from skillprobe.model.admission import Admission
from skillprobe.model.vocabulary import Verdict
from skillprobe.server.admission import Admissions
from skillprobe.server.catalogue import Catalogue
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.schemas import SkillPage, SkillQuery
from skillprobe.server.semantic import EmbeddingIndex

# Cosines of all-MiniLM-L6-v2: unrelated texts lie below the first, and skills for one job above the second.
_RELATED, _ALIKE = 0.3, 0.45
_KEYWORD_SHARE = 0.3
_ALTERNATIVES = 5
_SHORTEST_HASH = 8

_SORT_KEYS: dict[str, Callable[[CatalogueItem], Any]] = {
    "verdict": lambda each: each.entry.position,
    "tier": lambda each: -each.entry.tier,
    "rule": lambda each: (0, concern.rule) if (concern := each.concern()) else (1, ""),
    "campaign": lambda each: (each.entry.campaign is None, each.entry.campaign),
    "downloads": lambda each: -(each.entry.downloads or 0),
    "name": lambda each: each.entry.name.casefold(),
}


def find(admissions: Admissions, query: SkillQuery, embeddings: EmbeddingIndex) -> SkillPage:
    catalogue = admissions.catalogue
    listings = list(catalogue.listings.values())
    identified = {
        key for key, each in catalogue.listings.items() if query.q and _is_identified(each, query.q)
    }
    if identified:
        listings = [
            each for each in listings if each.entry.sha256 in identified or each.entry.name == query.q
        ]
    elif query.q:
        scores = _scores(query.q, catalogue, embeddings, _RELATED)
        listings = sorted(
            (each for each in listings if each.entry.sha256 in scores or each.entry.name == query.q),
            key=lambda each: (each.entry.name != query.q, -scores.get(each.entry.sha256, 0)),
        )
    listings = [each for each in listings if _passes(each, query, admissions)]
    if query.sort:
        listings.sort(key=_SORT_KEYS[query.sort])
    if query.reverse:
        listings.reverse()
    shown = listings[query.offset : query.offset + query.limit]
    return SkillPage(
        total=len(listings),
        skills=[admissions.row(each, query.rule) for each in shown],
        search=embeddings.state(catalogue) if query.q and not identified else None,
    )


def alternatives(skill: CatalogueItem, places: Sequence[Admissions], embeddings: EmbeddingIndex) -> SkillPage:
    """Approved and admitted skills that say they do the same."""
    found: dict[str, tuple[float, Admissions]] = {}
    for place in places:
        for key, score in _scores(skill.text, place.catalogue, embeddings, _ALIKE, by_either=False).items():
            safer = (
                place.catalogue.listings[key].entry.verdict is Verdict.APPROVED and key != skill.entry.sha256
            )
            if safer and place.of(key).admission is Admission.ADMIT and not place.has_objections(key):
                found.setdefault(key, (score, place))
    best = sorted(found.items(), key=lambda item: (-item[1][0], item[0]))[:_ALTERNATIVES]
    rows = [place.row(place.catalogue.listings[key]) for key, (_, place) in best]
    return SkillPage(total=len(rows), skills=rows, search=embeddings.state(places[-1].catalogue))


def _scores(
    text: str, catalogue: Catalogue, embeddings: EmbeddingIndex, least: float, *, by_either: bool = True
) -> dict[str, float]:
    """The skills that match. Without `by_either`, keywords admit only a skill that has no embedding."""
    cosines, keywords = embeddings.similarities(text, catalogue), catalogue.keywords.scores(text)
    best = max(keywords.values(), default=1.0)
    matching = {key for key, cosine in cosines.items() if cosine >= least}
    matching |= {key for key in keywords if by_either or key not in cosines}
    return {
        key: (1 - _KEYWORD_SHARE) * cosines.get(key, least) + _KEYWORD_SHARE * keywords.get(key, 0) / best
        for key in matching
    }


def _is_identified(listing: CatalogueItem, text: str) -> bool:
    """Whether the text starts its hash, names a rule or a host of its, or is part of its path."""
    text = text.lower()
    return (
        (len(text) >= _SHORTEST_HASH and listing.entry.sha256.startswith(text))
        or ("-" in text and text in listing.entry.rules)
        or ("." in text and any(f".{host}".endswith(f".{text}") for host in listing.report.hosts))
        or ("/" in text and any(text in source.lower() for source in listing.sources))
    )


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
