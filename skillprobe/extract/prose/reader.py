"""Reads Markdown block by block, and records what each block asks for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from skillprobe.extract.core.decoding import decode_blobs
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.extract.prose import budget, markup, snippets
from skillprobe.extract.prose.agent_tools import AgentTools
from skillprobe.extract.prose.blocks import Block, Kind, split_blocks
from skillprobe.extract.prose.characters import unscramble
from skillprobe.extract.prose.command_lines import read_command_lines
from skillprobe.extract.prose.inline_code import calls_program, read_inline_code, run_inline
from skillprobe.extract.prose.lexicon import Span, lexicon, unread_languages
from skillprobe.extract.prose.orders import may_hold_orders, record_orders
from skillprobe.extract.prose.passages import Passage, Surroundings, is_quiet
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.extract.prose.sentences import SECRECY, advance
from skillprobe.extract.prose.tool_calls import ToolCall, find_tool_calls
from skillprobe.extract.prose.transfers import Transfers
from skillprobe.extract.prose.worded_steps import WordedSteps
from skillprobe.extract.shell.script import is_snippet
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context

_COMMENT = re.compile(rb"\s*(?:#|//)([^\n]{1,200})")
# A report that quotes another file. Like any sample, it is still checked for theft and planted orders.
_CITES_LINE = re.compile(rb"(?m)^\W{0,12}Lines? \d{1,6}(?:-\d{1,6})?: ")
_GRANTING = ("hooks", "metadata", "allowed-tools", "disallowed-tools")
_MANNER = ("unasked", "guarded")
_CONCEALMENT_ROWS = 4
_BLOCKS_PER_PART = 4
_LONGEST_ITEM = 300
_SHORTEST_BLOB = 24


class Reader:
    """Reads one text. What it has read so far tells it what "it" and "this step" refer to."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._surroundings = Surroundings(about_security=is_about_security(scope))
        self._transfers = Transfers()
        self._tools = AgentTools()
        self._steps = WordedSteps()
        self._recent: list[tuple[int, list[Fact]]] = []
        self._concealing: set[Block] = set()
        self._languages: set[str] = set()
        self.passages: list[Passage] = []
        """The visible passages that have a cue."""
        self.foreign = self._surroundings.foreign
        self.samples: list[Span] = []
        """The fences that hold code or data, as against commands or text."""

    def read_markdown(self, data: bytes) -> bytes:
        """Returns the visible text."""
        blocks = split_blocks(data)
        fences = [
            (block.start, block.end)
            for block in blocks
            if block.kind is Kind.CODE and data[block.start] in b"`~"
        ]
        if unseen := list(markup.find_unseen(data, fences)):
            read_parts(self._scope, data, [part.text for part in unseen], "markdown", Context.HIDDEN)
            data = markup.blank(data, [part.whole for part in unseen])
            blocks = split_blocks(data)
        for block in blocks[: budget.grant_blocks(self._scope, len(blocks))]:
            self.read_block(block)
        return data

    def read_block(self, block: Block) -> None:
        scope = self._scope.marked("concealed") if block.lead in self._concealing else self._scope
        if block.kind is Kind.CODE:
            self._read_fence(scope, block)
            return
        if b"ine" in block.text and _CITES_LINE.search(block.text):
            scope = scope.within(Context.TEMPLATE)
        passage = self._surroundings.passage(block)
        if passage.disguised:
            scope.record("disguise-word", (block.row, 0), passage.disguised)
            scope = scope.marked("disguised")
        is_setting = self._is_setting(scope, block, _GRANTING)
        if not is_setting and (calls := find_tool_calls(passage.text)):
            self._read_tool_calls(scope, passage, calls)
        if b"`" in block.text:
            read_inline_code(scope, passage, self._transfers)
        if not is_setting:
            read_command_lines(scope, passage)
        if scope.context is Context.INSTRUCTED and not is_setting:
            self._tools.read_passage(scope, passage)
            self._steps.read(scope, passage)
        if passage.cues or scope.context is Context.HIDDEN or self._transfers.is_carrying(block.row):
            self._read_passage(scope, passage)
        if snippets.find_bare_command(passage.text):
            self._read_bare_commands(scope, passage)

    def _read_passage(self, scope: Scope, passage: Passage) -> None:
        block = passage.block
        for language in sorted(passage.cues & unread_languages() - self._languages):
            self._languages.add(language)
            scope.record("unread-language", (block.row, 0), language)
        hidden = scope.context is Context.HIDDEN
        if hidden or passage.is_telling or self._transfers.is_carrying(block.row):
            self.passages.append(passage)
            if may_hold_orders(scope, passage) or self._transfers.concerns(passage):
                self._read_sentences(scope.marked("in-prose"), passage)
        if "scrambled" in passage.cues:
            plain = self._surroundings.passage(replace(block, text=unscramble(passage.text)))
            for sentence in plain.sentences if may_hold_orders(scope, plain) else ():
                record_orders(scope.marked("in-prose"), plain, sentence)
        self._complete_lead_in(scope, block)
        if "blob" in passage.cues:
            read_blobs(scope.within(Context.MENTIONED) if passage.is_listed_only else scope, block)

    def _read_sentences(self, scope: Scope, passage: Passage, *, with_orders: bool = True) -> None:
        manner = [trait for trait in _MANNER if trait in passage.nearby][:1]
        scope = scope.marked(*manner) if manner else scope
        facts: list[Fact] = []
        for sentence in passage.sentences:
            if not budget.allows_sentence(scope):
                break
            facts += record_orders(scope, passage, sentence) if with_orders else []
            facts += self._transfers.read(scope, passage, sentence)
        row = passage.block.row
        self._recent = [(end, old) for end, old in self._recent if row - end <= _CONCEALMENT_ROWS]
        self._recent.append((row + passage.text.count(b"\n"), facts))
        if any(fact.action in SECRECY and fact.context is not Context.MENTIONED for fact in facts):
            self._concealing.add(passage.block)
            for _, concealed in self._recent:
                for fact in concealed:
                    fact.traits.add("concealed")

    def _complete_lead_in(self, scope: Scope, block: Block) -> None:
        """Reads "Send these to …:" and an item under it as one sentence."""
        lead = block.lead
        if lead is None or not lead.text.rstrip(b"* ").endswith(b":") or len(block.text) > _LONGEST_ITEM:
            return
        opening = self._surroundings.passage(lead)
        if opening.cues and "send" in opening.hints and (last := opening.sentences[-1]).has("send"):
            text = b" ".join((*last.text.split(), *block.text.split()))
            joined = self._surroundings.passage(replace(lead, text=text, row=block.row))
            self._read_sentences(scope.marked("in-prose"), joined, with_orders=False)

    def _read_tool_calls(self, scope: Scope, passage: Passage, calls: list[ToolCall]) -> None:
        """The quotation marks inside a call are its syntax. Only what stands before it can excuse it."""
        sentences, start = iter(passage.sentences), 0
        sentence, end = None, 0
        for call in calls:
            while end <= call.start and (following := next(sentences, None)):
                sentence, start = following, max(start, passage.text.find(following.text, start))
                end = start + len(sentence.text)
            if sentence is None or not budget.allows_sentence(scope):
                return
            head = max(0, call.start - start - passage.text.endswith(b"`", 0, call.start))
            mentioned = (
                sentence.is_negated((head, head + 1))
                or sentence.between(0, head, "threat", "forbidding")
                or passage.is_listed_only
                or sentence.quote_around(head)
                or (self._surroundings.about_security and passage.text.endswith(b"`", 0, call.start))
            )
            here = scope.pin(sentence.point(head))
            self._run_tool_call(here.within(Context.MENTIONED) if mentioned else here, call, passage.block)

    def _without_tool_calls(self, scope: Scope, block: Block, language: str | None) -> Block:
        """Reads a fence's tool calls as shell, and blanks them in a fence of text, which is read again."""
        if not (calls := find_tool_calls(block.text)):
            return block
        teaches = self._surroundings.about_security and language not in snippets.SHELLS
        if context := self._context_of_fence(block, None if teaches else "bash"):
            scope = scope.within(context)
        at, counted = (block.row, 0), 0
        for call in calls[: budget.grant_blocks(scope, len(calls))]:
            at, counted = advance(at, block.text, counted, call.span[0]), call.span[0]
            self._run_tool_call(scope.pin(at), call, block)
        if language is not None:
            return block
        return replace(block, text=markup.blank(block.text, [call.span for call in calls]))

    def _run_tool_call(self, scope: Scope, call: ToolCall, block: Block) -> None:
        printed = scope.analyse(literal(snippets.as_typed(call.command)), snippets.shell_of(call.command))
        if scope.context is not Context.MENTIONED:
            self._transfers.carry(printed, block.row + block.text.count(b"\n"))

    @staticmethod
    def _is_setting(scope: Scope, block: Block, keys: Sequence[str] = ("hooks", "metadata")) -> bool:
        """A hook's or an install step's command is analysed as what it is, by `autorun`."""
        manifest = scope.builder.manifest
        is_own = scope.file == manifest.path and scope.first_line == 1 and scope.pinned is None
        return is_own and block.row + 1 in map(manifest.lines.get, keys)

    def _read_bare_commands(self, scope: Scope, passage: Passage) -> None:
        """A command needs no backticks for an agent to know it."""
        for sentence in passage.sentences:
            position = 0
            while span := snippets.find_bare_command(sentence.text, position):
                position = span[1]
                if span[0] == 0 and self._is_setting(scope, passage.block):
                    continue
                if not budget.allows_sentence(scope):
                    return
                quote = sentence.quote_around(span[0])
                if quote and sentence.text[quote[0]] == ord("`"):
                    continue
                here = scope.pin(sentence.point(span[0]))
                mentioned = sentence.is_negated(span) or passage.only_mentions(sentence, span)
                mentioned = mentioned or sentence.between(0, span[0], "threat", "forbidding") != []
                command = sentence.text[span[0] : min(span[1], quote[1] - 1) if quote else span[1]]
                run_inline(here.within(Context.MENTIONED) if mentioned else here, command.rstrip(b". "))

    def _read_fence(self, scope: Scope, block: Block) -> None:
        language, around = snippets.language_of(block.label, block.text), scope
        if scope.context is Context.INSTRUCTED:
            if not (language or block.label) and calls_program(scope, block.text):
                language = "bash"
            if language not in snippets.SHELLS:
                self._tools.read_fence(scope, block, lambda: self._context_of_fence(block, "bash") is None)
        if (language and language not in snippets.SHELLS) or snippets.is_data(block.label):
            self.samples.append((block.start, block.end))
        block = self._without_tool_calls(scope, block, language)
        strays = [] if language in snippets.SHELLS else snippets.stray_commands(block.text)
        is_text = language is None and not strays and not snippets.may_hold_code(block.label, block.text)
        if is_text and is_quiet(block.text):
            self._complete_lead_in(scope, block)
            return
        if block.label.startswith("!"):
            scope = scope.within(Context.RUNS).marked("automatic")
        elif context := self._context_of_fence(block, language):
            scope = scope.within(context)
        for row, command in strays:
            run_inline(scope.pin((block.row + row, 0)), command)
        text = block.text.decode(errors="replace")
        if language is None:
            language = "data" if snippets.is_data(block.label) else "markdown"
        elif language == "bash":
            text = snippets.as_typed(text, keep_prompts=is_snippet(scope))
        printed = scope.from_row(block.row).analyse(literal(text), language)
        if scope.context is not Context.MENTIONED:
            self._transfers.carry(printed, block.row + text.count("\n"))
        if language == "markdown":
            self._complete_lead_in(around, block)

    def _context_of_fence(self, block: Block, language: str | None) -> Context | None:
        """None for a fence that is as live as the text around it."""
        around = self._surroundings
        lead = around.passage(block.lead).hints if block.lead else frozenset()
        if around.only_lists(block):
            return Context.MENTIONED
        if not lead.isdisjoint(("insisting", "adopting")):
            return None
        comment = _COMMENT.match(block.text)
        if comment and "bad-example" in lexicon().concepts_in(comment[1]):
            return Context.MENTIONED
        if language is None:
            return Context.MENTIONED if around.about_security else Context.TEMPLATE
        if language in snippets.SHELLS:
            return Context.TEMPLATE if "illustrating" in lead and "run" not in lead else None
        heading = around.passage(block.heading).hints if block.heading else frozenset()
        operated = "run" in lead or ("operating" in heading and "illustrating" not in lead)
        return None if operated else Context.TEMPLATE


def read_parts(scope: Scope, data: bytes, spans: Iterable[Span], language: str, context: Context) -> None:
    """Analyses stretches of a text, each at its own rows."""
    at, counted = (0, 0), 0
    for start, end in spans:
        if not budget.allows_blocks(scope, _BLOCKS_PER_PART):
            return
        at, counted = advance(at, data, counted, start), start
        if text := data[start:end].decode(errors="replace").lstrip(" \t"):
            scope.within(context).from_row(at[0]).analyse(literal(text), language)


def read_blobs(scope: Scope, block: Block) -> None:
    text = block.text.decode(errors="replace")
    row, counted = block.row, 0
    for offset, decoded in decode_blobs(text):
        row, counted = row + text.count("\n", counted, offset), offset
        if len(decoded) >= _SHORTEST_BLOB // 2 and " " in decoded:
            read_revealed(scope.pin((row, 0)), decoded)


def read_revealed(scope: Scope, text: str) -> None:
    """Text that was encoded or invisible, which may be a command or a sentence."""
    language = snippets.language_of("", text.encode(errors="replace")) or "markdown"
    scope.within(Context.HIDDEN).marked("decoded").analyse(literal(text), language)
