"""Freezes the checked-out release into tests/releases/. See docs/releases.md."""

import argparse
import lzma
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import django

from tests.helpers import ROOT
from tests.server import Site, environment
from tools.freezing import card_player, company, curator, live_class, teacher, tourist
from tools.freezing.folder import RELEASES, FrozenRelease
from tools.freezing.interface import public_interface
from tools.freezing.notebook import Notebook
from tools.freezing.shell import in_the_shell

SHIPPED = ("games", "heritage", "templates", "static")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.freeze_release", description=__doc__)
    parser.add_argument(
        "commit",
        nargs="?",
        default="HEAD",
        help="the release, whose code must be what is checked out; default: %(default)s",
    )
    commit = _git("rev-parse", "--short=7", "--verify", parser.parse_args().commit + "^{commit}")
    destination = RELEASES / commit
    if destination.exists():
        sys.exit(f"{commit} is frozen already, and a frozen release is never changed.")
    untracked = _git("ls-files", "--others", "--exclude-standard", "--", *SHIPPED)
    if changed := untracked or _git("diff", "--name-only", commit, "--", *SHIPPED):
        sys.exit(f"These files differ from {commit}. Commit them, or check it out:\n{changed}")

    with tempfile.TemporaryDirectory() as scratch:
        release, data = FrozenRelease(Path(scratch, commit)), Path(scratch, "site")
        release.folder.mkdir()
        _freeze_the_site(release, Site(data))
        _freeze_the_interface(release, data)
        _refuse_local_paths(release, [scratch, str(ROOT), sys.prefix])
        shutil.copytree(release.folder, destination, copy_function=shutil.copyfile)
    for file in sorted(destination.iterdir()):
        print(f"{file.stat().st_size / 1000:6.0f} KB  {file.relative_to(ROOT)}")


def _git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"git {' '.join(arguments)}: {done.stderr.strip()}")
    return done.stdout.strip()


def _freeze_the_site(release: FrozenRelease, site: Site) -> None:
    print("Starting a new site, and using it")
    with site.serving() as server:
        book = Notebook(server.url)
        curator.visit(site, book)
        teacher.visit(site, book)
        live_class.visit(book)
        tourist.visit(site, book)
        company.visit(book)
        card_player.visit(book)
        in_the_shell(site, "move_dates_a_century_on()")
        release.write_facts(book.read_facts())
    release.write("cookies.json", {name: each.cookies for name, each in book.browsers.items()})
    release.write("notes.json", book.notes)
    site.run("backup", release.backup)
    release.pack_site(site.data)


def _freeze_the_interface(release: FrozenRelease, data: Path) -> None:
    """With the settings of the throwaway site, so that a developer's own is not touched."""
    variables = environment(data, DJANGO_SETTINGS_MODULE="heritage.settings")
    os.environ.clear()
    os.environ.update(variables)
    django.setup()
    release.write("interface.yaml", public_interface())


def _refuse_local_paths(release: FrozenRelease, paths: list[str]) -> None:
    contents = [file.read_bytes() for file in release.folder.iterdir()]
    contents.append(lzma.decompress(release.site.read_bytes()))
    with ZipFile(release.backup) as backup:
        contents += map(backup.read, backup.namelist())
    for path in paths:
        if any(f"{path}{os.sep}".encode() in content for content in contents):
            sys.exit(f"The site stored the path {path}, which must not be committed.")


if __name__ == "__main__":
    main()
