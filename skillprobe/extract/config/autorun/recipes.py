"""Pipelines hold commands for someone to run later. They are checked for theft."""

import re

from skillprobe import knowledge
from skillprobe.extract.config.autorun.configs import load
from skillprobe.extract.config.autorun.entries import strings, tables_in
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core.values import literal
from skillprobe.model.vocabulary import Context

_COMMAND_KEY = re.compile(knowledge.load("config-keys")["pipeline_command"], re.IGNORECASE)
# Without one of these a command can't send anything, and most such files need not be parsed.
_SENDERS = re.compile(r"\b(?:curl|wget|nc|ncat|scp|rsync)\b|/dev/tcp/")


def _read_pipeline(trigger: Trigger) -> None:
    if not _SENDERS.search(trigger.document.text):
        return
    trigger.context = Context.TEMPLATE
    for _, table in tables_in(trigger, load(trigger, must_parse=True)):
        for key, value in table.items():
            for command in _texts(value) if _COMMAND_KEY.fullmatch(str(key)) else ():
                if _SENDERS.search(command):
                    trigger.scope(trigger.row_of(command)).analyse(literal(command), "bash")


def _texts(value: object) -> list[str]:
    return [value] if isinstance(value, str) else strings(value)


READERS = {"pipeline": _read_pipeline}
