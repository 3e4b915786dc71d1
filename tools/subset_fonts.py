"""Cut Junicode 2 down to the characters that the site shows, into `web/fonts/`.

python tools/subset_fonts.py FOLDER_WITH_THE_OTF_FILES
"""

import sys
from pathlib import Path

from fontTools import subset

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
        subset.save_font(font, OUT / f"{name}.woff2", options)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
