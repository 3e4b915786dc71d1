"""What a language is: its letters, how they are folded and typed, its grammar and its options."""
