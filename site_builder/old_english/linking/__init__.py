"""Which lemma and parse each spelling stands for, likeliest first."""
