"""Corpora to lexicons to dice to site, and the command line.

The one public name is `site_builder.lexicon_files.load_lexicon`.
"""
