import socket

import pytest

from site_builder.site.bytecode import engine_archive, find_compiler
from site_builder.site.digests import read_tree
from site_builder.site.output import read_record, write_site
from site_builder.site.pages import validate
from site_builder.site.runtime import CDN, find_runtime
from wordtafl import InputError

FIRST = {"index.html": b"1", "release-1/js/a.js": b"a"}
SECOND = {"index.html": b"2", "release-2/js/a.js": b"b"}


def test_a_new_site_replaces_the_last_one_whole(tmp_path):
    write_site(FIRST, tmp_path, "first")
    write_site(SECOND, tmp_path, "second")
    assert read_tree(tmp_path) == SECOND
    assert not (tmp_path / "release-1").exists()
    assert read_record(tmp_path).inputs == "second"


@pytest.mark.parametrize("name", ["notes.txt", "release-1/js/mine.js", ".git/config"])
def test_a_file_that_no_build_wrote_stops_the_next_and_all_stays(tmp_path, name):
    write_site(FIRST, tmp_path, "first")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match=f"holds other files, such as {name}"):
        write_site(SECOND, tmp_path, "second")
    assert (tmp_path / name).read_text() == "mine"
    assert read_tree(tmp_path).items() >= FIRST.items()


@pytest.mark.parametrize(
    ("flag", "cause"), [("--pyodide", "lacks pyodide.mjs"), ("--corpora", "does not exist")]
)
def test_a_failed_build_leaves_the_last_site(tmp_path, wordtafl, flag, cause):
    write_site(FIRST, tmp_path / "site", "first")
    run = wordtafl("build", "--out", tmp_path / "site", flag, tmp_path / "nothing")
    assert run.returncode == 1
    assert cause in run.stderr
    assert read_tree(tmp_path / "site") == FIRST


@pytest.mark.parametrize("link", ["gone.html", "/index.html"])
def test_a_dead_or_absolute_link_fails_the_build(link):
    with pytest.raises(ValueError, match="not in the site"):
        validate({"index.html": f'<p><a href="{link}">link</a></p>'.encode()})


def test_without_npm_the_site_points_at_the_cdn_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("WORDTAFL_CACHE", str(tmp_path))
    notes = []
    assert find_runtime(None, notes.append).url == CDN
    assert "npm was not found" in notes[0]


def test_a_pyodide_of_unknown_version_gets_the_engine_as_source():
    runtime = find_runtime("http://127.0.0.1/pyodide", print)
    assert runtime.url == "http://127.0.0.1/pyodide/"
    archive = engine_archive(find_compiler(runtime))
    assert b"wordtafl/board/solver.py" in archive
    assert b"wordtafl/board/solver.pyc" not in archive


def test_a_port_in_use_is_named_before_anything_is_built(tmp_path, wordtafl):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = wordtafl("serve", "--port", port, "--out", tmp_path / "site")
    assert f"Port {port} cannot be used" in run.stderr
    assert not (tmp_path / "site").exists()
