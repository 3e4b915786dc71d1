"""The declension and comparison of adjectives, which participles share."""

import re
from functools import partial

from site_builder.lexicons.paradigm_cells import fill
from site_builder.old_english.morphology.lexeme import BY_FORM, LATE, Paradigm, first_form, suffixed
from site_builder.old_english.morphology.sounds import (
    CONSONANT,
    VOWELS,
    is_light,
    lengthened,
    retracted,
    syllables,
    syncopated,
)


def _cells(text: str) -> dict[str, str]:
    return dict(line.strip().split(": ") for line in re.split("[;\n]", text.strip()))


# `=` is the headword itself, and `U` the -u that only some stems keep.
_STRONG = _cells("""
    masc nom sg: =; masc acc sg: ne; masc gen sg: es; masc dat sg: um
    neut nom sg: =; neut acc sg: =; neut gen sg: es; neut dat sg: um
    fem nom sg: U; fem acc sg: e; fem gen sg: re; fem dat sg: re
    masc nom pl: e; masc acc pl: e; neut nom pl: U >e; neut acc pl: U >e
    fem nom pl: e a; fem acc pl: e a; gen pl: ra; dat pl: um
    masc inst sg: e; neut inst sg: e
""")
_WEAK = _cells("""
    masc nom sg: a; masc acc sg: an; masc gen sg: an; masc dat sg: an
    neut nom sg: e; neut acc sg: e; neut gen sg: an; neut dat sg: an
    fem nom sg: e; fem acc sg: an; fem gen sg: an; fem dat sg: an
    nom pl: an; acc pl: an; gen pl: ena; dat pl: um
""")


def strong(base: str, stems: str = "", label: str = "strong ") -> Paradigm:
    """The strong declension."""
    stems = stems or _stems(base)
    parses = (label + cell for cell in _STRONG)
    return fill(parses, _STRONG.values(), partial(_forms, base, stems))


def weak(base: str, stems: str = "", label: str = "weak ") -> Paradigm:
    """The weak declension."""
    stems = stems or _stems(base)
    return fill((label + cell for cell in _WEAK), _WEAK.values(), partial(_before_vowel, stems))


def decline(base: str, kind: str, given: Paradigm) -> Paradigm:
    """An adjective's paradigm. The kinds `strong` and `weak` have only that declension."""
    stems = given.get("stem", "")
    if kind == "weak":
        return weak(base, stems or base[:-1])
    if kind == "strong":
        return strong(base, stems, label="")
    paradigm = _both(base, stems)
    if kind == "absolute":
        return paradigm
    comparatives = given.get("comp") or _before_consonant(base, "ra")
    superlatives = given.get("superl") or _before_vowel(first_form(stems or _stems(base)), "ost")
    paradigm |= weak("", re.sub(r"a\b", "", comparatives), "comp ")
    paradigm["comp gen pl"] += f" {comparatives}"  # their own -ra absorbs the ending's
    paradigm["superl"] = superlatives
    # Before an ending, -ost- is often -est-.
    in_est = [form[:-3] + "est" for form in superlatives.split() if re.search("[^ēī]ost$", form)]
    paradigm |= weak("", " ".join([superlatives, *in_est]), "superl weak ")
    paradigm["superl weak gen pl"] += f" {suffixed(superlatives, 'ra')}"
    return paradigm | {"superl strong masc acc sg": suffixed(superlatives, "ne")}


def participle(label: str, forms: str) -> Paradigm:
    """The cells in which a participle takes an ending."""
    paradigm: Paradigm = {}
    for form in forms.split():
        # A participle keeps its weak vowel more readily than an adjective: bundene.
        stems = form.removesuffix("e")
        if re.search("(?<![bcdfgmþ][lrn])(?<![td])ed$", form) and not is_light(form[:-2]):
            stems += f" {form[:-2]}{'t' if form[-3] in 'pcsx' else 'd'}"
        for cell, inflected in _both(form, stems).items():
            if inflected != form and " inst " not in cell:
                kept = " ".join(each for each in inflected.split() if each != form)
                paradigm[f"{label} {cell}"] = f"{paradigm.get(f'{label} {cell}', '')} {kept}"
    return paradigm


def cardinal(base: str) -> Paradigm:
    """The endings that a number above three takes when it stands alone."""
    if base.endswith("a"):
        return {}
    stem = base.removesuffix("e")
    paradigm = {
        "nom pl": f"{stem}e",
        "acc pl": f"{stem}e",
        "gen pl": f"{stem}a",
        "dat pl": f"{stem}um",
    }
    if base.endswith("hund"):  # a heavy neuter has no ending there
        return {cell: paradigm[cell] for cell in ("gen pl", "dat pl")}
    if base.endswith(("hundred", "þūsend")):
        return paradigm | dict.fromkeys(("nom pl", "acc pl"), f"{stem}u ~{stem}e")
    return paradigm | {"gen pl": f"{stem}ra {stem}a"} if base.endswith("tig") else paradigm


def compare_adverb(base: str, given: Paradigm) -> Paradigm:
    """An adverb, with the degrees that those in -e form regularly."""
    stem = base[:-1] if base.endswith("e") and syllables(base) > 1 else ""
    degrees = {"comp": stem + "or", "superl": stem + "ost"} if stem else {}
    return {"": base} | degrees | given


def _both(base: str, stems: str) -> Paradigm:
    """The feminine plural comes last, so that a form in -a is first of all the weak masculine."""
    paradigm = strong(base, stems) | weak(base, stems)
    paradigm["weak gen pl"] += f" {_before_consonant(base, 'ra')}"
    for cell in ("strong fem nom pl", "strong fem acc pl"):
        paradigm[cell] = paradigm.pop(cell)
    return paradigm


def _stems(base: str) -> str:
    """The stem before a vowel, with any alternatives."""
    if base[-1] in VOWELS and syllables(base) > 1:
        return base[:-1] + ("w" if base[-1] in "uo" else "")
    if re.search("[^h]h$", base):
        # After ō and ū the h is mostly a g made voiceless: genōh, genōge.
        if re.search("[āōū]h$", base) and not re.search("(^|[^n])(wōh|fāh)$", base):
            return base[:-1] + "g"
        sign = LATE if base.endswith("hēah") else BY_FORM
        return f"{lengthened(base[:-1])} {sign}{base[:-1]}g"
    if base.endswith("ful"):
        return base + "l"
    short = syncopated(base)
    if short == base or base.endswith("sum"):
        return base
    if is_light(base[:-2]) or syllables(base) > 2 or base.endswith("en"):
        return f"{base} ?{short}"
    keeps_vowel = base.endswith("ig") and not base.endswith("hālig")  # ēadiges, but hālges
    return f"{base} {short}" if keeps_vowel else f"{short} {base}"


def _forms(base: str, stems: str, endings: str) -> str:
    forms = []
    for ending in endings.split():
        if ending == "=":
            forms.append(base)
        elif ending == "U":
            forms.append(_with_u(base, stems))
        elif ending[0] in "nr":
            forms.append(_before_consonant(base, ending) + _with_glide(base, ending))
        else:
            forms.append(_before_vowel(stems, ending))
    return " ".join(forms)


def _with_glide(base: str, ending: str) -> str:
    """Late West Saxon puts a vowel before the r of some endings: gāstlicere, swelcera."""
    stems = {"re": "(lic|lc|isc|ēce|sum|dd)$", "ra": "lc$"}
    has_glide = ending in stems and re.search(stems[ending], base)
    return f" >{base.removesuffix('e')}e{ending}" if has_glide else ""


def _with_u(base: str, stems: str) -> str:
    """Final -u stays after a light syllable and in ja-stems, and falls after a heavy one."""
    with_u = _before_vowel(stems, "u")
    if base[-1] in "uo":
        return base
    if base[-1] == "e":
        return f"{with_u} >{base}"
    if not is_light(base):
        return f"{base} ~{first_form(with_u)}"
    if base.endswith("ig") and syllables(base) == 2 and not is_light(base[:-2]):
        return f"{base}u {base} ?{syncopated(base)}u"  # hāligu
    return f"{with_u} >{base}" if syllables(base) == 1 else f"{base} {with_u}"


def _before_vowel(stems: str, ending: str) -> str:
    sign, bare = (ending[0], ending[1:]) if ending[0] == ">" else ("", ending)
    return " ".join(
        suffixed(stem, sign + bare[1:] if bare[1:] else "")
        if stem[-1] in VOWELS
        else suffixed(retracted(stem), ending)
        for stem in stems.split()
    )


def _before_consonant(base: str, ending: str) -> str:
    """The stem is simplified before -ne, -re and -ra: grimne, gearone, hēanne, gīfre."""
    if base[-1] in "uo" and syllables(base) > 1:
        return base[:-1] + "o" + ending
    stem = base.removesuffix("e") if syllables(base) > 1 else base
    if re.search("[^h]h$", stem):
        bare = lengthened(stem[:-1])
        doubled = bare + ending[0] + ending if bare[-1] in VOWELS else bare + ending
        return f"{doubled} {bare}{ending} >{stem}{ending}"
    if re.search(f"{CONSONANT}{ending[0]}$", stem):
        return stem + ending[1:]
    if re.search("[bcdfgpstþ][lrnm]$", stem):
        return f"{stem[:-1]}e{stem[-1]}{ending}"
    if stem[-1] == stem[-2:-1]:
        return f"{stem[:-1]}{ending} ?{stem}{ending}"
    return stem + ending
