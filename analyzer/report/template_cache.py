"""Keeps compiled templates beside Python's own bytecode, which saves compiling them on every run."""

import sys
from contextlib import suppress
from pathlib import Path

from jinja2.bccache import Bucket, FileSystemBytecodeCache

FOLDER = Path(__file__).with_name("__pycache__")


class TemplateCache(FileSystemBytecodeCache):
    """Where the installation is read-only, templates are simply compiled each time."""

    def __init__(self) -> None:
        super().__init__(str(FOLDER), "%s.jinja")

    def dump_bytecode(self, bucket: Bucket) -> None:
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)
