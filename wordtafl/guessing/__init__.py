"""Readings for spellings that the lexicon lacks. They are marked as guesses, and never score."""
