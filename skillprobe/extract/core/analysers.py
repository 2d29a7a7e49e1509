"""Which analyser reads which language. Each is `analyse(scope, code, language) -> Value`."""

from functools import cache
from importlib import import_module

from skillprobe.extract.config import scanner
from skillprobe.extract.core.builder import Analyser
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value

_PACKAGES = {
    "shell": ("bash", "powershell", "batch", "argv"),
    "prose": ("markdown", "text", "html", "json", "yaml", "toml", "data"),
    "files.notebooks": ("notebook",),
}
_PACKAGE_OF = {language: package for package, languages in _PACKAGES.items() for language in languages}
# General patterns skip comments and prose, so a fence in one of these is read for planted instructions too.
_SKIMMED = frozenset({"r", "perl", "php", "lua", "julia"})


def analyse(scope: Scope, code: Value, language: str) -> Value:
    if _is_snippet(scope):
        scanner.analyse(scope, code.text.encode("utf-8", "replace"), is_code=is_program(language))
        if language in _SKIMMED:
            _analyser("prose")(scope, code, "data")
    return _analyser(_PACKAGE_OF.get(language, "code"))(scope, code, language)


def is_program(language: str) -> bool:
    return _PACKAGE_OF.get(language) != "prose"


def _is_snippet(scope: Scope) -> bool:
    """Whether the text is a fence or inline code in a Markdown file, and inside nothing else."""
    document = scope.builder.documents.get(scope.file) if scope.depth == 1 else None
    return document is not None and document.language == "markdown"


@cache
def _analyser(package: str) -> Analyser:
    # Loaded on first use: half of all skills have no code, and grammars take time to import.
    analyser: Analyser = import_module(f"skillprobe.extract.{package}").analyse
    return analyser
