import pytest
from playwright.sync_api import expect


@pytest.mark.usefixtures("corpora")
def test_a_cards_quotation_opens_its_text_at_its_line(page):
    page.goto("dictionary.html#v=1&lang=ang&q=eardstapa")
    page.get_by_role("listitem").first.get_by_role("button").click()
    page.get_by_role("dialog").get_by_text("Spellings and texts").click()
    page.get_by_role("dialog").locator("blockquote").get_by_role("link").click()
    expect(page.get_by_role("heading", name="The Wanderer", level=1)).to_be_visible()
    assert "read.html#v=1&lang=ang&text=wanderer&line=6" in page.url
    expect(page.get_by_text("eardstapa", exact=True)).to_be_in_viewport()
