"""Paradigms to practise: their cells, the questions about them and the marking of answers."""
