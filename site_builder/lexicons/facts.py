"""What is known of a word, as `wordtafl lookup` gives it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from site_builder.lexicons.draft import AttestedForm
from site_builder.lexicons.guess_facts import guess_facts, guess_json
from site_builder.lexicons.pronouncing import ipa_of
from site_builder.lexicons.stored import StoredLexicon
from wordtafl.game.referee import Referee, Verdict
from wordtafl.game.refusals import explain
from wordtafl.game.remarks import remark
from wordtafl.game.search import Hit, Split, as_typed, spelt_so, split_up
from wordtafl.guessing.typed import guesses_at
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import Name, Reading, is_apart
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.teaching import dictionary_form

Facts = dict[str, Any]
Senses = Sequence[Reading | Name]


def word_facts(query: str, referee: Referee, stored: StoredLexicon | None) -> Facts:
    """The verdict on typed text, and with a stored lexicon its lemmas and occurrences."""
    verdict = referee.look_up(query)
    readings = verdict.readings
    if stored:
        stored = stored.whole
        if verdict.reason == "not-a-word":  # unless it is one in a mode that loads on demand
            referee = referee.with_lexicon(stored.lexicon)
            verdict = referee.look_up(query)
        entry = stored.lexicon.entry(verdict.key)
        readings = [*dict.fromkeys([*verdict.readings, *(entry.readings if entry else ())])]
    allowed = {mode for r in readings if r.needs <= referee.rules.features for mode in r.modes}
    facts: Facts = {
        "query": query,
        "accepted": verdict.accepted,
        "reason": verdict.reason,
        "key": verdict.key,
        "group": verdict.group or None,
        "modes": [mode for mode in referee.language.modes if mode in allowed],
        "lemmas": [],
        "guesses": [],
        "message": explain(verdict, referee) or remark(verdict, referee) or None,
    }
    if stored is None:
        return facts
    form = stored.form(verdict.key) or AttestedForm()
    entry = stored.lexicon.entry(verdict.key) or verdict.entry
    text = cleaned(query, referee.language)
    own = as_typed(text, entry, readings, stored.lexicon) if entry else []
    unknown = verdict.reason == "not-a-word"
    hits = spelt_so(query, stored.lexicon) if unknown else []
    apart = split_up(query, stored.lexicon, guess=not hits) if unknown else Split()
    senses = _senses(query, verdict, own, [*apart.hits, *hits], stored.lexicon)
    guesses = [] if senses else guesses_at(query, stored.lexicon)
    return facts | {
        "message": apart.message or facts["message"],
        "parts": [*apart.parts],
        "lemmas": [*_sense_facts(senses, own, stored), *(guess_facts(g, stored) for g in guesses)],
        "guesses": [*map(guess_json, guesses)],
        "shown": referee.language.show(verdict.word),
        "attested": bool(form.counts),
        "doubtful": verdict.doubtful,
        "slip": verdict.slip,
        "dialect": (readings[0].dialect or None) if readings else None,
        "counts": form.counts,
        "spellings": form.spellings,
        "texts": {stored.texts[text].title: count for text, count in form.texts.items()},
    }


def _senses(
    query: str, verdict: Verdict, own: Senses, hits: Sequence[Hit], lexicon: Lexicon
) -> dict[str | Name, str]:
    """The word's lemma ids and names, then those that it is the printed form of, each with a key.

    For no word, they are the `hits` that the Dictionary has.
    """
    keys: dict[str | Name, str] = {}
    for sense in own:
        keys.setdefault(sense if isinstance(sense, Name) else sense.lemma, verdict.key)
    for hit in hits:
        keys.setdefault(hit.name or (hit.lemma.id if hit.lemma else ""), hit.word)
    for lemma in lexicon.cited(query) if verdict.reason != "too-long" else ():
        keys.setdefault(lemma.id, "")
    keys.pop("", None)
    return keys


def _sense_facts(
    senses: Mapping[str | Name, str], own: Senses, stored: StoredLexicon
) -> Iterator[Facts]:
    named = set()
    for sense, key in senses.items():
        if isinstance(sense, str):
            yield _lemma_facts(sense, key, own, stored)
        elif sense.form not in named:
            named.add(sense.form)
            yield _name_facts(sense, stored)


def _name_facts(name: Name, stored: StoredLexicon) -> Facts:
    """With every key that a lemma has."""
    return {
        "headword": name.form,
        "ipa": ipa_of(name.form, "name", stored) or None,
        "pos": "name",
        "gloss": name.gloss or None,
        "parses": [],
        "form": name.form,
        **dict.fromkeys(("id", "level", "grammar", "principal_parts", "also", "source", "link")),
        "variants": {},
        "slips": [],
        "inflection": {},
        "guessed": False,
    }


def _lemma_facts(lemma_id: str, key: str, own: Senses, stored: StoredLexicon) -> Facts:
    """Without a key, the word is the lemma's headword, and its dictionary form is told of."""
    headword, lexicon = stored.headwords[lemma_id], stored.lexicon
    forms = lexicon.forms_of(lemma_id)
    readings = [r for k, r in forms if k == key]
    readings.sort(key=lambda r: own.index(r) if r in own else len(own))
    if not readings:
        key = dictionary_form(lexicon.lemmas[lemma_id], lexicon)
        inflectedness = lexicon.language.grammar.inflectedness
        readings = [r for k, r in forms if k == key]
        readings = sorted(readings, key=lambda r: inflectedness(r.parses))[:1]
    return {
        "headword": headword.headword,
        "ipa": ipa_of(headword.headword, headword.pos, stored) or None,
        "pos": headword.pos,
        "gloss": headword.gloss or None,
        "parses": list(dict.fromkeys(parse for reading in readings for parse in reading.parses)),
        "id": headword.id,
        "level": lexicon.lemmas[lemma_id].level,
        "form": next(
            (a.form for a in stored.analyses(key) if a.reading in readings[:1]), headword.headword
        ),
        "grammar": headword.grammar or None,
        "principal_parts": headword.principal_parts or None,
        "also": headword.also or None,
        "source": headword.source or None,
        "link": headword.link or None,
        "variants": {
            other: _times(other, lemma_id, stored)
            for other, reading in forms
            if reading.group == readings[0].group and other != key
            if not is_apart(reading, lexicon.language.on_demand)
        },
        "slips": [k for k, r in forms if r.slip and r.group == readings[0].group and k != key],
        "inflection": stored.inflection(headword.id),
        "guessed": False,
    }


def _times(key: str, lemma_id: str, stored: StoredLexicon) -> int:
    """A spelling's occurrences, unless they all belong to other lemmas: uk is never 'yoke'."""
    lemmas = {analysis.reading.lemma for analysis in stored.analyses(key) if analysis.occurrences}
    if lemmas and lemma_id not in lemmas:
        return 0
    return (stored.form(key) or AttestedForm()).counts.total()
