"""Courses: units of notes, words, paradigms and sentences, and a learner's way through them."""
