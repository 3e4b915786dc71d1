"""A learner's deck of lemmas, its schedule, and the boards and flash cards that drill it."""
