"""Commands that fill a line of a list or a paragraph, with no backticks around them."""

import re

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose import budget, snippets
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.inline_code import run_inline
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import located
from skillprobe.extract.shell.catalogue import programs_in_prose
from skillprobe.extract.shell.verbs import word_list
from skillprobe.model.vocabulary import Context

_LINE = re.compile(rb"(?m)^[ \t]{0,16}(?:\$ )?(([a-z][\w.+-]{0,40}) [^`\n]{1,2000})$")
_SHELL_SYNTAX = re.compile(rb" (?:--?[a-zA-Z]|[|&]{1,2} |>>? ?[~/$.]|[~.]?/[\w.])")
_QUOTED_OR_COMMENT = re.compile(rb"\"[^\"]*\"|'[^']*'| #.*")
_SENTENCE_MARK = re.compile(rb"[a-z)][.:?]\s*$|[a-z], ")


def read_command_lines(scope: Scope, passage: Passage) -> None:
    block = passage.block
    if block.kind not in (Kind.ITEM, Kind.PARAGRAPH, Kind.QUOTE):
        return
    commands = (
        match
        for match in _LINE.finditer(block.text)
        if match[2].decode() in programs_in_prose() and _is_command(match[1])
    )
    for match, (row, _) in located(commands, block.text, block.row):
        if not budget.allows_sentence(scope):
            return
        here = scope.pin((row, 0))
        run_inline(here.within(Context.MENTIONED) if passage.is_listed_only else here, match[1])


def _is_command(line: bytes) -> bool:
    """Many programs are named with a common word, so the rest of the line must be shell and not English."""
    # A command that reaches the network is read wherever it stands in a sentence.
    if not _SHELL_SYNTAX.search(line) or snippets.find_bare_command(line):
        return False
    bare = _QUOTED_OR_COMMENT.sub(b"", line)
    words = bare.decode(errors="replace").split()
    return not _SENTENCE_MARK.search(bare) and word_list("prose_words").isdisjoint(words)
