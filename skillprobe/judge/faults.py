"""Classifies the errors of servers and programs, by status and by message, since they differ in both."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from skillprobe.judge.providers import ExitError, StatusError

_READ_CHARACTERS = 4000
_BAD_KEY = re.compile(
    r"api[ _-]?key[^.]{0,30}(not valid|invalid|expired)|(invalid|incorrect|valid)[ _-](x-)?api[ _-]?key"
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|insufficient credits")
_ALLOWANCE_SPENT = re.compile(r"hit your [\w ]{0,20}limit|exhausted your")
_FILTERED = re.compile(r"moderation|flagged|content[ _](filter|policy|management)|usage polic|cyber_policy")
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|exceed_context|(prompt|input) is too long|too many tokens"
    r"|exceeds the maximum number of tokens"
)
_TOO_LARGE = re.compile(r"too large|tokens must be reduced")
_WAIT = re.compile(
    r"(?:try again|retry) in (?:(?P<minutes>\d{1,4})m)?(?P<seconds>\d{1,6}(?:\.\d+)?) ?s(?:econds?)?\b"
)
_SCHEMA = re.compile(r"response_format|output_config|json[ _]?schema|structured[ _]output|grammar")


class CallFault(Enum):
    KEY = auto()
    PERMANENT = auto()
    """Every other call would fail in the same way."""
    FILTERED = auto()
    TOO_LONG = auto()
    OVER_RATE = auto()
    """The request alone is more than the account may send in a minute, so waiting does not help."""
    NO_SCHEMA = auto()
    NOT_UNDERSTOOD = auto()
    BUSY = auto()
    TRANSIENT = auto()


def classify(error: StatusError, key_has_worked: bool) -> CallFault:
    status, words = error.status, str(error.body)[:_READ_CHARACTERS].lower()
    # A firewall may forbid one skill's text. That must not end the run for all the others.
    if (status in (400, 403) and _FILTERED.search(words)) or (status == 403 and key_has_worked):
        return CallFault.FILTERED
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(words)):
        return CallFault.KEY
    if status in (402, 404, 405) or _NO_CREDIT.search(words):
        return CallFault.PERMANENT
    if status == 429:
        return CallFault.OVER_RATE if _TOO_LARGE.search(words) else CallFault.BUSY
    if status == 529:
        return CallFault.BUSY
    if status == 413 or _TOO_LONG.search(words):
        return CallFault.TOO_LONG
    if _SCHEMA.search(words):
        return CallFault.NO_SCHEMA
    return CallFault.TRANSIENT if status in (408, 409) or status >= 500 else CallFault.NOT_UNDERSTOOD


def classify_exit(error: ExitError) -> CallFault:
    words = error.account.lower()
    if _NO_CREDIT.search(words) or _ALLOWANCE_SPENT.search(words):
        return CallFault.PERMANENT
    return CallFault.TOO_LONG if _TOO_LONG.search(words) else CallFault.TRANSIENT


def message_of(body: object) -> str:
    """The sentence in an error's body, however deeply the server wrapped it."""
    if isinstance(body, list) and body:
        return message_of(body[0])
    if isinstance(body, Mapping):
        return message_of(body.get("message") or body.get("error") or body.get("detail") or "")
    text = " ".join(str(body or "")[:_READ_CHARACTERS].split())
    return "" if text.startswith("<") else text


def wait_in_words(error: StatusError) -> float | None:
    """The seconds that an error's message asks us to wait, as those of OpenAI and Gemini may."""
    said = _WAIT.search(str(error.body)[:_READ_CHARACTERS].lower())
    return 60 * int(said["minutes"] or 0) + float(said["seconds"]) if said else None
