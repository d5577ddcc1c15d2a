"""The constructed sample bundles. Each module has a function `parts`; `python -m tests.samples` writes them all."""

import gzip
import importlib
import pkgutil

from tests.support.bundles import files_of, tar_of


def constructed():
    """File name to files, for each sample."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith(("_", "test_"))]
    return {
        name.replace("_", "-") + ".tgz": files_of(importlib.import_module(f"{__name__}.{name}").parts())
        for name in names
    }


def packed(files):
    return gzip.compress(tar_of(dict(sorted(files.items())), "w"), mtime=0)
