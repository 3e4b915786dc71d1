"""The grammar that Old English's `language.toml` declares."""

from site_builder.files.resources import load_language
from wordtafl.language.grammar import Grammar


def grammar() -> Grammar:
    return load_language("ang").grammar
