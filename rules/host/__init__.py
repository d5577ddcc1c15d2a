"""Rules for the machines under a cluster."""
