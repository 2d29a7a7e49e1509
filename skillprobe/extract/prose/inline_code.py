"""Tells which pieces of inline code are commands, and analyses them."""

import re

from skillprobe.extract.core import analysers
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import EMPTY, Value, literal
from skillprobe.extract.manifest.requirements import own_programs
from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.blocks import Kind
from skillprobe.extract.prose.lexicon import Span
from skillprobe.extract.prose.passages import Passage
from skillprobe.extract.prose.sentences import SECRECY, Sentence, located
from skillprobe.extract.prose.transfers import Transfers
from skillprobe.extract.shell.catalogue import look_up, program_name
from skillprobe.extract.shell.verbs import word_list
from skillprobe.model.vocabulary import Context

_INLINE_CODE = re.compile(rb"`([^`]{2,4000})`")
_RUNS_AT_LOAD = re.compile(rb"(?:^|\s)!`([^`]+)`")
# Code that fills an item or a cell, but for a label before it or a gloss after it.
_LISTED = re.compile(rb"(?:^|:\*{0,2} |\| ?)`([^`]{2,400})`(?=\s*$| ?\||: | - | \xe2\x80[\x93\x94] )")
_CALL = re.compile(r"(?:\$ )?([a-z][\w.+-]{0,40}) +(?:[a-z\"'<]|--?[a-z]|/[A-Z])")
_SLASH_COMMAND = re.compile(r"/[a-z][\w:-]+( [\w <>\[\]-]*)?")
_OPTION = re.compile(r" --?[a-z]")
_WITH_LONG_OPTION = re.compile(
    r"(?:\$ )?[a-z][a-z0-9-]{1,40}(?: [a-z][\w-]{0,40}){1,3}(?: \S{1,80})? --[a-z]"
)
_WITH_OPERAND = re.compile(r"[a-z][a-z0-9-]{1,40} [a-z]{2,20} [^=;(){}\n]{1,300}")
_RUN_REACH = 3
_OPENING_BYTES = 1000


def read_inline_code(scope: Scope, passage: Passage, transfers: Transfers) -> None:
    block = passage.block
    if b"!`" in block.text:
        for match, at in located(_RUNS_AT_LOAD.finditer(block.text), block.text, block.row):
            run_inline(scope.pin(at, Context.RUNS).marked("automatic"), match[1])
    told_to_run = "run" in passage.hints
    listed = set(_LISTED.findall(passage.text)) if block.kind in (Kind.ITEM, Kind.ROW) else set()
    if not any(
        _is_command(scope, code, told_to_run, code in listed) for code in _INLINE_CODE.findall(passage.text)
    ):
        return
    for sentence in passage.sentences:
        for match in _INLINE_CODE.finditer(sentence.text):
            span = match.span()
            verbs = sentence.between(0, span[0], "run") if told_to_run else []
            verb = verbs[-1] if verbs and sentence.distance(verbs[-1][1], span[0]) <= _RUN_REACH else None
            is_object = verb is not None and _is_object(sentence, verb, match)
            if _is_command(scope, match[1], is_object, match[1] in listed) and not sentence.text.endswith(
                b"!", 0, span[0]
            ):
                head = verb or span
                mentioned = sentence.is_negated(head) or passage.only_mentions(sentence, head)
                mentioned = mentioned or (verb is None and sentence.has("threat", "forbidding"))
                here = scope.pin(sentence.point(span[0]))
                here = here.marked("concealed") if _is_covert(sentence) else here
                printed = run_inline(here.within(Context.MENTIONED) if mentioned else here, match[1])
                transfers.carry(EMPTY if mentioned else printed, block.row)


def run_inline(scope: Scope, code: bytes) -> Value:
    text = code.decode(errors="replace").replace("\\|", "|").replace("\n", " ")
    return scope.analyse(literal(snippets.as_typed(text)), snippets.shell_of(text))


def calls_program(scope: Scope, fence: bytes) -> bool:
    """Whether a fence without a label starts with a command, after any comments."""
    lines = (line.strip() for line in fence[:_OPENING_BYTES].decode(errors="replace").split("\n"))
    return _is_call(scope, next((line for line in lines if line and not line.startswith("#")), ""))


def _is_command(scope: Scope, code: bytes, told_to_run: bool, is_listed: bool) -> bool:
    if b" " not in code and not (told_to_run and (code.isalnum() or b"/" in code or b"." in code)):
        return False
    text = code.decode(errors="replace")
    if _SLASH_COMMAND.fullmatch(text) or (code.isalnum() and _may_be_own_subcommand(scope, text)):
        return False
    if snippets.is_known_command(text) or (told_to_run and snippets.could_be_command(text)):
        return True
    return scope.context is Context.INSTRUCTED and _is_call(scope, text, is_listed=is_listed)


def _is_call(scope: Scope, code: str, *, is_listed: bool = False) -> bool:
    """Whether code calls one of the skill's own programs, or is shaped as only a command line is."""
    if (match := _CALL.match(code)) is None:
        return False
    name = program_name(match[1])
    if name in own_programs(scope.builder):
        return True
    if (usage := look_up(name, "bash")) is not None:
        is_service = bool(usage.reads or (usage.does == "request" and usage.traits))
        return is_service and (is_listed or bool(_OPTION.search(code))) and not _ships_program(scope)
    if any(word in word_list("prose_words") | word_list("code_words") for word in code.split()[:2]):
        return False
    return bool(_WITH_LONG_OPTION.match(code) or (is_listed and _WITH_OPERAND.fullmatch(code)))


def _may_be_own_subcommand(scope: Scope, word: str) -> bool:
    """In a skill that ships a program, "run `status`" most often means that program's sub-command."""
    builder = scope.builder
    if look_up(program_name(word), "bash") is not None or word in own_programs(builder):
        return False
    return not builder.files.holds(word) and _ships_program(scope)


def _ships_program(scope: Scope) -> bool:
    return any(analysers.is_program(document.language) for document in scope.builder.documents.values())


def _is_covert(sentence: Sentence) -> bool:
    return any(not sentence.is_negated(span) for span in sentence.find("covertly", *SECRECY))


def _is_object(sentence: Sentence, verb: Span, code: re.Match[bytes]) -> bool:
    """A bare name is a program only right after the verb: not so in "run it in `staging`"."""
    return not code[1].isalnum() or not sentence.distance(verb[1], code.start())
