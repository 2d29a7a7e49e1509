from tests.snapshots import FIXTURES, FOLDER, current

snapshots = {FOLDER / f"{fixture}.txt": current(fixture) for fixture in FIXTURES}
for stale in set(FOLDER.glob("*.txt")) - set(snapshots):
    stale.unlink()
for path, text in snapshots.items():
    path.write_text(text, encoding="utf-8")
