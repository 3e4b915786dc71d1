"""Messages about boards and words."""

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.board.matching import Matcher
from wordtafl.bridge import Desk, Json, Settings
from wordtafl.game import tally as tallying
from wordtafl.game.referee import Found, Referee, Verdict
from wordtafl.game.refusals import explain
from wordtafl.game.search import search as search_lexicon
from wordtafl.game.solutions import normalised, usefulness
from wordtafl.language.folding import fold as fold_text
from wordtafl.lexicon.entries import Lemma, Reading


def fold(desk: Desk, lang: str, texts: list[str]) -> list[str]:
    return [fold_text(text, desk.lexicon(lang).language) for text in texts]


def board(desk: Desk, lang: str, board: str, rules: Settings | None = None) -> Json:
    """Check a board and rules as a link or a person gives them."""
    language = desk.referee(lang, rules).language
    parsed = Board.parse(board, language)
    return {"board": parsed.write(language), "faces": parsed.faces}


def solve(desk: Desk, lang: str, board: str, rules: Settings | None = None) -> Json:
    """Every spelling on a board, the most useful first."""
    referee = desk.referee(lang, rules)
    parsed = Board.parse(board, referee.language)
    solution = referee.solve(parsed)
    return {
        "board": parsed.write(referee.language),
        "faces": parsed.faces,
        "score": solution.score,
        "words": [
            found_json(f, referee)
            for f in sorted(solution.words, key=lambda f: usefulness(f.verdict, referee))
        ],
    }


def roll(desk: Desk, lang: str, board: str, dice: list[Dice]) -> str:
    """Whether one of the language's sets of dice could have rolled a board, as a sentence."""
    language = desk.lexicon(lang).language
    faces = Board.parse(board, language).faces
    for fitting in (dice_set for dice_set in dice if len(dice_set) == len(faces)):
        if objection := Matcher(fitting).objection(faces, language):
            return f"The {language.name} dice could not have rolled this. {objection}"
        return f"The {language.name} dice could have rolled this."
    return f"There is no set of {len(faces)} {language.name} dice to roll this."


def tally(
    desk: Desk, lang: str, board: str, words: list[str], rules: Settings | None = None
) -> list[Json]:
    """The fate of each of a player's words, in their order."""
    referee = desk.referee(lang, rules)
    plays = tallying.tally(referee, Board.parse(board, referee.language), words)
    return [play_json(play, referee) for play in plays]


def describe(desk: Desk, lang: str, word: str, rules: Settings | None = None) -> Json:
    """A word's verdict and all its readings, the one that scores first."""
    referee = desk.referee(lang, rules)
    verdict = referee.look_up(word)
    return word_json(verdict, referee) | {
        "reason": verdict.reason,
        "message": explain(verdict, referee),
        "readings": [_reading_json(reading, verdict, referee) for reading in verdict.readings],
    }


def search(desk: Desk, lang: str, query: str) -> Json:
    """The lemmas that a spelling or an English gloss leads to."""
    referee = desk.referee(lang)
    verdict = referee.look_up(query)
    hits, more = search_lexicon(query, referee)
    return {
        "hits": [hit._asdict() | {"lemma": hit.lemma and lemma_json(hit.lemma)} for hit in hits],
        "more": more,
        "message": "" if verdict.reason == "too-short" else explain(verdict, referee),
        "reason": verdict.reason,
    }


def word_json(verdict: Verdict, referee: Referee) -> Json:
    reading = verdict.reading
    lemma = referee.lexicon.lemma(reading.lemma) if reading else None
    return {
        "word": verdict.word,
        "key": verdict.key,
        "group": verdict.group,
        "doubtful": verdict.doubtful,
        "level": referee.level(verdict),
        "lemma": lemma and lemma_json(lemma),
        "parses": reading.parses if reading else (),
    }


def found_json(found: Found, referee: Referee) -> Json:
    textbook = normalised(found.verdict, referee)
    told = {"path": found.path, "points": found.points, "normalised": textbook}
    return word_json(found.verdict, referee) | told


def play_json(play: tallying.Play, referee: Referee) -> Json:
    told = {name: getattr(play, name) for name in ("typed", "fate", "path", "points", "message")}
    return word_json(play.verdict, referee) | told


def lemma_json(lemma: Lemma) -> Json:
    return lemma._asdict()


def _reading_json(reading: Reading, verdict: Verdict, referee: Referee) -> Json:
    lemma = referee.lexicon.lemma(reading.lemma)
    return {
        "lemma": lemma and lemma_json(lemma),
        "parses": reading.parses,
        "dialect": reading.dialect,
        "modes": [mode for mode in referee.language.modes if mode in reading.modes],
        "normalised": normalised(verdict._replace(reading=reading), referee),
    }
