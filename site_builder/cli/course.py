"""`course`."""

from typing import Annotated, cast

import typer

from site_builder.cli.options import AsJson
from site_builder.cli.output import print_json
from site_builder.files.resources import language_codes, load_language
from wordtafl.bridge.wire import to_json
from wordtafl.course.records import Course
from wordtafl.errors import InputError

app = typer.Typer()


@app.command()
def course(
    lang: Annotated[
        str, typer.Option(metavar="L", help=f"The language: {' or '.join(language_codes())}.")
    ],
    as_json: AsJson = False,
) -> None:
    """Print a language's built-in course, as the TOML file that it is."""
    from site_builder.courses.built_in import built_in_course, course_path

    language, path = load_language(lang), course_path(lang)
    if not path.is_file():
        raise InputError(f"{language.name} has no built-in course.")
    if as_json:
        fields = cast(dict[str, object], to_json(built_in_course(lang), Course))
        print_json(fields | {"link": f"learn.html#v=1&lang={lang}"})
    else:
        print(path.read_text("utf-8"), end="")
