"""Which corpora `make` uses, and the second process that builds the library."""

import multiprocessing
import os
import shutil
import subprocess
import time
from functools import partial

import pytest

from site_builder.files.children import meanwhile
from site_builder.files.resources import CHECKOUT
from site_builder.library.collection import Collection
from site_builder.site.build import Inputs
from site_builder.site.runtime import find_runtime
from wordtafl.errors import InputError


@pytest.fixture
def make(tmp_path):
    """The commands that a target would run in a checkout that has only the manifests."""
    (tmp_path / "main/corpora/manifests").mkdir(parents=True)
    shutil.copy(CHECKOUT / "Makefile", tmp_path / "main")

    def commands(target, **variables):
        env = {"PATH": os.environ["PATH"], **variables}
        command = ["make", "--dry-run", "--old-file=.venv/installed", target]
        said = subprocess.check_output(command, cwd=tmp_path / "main", env=env, text=True)
        return [" ".join(line.split()[1:]) for line in said.splitlines() if "wordtafl" in line]

    return commands


def test_only_make_library_downloads_corpora(make):
    assert make("run") == ["serve --port 8000"]
    assert make("library") == ["fetch", "build"]


def test_make_uses_the_shared_corpora_unless_there_are_others(make, tmp_path):
    (tmp_path / "shared/corpora").mkdir(parents=True)
    assert make("run") == ["serve --corpora ../shared/corpora --port 8000"]
    assert make("library") == ["build --corpora ../shared/corpora"]
    assert make("run", WORDTAFL_CORPORA="elsewhere") == ["serve --port 8000"]
    (tmp_path / "main/corpora/aspr").mkdir()
    assert make("run") == ["serve --port 8000"]


def test_a_site_built_without_corpora_is_out_of_date_once_they_are_there(tmp_path):
    runtime = find_runtime("https://example.org/pyodide/", print)
    assert Inputs(runtime, {}).digest() != Inputs(runtime, {"ang": tmp_path}).digest()


def test_an_error_in_the_second_process_reaches_the_first():
    work = partial(Collection, "klingon", None)
    with meanwhile(work) as result, pytest.raises(InputError, match="no language “klingon”"):
        result()


def test_a_second_process_that_dies_is_reported_and_not_waited_for():
    with meanwhile(partial(os._exit, 1)) as result, pytest.raises(OSError, match="ended early"):
        result()


def test_a_build_that_fails_ends_the_second_process():
    before = multiprocessing.active_children()
    with pytest.raises(KeyError), meanwhile(partial(time.sleep, 600)):
        raise KeyError
    assert set(multiprocessing.active_children()) <= set(before)
