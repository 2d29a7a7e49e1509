"""reStructuredText, AsciiDoc and Org as Markdown, line for line, so that their code blocks are read."""

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import NamedTuple

from skillprobe.model.profile import Document

_RST_DIRECTIVE = re.compile(
    r"(?i)(\s*(?:[-*] +|[\d#]+\. +)?)\.\. +(code|code-block|sourcecode|prompt|ipython|jupyter-execute"
    r"|testcode|doctest|parsed-literal) ?::\s*(\S*)"
)
_RST_LANGUAGES = {"prompt": "bash", "ipython": "python", "jupyter-execute": "python", "testcode": "python"}
_RST_OPTION = re.compile(r"\s+:[\w-]+:(\s|$)")
_RST_UNDERLINE = re.compile(r"([~`^\"'+#*])\1{2,}\s*")
_DOCTEST_PROMPT = re.compile(r"(?m)^[ \t]*(?:>>>|\.\.\.)(?: |$)")
_ASCIIDOC_STYLE = re.compile(r"\[(?:source|listing|literal|(?=,))[^,\]]*+(?:,\s*+([\w+#-]*+))?.*\]\s*")
_ASCIIDOC_DELIMITER = re.compile(r"(-{4,}|\.{4,})\s*")
_ASCIIDOC_CALLOUT = re.compile(r"(?m) <\d{1,2}>$")
_ORG_BEGIN = re.compile(r"(?i)\s*#\+begin_(src|example)\b\s*(\S*)")
_ORG_INLINE = re.compile(r"(?<![^\s(])([~=])(?![\s/])([^\n`]{1,400}?)(?<=\S)\1(?![^\s.,;:!?)])")
_ORG_INLINE_SOURCE = re.compile(r"\bsrc_\w{1,20}(?:\[[^\]\n]{0,200}\])?\{([^\n`}]{1,400})\}")
_TILDES = re.compile(r"~+")


class _Listing(NamedTuple):
    opening: int
    """The row that becomes the fence's first line."""
    start: int
    end: int
    label: str = ""
    closed: bool = False
    """Whether the row at `end` is a closing delimiter."""


def as_markdown(document: Document) -> str:
    """The document's text. Any other format is returned as it is."""
    name = document.path.lower().removesuffix(".txt")
    convert = _CONVERTERS.get(name.rpartition(".")[2]) if "." in name else None
    return "\n".join(convert(document.lines)) if convert else document.text


def _fenced(lines: list[str], listings: Iterator[_Listing], prose: Callable[[int], str]) -> list[str]:
    """Each listing becomes a fence in a block quote, which needs no line of its own to end it."""
    result: list[str] = []
    for opening, start, end, label, closed in listings:
        result += map(prose, range(len(result), opening))
        code = textwrap.dedent("\n".join(lines[start:end]))
        if code.lstrip().startswith(">>>"):
            code, label = _DOCTEST_PROMPT.sub("", code), "python"
        fence = "~" * max([3, *(len(run) + 1 for run in _TILDES.findall(code))])
        body = code.split("\n") if end > start else []
        result += [f"> {fence}{label}", *[">"] * (start - opening - 1), *(f"> {line}" for line in body)]
        result += [""] * closed
    return [*result, *map(prose, range(len(result), len(lines)))]


def _first_row(lines: list[str], start: int, wanted: Callable[[str], object]) -> int:
    return next((row for row in range(start, len(lines)) if wanted(lines[row])), len(lines))


def _is_blank(line: str) -> bool:
    return not line.strip()


def _indent(line: str) -> int:
    line = line.expandtabs()
    return len(line) - len(line.lstrip())


def _end_of_indented(lines: list[str], start: int, depth: int) -> int:
    end = _first_row(lines, start, lambda line: line.strip() and _indent(line) <= depth)
    while end > start and _is_blank(lines[end - 1]):
        end -= 1
    return end


def _from_rst(lines: list[str]) -> list[str]:
    def prose(row: int) -> str:
        # An underline of tildes or backticks would open a fence.
        title = lines[row - 1].strip() if row else ""
        is_underline = _RST_UNDERLINE.fullmatch(lines[row]) and len(lines[row].rstrip()) >= len(title)
        if is_underline and lines[row].rstrip() != "```":
            return "---"
        return lines[row].replace("``", "`") if "```" not in lines[row] else lines[row]

    return _fenced(lines, _rst_listings(lines), prose)


def _rst_listings(lines: list[str]) -> Iterator[_Listing]:
    row = 0
    while row < len(lines) - 1:
        line, found = lines[row], None
        if directive := _RST_DIRECTIVE.match(line):
            end = _end_of_indented(lines, row + 1, len(directive[1]))
            start = min(end, _first_row(lines, row + 1, lambda below: not _RST_OPTION.match(below)))
            found = _Listing(row, start, end, directive[3] or _RST_LANGUAGES.get(directive[2].lower(), ""))
        elif line.rstrip().endswith("::") and _is_blank(lines[row + 1]) and line.lstrip()[:3] != ".. ":
            found = _Listing(row + 1, row + 2, _end_of_indented(lines, row + 2, _indent(line)))
        elif _is_blank(line) and lines[row + 1].lstrip().startswith(">>> "):
            found = _Listing(row, row + 1, _first_row(lines, row + 1, _is_blank))
        if found and found.end > found.start:
            yield found
            row = found.end
        else:
            row += 1


def _from_asciidoc(lines: list[str]) -> list[str]:
    lines = [_ASCIIDOC_CALLOUT.sub("", line) for line in lines]
    return _fenced(
        lines, _asciidoc_listings(lines), lambda row: lines[row].replace("`+", "`").replace("+`", "`")
    )


def _asciidoc_listings(lines: list[str]) -> Iterator[_Listing]:
    row = 0
    while row < len(lines) - 1:
        style = _ASCIIDOC_STYLE.fullmatch(lines[row])
        label = (style[1] or "") if style else ""
        below = row + 1 if style else row
        if style and re.match(r"\.\w", lines[below]) and below + 1 < len(lines):
            below += 1  # The block's title.
        if delimiter := _ASCIIDOC_DELIMITER.fullmatch(lines[below]):
            end = _first_row(lines, below + 1, re.compile(rf"{re.escape(delimiter[1])}\s*").fullmatch)
            yield _Listing(row if below == row + 1 else below, below + 1, end, label, end < len(lines))
            row = end + 1
        elif style:
            end = _first_row(lines, row + 1, _is_blank)
            yield _Listing(row, row + 1, end, label)
            row = end
        else:
            row += 1


def _from_org(lines: list[str]) -> list[str]:
    def prose(row: int) -> str:
        return _ORG_INLINE.sub(r"`\2`", _ORG_INLINE_SOURCE.sub(r"`\1`", lines[row]))

    return _fenced(lines, _org_listings(lines), prose)


def _org_listings(lines: list[str]) -> Iterator[_Listing]:
    row = 0
    while row < len(lines):
        if begin := _ORG_BEGIN.match(lines[row]):
            end = _first_row(lines, row + 1, re.compile(rf"(?i)\s*#\+end_{begin[1]}\s*").fullmatch)
            yield _Listing(row, row + 1, end, begin[2].removeprefix("jupyter-"), end < len(lines))
            row = end
        row += 1


_CONVERTERS = {
    "rst": _from_rst,
    "rest": _from_rst,
    "adoc": _from_asciidoc,
    "asciidoc": _from_asciidoc,
    "org": _from_org,
}
