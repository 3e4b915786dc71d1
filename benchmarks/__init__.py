"""Speed, as ratios within one run. Run one from the root: `python -m benchmarks.solver`."""
