"""What every language's builder shares, and the generated files that it leads to."""
