"""Questions about many boards at once, and the dice that the answers lead to.

NumPy and matplotlib are an extra. `annealing`, `dice_sets`, `rolling` and `study_files` work
without them, and the other modules are imported only by the commands that need them.
"""
