from playwright.sync_api import expect

from site_builder.lexicons.stored import load_stored
from tests.support.browsing import (
    NARROW_PHONE,
    PHONE,
    axe_violations,
    enlarge_text,
    overflowing_when_cramped,
)


def lit(page):
    return page.locator("#board .die.on").evaluate_all("dice => dice.map(d => +d.dataset.cell)")


def test_solving_a_board_shows_meanings_paths_and_cards(page):
    page.goto("solve.html")
    faces = page.get_by_label("Faces, row by row")
    faces.fill("stan")
    faces.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("this one has 4")

    faces.fill("WEAL / DNED / .... / stān")
    faces.press("Enter")
    stan = page.locator("[data-word=stan]")
    expect(page.get_by_role("listitem").filter(has=stan)).to_contain_text("stone")
    stan.hover()
    assert lit(page) == [12, 13, 14, 15]
    assert page.url.endswith("#v=1&lang=ang&board=wealdned....stan")
    expect(page.get_by_role("status")).to_contain_text("could not have rolled")
    page.get_by_label("By length").check()
    expect(page.get_by_role("heading", name="8 letters")).to_be_visible()
    assert axe_violations(page) == []

    stan.click()
    card = page.get_by_role("dialog")
    expect(card.get_by_role("heading", name="stān", exact=True)).to_be_visible()
    expect(card).to_contain_text("masculine")
    for parse in ("nominative singular", "accusative singular"):
        expect(card).to_contain_text(parse)
    expect(card).to_contain_text("model-labelled")
    card.get_by_text("Inflection").first.click()
    expect(card.get_by_role("row", name="dat stāne stānum")).to_be_visible()
    card.get_by_text("Dictionaries").first.click()
    assert "bosworthtoller" in card.get_by_role("link", name="Bosworth").first.get_attribute("href")
    assert axe_violations(page) == []
    assert overflowing_when_cramped(page) == []
    page.keyboard.press("Escape")
    expect(stan).to_be_focused()

    page.evaluate("location.hash = '#v=1&lang=runic&board=ᛋᛏᛅᛁ..in........&diphthongs=required'")
    expect(page.locator("[data-word=stain]")).to_contain_text("ᛋᛏᛅᛁᚾ")
    expect(page.locator("[data-word=stin]")).to_have_count(0)
    page.get_by_label("Diphthongs").select_option("both")
    expect(page.locator("[data-word=stin]")).to_be_visible()

    page.evaluate("location.hash = '#v=1&lang=ang&board=<b>x</b>'")
    expect(page.get_by_role("alert")).to_contain_text("“<” is on no Old English die")


def test_the_dictionary_finds_words_by_any_spelling_and_by_meaning(new_context, corpora):
    page = new_context(**PHONE).new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("dictionary.html#v=1&lang=ang&q=waldend")
    first = page.get_by_role("listitem").first
    expect(first).to_contain_text("wealdend")
    assert [url for url in requests if "/forms/" in url or "/lemmas/" in url] == []

    first.get_by_role("button").click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("Anglian or poetic")
    expect(card.locator("blockquote mark")).to_have_text("waldend", ignore_case=True)
    card.get_by_text("Dictionaries").first.click()
    expect(card.get_by_text("Clark Hall").first).to_be_visible()
    card.get_by_role("button", name="Close").click()

    search = page.get_by_role("searchbox")
    search.fill("king")
    expect(first).to_contain_text("cyning")
    assert axe_violations(page) == []
    assert overflowing_when_cramped(page) == []
    search.fill("")
    page.wait_for_url(lambda url: "king" not in url)
    search.fill("Beowulf")
    expect(page.get_by_role("status")).to_contain_text("beowulf is a name")
    page.get_by_label("Younger Futhark").check()
    search.fill("(konungr)")
    expect(first).to_contain_text("kunungR")


def test_solve_reads_typed_letters_and_shows_and_copies_all_of_a_links_rules(new_context):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    rules = "mode=WS&max-length=5&tiles=0-dw&length-bonus=4-2&yr=strict&level=core"
    page.goto(f"solve.html#v=1&lang=ang&board=[th]ing............&{rules}")
    expect(page.get_by_label("Dialect")).to_have_value("ws")
    expect(page.get_by_label("Maximum length")).to_have_value("5")
    for rule in ("Bonus tiles: 2W on die 1", "+2 from 4 letters"):
        expect(page.get_by_text(rule)).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("“yr” does not apply")
    page.get_by_role("button", name="Remove yr").click()
    expect(page.locator("[data-word=þing] .points")).to_contain_text("4 pts")
    expect(page.get_by_role("status")).to_contain_text("reads [th] as þ")
    assert overflowing_when_cramped(page) == []

    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("alert")).to_contain_text("is copied")
    link = "board=%C3%BEing............&mode=ws&max-length=5&tiles=0-dw&length-bonus=4-2&level=core"
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    assert page.url.endswith(link)


BROKEN_LABELS = """labels => labels.filter((label) => {
    const range = new Range();
    range.selectNodeContents(label);
    return range.getClientRects().length > 1 || label.scrollWidth > label.clientWidth;
}).map((label) => label.textContent)"""


def test_a_card_survives_a_double_click_and_closes_on_back(page):
    page.goto("rules.html")
    page.goto("dictionary.html#v=1&lang=ang&q=waldend")
    address, card = page.url, page.get_by_role("dialog")
    word = page.get_by_role("listitem").first.get_by_role("button")
    word.dblclick()
    card.get_by_text("Spellings and texts").first.click()
    expect(card.get_by_text("Normalised", exact=True)).to_be_visible()
    assert card.locator("dt:visible").evaluate_all(BROKEN_LABELS) == []
    page.go_back()
    expect(card).to_have_count(0)
    assert page.url == address

    word.click()
    expect(card).to_be_visible()
    page.mouse.click(2, 2)
    expect(page.locator("dialog")).to_have_count(0)  # it is hidden a moment before it is done with
    page.go_back()
    page.wait_for_url("**/rules.html")

    # Play has a listener of its own for Back, and loads the cards' code late.
    page.goto("index.html#v=1&lang=ang&board=waldhdneeorþstan")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Show solutions").click()
    page.get_by_text("Also missed").click()
    page.locator("[data-word=waldend]").click()
    expect(card.get_by_role("heading", level=2)).to_be_visible()
    enlarge_text(page).set_viewport_size(NARROW_PHONE["viewport"])
    assert card.locator(":is(h2, h3) > span").evaluate_all(BROKEN_LABELS) == []
    page.go_back()
    expect(card).to_have_count(0)
    expect(page.locator("[data-word=stan]")).to_be_visible()


def test_marks_and_names_order_the_dictionary_and_a_shared_quotation_says_so(page, corpora):
    page.goto("dictionary.html#v=1&lang=ang&q=gōdes")
    first, card = page.get_by_role("listitem").first, page.get_by_role("dialog")
    expect(first).to_contain_text("good")
    first.get_by_role("button").click()
    expect(card.get_by_role("heading", level=3).first).to_have_text("gōd")
    expect(card.locator("section").last).to_contain_text("only shows the spelling")
    expect(card.locator("section").first).not_to_contain_text(
        card.locator("section").last.locator("blockquote i").text_content()
    )
    card.get_by_role("button", name="Close").click()

    page.get_by_role("searchbox").fill("Geatum")
    expect(first).to_contain_text("the Geats")
    expect(page.get_by_role("listitem").nth(1)).to_contain_text("gate")

    page.get_by_label("Younger Futhark").check()
    page.get_by_role("searchbox").fill("tula")
    expect(first).to_contain_text("name")
    first.get_by_role("button").click()
    expect(card.locator("section").first).to_contain_text("name")


def test_the_dictionary_marks_its_guesses_at_a_spelling_that_it_lacks(new_context):
    page = new_context(**PHONE).new_page()
    page.goto("dictionary.html#v=1&lang=ang&q=wundrudun")
    first = page.get_by_role("listitem").first
    expect(page.get_by_role("heading", name="Guessed")).to_be_visible()
    expect(first).to_contain_text("past pl")
    expect(first).to_contain_text("(a guess)")
    first.get_by_role("button").click()
    expect(page.get_by_role("dialog").locator("[data-lemma=wundrian-v]")).to_be_visible()
    page.get_by_role("button", name="Close").click()

    page.get_by_role("searchbox").fill("wulfhundum")
    expect(first).to_contain_text("wolf + dog")
    expect(first.get_by_role("button")).to_have_count(0)
    assert axe_violations(page) == []
    assert overflowing_when_cramped(page) == []


def first_card(page, query, lang="ang"):
    page.goto(f"dictionary.html#v=1&lang={lang}&q={query}")
    expect(page.get_by_role("searchbox")).to_have_value(query)
    page.get_by_role("listitem").first.get_by_role("button").click()
    return page.get_by_role("dialog")


def test_a_card_leads_with_meaning_sound_and_form_and_folds_the_evidence(page):
    card = first_card(page, "cyningas")
    expect(card.locator(".sound")).to_contain_text("ky")
    lines = [line for line in card.inner_text().splitlines() if line]
    assert lines[:2] == ["cyningas", "king"] and lines[2].startswith("cyning")
    assert "masculine noun: nominative plural or accusative plural" in lines[3:5]
    assert "model-labelled" in lines[-2]
    expect(card.locator("dl:visible, table:visible")).to_have_count(0)
    card.get_by_text("Spellings and texts").click()
    expect(card.locator("dt:visible")).to_contain_text(["Written", "Counts in", "Level", "Occurs"])
    card.get_by_role("link", name="Practise its forms").click()
    page.wait_for_url("**/practice.html#v=1&lang=ang&paradigm=cyning-n")


def test_a_card_gives_a_form_its_own_english_and_its_length_marks(page):
    expect(first_card(page, "hine").locator(".leading .gloss")).to_have_text("him")
    page.goto("about:blank")
    expect(first_card(page, "sohton").locator(".leading .form")).to_contain_text("(sōhton)")


def test_what_stands_under_a_homograph_is_its_own(page):
    card = first_card(page, "fūl")
    foul, full = (
        card.locator(f"[data-lemma={id_}] h4:text-is('This spelling') + dl")
        for id_ in ("ful-adj", "full-adv")
    )
    expect(card.locator("section").first).to_contain_text("foul")
    expect(foul).to_contain_text("Anglian")
    expect(foul).not_to_contain_text("Normalised")
    expect(full).to_contain_text("Normalisedfull")
    expect(full).not_to_contain_text("Anglian")


def test_a_rare_homograph_does_not_get_the_count_of_its_spelling(page):
    card, total = first_card(page, "āc"), load_stored("ang").form("ac").counts.total()
    oak, last = card.locator("section").first, card.locator("section").last
    expect(oak).to_contain_text("oak")
    expect(oak).to_contain_text("seldom or never as this word")
    expect(last).to_contain_text("whichever word it is")
    expect(last).to_contain_text(f"{total:,} times")
    assert axe_violations(page) == []
    assert overflowing_when_cramped(page) == []


def test_undotted_tables_under_a_dotted_headword_say_so(page):
    card = first_card(page, "ceosan")
    card.get_by_text("Inflection").first.click()
    expect(card.get_by_text("leave the dots out").first).to_be_visible()


def test_the_dictionary_has_anglian_forms_only_once_that_mode_is_chosen(page):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto("dictionary.html#v=1&lang=ang&q=doeman")
    expect(page.get_by_role("status")).to_contain_text("once you choose Anglian")
    assert [url for url in requests if "anglian" in url] == []

    page.goto("index.html")
    page.get_by_text("Options").click()
    page.get_by_label("Dialect").select_option("anglian")
    card = first_card(page, "doeman")
    expect(card.locator("[data-lemma=deman-v]")).to_contain_text("Unattested")
    card.get_by_role("button", name="Close").click()
    page.get_by_role("searchbox").fill("ældra")
    expect(page.get_by_role("listitem").filter(has_text="comp masc")).to_contain_text("unattested")


def test_a_spelling_that_is_carved_as_a_name_is_not_called_unattested(page):
    card = first_card(page, "þur", "runic")
    expect(card).to_contain_text("known only as a name")
    expect(card).not_to_contain_text("Unattested")


def test_each_stone_stands_under_the_word_that_it_has(page, corpora):
    card = first_card(page, "kristno", "runic")
    expect(card.locator("[data-lemma=kristinn-adj] blockquote")).to_contain_text("DR 42")
    expect(card.locator("[data-lemma=kristna-v] blockquote")).to_contain_text("J RS1928")
