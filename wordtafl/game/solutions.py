"""Presenting a board's words to a learner: which come first, and how the textbook spells them."""

from collections.abc import Iterable

from wordtafl.game.referee import Found, Referee, Verdict
from wordtafl.lexicon.entries import LEVELS


def usefulness(verdict: Verdict, referee: Referee) -> tuple[object, ...]:
    """A sort key: by level, normalised before odd, then common lemmas and dictionary forms."""
    reading = verdict.reading
    lemma = referee.lexicon.lemma(reading.lemma) if reading else None
    if reading is None or lemma is None:
        return len(LEVELS), verdict.doubtful, verdict.word
    rank = LEVELS.index(lemma.level), not reading.normal, -lemma.occurrences, lemma.id
    inflected = reading.group != referee.judge(lemma.headword).group
    return *rank, inflected, reading.group, verdict.word


def most_useful_first(words: Iterable[Found], referee: Referee) -> list[Found]:
    return sorted(words, key=lambda found: usefulness(found.verdict, referee))


def normalised(verdict: Verdict, referee: Referee) -> str | None:
    """The normalised spelling nearest to an odd one. Nothing if the spelling is itself normal."""
    odd = verdict.reading
    if odd is None or odd.normal:
        return None
    forms = referee.lexicon.forms_of(odd.lemma)
    normal = [key for key, reading in forms if reading.normal and reading.group == odd.group]
    return min(normal, key=lambda key: distance(key, verdict.key), default=None)


def distance(word: str, other: str) -> int:
    """A rough measure of how unlike two spellings are, by their letters and lengths."""
    return len(set(word) ^ set(other)) + abs(len(word) - len(other))
