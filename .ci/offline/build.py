"""Builds the one file that installs the analyzer behind an air gap. See docs/air-gap.md."""

import argparse
import hashlib
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipapp
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
GLIBC = ("manylinux_2_28", "manylinux_2_26", "manylinux_2_24", "manylinux_2_17", "manylinux2014", "manylinux1")
# For each platform: the wheel tags that it takes, and its values for environment markers.
PLATFORMS = {
    "linux-x86_64": ([f"{tag}_x86_64" for tag in GLIBC], "linux", "Linux", "x86_64"),
    "linux-aarch64": ([f"{tag}_aarch64" for tag in GLIBC], "linux", "Linux", "aarch64"),
    "macos-arm64": (["macosx_14_0_arm64"], "darwin", "Darwin", "arm64"),
    "windows-amd64": (["win_amd64"], "win32", "Windows", "AMD64"),
}


def locked_for(target: str, python: str) -> str:
    """pip judges markers by the machine that it runs on, so they are settled here."""
    _, sys_platform, system, machine = PLATFORMS[target]
    environment = {"sys_platform": sys_platform, "platform_system": system, "platform_machine": machine}
    environment |= {"python_version": python, "python_full_version": f"{python}.0"}
    lines = []
    for entry in (HERE / "requirements.txt").read_text().replace("\\\n", " ").splitlines():
        if entry and not entry.lstrip().startswith("#"):
            requirement = Requirement(entry.partition("--hash")[0])
            if not requirement.marker or requirement.marker.evaluate(environment):
                lines.append(
                    " ".join([f"{requirement.name}{requirement.specifier}", *re.findall(r"--hash=\S+", entry)])
                )
    return "\n".join(lines) + "\n"


def pip(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments]).returncode:
        sys.exit("pip failed, so no file was built.")


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    here = next((name for name, row in PLATFORMS.items() if row[2:] == (platform.system(), platform.machine())), None)
    parser.add_argument("--platform", choices=PLATFORMS, default=here, required=not here, help="default: this one")
    parser.add_argument("--python", default="{}.{}".format(*sys.version_info), help="such as 3.12; default: this one")
    parser.add_argument("-o", "--output", type=Path, default=Path("dist"), help="a folder; default: dist")
    options = parser.parse_args()
    if not re.fullmatch(r"3\.(1[1-9]|[2-9]\d)", options.python):
        parser.error("--python takes a version from 3.11 on, such as 3.12")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    target = options.output / f"analyze-{version}-{options.platform}-py{options.python}.pyz"
    with tempfile.TemporaryDirectory() as scratch:
        kit, locked = Path(scratch, "kit"), Path(scratch, "locked.txt")
        locked.write_text(locked_for(options.platform, options.python))
        tags = [f"--platform={tag}" for tag in PLATFORMS[options.platform][0]]
        pip(
            "download",
            "--no-deps",
            "--only-binary=:all:",
            f"--python-version={options.python}",
            *tags,
            "-r",
            locked,
            "-d",
            kit / "wheels",
        )
        pip("wheel", "--no-deps", "-w", kit / "wheels", ROOT)
        shutil.copy(ROOT / "sample-bundles" / "inotify-chain.tgz", kit)
        (kit / "TARGET").write_text(" ".join([options.python, *PLATFORMS[options.platform][2:]]) + "\n")
        files = sorted(path for path in kit.rglob("*") if path.is_file())
        (kit / "SHA256SUMS").write_text(
            "".join(f"{sha256(path)}  {path.relative_to(kit).as_posix()}\n" for path in files)
        )
        shutil.copy(HERE / "install.py", kit / "__main__.py")
        options.output.mkdir(parents=True, exist_ok=True)
        zipapp.create_archive(kit, target)
    Path(f"{target}.sha256").write_text(f"{sha256(target)}  {target.name}\n")
    print(target)


if __name__ == "__main__":
    main()
