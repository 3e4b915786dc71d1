"""Each rule of each `syntax.toml`, by its own example."""

import pytest

from site_builder.files.resources import LEXICONS, language_codes
from site_builder.files.schemas import read_toml
from site_builder.lexicons.reading_rules import SYNTAX, SyntaxFile, read_editions, read_syntax
from site_builder.lexicons.stored import load_lexicon
from site_builder.measuring.samples import example_sample
from site_builder.measuring.scoring import answers
from wordtafl.errors import InputError
from wordtafl.reading.candidates import reader_of
from wordtafl.reading.choosing import likeliest
from wordtafl.reading.glossing import lattices, prepare

RULES = [
    pytest.param(code, number, rule, id=f"{code}: {rule.name}")
    for code in language_codes()
    for number, rule in enumerate(read_toml(LEXICONS / code / "tables" / SYNTAX, SyntaxFile).rule)
]


def leads(rule, lexicon):
    """How far the example's reading is ahead of each of its word's others, as a logarithm."""
    sample, reader = example_sample(rule), reader_of(lexicon)
    ((start, label),) = sample.labels.items()
    prepared = prepare(sample.text, reader)
    place = [token.start for token in prepared.found.tokens].index(start)
    (sentence,) = (s for s in lattices(prepared, reader) if place in dict(s))

    def is_right(candidate):
        meaning = prepared.choices[place].meanings[candidate.meaning]
        return ((meaning.lemma or meaning.kind), candidate.parse) == label

    def best(kept):
        words = [kept if at == place else candidates for at, candidates in sentence]
        return likeliest(words, reader.syntax).weight

    candidates = dict(sentence)[place]
    right = [candidate for candidate in candidates if is_right(candidate)]
    assert 0 < len(right) < len(candidates), "the word needs this reading, and another"
    return [best(right) - best([other]) for other in candidates if other not in right]


@pytest.mark.parametrize(("code", "number", "rule"), RULES)
def test_a_rule_helps_its_example_to_the_right_reading(code, number, rule):
    lexicon = load_lexicon(code)
    syntax = reader_of(lexicon).syntax
    weights, with_it = syntax.weights, leads(rule, lexicon)
    try:
        syntax.weigh([0 if at == number else weight for at, weight in enumerate(weights)])
        without_it = leads(rule, lexicon)
    finally:
        syntax.weigh(weights)
    assert min(with_it) > 0
    assert any(now > before + 0.01 for now, before in zip(with_it, without_it, strict=True))


@pytest.mark.parametrize(
    ("code", "rule"),
    [(c, r) for c in language_codes() for r in read_editions(LEXICONS / c / "tables").respelling],
)
def test_a_respelling_gives_its_example_the_right_reading(code, rule):
    (answer,) = answers([example_sample(rule)], load_lexicon(code))
    assert (answer.meaning.lemma, answer.parse) == answer.label
    assert answer.meaning.guessed


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ('word = "noun datt"', "rule[1]: unknown term “datt”. Did you mean “dat”?"),
        ('word = "noun"\nwhen = { verb = "pl" }', "rule[1]: unknown slot “verb”"),
        ('word = "noun"\nagrees = "case"', "each needs the other"),
    ],
)
def test_a_faulty_rule_is_named(tmp_path, lines, fault):
    rule = f'[[rule]]\nname = "A rule"\nodds = 2\nexample = ["*stan", "stan-n nom sg"]\n{lines}'
    (tmp_path / SYNTAX).write_text(rule, encoding="utf-8")
    with pytest.raises(InputError) as error:
        read_syntax(tmp_path, load_lexicon("ang").language.grammar, ["noun"])
    assert fault in str(error.value)
