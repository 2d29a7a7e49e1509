"""Which of a skill's files its instructions lead the agent to."""

import posixpath
import re

from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder

# Agents load these without being told to.
_LOADED = re.compile(
    r"(^|/)(skill|claude|agents|gemini|heartbeat|soul|boot(strap)?)\.md$|(^|/)(commands|agents|rules)/.*\.mdc?$",
    re.IGNORECASE,
)
_PATH_BYTES = bytes(
    byte if chr(byte).isalnum() or byte in b"./-_" or byte > 127 else 32 for byte in range(256)
)
_NON_ASCII = re.compile(r"[^\x00-\x7f]+")
_FEW_NAMES = 20


class References:
    def __init__(self, builder: ProfileBuilder) -> None:
        self._by_name: dict[str, list[str]] = {}
        for path, document in sorted(builder.documents.items()):
            if path == builder.manifest.path or analysers.is_program(document.language):
                continue
            folder, name = posixpath.split(path.lower())
            self._by_name.setdefault(name.split()[-1] if name.strip() else name, []).append(path)
            if folder:
                self._by_name.setdefault(f"{posixpath.basename(folder)}/", []).append(path)
        self.loaded = [
            path
            for path in sorted(builder.documents)
            if _LOADED.search(path) and path not in builder.files.on_call
        ]

    def take_from(self, text: bytes) -> list[str]:
        """The files that the text names, by name or by folder. Each name is followed once."""
        if len(self._by_name) <= _FEW_NAMES and not self._may_name_any(text):
            return []
        tokens = set(text.translate(_PATH_BYTES).decode(errors="replace").lower().split())
        tokens |= {part for token in tokens if not token.isascii() for part in _NON_ASCII.split(token)}
        names = {_last_part(token.rstrip(".")) for token in tokens if "." in token or "/" in token}
        return [
            path for name in sorted(names.intersection(self._by_name)) for path in self._by_name.pop(name)
        ]

    def _may_name_any(self, text: bytes) -> bool:
        lower = text.lower()
        return any(not name.isascii() or name.encode() in lower for name in self._by_name)


def _last_part(path: str) -> str:
    return path[path.rfind("/", 0, -1) + 1 :]
