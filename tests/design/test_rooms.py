"""What a folder may use, and that a type's name means one thing."""

import ast
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from site_builder.files.resources import CHECKOUT
from tests.support.checkouts import run_at


def lint(path, source):
    eslint = CHECKOUT / "node_modules" / ".bin" / "eslint"
    command = [eslint, "--stdin", "--stdin-filename", f"web/js/{path}"]
    return subprocess.run(command, cwd=CHECKOUT, input=source, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("words/card.js", 'import "../drill/files.js";'),
        ("class/week.js", 'export { backUp } from "../drill/files.js";'),
        ("platform/dom.js", 'await import("../board/clock.js");'),
        ("unplaced/new.js", 'import "../platform/dom.js";'),
    ],
)
def test_a_page_module_cannot_use_a_later_folder_or_a_neighbour(path, source):
    assert "This folder may use" in lint(path, source).stdout


def test_a_page_module_may_use_its_own_folder_and_earlier_ones():
    assert lint("drill/a.js", 'import "./b.js";\nimport "../words/card.js";').returncode == 0


def test_the_classroom_cannot_borrow_from_the_drill_nor_a_tool_from_the_tests(tmp_path):
    for folder in ("wordtafl", "site_builder", "tools", "benchmarks"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    (tmp_path / "wordtafl/classroom/loan.py").write_text("import wordtafl.drill.deck")
    (tmp_path / "tools/loan.py").write_text("import tests.support")
    run = run_at(tmp_path, Path(sys.executable).with_name("lint-imports"), "--no-cache")
    assert "Engine BROKEN" in run.stdout and "tests BROKEN" in run.stdout


def type_names(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        match node:
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                if name[0].isupper() and not name.isupper():
                    yield name


def test_no_two_types_share_a_name():
    homes = defaultdict(list)
    for package in ("wordtafl", "site_builder"):
        for path in (CHECKOUT / package).rglob("*.py"):
            for name in type_names(path):
                homes[name].append(str(path.relative_to(CHECKOUT)))
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
