"""What kind of target a user gave."""

from collections.abc import Iterable, Iterator, Sequence

from skillprobe.ingest.local import find_local
from skillprobe.ingest.refs import Found, NotFetchedError
from skillprobe.ingest.urls import CLAWHUB, is_remote, shown_url, spelled_out
from skillprobe.model.errors import SkillProbeError, TargetError

_PUBLIC = ("http://", "https://", "git+http://", "git+https://", CLAWHUB)


def discover(
    targets: Sequence[str], *, top: int | None = None, public_only: bool = False, fetch_plugins: bool = False
) -> Iterator[Found]:
    """Each skill and plugin once, lazily and in a stable order, and an error for each bad target.

    `top` is how many of the most downloaded skills `clawhub:` stands for. `public_only` is for targets that
    strangers give: no local path is read, and no private address is contacted. `fetch_plugins` follows a
    marketplace to its remote plugins.
    """
    if top is not None and CLAWHUB not in targets:
        raise SkillProbeError(f"--top needs the target {CLAWHUB}")
    seen: set[str] = set()
    for target in map(spelled_out, targets):
        listed = _find(target, top, public_only=public_only)
        for found in _with_remote_plugins(listed) if fetch_plugins else listed:
            if found.source not in seen:
                seen.add(found.source)
                yield found


def _with_remote_plugins(listed: Iterable[Found]) -> Iterator[Found]:
    """One step only: a marketplace within a fetched plugin is no part of what installing it brings."""
    from skillprobe.ingest.remote import fetch_plugin

    for found in listed:
        if isinstance(found, NotFetchedError):
            yield from (each for each in fetch_plugin(found) if not isinstance(each, NotFetchedError))
        else:
            yield found


def _find(target: str, top: int | None, *, public_only: bool) -> Iterable[Found]:
    if public_only and not target.lower().startswith(_PUBLIC):
        return [TargetError(shown_url(target), "only http, https and clawhub: targets are taken here")]
    if not is_remote(target):
        return find_local(target)
    # httpx takes a while to import, and most audits are of local files.
    from skillprobe.ingest.remote import find_remote
    from skillprobe.ingest.remote.network import Guard

    return find_remote(target, Guard() if public_only else None, top)
