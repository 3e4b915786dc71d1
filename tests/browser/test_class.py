"""A whole class, from set-up to CSV."""

import json
import textwrap

from playwright.sync_api import expect

from tests.support.browsing import PHONE, PROJECTOR, axe_violations
from tests.support.classes import BOARD, button, downloaded, rows, upload
from tests.support.playing import enter, link_keys, swipe
from wordtafl.vocabulary.word_lists import WordList, read_list

GLOSSES = {"cyning-n": "king", "stan-n": "<b>a rock</b>", "waeter-n": "water"}
MARKUP = "=<img src=x onerror=alert(1)>"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
WEEK = "Week 3\r\nWord;Meaning\r\nstán;<b>a rock</b>\r\ncyninh;king\r\nwæter;water\r\n"


def copied(page, name):
    button(page, name).click()
    return page.evaluate("navigator.clipboard.readText()")


def set_up(page):
    page.goto("class.html")
    expect(page.get_by_label("Dialect")).to_have_value("ws")
    page.get_by_label("Players").fill("30")
    button(page, "Play in 5 teams").click()
    page.get_by_label("Team names").fill("Red, Blue")
    page.get_by_label("Dialect").select_option("any")
    page.get_by_label("Time").select_option("90")
    button(page, "Add this week’s vocabulary").click()
    upload(page, "Upload a file", "week.csv", WEEK.encode("cp1252"))
    expect(page.get_by_text("2 words recognised, 1 not.")).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_role("button", name="cyning king").click()
    expect(page.get_by_text("3 words recognised.")).to_be_visible()
    button(page, "Share as a deck").click()
    deck = page.get_by_role("link", name="this link").get_attribute("href")
    assert "/drill.html#v=1&lang=ang&list=" in deck
    shared = WordList("Week 3", ["cyning-n", "stan-n", "waeter-n"], GLOSSES)
    assert read_list(deck.partition("list=")[2]) == shared
    button(page, "Close").click()
    button(page, "Use in a game").click()
    expect(button(page, "Week 3, 3 words")).to_be_visible()
    page.get_by_text("Your own board").click()
    page.get_by_label("Faces, row by row").fill(BOARD)
    button(page, "Deal and project").click()


def faces(page):
    return "".join(page.locator(".die").evaluate_all("dice => dice.map(d => d.dataset.face)"))


def project(page):
    """Misdeal, take it back, and start. Gives the students' link."""
    expect(page.get_by_role("img", name="QR code of the students’ link")).to_be_visible()
    assert faces(page) == ""
    link = copied(page, "Copy students’ link")
    page.keyboard.press("m")
    expect(page.locator(".projector")).not_to_have_attribute("data-link", link)
    page.keyboard.press("u")
    expect(page.locator(".projector")).to_have_attribute("data-link", link)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.keyboard.press("Space")
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("timer")).to_have_text("1:00")
    assert faces(page) == BOARD
    return link


def join(context, link, name, team):
    page = context.new_page()
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your team").select_option(team)
    button(page, "Start").click()
    return page


def hand_in(page):
    button(page, "Hand in").click()
    button(page, "Hand in now").click()
    expect(page.get_by_role("img", name="QR code of your list")).to_be_visible()
    return copied(page, "Copy code")


def ada_plays(context, link):
    """Python never starts until she reloads, yet her words are kept, and none is confirmed."""
    context.route("**/workers/python.js", lambda route: None)
    page = join(context, link, "Ada", "Red")
    swipe(page, (0, 0), (1, 0), (2, 0), (3, 0))
    enter(page, "stanas", "beon", "xix", "oops")
    button(page, "Remove oops").click()
    expect(page.locator("#words span")).to_have_text(["xix", "beon", "stanas", "stan"])
    expect(page.get_by_role("button", name="solutions")).to_have_count(0)
    assert axe_violations(page) == []
    context.unroute("**/workers/python.js")
    page.reload()
    code = hand_in(page)
    button(page, "Show solutions").click()
    expect(page.get_by_text("3 good words")).to_be_visible()
    page.locator("[data-word=stan]").click()
    expect(page.get_by_role("dialog")).to_contain_text("stone")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert axe_violations(page) == []
    page.reload()
    expect(page.get_by_label("Word", exact=True)).to_be_hidden()
    page.close()
    return code


def test_a_whole_class(new_context):
    desk = new_context(**PROJECTOR, permissions=CLIPBOARD)
    page = desk.new_page()
    page.clock.install()
    set_up(page)
    link = project(page)

    phones = [new_context(**PHONE, permissions=CLIPBOARD) for _ in range(3)]
    ada = ada_plays(phones[0], link)
    bede_page = join(phones[1], link, MARKUP, "Blue")
    assert link_keys(bede_page)["time"] == "90"
    enter(bede_page, "bion", "on", "cyning")
    bede = hand_in(bede_page)
    bede_page.close()
    cuth_page = join(phones[2], link, "Cuþ", "Red")
    enter(cuth_page, "Stānas")
    hand_in(cuth_page)
    cuth_link = copied(cuth_page, "Copy link")
    cuth_page.close()

    page.keyboard.press("Escape")
    button(page, "Results").click()
    expect(page.get_by_text("its results would give words away")).to_be_visible()
    button(page, "Back to the board").click()
    expect(page.get_by_role("timer")).to_have_text("1:00")
    page.clock.fast_forward(61_000)
    expect(page.get_by_text("Time! Hand in your words.")).to_be_visible()
    page.clock.resume()
    assert axe_violations(page) == []
    page.keyboard.press("Space")

    wrapped = "\n> ".join(textwrap.wrap(bede.lower(), 25))
    page.get_by_label("Hand-in codes").fill(f"Ada: `{ada}`\n{wrapped}\nDunn: {ada[:30]}\n{ada}")
    button(page, "Add codes").click()
    expect(page.locator(".receipts")).to_contain_text("2 lists added.")
    expect(page.locator(".receipts li")).to_contain_text(["after “Dunn:”, is damaged", "repeated"])
    page.goto(cuth_link)
    expect(page.get_by_text("Cuþ handed in 1 word.")).to_be_visible()
    button(page, "Type a list").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Dunn")
    page.get_by_role("dialog").get_by_label("Words").fill("stan, stan")
    button(page, "Save list").click()
    page.get_by_label("Team of Dunn").select_option("Blue")
    page.get_by_label("Dunn is a beginner").check()
    expect(page.get_by_text("4 of 30 handed in")).to_be_visible()
    assert "stanas" not in page.locator("main").inner_text()
    assert axe_violations(page) == []

    button(page, "Score the round").click()
    teams = page.get_by_role("table", name="Teams").locator("tbody tr")
    expect(teams).to_have_text(["1Red4", "2Blue2"])
    page.locator("summary", has_text="Ada").click()
    expect(page.locator(".fates .status")).to_have_text(
        ["cancelled", "scored", "cancelled", "not a word"]
    )
    expect(page.locator(".fates")).to_contain_text(["<b>a rock</b>"])
    button(page, "xix").click()
    button(page, "Accept").click()
    page.get_by_label("Keep for later games").check()
    expect(teams.first).to_have_text("1Red5")
    button(page, "Close").click()
    button(page, "stanas").click()
    page.get_by_label("Your gloss for stān").fill("@boulder")
    button(page, "Save gloss").click()
    expect(page.locator(".card .gloss").first).to_contain_text("@boulder")
    button(page, "Reject").click()
    expect(teams).to_have_text(["1Blue2", "2Red1"])
    assert axe_violations(page) == []
    button(page, "Undo ruling").click()
    expect(teams.first).to_have_text("1Red5")
    button(page, "Close").click()

    # A change that is still being stored is in the next view.
    page.get_by_label("Cancel words").uncheck()
    button(page, "Tournament").click()
    expect(teams).to_have_text(["1Red88", "2Blue33"])
    button(page, "Results").click()
    page.get_by_label("Cancel words").check()
    button(page, "Reveal on the projector").click()
    expect(page.get_by_role("heading", name="Round 1: standings")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".shown li").first).to_have_text(
        "stanasstān @boulder this weekAda, Cuþ 4 pts"
    )
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Words that nobody found")).to_be_visible()
    assert "stan" not in page.locator(".shown .word").all_inner_texts() != []
    assert axe_violations(page) == []
    page.keyboard.press("n")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    page.keyboard.press("e")
    page.keyboard.press("Space")
    page.get_by_label("Hand-in codes").fill(ada)
    button(page, "Add codes").click()
    expect(page.get_by_text("another board, that of round 1")).to_be_visible()

    button(page, "Tournament").click()
    page.reload()
    expect(page.get_by_text("xix accepted")).to_be_visible()
    assert axe_violations(page) == []
    assert rows(downloaded(page, "Standings as CSV"))[1:] == [
        ["player", "1", "Ada", "Red", "5", "", "5"],
        ["player", "2", "Cuþ", "Red", "4", "", "4"],
        ["player", "3", "Dunn", "Blue", "2", "", "2"],
        ["player", "4", f"'{MARKUP}", "Blue", "0", "", "0"],
        ["team", "1", "Red", "", "5", "", "5"],
        ["team", "2", "Blue", "", "2", "", "2"],
    ]
    words = downloaded(page, "All words as CSV")
    assert words.startswith(b"\xef\xbb\xbfRound")
    assert rows(words)[2][6:11] == ["stanas", "scored", "4", "stān", "'@boulder"]
    assert len(json.loads(downloaded(page, "Save tournament"))["rounds"]) == 2
    expect(page.locator("img")).to_have_count(0)
