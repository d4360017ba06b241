"""Benchmarks. `python -m benchmarks` runs them; each module has a `main()`."""
