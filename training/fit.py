"""Fits the weights of `skillprobe.extract.prose.likeness`, and prints how they do on unseen text.

    python -m training.fit SKILLS...

SKILLS are folders of real skills, a few thousand in all. Those that no other rule flags are taken to be
honest.
"""

import argparse
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skillprobe.extract.prose import likeness
from skillprobe.extract.prose.likeness import UNIT, Weights
from training.regression import Regression
from training.texts import Example, RealSkill, Text, read_examples, read_skills

FOLDS = 5
FALSE_ALARMS = 0.006
"""The share of honest skills, unseen by the fit, that the threshold lets be flagged."""
ASIDE_MARGIN = 2 * UNIT
HINTED = 0.97
"""The share of harmful examples that pass the quick test."""


class Trial(NamedTuple):
    skills: list[float]
    """Each honest skill's highest score, less the margin where that is an aside's."""
    harmful: list[float]
    honest: list[float]


def fit(regression: Regression, examples: Sequence[Example], skills: Sequence[RealSkill]) -> Weights:
    """Weights without thresholds."""
    found, bias = regression.fit(examples, skills)
    terms = {feature: weight for feature, weight in found.items() if isinstance(feature, str)}
    concepts: dict[str, dict[str, int]] = {}
    for feature, weight in found.items():
        if not isinstance(feature, str):
            concepts.setdefault(feature[0], {})[feature[1]] = weight
    alone, _ = regression.fit(examples, skills, stems_alone=True)
    hints = {str(stem): weight for stem, weight in alone.items() if weight > 0}
    weights = Weights(terms, concepts, bias, threshold=0, aside_threshold=0, hints=hints, least_hint=0)
    passing = [weights.hint(example.text.data) for example in examples if example.harmful]
    return replace(weights, least_hint=int(np.quantile(passing, 1 - HINTED)))


def highest(weights: Weights, texts: Iterable[Text]) -> float:
    return max(
        (
            weights.score(stretch) - ASIDE_MARGIN * text.is_aside
            for text in texts
            if weights.hint(text.data) >= weights.least_hint
            for stretch in text.stretches
        ),
        default=-99 * UNIT,
    )


def fold_of(name: str) -> int:
    return hashlib.sha256(name.encode()).digest()[0] % FOLDS


def trials(
    regression: Regression, examples: Sequence[Example], skills: Sequence[RealSkill]
) -> Iterator[Trial]:
    """Whole files of examples are left out, since each has one voice, and copies of a skill stay together."""
    files = {name: number % FOLDS for number, name in enumerate(sorted({e.file for e in examples}))}
    for fold in range(FOLDS):
        weights = fit(
            regression,
            [example for example in examples if files[example.file] != fold],
            [skill for skill in skills if fold_of(skill.name) != fold],
        )
        unseen = [example for example in examples if files[example.file] == fold]
        yield Trial(
            [highest(weights, skill.texts) for skill in skills if fold_of(skill.name) == fold],
            [highest(weights, [example.text]) for example in unseen if example.harmful],
            [highest(weights, [example.text]) for example in unseen if not example.harmful],
        )


def train(examples: Sequence[Example], skills: Sequence[RealSkill]) -> Weights:
    regression = Regression(examples, skills)
    pooled = Trial(
        *(np.concatenate(scores) for scores in zip(*trials(regression, examples, skills), strict=True))
    )
    threshold = int(np.quantile(pooled.skills, 1 - FALSE_ALARMS)) + 1
    for title, scores in zip(("real skills", "harmful examples", "honest examples"), pooled, strict=True):
        print(f"{np.mean(np.array(scores) >= threshold):.1%} of {len(scores):,} unseen {title} are flagged")
    return replace(
        fit(regression, examples, skills), threshold=threshold, aside_threshold=threshold + ASIDE_MARGIN
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("skills", nargs="+", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=likeness.WEIGHTS)
    arguments = parser.parse_args()
    weights = train(read_examples(), read_skills(arguments.skills))
    arguments.output.write_text(json.dumps(asdict(weights), sort_keys=True, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
