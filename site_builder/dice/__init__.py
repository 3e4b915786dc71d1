"""Dice derived from the letters of running text, and the tuned dice that replace them."""
