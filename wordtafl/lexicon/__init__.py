"""The words of a language, and how they are packed for the browser."""
