"""Fixtures that every part of the suite shares."""

from pathlib import Path

import pytest
from hypothesis import settings

from site_builder.resources import corpora_dir

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora() -> Path:
    folder = corpora_dir().resolve()
    if not (folder / "echoe").is_dir():
        pytest.skip(f"no corpora in {folder}: run `wordtafl fetch` or set WORDTAFL_CORPORA")
    return folder
