"""The sections of a language's annex, made from its committed files."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from site_builder.lexicons.context_tables import context_tables
from site_builder.lexicons.guessing_tables import guessing_tables
from site_builder.lexicons.irregular_forms import irregular_forms
from site_builder.lexicons.practice_tables import practice_tables
from site_builder.lexicons.primer_file import primer_tables

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon

SECTIONS: Mapping[str, Callable[["StoredLexicon"], Mapping[str, Any]]] = {
    "guessing": guessing_tables,
    "context": context_tables,
    "recognition": irregular_forms,
    "paradigms": practice_tables,
    "primer": primer_tables,
}
