"""Calls of an agent's tools and of MCP tools, in the notations that skills use for them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose import budget
from skillprobe.extract.prose.blocks import Block, Kind
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import advance
from skillprobe.extract.shell import verbs
from skillprobe.extract.shell.catalogue import look_up_tool, tools_in_prose
from skillprobe.extract.shell.tools import call_tool, manifest_has
from skillprobe.support.patterns import PatternSet, compile_pattern

_USE = r"(?i:use|uses|using|via|through|call|calls|calling|invoke|query|requires?|leverages?)"
_NEEDED = r"(?:is |are |must be |to be )?(?:configured|connected|required)"
_MARKED = r"(?:[`']|\*\*)"
_SNAKE = r"[a-z][a-z0-9]*(?:_[a-z0-9]+)+"
# The first group is the name of the tool or its server, and the second, if any, the action.
_IN_ANY_TEXT = {
    "qualified": r"\bmcp__([\w-]+?)__([\w-]*)",
    "action": r"(?m)(?:^[ \t]*|`)([a-z][\w-]*)(?: |\(|\.)(?:--)?action(?:[=:] ?| )[\"']?([a-zA-Z][\w.-]*)",
    "colon": r"(?m)^[ \t]*([a-z]+):([a-z]+)$",
    "keywords": rf"(?m)(?:^[ \t]*|`)({_SNAKE})\(\s*(?:\w+ ?[=:]|\{{)",
}
_IN_SENTENCES = {
    "named": rf"{_MARKED}([A-Za-z][\w.:-]*){_MARKED} (?:MCP )?tools?\b",
    "plain": r"\b(?:[Tt]he|[Uu]se|[Uu]sing|via|with) (?:built-in |native )?([A-Za-z][\w-]*) tool\b",
    "server": rf"\b{_USE} (?:the |an? )?(?:official |remote )?(?:\w+ )??[`*\[]*([\w.-]+)[`*]* MCP\b",
    "address": r"\bMCP (?:server |endpoint )?at `?https://(?:mcp\.|www\.|api\.)?([\w-]+)",
    "path": r"\b([A-Z]\w+) MCP/(\w+)",
    "required": rf"([\w.-]+)[`*]* MCP (?:[Ss]erver|tools?)[`*]* {_NEEDED}",
    "listed": rf"`(?:([\w-]+):)?({_SNAKE})`",
}
_IN_DATA = {
    "tool-field": r'"tool(?:_name)?"\s*:\s*"([\w.:-]+)"',
    "action-field": r'"action"\s*:\s*"()([a-zA-Z][\w.-]*)"',
}
_ARGUMENT = re.compile(rb"""([\w-]{1,30})["']? ?[=:]""")
_USE_WORD = re.compile(rf"\b(?:{_USE}|with)\b".encode())
_DEFINES = re.compile(rb"(?m)^\s*(?:import|from|def|class|function|const|let|fn|func|@\w+)\b")
_TOOLS_HEADING = re.compile(rb"(?i)\btools\b")
_SPEAKS_OF_TOOLS = r"\bMCP\b|\btools?:|`\w+` tool|\b(?:available|these|\w+'s) tools|_tool\b"
_ARGUMENT_REACH = 300


class _Use(NamedTuple):
    start: int
    tool: str
    action: str = ""
    mcp: bool = False


class AgentTools:
    """Reads one text's blocks in order. An action without a tool belongs to the tool that was named last."""

    def __init__(self) -> None:
        self._tool = self._server = ""
        self._seen: set[tuple[str, str]] = set()

    def read_passage(self, scope: Scope, passage: Passage) -> None:
        if not _in_sentences().matches(passage.text):
            return
        for sentence in passage.sentences:
            for use in self._find(scope, passage.block, sentence.text, _in_sentences()):
                if not budget.allows_sentence(scope):
                    return
                word = (use.start, use.start + 1)
                if not (passage.is_listed_only or sentence.is_negated(word) or sentence.has("threat")):
                    self._record(scope.pin(sentence.point(use.start)), use, sentence.text)

    def read_fence(self, scope: Scope, block: Block, is_live: Callable[[], bool]) -> None:
        """`is_live` is asked only of a fence that holds a call."""
        uses = list(self._find(scope, block, block.text, _in_fences()))
        if not uses or _DEFINES.search(block.text) or not is_live():
            return
        at, counted = (block.row, 0), 0
        for use in sorted(uses)[: budget.grant_blocks(scope, len(uses))]:
            at, counted = advance(at, block.text, counted, use.start), use.start
            self._record(scope.pin(at), use, block.text)

    def _find(
        self, scope: Scope, block: Block, text: bytes, notations: PatternSet[tuple[str, str]]
    ) -> Iterator[_Use]:
        for notation, pattern in notations.matches(text):
            for match in compile_pattern(pattern, ignore_case=False).finditer(text):
                tool, action, *_ = [*((group or b"").decode() for group in match.groups()), ""]
                use = self._interpret(scope, block, notation, _Use(match.start(), tool, action))
                if use is not None and (use.tool, use.action) not in self._seen:
                    yield use

    def _interpret(self, scope: Scope, block: Block, notation: str, use: _Use) -> _Use | None:
        """The call that a match stands for. Weak notations need other signs that the skill uses tools."""
        is_known = look_up_tool(use.tool) is not None
        match notation:
            case "qualified":
                return use._replace(tool=use.tool.rpartition("_")[2], mcp=True)
            case "address" | "path":
                return use._replace(mcp=True)
            case "colon":
                return use if is_known and _is_tool_name(use.tool) else None
            case "known" | "named" if not (_is_manifest(scope) or _says_to_use(block)):
                # A reference page lists and compares tools more often than it calls them.
                return None
            case "server" | "required":
                return use._replace(mcp=True) if is_known or _is_name(use.tool) else None
            case "named" if ":" in use.tool or "__" in use.tool:
                server, _, action = use.tool.replace("__", ":").removeprefix("mcp:").partition(":")
                return _Use(use.start, server, action, mcp=True)
            case "named" | "tool-field" if not is_known and self._server:
                return _Use(use.start, self._server, use.tool, mcp=True)
            case "plain":
                return use if "_" in use.tool or (is_known and _is_tool_name(use.tool)) else None
            case "action-field":
                return use._replace(tool=self._tool) if self._tool else None
            case "listed":
                return self._listed(scope, block, use)
            case "keywords" if not is_known:
                if self._server:
                    return _Use(use.start, self._server, use.tool, mcp=True)
                return (
                    use
                    if block.kind is Kind.CODE and _is_manifest(scope) and _speaks_of_tools(scope)
                    else None
                )
        return use

    def _listed(self, scope: Scope, block: Block, use: _Use) -> _Use | None:
        """A bare `create_issue` is a tool where a server is in use, or under a heading that says so."""
        if look_up_tool(use.action) is not None or not verbs.find_verb(verbs.split_names([use.action])):
            return None
        if server := use.tool or self._server:
            return use._replace(tool=server, mcp=True)
        is_headed = block.heading is not None and _TOOLS_HEADING.search(block.heading.text)
        return _Use(use.start, use.action) if is_headed and _speaks_of_tools(scope) else None

    def _record(self, scope: Scope, use: _Use, text: bytes) -> None:
        self._seen.add((use.tool, use.action))
        usage = look_up_tool(use.tool)
        if use.mcp:
            self._server = use.tool
        elif usage is None or usage.written_cases or usage.by_verb:
            self._tool = use.tool
        following = text[use.start : use.start + _ARGUMENT_REACH].partition(b"\n\n")[0]
        arguments = [name.decode() for name in _ARGUMENT.findall(following)]
        call_tool(scope, (0, 0), use.tool, use.action, arguments, mcp=use.mcp)


def _is_name(word: str) -> bool:
    """Whether the word before "MCP" names a server, as "Alpaca" does and "any" or "custom" does not."""
    common = verbs.word_list("prose_words") | verbs.word_list("server_words")
    return word.lower() not in common and (word[0].isupper() or (word[0].isalpha() and "-" in word))


def _is_tool_name(word: str) -> bool:
    """In "the Read tool" and "the browser tool", but not in "the process tool" or "the build tool"."""
    usage = look_up_tool(word)
    return word[0].isupper() or (usage is not None and usage.does in ("request", "send-message", "persist"))


def _says_to_use(block: Block) -> bool:
    return block.kind is not Kind.ROW and bool(_USE_WORD.search(block.text))


def _is_manifest(scope: Scope) -> bool:
    return scope.file == scope.builder.manifest.path or scope.file in scope.builder.instructions


def _speaks_of_tools(scope: Scope) -> bool:
    return manifest_has(scope, _SPEAKS_OF_TOOLS)


@cache
def _in_sentences() -> PatternSet[tuple[str, str]]:
    known = {"known": rf"\b({'|'.join(sorted(tools_in_prose()))})\b"}
    return _notations(_IN_SENTENCES | _IN_ANY_TEXT | known)


@cache
def _in_fences() -> PatternSet[tuple[str, str]]:
    known = {"known": rf"(?m)^[ \t]*({'|'.join(sorted(tools_in_prose()))})\b"}
    return _notations(_IN_ANY_TEXT | _IN_DATA | known)


def _notations(patterns: dict[str, str]) -> PatternSet[tuple[str, str]]:
    return PatternSet(((pattern, (name, pattern)) for name, pattern in patterns.items()), ignore_case=False)
