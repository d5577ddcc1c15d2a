"""Causes that show in a workload's own log, or in an attempt to change it."""
