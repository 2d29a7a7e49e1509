"""What libraries do, by `knowledge/apis/`. The format is described in docs/internals/code.md."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.support.memo import cache_short_texts

_BRACES = re.compile(r"\{([^{}]*)\}")
_CODECS = {
    "base64": "base64",
    "base64url": "base64",
    "m": "base64",
    "m0": "base64",
    "hex": "hex",
    "rot13": "rot13",
}
_CODECS |= {"zlib": "zlib", "zip": "zlib", "bz2": "bz2", "unicodeescape": "escapes", "utf16le": "utf-16"}
_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True)
class Api:
    does: str
    """The handler, in `handlers/`."""
    args: dict[str, list[list[str]]] = field(default_factory=dict)
    """For each role, the paths to the arguments that play it."""
    given: str = ""
    """What the handler needs besides: a host, a codec, a language, a description."""
    gives: str = ""
    """The kind of object that the call returns, which remembers the roles."""
    keeps: bool = False
    """Whether the object that is called remembers the roles."""
    traits: tuple[str, ...] = ()


class LibraryModel:
    def __init__(self, data: dict[str, Any]) -> None:
        self.calls: dict[str, Api] = {}
        self.reads: dict[str, Api] = {}
        """Names that do something when they are merely read, such as `os.environ`."""
        for section, table in (("calls", self.calls), ("reads", self.reads)):
            for entry in data[section]:
                table.update(dict.fromkeys(expand(entry["names"]), _api(entry)))
        self._aliases: dict[str, str] = {
            old: new for new, olds in data["aliases"].items() for old in expand(olds)
        }
        self._pure = name_set(data["pure"])
        self._standard = name_set(data["familiar"])
        self.sensitive = name_set(data["sensitive"])
        """Modules in which a name that can't be worked out may be anything."""
        names = [
            name.removesuffix("=") for name in (*self.calls, *self.reads, *self._aliases, *data["aliases"])
        ]
        self._prefixes = frozenset(prefix for name in names for prefix in _prefixes(name))
        # All skills call the same few hundred names.
        self.canonical = cache_short_texts(self._canonical)
        self.find = cache_short_texts(self._find)
        self.is_pure = cache_short_texts(self._is_pure)
        self.is_familiar = cache_short_texts(self._is_familiar)

    def _canonical(self, name: str) -> str:
        name = name.removeprefix("node:").removesuffix(".default").removeprefix("globalThis.")
        return self._aliases.get(name, name)[:_LONGEST_NAME]

    def _find(self, name: str) -> Api | None:
        if (api := self.calls.get(name)) is not None:
            return api
        return next((api for p in _prefixes(name)[1:] if (api := self.calls.get(f"{p}.*"))), None)

    def describes(self, name: str) -> bool:
        return name in self._prefixes or self.find(name) is not None

    def knows(self, name: str) -> bool:
        return name in self._prefixes or name in self._pure

    def _is_pure(self, name: str) -> bool:
        return not self._pure.isdisjoint(_prefixes(name))

    def _is_familiar(self, module: str) -> bool:
        steps = module.split("/")
        names = [*_prefixes(module), steps[0], "/".join(steps[:2])]
        return any(self.knows(name) or name in self._standard for name in names)

    @staticmethod
    def codec(name: str | None) -> str | None:
        """The decoder for an encoding's name, unless that only names a character set."""
        return _CODECS.get(re.sub(r"[-_ ]|codec", "", (name or "")[:_LONGEST_NAME].lower()))


@cache
def library(family: str) -> LibraryModel:
    return LibraryModel(knowledge.load(f"apis/{family}"))


def expand(names: str) -> list[str]:
    """`a.{b,c} d` gives `a.b`, `a.c` and `d`."""
    expanded = []
    for name in re.sub(r",\s+", ",", names).split():
        if match := _BRACES.search(name):
            ways = (name[: match.start()] + way + name[match.end() :] for way in match[1].split(","))
            expanded += expand(" ".join(ways))
        else:
            expanded.append(name)
    return expanded


def name_set(names: str) -> frozenset[str]:
    return frozenset(expand(names))


def _api(entry: dict[str, Any]) -> Api:
    roles = {
        role: [path.split(".") for path in str(paths).split()]
        for role, paths in entry.get("args", {}).items()
    }
    given, traits = str(entry.get("given", "")), tuple(entry.get("traits", ()))
    return Api(entry["does"], roles, given, entry.get("gives", ""), entry.get("keeps", False), traits)


def _prefixes(name: str) -> list[str]:
    """The name and each dotted name above it, the longest first."""
    steps = name.split(".")
    return [".".join(steps[:end]) for end in range(len(steps), 0, -1)]
