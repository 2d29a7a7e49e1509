"""Programs whose arguments are a small language of their own. The catalogue names one by `handler`."""

from collections.abc import Callable

from skillprobe.extract.shell.arguments import Arguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.handlers import files, filters, interpreters, launchers, network, system
from skillprobe.extract.values import Value

HANDLERS: dict[str, Callable[[Call, Arguments], Value]] = {
    **files.HANDLERS,
    **filters.HANDLERS,
    **interpreters.HANDLERS,
    **launchers.HANDLERS,
    **network.HANDLERS,
    **system.HANDLERS,
}
