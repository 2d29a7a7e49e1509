"""Fuzzes the project's own readers. It needs `pip install atheris`.

    python -m bench.fuzz frontmatter|archive|decoding -max_total_time=120

Further options go to libFuzzer. What it finds belongs in tests/extract/test_readers.py.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["skillprobe", "zipfile", "tarfile", "json5"]):
    from tests.fuzzing import READERS


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in READERS:
        sys.exit(__doc__)
    read, seeds = READERS[sys.argv[1]]
    # libFuzzer ends the process itself, so the folder stays, with all that was learnt.
    corpus = tempfile.mkdtemp(prefix="skillprobe-fuzz-")
    for number, seed in enumerate(seeds):
        Path(corpus, f"seed-{number}").write_bytes(seed)
    atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], read)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
