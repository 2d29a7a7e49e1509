"""Hosts and URLs, as a reviewer pastes them and as they stand in any text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from skillprobe.extract.classify.hosts import is_cluster_name

_DEFANGED = re.compile(r" ?[\[({](\.|dot|:|://|/)[\])}] ?|\\(\.)")
_ADDRESS = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+]*://)?(?:[^/\s@]*@)?(?:\*?\.)?(?P<host>[\w-]+(?:\.[\w-]+)*|\[[0-9a-f:.]+\])\.?"
    r"(?::\d{1,5})?(?P<path>[/:][^\s?#]*)?(?:[?#]\S*)?"
)
_WRAPPING = "<>()\"'`,; "
_HOST_BYTES = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789.-")
_ONLY_HOSTS = bytes(byte if byte in _HOST_BYTES else ord(" ") for byte in range(256))
_LONGEST_HOST = 253


class PastedAddress(NamedTuple):
    host: str
    path: str

    @classmethod
    def parse(cls, text: str) -> "PastedAddress | None":
        """A host or a URL as people paste it, defanged or not. None for other text, such as `node.js`."""
        found = _ADDRESS.fullmatch(_refanged(text.lower()).strip(_WRAPPING))
        if found is None or not (found["scheme"] or _is_host(found["host"])):
            return None
        return cls(found["host"].strip("[]"), (found["path"] or "").replace(":", "/", 1).rstrip("/."))


def listed_hosts(texts: Iterable[bytes]) -> str:
    """Each host in lower-case texts as `.HOST `, so that a substring search finds those below a domain."""
    words = {word for text in texts for word in text.translate(_ONLY_HOSTS).split()}
    dotted = {word.strip(b".-").decode() for word in words if b"." in word and len(word) <= _LONGEST_HOST}
    return "".join(f".{word} " for word in dotted if _is_host(word))


def _refanged(text: str) -> str:
    return _DEFANGED.sub(lambda found: (found[1] or found[2]).replace("dot", "."), text)


def _is_host(word: str) -> bool:
    rest, dot, last = word.rpartition(".")
    if last.isdigit():
        return rest.count(".") == 2 and rest.replace(".", "").isdigit()
    return bool(rest and dot) and _is_top_level_domain(last)


@lru_cache(maxsize=1 << 14)
def _is_top_level_domain(label: str) -> bool:
    return label in ("local", "internal") or not is_cluster_name(label)
