"""Better dice from the graphotactic ones, by swapping faces. docs/dice.md gives the reasoning."""

from collections.abc import Iterator
from itertools import chain, product
from random import Random

import numpy as np

from site_builder.analysis.array_trie import Ints
from site_builder.analysis.bulk_solver import BulkSolver, Floats
from site_builder.dice.graphotactics import FACES_PER_DIE, graphotactic_dice
from site_builder.files.progress import Track, untracked
from site_builder.tuning.trials import SAMPLE, Bench, Trial, placed_at_random
from wordtafl.board.dice import Dice
from wordtafl.board.matching import Matcher

SAMPLES = {16: 50, 25: 15}
"""By the number of dice, samples of boards to learn from. A fifth as many judge a finished set."""
_VARIETY_WEIGHTS = (1, 2, 4, 8)
_MOST_ALIKE = (2, 3)
"""The faces of a die that may show one letter. With more, every board has the same letters."""
_WORDS_GAIN, _DISTINCT_GAIN = 0.16, 0.02
"""What counts as an equally safe lead over random placement, in each measure."""
_RESOLUTION = 1e6


def tune(
    bench: Bench, number: int, seed: int, track: Track = untracked, samples: int | None = None
) -> list[list[str]]:
    """Climb from the graphotactic set in several ways, and keep what does best on new boards."""
    samples = samples or SAMPLES[number]
    start, rng = graphotactic_dice(bench.stored.letters, number), Random(f"{seed}/tuning")
    placements = [placed_at_random(start, rng) for _ in range(samples)]
    words, variety = _affinities(bench.solver, placements, rng.getrandbits(64), track)
    can_spell = Matcher(start).can_spell
    protected = list(filter(can_spell, chain(*bench.headwords("core"), *bench.headwords("common"))))
    judging_seed, rounds = rng.getrandbits(64), max(1, samples // 5)
    baseline = bench.trial(placements[: 2 * rounds], judging_seed)
    climbed = (
        _climb(bench.solver, start, words + weight * variety, alike, protected)
        for weight, alike in track([*product(_VARIETY_WEIGHTS, _MOST_ALIKE)], "Swapping faces")
    )
    best = max(
        climbed, key=lambda dice: _lead(bench.trial([dice] * rounds, judging_seed), baseline)
    )
    order = bench.stored.language.alphabet.index
    return sorted((sorted(die, key=order) for die in best), key=lambda die: [*map(order, die)])


def _lead(trial: Trial, baseline: Trial) -> float:
    """The narrower of a set's two leads over random placement."""
    words = trial.words.mean() / baseline.words.mean() - 1
    distinct = trial.distinct_words / baseline.distinct_words - 1
    return min(words / _WORDS_GAIN, distinct / _DISTINCT_GAIN)


def _affinities(
    solver: BulkSolver, placements: list[Dice], seed: int, track: Track
) -> tuple[Floats, Floats]:
    """What each pair of letters on a board adds to its words, and to the distinct words.

    Both are fitted by least squares, as shares of the mean. A word adds to the distinct words of
    a sample only if no other board has it, so it is weighted by the chance of that.
    """
    samples = []
    for block, dice in enumerate(track(placements, "Solving boards to learn from")):
        boards = solver.roll(dice, seed, block, SAMPLE)
        solved = solver.solve(boards)
        samples.append((boards, solved.board.astype(np.int16), solved.group.astype(np.int32)))
    in_a_sample = np.bincount(np.concatenate([groups for *_, groups in samples])) / len(samples)
    novelty = np.exp(-in_a_sample)
    a, b = np.triu_indices(len(solver.faces))
    gram, moments = np.eye(len(a)), np.zeros((len(a), 2))  # the identity holds unseen pairs at 0
    for boards, board, groups in samples:
        counts = _letter_counts(boards, len(solver.faces))
        pairs = counts[:, a] * (counts[:, b] - (a == b))
        yields = [np.bincount(board, weights, SAMPLE) for weights in (None, novelty[groups])]
        gram += pairs.T @ pairs
        moments += pairs.T @ np.transpose(yields)
    fits = np.linalg.solve(gram, moments) * SAMPLE / [in_a_sample.sum(), (1 - novelty).sum()]
    tables = np.zeros((2, len(solver.faces), len(solver.faces)))
    # Whole numbers, so that the climb does not hang on how a machine rounds.
    tables[:, a, b] = np.round(fits.T * _RESOLUTION)
    return tables[0] + tables[0].T, tables[1] + tables[1].T


def _climb(
    solver: BulkSolver, start: Dice, affinity: Floats, alike: int, protected: list[str]
) -> Dice:
    """Make the best swap that leaves every protected word spellable, until none helps."""
    dice = solver.encode(start)
    while True:
        for swapped in _helpful_swaps(dice, affinity, alike):
            can_spell = Matcher([solver.decode(die) for die in swapped]).can_spell
            lost = next((key for key in protected if not can_spell(key)), None)
            if lost is None:
                dice = swapped
                break
            protected.insert(0, protected.pop(protected.index(lost)))  # it is likely to fail again
        else:
            return [solver.decode(die) for die in dice]


def _helpful_swaps(dice: Ints, affinity: Floats, alike: int) -> Iterator[Ints]:
    """The dice after each swap that lessens the affinity wasted within dice, best first."""
    faces, die = dice.ravel(), np.arange(dice.size) // FACES_PER_DIE
    counts = _letter_counts(dice, len(affinity))[die]
    # The affinity of face j with the other five on the die of face i.
    with_rest = (counts @ affinity)[:, faces] - affinity[np.ix_(faces, faces)]
    change = with_rest - with_rest.diagonal()[:, None]
    barred = (counts[:, faces] >= alike) | (die[:, None] == die)
    change = np.triu(np.where(barred | barred.T, 0, change + change.T)).ravel()
    for place in np.argsort(change, kind="stable")[: np.count_nonzero(change < 0)]:
        i, j = divmod(place, dice.size)
        swapped = faces.copy()
        swapped[[i, j]] = faces[[j, i]]
        yield swapped.reshape(dice.shape)


def _letter_counts(rows: Ints, letters: int) -> Floats:
    return np.asarray((rows[:, :, None] == np.arange(letters)).sum(axis=1), np.float64)
