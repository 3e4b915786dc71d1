"""Rundata's datings, which are abbreviated Swedish, in English."""

import re

_VIKING_AGE = re.compile(r"(?:^|[/=])V")
_PERIODS = {
    "V": "Viking Age",
    "V?": "Perhaps Viking Age",
    "V/M": "Viking Age or medieval",
    "U/V": "Viking Age or earlier",
}
_PHRASES = {
    r" ?\((Imer|DK|\w+ datering|stratigr).*?\)": "",
    r"(\d+)-t(al)?\b": r"\1s",
    r"(?<=[\ds])-(?=\d)": "–",
    r" - ": " to ",
    r"\bb\b": "early",
    r"\bm\b": "mid",
    r"\bs\b|senare delen av": "late",
    r"\bca\b|omkr\.": "about",
    r"första hälften av": "first half of the",
    r"(andra|2\.) hälften av": "second half of the",
    r"\bel\.|\beller\b": "or",
    r"efter-[Jj]elling": "post-Jelling",
    r"för-Jelling": "pre-Jelling",
    r"kristen": "Christian",
    r"efter( år)?": "after",
    r"inte före": "not before",
    r"före": "before",
    r"(Jelling|Gørlev)$": r"\1 type",
}
_ENGLISH = re.compile(
    r"(?:[\d\W]|(?<=\d)s|early|mid|late|about|first|second|half|of|the|or|to|post|pre|Christian"
    r"|after|not|before|type|Jelling|Helnæs|Gørlev)+"
)


def is_viking_age(dating: str) -> bool:
    """Whether an inscription, or one of its sides, may be of that period."""
    return bool(_VIKING_AGE.search(dating))


def in_english(dating: str) -> str:
    """`V s 900-t` is “Viking Age, late 900s”. A remark that no phrase covers is left out."""
    period, _, detail = dating.partition(" ")
    if period not in _PERIODS:
        return "Partly Viking Age"
    for swedish, english in _PHRASES.items():
        detail = re.sub(swedish, english, detail)
    return _PERIODS[period] + (f", {detail}" if _ENGLISH.fullmatch(detail) else "")
