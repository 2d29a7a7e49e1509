"""Tells remote targets from paths, and shows them without their credentials."""

import re

from skillprobe.ingest.entries import clean_name
from skillprobe.support.quoting import REDACTED

CLAWHUB = "clawhub:"
SCP_STYLE = re.compile(r"\w[\w.-]*@\w[\w.-]*:(?!//)")

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
# A password may hold a slash that its owner forgot to escape.
_LOGIN = re.compile(r"(?<=://)(?:[^/?#]*|[^/?#:\[]*:(?!\d+/)[^@]*)@")
_SECRET_PARAMETER = re.compile(
    r"([?&][\w-]{0,40}(?:token|key|sig|signature|secret|password|credential|auth|jwt|code)[\w-]{0,10}=)[^&#]+",
    re.IGNORECASE,
)


def is_remote(target: str) -> bool:
    return bool(target.startswith(CLAWHUB) or _SCHEME.match(target) or SCP_STYLE.match(target))


def shown_url(text: str) -> str:
    return clean_name(_SECRET_PARAMETER.sub(rf"\1{REDACTED}", _LOGIN.sub("", text)))
