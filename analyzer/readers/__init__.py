"""Recognizes each member by its content, with its path as a hint, and reads it into a capture."""

from analyzer.readers.inputs import Input, read_inputs

__all__ = ["Input", "read_inputs"]
