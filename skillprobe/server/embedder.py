"""The embedding model: where it is kept, and how it gets there."""

import hashlib
import importlib.util
import logging
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from skillprobe.model.errors import MissingExtraError, SkillProbeError
from skillprobe.support.settings import home
from skillprobe.support.userfiles import shown_path

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_ONNX_EXPORT = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "model.onnx"
_FILES = (
    "config.json",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    f"onnx/{_WEIGHTS}",
)


def model_folder(configured: Path | None) -> Path:
    return home() / (configured.expanduser() if configured else "search-model")


def download_model(folder: Path) -> None:
    """Downloads the model. Nothing else in search uses the network."""
    _need_fastembed()
    if (folder / _WEIGHTS).is_file():
        return
    from huggingface_hub import hf_hub_download

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            # The weights come last, so a folder that has them is whole.
            for name in _FILES:
                shutil.move(hf_hub_download(_ONNX_EXPORT, name, local_dir=scratch), folder / Path(name).name)
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise SkillProbeError(f"the search model could not be downloaded: {cause}") from None


def _need_fastembed() -> None:
    if importlib.util.find_spec("fastembed") is None:
        raise MissingExtraError("search by meaning", "search")


class Embedder:
    def __init__(self, folder: Path) -> None:
        """Raises SkillProbeError, with what a user can do about it."""
        _need_fastembed()
        if not (folder / _WEIGHTS).is_file():
            raise SkillProbeError(
                "the model is not here yet; start the server once with --download-search-model"
            )
        try:
            from fastembed import TextEmbedding

            # One thread, so that embedding a marketplace leaves the other cores to reviewers and audits.
            self._model = TextEmbedding(
                MODEL,
                cache_dir=str(folder),
                specific_model_path=str(folder),
                local_files_only=True,
                threads=1,
            )
            with (folder / _WEIGHTS).open("rb") as weights:
                self.identity = hashlib.file_digest(weights, "sha256").hexdigest()
        except Exception as error:
            logging.getLogger(__name__).warning("%s holds no usable model: %s", shown_path(folder), error)
            raise SkillProbeError("the model did not load; see the server's log") from None

    def embed(self, texts: Sequence[str]) -> list[bytes]:
        """Unit vectors of little-endian 32-bit floats."""
        return [vector.astype("<f4").tobytes() for vector in self._model.embed(texts)]
