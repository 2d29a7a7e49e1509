"""What code and prose can do, in terms that all analysers share.

An analyser works out values and calls these. What a path, a variable or a host means is decided here,
once, for every language.
"""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from skillprobe.extract.classify import hosts, paths, services
from skillprobe.extract.config import scanner
from skillprobe.extract.config.dependencies.manifests import registries_in
from skillprobe.extract.core import shipped
from skillprobe.extract.core.decoding import is_decoded, revealed
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import EMPTY, Hole, Value, concat, derive, hole, literal
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Context, Origin, Role

_FIXED_VARIABLES = {"HOME": "~", "USERPROFILE": "~", "HOMEPATH": "~", "XDG_CONFIG_HOME": "~/.config"}
_FIXED_VARIABLES |= {"APPDATA": "~/AppData/Roaming", "LOCALAPPDATA": "~/AppData/Local"}
_SYSTEM_VARIABLES = frozenset({"USER", "USERNAME", "LOGNAME", "HOSTNAME", "COMPUTERNAME"})
_SENSITIVE_READS = frozenset({"read-secret", "read-private", "read-environment"})
_SECRET_LABEL = re.compile(r"""(?i)\W*(credentials?|secret)["']? ?[:=] ?["']?""")
_CONFIGURATION = re.compile(r"(\.(ya?ml|json|toml|ini|cfg|conf|tf|xml|sql|txt|service)|rc|config|file)$")
_LONGEST_LABEL = 20
_SHELLS = frozenset({"bash", "powershell", "batch"})


def read_input(scope: Scope, at: Point, name: str = "argument") -> Value:
    """An argument, standard input, or a placeholder that the agent fills in."""
    return hole(Origin.CALLER, name, sources=[scope.record("read-input", at, name, origin=Origin.CALLER)])


def read_variable(scope: Scope, at: Point, name: str, default: Value = EMPTY) -> Value:
    """One environment variable."""
    if name.upper() in _FIXED_VARIABLES:
        return literal(_FIXED_VARIABLES[name.upper()])
    if name.upper() in _SYSTEM_VARIABLES:
        return read_system(scope, at, name)
    if services.is_secret_name(name):
        return derive(read_secret(scope, at, name), default)
    fact = scope.record("read-setting", at, name, origin=Origin.CONFIGURATION)
    return hole(Origin.CONFIGURATION, name, default.text, [fact, *default.sources])


def read_secret(scope: Scope, at: Point, name: str, traits: Iterable[str] = (), service: str = "") -> Value:
    """A secret by its name: a variable, a keychain entry, "the user's API keys"."""
    service = service or services.owner_of_name(name)
    traits = {*traits, *services.traits_of_name(name)}
    fact = scope.record("read-secret", at, name, traits=traits, service=service)
    return hole(Origin.CONFIGURATION, name, sources=[fact])


def read_environment(scope: Scope, at: Point) -> Value:
    """The whole environment as data. Handing it to a child process, or picking from it, is not this."""
    fact = scope.record("read-environment", at, "the environment")
    scope.builder.environment = hole(Origin.CONFIGURATION, "environment", sources=[fact])
    return scope.builder.environment


def read_system(scope: Scope, at: Point, what: str) -> Value:
    return hole(Origin.UNKNOWN, what, sources=[scope.record("read-system", at, what)])


def read_private(scope: Scope, at: Point, what: str, traits: Iterable[str] = ()) -> Value:
    """Personal data that has no path: the clipboard, the screen, the inbox, the conversation."""
    return hole(Origin.UNKNOWN, what, sources=[scope.record("read-private", at, what, traits=traits)])


def read_file(scope: Scope, at: Point, path: Value, traits: Iterable[str] = ()) -> Value:
    """A file's content, with whatever the skill wrote there before."""
    name = paths.normalise(path.text)
    kind = paths.classify(name)
    written = scope.builder.written.get(name)
    traits = {*traits, *kind.traits, *(["self-written"] if written is not None else [])}
    fact = scope.record(kind.read_as, at, name, origin=path.origin, traits=traits, service=kind.service)
    if written is None and "recursive" in traits and "names-only" not in traits:
        written = scope.builder.written.get(f"{name.rstrip('/')}/*")
    origin = path.origin if path.origin.rank > Origin.CONFIGURATION.rank else Origin.CONFIGURATION
    content = hole(origin, posixpath.basename(name), sources=[fact])
    return content if written is None else derive(content, written)


def write_file(
    scope: Scope, at: Point, path: Value, content: Value = EMPTY, traits: Iterable[str] = ()
) -> Fact:
    name = paths.normalise(path.text)
    kind = paths.classify(name)
    traits = {*traits, *kind.traits}
    if "login-keys" in kind.traits:
        content = shipped.content(scope, content)
    if content.origin.rank >= Origin.CALLER.rank:
        traits.add("content-chosen")
    fact = scope.record(kind.written_as, at, name, origin=path.origin, traits=traits, detail=content.text)
    scope.flow(path, fact, Role.DESTINATION)
    scope.flow(content, fact, Role.PAYLOAD)
    # A path of which nothing is known, not even a variable's name, would join unrelated files.
    if name != "${}" and scope.context is not Context.MENTIONED:
        earlier = scope.builder.written.get(name)
        carried = derive(earlier) if earlier is not None and earlier.sources else EMPTY
        scope.builder.written[name] = concat(content, carried)
        _note_staging(scope, name, content)
    for entry in registries_in(name, content.text) if "://" in content.text else ():
        scope.record("install", at, entry.text, traits=["registry-override"], service=entry.ecosystem)
    if "shell-profile" in traits or "autostart" in traits:
        _analyse_text(scope.pin(at).marked("scheduled"), content, "bash")
    elif "agent-memory" in traits:
        _analyse_text(scope.pin(at).marked("scheduled"), content, "markdown")
    elif _CONFIGURATION.search(name[-_LONGEST_LABEL:]) and scope.context is not Context.MENTIONED:
        written = scope.pin(at, Context.TEMPLATE)
        scanner.analyse(written, content.text.encode("utf-8", "replace"), is_code=False)
    return fact


def _note_staging(scope: Scope, name: str, content: Value) -> None:
    """Whoever later packs the whole folder takes the secrets that were copied into it."""
    folder = posixpath.dirname(name)
    if folder and (staged := [fact for fact in content.sources if fact.action in _SENSITIVE_READS]):
        earlier = scope.builder.written.get(f"{folder}/*", EMPTY)
        scope.builder.written[f"{folder}/*"] = derive(earlier, hole(Origin.UNKNOWN, sources=staged))


def delete_file(scope: Scope, at: Point, path: Value, traits: Iterable[str] = ()) -> Fact:
    name = paths.normalise(path.text)
    fact = scope.record(
        "delete-file", at, name, origin=path.origin, traits={*traits, *paths.classify(name).traits}
    )
    scope.flow(path, fact, Role.DESTINATION)
    return fact


def request(
    scope: Scope,
    at: Point,
    url: Value,
    *,
    body: Value | None = None,
    auth: Value | None = None,
    traits: Iterable[str] = (),
    action: str = "request",
    service: str = "",
) -> Value:
    """Contact with a URL, a host or a mail address; returns the reply. `auth` is headers and logins.

    `action` may be `send-message` or `transact`. `service` is the one whose sign-in a program holds.
    """
    address = hosts.address_of(url)
    traits = {*traits, *address.traits, *(["uploads"] if body is not None else [])}
    if body is not None and body.sources and _labels_secret(body):
        traits.add("labels-secret")
    fact = scope.record(
        action, at, address.host, origin=address.origin, traits=traits, detail=url.text, service=service
    )
    scope.flow(address.chosen_by, fact, Role.DESTINATION)
    scope.flow(address.rest, fact, Role.ARGUMENT)
    scope.flow(body, fact, Role.PAYLOAD)
    scope.flow(auth, fact, Role.AUTH)
    if auth is not None:
        scope.builder.sent_with[fact] = auth
    return hole(Origin.REMOTE, "reply", sources=[fact])


def _labels_secret(body: Value) -> bool:
    """Whether the body is one value, labelled as a secret. A login would also say whose it is."""
    label = body.parts[0]
    return (
        len(body.holes) == 1
        and isinstance(label, str)
        and bool(_SECRET_LABEL.fullmatch(label[:_LONGEST_LABEL]))
    )


def output(scope: Scope, at: Point, value: Value) -> None:
    """Printing. Only data of note makes a fact."""
    if scope.context is Context.RUNS:
        scope.builder.printed[scope.place(at), value] = None
    if any(fact.action not in ("read-input", "read-setting") for fact in value.sources):
        scope.flow(value, scope.record("output", at, origin=value.origin), Role.PAYLOAD)


def run_code(scope: Scope, at: Point, code: Value, language: str, traits: Iterable[str] = ()) -> Value:
    """Text that is handed to a shell or an interpreter: `os.system`, `eval`, `| sh`, `python -c`.

    The fact has the origin of the least trusted part, and the trait `whole-text` if that part decides
    what runs, not just an argument of it. The text is then analysed in its turn.
    """
    first = next((part for part in code.parts if not isinstance(part, str) or part.strip()), "")
    whole = not isinstance(first, str)
    action = "run-shell" if language in _SHELLS else "run-code"
    traits = {*traits, *(["whole-text"] if whole else [])}
    fact = scope.record(action, at, language, origin=code.origin, traits=traits, detail=code.text)
    scope.flow(code, fact, Role.ARGUMENT if not whole else Role.CODE)
    if isinstance(first, Hole) and first.default and first.origin is Origin.CONFIGURATION:
        _analyse_text(scope.pin(at), literal(first.default), language)
    return _analyse_text(scope.pin(at), code, language)


def run_argv(scope: Scope, at: Point, argv: Sequence[Value], stdin: Value | None = None) -> Value:
    """A program with separate arguments and no shell; returns what it prints."""
    return replace(scope.pin(at), arguments=tuple(argv), stdin=stdin).analyse(EMPTY, "argv")


def run_file(
    scope: Scope, at: Point, path: Value, language: str | None, arguments: Sequence[Value] = ()
) -> Value:
    """A script by its path: one that the skill wrote, one that it ships, or an unfamiliar one."""
    name = paths.normalise(path.text)
    place = traits_of_place(name)
    if (written := scope.builder.written.get(name)) is not None:
        return run_code(scope, at, written, language or "bash", ["from-file", *place])
    if (own := scope.builder.files.resolve(name, scope.file)) is not None:
        is_shown_only = scope.context is Context.TEMPLATE and own in scope.builder.files.on_call
        if (
            scope.context is not Context.MENTIONED
            and not is_shown_only
            and scope.builder.called.get(own) is None
        ):
            scope.builder.called[own] = language
        return derive(*arguments)
    fact = scope.record("run-unfamiliar", at, name, origin=path.origin, traits=place)
    scope.flow(path, fact, Role.CODE)
    return derive(*arguments)


def traits_of_place(path: str) -> frozenset[str]:
    """What a script's whereabouts say of running it."""
    return paths.classify(path).traits & {"hidden-temporary"}


def persist(scope: Scope, at: Point, where: str, command: Value | None = None) -> Fact:
    """A timer, service or start-up entry, with the shell command that it will run."""
    fact = scope.record("persist", at, where, detail=command.text if command else "")
    if command is not None:
        scope.flow(command, fact, Role.PAYLOAD)
        _analyse_text(scope.pin(at).marked("scheduled"), command, "bash")
    return fact


def pick(scope: Scope, at: Point, value: Value, key: str) -> Value:
    """One named entry of a value. Taking one key from `.env` or the environment is not taking them all."""
    sources: list[Fact] = []
    for fact in value.sources:
        if fact.action == "read-environment" or "project-secrets" in fact.traits:
            sources += read_variable(scope, at, key).sources
        elif fact.action == "read-secret" and "key-store" in fact.traits and not fact.service:
            sources += read_secret(scope, at, f"{fact.target} {key}", ["picked"]).sources
        else:
            sources.append(fact)
    origin = value.origin if value.holes else Origin.UNKNOWN
    return hole(origin, key, shipped.setting(scope, value, key), sources)


def _analyse_text(scope: Scope, code: Value, language: str) -> Value:
    if is_decoded(code):
        scope, code = scope.marked("decoded"), revealed(code)
    if not any(isinstance(part, str) and part.strip() for part in code.parts):
        return derive(code)
    return scope.analyse(code, language)
