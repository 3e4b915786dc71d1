"""The dots of a headword, carried into its forms: dæġ, dæġes, dagas.

A dot that is wrongly there or wrongly missing teaches a wrong sound. So the rules of
`paradigm-sets.toml` settle only what is sure, and a word with one doubtful letter gets no dots.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordtafl.language.folding import undotted


class DotRule(NamedTuple):
    """Its conditions are regular expressions, and an empty one always holds."""

    before: str
    """For the form up to the letter."""
    at: str
    """For the form from the letter on."""
    was: str
    """For the headword from the letter on, which must then be alike up to there."""
    headword: str
    dotted: bool

    def fits(self, form: str, place: int, headword: str, rest: str) -> bool:
        return bool(
            re.match(self.at, form[place:])
            and re.search(f"(?:{self.before})$", form[:place])
            and re.match(self.was, rest)
            and re.search(self.headword, headword)
        )


class FormDotter(NamedTuple):
    letters: Mapping[str, str]
    """From each letter that may have a dot to the letter with one."""
    prefixes: Sequence[str]
    """Those that a form may have before its stem, with their dots."""
    rules: Sequence[DotRule]

    def dotted(self, headword: str, forms: Iterable[str]) -> dict[str, str] | None:
        """Each form with its dots. Nothing, if any is in doubt."""
        settled = {form: self._form(form, headword.lower()) for form in set(forms)}
        return settled if all(settled.values()) else None

    def _form(self, form: str, headword: str) -> str:
        plain = undotted(headword)
        for prefix in self.prefixes:
            if _has_added(undotted(prefix), form, plain):
                rest = self._form(form[len(prefix) :], headword)
                return rest and prefix + rest
        letters = [self._letter(form, place, headword, plain) for place in range(len(form))]
        return "".join(letters) if all(letters) else ""

    def _letter(self, form: str, place: int, headword: str, plain: str) -> str:
        letter = form[place]
        if letter not in self.letters:
            return letter
        if form[: place + 2] == plain[: place + 2]:  # it stands between the same sounds
            return headword[place]
        rest = headword[place:] if plain.startswith(form[: place + 1]) else ""
        rule = next((r for r in self.rules if r.fits(form, place, headword, rest)), None)
        return "" if rule is None else self.letters[letter] if rule.dotted else letter


def _has_added(prefix: str, form: str, headword: str) -> bool:
    """Gesungen and gegolden have, but not geaf, nor gegangen of gegangan."""
    if headword[0] != prefix[0]:
        return form.startswith(prefix)
    return form.startswith(prefix + prefix[0]) and not headword.startswith(prefix + prefix[0])
