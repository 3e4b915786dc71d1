"""One inventory of lemmas, each with its class, from the dictionaries."""
