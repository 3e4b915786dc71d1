"""The engine's end of the line from a page."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from wordtafl.bridge.messages import message_named
from wordtafl.errors import InputError, quoted
from wordtafl.game.referee import Referee
from wordtafl.lexicon.annex import Annex, unpack_annex
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.packing import OpenPack, supplemented, unpack

Settings = Mapping[str, str]
_REFEREES_KEPT = 8


class _NotLoadedError(Exception):
    """A call needs more of a language: the supplement of a mode, or with no mode the annex."""


class Desk:
    """The lexicons that a page has loaded. Every message's function gets this first."""

    def __init__(self) -> None:
        self._lexicons: dict[str, Lexicon] = {}
        self._supplements: dict[tuple[str, str], Lexicon] = {}
        self._annexes: dict[str, Annex] = {}
        self._referees: dict[tuple[str, frozenset[tuple[str, str]]], Referee] = {}

    def load(self, packed: bytes | OpenPack) -> None:
        lexicon = unpack(packed)
        self._lexicons[lexicon.language.code] = lexicon
        lexicon.annex = partial(self._annex, lexicon.language.code)
        for mode in lexicon.language.on_demand:
            lexicon.on_demand[mode] = partial(self._supplemented, lexicon.language.code, mode)

    def load_supplement(self, lang: str, mode: str, packed: bytes | OpenPack) -> None:
        self._supplements[lang, mode] = supplemented(self.lexicon(lang), packed)

    def load_annex(self, lang: str, packed: bytes) -> None:
        self._annexes[lang] = unpack_annex(packed)

    def _annex(self, lang: str, section: str) -> Mapping[str, Any]:
        if lang not in self._annexes:
            raise _NotLoadedError(lang, "")
        return self._annexes[lang](section)

    def _supplemented(self, lang: str, mode: str) -> Lexicon:
        if (lang, mode) not in self._supplements:
            raise _NotLoadedError(lang, mode)
        return self._supplements[lang, mode]

    def lexicon(self, lang: str) -> Lexicon:
        if lang not in self._lexicons:
            raise InputError(f"There is no language {quoted(lang)}.")
        return self._lexicons[lang]

    def referee(self, lang: str, rules: Settings | None = None) -> Referee:
        key = lang, frozenset((rules or {}).items())
        if key not in self._referees:
            if len(self._referees) == _REFEREES_KEPT:
                del self._referees[next(iter(self._referees))]
            self._referees[key] = Referee(self.lexicon(lang), rules)
        return self._referees[key]

    def answer(self, call: str, arguments: str) -> str:
        """`{"result": …}`, or `{"refusal": "…"}` with a sentence for the user.

        `{"needs": [lang, mode]}` asks for a supplement, or with an empty mode for the annex, and
        then for the same call again.
        """
        try:
            return json.dumps({"result": message_named(call).answer(self, json.loads(arguments))})
        except InputError as error:
            return json.dumps({"refusal": str(error)})
        except _NotLoadedError as error:
            return json.dumps({"needs": error.args})
