"""Measuring how Old English is glossed, against labels, and fitting the odds of its syntax."""
