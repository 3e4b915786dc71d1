"""Fetching other people's texts and dictionaries, and one reader for each."""
