"""Measuring the lexicon against forms that it was not built from."""
