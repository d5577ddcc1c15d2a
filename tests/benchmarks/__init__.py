"""Measurements, each run with `python -m tests.benchmarks.NAME`."""
