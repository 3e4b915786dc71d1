"""Messages about a class's rounds. The page keeps the tournament, and sends what each needs."""

from base64 import b64decode
from random import Random
from typing import TypedDict

from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk, Settings
from wordtafl.bridge.messages import message
from wordtafl.classroom import collecting, spreadsheets
from wordtafl.classroom.boards import next_round
from wordtafl.classroom.collecting import History, Receipt
from wordtafl.classroom.found_words import read_found_words, remarks
from wordtafl.classroom.judging import Judge
from wordtafl.classroom.records import Decisions, Round, RoundTerms, TournamentFile
from wordtafl.classroom.reports import Reveal, RoundReport, reveal_of, round_report
from wordtafl.classroom.results import score_round
from wordtafl.classroom.standings import Standings, standings_of
from wordtafl.classroom.tournament_files import read_tournament
from wordtafl.classroom.worksheets import Worksheet, worksheets_of
from wordtafl.formats.spreadsheets import write_csv
from wordtafl.formats.typed_files import decode


class Collected(TypedDict):
    round: Round
    receipts: list[Receipt]


@message
def check_rules(desk: Desk, lang: str, rules: Settings) -> None:
    """Refuse rules that cannot be played."""
    desk.referee(lang, rules)


@message
def deal(
    desk: Desk,
    lang: str,
    rules: Settings,
    terms: RoundTerms,
    vocabulary: dict[str, str],
    dice: Dice,
    seed: int,
    played: list[list[str]],
    board: str,
) -> Round:
    """A new round, on `board` unless that is empty. `played` has the listed lemmas of each."""
    referee = desk.referee(lang, rules)
    return next_round(referee, rules, terms, vocabulary, dice, Random(seed), played, board)


@message
def collect(
    desk: Desk,
    lang: str,
    round: Round,
    kept: Decisions,
    text: str,
    history: History,
) -> Collected:
    """Take in every code in a text."""
    judge = Judge(desk.referee(lang, round["rules"]), round, kept)
    return {"round": round, "receipts": collecting.collect(text, judge, history)}


@message
def write_sheet(
    desk: Desk,
    lang: str,
    round: Round,
    kept: Decisions,
    place: int | None,
    name: str,
    team: str,
    text: str | None,
) -> Round:
    """Add a list from paper, or correct the one at `place`. Without `text` it keeps its words."""
    judge = Judge(desk.referee(lang, round["rules"]), round, kept)
    dividers = judge.referee.language.dividers
    typed = None if text is None else read_found_words(text, "The list", dividers)
    collecting.write_sheet(judge, place, name, team, typed)
    return round


@message
def skipped(_desk: Desk, text: str) -> list[str]:
    """The comments and headings of a list from paper, which are not read as words."""
    return remarks(text)


@message
def results(_desk: Desk, round: Round) -> RoundReport:
    """Each player's words with their fates, and each spelling with everyone who entered it."""
    return round_report(round)


@message
def reveal(desk: Desk, lang: str, round: Round, kept: Decisions) -> Reveal:
    """What to show the class after a round."""
    return reveal_of(round, desk.referee(lang, round["rules"]), kept)


@message
def standings(_desk: Desk, rounds: list[Round]) -> Standings:
    """Who leads after these rounds."""
    return standings_of([score_round(round_) for round_ in rounds])


@message
def spreadsheet(_desk: Desk, rounds: list[Round], words: bool, separator: str) -> str:
    """The standings, or every word entered, as CSV."""
    rows = spreadsheets.word_rows(rounds) if words else spreadsheets.standings_rows(rounds)
    return write_csv(rows, separator)


@message
def open_file(_desk: Desk, data: str, subject: str) -> TournamentFile:
    """The tournament in a file, given in Base64. `subject` starts a refusal."""
    return read_tournament(decode(b64decode(data), subject), subject)


@message
def worksheets(
    desk: Desk,
    lang: str,
    rules: Settings,
    vocabulary: dict[str, str],
    kept: Decisions,
    dice: Dice,
    seed: int,
    boards: list[str],
) -> list[Worksheet]:
    """The lessons and all the words of each board. An empty one is dealt."""
    referee = desk.referee(lang, rules)
    return list(worksheets_of(boards, referee, vocabulary, kept, dice, Random(seed)))
