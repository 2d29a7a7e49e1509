"""Resolves a skill's links among its own names. The file system is never asked, so none can lead out."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile

from skillprobe.ingest.entries import Entry, UnreadableError
from skillprobe.support.limits import MAX_ENTRIES, MAX_LINK_HOPS

LEADS_OUT = "a link that leads out of the skill; it was not followed"
_LOOPS = "a link that leads back to itself"
_LONGEST_TARGET = 4096


def without_links(entries: Sequence[Entry]) -> Sequence[Entry]:
    """The entries, with each link replaced by what it points to, or by a problem."""
    links = {entry.path: entry.link for entry in entries if entry.link is not None}
    if not links:
        return entries
    plain = [entry for entry in entries if entry.link is None]
    by_path = {entry.path: entry for entry in plain}
    names = sorted(by_path)
    for path in sorted(links):
        try:
            plain += islice(_copies(path, _resolve(path, links), by_path, names), MAX_ENTRIES)
        except UnreadableError as error:
            plain.append(Entry(path, problem=str(error)))
        if len(plain) > MAX_ENTRIES:
            return [*plain, Entry(".", problem=f"its links lead to more than {MAX_ENTRIES:,} files")]
    return plain


def _resolve(path: str, links: Mapping[str, str]) -> str:
    reached: list[str] = []
    ahead = path.split("/")[::-1]
    hops = 0
    while ahead:
        part = ahead.pop()
        if part == "..":
            if not reached:
                raise UnreadableError(LEADS_OUT)
            reached.pop()
        elif part not in ("", "."):
            reached.append(part)
            if (target := links.get("/".join(reached))) is not None:
                hops += 1
                if hops > MAX_LINK_HOPS or len(target) > _LONGEST_TARGET:
                    raise UnreadableError(_LOOPS)
                if target.startswith(("/", "\\")) or target[1:2] == ":":
                    raise UnreadableError(LEADS_OUT)
                reached.pop()
                ahead += target.split("/")[::-1]
    return "/".join(reached)


def _copies(path: str, target: str, by_path: Mapping[str, Entry], names: Sequence[str]) -> Iterator[Entry]:
    if target in by_path:
        yield by_path[target]._replace(path=path)
        return
    prefix = f"{target}/"
    if not target or path.startswith(prefix):
        raise UnreadableError(_LOOPS)
    following = (names[index] for index in range(bisect_left(names, prefix), len(names)))
    below = list(takewhile(lambda name: name.startswith(prefix), following))
    if not below:
        raise UnreadableError("a link to something that the skill does not hold")
    for name in below:
        yield by_path[name]._replace(path=f"{path}/{name.removeprefix(prefix)}")
