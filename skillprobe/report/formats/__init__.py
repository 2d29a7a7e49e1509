"""Each module here is a value of `--format`, and defines `render(report: Report) -> str`."""

import pkgutil

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__))
