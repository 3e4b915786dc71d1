"""What each dialect of the committed lexicon accepts, and whether its refusals are true."""

import re
from collections import Counter
from typing import NamedTuple

import pytest

from site_builder.lexicons.facts import word_facts
from site_builder.old_english.builder import collector_paused
from site_builder.old_english.corpus.norm_texts import EDITED, NORM_TEXTS, WITHHELD
from site_builder.old_english.evaluation.running_words import running_words
from wordtafl.game.referee import Referee
from wordtafl.game.refusals import explain
from wordtafl.game.remarks import remark
from wordtafl.language.folding import fold

NORMS = ("ews", "lws", "ws")
MODES = [  # Spellings, the modes that accept them, and those that refuse them.
    ("stan cyning dagas wæron eall", "ews lws ws any", ""),
    ("hieran giefan ieldra scieppend nied", "ews ws any", "lws"),
    ("yrmþe gyfan yldra scyppend nyd", "lws ws any", "ews"),
    ("monn ond hiora", "ews ws any", "lws"),
    ("six niwe fulluht mæden", "lws ws any", ""),
    ("waldend cald ald all", "anglian any", "ews lws ws"),
    ("deg feder þet", "any", "ews lws ws"),
    ("cyningc dæig", "any", "ews lws ws"),
    ("heran werc ald", "anglian", "ews lws ws"),
    ("hieran hyran", "ws", "anglian"),
]
IE = "īe|ie(?=[lr])"  # not the two syllables of lufiend
FOREIGN_SOUNDS = {  # A sound of the headwords, what it becomes, and the modes that refuse that.
    "no breaking before l": ("eal(?=[cdfhlmt])", "al", NORMS),
    "smoothing of eo": ("eo(?=r[cgh])", "e", NORMS),
    "smoothing of ea": ("ea(?=r[cgh])", "æ", NORMS),
    "e for ie": (f"(?:{IE})(?![hx])", "e", NORMS),  # late West Saxon has its own nēhsta
    "ē for ǣ": ("ǣ", "ē", NORMS),
    "oe": ("ē", "oe", NORMS),
    "early ie": (IE, r"\g<0>", ("lws",)),
    "late y for ie": (IE, "y", ("ews",)),
}
REFUSAL = re.compile(
    r"\S+ (?P<fault>is .+?)"
    r"(?:; [\w ]+ has (?P<offer>\w+)(?P<unplayable>, which is too \w+ to play)?)?\."
)
OWN_NAME = {"ews": r"\bearly\b", "lws": r"\blate\b", "ws": "West Saxon"}
OTHER_DIALECT = re.compile("Anglian|Mercian|Northumbrian|Kentish")


class Refusal(NamedTuple):
    key: str
    fault: str
    offer: str | None
    unplayable: str | None


@pytest.fixture(scope="module", autouse=True)
def _without_the_collector():
    with collector_paused():
        yield


@pytest.fixture(scope="module")
def referees(stored):
    return {mode: Referee(stored.lexicon, {"mode": mode}) for mode in stored.language.modes}


@pytest.fixture(scope="module")
def attested(stored):
    return [key for key in stored.lexicon.keys if (f := stored.form(key)) and f.status == "word"]


@pytest.fixture(scope="module")
def readings(stored):
    """With their keys. Those that only `anglian` accepts are not among them."""
    lexicon = stored.lexicon
    return [(key, reading) for key in lexicon.keys for reading in lexicon.entry(key).readings]


@pytest.fixture(scope="module")
def counts(corpus):
    """Each norm's own texts, an editor's included."""
    found = {norm: running_words(corpus, texts) for norm, texts in NORM_TEXTS.items()}
    return found | {"ws": sum(found.values(), Counter())}


@pytest.fixture(scope="module")
def refusals(referees, attested):
    """By norm, what a player is told of each attested key that it refuses."""

    def of(referee):
        for verdict in map(referee.judge, attested):
            if verdict.reason == "wrong-mode":
                sentence = explain(verdict, referee)
                parts = REFUSAL.fullmatch(sentence)
                assert parts, sentence
                yield Refusal(verdict.key, **parts.groupdict())

    found = {norm: list(of(referees[norm])) for norm in NORMS}
    assert all(sum(bool(r.offer) for r in each) > 5_000 for each in found.values())
    return found


def is_in(key, count):
    """Whether the texts have the key, or a word that it begins or ends with as a compound."""
    lasts = (key[start:] for start in range(max(len(key) - 3, 1)))
    firsts = (key[:end] for end in range(5, len(key)))
    return any(part in count for part in (*lasts, *firsts))


def message(key, referee, stored):
    return word_facts(key, referee, stored)["message"] or ""


@pytest.mark.parametrize(("keys", "accepting", "refusing"), MODES)
def test_each_mode_accepts_its_own_spellings(referees, keys, accepting, refusing):
    expected = dict.fromkeys(accepting.split()) | dict.fromkeys(refusing.split(), "wrong-mode")
    for key in keys.split():
        assert {mode: referees[mode].look_up(key).reason for mode in expected} == expected, key


@pytest.mark.parametrize("norm", NORMS)
def test_the_spelling_offered_is_never_the_rarer_in_the_norms_own_texts(
    refusals, corpus, counts, norm
):
    """A failure names no word of the withheld homilies, lest a rule be fitted to it."""
    count, withheld = counts[norm], running_words(corpus, WITHHELD)
    assert count["and"] > 500
    rarer = [r for r in refusals[norm] if r.offer and count[r.offer] < count[r.key]]
    faults = [("withheld" if r.key in withheld else (r.key, r.offer)) for r in rarer]
    assert faults == []


@pytest.mark.parametrize("norm", NORMS)
def test_the_spelling_offered_is_accepted(refusals, referees, norm):
    referee = referees[norm]

    def holds(refusal):
        verdict = referee.judge(refusal.offer)
        if refusal.unplayable:
            return not verdict.accepted and referee.rules.admits(verdict.reading)
        return verdict.accepted

    assert [r for r in refusals[norm] if r.offer and not holds(r)] == []


@pytest.mark.parametrize("norm", NORMS)
def test_no_norm_refuses_a_spelling_as_its_own(refusals, norm):
    assert [r for r in refusals[norm] if re.search(OWN_NAME[norm], r.fault)] == []


@pytest.mark.parametrize("key", ["werc", "heht", "cwom"])
def test_a_refusal_names_the_dialect(referees, stored, key):
    assert "Anglian" in message(key, referees["lws"], stored)


def test_a_spelling_too_short_to_play_is_still_the_one_offered(referees, stored):
    assert REFUSAL.fullmatch(message("sie", referees["lws"], stored))["offer"] == "sy"


@pytest.mark.parametrize("name", FOREIGN_SOUNDS)
def test_a_norm_takes_no_sound_of_another_dialect_that_its_texts_lack(stored, counts, name):
    """The forms are made here, so that this does not rest on the lexicon's own labels."""
    sound, becomes, norms = FOREIGN_SOUNDS[name]
    words = {
        id_: word.headword
        for id_, word in stored.headwords.items()
        if re.search(sound, word.headword)
    }
    assert len(words) > 50

    def readings_of(id_, spelling):
        key = fold(spelling, stored.language)
        return {r.group: (key, r.modes) for r, *_ in stored.analyses(key) if r.lemma == id_}

    taken = []
    for id_, headword in words.items():
        changed = readings_of(id_, re.sub(sound, becomes, headword))
        for group in changed.keys() & readings_of(id_, headword):
            key, modes = changed[group]
            taken += [(norm, key) for norm in modes & {*norms} if not is_in(key, counts[norm])]
    assert sorted(taken) == []


def test_no_norm_accepts_a_reading_labelled_only_as_another_dialects(readings):
    labels = {reading.dialect for _, reading in readings}
    foreign = {x for x in labels if OTHER_DIALECT.search(x) and "West Saxon" not in x}
    assert "Anglian" in foreign
    assert [(k, r.lemma) for k, r in readings if r.dialect in foreign and r.modes & {*NORMS}] == []


def test_an_anglian_form_that_no_scribe_wrote_stays_out_of_any(readings, attested):
    written = set(attested)
    outside = [(key, r.lemma) for key, r in readings if "any" in r.modes and "ws" not in r.modes]
    assert len(outside) > 5_000
    assert [(key, lemma) for key, lemma in outside if key not in written] == []


def test_anglian_forms_load_only_with_their_mode(stored, referees, readings):
    assert [key for key, reading in readings if reading.modes == {"anglian"}] == []
    own = sorted({*referees["anglian"].lexicon.keys} - {*stored.lexicon.keys})
    assert len(own) > 10_000
    assert all(referees["anglian"].judge(key).accepted for key in own[::100] if len(key) > 2)
    assert not any(referees["any"].judge(key).accepted for key in own[::100])


def test_ws_is_either_norm_and_any_includes_it(readings):
    def holds(modes):
        return ("ws" in modes) == bool(modes & {"ews", "lws"}) and (
            "any" in modes or "ws" not in modes
        )

    assert [(key, sorted(r.modes)) for key, r in readings if not holds(r.modes)] == []


def test_attested_has_no_spelling_that_only_an_editor_prints(corpus, readings):
    edited, written = set(), set()
    for document, occurrences in corpus:
        (edited if document.text.corpus == EDITED else written).update(k for k, _ in occurrences)
    assert len(edited - written) > 100
    assert {key for key, reading in readings if "attested" in reading.modes} - written == set()


@pytest.mark.parametrize("norm", NORMS)
def test_a_common_words_refused_spelling_never_scores_quietly_as_a_rare_word(
    stored, referees, attested, norm
):
    referee, remarks = referees[norm], {}
    for verdict in map(referee.judge, attested):
        if verdict.accepted and referee.level(verdict) == "rare" and verdict.entry.readings[1:]:
            first, *others = stored.analyses(verdict.key)
            far_commoner = (a for a in others if a.occurrences > 3 * max(first.occurrences, 1))
            common = stored.lexicon.lemma(next(far_commoner, first).reading.lemma)
            admitted = {r.lemma for r in verdict.readings if referee.rules.admits(r)}
            if common and common.level != "rare" and common.id not in admitted:
                remarks[verdict.key, common.headword] = remark(verdict, referee)
    assert remarks
    assert [pair for pair, text in remarks.items() if "counts here only as" not in text] == []


def test_was_is_no_form_of_woe(referees, stored):
    assert "wæs" in message("was", referees["lws"], stored)
