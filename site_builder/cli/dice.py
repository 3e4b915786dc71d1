"""`dice` and `study`."""

from enum import StrEnum
from typing import Annotated

import typer

from site_builder.analysis.extra import require
from site_builder.cli.options import AsJson
from site_builder.cli.output import note, print_json, track
from site_builder.dice import kept
from site_builder.dice.graphotactics import graphotactic_dice
from site_builder.files.resources import language_codes
from site_builder.files.text_files import replace_text
from site_builder.lexicons.pipeline import DICE_SETS
from site_builder.lexicons.stored import StoredLexicon, load_stored, render_dice
from wordtafl.board.dice import Dice
from wordtafl.errors import InputError

app = typer.Typer()

Seed = Annotated[int, typer.Option(metavar="S")]
Save = Annotated[bool, typer.Option("--save", help="Keep the result in lexicons/L/tables/.")]


class Method(StrEnum):
    TUNED = "tuned"
    GRAPHOTACTIC = "graphotactic"


@app.command()
def dice(
    lang: Annotated[str | None, typer.Option(metavar="L", help="The language.")] = None,
    method: Annotated[Method, typer.Option()] = Method.TUNED,
    number: Annotated[int | None, typer.Option(metavar="16|25", help="Default: 16.")] = None,
    tune: Annotated[bool, typer.Option("--tune", help="Tune a set afresh.")] = False,
    seed: Seed = 0,
    save: Save = False,
    as_json: AsJson = False,
) -> None:
    """Print a language's dice, a die a line.

    `--tune --save` retunes every set, unless --lang or --number narrows it.
    """
    if number not in (None, *DICE_SETS):
        raise InputError(f"A language has sets of 16 and of 25 dice, not of {number}.")
    if (save and not tune) or (tune and method != Method.TUNED):
        raise InputError("--save goes with --tune, and --method graphotactic with neither.")
    if save:
        _retune([lang] if lang else language_codes(), (number,) if number else DICE_SETS, seed)
        return
    if lang is None:
        raise InputError(f"Give the language with --lang: {', '.join(language_codes())}.")
    stored, number = load_stored(lang), number or DICE_SETS[0]
    chosen: Dice
    if tune:
        chosen = _tune(stored, number, seed)
    elif method == Method.GRAPHOTACTIC:
        chosen = graphotactic_dice(stored.letters, number)
    else:
        chosen = stored.dice(number)
    if as_json:
        print_json({"dice": chosen, "frequencies": stored.letters.frequencies})
    else:
        print(render_dice(map(stored.language.show, die) for die in chosen), end="")


@app.command()
def study(
    lang: Annotated[str | None, typer.Option(metavar="L", help="Default: every language.")] = None,
    seed: Seed = 0,
    save: Save = False,
) -> None:
    """Compare ways to lay the faces out on dice, and search for the best boards."""
    require("study", "numpy")
    from site_builder.tuning import study as studying
    from site_builder.tuning.trials import Bench

    if save:
        kept.require_checkout()
    for stored in map(load_stored, [lang] if lang else language_codes()):
        code = stored.language.code
        if stored.dice() != kept.tuned_dice(code, stored.letters, DICE_SETS[0]):
            raise InputError(
                f"The {stored.language.name} dice are not the tuned set. "
                "Run `wordtafl dice --tune --save`, then `wordtafl lexicons`."
            )
        findings = studying.study(Bench(stored), seed, track)
        print(stored.language.name, *studying.table(findings), sep="\n")
        if save:
            replace_text(kept.study_path(code), studying.render(findings))


def _tune(stored: StoredLexicon, number: int, seed: int) -> Dice:
    require("--tune", "numpy")
    from site_builder.tuning.swapping import tune
    from site_builder.tuning.trials import Bench

    return tune(Bench(stored), number, seed, track)


def _retune(codes: list[str], numbers: tuple[int, ...], seed: int) -> None:
    kept.require_checkout()
    for code in codes:
        for number in numbers:
            tuned = _tune(load_stored(code), number, seed)
            replace_text(kept.tuned_path(code, number), render_dice(tuned))
            note(f"Saved {kept.tuned_path(code, number)}.")
    note(
        "Now `wordtafl lexicons` makes them the default, and `wordtafl study --save` measures them."
    )
