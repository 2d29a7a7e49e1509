"""Classifies a model server's HTTP errors, by status and by message, since servers differ in both."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from enum import Enum, auto

from skillprobe.judge.providers import StatusError

_READ_CHARACTERS = 4000
_BAD_KEY = re.compile(
    r"api[ _-]?key[^.]{0,30}(not valid|invalid|expired)|(invalid|incorrect|valid)[ _-](x-)?api[ _-]?key"
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|insufficient credits")
_FILTERED = re.compile(r"moderation|flagged|content[ _](filter|policy|management)|usage polic")
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|exceed_context|(prompt|input) is too long|too many tokens"
    r"|exceeds the maximum number of tokens"
)
_SCHEMA = re.compile(r"response_format|output_config|json[ _]?schema|structured[ _]output|grammar")


class Fault(Enum):
    KEY = auto()
    PERMANENT = auto()
    """Every other call would fail in the same way."""
    FILTERED = auto()
    TOO_LONG = auto()
    NO_SCHEMA = auto()
    NOT_UNDERSTOOD = auto()
    BUSY = auto()
    TRANSIENT = auto()


def classify(error: StatusError, key_has_worked: bool) -> Fault:
    status, words = error.status, str(error.body)[:_READ_CHARACTERS].lower()
    # A firewall may forbid one skill's text. That must not end the run for all the others.
    if (status in (400, 403) and _FILTERED.search(words)) or (status == 403 and key_has_worked):
        return Fault.FILTERED
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(words)):
        return Fault.KEY
    if status in (402, 404, 405) or _NO_CREDIT.search(words):
        return Fault.PERMANENT
    if status == 429:
        return Fault.BUSY
    if status == 413 or _TOO_LONG.search(words):
        return Fault.TOO_LONG
    if _SCHEMA.search(words):
        return Fault.NO_SCHEMA
    return Fault.TRANSIENT if status in (408, 409) or status >= 500 else Fault.NOT_UNDERSTOOD


def message_of(body: object) -> str:
    """The sentence in an error's body, however deeply the server wrapped it."""
    if isinstance(body, list) and body:
        return message_of(body[0])
    if isinstance(body, Mapping):
        return message_of(body.get("message") or body.get("error") or body.get("detail") or "")
    text = " ".join(str(body or "")[:_READ_CHARACTERS].split())
    return "" if text.startswith("<") else text


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks us to wait, if it says."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        try:
            if math.isfinite(seconds := float(headers.get(name, "")) / per_second):
                return max(0.0, seconds)
        except ValueError:
            continue
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(0.0, mktime_tz(date) - time.time()) if date else None
