"""`create`, `analyze`, `check-board` and `check-word`."""

import gc
import os
import secrets
import sys
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from site_builder.analysis import annealing
from site_builder.analysis.dice_sets import DiceSet, english_sets, load_dice, require_board
from site_builder.analysis.extra import has, require
from site_builder.analysis.rolling import rolls
from site_builder.analysis.streams import numbered_lines
from site_builder.cli.options import AsJson, Corpora, Game, with_game
from site_builder.cli.output import note, track
from site_builder.corpora.sources import english_list
from site_builder.files.resources import corpora_dir, load_language
from wordtafl.board.board import MAX_BOARD_TEXT, read_faces
from wordtafl.board.matching import Matcher
from wordtafl.errors import InputError
from wordtafl.game.referee import Referee
from wordtafl.language.definition import WORD_LIST, Language
from wordtafl.language.folding import composed, fold

if TYPE_CHECKING:
    from site_builder.analysis.reports import OutputFormat
    from site_builder.analysis.survey import Survey
    from site_builder.analysis.surveyor import Result, Surveyor

app = typer.Typer()

MAX_BOARDS = 10**10
MAX_RUNS = 1000
MAX_JOBS = 256
_UNKNOWN_CELL = "?"
_DICE_HELP = f"A language, a file with a die a line, or one of {', '.join(english_sets())}."

DiceName = Annotated[str, typer.Option("--dice", metavar="D", help=_DICE_HELP)]
LanguageCode = Annotated[
    str | None, typer.Option("--lang", metavar="L", help="Fold letters as this language does.")
]


@app.command()
@with_game
def create(
    game: Game,
    dice: DiceName,
    count: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_BOARDS)] = 1,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Default: a new one, or 0 with --best.")
    ] = None,
    min_words: Annotated[int, typer.Option(metavar="N", min=0, max=10**9)] = 0,
    min_score: Annotated[int, typer.Option(metavar="N", min=0, max=10**15)] = 0,
    best: Annotated[bool, typer.Option("--best", help="Search for the highest score.")] = False,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="The searches that --best makes.")
    ] = annealing.RUNS,
    corpora: Corpora = None,
) -> None:
    """Print boards that the dice can roll, a board a line: random, rich enough, or the best."""
    chosen = load_dice(dice, _language(game))
    require_board(chosen.dice)
    seed = seed if seed is not None else 0 if best else secrets.randbits(64)
    target = annealing.Target(min_words, min_score)
    if best and (any(target) or count > MAX_RUNS):
        raise InputError(
            f"--best takes a --count up to {MAX_RUNS:,}, and no --min-words or --min-score."
        )
    boards = islice(rolls(chosen.dice, seed), count)
    if best or any(target):
        referee = _completed(game, dice, chosen, corpora).referee()
        annealer = annealing.Annealer(chosen.dice, _measure(referee, chosen), seed)
        found = _best(annealer, count, runs) if best else annealer.reaching(target, count)
        boards = islice((candidate.faces for candidate in found), count)
    for text in map(chosen.writer(), boards):
        print(text)


@app.command()
@with_game
def analyze(
    game: Game,
    dice: Annotated[str | None, typer.Option(metavar="D", help=_DICE_HELP)] = None,
    boards: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MAX_BOARDS, help="Default: a board a line on standard input."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S")] = 0,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, max=MAX_JOBS, help="Default: every core.")
    ] = None,
    per_board: Annotated[
        bool, typer.Option("--per-board", help="Print a row per board in place of the summary.")
    ] = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save plots as PNG, SVG or PDF.")
    ] = None,
    corpora: Corpora = None,
) -> None:
    """Count the words and points on many boards."""
    require("analyze", "numpy")
    from site_builder.analysis import reports, surveyor

    if as_json and as_csv:
        raise InputError("Give either --json or --csv.")
    if plot:
        require("--plot", "matplotlib")
        from site_builder.analysis import plots

        plots.check_destination(plot)
    if boards is None and sys.stdin.isatty():
        raise InputError("Give a number of random boards with --boards, or pipe boards in.")
    if not (name := dice or game.lang) and boards:
        raise InputError("Give the dice to roll with --dice.")
    chosen = load_dice(name, _language(game)) if name else DiceSet((), WORD_LIST, {})
    if boards:
        require_board(chosen.dice)
    make = partial(_surveyor, _completed(game, name, chosen, corpora), chosen, per_board)
    if boards:
        work = surveyor.rolled_blocks(boards, seed)
    else:
        work = surveyor.written_blocks(numbered_lines())
    results = surveyor.survey_blocks(make(), make, work, jobs or _cores())
    form: OutputFormat = "json" if as_json else "csv" if as_csv else "table"
    total = _gather(results, boards, form, quiet=per_board and sys.stdout.isatty())
    if not per_board:
        reports.print_survey(total, form, chosen.language)
    if plot:
        plots.save_plot(total, plot)


@app.command()
def check_board(dice: DiceName, lang: LanguageCode = None) -> None:
    """Print each board on standard input as +BOARD if the dice can roll it, else as -BOARD.

    A board may be partial: too short, or with ? for a face that is not known.
    """
    chosen = load_dice(dice, load_language(lang) if lang else None)
    matcher = Matcher(chosen.dice)
    faces_of = lru_cache(maxsize=1024)(lambda text: tuple(read_faces(text, chosen.language)))

    def can_roll(line: str) -> bool:
        if len(line) > MAX_BOARD_TEXT:
            raise InputError(f"A board is written in at most {MAX_BOARD_TEXT:,} characters.")
        known = composed(line.replace(_UNKNOWN_CELL, ""))
        faces = faces_of(known) if "[" in known else tuple(chain(*map(faces_of, known)))
        fits = len(faces) + line.count(_UNKNOWN_CELL) <= len(chosen.dice)
        return fits and matcher.can_roll(faces)

    for number, line in numbered_lines():
        try:
            print(f"{'+' if can_roll(line) else '-'}{line}")
        except InputError as error:
            print(f"-{line}")
            note(f"Line {number}: {error}")


@app.command()
def check_word(dice: DiceName, lang: LanguageCode = None) -> None:
    """Print each word on standard input as +WORD if the dice can spell it, else as -WORD."""
    chosen = load_dice(dice, load_language(lang) if lang else None)
    matcher = Matcher(chosen.dice)
    for _, line in numbered_lines():
        spellable = len(line) <= MAX_BOARD_TEXT and matcher.can_spell(fold(line, chosen.language))
        print(f"{'+' if spellable else '-'}{line}")


def _language(game: Game) -> Language | None:
    return load_language(game.lang) if game.lang else WORD_LIST if game.words else None


def _completed(game: Game, name: str | None, chosen: DiceSet, corpora: Path | None) -> Game:
    """The game with what its dice imply: their language or ENABLE2K, and their own rules."""
    game = game._replace(settings={**chosen.rules, **game.settings})
    if game.lang or game.words:
        return game
    if name not in english_sets():
        return game if chosen.language is WORD_LIST else game._replace(lang=chosen.language.code)
    if not (words := english_list(corpora_dir(corpora))):
        raise InputError(
            "English dice need a word list. `wordtafl fetch` downloads ENABLE2K, "
            "or give your own with --words."
        )
    return game._replace(words=words)


def _measure(referee: Referee, chosen: DiceSet) -> annealing.Measure:
    """The bulk solver, or without NumPy the engine, which finds the same boards more slowly."""
    if has("numpy"):
        from site_builder.analysis.bulk_solver import BulkSolver

        return BulkSolver(referee, chosen.faces).measure
    return partial(annealing.measure_plainly, referee)


def _best(annealer: annealing.Annealer, count: int, runs: int) -> list[annealing.Contender]:
    found = annealer.best(max(runs, count), track)
    for candidate in found[:count]:
        note(f"{candidate.words:,} words, {candidate.score:,} points")
    if len(found) < count:
        note(f"The searches ended on only {len(found)} different boards.")
    return found


def _surveyor(game: Game, chosen: DiceSet, per_board: bool) -> "Surveyor":
    from site_builder.analysis.surveyor import Surveyor

    gc.set_threshold(1_000_000)  # the collector would go through the lexicon again and again
    return Surveyor(game.referee(), chosen, per_board=per_board)


def _gather(
    results: Iterable["Result"], boards: int | None, form: "OutputFormat", *, quiet: bool
) -> "Survey":
    """Add up the blocks, and print their rows as they come."""
    from site_builder.analysis.reports import print_rows
    from site_builder.analysis.survey import Survey

    total = Survey()
    # Refreshed by hand, because a process must not fork while a second thread draws.
    progress = Progress(
        console=Console(stderr=True), auto_refresh=False, redirect_stdout=False, disable=quiet
    )
    with progress:
        task = progress.add_task("Solving boards", total=boards)
        for survey, rows in results:
            print_rows(rows, form, first=not total.boards)
            total.add(survey)
            progress.update(task, completed=total.boards, refresh=True)
        progress.update(task, total=total.boards)
    if not total.boards:
        raise InputError("Standard input has no boards. Give --boards N for random ones.")
    return total


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
