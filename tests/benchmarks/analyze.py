"""Times `analyze` beside a yardstick, in turns, and prints the medians.

python -m tests.benchmarks.analyze [--large BUNDLE.tgz] [--yaml BUNDLE.tar.xz] [--runs N] [--keep FOLDER]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.bundles import ROOT, SAMPLES

ANALYZE = Path(sys.executable).with_name("analyze")
NEEDLE = b"password authentication failed"


def measure(command):
    """Wall seconds, processor seconds and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def compare(title, bundle, yardstick, runs, report, must_find=b""):
    commands = [[ANALYZE, bundle, "-o", report], *([yardstick] if yardstick else [])]
    rounds = [[measure(command) for command in commands] for _ in range(runs)]
    ours, *theirs = (
        [statistics.median(column) for column in zip(*samples, strict=True)] for samples in zip(*rounds, strict=True)
    )
    if must_find not in report.read_bytes():
        sys.exit(f"{title}: the planted cause was not found")
    against = f"; {ours[0] / theirs[0][0]:.2f} times {Path(yardstick[0]).name} ({theirs[0][0]:.2f} s)" if theirs else ""
    print(
        f"{title}: {ours[0]:.2f} s wall, {ours[1]:.2f} s processor, {ours[2]:.0f} MB, report {report.stat().st_size / 1000:.0f} kB{against}",
        flush=True,
    )


def generated(folder, pods, megabytes, failing=1):
    """In a process of its own, because a child's peak memory starts from its parent's."""
    path = folder / f"{pods}-{megabytes}-{failing}.tgz"
    if not path.exists():
        code = f"from tests.benchmarks.large_bundle import write; write({str(path)!r}, {pods}, {megabytes}, {failing})"
        subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--large", type=Path, help="a bundle of 5,000 pods and 1 GB of logs; default: one is generated")
    parser.add_argument("--yaml", type=Path, help="an xz archive of YAML, such as a must-gather")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="keep the generated bundles here, for the next run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, report, runs = options.keep or Path(scratch), Path(scratch, "report.md"), options.runs
        folder.mkdir(parents=True, exist_ok=True)
        # A first run leaves the bytecode that an installation has.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        measure([ANALYZE, SAMPLES / "two-faults.tgz"])
        compare(
            "Small capture",
            SAMPLES / "two-faults.tgz",
            [sys.executable, "-c", "import click, jinja2, orjson, yaml"],
            3 * runs,
            report,
        )
        large = options.large or generated(folder, 5000, 1000)
        compare("5,000 pods, 1 GB of logs", large, ["gzip", "-dc", large], runs, report, NEEDLE)
        if options.yaml:
            compare("YAML", options.yaml, ["xz", "-dc", options.yaml], runs, report)
        for pods, megabytes, failing in (
            (5000, 100, 1),
            (5000, 1000, 1),
            (5000, 10, 1),
            (50000, 100, 1),
            (5000, 10, 5000),
            (50000, 100, 50000),
        ):
            bundle = generated(folder, pods, megabytes, failing)
            compare(
                f"{pods:,} pods, {failing:,} failing, {megabytes} MB of logs",
                bundle,
                None,
                min(runs, 3),
                report,
                NEEDLE * (failing == 1),
            )


if __name__ == "__main__":
    main()
