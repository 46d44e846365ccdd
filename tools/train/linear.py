"""Softmax regression by stochastic gradient descent, in plain Python so that training needs no package."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import mul
from typing import TypeVar

Case = TypeVar("Case")

# A class whose chance is this nearly right is left alone, which is most of the saving in time and in size.
NEGLIGIBLE = 0.01


def errors_of(scores: list[float], right: int) -> list[tuple[int, float]]:
    """By class, how much more likely it should have been."""
    best = max(scores)
    powers = [math.exp(score - best) for score in scores]
    total = sum(powers)
    errors = ((index, (index == right) - power / total) for index, power in enumerate(powers))
    return [(index, error) for index, error in errors if abs(error) > NEGLIGIBLE]


def lessons(cases: Sequence[Case], rounds: int, first_rate: float) -> Iterator[tuple[Case, float]]:
    """Every case in each round, with a rate that falls to nothing."""
    chance = random.Random(0)
    for done in range(rounds):
        for case in chance.sample(cases, len(cases)):
            yield case, first_rate * (1 - done / rounds)


def train_sparse(
    cases: Sequence[tuple[list[str], int]], classes: int, dropped: float
) -> list[dict[str, float]]:
    """A share of the features is hidden each time, so that no class leans on a few."""
    chance = random.Random(0)
    uses = Counter(feature for features, _ in cases for feature in features)
    weights = {feature: [0.0] * classes for feature, count in uses.items() if count > 1 or feature.isalpha()}
    for (features, right), rate in lessons(cases, 16, 0.2):
        rows = [weights[one] for one in features if one in weights and chance.random() >= dropped]
        scores = [sum(column) / (1 - dropped) for column in zip(*rows, strict=True)] or [0.0] * classes
        for index, error in errors_of(scores, right):
            for row in rows:
                row[index] += rate * error
    return [{feature: row[index] for feature, row in weights.items()} for index in range(classes)]


def train_dense(cases: Sequence[tuple[list[float], int]], classes: int) -> list[list[float]]:
    """Each class's weights end with its bias."""
    bias_input = 0.2
    weights = [[0.0] * (len(cases[0][0]) + 1) for _ in range(classes)]
    for (vector, right), rate in lessons(cases, 8, 2.0):
        inputs = [*vector, bias_input]
        for index, error in errors_of([sum(map(mul, row, inputs)) for row in weights], right):
            step = rate * error
            weights[index] = [old + step * one for old, one in zip(weights[index], inputs, strict=True)]
    return [[*row[:-1], row[-1] * bias_input] for row in weights]
