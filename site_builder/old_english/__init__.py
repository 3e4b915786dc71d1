"""The Old English lexicon. This module is the `Builder` that `language.toml` names."""

from site_builder.old_english.builder import draft
from site_builder.old_english.headwords import dictionary_entries
from site_builder.old_english.quotations import quotations

__all__ = ["dictionary_entries", "draft", "quotations"]
