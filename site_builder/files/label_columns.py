"""The columns of the library's stand-off tables, which the lexicons' builder counts in too."""

LABEL_COLUMNS = ("place", "lemma", "parse", "meaning", "normalised", "checksum")
