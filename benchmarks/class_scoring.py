"""Scoring 300 players against 30, from pasted codes to standings. Target: at most 12 times."""

import gc
from random import Random
from statistics import median
from time import process_time
from zlib import crc32

from site_builder.files.resources import language_codes
from site_builder.lexicons.stored import load_stored
from wordtafl.board.board import Board
from wordtafl.classroom.codes import HandIn, write_code
from wordtafl.classroom.collecting import History, collect
from wordtafl.classroom.judging import Judge, open_round
from wordtafl.classroom.records import Round, RoundTerms
from wordtafl.classroom.results import score_round
from wordtafl.classroom.standings import player_standings
from wordtafl.game.dealing import deal
from wordtafl.game.referee import Referee

SMALL, LARGE = 30, 300
GOOD_WORDS, SLIPS = 25, 3
REPEATS = 15


def chat_log(players: int, board: Board, referee: Referee) -> str:
    """Each player has some of the board's words, and a few slips of their own."""
    rng, language = Random(players), referee.language
    words = [found.verdict.word for found in referee.solve(board).words]
    lines = []
    for number in range(players):
        entered = rng.sample(words, min(GOOD_WORDS, len(words)))
        entered += ["".join(rng.sample(board.faces, 5)) for _ in range(SLIPS)]
        hand_in = HandIn(f"Player {number}", 0, number, entered)
        lines.append(f"{hand_in.name}: {write_code(hand_in, language.code, board.write(language))}")
    return "\n".join(lines)


def take_in(log: str, board: Board, referee: Referee) -> Round:
    terms = RoundTerms(cancel=True, beginners=["Player 0"], teams=[], bonus=0)
    round_ = open_round(referee, board, {}, terms, {})
    collect(log, Judge(referee, round_), History())
    return round_


def timed(log: str, board: Board, referee: Referee) -> tuple[float, int]:
    gc.collect()
    start = process_time()
    standings = player_standings([score_round(take_in(log, board, referee))])
    return (process_time() - start) * 1000, crc32(repr(standings).encode())


def main() -> None:
    for lang in language_codes():
        stored = load_stored(lang)
        referee = Referee(stored.lexicon)
        board = deal(stored.dice(), referee, Random(1))
        logs = [chat_log(players, board, referee) for players in (SMALL, LARGE)]
        gc.freeze()  # as the browser's engine does with its lexicon
        runs = [[timed(log, board, referee) for log in logs] for _ in range(REPEATS)]
        small, large = (median(ms for ms, _ in size) for size in zip(*runs, strict=True))
        print(
            f"{lang:6} {SMALL} players {small:5.1f} ms  {LARGE} players {large:6.1f} ms  "
            f"{large / small:4.1f} times  checksum {runs[0][1][1]}"
        )


if __name__ == "__main__":
    main()
