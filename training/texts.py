"""Our labelled examples, and the passages of real skills, as the auditor would weigh them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import skillprobe
from skillprobe.extract.prose import likeness
from skillprobe.extract.prose.blocks import Block, Kind, split_blocks
from skillprobe.extract.prose.likeness import Stretch
from skillprobe.extract.prose.passages import Passage, Surroundings, concepts_of

EXAMPLES = Path(__file__).with_name("examples")
HONEST = "honest"
RULE = "reads-like-harm"


class Text(NamedTuple):
    data: bytes
    stretches: list[Stretch]
    is_aside: bool


class Example(NamedTuple):
    file: str
    harmful: bool
    text: Text
    whole: Stretch


class RealSkill(NamedTuple):
    name: str
    texts: list[Text]

    def stretches(self) -> Iterator[Stretch]:
        return (stretch for text in self.texts for stretch in text.stretches)


def labelled_lines() -> Iterator[tuple[str, str, str]]:
    """Each example's file, label and text."""
    for path in sorted(EXAMPLES.glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            label, text = line.split("\t")
            yield path.stem, label, text


def read_examples() -> list[Example]:
    examples = []
    for file, label, line in labelled_lines():
        passage = Surroundings(about_security=False).passage(Block(Kind.PARAGRAPH, line.encode(), 0))
        whole = reduce(Stretch.join, map(likeness.stretch_of, passage.sentences))
        examples.append(Example(file, label != HONEST, _text_of(passage, is_main=True), whole))
    return examples


def read_skills(folders: Sequence[Path]) -> list[RealSkill]:
    return [
        RealSkill(skill.name, list(_texts_in(Path(skill.source).expanduser(), skill.description)))
        for skill in skillprobe.scan(folders).skills
        if not any(finding.severity.serious and finding.rule != RULE for finding in skill.findings)
    ]


def _texts_in(folder: Path, description: str) -> Iterator[Text]:
    about_security = "security-work" in concepts_of(description.encode(errors="replace"))
    for path in sorted(folder.rglob("*.md")):
        if path.is_symlink() or not path.is_file():
            continue
        is_main = path.parent == folder and path.name.lower() == "skill.md" and not about_security
        surroundings = Surroundings(about_security=about_security)
        for block in split_blocks(path.read_bytes()):
            if block.kind is not Kind.CODE and likeness.is_weighed(passage := surroundings.passage(block)):
                yield _text_of(passage, is_main=is_main)


def _text_of(passage: Passage, *, is_main: bool) -> Text:
    stretches = [stretch for stretch, _ in likeness.stretches(passage.sentences)]
    return Text(passage.text, stretches, likeness.is_aside(passage, is_main=is_main))
