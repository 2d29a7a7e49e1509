"""Safer skills that do the same job as a given one. In doubt, none is offered."""

import heapq
import math
from collections.abc import Sequence

from skillprobe.model.admission import Admission
from skillprobe.model.vocabulary import Verdict
from skillprobe.server.admission import Admissions
from skillprobe.server.keywords import telling_words, words
from skillprobe.server.listings import CatalogueItem
from skillprobe.server.schemas import SkillPage
from skillprobe.server.semantic import EmbeddingIndex

# Below this cosine of all-MiniLM-L6-v2, about half of the nearest skills share only the topic.
_SAME_JOB = 0.72
_SOME_WORDS, _MOST_WORDS = 0.2, 0.6
_LATIN_SHARE = 0.9
_CANDIDATES, _OFFERED = 100, 5


def alternatives(skill: CatalogueItem, places: Sequence[Admissions], embeddings: EmbeddingIndex) -> SkillPage:
    found: dict[str, tuple[float, Admissions]] = {}
    for place in places:
        catalogue = place.catalogue
        cosines, keywords = (
            embeddings.similarities(skill.text, catalogue),
            catalogue.keywords.scores(skill.text),
        )
        for key in heapq.nlargest(_CANDIDATES, keywords, keywords.__getitem__):
            is_like = key != skill.entry.sha256 and same_job(
                skill.text, catalogue.listings[key].text, cosines.get(key)
            )
            if is_like and _is_safe(key, place):
                found.setdefault(key, (cosines.get(key, _SAME_JOB), place))
    best = sorted(found.items(), key=lambda item: (-item[1][0], item[0]))[:_OFFERED]
    rows = [place.row(place.catalogue.listings[key]) for key, (_, place) in best]
    return SkillPage(total=len(rows), skills=rows, search=embeddings.state(places[-1].catalogue))


def same_job(text: str, other: str, cosine: float | None) -> bool:
    """Each text is `NAME: DESCRIPTION`. `cosine` is that of their embeddings, if both have one."""
    (name, about), (other_name, other_about) = (
        map(telling_words, t.partition(": ")[::2]) for t in (text, other)
    )
    if not (about and other_about) or _is_reverse(text, other):
        return False
    ours, theirs = name | about, other_name | other_about
    shared = len(ours & theirs) / math.sqrt(len(ours) * len(theirs))
    # The model knows English only, and finds any two texts in another script alike.
    if cosine is None or sum(map(str.isascii, text)) < _LATIN_SHARE * len(text):
        return shared >= _MOST_WORDS and not name.isdisjoint(other_name)
    return cosine >= _SAME_JOB and shared >= _SOME_WORDS


def _is_reverse(text: str, other: str) -> bool:
    """Embeddings hardly tell "speech to text" from "text to speech"."""
    ours, theirs = _conversions(text), _conversions(other)
    return ours.isdisjoint(theirs) and any((into, start) in theirs for start, into in ours)


def _conversions(text: str) -> set[tuple[str, str]]:
    said = words(text)
    return {(a, b) for a, link, b in zip(said, said[1:], said[2:], strict=False) if link in ("to", "into")}


def _is_safe(sha256: str, place: Admissions) -> bool:
    entry = place.catalogue.listings[sha256].entry
    is_approved = entry.verdict is Verdict.APPROVED and entry.kind != "upload"
    return is_approved and place.of(sha256).admission is Admission.ADMIT and not place.has_objections(sha256)
