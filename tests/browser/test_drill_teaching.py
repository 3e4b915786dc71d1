"""New words are taught before they are asked, and a day's reviews lead on to the next lesson."""

import json
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.seeded_decks import card_with
from site_builder.courses.built_in import built_in_course
from tests.support.browsing import PHONE, faults
from tests.support.classes import downloaded, upload
from tests.support.learning import press
from tests.support.playing import button, enter
from wordtafl.drill.deck import Card, Deck, LessonMark
from wordtafl.drill.formats import write_stored
from wordtafl.vocabulary.word_lists import WordList, write_list

SAMPLES = Path(__file__).parents[1] / "drill" / "samples"
MONDAY, TODAY = datetime(2027, 1, 4, 8, 10, tzinfo=UTC), 20_822
WEEK = WordList("Week", ["staeinn-n", "fadhir-n", "i-prep"], {"fadhir-n": "<b>dad</b>"})


def with_deck(new_context, lang, deck):
    page = new_context(**PHONE, timezone_id="UTC").new_page()
    page.clock.set_system_time(MONDAY)
    page.goto("about.html")
    part = [f"wordtafl.deck.{lang}.1", write_stored(deck)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", part)
    return page


def test_a_reload_neither_skips_the_teaching_nor_loses_the_board(new_context):
    page = new_context(**PHONE).new_page()
    page.goto("drill.html#v=1&lang=runic")
    expect(page.locator("#actions .primary")).to_have_text("Start the first lesson")
    for name in "Paradigms", "Runes", "Progress":
        expect(page.locator(".sub-nav").get_by_role("link", name=name)).to_be_in_viewport()

    page.goto(f"drill.html#v=1&lang=runic&list={write_list(WEEK)}")
    button(page, "Drill a board").click()
    taught, clues = page.locator(".introduction"), page.get_by_role("list", name="Clues")
    expect(taught.locator(".taught")).to_have_text("ᛋᛏᛅᛁᚾ stain")
    for part in "stæinn", "stone", "masculine noun", "model-written":
        expect(taught).to_contain_text(part)
    expect(taught.locator("mark").first).to_be_visible()
    expect(taught.locator(".sound")).not_to_be_empty()
    assert faults(page) == []
    dealt = page.evaluate("JSON.parse(sessionStorage['wordtafl.drill-board']).board.faces")
    page.keyboard.press("Enter")
    expect(taught.locator(".meaning")).to_have_text("<b>dad</b>")
    page.reload()
    expect(taught.locator(".meaning")).to_have_text("<b>dad</b>")
    page.go_back()
    button(page, "Go on with your board").click()
    button(page, "Previous").click()
    expect(taught).to_contain_text("stone")
    page.keyboard.press("ArrowRight")
    button(page, "To the board").click()
    expect(clues).not_to_contain_text("stain")
    page.reload()
    enter(page, "stain", "fathiz")
    expect(page.locator(".said")).to_have_text("2 unaided.")
    assert page.locator(".die").evaluate_all("dice => dice.map(d => d.dataset.face)") == dealt

    button(page, "Next").click()
    expect(taught).to_have_attribute("data-lemma", "i-prep")
    page.keyboard.press("3")  # no grade can be given yet
    button(page, "Start the cards").click()
    expect(page.locator("#back")).to_be_empty()
    page.keyboard.press("Enter")
    page.keyboard.press("3")
    expect(page.locator(".foot .primary")).to_have_text("Start the first lesson")

    saved = (SAMPLES / "board-v4.json").read_text("utf-8")
    page.evaluate("board => sessionStorage.setItem('wordtafl.drill-board', board)", saved)
    page.reload()
    expect(taught).to_have_attribute("data-lemma", json.loads(saved)["board"]["new"][1])
    expect(taught.locator("cite")).to_have_text("Story, 3")

    uncarved = write_list(WordList("Rare", ["eta-v"], {}))
    page.goto(f"drill.html#v=1&lang=runic&list={uncarved}")
    button(page, "Drill a board").click()
    expect(taught).to_contain_text("no sentence to quote")
    expect(taught.locator(".forms mark")).to_have_count(3)


def test_reviews_go_through_words_cells_and_runes_and_show_in_progress(new_context):
    course = built_in_course("runic")
    due, known = card_with((TODAY - 5, 3)), card_with((TODAY - 9, 3), (TODAY - 1, 3))
    skills = {"sasi-pron:masc-acc-sg": due, "sasi-pron:neut-acc-sg": known, "letter:f-read": due}
    lesson = {f"{course.id}/{course.units[0].id}": LessonMark(1, "end", TODAY - 1)}
    page = with_deck(new_context, "runic", Deck(skills, lessons=lesson, dailies={TODAY}))

    page.goto("progress.html#v=1&lang=runic")
    expect(page.locator("figcaption").last).to_have_text("2 reviews due")
    expect(page.locator("#paradigms summary")).to_contain_text("1 known, 1 due")
    expect(page.locator("#lessons")).to_contain_text(f"finished 1 of the {len(course.units)}")
    expect(page.locator("#letters")).to_contain_text("1 being learned")
    page.locator("#paradigms summary").click()
    assert faults(page) == []
    backup = downloaded(page, "Back up to a file")
    page.evaluate("localStorage.clear()")
    upload(page, "Restore from a file", "backup.json", backup)
    expect(page.locator("#done")).to_contain_text(
        "0 words, 2 paradigm forms, 1 rune and 4 reviews added; 1 more lesson finished; "
        "1 board of the day added."
    )
    button(page, "Undo the restore").click()
    expect(page.locator("#lessons")).to_contain_text("finished none")
    expect(page.locator("#paradigms")).to_contain_text("none yet")
    button(page, "Restore it again").click()
    expect(page.locator("#lessons")).to_contain_text("finished 1")

    word = write_stored(Deck({"staeinn-n": due}))
    page.evaluate("text => localStorage.setItem('wordtafl.deck.runic.2', text)", word)
    page.goto("drill.html#v=1&lang=runic")
    expect(page.locator("#today .headline")).to_have_text("3 reviews")
    button(page, "Drill a board").click()
    page.get_by_label("Word", exact=True).fill("stain")
    page.keyboard.press("Enter")
    expect(page.locator("#left")).to_contain_text("1 form and 1 question on runes to go")
    button(page, "Next").click()
    while page.locator(".asked").wait_for() or not page.get_by_role("textbox").count():
        press(page, "Back to deck")  # by chance it is to be parsed
        press(page, "Review forms")
    page.get_by_role("textbox").fill("þina")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Right")
    page.keyboard.press("Enter")
    expect(page.locator("#left")).to_contain_text("1 question on runes to go")
    page.keyboard.press("Enter")
    page.get_by_label("Its letter").fill("f")
    page.keyboard.press("Enter")
    expect(page.locator(".foot .primary")).to_have_text("Start lesson 2")
    assert faults(page) == []


def test_reviews_before_a_lesson_lead_back_past_a_miss_and_a_cell_of_another_release(new_context):
    due = dict.fromkeys(["gone-n:nom-pl", "run-n"], card_with((TODAY - 5, 3)))
    page = with_deck(new_context, "runic", Deck({**due, "staeinn-n": Card("found")}))
    page.goto("learn.html#v=1&lang=runic")
    expect(page.locator(".next-step .headline")).to_have_text("1 review")
    page.get_by_role("link", name="Review now").click()
    expect(page.locator(".clues li")).to_have_count(1)
    press(page, "Show answers")
    expect(button(page, "Try the misses again")).to_be_visible()
    expect(page.get_by_role("link", name="Back to your lesson")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".next-step .primary")).to_have_text("Start the first lesson")

    page.route("**/course.bin", lambda route: route.abort())
    page.goto("progress.html#v=1&lang=runic")
    expect(page.locator("figcaption").last).to_have_text("1 review due")
    page.goto("drill.html#v=1&lang=runic")
    expect(page.locator("#today .headline")).to_have_text("1 to try again and 1 new word")
    press(page, "Flash cards")
    press(page, "Start the cards")
    expect(page.locator(".flash-card .label")).to_contain_text("1 of 2")


def test_a_text_tints_the_forms_of_a_known_pronoun_until_their_cells_are_known(new_context):
    known = card_with((TODAY, 3))
    cards = dict.fromkeys(["se-det", "cyning-n", "se-det:masc-gen-sg"], known)
    page = with_deck(new_context, "ang", Deck(cards))
    page.goto("read.html#v=1&lang=ang&paste=Se cyning geseah þone hund þæs cyninges.")
    expect(page.get_by_text("You know 57% of the words: 4 of 7.")).to_be_visible()
    expect(page.locator(".token.unlearnt")).to_have_text(["geseah", "þone", "hund"])
