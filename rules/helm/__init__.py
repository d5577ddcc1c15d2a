"""Rules for Helm releases."""
