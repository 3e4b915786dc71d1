"""Gather, validate, write."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from site_builder.corpora.sources import load_sources, verify
from site_builder.files.resources import WEB, language_codes
from site_builder.lexicons.pipeline import sources_of
from site_builder.lexicons.primer_file import load_primer
from site_builder.lexicons.stored import load_stored
from site_builder.library.records import FOLDER as LIBRARY_FOLDER
from site_builder.site import Files, Note
from site_builder.site.accuracy import accuracy_of
from site_builder.site.bytecode import (
    SHIPPED,
    Compiler,
    engine_archive,
    find_compiler,
    stdlib_archive,
    zipped,
)
from site_builder.site.digests import digest, read_tree
from site_builder.site.exports import language_files
from site_builder.site.library import libraries_meanwhile
from site_builder.site.licences import SOURCE_ARCHIVE, library_licences, source_files
from site_builder.site.offline import service_worker
from site_builder.site.output import check_destination, read_record, write_site
from site_builder.site.page_tables import page_tables
from site_builder.site.pages import render_pages, validate
from site_builder.site.qr_reader import reader_files
from site_builder.site.runtime import FILES, STDLIB, VERSION, Runtime
from site_builder.tuning.charts import dice_charts
from wordtafl.game.scoring import TABLES

_ASSET_FOLDERS = ("css", "fonts", "icons", "js", "licences")


@dataclass(frozen=True)
class Inputs:
    """What a build takes besides the project's own files."""

    runtime: Runtime
    corpora: Mapping[str, Path]
    """For each language whose sources are present, their folder."""

    def digest(self) -> str:
        choices = (self.runtime.url, self.runtime.python, sorted(self.corpora))
        return digest(source_files() | {"choices": repr(choices).encode()})


def is_current(out: Path, inputs: Inputs) -> bool:
    """Whether `out` holds a whole site made from these inputs."""
    record = read_record(out)
    return record.inputs == inputs.digest() and all((out / name).is_file() for name in record.files)


def build_site(out: Path, inputs: Inputs, note: Note) -> None:
    check_destination(out)
    site = _gather(inputs, note)
    validate(site)
    write_site(site, out, inputs.digest())


def _gather(inputs: Inputs, note: Note) -> Files:
    """The pages, the library, and two folders named by their contents, which no cache can mix."""
    for code, corpora in inputs.corpora.items():
        verify(sources_of(code), corpora)
    with libraries_meanwhile(inputs.corpora) as libraries:
        return _assembled(inputs, libraries, note)


def _assembled(inputs: Inputs, libraries: Mapping[str, Callable[[], Files]], note: Note) -> Files:
    compiler = find_compiler(inputs.runtime)
    note(
        f"Compiling Python to bytecode with {compiler.name}"
        if compiler
        else "Shipping Python as source: bytecode needs Python 3.14, or Node and a local Pyodide."
    )
    pyodide = _pyodide_files(inputs.runtime, compiler)
    release = {
        "engine.zip": engine_archive(compiler),
        **reader_files(note),
        **library_licences(SHIPPED),
    }
    for folder in _ASSET_FOLDERS:
        release |= _under(folder, read_tree(WEB / folder))
    for code in language_codes():
        note(f"Packing the {load_stored(code).language.name} lexicon and its word cards")
        release |= _under(f"data/{code}", language_files(code, inputs.corpora.get(code)))
    note("Explaining the words of the library")
    library: Files = {}
    for code, awaited in libraries.items():
        library |= _under(f"{LIBRARY_FOLDER}/{code}", awaited())

    pyodide_folder = f"pyodide-{digest(pyodide)}"
    tables = page_tables(inputs.runtime.url or f"{pyodide_folder}/")
    page_inputs = read_tree(WEB / "templates") | {"tables": json.dumps(tables).encode()}
    # A new library makes a new release, by which a page knows that its saved texts are old.
    release_folder = f"release-{digest(release | page_inputs | library)}"
    site = _under(pyodide_folder, pyodide) | _under(release_folder, release) | library
    context = {
        "release": release_folder,
        "tables": tables,
        "lexicons": {code: load_stored(code) for code in language_codes()},
        "scoring_tables": TABLES,
        "accuracy_of": accuracy_of,
        "load_primer": load_primer,
        "dice_charts": dice_charts,
        "sources": load_sources(),
        "pyodide_version": VERSION,
        "trimmed": bool(pyodide and compiler),
        "assets": release.keys(),
        "source_archive": SOURCE_ARCHIVE,
    }
    site |= render_pages(context, release)
    site[SOURCE_ARCHIVE] = zipped(_under("wordtafl", source_files()))
    return site | {"sw.js": service_worker(site, release_folder), ".nojekyll": b""}


def _pyodide_files(runtime: Runtime, compiler: Compiler | None) -> Files:
    if runtime.folder is None:
        return {}
    files = {name: (runtime.folder / name).read_bytes() for name in FILES}
    return files | {STDLIB: stdlib_archive(runtime.folder, compiler)}


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}
