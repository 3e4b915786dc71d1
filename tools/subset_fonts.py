"""Cut Junicode 2 down to the characters that the site shows, into `web/fonts/`.

python tools/subset_fonts.py FOLDER_WITH_THE_OTF_FILES
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

OUT = Path(__file__).parent.parent / "web" / "fonts"
LATIN = (
    "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
    + "ĀāĒēĪīŌōŪūȲȳǢǣǼǽǾǿŒœĊċĠġẎẏĘęĄąǪǫǬǭǷƿſʀƦıᵹȝꝛ⁊ḗṓĂăĔĕĬĭŎŏŬŭ"
    + "\u0300\u0301\u0303\u0304\u0306\u0307\u0308\u0328"
    + "‐–—‘’“”…†‡•‹›←→−≤≥"
)
RUNES = "".join(map(chr, range(0x16A0, 0x16F1)))
# A combining mark is placed only on a letter of its own font, so this has the plain letters too.
IPA = " /abdefhijklmnoprstuvwxyzæçðøŋɑɔəɛɡɣɪɹʃʊʒˈˌːθ\u031d\u032f\u0361"
FEATURES = ["ccmp", "kern", "liga", "mark", "mkmk", "lnum", "tnum"]
CUTS = {
    "junicode-regular": ("Regular", LATIN, FEATURES),
    "junicode-italic": ("Italic", LATIN, FEATURES),
    # Dice are semibold, and ss02 gives them insular letters.
    "junicode-semibold": ("Semibold", LATIN, [*FEATURES, "ss02"]),
    "junicode-ipa": ("Regular", IPA, FEATURES),
    "junicode-runes": ("Regular", RUNES, FEATURES),
    "junicode-runes-semibold": ("Semibold", RUNES, FEATURES),
}
STAVES = {"Regular": 75, "Semibold": 100}
"""The thickness of a rune's upright."""


def cross_short_twig_h(font: TTFont, stave: int) -> None:
    """Junicode gives ᚽ the knob of the stung ᛂ, and has no other glyph. It gets a short bar."""
    name = font.getBestCmap()[ord("ᚽ")]
    outlines = font["CFF "].cff.topDictIndex[0].CharStrings
    private, margin, twig, height = outlines[name].private, 45, 90, 725
    edges = [margin, margin + twig, margin + twig + stave, margin + 2 * twig + stave]
    (far_left, left, right, far_right), width = edges, edges[-1] + margin
    low, high = (height - stave * 7 // 8) // 2, (height + stave * 7 // 8) // 2
    side = [(0, 0), (0, low), (1, low), (1, high), (0, high), (0, height)]
    pen = T2CharStringPen(width - private.nominalWidthX, None)
    pen.moveTo((left, 0))
    for is_out, y in side:
        pen.lineTo((far_right if is_out else right, y))
    for is_out, y in side[:0:-1]:
        pen.lineTo((far_left if is_out else left, y))
    pen.closePath()
    outlines[name] = pen.getCharString(private)
    font["hmtx"][name] = (width, margin)


def main(folder: Path) -> None:
    for name, (style, text, features) in CUTS.items():
        options = subset.Options(
            flavor="woff2", layout_features=features, hinting=False, desubroutinize=True
        )
        options.name_IDs += [13, 14]  # the licence
        font = subset.load_font(min(folder.glob(f"Junicode*-{style}.otf")), options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        if text == RUNES:
            cross_short_twig_h(font, STAVES[style])
        subset.save_font(font, OUT / f"{name}.woff2", options)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
