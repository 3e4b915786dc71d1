import subprocess
import sys
from urllib.request import urlopen

import pytest

from site_builder.files.resources import CHECKOUT, corpora_dir, language_codes
from site_builder.lexicons.stored import load_lexicon
from site_builder.site.digests import read_tree
from wordtafl.lexicon.packing import unpack


@pytest.mark.slow
def test_an_installed_wheel_solves_and_builds_the_same_bytes(site, tmp_path, wordtafl):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)

    python("build", "--wheel", "--no-isolation", "--outdir", tmp_path, CHECKOUT)
    wheel, installed = next(tmp_path.glob("*.whl")), tmp_path / "installed"
    python("pip", "install", "--quiet", "--no-deps", "--no-index", "--target", installed, wheel)
    env = {"PYTHONPATH": str(installed), "WORDTAFL_CORPORA": str(corpora_dir().resolve())}

    def outside(*arguments):
        return wordtafl(*arguments, env=env | {"PYTHONHASHSEED": "5"}, cwd=tmp_path)

    assert "Outside a checkout" in outside("lexicons").stderr
    assert "stan" in outside("solve", "stan" + "." * 12, "--lang", "ang").stdout
    assert outside("build").returncode == 0
    ours, theirs = read_tree(site), read_tree(tmp_path / "dist")
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []


@pytest.mark.parametrize(
    ("asked", "host"), [([], "127.0.0.1"), (["--host=127.0.0.2"], "127.0.0.2")]
)
def test_serve_takes_a_current_site_as_it_is_and_binds_to_one_address(site, asked, host):
    command = [sys.executable, "-m", "site_builder", "serve", "--port", "0", "--out", site, *asked]
    built = (site / "index.html").stat().st_mtime_ns
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[3]
            assert url.startswith(f"http://{host}:")
            wasm = next(site.glob("*/*.wasm")).relative_to(site).as_posix()
            with urlopen(url + wasm) as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
    assert (site / "index.html").stat().st_mtime_ns == built


@pytest.mark.parametrize("lang", language_codes())
def test_the_solvers_data_is_the_whole_lexicon_in_under_700_kb(site, lang):
    packed = next(site.glob(f"release-*/data/{lang}/lexicon.bin")).read_bytes()
    assert len(packed) < 690_000  # the pool of boards has the rest
    copy, lexicon = unpack(packed), load_lexicon(lang)
    assert ([*copy.keys], copy.lemmas) == (lexicon.keys, lexicon.lemmas)
    assert all(copy.entry(key) == lexicon.entry(key) for key in lexicon.keys[::17])
    assert all(copy.forms_of(id_) == lexicon.forms_of(id_) for id_ in [*lexicon.lemmas][::97])
