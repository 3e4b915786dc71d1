"""Of the hundred words that a learner misses on a board, the few that are worth learning."""

from collections.abc import Collection, Sequence

from wordtafl.game.referee import Fitness, Found, Group, Referee, Solution
from wordtafl.game.reports import FoundWord, found_word
from wordtafl.game.solutions import leading_spelling, most_useful_first
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import Lemma, Level

WORTH_LEARNING = 10
_INFLECTED_SHARE = 0.1
"""Roughly how often one inflected form is met, beside the dictionary form of the same word."""


def worth_learning(
    solution: Solution,
    referee: Referee,
    level: Level,
    found: Collection[Group],
    *,
    hinted: Collection[str] = (),
    familiar: Collection[str] = (),
) -> list[FoundWord]:
    """One form each of the commonest lemmas that the player found no form of.

    A lemma that was hinted at comes first, and a familiar one only fills a gap. So does one that
    the board cannot spell as it is taught: `normalised` then has the spelling that leads.
    A form that the sources have goes before one that only a table gives, and an inflected one
    needs a far commoner lemma to go before a dictionary form, which has no `parses`.
    """
    words = [(word, lemma) for word in solution.words if (lemma := _lemma(word, referee))]
    met = {lemma.id for word, lemma in words if word.verdict.group in found}
    lemmas = {w.verdict.word: m for w, m in words if m.id not in met and _is_common(m)}

    def drawbacks(word: Found) -> tuple[float, ...]:
        lemma = lemmas[word.verdict.word]
        is_respelt = referee.standing(word.verdict.reading) != Fitness.LEADING
        is_made = not _is_attested(word, referee)
        uses = lemma.occurrences * (1 if _is_cited(word, lemma, referee) else _INFLECTED_SHARE)
        return lemma.id not in hinted, lemma.id in familiar, is_respelt, is_made, -uses

    missed = (word for word, _ in words if word.verdict.word in lemmas)
    sound = (word for word in missed if _teaches_truly(word, referee, level))
    best: dict[Lemma, Found] = {}
    for word in sorted(most_useful_first(sound, referee), key=drawbacks):
        best.setdefault(lemmas[word.verdict.word], word)
    return [
        {
            **found_word(word, referee),
            "parses": () if _is_cited(word, lemma, referee) else _parses(word),
            "points": word.verdict.worth,
            "normalised": leading_spelling(word.verdict, referee),
        }
        for lemma, word in list(best.items())[:WORTH_LEARNING]
    ]


def _lemma(word: Found, referee: Referee) -> Lemma | None:
    return referee.lexicon.lemma(word.verdict.reading.lemma) if word.verdict.reading else None


def _parses(word: Found) -> Sequence[str]:
    return word.verdict.reading.parses if word.verdict.reading else ()


def _is_cited(word: Found, lemma: Lemma, referee: Referee) -> bool:
    is_headword = word.verdict.key == fold(lemma.headword, referee.language)
    return is_headword or referee.language.grammar.is_cited(_parses(word))


def _is_common(lemma: Lemma) -> bool:
    return bool(lemma.gloss) and not lemma.is_rare


def _is_attested(word: Found, referee: Referee) -> bool:
    reading = word.verdict.reading
    return reading is not None and referee.language.attests(reading.modes)


def _teaches_truly(word: Found, referee: Referee, level: Level) -> bool:
    """Not a slip, a name, a spelling that is mostly another word's, or one that no table has."""
    verdict = word.verdict
    if not (verdict.expected and referee.within(verdict, level)):
        return False
    if verdict.usual_name or referee.passed_over(verdict):
        return False
    is_odd = referee.standing(verdict.reading) == Fitness.ODD
    return not is_odd or leading_spelling(verdict, referee) is not None
