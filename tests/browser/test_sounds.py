from playwright.sync_api import expect

from tests.support.browsing import NARROW_PHONE, faults, overflowing


def fonts_of(page, selector):
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    answers = (devtools.send("CSS.getPlatformFontsForNode", {"nodeId": node}) for node in nodes)
    return [font for answer in answers for font in answer["fonts"]]


def test_a_beginner_goes_from_a_sound_to_a_card_and_has_its_ipa_spelt_out(page):
    page.goto("sounds.html#v=1&lang=ang")
    expect(page.get_by_role("heading", name="Where scholars are unsure")).to_be_visible()
    expect(page.get_by_text("model-written")).to_be_visible()
    assert faults(page) == []
    assert {font["isCustomFont"] for font in fonts_of(page, ".sounds > li > .ipa")} == {True}

    page.get_by_role("button", name="sunne", exact=True).click()
    sound = page.get_by_role("button", name="How to say /ˈsunne/")
    sound.press("Enter")
    spelt_out = page.get_by_role("dialog", name="How to say it")
    expect(spelt_out).to_contain_text("It has 2 syllables. Stress the first.")
    rows = ["ssun", "uput (main stress)", "nnname (held longer)", "ebed"]
    expect(spelt_out.locator("tbody tr")).to_have_text(rows)
    expect(spelt_out.get_by_role("link")).to_have_attribute("href", "sounds.html#v=1&lang=ang")
    assert faults(page) == []

    page.keyboard.press("Escape")
    expect(sound).to_be_focused()
    sound.click()
    expect(spelt_out).to_be_visible()
    page.go_back()
    expect(spelt_out).to_have_count(0)
    page.keyboard.press("Escape")

    page.get_by_text("Younger Futhark", exact=True).click()
    expect(page.get_by_role("listitem").filter(has_text="æftiR")).to_contain_text("ᛦ")
    page.reload()
    expect(page.get_by_text("Nasal vowels")).to_be_visible()
    assert faults(page) == []
    page.set_viewport_size(NARROW_PHONE["viewport"])
    page.add_style_tag(content=":root { font-size: 237.5% }")  # which media queries do not follow
    assert overflowing(page) == []
