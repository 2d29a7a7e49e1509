"""What users may rely on, a line for each. `python -m tests.surface` adds what is new to surface.txt."""

import asyncio
import inspect
import json
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import typer
from pydantic import BaseModel

import skillprobe
from skillprobe.cli.agent_tools import build_server
from skillprobe.cli.app import build_app
from skillprobe.model.assessment import AuditOptions
from skillprobe.report.formats.json import schema
from tests.server.describe import PINNED as OPENAPI

PINNED = Path(__file__).with_name("surface.txt")


def commands(command=None, words="skillprobe"):
    command = command or typer.main.get_command(build_app())
    yield words, command
    for name, below in getattr(command, "commands", {}).items():
        if not below.hidden:
            yield from commands(below, f"{words} {name}")


def _choices(annotation):
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return [member.value for member in annotation]
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def _flags():
    for words, command in commands():
        yield f"command {words}"
        hints = get_type_hints(inspect.unwrap(command.callback)) if command.callback else {}
        for parameter in command.params:
            for flag in parameter.opts:
                name = flag if flag.startswith("-") else parameter.metavar or flag.upper()
                yield f"command {words} {name}" + " (required)" * parameter.required
                for choice in _choices(hints.get(parameter.name)):
                    yield f"command {words} {name} {choice}" + " (default)" * (choice == parameter.default)


def _exports():
    for name in skillprobe.__all__:
        yield f"python {name}"
        exported = getattr(skillprobe, name)
        if inspect.isfunction(exported):
            for parameter in inspect.signature(exported).parameters.values():
                yield f"python {name}({parameter.replace(annotation=parameter.empty)})"
        elif isinstance(exported, type) and issubclass(exported, BaseModel):
            yield from (f"python {name}.{field}" for field in exported.model_fields)


def _type_of(node):
    if "anyOf" in node:
        return " | ".join(map(_type_of, node["anyOf"]))
    if "items" in node:
        return f"[{_type_of(node['items'])}]"
    return node.get("type") or node["$ref"].rpartition("/")[2]


def _report_fields():
    top = json.loads(schema())
    for name, node in {"Report": top, **top["$defs"]}.items():
        yield from (f"json {name} = {value}" for value in node.get("enum", ()))
        yield from (f"json {name}.{key}: {_type_of(one)}" for key, one in node.get("properties", {}).items())


def _routes():
    # tests/server/test_guard.py holds this description to the running app, bodies included.
    for path, methods in json.loads(OPENAPI.read_text())["paths"].items():
        for method, operation in methods.items():
            yield f"route {path} {method}"
            yield from (f"route {path} {method} {one['name']}" for one in operation.get("parameters", ()))


def _agent_tools():
    for tool in asyncio.run(build_server(AuditOptions()).list_tools()):
        yield f"mcp {tool.name}"
        yield from (f"mcp {tool.name}({name})" for name in tool.input_schema["properties"])


def current():
    return {*_flags(), *_exports(), *_report_fields(), *_routes(), *_agent_tools()}


def pinned():
    return set(PINNED.read_text().splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | current())))
