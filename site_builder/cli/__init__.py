"""The `wordtafl` command."""

import gc
import io
import os
import signal
import sys
from importlib import import_module

import typer

from site_builder.cli.warnings import LexiconCommand
from wordtafl.errors import InputError

_COMMAND_MODULES = (
    "words",
    "gloss",
    "explain",
    "score",
    "vocabulary",
    "course",
    "lexicons",
    "site",
    "dice",
    "analysis",
)


def make_app() -> typer.Typer:
    app = typer.Typer(
        help="Learn Old English and the Younger Futhark with a dice word game.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in _COMMAND_MODULES:
        commands = import_module(f"{__name__}.{name}").app
        if name != "lexicons":  # which is the remedy
            for command in commands.registered_commands:
                command.cls = LexiconCommand
        app.add_typer(commands)
    return app


class _Terminated(BaseException):
    """Unwinds as Ctrl-C does, so that nothing staged is left behind."""


def _terminate(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    raise _Terminated


def main() -> None:
    """Run a command. Bad input ends in a sentence on standard error, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # runes must survive any locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(1_000_000)  # the collector would go through a lexicon again and again
    signal.signal(signal.SIGTERM, _terminate)
    try:
        make_app()(prog_name="wordtafl")
    except _Terminated:
        signal.raise_signal(signal.SIGTERM)
    except InputError as error:
        sys.exit(f"wordtafl: {error}")
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"wordtafl: {where}{error.strerror or error}.")
