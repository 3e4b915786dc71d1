"""Sounds, paradigms and spelling variants. Nothing here reads a corpus."""
