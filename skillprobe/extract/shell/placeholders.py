"""Masks the holes and placeholders in code with plain identifiers, and turns words back into values."""

import re

from skillprobe.extract.classify import services
from skillprobe.extract.core import effects
from skillprobe.extract.core.decoding import revealed
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Hole, Value, concat, hole, literal
from skillprobe.extract.shell.startup import scheduled_commands
from skillprobe.extract.shell.strings import PLUGIN_FOLDER, SKILL_FOLDER
from skillprobe.model.vocabulary import Origin
from skillprobe.support.memo import cache_short_texts
from skillprobe.support.plugin_roots import ROOT_NAME

_PLUGIN_FOLDER = re.compile(rf"(?i){ROOT_NAME}|plugin[- ]root")
_SKILL_FOLDER = re.compile(
    r"(?i)(claude_)?(skill|plugin)[-_ ]?(base[-_]?)?(dir(ectory)?|root|path|folder|home)|base_?dir"
    r"|path[-_ ]to[-_ ](this[-_ ])?skill|(this[-_ ])?skill"
)
# `<name>`, `{name}` and `{{name}}`. Neither `cat <in >out` nor `${name}` nor curl's `%{http_code}` is one.
_PLACEHOLDER = re.compile(
    r"(?<!<)<([^\W\d](?:[\w .,:|/@=-]{0,58}[\w.])?)>"
    r"|\$?\{\{ ?([\w.-]{1,60}) ?\}\}|(?<![$%@])\{([^\W\d][\w-]{1,60})\}"
)
_CAPITALS = re.compile(
    r"(YOUR|MY)_[A-Z_]+|([A-Z]+_)*(URL|FILE|PATH|DIR|TEXT|QUERY|COMMAND|INPUT|OUTPUT|HOST)"
)
_COMMAND_LIKE = re.compile(r"[|/]\S* | [|/-]|\.(ssh|aws|env)\b|/dev/")


@cache_short_texts
def folder_named(name: str) -> Value | None:
    """The skill's or the plugin's folder, if a variable or a placeholder stands for one."""
    if _PLUGIN_FOLDER.fullmatch(name):
        return PLUGIN_FOLDER
    return SKILL_FOLDER if _SKILL_FOLDER.fullmatch(name) else None


class MaskedCode:
    """Code as text that a parser accepts. In a snippet, placeholders such as `<url>` are masked too."""

    def __init__(self, scope: Scope, code: Value, *, is_snippet: bool) -> None:
        self._scope = scope
        self._is_snippet = is_snippet
        self.fillings: list[Hole | str] = []
        parts = revealed(code).parts
        self._prefix = "__hole"
        while any(self._prefix in part for part in parts if isinstance(part, str)):
            self._prefix += format(len(self._prefix) + len(code.text), "x") * len(self._prefix)
        text = "".join(part if isinstance(part, str) else self._name(part) for part in parts)
        if "scheduled" in scope.traits:
            text = scheduled_commands(text)
        has_marks = is_snippet and ("<" in text or "{" in text)
        self.text = _PLACEHOLDER.sub(self._name_placeholder, text) if has_marks else text

    def value(self, text: str, at: Point) -> Value:
        """The value of a part of `self.text` that the shell takes literally."""
        if not self.fillings or self._prefix not in text:
            return literal(text)
        pieces = re.split(rf"{self._prefix}(\d+)__", text)
        return concat(*(self._fill(p, at) if n % 2 else literal(p) for n, p in enumerate(pieces)))

    def bare_word(self, text: str, at: Point) -> Value:
        """As `value`, for a whole unquoted argument, where capitals such as URL mark a placeholder."""
        if self._is_snippet and text.isupper() and len(text) < 60 and _CAPITALS.fullmatch(text):
            return self._placeholder(text, at)
        return self.value(text, at)

    def _name(self, filling: Hole | str) -> str:
        self.fillings.append(filling)
        return f"{self._prefix}{len(self.fillings) - 1}__"

    def _name_placeholder(self, match: re.Match[str]) -> str:
        name = match[match.lastindex or 0]
        return match[0] if _COMMAND_LIKE.search(name) else self._name(name)

    def _fill(self, number: str, at: Point) -> Value:
        filling = self.fillings[int(number)] if int(number[:9]) < len(self.fillings) else ""
        return self._placeholder(filling, at) if isinstance(filling, str) else Value((filling,))

    def _placeholder(self, name: str, at: Point) -> Value:
        if (folder := folder_named(name)) is not None:
            return folder
        if services.is_secret_name(name.replace(" ", "_")):
            # Nothing says where the reader is to take it from, so no secret has been read.
            return hole(Origin.CONFIGURATION, name)
        return effects.read_input(self._scope, at, name)
