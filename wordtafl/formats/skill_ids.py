"""The ids of skills, which are whatever a deck schedules besides words: `se-det:masc-acc-sg`."""

SKILL_MARK = ":"
"""No lemma's id has one."""
LETTER = "letter"
"""The owner of the skills of a script, which no paradigm may be called."""


def skill_id(owner: str, terms: str) -> str:
    """A cell's owner is a set, or a lemma that goes its own way there. Its terms are its parse."""
    return owner + SKILL_MARK + terms.replace(" ", "-")


def split_skill_id(name: str) -> tuple[str, str]:
    """The owner and the terms."""
    owner, _, terms = name.partition(SKILL_MARK)
    return owner, terms.replace("-", " ")
