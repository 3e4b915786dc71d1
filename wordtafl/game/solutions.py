"""Presenting a board's words to a learner: which come first, and how the textbook spells them."""

from collections.abc import Iterable

from wordtafl.game.referee import Fitness, Found, Referee, Solution, Verdict
from wordtafl.lexicon.entries import LEVELS


def usefulness(verdict: Verdict, referee: Referee) -> tuple[object, ...]:
    """A sort key: by level, taught before odd, then common lemmas and dictionary forms."""
    reading = verdict.reading
    lemma = referee.lexicon.lemma(reading.lemma) if reading else None
    if reading is None or lemma is None:
        return len(LEVELS), verdict.doubtful, verdict.word
    standing = referee.standing(reading)
    rank = LEVELS.index(lemma.level), standing == Fitness.ODD, -lemma.occurrences, lemma.id
    inflected = reading.group != referee.judge(lemma.headword).group
    return *rank, inflected, reading.group, -standing, verdict.word


def most_useful_first(words: Iterable[Found], referee: Referee) -> list[Found]:
    return sorted(words, key=lambda found: usefulness(found.verdict, referee))


def normalised(verdict: Verdict, referee: Referee) -> str | None:
    """The spelling that is taught for an odd one."""
    is_odd = referee.standing(verdict.reading) == Fitness.ODD
    return leading_spelling(verdict, referee) if is_odd else None


def leading_spelling(verdict: Verdict, referee: Referee) -> str | None:
    """The leader of a spelling's group, else a normalised one. Nothing if it is that itself."""
    own, mode, usual = verdict.reading, referee.rules.mode.name, referee.language.default_mode
    if own is None or referee.standing(own) == Fitness.LEADING:
        return None
    ranked = (
        (mode not in r.leads, usual not in r.leads, distance(key, verdict.key), key)
        for key, r in referee.lexicon.forms_of(own.lemma)
        if r.group == own.group and (r.normal or {mode, usual} & r.leads)
    )
    best = min(ranked, default=None)
    return best[-1] if best and best[-1] != verdict.key else None


def expected_words(solution: Solution, referee: Referee) -> list[Found]:
    """The best spelling of each group, with its points, were no doubtful word or slip there."""
    sound = [found for found in solution.words if found.verdict.expected]
    best = referee.best_spellings(found.verdict for found in sound)
    return [f._replace(points=f.verdict.worth) for f in sound if best[f.verdict.group] is f.verdict]


def distance(word: str, other: str) -> int:
    """A rough measure of how unlike two spellings are, by their letters and lengths."""
    return len(set(word) ^ set(other)) + abs(len(word) - len(other))
