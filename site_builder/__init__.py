"""Corpora to lexicons to dice to site, and the command line. Nothing here is public API."""
