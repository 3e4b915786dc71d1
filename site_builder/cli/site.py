"""`build` and `serve`. What they need is imported late, so that other commands start fast."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from site_builder.cli.options import Corpora
from site_builder.cli.output import note
from site_builder.cli.warnings import warn_of_newer_tables
from site_builder.files.resources import corpora_dir, language_codes
from site_builder.lexicons.pipeline import has_corpora
from wordtafl.errors import InputError

if TYPE_CHECKING:
    from site_builder.site.build import Inputs

app = typer.Typer()

Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder of the site.")]
Pyodide = Annotated[
    str | None,
    typer.Option(metavar="DIR|URL", help="A Pyodide to use in place of the one from npm."),
]


@app.command()
def build(out: Out = Path("dist"), corpora: Corpora = None, pyodide: Pyodide = None) -> None:
    """Build the static site. With the corpora, word cards gain quotations."""
    from site_builder.site.build import build_site
    from site_builder.site.output import check_destination

    check_destination(out)
    build_site(out, _inputs(corpora, pyodide), note)
    note(f"The site is in {out}.")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port.")] = 8000,
    out: Out = Path("dist"),
    corpora: Corpora = None,
    pyodide: Pyodide = None,
) -> None:
    """Serve the site on this computer only, building it first if it is missing or out of date."""
    from site_builder.site.build import build_site, is_current
    from site_builder.site.server import HOST, site_server

    with site_server(out.absolute(), port) as server:
        inputs = _inputs(corpora, pyodide)
        if not is_current(out, inputs):
            build_site(out, inputs, note)
        print(f"Wordtafl is at http://{HOST}:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _inputs(given: Path | None, pyodide: str | None) -> "Inputs":
    from site_builder.site.build import Inputs
    from site_builder.site.runtime import find_runtime

    if given and not given.is_dir():
        raise InputError(f"The folder of the corpora, {given}, does not exist.")
    warn_of_newer_tables(language_codes())
    corpora = corpora_dir(given)
    present = {code: corpora for code in language_codes() if has_corpora(code, corpora)}
    if absent := [code for code in language_codes() if code not in present]:
        whose = f" for {', '.join(absent)}" if present else ""
        note(f"No corpora{whose} in {corpora}, so word cards{whose} go without quotations.")
    return Inputs(find_runtime(pyodide, note), present)
