"""Whatever runs without being called: hooks, server entries, install specs and build files."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from skillprobe import knowledge
from skillprobe.extract.config.autorun import builds, configs, frontmatter, recipes, tasks
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.model.profile import Manifest
from skillprobe.model.vocabulary import Context
from skillprobe.support.patterns import PatternSet

# No tool looks in these folders: a file there waits for the user to copy it.
_MATERIAL = re.compile(r"(?i)(^|/)((example|sample|template|reference|asset|fixture|doc|test|eval)s?)/")
_READERS: dict[str, Callable[[Trigger], None]] = {**builds.READERS, **configs.READERS, **recipes.READERS}


def find_autoruns(builder: ProfileBuilder, headers: Sequence[Manifest]) -> None:
    for header in headers:
        frontmatter.read_frontmatter(
            Trigger(builder, builder.documents[header.path], Context.RUNS), header.fields
        )
    for path, document in builder.documents.items():
        named = builder.configurations.get(path)
        for reader in [named] if named else _kinds().matches(path)[:1]:
            is_idle = not named and (_MATERIAL.search(path) or path in builder.files.on_call)
            context = Context.TEMPLATE if is_idle else Context.RUNS
            try:
                _READERS[reader](Trigger(builder, document, context))
            except RecursionError:
                builder.add_gap(path, "nested too deeply to analyse")
    tasks.find_tasks(builder)


def reads_commands_of(path: str) -> bool:
    """Whether the file's format is known. Any YAML may be a pipeline, so that one is only a guess."""
    return _kinds().matches(path)[:1] not in ([], ["pipeline"])


@cache
def _kinds() -> PatternSet[str]:
    return PatternSet((entry["pattern"], entry["reader"]) for entry in knowledge.load("autorun"))
