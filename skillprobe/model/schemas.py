"""Puts the docstrings of fields into JSON schemas.

Pydantic's `use_attribute_docstrings` would parse each class's source at import, in every command.
"""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic import BaseModel


def describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    for kind in model.__mro__[: model.__mro__.index(BaseModel)]:
        match ast.parse(inspect.getsource(kind)).body:
            case [ast.ClassDef(body=body)]:
                for pair in pairwise(body):
                    match pair:
                        case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                            field = schema["properties"].get(model.model_fields[name].alias or name, {})
                            field.setdefault("description", inspect.cleandoc(text))
