"""Helpers and vocabulary that rules share. There is no rule in here."""
