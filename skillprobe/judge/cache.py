"""Answers on disk, by model, prompt and content, so that a repeated or interrupted run pays once."""

import contextlib
import hashlib
import json
from pathlib import Path
from typing import Any

from skillprobe.judge.calls import Request, Shape
from skillprobe.judge.settings import Model
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.settings import home
from skillprobe.support.writing import write_file


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


class AnswerCache:
    """One file for each answer. A file that can't be read or written only costs another call."""

    def __init__(self, model: Model) -> None:
        self._folder = home() / "answers" / "v1"
        self._model = model.identity

    def get(self, request: Request[Shape]) -> Shape | None:
        try:
            return request.shape.model_validate(json.loads(self._path(request).read_bytes()))
        except (OSError, ValueError):
            return None

    def put(self, request: Request[Shape], answer: Shape) -> None:
        path = self._path(request)
        with contextlib.suppress(OSError, SkillProbeError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, [json.dumps(answer.model_dump(by_alias=True), default=str)], mode=0o600)

    def _path(self, request: Request[Any]) -> Path:
        key = digest(self._model, request.system, request.user)
        return self._folder / key[:2] / f"{key}.json"
