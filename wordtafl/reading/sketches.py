"""A text with a sign in place of each character, on which the patterns of the tokeniser run.

a  letter          &  and-sign          9  digit          7  digit that editions print for a word
-  hyphen          ·  joiner            ~  unseen         ?  lost letters
() brackets        .  other mark        ^  an editor's note, which is no part of the text
"""

import re
from collections.abc import Callable

from wordtafl.language.definition import Language
from wordtafl.language.folding import category, compatible, small

_SIGNS = {
    **dict.fromkeys("-\u2010\u2011\u00ac\xad", "-"),
    **dict.fromkeys("`<\u2039\u231c\u2e0c\u2e1c", "("),
    **dict.fromkeys(">\u203a\u231d\u2e0d\u2e1d", ")"),
    **dict.fromkeys("\u00af\u02c9\u203e\u00b4\u02d9\u02db\ufffd", "a"),  # loose accents
    **dict.fromkeys("\u02bb\u02bc", "."),  # quotation marks that Unicode counts as letters
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\t\u2001\u2003\u3000", "\t"),
}
_BY_CATEGORY = {"Nd": "9", "No": "^", "Ps": "(", "Pe": ")", "Cf": "~", "Zs": " ", "Cc": " "}
_Redrawing = tuple[re.Pattern[str], Callable[[str], str]]
"""Characters that are read together, and what their signs become."""


def _all(sign: str) -> Callable[[str], str]:
    return lambda signs: sign * len(signs)


_YEAR = r"(?<=\S )\(\d{3,4}\)(?![ \t]*+[\r\n])"
"""Within a line, such figures in round brackets are the editor's date for an annal."""
_SEQUENCES: tuple[_Redrawing, ...] = (
    (re.compile(r"\r(?=\n)"), _all(" ")),
    # What a scribe added above the line: s\t/an.
    (re.compile(r"\\\w{1,30}/"), lambda signs: f"({signs[1:-1]})"),
    # A folio or a page: [fol. 3r], (p. 45), |23b|.
    (
        re.compile(
            rf"(?!{_YEAR})[\[(|](?:[A-Za-z]{{1,5}}\.? ?)?\d{{1,4}}[abrv]?[\])|](?<![\[(]7[\])])"
        ),
        _all("^"),
    ),
    # The verse after a chapter, and the half of a line: 13:3, 15a.
    (re.compile(r"(?<=\d):\d{1,3}|(?:(?<=\d\d)|(?<=[0-689]))[ab]\b"), _all("^")),
)
_IN_BOOKS: tuple[_Redrawing, ...] = (
    # The hyphen of older type.
    (re.compile(r"(?<=[^\W\d])=(?=[ \t\r]*+\n)"), _all("-")),
    # A word that is divided between pages must not take the next page's heading for its end.
    (re.compile(r"(?<=[a-zæþð])-(?=[ \t\r\d]*+\n[\s\d]{0,99}+[A-ZÆÞÐ]{2})"), _all(".")),
)
_ON_STONES: tuple[_Redrawing, ...] = (
    (re.compile(r"\.\.\."), _all("?")),
    (re.compile(r"§[A-Z]+"), _all("^")),  # a side
)


def sketch_of(text: str, language: Language) -> str:
    sketch = text.translate({ord(c): _sign(c, language) for c in set(text)})
    redrawings = [*_SEQUENCES, *(_ON_STONES if language.lacunae else _IN_BOOKS)]
    dividers = re.escape(language.dividers)
    # Where spaces set off the dividers between words, one without them is inside a word: sunar:la.
    if dividers and re.search(f" [{dividers}] ", text):
        redrawings.append((re.compile(rf"(?<=[\w)\]])[{dividers}](?=[\w(\[])"), _all("·")))
    for pattern, redrawn in redrawings:
        parts, at = list[str](), 0
        for match in pattern.finditer(text):
            parts += sketch[at : match.start()], redrawn(sketch[slice(*match.span())])
            at = match.end()
        sketch = "".join(parts) + sketch[at:]
    return sketch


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
    if kind == "Lm" and compatible(character) != character:  # a raised letter, for a note
        return "^"
    if kind[0] in "LM" or character in language.known_letters:
        return "a"
    if meant := language.pasted.get(small(character)):
        return "&" if meant[1:] else "a"
    if kind == "Nd" and character in language.stand_ins:
        return "7"
    return _BY_CATEGORY.get(kind, ".")
