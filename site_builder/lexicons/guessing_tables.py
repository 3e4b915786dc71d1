"""The annex's section `guessing`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def guessing_tables(stored: "StoredLexicon") -> dict[str, Any]:
    return {}
