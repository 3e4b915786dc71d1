"""The comparison of dice and the search for the best boards, which the About page draws."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from site_builder.analysis.annealing import Annealer
from site_builder.analysis.reports import binned
from site_builder.dice.graphotactics import graphotactic_dice
from site_builder.files.progress import Track, untracked
from site_builder.tuning.trials import (
    SAMPLE,
    Bench,
    Trial,
    equals_together,
    placed_at_random,
    vowels_apart,
)
from wordtafl.board.board import Board
from wordtafl.board.dice import Dice

SAMPLES = 25
_RUNS = 8
_BEST_BOARDS = 3
_BARS = 40


def compare(
    bench: Bench, number: int, seed: int, track: Track = untracked, samples: int = SAMPLES
) -> dict[str, Trial]:
    """The same faces, laid out in five ways. A random layout is drawn anew for each sample."""
    start, rng = graphotactic_dice(bench.stored.letters, number), Random(f"{seed}/study")
    layouts: dict[str, list[Dice]] = {
        "Random placement": [placed_at_random(start, rng) for _ in range(samples)],
        "Graphotactic": [start] * samples,
        "Vowels apart": [vowels_apart(start, rng) for _ in range(samples)],
        "Equal letters together": [equals_together(start, rng) for _ in range(samples)],
        "Tuned": [bench.stored.dice(number)] * samples,
    }
    boards_seed = rng.getrandbits(64)  # tuning draws its seeds from another stream
    return {
        name: bench.trial(sets, boards_seed)
        for name, sets in track(layouts.items(), "Comparing dice")
    }


def study(bench: Bench, seed: int, track: Track = untracked) -> dict[str, Any]:
    stored = bench.stored
    trials = compare(bench, len(stored.dice()), seed, track)
    baseline, *_, tuned = trials.values()
    width, bins = binned(tuned.words, _BARS)
    best = Annealer(stored.dice(), bench.solver.measure, seed).best(_RUNS, track)
    return {
        "seed": seed,
        "boards": SAMPLES * SAMPLE,
        "dice": [" ".join(die) for die in stored.dice()],
        "layouts": [_figures(name, trial, baseline) for name, trial in trials.items()],
        "bin_width": width,
        "tuned_bins": bins,
        "random_bins": baseline.words.bins(width, len(bins)),
        "best_boards": [
            {"board": Board(faces).write(stored.language), "words": words, "score": score}
            for score, words, faces in best[:_BEST_BOARDS]
        ],
    }


def render(findings: dict[str, Any]) -> str:
    """JSON with a line for each finding."""
    lines = (f" {json.dumps({k: v}, ensure_ascii=False)[1:-1]}" for k, v in findings.items())
    return "{\n" + ",\n".join(lines).replace("}, {", "},\n  {") + "\n}\n"


def table(findings: dict[str, Any]) -> Iterator[str]:
    yield f"{'':22}   Words  × random     Dull  Dull, core  Distinct  Core spelt  Common spelt"
    for layout in findings["layouts"]:
        yield "{:22}{:8.1f}{:10.3f}{:9.3%}{:12.3%}{:10,}{:12.1%}{:14.1%}".format(*layout.values())
    for best in findings["best_boards"]:
        yield "{}  {:,} words, {:,} points".format(*best.values())


def _figures(name: str, trial: Trial, baseline: Trial) -> dict[str, object]:
    return {
        "name": name,
        "mean_words": round(trial.words.mean(), 1),
        "ratio": round(trial.words.mean() / baseline.words.mean(), 3),
        "dull": round(trial.dull, 5),
        "dull_for_beginners": round(trial.dull_for_beginners, 5),
        "distinct_words": round(trial.distinct_words),
        "core_spellable": round(trial.core_spellable, 3),
        "common_spellable": round(trial.common_spellable, 3),
    }
