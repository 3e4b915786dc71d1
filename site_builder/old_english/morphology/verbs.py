"""The conjugation of verbs."""

import re

from site_builder.old_english.morphology.adjectives import participle
from site_builder.old_english.morphology.lexeme import (
    ANGLIAN,
    BY_FORM,
    LATE,
    SIGNS,
    Paradigm,
    joined,
    signed,
    suffixed,
    under,
)
from site_builder.old_english.morphology.sounds import (
    CONSONANT,
    LONG,
    VOWEL,
    VOWELS,
    degeminated,
    last_syllable,
    syllables,
)

# Indicatives and participles come before the subjunctives that share their forms.
CELLS = (
    *("inf", "infl inf", "pres 1 sg", "pres 2 sg", "pres 3 sg", "pres pl"),
    *("past 1 sg", "past 2 sg", "past 3 sg", "past pl", "imp sg", "imp pl"),
    *("pres part", "past part", "pres subj sg", "pres subj pl", "past subj sg", "past subj pl"),
)

_I_MUTATION = {
    "a": "æ",
    "ā": "ǣ",
    "e": "i",
    "o": "e",
    "ō": "ē",
    "u": "y",
    "ū": "ȳ",
    "ea": "ie",
    "ēa": "īe",
    "eo": "ie",
    "ēo": "īe",
}

# By class: a pattern for the present's vowel and what follows it, then the vowels of the past
# singular, past plural and past participle. `=` keeps the present's vowel.
_ABLAUT = {
    1: [("", "ā i i")],
    2: [("", "ēa u o")],
    3: [("[iy][mn]", "a u u"), ("eo|ie|[eiy]l", "ea u o"), ("", "æ u o")],
    4: [("ie", "ea ēa o"), ("", "æ ǣ o")],
    5: [("ie", "ea ēa ="), ("", "æ ǣ =")],
    6: [("", "ō ō =")],
    7: [("ǣ|ā[^w]", "ē ē ="), ("", "ēo ēo =")],
}

_SHAPES = (
    (f"ī{CONSONANT}", 1),
    (f"(ēo|ū){CONSONANT}", 2),
    (f"(e|eo|ie|i|y|u)[lrmnhg]{CONSONANT}+", 3),
    ("i?e[lrm]", 4),
    (f"i?e{CONSONANT}", 5),
    (f"(a|ea)({CONSONANT}|sc)(?<!x)", 6),
    (f"(ā|ǣ|ō|ē|ēa|ea|a){CONSONANT}+", 7),
)

_UNSYNCOPATED = re.compile(f"[bcdfghpstþxm][lrn]$|[bcdfghpstþ]m$|{CONSONANT}w$")
"""Clusters that cannot do without the vowel of an ending: hyngreþ, timbrede."""


def weak_class(base: str) -> str:
    """The class that a weak verb's infinitive implies."""
    if re.fullmatch(f"{CONSONANT}*(e|y|ie)rian", base):  # r does not double: nerian
        return "weak 1"
    return "weak 2" if re.search("ian$|(ēa|ēo|ō)gan$", base) else "weak 1"


def strong_class(base: str) -> str:
    """The class that a strong verb's infinitive implies, or nothing if it fits none."""
    cut = last_syllable(base.removesuffix("an"))
    shape = cut.vowel + cut.coda if base.endswith("an") and base != "brecan" else "el"
    fitting = (number for pattern, number in _SHAPES if re.fullmatch(pattern, shape))
    number = next(fitting, 0) if syllables(base) > 1 else 0
    return f"strong {number}" if number else ""


def conjugate(base: str, kind: str, given: Paradigm) -> Paradigm:
    """A verb's simple forms. `given` principal parts shape the cells that depend on them."""
    if kind.startswith("strong"):
        forms = _strong(base, int(kind[-1]), given)
    elif kind == "weak 2":
        forms = _weak_2(base)
    elif kind == "weak 1":
        forms = _weak_1(base, given)
    else:
        forms = _weak_past(given.get("past 3 sg", ""))
    forms |= given
    if kind.startswith("strong"):
        forms = _with_weak_past(forms)
    return {cell: forms[cell] for cell in CELLS if forms.get(cell, "-") not in ("-", "")}


def declined_participles(paradigm: Paradigm) -> Paradigm:
    """The cells in which a verb's participles take the endings of adjectives."""
    declined: Paradigm = {}
    for label in ("pres part", "past part"):
        normal = [form for form in paradigm.get(label, "").split() if form[0] not in "~^?*"]
        # A final consonant that is single only in writing is double before an ending: set, sette.
        full = [form for form in normal if form + form[-1] not in normal]
        declined |= participle(label, " ".join(full))
    return declined


def _present(stem: str) -> Paradigm:
    """The cells that every class builds on the infinitive's stem."""
    if stem[-1] in VOWELS and not stem.lstrip(SIGNS).endswith("i"):  # contracted: sēon, fōn
        endings = ("n", "nne", "", "þ", "nde", "n")
    else:
        endings = ("an", "enne <anne", "e", "aþ", "ende", "en >on")
    infinitive, inflected, singular, plural, present_participle, subjunctive = (
        suffixed(stem, ending) for ending in endings
    )
    if stem.endswith("i"):  # the glide is often written: lufige, nerigende
        inflected += f" >{stem}genne"
        singular += f" {stem}ge"
        present_participle += f" >{stem}gende"
        subjunctive = f"{stem}en {stem}gen >{stem}on"
    if weak_class(stem + "an") == "weak 1" and stem.endswith("ri"):  # herigan, herigaþ
        infinitive += f" {stem}gan"
        plural += f" {stem}gaþ"
    return {
        "inf": infinitive,
        "infl inf": inflected,
        "pres 1 sg": singular,
        "pres pl": plural,
        "imp pl": plural,
        "pres part": present_participle,
        "pres subj sg": singular,
        "pres subj pl": subjunctive,
    }


def _syncopated(stem: str) -> tuple[str, str]:
    """The second and third persons without their vowel, as West Saxon has them: bintst, bint."""
    if _UNSYNCOPATED.search(stem):
        return stem + "est", stem + "eþ"
    after_vowel = stem[-2:-1] in VOWELS
    if stem.endswith("st"):
        return stem, stem
    if stem[-1] in "dt":
        unassimilated = f" >{stem}st" if stem[-1] == "d" else ""
        third = f"{stem[:-1]}tt {stem[:-1]}t" if after_vowel else stem[:-1] + "t"
        return f"{stem[:-1]}tst ~{stem[:-1]}st{unassimilated}", third
    if stem[-1] in "sx":
        return stem + "t", f"{stem}t ~{stem}þ"
    if stem[-1] == "þ":
        return f"{stem[:-1]}st >{stem}st", f"{stem}þ {stem}" if after_vowel else stem
    if re.search(f"([{LONG}][eao]?|[lr])g$", stem):
        return f"{stem}st >{stem[:-1]}hst", f"{stem}þ >{stem[:-1]}hþ"
    if stem.endswith("ǣc"):
        return f"{stem}st >{stem[:-1]}hst", f"{stem}þ >{stem[:-1]}hþ"
    if stem.endswith("ng"):
        return f"{stem}st >{stem[:-1]}cst", f"{stem}þ >{stem[:-1]}cþ"
    return stem + "st", stem + "þ"


def _strong(base: str, number: int, given: Paradigm) -> Paradigm:
    contracted = syllables(base) == 1
    stem = base[:-1] if contracted else base[:-2]
    cut = last_syllable(stem.removesuffix("i"))
    grades = next(v for pattern, v in _ABLAUT[number] if re.match(pattern, cut.vowel + cut.coda))
    singular, plural, perfect = (
        cut.with_vowel(cut.vowel if vowel == "=" else vowel) for vowel in grades.split()
    )
    singular = given.get("past 3 sg", singular)
    plural = re.sub(r"on\b", "", given["past pl"]) if "past pl" in given else plural
    return {
        **_present(stem),
        **_strong_singular(stem, given.get("stem", "")),
        "past 1 sg": singular,
        "past 2 sg": suffixed(plural, "e"),
        "past 3 sg": singular,
        "past pl": suffixed(plural, "on"),
        "past part": perfect + "en" + (f" ?{cut.with_vowel('æ')}en" if number == 6 else ""),
        "past subj sg": suffixed(plural, "e"),
        "past subj pl": suffixed(plural, "en >on"),
    }


def _with_weak_past(forms: Paradigm) -> Paradigm:
    """A strong verb that has a weak past singular has the rest of that tense too: slǣpton."""
    weak = [form for form in forms["past 3 sg"].split() if form.endswith(("de", "te"))]
    others = _weak_past(" ".join(weak)) if weak else {}
    return forms | {
        cell: " ".join(dict.fromkeys(f"{forms[cell]} {more}".split()))
        for cell, more in others.items()
    }


def _strong_singular(stem: str, mutated: str) -> Paradigm:
    """The cells with i-mutation, whose stem may be given, and the imperative."""
    if stem[-1] in VOWELS and not stem.endswith("i"):
        mutated = mutated or last_syllable(stem).with_vowel("īe") + "h"
        return {"pres 2 sg": mutated + "st", "pres 3 sg": mutated + "þ", "imp sg": stem + "h"}
    cut = last_syllable(stem)
    vowel = "e" if cut.vowel == "a" and cut.coda[:1] == "n" else _I_MUTATION.get(cut.vowel)
    mutated = mutated or cut.with_vowel(vowel or cut.vowel)
    second, third = _syncopated(degeminated(mutated))
    if mutated != stem and not stem.endswith(("i", "bb", "cg")):  # late texts level: healt, helpþ
        sign = LATE if cut.vowel in ("e", "ea") else BY_FORM
        levelled = [under(sign, forms) for forms in _syncopated(degeminated(stem))]
        second, third = f"{second} {levelled[0]}", f"{third} {levelled[1]}"
    # Anglian keeps the ending's vowel and levels the mutation away.
    full = stem if mutated == stem else signed(ANGLIAN, f"{mutated} {stem.removesuffix('i')}")
    return {
        "pres 2 sg": f"{second} {suffixed(full, 'est')}",
        "pres 3 sg": f"{third} {suffixed(full, 'eþ')}",
        "imp sg": stem,
    }


def _weak_past(singular: str) -> Paradigm:
    stems = re.sub(r"e\b", "", singular)
    return {
        "past 1 sg": singular,
        "past 2 sg": suffixed(stems, "est ^es"),
        "past 3 sg": singular,
        "past pl": suffixed(stems, "on"),
        "past subj sg": singular,
        "past subj pl": suffixed(stems, "en >on"),
    }


def _weak_1(base: str, given: Paradigm) -> Paradigm:
    stem = base[:-2] if syllables(base) > 1 else base[:-1]
    if stem[-1] in VOWELS and not stem.endswith("i"):  # contracted: þȳn, hēan
        singular = {"pres 2 sg": stem + "st", "pres 3 sg": stem + "þ", "imp sg": stem}
        return _present(stem) | singular | _weak_past(stem + "de") | {"past part": stem + "d"}
    # A light stem doubles its consonant only where a j followed: fremman, but fremeþ.
    light = given.get("stem") or _light_stem(stem)
    single = light or stem
    second, third = _syncopated(degeminated(single))
    if light and not re.search("[dtgcl]$", light):
        sign = LATE if light[-1] in "mn" else BY_FORM
        second, third = f"{light}est {under(sign, second)}", f"{light}eþ {under(sign, third)}"
        if stem.endswith("w"):  # the w of the infinitive spreads: sierweþ, syrwþ
            second, third = f"{second} ~{stem}est >{stem}st", f"{third} ~{stem}eþ >{stem}þ"
    else:
        second, third = f"{second} {single}est", f"{third} {single}eþ"
    past, perfect = _dental_forms(stem, light)
    with_vowel = light or _UNSYNCOPATED.search(stem)
    forms = {
        **_present(stem),
        **_weak_past(given.get("past 3 sg", past)),
        "pres 2 sg": second,
        "pres 3 sg": third,
        "imp sg": single + "e" if with_vowel else stem,
        "past part": perfect,
    }
    # Late West Saxon moves two kinds of verb to the second class: deraþ, timbrian.
    if stem.endswith("ri") or (re.search("[bcdfgtþ][lr]$", stem) and not light):
        return joined(forms, _weak_2(stem.removesuffix("i") + "ian"), LATE)
    return forms


def _light_stem(stem: str) -> str:
    if stem.endswith(("ri", "rw", "lw")):
        return stem[:-1]
    short = last_syllable(stem).vowel[:1] not in LONG and syllables(stem) == 1
    doubled = re.search(f"{VOWEL}(bb|cg|þþ|tt|dd)$", stem)
    return degeminated(stem) if short and doubled else ""


def _dental_forms(stem: str, light: str) -> tuple[str, str]:
    """The past singular and past participle of the first weak class."""
    if light.endswith(("t", "d")):
        return stem + "e", f"{light}ed {stem} {light}"
    if light:
        second_class = ">" if stem.endswith("ri") else "~"
        past, perfect = (f"{light}ed{e} {second_class}{light}od{e}" for e in ("e", ""))
        if stem[-1] == "w":
            return f"{past} >{stem}de", f"{perfect} >{stem}ed"
        if stem[-1] in "mn":  # they join the heavy stems: trymde, trymmed
            return f"{past} >{light}de", f"{perfect} >{stem}ed"
        return past, perfect
    if _UNSYNCOPATED.search(stem):
        return f"{stem}ede >{stem}ode ~{stem[:-1]}de", f"{stem}ed >{stem}od"
    if stem.endswith("lǣc"):
        return f"{stem[:-1]}hte <{stem}te", f"{stem[:-1]}ht {stem}ed"
    if stem.endswith("ǣc"):
        return f"{stem}te >{stem[:-1]}hte", f"{stem}ed >{stem[:-1]}ht"
    if re.search(f"{CONSONANT}[dt]$", stem):
        return stem + "e", f"{stem}ed {stem}"
    if stem[-1] in "dt":
        return f"{stem}{stem[-1]}e", f"{stem}ed {stem}{stem[-1]} {stem}"
    single = stem[:-1] if stem[-1] == stem[-2] else stem
    if re.search("([pcx]|ss|ff)$", stem):
        with_h = f" ~{stem[:-1]}hte" if re.search(f"{VOWEL}c$", stem) else ""
        return f"{single}te{with_h}", f"{stem}ed >{single}t"
    assimilated = f" >{stem[:-1]}dde" if re.search(f"{VOWEL}þ$", stem) else ""
    return f"{single}de{assimilated}", f"{stem}ed ~{single}d{assimilated.replace('dde', 'dd')}"


def _weak_2(base: str) -> Paradigm:
    if base.endswith("ian"):
        stem, vowel, past = base[:-3], "a", f"{base[:-3]}od {signed(ANGLIAN, base[:-3] + 'ad')}"
    else:  # contracted: smēagan, smēaþ, smēade
        stem, vowel, past = base[:-3], "", base[:-3] + "d"
    return {
        **_present(base[:-2]),
        **_weak_past(suffixed(past, "e")),
        "pres 2 sg": f"{stem}{vowel}st",
        "pres 3 sg": f"{stem}{vowel}þ",
        "imp sg": stem + vowel,
        "past part": past,
    }
