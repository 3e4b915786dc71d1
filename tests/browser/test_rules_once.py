"""What the pages show without judging agrees with the engine."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from site_builder.files.resources import language_codes, load_language
from site_builder.lexicons.stored import load_stored
from tests.support.playing import button, enter, show_more
from wordtafl.board.board import Board
from wordtafl.drill.recognition import Knowledge
from wordtafl.errors import InputError
from wordtafl.game.bonuses import TILES, Bonuses, deal_bonuses, write_pairs
from wordtafl.game.marks import marks_of
from wordtafl.language.folding import fold, unicodedata

BLOCKS = [(0, 0x530), (0x16A0, 0x1700), (0x1D00, 0x2100), (0xA720, 0xA800), (0xFB00, 0xFB07)]
CHARACTERS = [
    chr(code)
    for start, stop in [*BLOCKS, (0xFEFF, 0xFF00), (0x10400, 0x10450)]
    for code in range(start, stop)
    if unicodedata.category(chr(code)) != "Cn"  # a browser may know a later Unicode
]
BOARD = "#v=1&lang=ang&board=stanþætebeon.i..&time=untimed"


def in_page(page, function, texts, lang):
    script = """async ([name, texts, lang]) => {
        const frame = document.querySelector("script[src$='/frame.js']").src;
        const folding = await import(new URL("folding.js", frame));
        const { languageOf } = await import(new URL("tables.js", frame));
        return texts.map((text) => folding[name](text, languageOf(lang)));
    }"""
    page.goto("dictionary.html")
    return dict(zip(texts, page.evaluate(script, [function, texts, lang]), strict=True))


@pytest.mark.parametrize("lang", language_codes())
def test_the_pages_fold_as_the_engine_does(page, lang):
    language, rng = load_language(lang), Random(1)
    own = [*language.alphabet, *language.alphabet.upper(), *language.foldings, "\u0304", "\u00ad"]
    texts = [f"a{c}{c}\u0304" for c in CHARACTERS]
    texts += ["".join(rng.choices(pool, k=6)) for pool in (own, CHARACTERS) for _ in range(1000)]
    texts = list(dict.fromkeys(texts))
    assert in_page(page, "fold", texts, lang) == {text: fold(text, language) for text in texts}


@pytest.mark.parametrize("lang", language_codes())
def test_the_pages_read_a_board_as_the_engine_does(page, lang):
    language, rng = load_language(lang), Random(1)
    plain = [*language.alphabet, *language.alphabet.upper(), *language.foldings, "."]
    odd = [
        "[tt]",
        "[ Th ]",
        "[ā]",
        "[stana]",
        "[]",
        "[.]",
        "[",
        "]",
        "q",
        "a\u0304",
        "t\u0304",
        " /",
    ]

    def written():
        faces = [*rng.choices(plain, k=rng.choice((14, 14, 23))), *rng.choices(odd + plain, k=2)]
        return "".join(rng.sample(faces, len(faces)))

    def faces(text):
        try:
            return list(Board.parse(text, language).faces)
        except InputError:
            return None

    expected = {text: faces(text) for text in (written() for _ in range(1000))}
    assert 100 < list(expected.values()).count(None) < 900
    assert in_page(page, "facesOf", list(expected), lang) == expected


def test_read_tints_the_words_that_the_engine_does_not_recognise(page):
    script = """async ([cases, knowledge]) => {
        const frame = document.querySelector("script[src$='/frame.js']").src;
        const { isUnlearnt } = await import(new URL("../read/knowledge.js", frame));
        return cases.map(([lemma, parse]) =>
            !isUnlearnt({ parse, meanings: [0] }, [{ kind: "word", lemma }], knowledge));
    }"""
    words = {"regular": True, "learning": False, "irregular": True}
    knowledge = Knowledge(words, {"irregular": ["acc"], "unlisted": ["acc"]})
    lemmas = [*words, "unlisted", "constructor"]
    cases = [(lemma, parse) for lemma in lemmas for parse in ("", "nom", "acc")]
    page.goto("dictionary.html")
    expected = [knowledge.recognises(*case) for case in cases]
    assert page.evaluate(script, [cases, knowledge._asdict()]) == expected


def value_on(page, face):
    return page.locator(f".die[data-face={face}] .value").first


def test_a_die_shows_the_value_that_its_letter_scores(page):
    rules = "&letter-values=5-ð.2-Ǣ&tiles=4-DL"
    page.goto(f"index.html{BOARD}{rules}")
    expect(value_on(page, "þ")).to_have_text("5")
    expect(button(page, "thorn, 5 points, letter times 2, row 2, column 1")).to_be_visible()
    enter(page, "þæt")
    expect(page.locator("#verdict")).to_contain_text("+13")

    page.goto(f"solve.html{BOARD}{rules}")
    expect(value_on(page, "þ")).to_have_text("5")
    page.goto(f"student.html{BOARD}{rules}")
    page.get_by_label("Name").fill("Ada")
    button(page, "Start").click()
    expect(value_on(page, "æ")).to_have_text("2")
    page.goto(f"worksheet.html{BOARD}{rules}&boards=stanþætebeon.i..")
    expect(value_on(page, "þ")).to_have_text("5")


def test_the_projector_shows_a_round_s_bonus_tiles(page):
    page.goto("class.html#v=1&lang=ang&tiles=5-tw")
    expect(page.get_by_role("alert")).to_contain_text("now your own")
    button(page, "Deal and project").click()
    button(page, "Start").click()
    expect(page.locator(".die[data-cell='5'] .tile")).to_have_text("3W")


def test_bonus_tiles_show_before_python_on_a_linked_board_and_on_a_dealt_one(new_context):
    context = new_context()
    context.route("**/workers/python.js", lambda r: r.fulfill(content_type="text/javascript"))
    page = context.new_page()
    page.goto(f"student.html{BOARD}&letter-values=5-ð&tiles=4-dl")
    page.get_by_label("Name").fill("Ada")
    button(page, "Start").click()
    expect(button(page, "thorn, 5 points, letter times 2, row 2, column 1")).to_be_visible()

    page.goto("index.html")
    page.get_by_text("Options").click()
    show_more(page)
    page.get_by_label("Bonus tiles").check()
    expect(page.locator("#board .tile")).to_have_count(5)
    page.reload()
    expect(page.locator("#board .tile")).to_have_count(5)
    expect(page.locator("#board .value")).to_have_count(16)


@pytest.mark.parametrize(
    ("lang", "board", "values"),
    [
        ("ang", "stanþæ[ea][st]beon.i..", "5-Ð[ea],2:ǣk 3-a"),
        ("runic", "st[ai]kunruRa[þu]o....", "4-ᛋR"),
    ],
)
def test_the_marks_shown_before_python_are_the_engine_s(page, lang, board, values):
    script = """async ([faces, rules, lang]) => {
        const frame = document.querySelector("script[src$='/frame.js']").src;
        const { marksOf } = await import(new URL("../board/bonus-marks.js", frame));
        const { languageOf } = await import(new URL("tables.js", frame));
        return marksOf(faces, rules, languageOf(lang));
    }"""
    page.goto("dictionary.html")
    language = load_language(lang)
    dealt = deal_bonuses(load_stored(lang).letters.frequencies, 16, Random(1))
    every_tile = {"letter-values": values, "tiles": write_pairs(dict(enumerate(TILES))).upper()}
    for rules in ({}, {"tiles": "5:tw"}, every_tile, dealt):
        faces = Board.parse(board, language).faces
        marks = json.loads(json.dumps(marks_of(Bonuses.parse(language, rules), faces)))
        assert page.evaluate(script, [list(faces), rules, lang]) == marks


@pytest.mark.parametrize(("written", "shown"), [("yes", "on"), ("", "on"), ("0", "off")])
def test_the_form_reads_a_switch_as_the_engine_does(page, written, shown):
    page.goto(f"solve.html{BOARD}&mode=attested&split-thorn={written}")
    expect(page.locator("select[name=split-thorn]")).to_have_value(shown)
