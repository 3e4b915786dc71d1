"""The Wordtafl engine: every rule of the game, in pure Python, with no file or network access."""
