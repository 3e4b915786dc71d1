"""`wordtafl create --best --dice new` with ENABLE2K. Target: 3,000 points within five minutes."""

import json

from benchmarks.bulk import run
from site_builder.analysis.dice_sets import load_dice
from site_builder.corpora.sources import english_list
from site_builder.files.resources import corpora_dir
from wordtafl.board.board import Board
from wordtafl.board.matching import Matcher
from wordtafl.language.definition import WORD_LIST


def main() -> None:
    output, seconds = run("create", "--best", "--dice", "new", "--seed", 0)
    board = output.strip()
    assert Matcher(load_dice("new").dice).can_roll(Board.parse(board, WORD_LIST).faces)
    solved = json.loads(run("solve", board, "--words", english_list(corpora_dir()), "--json")[0])
    print(
        f"{board}  {solved['groups']:,} words, {solved['score']:,} points in {seconds:.0f} s of CPU"
    )


if __name__ == "__main__":
    main()
