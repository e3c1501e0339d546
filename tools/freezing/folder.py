"""The files of one frozen release."""

import json
import sqlite3
import tarfile
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tools.freezing.facts import Facts

RELEASES = Path(__file__).resolve().parents[2] / "tests/releases"
DATABASE = "troxua.sqlite3"


@dataclass(frozen=True)
class FrozenRelease:
    folder: Path

    @classmethod
    def all(cls) -> list["FrozenRelease"]:
        folders = (each for each in sorted(RELEASES.iterdir()) if each.is_dir())
        return [cls(each) for each in folders if not each.name.startswith(("_", "."))]

    def __str__(self) -> str:
        return self.folder.name

    @property
    def site(self) -> Path:
        return self.folder / "site.tar.xz"

    @property
    def backup(self) -> Path:
        return self.folder / "backup.zip"

    def read(self, name: str) -> Any:
        text = (self.folder / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else yaml.safe_load(text)

    def write(self, name: str, value: Any) -> None:
        if name.endswith(".json"):
            text = json.dumps(value, ensure_ascii=False, indent=1) + "\n"
        else:
            text = yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=1000)
        (self.folder / name).write_text(text, encoding="utf-8", newline="\n")

    @cached_property
    def facts(self) -> dict[str, list[Facts]]:
        topics = self.read("facts.json")
        return {topic: [Facts(**each) for each in pages] for topic, pages in topics.items()}

    def write_facts(self, topics: dict[str, list[Facts]]) -> None:
        def stated(facts: Facts) -> dict[str, Any]:
            return {name: value for name, value in vars(facts).items() if value}

        self.write("facts.json", {topic: list(map(stated, topics[topic])) for topic in topics})

    def pack_site(self, data: Path) -> None:
        """The site must be stopped. Its static files are left out: `prepare` collects them."""
        with closing(sqlite3.connect(data / DATABASE)) as database:
            database.execute("VACUUM")
        with tarfile.open(self.site, "w:xz") as archive:
            for name in (DATABASE, "secret.key", "media"):
                archive.add(data / name, name, filter=_without_owner)

    def unpack_site(self, data: Path) -> None:
        with tarfile.open(self.site) as archive:
            extract(archive, data)


def extract(archive: tarfile.TarFile, folder: Path) -> None:
    """One of our own. Debian 12's Python, 3.11.2, has no `filter` argument."""
    archive.extraction_filter = getattr(tarfile, "data_filter", None)
    archive.extractall(folder)


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
