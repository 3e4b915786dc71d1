"""The texts that the Read page offers: from the corpora, with their stand-off tables."""
