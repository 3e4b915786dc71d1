"""The built-in courses, and the checks that hold their sentences to what they have taught."""
