"""Why a word does not count, in a sentence that teaches something."""

from collections.abc import Sequence

from wordtafl.board.board import not_on_the_dice
from wordtafl.errors import quoted
from wordtafl.game.referee import Referee, Verdict
from wordtafl.game.solutions import distance
from wordtafl.language.definition import Language
from wordtafl.lexicon.entries import Reading, is_apart
from wordtafl.lexicon.teaching import dictionary_form

_MOST_SUGGESTIONS = 2


def explain(verdict: Verdict, referee: Referee) -> str:
    """The reason for a refusal as a sentence. Nothing for an accepted word."""
    language, rules = referee.language, referee.rules
    word = language.cite(verdict.word)
    if verdict.reason is None:
        return ""
    if verdict.reason == "foreign":
        return f"{word} is a foreign word."
    if verdict.reason == "name":
        names = verdict.entry.names[:_MOST_SUGGESTIONS] if verdict.entry else ()
        forms = " or ".join(dict.fromkeys(name.form for name in names))
        return f"{word} is a name, {forms}." if forms else f"{word} is a name."
    if verdict.reason == "not-a-word" and (spelt := _spelling_on_the_dice(verdict, referee)):
        return spelt
    if language.alphabet and " " in verdict.key:
        return f"{quoted(verdict.word)} is more than one word."
    if any(sign in verdict.key for sign in language.lacunae):
        return f"{quoted(verdict.word)} has lost a letter."
    if complaint := not_on_the_dice(verdict.key, language):
        return complaint
    if verdict.reason == "too-short":
        return f"{word or 'That'} is too short: a word needs {rules.min_length} letters."
    if verdict.reason == "too-long":
        return f"{quoted(word)} is too long: a word has {rules.max_length} letters at most."
    if verdict.reading is None and (parts := referee.lexicon.joins.get(verdict.key)):
        return f"{word} is {written_as_one(parts, language)}."
    fault = objection(verdict, referee)
    lemma = referee.lexicon.lemma(verdict.reading.lemma) if verdict.reading else None
    if lemma and (name := verdict.usual_name):
        return f"{word} is most often a name, {name.form}. As {lemma.headword} it {fault}."
    return f"{word} {fault}."


def written_as_one(parts: Sequence[str], language: Language) -> str:
    return f"{' + '.join(map(language.cite, parts))}, written as one"


def objection(verdict: Verdict, referee: Referee) -> str:
    """What the rules have against a reading, and what they have instead: “is Anglian; …”."""
    if verdict.reading is None:
        return "is not in the lexicon"
    fault, norm = fault_of(verdict.reading, referee), referee.rules.mode.refusal
    instead = _offer(verdict, verdict.reading, referee)
    if norm and norm in fault:  # scribes of a dialect wrote more than its norm takes
        return f"{fault}; regular {norm} has {instead}" if instead else f"{fault}, but not regular"
    if not instead:
        return fault
    return f"{fault}; {norm} has {instead}" if norm else f"{fault}; try {instead}"


def _offer(verdict: Verdict, refused: Reading, referee: Referee) -> str:
    """A norm names the spelling that leads the group or else the cell, even an unplayable one."""
    lexicon, rules, cite = referee.lexicon, referee.rules, referee.language.cite
    forms = lexicon.forms_of(refused.lemma) or [(verdict.key, refused)]
    variants = [(k, r) for k, r in forms if r.group == refused.group and rules.admits(r)]
    if not (rules.mode.refusal and any(reading.leads for _, reading in forms)):
        return " or ".join(map(cite, _playable(verdict, variants, referee)))
    # Heom is only plural, so it has a group of its own, apart from him.
    cells = [(k, r) for p in refused.parses for k, r in forms if p in r.parses and rules.admits(r)]
    for key, reading in variants or cells:
        if rules.mode.name in reading.leads and key != verdict.key:
            length = rules.length(key, reading)
            if rules.min_length <= length <= rules.max_length:
                return cite(key)
            unfit = "short" if length < rules.min_length else "long"
            return f"{cite(key)}, which is too {unfit} to play"
    return ""


def _playable(verdict: Verdict, variants: list[tuple[str, Reading]], referee: Referee) -> list[str]:
    """Those that the rules accept, and of them the fittest to be taught."""
    closest = [(k, r) for k, r in variants if k == verdict.key]  # only its twin letters are wrong
    standings = {
        word: referee.standing(reading)
        for key, reading in closest or variants
        for word in referee.spellings(referee.lexicon.entry(key))
        if word != verdict.word and not reading.slip and referee.judge(word).accepted
    }
    words = [word for word in standings if standings[word] == max(standings.values())]
    return sorted(words, key=lambda word: distance(word, verdict.word))[:_MOST_SUGGESTIONS]


def _spelling_on_the_dice(verdict: Verdict, referee: Referee) -> str:
    """Where cards print words in another script than the dice, how the dice spell this one."""
    lexicon, language = referee.lexicon, referee.language
    cited = lexicon.cited(verdict.word) if language.glyphs else []
    if cited and (key := dictionary_form(cited[0], lexicon)):
        return f"{cited[0].headword} is a headword, which the dice spell {language.cite(key)}."
    for form, key, _ in lexicon.printed(verdict.word):
        return f"The dice spell {form} as {language.cite(key)}."
    return ""


def fault_of(reading: Reading, referee: Referee) -> str:
    """What the rules have against a reading: “is Anglian”."""
    language, rules = referee.language, referee.rules
    if rules.mode.name in reading.modes and (unmet := sorted(reading.needs - rules.features)):
        return language.needs.get(unmet[0], "is outside these rules")
    if is_apart(reading, language.on_demand) and (norms := _norms(reading, language)):
        return f"is {norms}, made by rule and unattested"
    if rules.mode.outside and reading.modes:
        return rules.mode.outside
    if rules.mode.each_spelling and reading.modes:
        return "is not attested in this spelling"
    if reading.dialect:
        return f"is {reading.dialect}"
    norms = _norms(reading, language)
    return f"is {norms}" if norms else "is attested, but not a normalised spelling"


def _norms(reading: Reading, language: Language) -> str:
    """Those that have a spelling: “late West Saxon”, but “West Saxon” if the early has it too."""
    norms = {m.name: m for m in language.modes.values() if m.name in reading.modes and m.refusal}
    for wide in [*norms.values()]:
        parts = [name for name in wide.spans if name in norms]
        for name in [wide.name] if 0 < len(parts) < len(wide.spans) else parts:
            del norms[name]
    return " and ".join(mode.refusal for mode in norms.values())
