"""The annex's section `context`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def context_tables(stored: "StoredLexicon") -> dict[str, Any]:
    return {}
