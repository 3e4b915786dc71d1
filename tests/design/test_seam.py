"""The typed line between pages and engine."""

import json
import shutil
import sys
from collections.abc import Mapping
from typing import Any, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import CHECKOUT
from tests.support.checkouts import rewrite, run_at
from tools.declarations import FILE, declarations
from tools.typescript import Declarations
from wordtafl.bridge import Desk
from wordtafl.bridge.drill import DrillBoard
from wordtafl.bridge.wire import from_json, to_json
from wordtafl.drill.clues import Clue
from wordtafl.lexicon.entries import Lemma


@pytest.fixture
def copy(tmp_path):
    """A checkout to change."""
    for folder in ("wordtafl", "site_builder", "tools", "web"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    return tmp_path


def declare(folder, *flags):
    return run_at(folder, sys.executable, "-m", "tools.declarations", *flags)


def tsc(folder):
    return run_at(folder, CHECKOUT / "node_modules" / ".bin" / "tsc", "-p", "web/tsconfig.json")


def test_the_committed_declarations_are_current_and_the_pages_keep_to_them(copy):
    assert FILE.read_text(encoding="utf-8") == declarations()
    assert tsc(copy).returncode == 0


RENAMED = {
    "an answer's key": ("wordtafl/drill/overview.py", "tomorrow", "next_day", "drill/today.js"),
    "a nested key": ("wordtafl/game/marks.py", "spoken", "said", "board/board-view.js"),
    "a value": ("wordtafl/game/search.py", "beginning", "prefix", "pages/dictionary.js"),
    "an argument": ("wordtafl/bridge/classroom.py", "separator", "sep", "tournament-panel.js"),
    "an optional one": ("wordtafl/bridge/play.py", "frequencies", "shares", "play/dealer.js"),
    "a message": ("wordtafl/bridge/hand_in.py", "def qr(", "def picture(", "class/parts.js"),
    "an export": ("site_builder/site/page_tables.py", "hint_steps", "steps", "play/hint-line.js"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("path", "old", "new", "user"), RENAMED.values(), ids=RENAMED)
def test_a_name_changed_in_python_fails_a_check_until_the_page_follows(copy, path, old, new, user):
    rewrite(copy / path, old, new, count=-1)
    stale = declare(copy, "--check")
    assert (stale.returncode, "make declarations" in stale.stderr) == (1, True)
    assert declare(copy).returncode == 0
    checked = tsc(copy)
    assert checked.returncode != 0 and user in checked.stdout


def test_a_key_misspelt_in_a_page_fails_a_check(copy):
    rewrite(copy / "web/js/play/banking.js", "{ joined, sooner }", "{ joined, soner: sooner }")
    assert "'soner' does not exist on type 'Harvest" in tsc(copy).stdout


@pytest.mark.parametrize("kind", [Any, dict, dict[str, Any], list[object], set[str]], ids=str)
def test_a_type_that_says_too_little_cannot_be_declared(kind):
    with pytest.raises(TypeError, match="says too little"):
        Declarations().write(kind)


@pytest.mark.parametrize("name", ["drill_deck.changed", "words.Board", "desk.Desk"])
def test_only_a_registered_function_answers(name):
    with pytest.raises(KeyError, match=name):
        Desk().answer(name, "{}")


@given(st.lists(st.from_type(Clue), max_size=3))
def test_records_survive_the_journey_to_a_page_and_back(clues):
    board = DrillBoard(faces=["a"], clues=clues, new=[])
    sent = json.loads(json.dumps(to_json(board, DrillBoard)))
    assert [clue["lemma"]["id"] for clue in sent["clues"]] == [clue.lemma.id for clue in clues]
    assert from_json(sent, DrillBoard) == board


def test_a_stored_record_may_lack_a_later_key_or_keep_a_dropped_one():
    stored = {"id": "stan-n", "headword": "stān", "pos": "noun", "colour": "grey"}
    kind = Mapping[str, Lemma | None]
    assert from_json({"a": stored, "b": None}, kind) == {
        "a": Lemma("stan-n", "stān", "noun"),
        "b": None,
    }


def test_a_choice_between_records_is_refused_and_not_guessed():
    class Name(NamedTuple):
        text: str

    with pytest.raises(TypeError, match="which part"):
        to_json(Name("Offa"), Name | Lemma)
