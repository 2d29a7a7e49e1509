"""Which skill of an update is which skill of the version before."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import product

from rapidfuzz.distance import Indel

from skillprobe.model.bundle import Bundle

_LIKE_ENOUGH = 0.6
_MOST_COMPARISONS = 10_000
_LINES_COMPARED = 2000


def pair_folders(old: Mapping[str, Bundle], new: Mapping[str, Bundle]) -> list[tuple[str | None, str | None]]:
    """Each folder once, as (old, new). A skill that was added or removed is paired with None.

    Skills are paired by folder, then by content, by their folder's name and by the likeness of their text.
    """
    if len(old) == len(new) == 1:
        return [(*old, *new)]  # type: ignore[list-item]
    before, after = dict(old), dict(new)
    keys: tuple[Callable[[str, Bundle], Hashable], ...] = (
        lambda folder, bundle: (bundle.kind, folder),
        lambda _, bundle: bundle.sha256,
        lambda folder, bundle: (bundle.kind, bundle.plugin, bundle.folder or folder),
        lambda folder, bundle: (bundle.kind, bundle.folder or folder),
    )
    pairs: list[tuple[str | None, str | None]] = []
    for key in keys:
        waiting: dict[Hashable, list[str]] = {}
        for folder, bundle in before.items():
            waiting.setdefault(key(folder, bundle), []).append(folder)
        for folder, bundle in list(after.items()):
            if candidates := waiting.get(key(folder, bundle)):
                pairs.append((earlier := candidates.pop(0), folder))
                del before[earlier], after[folder]
    for earlier, folder in list(_most_alike(before, after)):
        if earlier in before and folder in after:
            pairs.append((earlier, folder))
            del before[earlier], after[folder]
    pairs += [*((folder, None) for folder in before), *((None, folder) for folder in after)]
    return sorted(pairs, key=lambda pair: pair[1] or pair[0] or "")


def _most_alike(old: Mapping[str, Bundle], new: Mapping[str, Bundle]) -> Iterator[tuple[str, str]]:
    if len(old) * len(new) > _MOST_COMPARISONS:
        return
    before, after = ({folder: _manifest_lines(b) for folder, b in side.items()} for side in (old, new))
    scored = (
        (Indel.normalized_similarity(before[earlier], after[folder]), earlier, folder)
        for earlier, folder in product(old, new)
        if old[earlier].kind == new[folder].kind
    )
    yield from ((a, b) for likeness, a, b in sorted(scored, reverse=True) if likeness >= _LIKE_ENOUGH)


def _manifest_lines(bundle: Bundle) -> list[bytes]:
    lines = (line.strip() for line in bundle.files[bundle.manifest].splitlines()[:_LINES_COMPARED])
    return [line for line in lines if line.strip(b"-`{}")]
