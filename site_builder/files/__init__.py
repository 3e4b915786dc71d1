"""Finding and reading files, the project's own and its users'."""
