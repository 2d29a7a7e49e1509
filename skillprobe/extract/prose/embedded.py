"""Text inside something else: a fence, a comment, a printed string, a decoded blob."""

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, derive
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.data import read_data, read_html
from skillprobe.extract.prose.reader import Reader


def analyse(scope: Scope, code: Value, language: str) -> Value:
    data = code.text.encode("utf-8", "replace")
    if language == "html":
        read_html(scope, data)
    elif language not in ("markdown", "text"):
        read_data(scope, data)
    elif b"\n" in data.rstrip() or b"<" in data:
        Reader(scope).read_markdown(data)
    else:
        Reader(scope).read_block(Block(Kind.PARAGRAPH, data, 0))
    return derive(code)
