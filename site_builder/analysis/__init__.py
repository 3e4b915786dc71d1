"""Questions about many boards at once, and the dice that the answers lead to.

NumPy and matplotlib are an extra. A module that needs them is imported only inside the command
that uses it, so the other commands start fast and work without them.
"""
