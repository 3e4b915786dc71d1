"""The letters of a strange script as skills of the deck: their rounds and marking."""
