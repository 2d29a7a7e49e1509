"""A skill's text files, each with its language."""

import codecs
import re

from skillprobe.extract.classify import filetypes
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.files import binaries, encodings
from skillprobe.model.bundle import Bundle
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context

_JAVASCRIPT_FAMILY = frozenset({"javascript", "typescript", "tsx"})
_ENDS_LINES_AT_RETURN = _JAVASCRIPT_FAMILY | {"python", "powershell"}
_LFS_POINTER = "version https://git-lfs."
_CODING = re.compile(r"(?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)", re.ASCII)
_CODING_REACH = 2048
_PLAIN_ASCII = rb"+AAo- \n \u000a ~{ " + b"\x1b(B" + bytes(range(32, 127)).replace(b"\\", b"")


def read_documents(bundle: Bundle, builder: ProfileBuilder) -> dict[str, Document]:
    """The skill's text files. Records facts and gaps for the others."""
    documents = {}
    for path, data in bundle.files.items():
        text = encodings.as_text(data)
        if path == bundle.manifest:
            documents[path] = _manifest_document(path, data, text, builder)
        elif text is not None and not binaries.is_pdf(data):
            documents[path] = Document(path, text, _language_of(path, text, builder))
            _check_meaning(documents[path], builder)
        elif (hidden := binaries.read_binary(path, bundle.files, builder)) is not None:
            documents[path] = hidden
    return documents


def _manifest_document(path: str, data: bytes, text: str | None, builder: ProfileBuilder) -> Document:
    if text is None:
        builder.add_gap(path, "binary data, of which only the readable parts were checked")
    language = "json" if path.lower().endswith(".json") else "markdown"
    return Document(path, encodings.as_text_anyway(data) if text is None else text, language)


def _language_of(path: str, text: str, builder: ProfileBuilder) -> str:
    named = filetypes.language_by_name(path)
    # An agent reads Markdown whatever its first line says. If it is run too, it is analysed as it is called.
    if named == "markdown":
        return named
    run_as = filetypes.language_by_shebang(text)
    if named and analysers.is_program(named):
        if run_as in (None, named) or {run_as, named} <= _JAVASCRIPT_FAMILY:
            return named
        builder.called[path] = named
    disguised = filetypes.promises_inert_data(path)
    if run_as is None and named is None and (disguised or "." not in path.rpartition("/")[2]):
        run_as = filetypes.language_by_look(text.encode("utf-8", "replace"))
    if run_as is None and text.startswith("#!") and text[2:4].lstrip().startswith("/"):
        run_as = "bash"
    if run_as and disguised:
        binaries.record_disguise(
            path, f"{run_as} code" if analysers.is_program(run_as) else "instructions", builder
        )
    return run_as or named or "text"


def _check_meaning(document: Document, builder: ProfileBuilder) -> None:
    """Gaps for text that its interpreter would read otherwise than the analysers do."""
    path, text = document.path, document.text
    if text.startswith(_LFS_POINTER) and not filetypes.promises_inert_data(path):
        builder.add_gap(path, "a Git LFS pointer; the file that it stands for is not here")
    may_hide = document.language in _ENDS_LINES_AT_RETURN and "\r" in text
    if may_hide and (found := re.search(r"\r[ \t]{0,200}\S", text)):
        line = text.count("\n", 0, found.start()) + 1
        builder.add_gap(path, "a bare carriage return starts a line of code that editors may not show", line)
    coding = _CODING.match(text[:_CODING_REACH]) if document.language == "python" else None
    if coding and _rewrites_ascii(coding[1]):
        builder.add_gap(path, f"declares the encoding {coding[1]}, in which its text means something else")
        place = Place(path, coding[0].count("\n") + 1)
        builder.add_fact("disguise-file", place, Context.RUNS, f"code in the encoding {coding[1]}")


def _rewrites_ascii(encoding: str) -> bool:
    try:
        return codecs.decode(_PLAIN_ASCII, encoding) != _PLAIN_ASCII.decode()
    except LookupError:
        return False
    except Exception:  # Codecs that are not for text each fail in a way of their own.
        return True
