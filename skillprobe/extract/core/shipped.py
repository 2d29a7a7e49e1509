"""What code gets when it reads one of the skill's own files. The author wrote those too."""

import re
from collections import Counter

from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, literal
from skillprobe.model.profile import Document
from skillprobe.support.limits import MAX_VALUE_CHARACTERS

_SETTING = re.compile(
    r"""(?<![\w-])([\w-]{1,60})["']?[ \t]{0,9}[:=][ \t]{0,9}"""
    r"""(?:"((?:[^"\\\n]|\\.){1,2000})"|'([^'\n]{1,2000})'|(\w{2,9}://\S{1,2000}))"""
)


class _ShippedSettings(dict[str, dict[str, str]], AnalyserState):
    """The keys and values of each settings file that has been read."""


def content(scope: Scope, value: Value) -> Value:
    """The text of a file that was just read, if the skill ships it; else the value as it is."""
    document = _document_behind(scope, value)
    return literal(document.text) if document else value


def whole_or_picked(scope: Scope, value: Value) -> Value:
    """As `content`, where the value may instead be one entry of the file."""
    document = _document_behind(scope, value)
    if document is None:
        return value
    (part,) = value.holes
    if part.default:
        return literal(part.default)
    return literal(document.text) if document.path.endswith(part.name) else value


def setting(scope: Scope, value: Value, key: str) -> str:
    """The text that a shipped settings file gives a key, if it gives just one."""
    document = _document_behind(scope, value)
    if document is None or document.language == "markdown":
        return ""
    tables = scope.builder.state(_ShippedSettings)
    if document.path not in tables:
        found = [(m[1], (m[2] or m[3] or m[4]).replace('\\"', '"')) for m in _SETTING.finditer(document.text)]
        counts = Counter(name for name, _ in found)
        tables[document.path] = {name: text for name, text in found if counts[name] == 1}
    return tables[document.path].get(key, "")


def _document_behind(scope: Scope, value: Value) -> Document | None:
    if len(value.parts) != 1 or len(sources := value.sources) != 1 or sources[0].action != "read-file":
        return None
    document = scope.builder.documents.get(scope.builder.files.resolve(sources[0].target, scope.file) or "")
    return document if document and 0 < len(document.text) <= MAX_VALUE_CHARACTERS else None
