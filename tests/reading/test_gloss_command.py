"""`wordtafl gloss`."""

import json

import conllu
import pytest

from site_builder.cli.conllu_file import conllu_lines
from site_builder.lexicons.stored import load_lexicon
from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode
from wordtafl.reading.glossing import gloss

TEXT = "Þæs cyn-\r\ninges þegn sǣde: “Ic hæbbe .xii. scypu.” Hwæt sægst þū, Ælfstān?"


def test_json_has_a_line_for_each_word_with_its_place_in_the_input(wordtafl, tmp_path):
    (tmp_path / "text.txt").write_bytes(TEXT.encode("utf-16"))
    done = wordtafl("gloss", tmp_path / "text.txt", "--lang", "ang", "--json")
    words = [json.loads(line) for line in done.stdout.splitlines()]
    assert all(TEXT.startswith(word["word"], word["start"]) for word in words)
    assert words[1] == {
        "word": "cyn-\r\ninges",
        "start": 4,
        "kind": "word",
        "lemma": "cyning-n",
        "headword": "cyning",
        "pos": "noun",
        "gloss": "king",
        "parse": "gen sg",
        "guessed": False,
        "others": [],
    }
    assert [other["parse"] for other in words[0]["others"]][:1] == ["neut gen sg"]
    assert [(w["kind"], w["guessed"]) for w in (words[6], words[-1])] == [
        *(("number", False), ("name", True)),
    ]
    assert (words[7]["lemma"], words[7]["parse"]) == ("scip-n", "acc pl")


def test_the_table_comes_from_standard_input_and_marks_a_guess(wordtafl):
    done = wordtafl("gloss", "--lang", "ang", stdin="hē hæfde wulfscipas")
    heading, _, verb, guess = (" ".join(line.split()) for line in done.stdout.splitlines())
    assert heading == "line word headword grammar meaning"
    assert verb.startswith("hæfde habban verb, past 3 sg to have")
    assert guess.endswith("(a guess)")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "--lang"),
        (("--lang", "got"), "no language “got”"),
        (("--lang", "ang", "--json", "--conllu"), "not both"),
        (("--lang", "ang", "absent.txt"), "absent.txt cannot be read"),
    ],
)
def test_bad_input_is_refused_with_its_cause(wordtafl, arguments, cause):
    done = wordtafl("gloss", *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_stray_byte_in_utf8_is_named_and_does_not_garble_the_text():
    with pytest.raises(InputError, match="is in UTF-8, but byte 17 is damaged"):
        decode("Þā cōm þæt ".encode() + b"\x92s", "The text")
    assert decode("Þæt wíf’s".encode("cp1252"), "The text") == "Þæt wíf’s"


def parsed(text, lang="ang"):
    lexicon = load_lexicon(lang)
    return conllu.parse("\n".join(conllu_lines(gloss(text, lexicon), lexicon)) + "\n")


def test_conllu_has_sentences_tags_and_features():
    first, second = parsed(TEXT)
    assert first.metadata["text"] == "Þæs cyninges þegn sǣde: “Ic hæbbe .xii. scypu.”"
    assert [token["upos"] for token in second] == [
        "PRON",
        "VERB",
        "PRON",
        "PUNCT",
        "PROPN",
        "PUNCT",
    ]
    king, verb = first[1], first[3]
    assert (king["lemma"], king["misc"]["LemmaId"]) == ("cyning", "cyning-n")
    assert king["feats"] == {"Case": "Gen", "Gender": "Masc", "Number": "Sing"}
    assert verb["feats"] == {
        "Mood": "Ind",
        "Number": "Sing",
        "Person": "3",
        "Tense": "Past",
        "VerbForm": "Fin",
    }


def test_conllu_tells_the_two_kinds_of_conjunction_and_gives_a_participle_no_mood():
    (sentence,) = parsed("and gif hē bunden wæs")
    assert [token["upos"] for token in sentence][:2] == ["CCONJ", "SCONJ"]
    assert sentence[3]["feats"] == {"Tense": "Past", "VerbForm": "Part"}


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        (TEXT, "ang"),
        ("Rinc rād.   “Hwæt,\n# sele _ | =   scān!”", "ang"),
        ("ulfR᛫risti : stin", "runic"),
    ],
)
def test_conllu_forms_and_spaces_make_up_the_text(text, lang):
    for sentence in parsed(text, lang):
        spaced = (t["form"] + " " * ("SpaceAfter" not in (t["misc"] or {})) for t in sentence)
        assert "".join(spaced).strip() == sentence.metadata["text"]
