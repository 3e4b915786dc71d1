"""Messages about boards and words."""

from typing import TypedDict

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.board.matching import could_have_rolled
from wordtafl.board.typed_boards import typed_board
from wordtafl.bridge.desk import Desk, Settings
from wordtafl.bridge.messages import message
from wordtafl.game import reports
from wordtafl.game.reports import BoardReport, PlayedWord, SolvedBoard, WordDescription
from wordtafl.game.search import GuessHit, SearchResult, guess_hits
from wordtafl.game.search import search as search_lexicon
from wordtafl.game.tally import tally as tally_words
from wordtafl.language.folding import fold as fold_text


@message
def fold(desk: Desk, lang: str, texts: list[str]) -> list[str]:
    """The key of each text."""
    return [fold_text(text, desk.lexicon(lang).language) for text in texts]


@message
def board(desk: Desk, lang: str, board: str, rules: Settings | None = None) -> BoardReport:
    """Check a board and rules as a link or a person gives them."""
    referee = desk.referee(lang, rules)
    return reports.board_report(Board.parse(board, referee.language), referee)


class ReadBoard(TypedDict):
    board: str
    """As a link writes it."""
    note: str


@message
def read_board(desk: Desk, lang: str, text: str) -> ReadBoard:
    """A board as a person types it, and what was not taken literally."""
    language = desk.lexicon(lang).language
    read, note = typed_board(text, language)
    return {"board": read.write(language), "note": note}


@message
def solve(desk: Desk, lang: str, board: str, rules: Settings | None = None) -> SolvedBoard:
    """Every spelling on a board."""
    referee = desk.referee(lang, rules)
    return reports.solved_board(Board.parse(board, referee.language), referee)


@message
def roll(desk: Desk, lang: str, board: str, dice: list[Dice]) -> str:
    """Whether one of the language's sets of dice could have rolled a board, as a sentence."""
    language = desk.lexicon(lang).language
    return could_have_rolled(dice, Board.parse(board, language).faces, language)


@message
def tally(
    desk: Desk, lang: str, board: str, words: list[str], rules: Settings | None = None
) -> list[PlayedWord]:
    """The fate of each of a player's words, in their order."""
    referee = desk.referee(lang, rules)
    plays = tally_words(referee, Board.parse(board, referee.language), words)
    return [reports.played_word(play, referee) for play in plays]


@message
def describe(desk: Desk, lang: str, word: str, rules: Settings | None = None) -> WordDescription:
    """A word's verdict and all its readings."""
    referee = desk.referee(lang, rules)
    return reports.word_description(referee.look_up(word), referee)


@message
def search(desk: Desk, lang: str, query: str, rules: Settings | None = None) -> SearchResult:
    """The lemmas that a spelling or an English gloss leads to. A mode may add its own forms."""
    return search_lexicon(query, desk.referee(lang, rules))


@message
def guess(desk: Desk, lang: str, query: str) -> list[GuessHit]:
    """What a spelling that the lexicon lacks may be."""
    return guess_hits(query, desk.lexicon(lang))
