"""Measuring the glosses of running text against labels, and fitting the odds of the syntax."""
