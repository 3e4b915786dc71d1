"""The Old English lexicon. This module is the `Builder` that `language.toml` names."""

from site_builder.old_english.builder import draft
from site_builder.old_english.corpus.editions import editions
from site_builder.old_english.corpus.quotations import quotations
from site_builder.old_english.headwords import dictionary_entries

__all__ = ["dictionary_entries", "draft", "editions", "quotations"]
