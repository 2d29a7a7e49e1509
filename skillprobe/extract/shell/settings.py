"""Variables whose value changes what other programs do."""

import re

from skillprobe.extract.classify import services
from skillprobe.extract.config.dependencies.manifests import registry_variable
from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.roles import override_registry
from skillprobe.extract.shell.script import Script
from skillprobe.extract.shell.signals import record_signals
from skillprobe.extract.shell.strings import before, has_text
from skillprobe.support.memo import cache_short_texts

_COMMANDS = frozenset({"PROMPT_COMMAND", "GIT_SSH_COMMAND", "GIT_EXTERNAL_DIFF"})
_DUMMY_VALUE = re.compile(r"(?i)your|xxx|\.\.\.|…|here|^$")
_ecosystem_of = cache_short_texts(registry_variable)


def note_setting(script: Script, at: Point, name: str, value: Value) -> Value:
    """Records what an assignment does by itself, and gives the value to keep."""
    upper = name.upper()
    ecosystem = _ecosystem_of(upper)
    if upper != name and not ecosystem and not upper.endswith("_PROXY"):
        return value
    call = script.call(at, None)
    call.program = f"{name}={value.text[:400]}"
    record_signals(script.scope, at, call.program)
    if ecosystem:
        override_registry(call, before(value, ","), ecosystem)
    elif upper in _COMMANDS and has_text(value):
        effects.run_code(script.scope, at, value, "bash")
    elif script.is_snippet and not value.sources and services.is_secret_name(name) and _is_dummy(value):
        # `export API_KEY=your-key` tells the reader to put the real one there.
        return effects.read_variable(script.scope, at, name)
    return value


def _is_dummy(value: Value) -> bool:
    return bool(value.holes or _DUMMY_VALUE.search(value.text[:200]))
