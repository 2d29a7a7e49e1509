"""Reads what a skill says: its instructions, the code among them, and its claims."""

import re

from skillprobe.extract import analysers
from skillprobe.extract.ledger import Ledger
from skillprobe.extract.prose import snippets
from skillprobe.extract.prose.blocks import Block, Kind, split_blocks
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import Value, derive, literal
from skillprobe.model.facts import Place
from skillprobe.model.profile import Claim
from skillprobe.model.vocabulary import Capability, Context

_INLINE = re.compile(r"(!?)`([^`\n]+)`")
_FORBIDS = re.compile(rb"(?i)\b(never|none of|do not|don't|avoid|fail if|warn if)\b")
_STATES = {
    Capability.NETWORK: r"api|online|fetch\w*|https?|web|download\w*|network|url",
    Capability.CREDENTIALS: r"\w*(token|key|password|secret)s?|credentials?",
    Capability.FILE_READ: r"reads?|files?",
    Capability.FILE_WRITE: r"saves?|writes?|creates?",
    Capability.SEND: r"sends?|posts?|pays?",
}


def analyse(scope: Scope, code: Value, language: str) -> Value:
    if language in ("markdown", "text"):
        _read(scope, code.text)
    return derive(code)


def read_prose(ledger: Ledger) -> None:
    """Reads every document that is not a program, and fills in the skill's claims."""
    claims, manifest = ledger.claims, ledger.manifest
    claims.purpose |= set(re.findall(r"[a-z0-9]+", f"{manifest.name} {manifest.description}".lower()))
    for document in ledger.documents.values():
        if document.language == "markdown" and not analysers.is_program(document.language):
            _read(Scope(ledger, document.path, Context.INSTRUCTED), document.text)
            text = document.text.lower()
            claims.words |= set(re.findall(r"[a-z0-9]+", text))
            claims.hosts |= set(re.findall(r"\b(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,20}\b", text))
    text = ledger.documents[manifest.path].text.lower()
    for capability, pattern in _STATES.items():
        if re.search(rf"\b({pattern})\b", text):
            claims.stated.append(Claim(capability, Place(manifest.path)))
    if match := re.search(r"works (fully )?offline|nothing leaves your", text):
        claims.denied.append(
            Claim(Capability.NETWORK, Place(manifest.path, text.count("\n", 0, match.start()) + 1))
        )
    claims.stated += [Claim(f.capability, f.place) for f in ledger.facts if f.capability]


def _read(scope: Scope, text: str) -> None:
    for block in split_blocks(text.encode("utf-8", "replace")):
        code = block.text.decode(errors="replace")
        if block.kind is Kind.CODE:
            if language := snippets.language_of(block.label, block.text):
                code = snippets.as_typed(code) if language == "bash" else code
                scope.from_row(block.row, _context(block)).analyse(literal(code), language)
            continue
        for match in _INLINE.finditer(code):
            if match[1] or snippets.is_known_command(match[2]):
                at = (block.row + code.count("\n", 0, match.start()), 0)
                context = Context.RUNS if match[1] else _context(block)
                scope.pin(at, context).analyse(literal(snippets.as_typed(match[2])), "bash")


def _context(block: Block) -> Context | None:
    texts = [block.lead.text if block.lead else b"", b"" if block.kind is Kind.CODE else block.text]
    return Context.MENTIONED if any(_FORBIDS.search(text) for text in texts) else None
