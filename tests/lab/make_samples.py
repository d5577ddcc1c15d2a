"""Regenerates the captured bundles in sample-bundles/ with the real collector.

Usage: python -m tests.lab.make_samples [NAME...]
"""

import runpy
import shutil
import sys

from tests.lab import scenarios
from tests.lab.lab import HOME, Lab, obstacle
from tests.support.bundles import ROOT, SAMPLES, unpack

# Name: the scenarios, and the collector's flags.
RECIPES = {
    "inotify-chain": ([scenarios.healthy, scenarios.inotify_chain], ["--cluster", "--node"]),
    "webhook-outage": ([scenarios.healthy, scenarios.webhook_outage], ["--cluster"]),
    "dotted-hostname": ([scenarios.dotted_hostname], ["--node"]),
    "healthy": ([scenarios.healthy], ["--cluster", "--node"]),
    "two-faults": ([scenarios.healthy, scenarios.two_faults], ["--cluster"]),
}


def make(name):
    steps, flags = RECIPES[name]
    with Lab(cluster="--cluster" in flags) as lab:
        for step in steps:
            step(lab)
        bundle = lab.collect(*flags).path
        for path, data in unpack(bundle).items():
            for private in ("CANARY", str(HOME), str(ROOT)):
                if private.encode() in data:
                    sys.exit(f"{name} was not written: {path} holds {private}")
        return shutil.copyfile(bundle, SAMPLES / f"{name}.tgz")


def main(names):
    if unknown := set(names) - set(RECIPES):
        sys.exit(f"No such sample: {', '.join(sorted(unknown))}. There are: {', '.join(RECIPES)}.")
    if obstacle():
        sys.exit(obstacle())
    for name in names or RECIPES:
        path = make(name)
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KB", flush=True)
    if not names:
        runpy.run_module("tests.samples")


if __name__ == "__main__":
    main(sys.argv[1:])
