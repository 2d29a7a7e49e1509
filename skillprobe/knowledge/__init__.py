"""Detection knowledge: the YAML files in this folder, and their loader. `schema.py` describes each file."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from skillprobe.knowledge import registries
from skillprobe.support.bundled import load_data

_FOLDER = Path(__file__).parent


@cache
def load(name: str) -> Any:
    """The contents of `NAME.yaml`, such as `apis/python`. They are shared: do not mutate them.

    A file is validated when its parsed form is cached, so once after each edit.
    """
    return load_data(_FOLDER / f"{name}.yaml", registries.expand, partial(validate, name))


def names(folder: str = "") -> list[str]:
    """The sorted names, as `load` takes them, of the files in a subfolder or of all files."""
    paths = (_FOLDER / folder).rglob("*.yaml")
    return sorted(path.relative_to(_FOLDER).with_suffix("").as_posix() for path in paths)


def validate(name: str, data: Any) -> Any:
    """The data as its schema's models. Raises SkillProbeError, naming the file and the field at fault."""
    # Imported late: a run that finds every file cached needs none of it.
    from pydantic import TypeAdapter, ValidationError

    from skillprobe.knowledge.schema import SCHEMAS
    from skillprobe.model.errors import SkillProbeError

    schema = SCHEMAS.get(name) or SCHEMAS.get(f"{name.rpartition('/')[0]}/*")
    if schema is None:
        raise SkillProbeError(f"knowledge/{name}.yaml has no entry in knowledge/schema.py")
    try:
        return TypeAdapter(schema).validate_python(data)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise SkillProbeError(f"knowledge/{name}.yaml: {'; '.join(faults)}") from None
