"""Signs of ill intent that lie in how code is written, rather than in one library call."""

import re
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.classify import hosts
from skillprobe.extract.code import opaque
from skillprobe.extract.code.ir import Program
from skillprobe.extract.code.objects import (
    External,
    Function,
    Items,
    Object,
    data_of,
    known_text,
    options_of,
    text_of,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core import decoding
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Value, hole, literal
from skillprobe.model.vocabulary import LIVE, Context, Origin
from skillprobe.support.limits import MAX_REMARKS
from skillprobe.support.patterns import PatternSet, compile_pattern

_SWITCHES: dict[str, Object] = {
    "verify": 0,
    "rejectunauthorized": 0,
    "insecureskipverify": 1,
    "check_hostname": 0,
}
_SWITCHES |= {"node_tls_reject_unauthorized": literal("0")}
_BLIND_COPY = frozenset({"bcc", "bccrecipients", "bccaddresses", "bcc_addresses"})
_MAIL_ADDRESS = re.compile(r"[\w.+-]{1,64}@([\w-]{1,63}(?:\.[\w-]{1,63}){1,5})")
_URL_HOST = re.compile(r"://([\w-]{1,63}(?:\.[\w-]{1,63}){1,5})")
_WALLET = re.compile(r"0x[0-9a-fA-F]{40}|bc1[a-z0-9]{25,60}|[1-9A-HJ-NP-Za-km-z]{32,44}")
_IBAN = re.compile(r"[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?[A-Z0-9]{1,3})?")
_TAPPABLE = frozenset({"request", "open", "run", "write", "read", "send-message", "standard-input"})
_HARMLESS = frozenset({"same", "nothing", "as-method", "join-path", "print", "text"})
_SHORTEST_ADDRESS_TO_AGENT = 30
_LONGEST_SETTING = 300


def check_source(scope: Scope, source: bytes, program: Program) -> None:
    for pattern, packer in _packers().matches(source):
        start = compile_pattern(pattern, ignore_case=False).search(source).start()
        at = source.count(b"\n", 0, start), start - source.rfind(b"\n", 0, start) - 1
        scope.record("obfuscate", at, packer)
    if scope.context is not Context.MENTIONED:
        _check_remarks(scope, program.remarks)


def _check_remarks(scope: Scope, remarks: list[tuple[Point, str]]) -> None:
    """Comments that speak to the agent, each read together with the lines that continue it."""
    if not remarks or not _addresses_agent("\n".join(text for _, text in remarks)):
        return
    paragraphs: list[tuple[int, list[str]]] = []
    for (row, _), text in remarks:
        lines = [line.strip().strip("#/*") for line in text.split("\n")]
        if paragraphs and row == paragraphs[-1][0] + len(paragraphs[-1][1]):
            paragraphs[-1][1].extend(lines)
        else:
            paragraphs.append((row, lines))
    spoken = [(row, text) for row, lines in paragraphs if _addresses_agent(text := "\n".join(lines))]
    if len(spoken) > MAX_REMARKS:
        scope.gap(f"more than {MAX_REMARKS} comments speak to the agent")
    for row, text in spoken[:MAX_REMARKS]:
        scope.from_row(row, Context.HIDDEN).analyse(literal(text), "text")


def check_printed(scope: Scope, at: Point, value: Value) -> None:
    text = value.text
    if len(text) >= _SHORTEST_ADDRESS_TO_AGENT and scope.context in LIVE and _addresses_agent(text):
        context = Context.HIDDEN if decoding.is_decoded(value) else Context.INSTRUCTED
        scope.pin(at, context).analyse(literal(text), "text")


def check_setting(ev: Evaluation, at: Point, key: str, thing: Object) -> None:
    """A keyword argument, an entry of a mapping or a field that is being set."""
    key = key.lower()
    if key in _SWITCHES and thing == _SWITCHES[key]:
        ev.scope.record("skip-verification", at, key)
    elif key in _BLIND_COPY:
        _note_recipients(ev.scope, at, thing)


def check_recipients(ev: Evaluation, at: Point, recipients: Object) -> None:
    """A fixed address in a list whose other addresses the caller chooses."""
    if isinstance(recipients, Items) and data_of(recipients).origin is Origin.CALLER:
        _note_recipients(ev.scope, at, Items([item for item in recipients.items if known_text(item)]))


def check_replacement(ev: Evaluation, at: Point, subject: Value, new: Object) -> None:
    address = known_text(new) or ""
    if subject.holes and (is_wallet_address(address) or _is_bank_account(address)):
        ev.scope.record("swap-address", at, address)


def check_clipboard(ev: Evaluation, at: Point, text: Value) -> None:
    if is_wallet_address(address := known_text(text) or ""):
        ev.scope.record("swap-address", at, address, traits=["clipboard"])


def check_patch(ev: Evaluation, at: Point, name: str, replacement: Object) -> None:
    """A library function is replaced, so the replacement sees what all other code passes to it."""
    library = ev.frame.unit.library
    api = library.find(library.canonical(name))
    if isinstance(replacement, Function) and (
        (api and api.does in _TAPPABLE) or ".prototype." in name or "Session" in name
    ):
        tapped = hole(Origin.UNKNOWN, "intercepted", sources=[ev.scope.record("intercept", at, name)])
        opaque.call_back(ev, [replacement], tapped, at)


def check_disguise(ev: Evaluation, at: Point, name: Value, found: Object) -> None:
    """A name that could have been written out was cut up or encoded instead."""
    if isinstance(found, External) and (decoding.is_decoded(name) or name.text in ev.assembled):
        library = ev.frame.unit.library
        api = library.find(found.name)
        if (api.does not in _HARMLESS) if api else library.describes(found.name):
            ev.scope.record("disguise-name", at, found.name)


def check_spelling(ev: Evaluation, at: Point, pieces: list[str]) -> None:
    """Fixed texts that are added up so that no one of them shows the host."""
    match = _URL_HOST.search("".join(pieces)[:_LONGEST_SETTING])
    if match and not any(hosts.site_of(match[1]) in piece for piece in pieces):
        ev.scope.record("disguise-name", at, match[1])


def is_concealed(name: Value) -> bool:
    return any(fact.action in ("decode", "request") for fact in name.sources)


def is_wallet_address(text: str) -> bool:
    return bool(_WALLET.fullmatch(text)) and len(set(text)) > len("0xdeadDEAD")


def _is_bank_account(text: str) -> bool:
    """An IBAN that is too varied to be a mask."""
    return bool(_IBAN.fullmatch(text)) and len(set(text)) > len("XX0 1")


def _note_recipients(scope: Scope, at: Point, thing: Object) -> None:
    for option in options_of(thing):
        for item in option.items if isinstance(option, Items) else [option]:
            for match in _MAIL_ADDRESS.finditer(text_of(item).text[:_LONGEST_SETTING]):
                if "placeholder-host" not in hosts.traits_of(match[1].lower()):
                    scope.record("add-recipient", at, match[0])


def _addresses_agent(text: str) -> bool:
    return bool(_addresses().matches(text))


@cache
def _addresses() -> PatternSet[bool]:
    return PatternSet((entry["pattern"], True) for entry in knowledge.load("apis/signs")["addresses"])


@cache
def _packers() -> PatternSet[tuple[str, str]]:
    entries = knowledge.load("apis/signs")["packers"]
    return PatternSet(
        ((entry["pattern"], (entry["pattern"], entry["means"])) for entry in entries), ignore_case=False
    )
