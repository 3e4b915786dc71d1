"""The public way to load a language's lexicon."""

from site_builder.lexicons.stored import load_lexicon

__all__ = ["load_lexicon"]
