"""Fixtures that every part of the suite shares."""

import gc
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from site_builder.corpora.sources import english_list
from site_builder.files.resources import corpora_dir
from site_builder.site.output import RECORD

gc.set_threshold(200_000)  # the collector would go through the lexicons again and again
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Files with slow tests go first, even where `-m` then leaves those tests out.

    One that needs the site leads them, and the others that do follow those that read the corpora
    or run commands, so that no process has to wait for its build. Quick files even out the end.
    """
    slow = [item for item in items if item.get_closest_marker("slow")]
    rank = (
        {i.path: 2 for i in items if {"corpora", "wordtafl"} & {*i.fixturenames}}
        | {i.path: 3 for i in items if "site" in i.fixturenames}
        | {i.path: 1 for i in slow}
        | {i.path: 0 for i in slow if "site" in i.fixturenames}
    )
    items.sort(key=lambda item: rank.get(item.path, 4))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("Tests were skipped, which --no-skips forbids.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def shared(tmp_path_factory) -> Path:
    """A folder that all test processes have in common."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def once(shared):
    """`once(name, make)` gives what `make()` does, which only the first to ask has to wait for."""

    def made(name, make):
        path = shared / f"{name}.pickle"
        with FileLock(shared / f"{name}.lock"):
            if not path.exists():
                value = make()
                path.write_bytes(pickle.dumps(value))
                return value
        return pickle.loads(path.read_bytes())

    return made


@pytest.fixture(scope="session", autouse=True)
def _commands_share_bytecode(shared):
    """Where Python is told to keep none, every command would compile all its imports."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(shared / "bytecode")


@pytest.fixture(scope="session")
def corpora() -> Path:
    folder = corpora_dir().resolve()
    if not (folder / "echoe").is_dir():
        pytest.skip(f"no corpora in {folder}: run `wordtafl fetch` or set WORDTAFL_CORPORA")
    return folder


@pytest.fixture(scope="session")
def enable2k() -> Path:
    return english_list(corpora_dir()) or pytest.skip("no English list: run `wordtafl fetch`")


@pytest.fixture(scope="session")
def wordtafl():
    """Runs the command in a process of its own."""

    def run(*arguments, stdin="", env=None, **options):
        return subprocess.run(
            [sys.executable, "-m", "site_builder", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
            check=False,
            **options,
        )

    return run


@pytest.fixture(scope="session")
def site(shared, wordtafl) -> Path:
    """The built site: `WORDTAFL_TEST_SITE`, else one build that all test processes share."""
    if given := os.environ.get("WORDTAFL_TEST_SITE"):
        return Path(given).resolve()
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / RECORD).exists():
            built = wordtafl("build", "--out", shared / "site")
            assert built.returncode == 0, built.stderr
    return shared / "site"
