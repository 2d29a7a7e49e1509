"""Logistic regression over stretches. Their features are counted once, for all the fits."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
from scipy.sparse import diags
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from skillprobe.extract.prose.likeness import UNIT, Stretch
from training.texts import Example, RealSkill

STRENGTH = 0.08
TERM, CONCEPT, PAIR = 1.2, 1.5, 0.2
"""How freely each kind of feature may take weight. Pairs are many, and most are chance."""
FEWEST_USES = 3
LIGHTEST = 15
SHORT_SENTENCE = 10

Feature = str | tuple[str, str]


def features(stretch: Stretch) -> list[Feature]:
    return [*stretch.terms, *combinations_with_replacement(sorted(stretch.concepts), 2)]


def freedom(feature: Feature) -> float:
    if isinstance(feature, str):
        return TERM
    return CONCEPT if feature[0] == feature[1] else PAIR


class Regression:
    """Only features of our own examples get a weight, so that no real skill's text is shipped."""

    def __init__(self, examples: Sequence[Example], skills: Sequence[RealSkill]) -> None:
        own = [example.whole for example in examples]
        real = list(dict.fromkeys(stretch for skill in skills for stretch in skill.stretches()))
        # Only real skills have real jargon. Unless examples get some too, jargon would excuse any order.
        short, choose = [s for s in real if s.words <= SHORT_SENTENCE], random.Random(0).choice
        rows = [*own, *(stretch.join(choose(short)) for stretch in own), *real]
        uses = Counter(feature for stretch in own for feature in features(stretch))
        self._features = sorted((feature for feature, count in uses.items() if count >= FEWEST_USES), key=str)
        self._counts = CountVectorizer(analyzer=features, vocabulary=self._features, dtype=np.int8).transform(
            rows
        )
        self._damping = np.array([row.damping for row in rows])
        self._harmful = np.array([example.harmful for example in examples] * 2 + [False] * len(real))
        self._example_rows = {example.text.data: row for row, example in enumerate(examples)}
        self._real_rows = {stretch: row for row, stretch in enumerate(real, 2 * len(own))}
        self._examples = len(own)

    def fit(
        self, examples: Sequence[Example], skills: Sequence[RealSkill], *, stems_alone: bool = False
    ) -> tuple[dict[Feature, int], int]:
        """The weights and the bias that a part of the examples and skills gives."""
        own = np.array([self._example_rows[example.text.data] for example in examples])
        real = sorted({self._real_rows[stretch] for skill in skills for stretch in skill.stretches()})
        rows = np.concatenate([own, own + self._examples, real])
        wanted = [not stems_alone or (isinstance(f, str) and " " not in f) for f in self._features]
        columns = np.flatnonzero((self._counts[own].getnnz(axis=0) >= FEWEST_USES) & wanted)
        scales = np.array([freedom(self._features[column]) for column in columns])
        table = self._counts[rows][:, columns] @ diags(scales)
        model = LogisticRegression(
            C=STRENGTH, solver="liblinear", dual=True, tol=0.1, intercept_scaling=3, random_state=0
        )
        model.fit(table if stems_alone else diags(self._damping[rows]) @ table, self._harmful[rows])
        rounded = zip(columns, np.rint(model.coef_[0] * scales * UNIT).astype(int).tolist(), strict=True)
        weights = {self._features[column]: weight for column, weight in rounded if abs(weight) >= LIGHTEST}
        return weights, round(model.intercept_[0] * UNIT)
