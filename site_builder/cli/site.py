"""`build` and `serve`. What they need is imported late, so that other commands start fast."""

from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from site_builder.cli.options import Corpora
from site_builder.cli.output import note
from site_builder.cli.warnings import warn_of_newer_tables
from site_builder.files.resources import corpora_dir, language_codes
from site_builder.files.staging import clear_abandoned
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
    """Build the static site. With the corpora, it has the library and quotations."""
    from site_builder.site.build import build_site
    from site_builder.site.output import check_destination

    check_destination(out)
    build_site(out, _inputs(corpora, pyodide), note)
    note(f"The site is in {out}.")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port.")] = 8000,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="This computer’s address in a room’s network, or 0.0.0.0 for all that it has.",
        ),
    ] = "127.0.0.1",
    out: Out = Path("dist"),
    corpora: Corpora = None,
    pyodide: Pyodide = None,
) -> None:
    """Serve the site, building it first if need be. Without --host, to this computer only."""
    from site_builder.site.build import build_site, is_current
    from site_builder.site.server import addresses, site_server

    with site_server(out.absolute(), port, host=host) as server:
        clear_abandoned(out)
        inputs = _inputs(corpora, pyodide)
        if not is_current(out, inputs):
            build_site(out, inputs, note)
        where = " or ".join(addresses(server.server_name, server.server_port))
        print(f"Wordtafl is at {where} (Ctrl-C stops it)", flush=True)
        if ip_address(server.server_name).is_loopback:
            note("Phones cannot open it. For them, use --host 0.0.0.0 (make run HOST=0.0.0.0).")
        else:
            note("Anyone on that network can open it. Project from that address, so phones can.")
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
        note("The library has only the project’s own readings, until `wordtafl fetch` gets them.")
    return Inputs(find_runtime(pyodide, note), present)
