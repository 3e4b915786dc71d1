"""The words of a text as editions print it and PDFs give it, each with its place in that text."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.language.folding import category, small
from wordtafl.reading.line_numbers import LineNumbers, line_numbers

MAX_WORDS = 250_000
MAX_CHARACTERS = 3_000_000
_MOST_MATCHES = 2 * MAX_WORDS + 1
"""Half of them might be the numbers of lines."""

# Patterns run over a sketch of the text, which has one of these signs for each character:
#   a letter   & and-sign   9 digit   7 digit that editions print for a word   ^ raised figure
#   - hyphen   ~ unseen   · joiner   ( ) brackets   ? lost letters   . other
_SIGNS = {
    **dict.fromkeys("-\u2010\u2011\u00ac", "-"),
    **dict.fromkeys("`<\u2039\u231c\u2e0c\u2e1c", "("),
    **dict.fromkeys(">\u203a\u231d\u2e0d\u2e1d", ")"),
    **dict.fromkeys("\u00af\u02c9\u203e\u00b4\u02d9\u02db\ufffd", "a"),  # loose accents
    **dict.fromkeys("\u02bb\u02bc", "."),  # quotation marks that Unicode counts as letters
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\t\u2001\u2003\u3000", "\t"),
    "\xad": "-",
}
_BY_CATEGORY = {"Nd": "9", "No": "^", "Ps": "(", "Pe": ")", "Cf": "~", "Zs": " ", "Cc": " "}
_NUMBER = r"(?:\(?[97]{1,5}\)?\.?[ \t]*)?"
_BREAK = rf"\)?-[ \t]*{_NUMBER}\n\s*{_NUMBER}\(?"
_INSIDE = r"[()~]*+(?:[-·?][()~]*+)?"
_TOKEN = re.compile(rf"\?*+&?a++(?:(?:{_BREAK}|{_INSIDE})a++)*+\?*+|&|[97]++")
_CARVED = re.compile(r"[a?][a?·()~]*+")
_SEQUENCE = re.compile(r"\.\.\.|\r\n|\\(\w{1,30})/")
"""Characters that are read together. The last is what a scribe added above the line."""
_DIVISION = re.compile(_BREAK)


class PrintedWord(NamedTuple):
    text: str
    """Whole, if the end of a line divided it."""
    start: int
    end: int
    before: str
    """All that stands since the last token, but for line numbers and the marks of notes."""
    line_number: int | None = None
    """That which the edition prints beside its line."""
    label: str = ""
    """That number as it is printed, if it stands just before this word."""


class PrintedText(NamedTuple):
    tokens: list[PrintedWord]
    rest: str
    """What follows the last."""


def tokenise(
    text: str, language: Language, is_word: Callable[[str], bool], *, margins: bool = True
) -> PrintedText:
    """`is_word` says whether an and-sign begins a word, as in ⁊swarode, or just lacks its space.

    Without `margins`, no figures are taken for the numbers of lines.
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
    sketch = _sketch(text, language)
    matches = [*islice((_CARVED if language.lacunae else _TOKEN).finditer(sketch), _MOST_MATCHES)]
    _check_length(len(matches) == _MOST_MATCHES)
    numbers = line_numbers(text, sketch) if margins else LineNumbers([])
    tokens, reached, between, label = [], 0, list[str](), ""
    for start, end in (span for match in matches for span in _spans(match, text, is_word)):
        between.append(_plain(text[reached:start], sketch[reached:start]))
        margin = numbers.end_of(start)
        if margin or _is_note_mark(sketch, start, end):
            between[-1] = between[-1].rstrip("[(")
            reached = margin or end + (sketch[end : end + 1] == ")")
            label = text[start:reached].strip(" \t])") if margin else ""
            continue
        whole = _mended(text[start:end], sketch[start:end])
        label = "" if "\n" in between[-1] else label
        tokens.append(
            PrintedWord(whole, start, end, "".join(between), numbers.beside(start), label)
        )
        reached, between, label = end, [], ""
    _check_length(len(tokens) > MAX_WORDS)
    return PrintedText(tokens, "".join(between) + _plain(text[reached:], sketch[reached:]))


def _check_length(is_too_long: bool) -> None:
    if is_too_long:
        raise InputError(f"The text is over the limit of {MAX_WORDS:,} words.")


def _sketch(text: str, language: Language) -> str:
    sketch = text.translate({ord(c): _sign(c, language) for c in set(text)})
    parts, at = list[str](), 0
    for match in _SEQUENCE.finditer(text):
        if match[0] == "...":  # lost letters in an inscription, and elsewhere a pause
            signs = "???" if language.lacunae else "..."
        else:
            signs = f"({sketch[slice(*match.span(1))]})" if match[1] else " \n"
        parts += sketch[at : match.start()], signs
        at = match.end()
    return "".join(parts) + sketch[at:]


def _sign(character: str, language: Language) -> str:
    kind = category(character)
    if character in language.lacunae:
        return "?"
    if character in language.dividers:
        return "."
    if character in language.joiners:
        return "·"
    if character in _SIGNS:
        return _SIGNS[character]
    if kind[0] in "LM" or character in language.known_letters:
        return "a"
    if meant := language.pasted.get(small(character)):
        return "&" if meant[1:] else "a"
    if kind == "Nd" and character in language.stand_ins:
        return "7"
    return _BY_CATEGORY.get(kind, ".")


def _spans(
    match: re.Match[str], text: str, is_word: Callable[[str], bool]
) -> Iterator[tuple[int, int]]:
    (start, end), sketch = match.span(), match.string
    if sketch[start] == "&" and end - start > 1 and not is_word(text[start:end]):
        yield start, start + 1
        start += 1
    while sketch[end - 1] in "·(~":
        end -= 1
    # A bracket belongs to the word if its partner is inside: [s]tān, cyn[ing].
    marks = re.sub(r"[^()]", "", sketch[start:end])
    if marks.startswith(")") and sketch[start - 1 : start] == "(":
        start -= 1
    elif marks.startswith(")") and sketch[end - 1] == ")":
        end -= 1
    if marks.endswith("(") and sketch[end : end + 1] == ")":
        end += 1
    if sketch[start:end].strip("?()·~"):
        yield start, end


def _is_note_mark(sketch: str, start: int, end: int) -> bool:
    """Figures that touch a word or stand in brackets mark a note or a page: `herigean6`, `[12]`."""
    if sketch[start] not in "97":
        return False
    before, after = sketch[max(0, start - 2) : start], sketch[end : end + 1]
    return before.endswith("a") or before == "a." or (before.endswith("(") and after == ")")


def _plain(between: str, sketch: str) -> str:
    """With one kind of space, tab and line end, and without what a reader should not see."""
    if between == " ":
        return between
    pairs = zip(between, sketch, strict=True)
    return "".join(sign if sign in " \t\n" else c for c, sign in pairs if sign not in "^~")


def _mended(word: str, sketch: str) -> str:
    pieces, reached = [], 0
    for match in _DIVISION.finditer(sketch) if "\n" in sketch else ():
        pieces.append(word[reached : match.start() + match[0].startswith(")")])
        reached = match.end() - match[0].endswith("(")
    return "".join([*pieces, word[reached:]]).replace("\xad", "")
