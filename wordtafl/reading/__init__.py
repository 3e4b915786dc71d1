"""Running text: its words, what each of them is where it stands, and what a reader does with it."""
