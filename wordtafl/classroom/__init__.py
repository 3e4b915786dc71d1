"""The class game: lists handed in, judged once and kept, then scored against each other."""
