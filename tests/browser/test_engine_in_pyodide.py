"""The browser's engine against CPython's. CI also runs this file on the site that 3.14 built."""

import json
import zipfile
from random import Random

import pytest

from benchmarks.in_browser import run_python
from site_builder.files.resources import language_codes, language_data
from site_builder.lexicons.stored import load_stored
from tests.support.browsing import ask
from tools.browsing import wait_for_mark
from wordtafl.board.dice import roll
from wordtafl.bridge import Desk

BLOCKS = [(0x20, 0x530), (0x16A0, 0x1700), (0x1D00, 0x2100), (0xA720, 0xA800), (0xFB00, 0xFB07)]
TEXTS = [f"a{chr(c)}{chr(c)}\u0304" for start, stop in BLOCKS for c in range(start, stop)]


@pytest.mark.parametrize("archive", ["release-*/engine.zip", "pyodide-*/python_stdlib.zip"])
def test_python_ships_as_bytecode(site, archive):
    names = zipfile.ZipFile(next(site.glob(archive))).namelist()
    assert any(name.endswith(".pyc") for name in names)
    assert [name for name in names if name.endswith(".py")] == []


@pytest.mark.first_visit
def test_pyodide_and_cpython_give_the_same_foldings_and_solutions(page, site):
    page.goto("solve.html")
    wait_for_mark(page, "solver-ready")
    desk, rng = Desk(), Random(2)

    def agree(call, **arguments):
        native = json.loads(desk.answer(call, json.dumps(arguments)))["result"]
        assert ask(page, call, **arguments) == native
        return native

    for lang in language_codes():
        stored, data = load_stored(lang), next(site.glob(f"release-*/data/{lang}"))
        desk.load((data / "lexicon.bin").read_bytes())
        for name in stored.language.on_demand:
            desk.load_supplement(lang, name, (data / f"lexicon-{name}.bin").read_bytes())
        agree("words.fold", lang=lang, texts=TEXTS)
        for mode in language_data(lang)["mode"]:
            boards = [roll(stored.dice(n), rng).write(stored.language) for n in (16, 16, 25)]
            rules = {"mode": mode["name"]}
            solutions = [agree("words.solve", lang=lang, board=b, rules=rules) for b in boards]
            assert any(solution["words"] for solution in solutions)


def test_the_solvers_benchmark_needs_no_module_that_the_site_leaves_out(page):
    page.goto("solve.html")
    setup = "from benchmarks.walk_against_flat import all_paths"
    assert run_python(page, setup, "len(all_paths())") == 99_828
