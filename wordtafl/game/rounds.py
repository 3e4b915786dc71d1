"""One player's round at a level: what there is to find, hints towards it, and what was missed."""

from collections.abc import Collection, Mapping
from typing import Literal, TypedDict, get_args

from wordtafl.errors import InputError, quoted
from wordtafl.game.referee import Fitness, Found, Group, Referee, Solution, Verdict
from wordtafl.game.reports import Amount, FoundWord, amount_of, found_word
from wordtafl.game.solutions import expected_words, most_useful_first
from wordtafl.lexicon.entries import Level

LEVEL_NAMES: dict[str, Level] = {"core": "core", "common": "common", "all": "rare"}
"""By the name that links use, the rarest level that counts."""
START_LEVEL = "common"
HINT_STEPS = 3
"""The meaning, then the first die, then the word."""

Showing = Literal["found", "missed", "beyond", "doubtful"]
"""Slips stand with the doubtful words."""


class Hint(FoundWord):
    step: int
    """From 1 to `HINT_STEPS`."""


class ReviewedWord(FoundWord):
    standing: Showing


class RoundReview(TypedDict):
    words: list[ReviewedWord]
    """Every spelling on the board, the most useful first."""
    groups: dict[Showing, int]
    """How many words have each standing."""


def level_named(name: str) -> Level:
    if name not in LEVEL_NAMES:
        raise InputError(f"There is no level {quoted(name)}. Choose from {', '.join(LEVEL_NAMES)}.")
    return LEVEL_NAMES[name]


def counts(verdict: Verdict, referee: Referee, level: Level) -> bool:
    """Whether an accepted word scores. Where all words count, so do the doubtful ones."""
    return level == "rare" or referee.within(verdict, level)


def targets(solution: Solution, referee: Referee, level: Level) -> list[Found]:
    """The best spelling of each group that a player can be expected to find, most useful first."""
    expected = expected_words(solution, referee)
    return most_useful_first((f for f in expected if referee.within(f.verdict, level)), referee)


def survey(solution: Solution, referee: Referee, level: Level) -> Amount:
    """How much there is to find."""
    return amount_of([target.points for target in targets(solution, referee, level)])


def review(
    solution: Solution, referee: Referee, level: Level, found: Collection[Group]
) -> RoundReview:
    """Each word has the points that it would have earned, and so none beyond the level.

    A group's points stand on its best sound spelling, if it has one, even where a slip is longer.
    """
    holders = {f.verdict.group: f for f in (*solution.scoring, *expected_words(solution, referee))}
    points = {f.verdict.word: f.points for f in holders.values()}
    words: list[ReviewedWord] = [
        {
            **found_word(f, referee),
            "points": points.get(f.verdict.word, 0) if counts(f.verdict, referee, level) else 0,
            "standing": _standing(f.verdict, referee, level, found),
        }
        for f in most_useful_first(solution.words, referee)
    ]
    groups = {
        showing: len({word["group"] for word in words if word["standing"] == showing})
        for showing in get_args(Showing)
    }
    return {"words": words, "groups": groups}


def next_hint(
    solution: Solution,
    referee: Referee,
    level: Level,
    found: Collection[Group],
    given: Mapping[Group, int],
) -> Hint | None:
    """One more step towards the word last hinted at, or else the first towards another.

    A new hint goes to the most useful word that has a gloss and a spelling that is taught, and
    passes over further forms of a lemma that the player has already met on this board.
    """
    met = {_lemma_of(f) for f in solution.words if f.verdict.group in (*found, *given)}

    def standing(word: Found) -> Fitness:
        return referee.standing(word.verdict.reading)

    taught = {f.verdict.group: f for f in sorted(solution.words, key=standing)}
    remaining = [
        max(target, taught[target.verdict.group], key=standing)
        for target in targets(solution, referee, level)
        if target.verdict.group not in found and given.get(target.verdict.group, 0) < HINT_STEPS
    ]

    def drawbacks(target: Found) -> tuple[int, ...]:
        lemma = referee.lexicon.lemma(_lemma_of(target))
        unglossed = not (lemma and lemma.gloss)
        is_new = target.verdict.group not in given
        misleads = bool(referee.passed_over(target.verdict))
        return is_new, unglossed, misleads, _lemma_of(target) in met, -standing(target)

    target = min(remaining, key=drawbacks, default=None)
    if target is None:
        return None
    return {**found_word(target, referee), "step": given.get(target.verdict.group, 0) + 1}


def _lemma_of(found: Found) -> str:
    return found.verdict.reading.lemma if found.verdict.reading else ""


def _standing(
    verdict: Verdict, referee: Referee, level: Level, found: Collection[Group]
) -> Showing:
    """Where a word of the board belongs when the round is over."""
    if verdict.group in found:
        return "found"
    if not verdict.expected:
        return "doubtful"
    return "missed" if referee.within(verdict, level) else "beyond"
