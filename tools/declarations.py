"""Declare to TypeScript what the engine answers and the build exports.

`python -m tools.declarations` writes the file, and with `--check` fails if it is out of date.
"""

import argparse
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

from site_builder.files.text_files import replace_text
from site_builder.library.records import Catalogue, FiledText, LibraryText
from site_builder.site.cards import RecordSets
from site_builder.site.exports import DataFiles
from site_builder.site.language_tables import LanguageTables
from site_builder.site.page_tables import PageTables
from tools.typescript import Declarations, comment
from wordtafl import bridge
from wordtafl.bridge.desk import Settings
from wordtafl.bridge.messages import MESSAGES, Message

FILE = Path(__file__).parent.parent / "web" / "js" / "platform" / "types.d.ts"

_EXPORTS = (PageTables, DataFiles, RecordSets, Catalogue, FiledText, LibraryText)
_ALIASES = {"Language": LanguageTables, "Rules": Settings}
"""The pages know a language only by its tables, and rules only as a link writes them."""


def every_message() -> dict[str, Message]:
    for topic in pkgutil.iter_modules(bridge.__path__):
        import_module(f"{bridge.__name__}.{topic.name}")
    return dict(sorted(MESSAGES.items()))


def declarations() -> str:
    types = Declarations()
    messages = "".join(_entry(name, each, types) for name, each in every_message().items())
    aliases = "".join(f"export type {name} = {types.write(k)};\n" for name, k in _ALIASES.items())
    for export in _EXPORTS:
        types.write(export)
    header = "// Written by `make declarations` from the Python types of the same names.\n"
    return "\n".join([header, f"export interface Messages {{\n{messages}}}\n", aliases, *types])


def _entry(name: str, message: Message, types: Declarations) -> str:
    """Every argument must be named, even to leave it undefined, so that a renamed one is missed."""
    parameters = inspect.signature(message.function).parameters
    arguments = "".join(
        f"      {argument}: {types.write(kind)}"
        f"{'' if parameters[argument].default is inspect.Parameter.empty else ' | undefined'};\n"
        for argument, kind in message.arguments.items()
    )
    return (
        f'{comment(message.function.__doc__, "  ")}  "{name}": {{\n'
        f"    args: {{\n{arguments}    }};\n    answer: {types.write(message.result)};\n  }};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    check, text = parser.parse_args().check, declarations()
    if not check:
        replace_text(FILE, text)
    elif FILE.read_text(encoding="utf-8") != text:
        parser.exit(1, f"{FILE.name} is out of date. Run `make declarations`.\n")


if __name__ == "__main__":
    main()
