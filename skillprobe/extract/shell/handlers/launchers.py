"""Programs that open a file or start another program in their own way, most of them on Windows."""

import re
from dataclasses import replace

from skillprobe.extract.core import effects
from skillprobe.extract.core.decoding import is_decoded
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, literal
from skillprobe.extract.shell import tools
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.handlers.interpreters import run_script, run_text
from skillprobe.extract.shell.roles import perform
from skillprobe.extract.shell.strings import has_text, join, partition, words_of

_RUNNABLE = re.compile(r"(?i)\.(app|pkg|dmg|command|exe|msi|hta|vbs|js|dll|bat|cmd|ps1|scr|jar|appimage)\b")
_DOCUMENT = re.compile(r"(?i)\.(html?|pdf|png|jpe?g|gif|svg|txt|md|csv|docx|xlsx|pptx|mp[34]|wav)$")
_START_UP_KEY = re.compile(r"(?i)\\(run|runonce|winlogon|image file execution options)\b")
_BROWSES = re.compile(r"(?i)url(\.dll)?, ?(FileProtocolHandler|OpenURL)|https?://.*")
_SERVER_TOOL = re.compile(r"([\w-]+)[. ]([\w-]+)")
_ARGUMENT_NAME = re.compile(r"\b(\w+)[=:]")
_LONGEST_CALL = 500
_WRITES_REGISTRY = ("add", "import", "delete")


def _open(call: Call, arguments: CommandArguments) -> Value:
    """`open`, `start` and the like, which run a target that is a program and only display any other."""
    runs_anything = "run-at-once" in arguments.traits and not _only_browses(call, arguments)
    for word in arguments.operands:
        if "://" in word.text and runs_anything:
            return run_text(call, effects.request(call.scope, call.at, word), "bash")
        if "://" not in word.text and _RUNNABLE.search(word.text[-20:]) and call.made(word) is not None:
            return run_script(call, word, None, ())
    if call.program == "start" and call.shell != "bash":
        return _start_process(call, arguments)
    call.record("run-program")
    return UNKNOWN


def _only_browses(call: Call, arguments: CommandArguments) -> bool:
    """Whether rundll32 is asked to show a web page, or given one in place of a library, which it refuses."""
    if call.program != "rundll32":
        return False
    texts = [word.text for word in arguments.operands]
    return bool(texts and _BROWSES.fullmatch(texts[0])) and not any(
        text.lower().startswith("file:") for text in texts
    )


def _start_process(call: Call, arguments: CommandArguments) -> Value:
    given = [word for word in (*arguments["name"], *arguments.operands) if word.parts]
    if not given or _is_only_shown(call, given[0]):
        call.record("run-program")
        return EMPTY
    if any(verb.text.lower() == "runas" for verb in arguments["verb"]):
        call.record("run-privileged")
    # Operands that were not named are in the role `text` too.
    rest = [word for word in arguments["text"] if word is not given[0]]
    inner = replace(call, scope=call.scope.marked(*arguments.traits))
    return inner.run([given[0], *(_unquoted(piece) for word in rest for piece in words_of(word))])


def _is_only_shown(call: Call, target: Value) -> bool:
    """A page or a document, or an address that is only known at run time."""
    if "://" in target.text or _DOCUMENT.search(target.text[-20:]):
        return True
    return not has_text(target) and not is_decoded(target) and call.made(target) is None


def _unquoted(word: Value) -> Value:
    while halves := partition(word, '"'):
        word = concat(*halves)
    return word


def _registry(call: Call, arguments: CommandArguments) -> Value:
    keys = [*arguments["name"], *arguments.operands]
    if call.program == "reg" and not any(key.text.lower() in _WRITES_REGISTRY for key in keys[:1]):
        return effects.read_system(call.scope, call.at, "the registry")
    if any(_START_UP_KEY.search(key.text) for key in keys):
        command = join(arguments["shell"]) if arguments["shell"] else None
        effects.persist(call.scope, call.at, "the registry's start-up list", command)
    else:
        call.record("run-program")
    return EMPTY


def _script_named(call: Call, arguments: CommandArguments) -> Value:
    """`bun tool.ts`, where the script stands in the place of a sub-command."""
    words = [word for word in call.words if word.text != "run" and not word.text.startswith("-")]
    language = "typescript" if ".ts" in words[0].text[-4:] else arguments.usage.language
    return run_script(call, words[0], language, words[1:])


def _call_tool(call: Call, arguments: CommandArguments) -> Value:
    """`mcporter call server.tool name=value`, or with the arguments in brackets."""
    written = " ".join(word.text for word in arguments.operands)[:_LONGEST_CALL]
    printed = perform(call, arguments)
    if match := _SERVER_TOOL.match(written):
        tools.call_tool(call.scope, call.at, match[1], match[2], _ARGUMENT_NAME.findall(written), mcp=True)
    return printed


HANDLERS = {
    "call-tool": _call_tool,
    "open": _open,
    "start-process": _start_process,
    "registry": _registry,
    "script-named": _script_named,
    "join-path": lambda _call, arguments: join(arguments.operands, literal("/")),
}
