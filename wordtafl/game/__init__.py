"""The rules: what counts, for how much, and what a round comes to."""
