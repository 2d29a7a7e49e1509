"""What each `does` of `knowledge/apis/` means. A handler takes a Site and gives the call's result."""

from skillprobe.extract.code.handlers import computing, files, machine, network, running
from skillprobe.extract.code.sites import Handler

HANDLERS: dict[str, Handler] = {
    name.rstrip("_").replace("_", "-"): function
    for module in (computing, files, machine, network, running)
    for name, function in vars(module).items()
    if not name.startswith("_") and getattr(function, "__module__", "") == module.__name__
}
"""Each public function of these modules, under its name with hyphens."""
