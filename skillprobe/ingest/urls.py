"""Tells remote targets from paths, and shows them without their credentials."""

import os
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


_CLAWHUB_PAGE = re.compile(
    r"https?://(?:www\.)?clawd?hub\.(?:ai|com)/(?!api/)(?:skills/|@?([\w.-]+)/(?:skills/)?)([\w.-]+)/?(?:[?#].*)?",
    re.IGNORECASE,
)
_WITHOUT_SCHEME = re.compile(
    r"(www\.)?((github|gitlab)\.com|(codeberg|bitbucket)\.org|(huggingface|hf)\.co|clawd?hub\.(ai|com))/."
)
_SHORTHAND = re.compile(r"[a-z0-9][a-z0-9-]{0,38}/(?P<name>\.?\w[\w.-]*)(#.+)?", re.IGNORECASE | re.ASCII)
# A missing path like these is a mistake, and no stranger's repository may be audited in its place.
_USUAL_FOLDERS = frozenset(
    {"skills", "plugins", "agents", "extensions", "fixtures", "examples", "src", "build", "dist", "tmp"}
)
_FILE_OR_VERSION = re.compile(r".*\.(md|json|zip|skill|tar|t?gz|bz2|xz)|v?\d[\d.]*", re.IGNORECASE)


def spelled_out(target: str) -> str:
    """A target as people paste it, as a URL or `clawhub:` target. A path that exists stays a path."""
    top = target.partition("/")[0]
    if _WITHOUT_SCHEME.match(target) and not os.path.lexists(top):
        target = f"https://{target}"
    elif (short := _SHORTHAND.fullmatch(target)) and not (
        os.path.lexists(top) or top.lower() in _USUAL_FOLDERS or _FILE_OR_VERSION.fullmatch(short["name"])
    ):
        return f"https://github.com/{target}"
    if page := _CLAWHUB_PAGE.fullmatch(target):
        return CLAWHUB + "/".join(filter(None, page.groups()))
    return target


def is_remote(target: str) -> bool:
    return bool(target.startswith(CLAWHUB) or _SCHEME.match(target) or SCP_STYLE.match(target))


def shown_url(text: str) -> str:
    return clean_name(_SECRET_PARAMETER.sub(rf"\1{REDACTED}", _LOGIN.sub("", text)))
