"""A unit's sentences, each word with the label that its author gave it."""

from collections.abc import Mapping
from typing import NamedTuple

from wordtafl.course.records import ExampleWord
from wordtafl.errors import InputError, quoted
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.tokens import tokenise

NAME = "name"
OVERRULES = "!"


class ExampleLabel(NamedTuple):
    lemma: str
    """Empty for a name."""
    parse: str
    sense: str
    overrules: bool
    """Whether its author knows that the glosser reads the word otherwise."""


def read_example_labels(labels: str, lexicon: Lexicon) -> list[ExampleLabel]:
    """Those of `se-det masc acc sg = the; name acc sg = Tōki`."""
    return [_label(item.strip(), lexicon) for item in labels.split(";") if item.strip()]


def labelled_words(
    text: str, labels: str, glosses: Mapping[str, str], lexicon: Lexicon
) -> tuple[list[ExampleWord], str]:
    """The words, and what follows the last. `glosses` are the course's own, by lemma id."""
    printed = tokenise(text, lexicon.language, lambda _: False, margins=False)
    labelled = read_example_labels(labels, lexicon)
    if len(labelled) != len(printed.tokens):
        raise InputError(f"It has {len(printed.tokens)} words, but {len(labelled)} labels.")
    words = []
    for token, label in zip(printed.tokens, labelled, strict=True):
        lemma = lexicon.lemmas[label.lemma] if label.lemma else None
        headword = lemma.headword if lemma else label.sense or token.text
        gloss = label.sense or glosses.get(label.lemma) or (lemma.gloss if lemma else headword)
        words.append(
            ExampleWord(token.before, token.text, label.lemma, headword, gloss, label.parse)
        )
    return words, printed.rest


def _label(item: str, lexicon: Lexicon) -> ExampleLabel:
    reading, _, sense = item.removeprefix(OVERRULES).partition("=")
    name, _, parse = " ".join(reading.split()).partition(" ")
    lemma = lexicon.lemma(name)
    if not lemma and name != NAME:
        raise InputError(f"The lexicon has no lemma {quoted(name)}.")
    lexicon.language.grammar.check(name, [parse])
    return ExampleLabel(lemma.id if lemma else "", parse, sense.strip(), item[0] == OVERRULES)
