"""The comparison of our IPA with a second transcription."""

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.stored import load_stored
from site_builder.old_english.evaluation.pronouncing import pronunciation_agreement


def test_allophones_and_syllable_breaks_agree_but_length_stress_and_palatals_do_not(tmp_path):
    alike = ["heofon-n\tˈxeofon", "cyning-n\tˈkyninɡ", "ongean-prep\tonjˈæːɑ̯n"]
    unlike = ["stan-n\tˈstɑn", "ongean-prep\tˈonjæːɑ̯n", "scip-n\tˈskip"]
    (tmp_path / "sample.tsv").write_text("\n".join(["lemma\tipa", *alike, *unlike]), "utf-8")
    share, *misses = pronunciation_agreement(
        load_stored("ang"), tmp_path / "sample.tsv", misses=True
    )
    assert share == "Agree: 3 of 6 (50.0%)"
    assert [miss.split(":")[0].strip() for miss in misses] == ["stan-n", "ongean-prep", "scip-n"]


def test_the_agreement_on_the_blind_sample_is_the_one_that_the_docs_give():
    sample = LEXICONS / "ang" / "checks" / "pronunciations.tsv"
    assert [*pronunciation_agreement(load_stored("ang"), sample)] == ["Agree: 485 of 500 (97.0%)"]
