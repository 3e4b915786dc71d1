"""Dice on a grid and the spellings that they hold. Nothing here knows a rule or a score."""
