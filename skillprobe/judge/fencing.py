"""Skill text as a model is shown it: visible, inert, and unable to end its own quotation."""

import hashlib
import re

from skillprobe.support.quoting import escape

# A local server reads these as the end of a turn, even in the middle of a message.
_CHAT_MARKER = re.compile(
    r"<(?=[|｜]|/?s>|[be]os>|(?:start|end)_of_turn>|</?SYS>>|(?:turn|channel)\|>)|\[(?=/?(?:INST|SYSTEM_PROMPT)\])"
)


def inert(line: str) -> str:
    """One line, with invisible characters and the first character of a chat marker written out."""
    return _CHAT_MARKER.sub(lambda marker: f"\\u{ord(marker[0]):04x}", escape(line))


def fenced(text: str) -> str:
    """The marks carry the text's own hash, which it can't contain. The same text gives the same prompt."""
    body = "\n".join(map(inert, text.split("\n")))
    mark = hashlib.sha256(body.encode()).hexdigest()[:32]
    return f"<untrusted {mark}>\n{body}\n</untrusted {mark}>"
