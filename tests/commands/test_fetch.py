import shutil

import pytest

from site_builder.corpora.fetch import fetch
from site_builder.corpora.sources import Fingerprint, Source, english_list, load_sources, verify
from site_builder.files.progress import untracked
from site_builder.site.digests import read_tree
from site_builder.site.server import SiteHandler
from tools.browsing import SUB_PATH, serving
from wordtafl import InputError

FILES = {"one.txt": b"first file\n", "a folder/ two.txt": b"second file\n" * 100}
PRINTS = {name: Fingerprint.of(data) for name, data in FILES.items()}
SOURCE = Source("toy", "Toy", "us", "none", "owner/repo", "abc123", PRINTS, prefix="data/")


@pytest.fixture
def upstream(tmp_path):
    """The folder that holds the source's files, on a host laid out like GitHub's."""
    folder = tmp_path / "host" / SUB_PATH.strip("/") / "owner/repo/abc123/data"
    for name, data in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def download(tmp_path, handler=SiteHandler, track=untracked):
    with serving(tmp_path / "host", handler) as url:
        return fetch([SOURCE], tmp_path / "new" / "corpora", url, track)


def test_only_missing_and_changed_files_are_downloaded(tmp_path, upstream):
    toy = tmp_path / "new/corpora/toy"
    assert (download(tmp_path), download(tmp_path)) == (2, 0)
    (toy / "one.txt").write_text("frist file\n")
    assert download(tmp_path) == 1
    assert read_tree(toy) == FILES
    assert [path.name for path in toy.parent.iterdir()] == ["toy"]


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (b"SECOND FILE\n" * 100, "two.txt is corrupt"),
        (b"second file\n" * 101, "two.txt is corrupt"),
        (b"second", "two.txt was cut short"),
        (None, "has neither"),
    ],
)
def test_a_bad_download_leaves_nothing_behind(tmp_path, upstream, served, cause):
    second = upstream / "a folder/ two.txt"
    second.write_bytes(served) if served else second.unlink()
    with pytest.raises(InputError, match=cause):
        download(tmp_path)
    assert not (tmp_path / "new").exists()


def test_a_connection_that_breaks_off_leaves_nothing_behind(tmp_path, upstream):
    class BreaksOff(SiteHandler):
        def copyfile(self, source, outputfile):
            outputfile.write(source.read(20))
            self.close_connection = True

    with pytest.raises(InputError, match="cut short"):
        download(tmp_path, BreaksOff)
    assert not (tmp_path / "new").exists()


def test_ctrl_c_leaves_nothing_behind(tmp_path, upstream):
    def interrupt(items, description):
        yield next(iter(items))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download(tmp_path, track=interrupt)
    assert not (tmp_path / "new").exists()


def test_the_command_fetches_the_real_corpora_from_a_mirror(tmp_path, corpora, enable2k, wordtafl):
    mirror = tmp_path / "host" / SUB_PATH.strip("/")
    for source in load_sources():
        folder = enable2k.parent if source.name == "english" else corpora / source.name
        shutil.copytree(folder, mirror / source.name, copy_function=shutil.copyfile)
    with serving(tmp_path / "host", SiteHandler) as url:
        run = wordtafl("fetch", "--corpora", tmp_path / "corpora", "--source", url)
    assert run.returncode == 0, run.stderr
    verify(load_sources(), tmp_path / "corpora")
    assert english_list(tmp_path / "corpora").read_bytes() == enable2k.read_bytes()
