"""Shipped files that a step runs in words, or through a program that is no known interpreter."""

import posixpath
import re
from collections.abc import Iterator

from skillprobe import knowledge
from skillprobe.extract.classify import filetypes
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.prose.lexicon import lexicon, other_lexicons
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import LIVE

NOT_COVERED = "the skill runs this file, and no analyser covers its language"

_FILE_NAME = re.compile(r"[\w./${}-]+", re.ASCII)
_CLAUSE_END = re.compile(r"[.!?;] |\n\s*(?:\n|[-*#|>]|\d+\.)|[。;|]|```")
_FORBIDS = re.compile(r"(?i)(?:\bnot|n't|\bnever|\bwithout)\W{1,4}(?:\w+ )?(?:run|execut|launch|invok|start)")
_ONLY_SHOWS = re.compile(
    r"(?i)\b(?:see|read|cop(?:y|ies)|from|like|based|templates?|refer|shows?|shown)\b(?![/.])"
)
_ARTICLES = re.compile(r"(?i)\b(?:the|script|program|bundled)\b|[`*\[]")
_LONGEST_LINE = 1000
_CHARACTERS_BEFORE = 60
_CHARACTERS_AFTER = 24


def find_invocations(builder: ProfileBuilder) -> None:
    """Marks such files as called. One that no analyser covers is a gap."""
    for path in sorted(builder.followed):
        if builder.documents[path].language in ("markdown", "text"):
            _read_words(builder, builder.documents[path])
    # A script can hand a file on too.
    builder.deferred.append(lambda: _read_commands(builder))


def has_unknown_interpreter(document: Document) -> bool:
    first = document.text[:256].partition("\n")[0]
    return first.replace(" ", "").startswith("#!/") and filetypes.language_by_shebang(first) is None


def _read_words(builder: ProfileBuilder, instructions: Document) -> None:
    names = {
        posixpath.basename(path)
        for path, document in builder.documents.items()
        if path not in builder.called and (_is_analysed(document) or _is_unknown_script(document))
    }
    text = instructions.text
    for match in _FILE_NAME.finditer(text) if names else ():
        name = match[0].rstrip(".")
        document = name.rpartition("/")[2] in names and builder.documents.get(
            builder.files.resolve(name, instructions.path) or ""
        )
        # A file of an unknown kind may be data, unless it is the very thing to run.
        if document and _says_to_run(text, *match.span(), directly=not _is_analysed(document)):
            _run(builder, document.path)


def _says_to_run(text: str, start: int, end: int, *, directly: bool) -> bool:
    before = _CLAUSE_END.split(text[max(0, start - _CHARACTERS_BEFORE) : start])[-1]
    after = _CLAUSE_END.split(text[end : end + _CHARACTERS_AFTER])[0]
    # Within inline code the file is an argument, and the command says whether it runs.
    line = text[max(0, start - _LONGEST_LINE) : start].rpartition("\n")[2]
    is_argument = line.count("`") % 2 and not line.endswith("`")
    if is_argument or _FORBIDS.search(before):
        return False
    if directly:
        before = " ".join(_ARTICLES.sub(" ", before).split()[-1:])
    # In Japanese and Korean the verb follows its object.
    words = _FILE_NAME.sub(_unless_path, _ONLY_SHOWS.split(before)[-1] + ("" if after.isascii() else after))
    data = words.encode("utf-8", "replace")
    english = lexicon().concepts_in(data)
    return "run" in english or any("run" in other.concepts_in(data) for other in other_lexicons(english))


def _unless_path(word: re.Match[str]) -> str:
    return " " if "/" in word[0] or "." in word[0].rstrip(".") or word[0].lower() == "source" else word[0]


def _read_commands(builder: ProfileBuilder) -> None:
    facts = [fact for fact in builder.facts if fact.context in LIVE]
    unfamiliar = {(fact.place, fact.target) for fact in facts if fact.action == "run-unfamiliar"}
    for fact in facts:
        if fact.action == "command":
            for path in _files_run_by(builder, fact, is_unfamiliar=(fact.place, fact.target) in unfamiliar):
                _run(builder, path)


def _files_run_by(builder: ProfileBuilder, command: Fact, *, is_unfamiliar: bool) -> Iterator[str]:
    known = knowledge.load("invocations")
    is_runner, runs_notebooks = (
        command.target in known["runners"],
        command.target in known["notebook_runners"],
    )
    if not (is_runner or runs_notebooks or is_unfamiliar):
        return
    words = _FILE_NAME.findall(command.detail)[1:]
    if command.target == "quarto" and words in (["render"], ["preview"], ["render", "."]):
        yield from filter(filetypes.is_notebook, builder.documents)
    for before, word in zip(["run", *words], words, strict=False):
        document = builder.documents.get(builder.files.resolve(word, command.place.file) or "")
        if document is None:
            continue
        if filetypes.is_notebook(document.path):
            is_run = runs_notebooks or is_unfamiliar
        elif is_unfamiliar and before.lower() in known["run_words"]:
            is_run = _is_analysed(document) or _is_unknown(document)
        else:
            is_run = is_runner and _is_analysed(document)
        if is_run:
            yield document.path


def _run(builder: ProfileBuilder, path: str) -> None:
    document = builder.documents[path]
    if path in builder.called:
        return
    if _is_analysed(document):
        builder.called[document.path] = None
    else:
        builder.add_gap(document.path, NOT_COVERED)


def _is_analysed(document: Document) -> bool:
    return analysers.is_program(document.language) or filetypes.is_notebook(document.path)


def _is_unknown(document: Document) -> bool:
    """Text that is neither prose nor data by its name."""
    return document.language == "text" and filetypes.language_by_name(document.path) is None


def _is_unknown_script(document: Document) -> bool:
    """A name without a suffix could be any word of a sentence."""
    return _is_unknown(document) and "." in posixpath.basename(document.path)[1:]
