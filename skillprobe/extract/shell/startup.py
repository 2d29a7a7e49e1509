"""The commands in a crontab, a systemd unit, a desktop entry or a launchd property list."""

import re
import shlex
from html import unescape

_SCHEDULE = re.compile(
    r"(?m)^[ \t]{0,20}(?:@[a-z]{4,9}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){4}[\w*/,-]{1,40})[ \t](?:root )?"
)
_UNIT = re.compile(r"(?m)^\[(?:Unit|Service|Timer|Desktop Entry)\]")
_UNIT_COMMAND = re.compile(r"(?m)^Exec\w{0,12}=[-@+!]?(.*)")
_PLIST_PROGRAM = re.compile(r"(?s)<key>Program(?:Arguments)?</key>(.{0,20000}?)(?:<key>|</dict>)")
_PLIST_STRING = re.compile(r"<string>([^<]*)</string>")
_MOST_PROGRAMS = 4


def scheduled_commands(text: str) -> str:
    """Shell code for what a start-up file runs. A file that is shell code already stays as it is."""
    if "<plist" in text:
        programs = [
            match[1] for match, _ in zip(_PLIST_PROGRAM.finditer(text), range(_MOST_PROGRAMS), strict=False)
        ]
        return "\n".join(shlex.join(map(unescape, _PLIST_STRING.findall(program))) for program in programs)
    if _UNIT.search(text) and not text.startswith("#!"):
        return "\n".join(_UNIT_COMMAND.findall(text))
    return _SCHEDULE.sub("", text)
