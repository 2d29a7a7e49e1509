"""Writes openapi.json, after a deliberate change to the API: python -m tests.server.describe"""

import json
import tempfile
from pathlib import Path

from skillprobe.server.app import create_app
from skillprobe.server.settings import Settings
from skillprobe.store.database import open_store

PINNED = Path(__file__).with_name("openapi.json")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, open_store(f"{folder}/store.db") as store:
        PINNED.write_text(json.dumps(create_app(store, Settings()).openapi(), indent=1) + "\n")
