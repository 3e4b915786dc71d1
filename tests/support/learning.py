"""What a learner does in a lesson. All is by key, since a quick second tap is taken for a slip."""


def follow(page, name):
    page.locator("main").get_by_role("link", name=name, exact=True).press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def give_up_every_form(page, until):
    """Go through a lesson's paradigms, as far as the link of this name."""
    offered = page.get_by_role("link", name=until)
    for label in ("Practise these", "I don’t know", "Next", "More forms"):
        offered = offered.or_(page.get_by_role("button", name=label, exact=True))
    while (label := offered.inner_text()) != until:
        press(page, label)
        page.get_by_role("button", name=label, exact=True).wait_for(state="hidden")
