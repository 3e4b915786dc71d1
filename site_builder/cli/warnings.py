"""Telling the user that an edited table has not reached the lexicon."""

from collections.abc import Iterable, Sequence
from typing import Any

from typer.core import TyperCommand

from site_builder.cli.output import note
from site_builder.files.resources import LEXICONS, language_codes
from site_builder.files.tables import Place
from site_builder.lexicons.freshness import pending


class LexiconCommand(TyperCommand):
    """A command that warns of the language which its `--lang` or `--dice` names."""

    def invoke(self, ctx: Any) -> Any:
        named = ctx.params.get("lang"), ctx.params.get("dice")
        warn_of_newer_tables(code for code in language_codes() if code in named)
        return super().invoke(ctx)


def warn_of_newer_tables(codes: Iterable[str]) -> None:
    for code in codes:
        tables, glosses = pending(LEXICONS / code)
        if tables or glosses:
            warn_of_files(code, sorted({*tables, *glosses}), only_glosses=not tables)


def warn_of_files(code: str, names: Sequence[str], *, only_glosses: bool = False) -> None:
    files = ", ".join(str(Place(LEXICONS / code / name)) for name in names)
    command = f"wordtafl lexicons --lang {code}"
    remedy = f"`{command} --glosses`" if only_glosses else f"`{command}`, which needs the corpora"
    note(f"Warning: {files} changed after the lexicon was generated. Run {remedy}.")
