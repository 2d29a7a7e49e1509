"""Programs whose arguments are a small language of their own. The catalogue names one by `handler`."""

from collections.abc import Callable

from skillprobe.extract.core.values import Value
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.handlers import files, filters, interpreters, launchers, network, system

HANDLERS: dict[str, Callable[[Call, CommandArguments], Value]] = {
    **files.HANDLERS,
    **filters.HANDLERS,
    **interpreters.HANDLERS,
    **launchers.HANDLERS,
    **network.HANDLERS,
    **system.HANDLERS,
}
