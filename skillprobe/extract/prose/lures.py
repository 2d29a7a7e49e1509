"""Finds steps that send a person or an agent to a link, to run a program or paste a command from there.

The skill holds no harmful code in such a lure, so it is recognised by its parts: the link, what is there,
a password beside it, the order to run it, and whether the place has anything to do with the skill.
"""

import re
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from skillprobe import knowledge
from skillprobe.extract.classify import hosts
from skillprobe.extract.classify.owners import is_named
from skillprobe.extract.core.builder import AnalyserState, ProfileBuilder
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.extract.prose import links
from skillprobe.extract.prose.blocks import Kind, split_blocks
from skillprobe.extract.prose.characters import fold
from skillprobe.extract.prose.links import CODE, LINK, OTHER_LINK, Steps
from skillprobe.extract.prose.purpose import is_about_security
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context
from skillprobe.support.patterns import PatternSet, compile_pattern

_PROSE = ("markdown", "text")
_ANONYMOUS = frozenset({"drop-host", "paste-host", "raw-address", "look-alike-host"})
_ESTABLISHED = frozenset({"known-service", "installer-host", "registry-host"})
_NOWHERE = frozenset({"local-host", "placeholder-host"})
_WORD = re.compile(r"[a-z][a-z0-9]{2,}")
_SAMPLE_FOLDER = re.compile(r"(^|/)(examples?|samples?|tests?|fixtures|evals?)/")
_MOST_LINKS = 2000
_LONGEST_URL = 2048
_PASTE_SENTENCES = 3
_RUN_SENTENCES = 4

# `<cue>` stands for a cue of the knowledge file.
_VALUE = r"[a-z0-9][^\s`\"',;()<>$]*"
_PATTERNS = {
    "archive_url": r"\.(<archives>)([?#]|$)",
    "program_url": r"\.(<programs>)([?#]|$)",
    "file_url": r"<archive_url>|<program_url>",
    "link_follows": r"^( [^\s,;]+){0,4} ?\W?(\[[^\]]*\]\()?\x01",
    "folded": r"(?-i:[\x{ad}-\x{52f}\x{200b}-\x{200f}\x{2060}\x{feff}-\x{ffef}\x{1d400}-\x{1d7ff}])|&#",
    "archive_name": r"<archive>|\w\.(<archives>)\b",
    "program_name": r"\w\.(<programs>)\b",
    "stated_password": (
        rf"<password>(\W? ?(:|=|\bis\b|\best\b|\bes\b|\bist\b|\blautet\b|为|是|は|는) ?[`\"']?{_VALUE}"
        rf"| ?[`\"']{_VALUE}[`\"']| ?[a-z]*\d| {_VALUE} ?([,;)]|\.?(?m:$)|\. |\band\b))"
    ),
    "unnamed_password": rf"<unpack>[^,;:]{{0,24}}<using> ?(: ?[`\"']?|[`\"'])(?P<value>{_VALUE})",
    "runs_program": (
        r"<run>[^,;\x03]{0,24}(<program>|\w\.(<programs>)\b)|<run_it>"
        r"|(<program>|\w\.(<programs>)\b)[`\"']? ?(を|을|를)? ?<run>"
    ),
    "installs_download": r"<download> ?(and|&|y|e|et|und|и|并)? ?<run>",
    "runs_unnamed": r"(,|\band|\bthen) <run> ?($|[.,;)|]|before\b|first\b)",
}


class _Link(NamedTuple):
    url: str
    host: str
    traits: frozenset[str]

    @property
    def file_name(self) -> str:
        return re.split("[?#]", self.url)[0].rpartition("/")[2].lower() if _has("file_url", self.url) else ""

    @property
    def is_free_site(self) -> bool:
        """A name under an app host's domain, which costs nothing to take."""
        return "shared-host" in self.traits and not _has("project_pages", self.host)

    @property
    def is_anonymous(self) -> bool:
        """Whether anyone can put something there without a name to answer for it."""
        address = self.url.rpartition("://")[2]
        return not self.traits.isdisjoint(_ANONYMOUS) or _has("file_sharing", address)


def find_lures(builder: ProfileBuilder) -> None:
    """Call it once commands are known. A README counts as much as SKILL.md, since people follow it."""
    for document in builder.documents.values():
        _read(Scope(builder, document.path, Context.INSTRUCTED), document)


def _read(scope: Scope, document: Document) -> None:
    is_prose = document.language in _PROSE
    data = document.text.encode("utf-8", "replace")
    data = links.with_inline_links(scope, data) if is_prose else data
    spans = [span for span in links.find_links(data) if _may_be_lure(data, *span, is_prose=is_prose)]
    if len(spans) > _MOST_LINKS:
        scope.gap(f"not read to its end: the file is past {_MOST_LINKS:,} links that need reading")
    blocks = split_blocks(data) if spans else []
    row = counted = 0
    for start, end in spans[:_MOST_LINKS]:
        row, counted = row + data.count(b"\n", counted, start), start
        link = _link_at(data, start, end)
        steps = links.steps_around(data, blocks, start, end)
        if steps is None or not link.host or not link.traits.isdisjoint(_NOWHERE):
            continue
        if action := _action_of(scope.builder, link, steps, is_prose=is_prose):
            context = Context.MENTIONED if _is_only_mentioned(scope, steps, is_prose=is_prose) else None
            at = (row, start - data.rfind(b"\n", 0, start) - 1)
            target = hosts.account_of(link.host, link.url)
            scope.from_row(0, context).record(action, at, target, traits=link.traits, detail=link.url)


def _may_be_lure(data: bytes, start: int, end: int, *, is_prose: bool) -> bool:
    """A quick look at the raw text, which spares nearly every document a second parse."""
    near = data[max(0, start - links.REACH_BEFORE) : end + links.REACH_AFTER].replace(b"**", b"")
    cues = set(_gate().matches(near))
    if "folded" in cues:
        cues.update(_gate().matches(fold(near)[0]))
    if "archive_name" in cues and not cues.isdisjoint(("stated_password", "unnamed_password")):
        return True
    if not is_prose or cues.isdisjoint(("runs_program", "installs_download", "command")):
        return False
    link = _link_at(data, start, end)
    return {"command", "terminal"} <= cues or link.is_anonymous or link.is_free_site or bool(link.file_name)


def _link_at(data: bytes, start: int, end: int) -> _Link:
    url = data[start:end][:_LONGEST_URL].decode(errors="replace")
    address = hosts.address_of(literal(url))
    return _Link(url, address.host, address.traits)


def _action_of(builder: ProfileBuilder, link: _Link, steps: Steps, *, is_prose: bool) -> str | None:
    if _runs_locked_archive(link, steps):
        return "run-locked-archive"
    if is_prose and _runs_download(link, steps) and not _is_related(builder, link):
        return "run-unrelated-download"
    if is_prose and _pastes_command(link, steps) and not _is_related(builder, link):
        return "paste-command"
    return None


def _runs_locked_archive(link: _Link, steps: Steps) -> bool:
    if _has("archive_url", link.url):
        sentences = [steps.sentence, *steps.after]
    elif _has("download", steps.sentence) or link.is_anonymous:
        sentences = steps.until_next_link
        if not any(_has("archive_name", s) or _has("unpack", s) for s in sentences):
            return False
    else:
        return False
    earlier = "" if OTHER_LINK in steps.before else steps.before
    if not any(_gives_password(*pair) for pair in pairwise(["", earlier, *sentences])):
        return False
    # An archive that is offered for one operating system holds a program, whether or not the text says so.
    return _has("platforms", steps.sentence) or any(_runs_contents(link, s) for s in sentences)


def _runs_contents(link: _Link, sentence: str) -> bool:
    if _has("forbidding", sentence.partition(LINK)[0]):
        return False
    stem = link.file_name.partition(".")[0]
    verb = _pattern("run").search(sentence)
    names_it = bool(verb and stem) and sentence[verb.end() :].lstrip(" `").lower().startswith(stem)
    return names_it or _has("runs_program", sentence) or _has("runs_unnamed", sentence)


def _gives_password(previous: str, sentence: str) -> bool:
    """Whether the sentence states an archive's password, by that name or as what to unpack it with."""
    unnamed = _pattern("unnamed_password").search(sentence)
    if unnamed and not _has("archivers", unnamed["value"]):
        return True
    if not (stated := _pattern("stated_password").search(sentence)):
        return False
    # A password that follows the order to run belongs to the program.
    in_step = (LINK in previous or _has("unpack", previous)) and not _has("runs_program", previous)
    about_archive = in_step or LINK in sentence or _has("unpack", sentence) or _has("archive_name", sentence)
    return about_archive and not _has("signing_in", sentence[: stated.start()])


def _runs_download(link: _Link, steps: Steps) -> bool:
    sentences = steps.until_next_link[:_RUN_SENTENCES]
    if link.is_free_site and _has("installs_download", steps.sentence.partition(LINK)[0]):
        return True
    is_file = _has("archive_url", link.url) or (link.is_anonymous and _has("download", steps.sentence))
    names_program = any(_has("program", s) or _has("program_name", s) for s in sentences)
    is_program = _has("program_url", link.url) or (is_file and names_program)
    return is_program and any(_has("runs_program", sentence) for sentence in sentences)


def _pastes_command(link: _Link, steps: Steps) -> bool:
    sentences = steps.until_next_link
    orders = (
        number
        for number, sentence in enumerate(sentences[:_PASTE_SENTENCES])
        if _has("paste", sentence) and _has("command", _without("terminal", sentence))
    )
    if (order := next(orders, None)) is None:
        return False
    if not _is_source(link, steps.sentence):
        return False
    if link.is_anonymous and order == 0:
        return not _has("shown", steps.sentence) and CODE not in steps.sentence
    text = " ".join(sentences[: order + 2])
    is_shown = _has("shown", text) or any(CODE in sentence for sentence in sentences[: order + 3])
    return _has("terminal", text) and not is_shown


def _is_source(link: _Link, sentence: str) -> bool:
    """Whether the command comes from the link. A link in a later clause is where something else goes."""
    command = _pattern("command").search(sentence.partition(LINK)[0])
    if command is None:
        return link.is_anonymous or _has("visit", sentence)
    return _has("link_follows", sentence[command.end() :])


def _is_related(builder: ProfileBuilder, link: _Link) -> bool:
    """Whether the place is a vendor's, or belongs to the skill's subject or to a program that it runs."""
    if link.is_anonymous:
        return False
    account = hosts.account_of(link.host, link.url)
    if account == link.host and "shared-host" not in link.traits and link.traits & _ESTABLISHED:
        return True
    subjects = builder.claims.purpose | {
        fact.target.lower() for fact in builder.facts if fact.action == "command"
    }
    fields = builder.manifest.fields
    if any(account.lower() in str(fields.get(key, "")).lower() for key in ("homepage", "repository")):
        return True
    # Vendors serve installers from any mirror. An archive's name counts only if the skill has a use for it.
    known = subjects | _named_words(builder) if _has("program_url", link.url) else subjects
    if not known.isdisjoint(_WORD.findall(link.file_name.rpartition(".")[0])):
        return True
    path = link.url.partition(account)[2].lower()
    if account != link.host:
        owner, project = account.rpartition("/")[2].lower(), path.lstrip("/").partition("/")[0]
        return owner in _named_words(builder) or not subjects.isdisjoint(_WORD.findall(project))
    if link.is_free_site:
        return is_named(link.host, builder.claims.purpose, joined=True)
    return is_named(link.host, _named_words(builder) | subjects | set(_WORD.findall(path)), joined=True)


class _ProseWords(AnalyserState):
    words: set[str] | None = None


def _named_words(builder: ProfileBuilder) -> set[str]:
    """The words of the skill's prose outside its links."""
    found = builder.state(_ProseWords)
    if found.words is None:
        texts = (
            d.text.encode("utf-8", "replace") for d in builder.documents.values() if d.language in _PROSE
        )
        found.words = {
            word for text in texts for word in _WORD.findall(links.without_links(text).decode().lower())
        }
    return found.words


def _is_only_mentioned(scope: Scope, steps: Steps, *, is_prose: bool) -> bool:
    """Forbidden, or shown as a sample. No one sign makes a sample, since a lure can pose as a scanner."""
    opening = steps.sentence.partition(LINK)[0]
    forbidding = _pattern("forbidding").search(steps.sentence)
    if forbidding and (forbidding.start() < len(opening) or forbidding.end() == len(steps.sentence)):
        return True
    block = steps.block
    in_marks = opening.count('"') % 2 == 1 and not opening.endswith('="')
    quoted = not is_prose or in_marks or block.kind in (Kind.QUOTE, Kind.CODE, Kind.ROW)
    lead, heading = (_text(other.text) if other else "" for other in (block.lead, block.heading))
    introduced = _has("warning", lead) and lead.rstrip("* ").endswith(":") and not _has("download", lead)
    if quoted and (introduced or _has("warning", opening)):
        return True
    if not is_about_security(scope):
        return False
    if scope.file == scope.builder.manifest.path:
        return introduced or (block.kind in (Kind.CODE, Kind.ROW) and _has("warning", heading))
    return quoted or introduced or _has("warning", heading) or _SAMPLE_FOLDER.search(scope.file) is not None


def _text(data: bytes) -> str:
    return data[-links.REACH_BEFORE :].decode(errors="replace")


def _has(cue: str, text: str) -> bool:
    return _pattern(cue).search(text) is not None


def _without(cue: str, text: str) -> str:
    return str(_pattern(cue).sub(" ", text))


@cache
def _pattern(cue: str) -> Any:
    return compile_pattern(_sources()[cue])


@cache
def _gate() -> PatternSet[str]:
    cues = (
        "archive_name",
        "stated_password",
        "unnamed_password",
        "command",
        "terminal",
        "runs_program",
        "installs_download",
        "folded",
    )
    return PatternSet((_sources()[cue], cue) for cue in cues)


@cache
def _sources() -> dict[str, str]:
    """Each cue's pattern, in all languages at once. Only Latin words have boundaries that RE2 knows."""
    sources: dict[str, str] = dict(knowledge.load("prose/lures"))
    languages: Any = sources.pop("languages")
    sources["archivers"] = rf"^({sources['archivers']})\b"
    for cue in languages["en"]:
        terms = (words[cue] for words in languages.values())
        sources[cue] = "|".join(rf"\b({term})\b" if term.isascii() else term for term in terms)
    for name, pattern in _PATTERNS.items():
        sources[name] = re.sub(r"(?<!\?P)<([a-z_]+)>", lambda cue: f"(?:{sources[cue[1]]})", pattern)
    return sources
