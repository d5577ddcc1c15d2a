"""Installs the analyzer from this file into a folder of its own, with no network and no root."""

import argparse
import hashlib
import platform
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path


def unpack(archive: Path, kit: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(kit)
    except zipfile.BadZipFile as error:
        sys.exit(f"{archive.name} is damaged ({error}); carry it in again.")
    for line in (kit / "SHA256SUMS").read_text().splitlines():
        digest, name = line.split("  ")
        if hashlib.sha256((kit / name).read_bytes()).hexdigest() != digest:
            sys.exit(f"{name} does not match its checksum; carry {archive.name} in again.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to install")
    folder = parser.parse_args().folder.absolute()
    if folder.exists() and not (folder / "pyvenv.cfg").exists() and (folder.is_file() or any(folder.iterdir())):
        sys.exit(f"{folder} holds something else; name a new folder.")
    with tempfile.TemporaryDirectory() as scratch:
        kit = Path(scratch)
        unpack(Path(sys.argv[0]), kit)
        wanted = (kit / "TARGET").read_text().strip()
        found = "{}.{} ".format(*sys.version_info) + f"{platform.system()} {platform.machine()}"
        if found != wanted:
            sys.exit(f"This file is for Python {wanted}, and this is Python {found}.")
        try:
            venv.create(folder, symlinks=sys.platform != "win32")  # without pip, which some distributions leave out
        except OSError as error:
            sys.exit(f"Cannot install into {folder}: {error.strerror}.")
        scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
        (pip,) = kit.glob("wheels/pip-*.whl")
        wheels = sorted(set(kit.glob("wheels/*.whl")) - {pip})
        options = ["--isolated", "install", "--quiet", "--no-index", "--no-deps", "--no-cache-dir", "--force-reinstall"]
        if subprocess.run([scripts / "python", pip / "pip", *options, *wheels]).returncode:
            sys.exit("The installation failed.")
        (folder / "sample.tgz").write_bytes((kit / "inotify-chain.tgz").read_bytes())
    print(f"Installed. Try: {scripts / 'analyze'} {folder / 'sample.tgz'}")


if __name__ == "__main__":
    main()
