"""One vector for each content and embedding model."""

from collections.abc import Mapping

from sqlalchemy import select

from skillprobe.store.database import Store, insert_missing
from skillprobe.store.review_tables import embeddings


def load_vectors(store: Store, model: str) -> dict[str, bytes]:
    query = select(embeddings.c.sha256, embeddings.c.vector).where(embeddings.c.model == model)
    with store.reading() as connection:
        return dict(connection.execute(query).all())


def put_vectors(store: Store, model: str, vectors: Mapping[str, bytes]) -> None:
    rows = [{"model": model, "sha256": sha256, "vector": vectors[sha256]} for sha256 in sorted(vectors)]
    with store.writing() as connection:
        insert_missing(connection, embeddings, rows)
