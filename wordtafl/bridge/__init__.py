"""The message API between the pages and the engine.

A message names a function of a module in this package, as `words.solve`, and gives its keyword
arguments as JSON. Modules are imported on first use, so a page pays only for what it calls.
"""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from wordtafl.errors import InputError, quoted
from wordtafl.game.referee import Referee
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.packing import unpack

Json = dict[str, Any]
Settings = Mapping[str, str]
_REFEREES_KEPT = 8


class Desk:
    """The lexicons that a page has loaded. Every message's function gets this first."""

    def __init__(self) -> None:
        self._lexicons: dict[str, Lexicon] = {}
        self._referees: dict[tuple[str, frozenset[tuple[str, str]]], Referee] = {}

    def load(self, packed: bytes) -> None:
        lexicon = unpack(packed)
        self._lexicons[lexicon.language.code] = lexicon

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
        """`{"result": …}`, or `{"refusal": "…"}` with a sentence for the user."""
        module, _, name = call.partition(".")
        function = getattr(import_module(f"{__name__}.{module}"), name)
        try:
            return json.dumps({"result": function(self, **json.loads(arguments))})
        except InputError as error:
            return json.dumps({"refusal": str(error)})
