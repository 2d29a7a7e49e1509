"""Semantic search. Skills are embedded in the background, once for each content hash."""

import logging
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from skillprobe.model.errors import SkillProbeError
from skillprobe.server.catalogue import Catalogue
from skillprobe.server.embedder import Embedder
from skillprobe.server.schemas import SearchState
from skillprobe.store import embeddings
from skillprobe.store.database import Store, StoreError

_BATCH = 16
_log = logging.getLogger(__name__)


class EmbeddingIndex:
    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self._embedder: Embedder | None = None
        self._unavailable_reason = "the model is still loading"
        self._lock = threading.Lock()
        self._pending: dict[str, str] = {}
        self._rows: dict[str, int] = {}
        self._vectors: list[bytes] = []
        self._matrix: Any = ()

    def load(self) -> None:
        try:
            embedder = Embedder(self._folder)
            self._keep(embeddings.load_vectors(self._store, embedder.identity))
            self._embedder = embedder
        except SkillProbeError as error:
            self._unavailable_reason = str(error)
            _log.warning("search is by keyword only: %s", error)

    def enqueue(self, catalogue: Catalogue) -> None:
        with self._lock:
            self._pending |= {
                key: each.text for key, each in catalogue.listings.items() if key not in self._rows
            }

    def embed_batch(self) -> bool:
        """Embeds a batch of the pending skills, the last enqueued first. Returns whether there were any."""
        if self._embedder is None:
            return False
        batch: dict[str, str] = {}
        with self._lock:
            while self._pending and len(batch) < _BATCH:
                key, text = self._pending.popitem()
                if key not in self._rows:
                    batch[key] = text
        if batch:
            vectors = dict(zip(batch, self._embedder.embed(list(batch.values())), strict=True))
            self._keep(vectors)
            try:
                embeddings.put_vectors(self._store, self._embedder.identity, vectors)
            except StoreError as error:
                _log.warning("some embeddings will be made again at the next start: %s", error)
        return bool(batch)

    def state(self, catalogue: Catalogue) -> SearchState:
        if self._embedder is None:
            return SearchState(by_meaning=False, note=f"Matched by keyword only: {self._unavailable_reason}.")
        missing = sum(key not in self._rows for key in catalogue.listings)
        note = f"Still embedding: {missing:,} of {len(catalogue.listings):,} skills match by keyword only."
        return SearchState(by_meaning=True, note=note if missing else None)

    def similarities(self, text: str, catalogue: Catalogue) -> dict[str, float]:
        """The cosine of the text with each skill that has been embedded."""
        if self._embedder is None or not self._vectors:
            return {}
        import numpy as np

        asked = np.frombuffer(self._embedder.embed([text])[0], "<f4")
        with self._lock:
            if len(self._matrix) != len(self._vectors):
                self._matrix = np.frombuffer(b"".join(self._vectors), "<f4").reshape(-1, len(asked))
            # Not `@`: BLAS would wake a thread on every core for so small a product.
            cosines = np.einsum("ij,j", self._matrix, asked).tolist()
            return {key: cosines[self._rows[key]] for key in catalogue.listings if key in self._rows}

    def _keep(self, vectors: Mapping[str, bytes]) -> None:
        with self._lock:
            for key, vector in vectors.items():
                self._rows[key] = len(self._vectors)
                self._vectors.append(vector)
