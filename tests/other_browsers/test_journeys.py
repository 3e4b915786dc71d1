"""A round, a lesson, a drill, a reading and a class's hand-in, each from start to end."""

from selenium.webdriver import Keys

from site_builder.courses.built_in import built_in_course
from tests.support.classes import BOARD
from wordtafl.vocabulary.word_lists import WordList, write_list


def test_a_round_is_played_and_is_there_on_a_quick_return(visitor):
    visitor.open(f"index.html#v=1&lang=ang&board={BOARD}")
    visitor.press("Start")
    visitor.die(0).click()
    visitor.value("new Set(all('.die').map(d => getComputedStyle(d).backgroundColor)).size === 2")
    visitor.die(0).click()
    visitor.drag(8, 9, 10, 11)
    visitor.sees("beon", "#log")
    visitor.enter("stanas")
    visitor.sees("4 points", "#score")
    visitor.press("Show solutions")
    visitor.sees("joined your deck")
    visitor.press("Also missed")
    visitor.press("stan", "button[data-word=stan]")
    visitor.sees("masculine", "dialog")
    visitor.driver.back()
    visitor.value("all('dialog').length === 0")

    visitor.sees("Works offline.")
    visitor.driver.refresh()
    visitor.sees("4 points", "#score")
    visitor.has_mark("python-restored")
    visitor.press("Also missed")
    visitor.press("stan", "button[data-word=stan]")
    visitor.sees("masculine", "dialog")


def test_a_lesson_is_begun_and_its_end_tells_what_is_left(visitor):
    unit = built_in_course("ang").units[0]
    visitor.open("learn.html#v=1&lang=ang")
    visitor.press("Start the first lesson", "a")
    visitor.sees("Meet the words", "a").send_keys(Keys.ENTER)
    for word in unit.words:
        visitor.sees(word.gloss, f".introduction[data-lemma='{word.lemma}']")
        visitor.sees("", ".stepper .primary").send_keys(Keys.ENTER)
    visitor.press("Show answers")
    visitor.sees("missed", ".said")
    visitor.sees("Forms", ".steps a").send_keys(Keys.ENTER)
    visitor.sees("Practise these", "button").send_keys(Keys.ENTER)
    visitor.sees("I don’t know", "button")
    visitor.sees("Sentences", ".steps a").send_keys(Keys.ENTER)
    visitor.press(unit.sentences[0].translation)
    visitor.sees("Yes.", "#translation")
    visitor.sees("End", ".steps a").send_keys(Keys.ENTER)
    visitor.sees(f"{len(unit.sentences) - 1} of the sentences", ".account")


def test_a_list_is_drilled_and_shows_in_progress(visitor):
    week = WordList("Week 1", ["staeinn-n", "run-n"], {})
    visitor.open(f"drill.html#v=1&lang=runic&list={write_list(week)}")
    visitor.sees("2 new words")
    visitor.press("Drill a board")
    visitor.sees("stone", ".introduction")
    visitor.sees("Next word", "button").send_keys(Keys.ENTER)
    visitor.sees("rune", ".introduction[data-lemma=run-n]")
    visitor.sees("To the board", "button").send_keys(Keys.ENTER)
    visitor.value("all('.face').length > 0 && document.fonts.status === 'loaded'")
    visitor.value("all('.face').every(rune => rune.offsetWidth > 0)")
    visitor.enter("stain")
    visitor.sees("unaided")
    visitor.press("Show answers")
    visitor.sees("1 unaided", ".said")
    visitor.open("progress.html#v=1&lang=runic")
    visitor.sees("stone", "tbody tr, li")


def test_a_text_is_opened_and_a_word_is_explained(visitor):
    visitor.open("read.html#v=1&lang=ang")
    visitor.press("The king’s dog", "a")
    visitor.press("cyning", ".token")
    visitor.sees("noun, nominative singular", ".word-panel .sheet")


def test_a_student_hands_in_and_the_instructor_scores_the_list(visitor):
    visitor.open("class.html")
    visitor.press("Your own board")
    visitor.field("Faces, row by row").send_keys(BOARD)
    visitor.press("Deal and project")
    link = visitor.value("all('.projector')[0]?.dataset.link")

    visitor.open(link)
    visitor.field("Your name").send_keys("Ada", Keys.ENTER)
    visitor.drag(0, 1, 2, 3)
    visitor.enter("beon")
    visitor.press("Hand in")
    visitor.press("Hand in now")
    code = visitor.sees("", "#hand-in-code code").text

    visitor.open("class.html")
    visitor.press("Hand-in")
    visitor.field("Hand-in codes").send_keys(code)
    visitor.press("Add codes")
    visitor.sees("Ada handed in 2 words.")
    visitor.press("Score the round")
    visitor.press("End the round and score it")
    visitor.press("Ada", "summary")
    visitor.value("all('.fates .status').map(s => s.textContent).join() === 'scored,scored'")
