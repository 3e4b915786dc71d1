"""The cells of paradigms as skills of the deck: their schedule, rounds and boards."""
