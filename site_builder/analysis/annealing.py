"""Searching for rich boards by simulated annealing, among those that the dice can roll."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import exp, isqrt
from random import Random
from typing import NamedTuple

from site_builder.analysis.rolling import rolls
from site_builder.files.progress import Track, untracked
from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.board.matching import Matcher
from wordtafl.errors import InputError
from wordtafl.game.referee import Referee
from wordtafl.language.faces import Face

Faces = tuple[Face, ...]
Measure = Callable[[Sequence[Faces]], list[tuple[int, int]]]
"""Gives the words and points of each board."""

RUNS = 16
"""Searches for the best board, each from its own start."""
_STEPS = 1000
_CHANGES_PER_STEP = 16
_HOT, _COLD = 0.06, 0.015
"""The temperature, as a share of the present merit: a loss of this size has 1/e of the odds."""
_ATTEMPTS = 3
_WITHIN_REACH = 0.7
"""The share of a target that a run must reach to be tried again."""
_MOST_AT_ONCE = 256


class Contender(NamedTuple):
    score: int
    words: int
    faces: Faces


class Target(NamedTuple):
    """The least that a board must hold."""

    words: int = 0
    score: int = 0

    def met_by(self, board: Contender) -> bool:
        return board.words >= self.words and board.score >= self.score

    def merit(self, board: Contender) -> float:
        """The share reached of the demand that is furthest off."""
        demands = ((board.words, self.words), (board.score, self.score))
        return min((have / want for have, want in demands if want), default=board.score)


@dataclass
class _Run:
    rng: Random
    now: Contender
    best: Contender


class Annealer:
    """Many runs step together, so that their boards are solved in one batch."""

    def __init__(self, dice: Dice, measure: Measure, seed: int) -> None:
        self._dice, self._measure, self._seed = dice, measure, seed
        self._matcher = Matcher(dice)
        self._faces = [face for die in dice for face in die]

    def reaching(self, target: Target, count: int) -> Iterator[Contender]:
        """The seed's boards, each changed just until it meets the target."""
        starts = enumerate(islice(rolls(self._dice, self._seed), count))
        at_once = 1  # the first board alone shows soon enough whether the target is out of reach
        while runs := self._start(islice(starts, at_once)):
            for _ in range(_ATTEMPTS):
                self._anneal(runs, target, lambda run: target.met_by(run.best))
                if any(target.merit(run.best) < _WITHIN_REACH for run in runs):
                    break
            for run in runs:
                if not target.met_by(run.best):
                    raise InputError(_giving_up(target, run.best))
                yield run.best
            at_once = min(4 * at_once, _MOST_AT_ONCE)

    def best(self, runs: int = RUNS, track: Track = untracked) -> list[Contender]:
        """The highest-scoring board of each run, best first, without turned or mirrored twins."""
        searches = self._start(enumerate(islice(rolls(self._dice, self._seed), runs)))
        self._anneal(searches, Target(), lambda _: False, track)
        found = {run.best for run in searches}
        distinct = {min(_symmetries(board.faces)): board for board in sorted(found)}
        return sorted(distinct.values(), reverse=True)

    def _start(self, starts: Iterable[tuple[int, Faces]]) -> list[_Run]:
        boards = dict(starts)
        measured = zip(boards, self._candidates(list(boards.values())), strict=True)
        return [_Run(Random(f"{self._seed}/run/{n}"), board, board) for n, board in measured]

    def _anneal(
        self,
        runs: list[_Run],
        target: Target,
        done: Callable[[_Run], bool],
        track: Track = untracked,
    ) -> None:
        for step in track(range(_STEPS), "Annealing"):
            if not (runs := [run for run in runs if not done(run)]):
                return
            heat = _HOT * (_COLD / _HOT) ** (step / _STEPS)
            changed = [self._change(run) for run in runs for _ in range(_CHANGES_PER_STEP)]
            candidates = iter(self._candidates(changed))
            for run in runs:
                choices = [run.now, *islice(candidates, _CHANGES_PER_STEP)]
                merits = [target.merit(choice) for choice in choices]
                top = max(merits)
                odds = [exp((merit / top - 1) / heat) if top else 1 for merit in merits]
                (run.now,) = run.rng.choices(choices, odds)
                run.best = max(run.best, choices[merits.index(top)], key=target.merit)

    def _change(self, run: _Run) -> Faces:
        """Show another face in one cell, even if that takes other dice elsewhere, or swap two."""
        rng, faces = run.rng, list(run.now.faces)
        here, there = rng.sample(range(len(faces)), 2)
        if rng.random() < 0.5:
            faces[here] = rng.choice(self._faces)
            if faces[here] != run.now.faces[here] and self._matcher.can_roll(faces):
                return tuple(faces)
        faces[here], faces[there] = faces[there], run.now.faces[here]
        return tuple(faces)

    def _candidates(self, boards: Sequence[Faces]) -> list[Contender]:
        measured = zip(self._measure(boards) if boards else (), boards, strict=True)
        return [Contender(score, words, faces) for (words, score), faces in measured]


def measure_plainly(referee: Referee, boards: Sequence[Faces]) -> list[tuple[int, int]]:
    solutions = (referee.solve(Board(faces)) for faces in boards)
    return [(len(solution.scoring), solution.score) for solution in solutions]


def _symmetries(faces: Faces) -> Iterator[Faces]:
    side = isqrt(len(faces))
    rows = [faces[start : start + side] for start in range(0, len(faces), side)]
    for _ in range(4):
        rows = list(zip(*reversed(rows), strict=True))
        yield sum(rows, ())
        yield sum(reversed(rows), ())


def _giving_up(target: Target, best: Contender) -> str:
    demands = {"words": target.words, "points": target.score}
    wanted = " and ".join(f"{number:,} {name}" for name, number in demands.items() if number)
    return (
        f"The search gave up on a board with {wanted}. "
        f"The nearest had {best.words:,} words and {best.score:,} points."
    )
