"""Improving dice by trial, and the study that compares them."""
