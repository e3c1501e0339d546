"""Bring each language's catalogues in step with the code, or with --check say where they are not.

Needs GNU gettext. The compiled catalogues are committed, so running the site does not.
"""

import argparse
import gettext
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from copy import copy
from itertools import product
from pathlib import Path

import django
import polib
from django.conf import settings
from django.conf.locale import LANG_INFO
from django.utils.translation import override, to_locale

from games.web.languages import NAME_CONTEXT, SOURCE_LANGUAGE, main_languages, tourist_languages

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = "locale/{}/LC_MESSAGES/django.po"
PACKAGES = {"games": ["games"], "heritage": ["heritage", "templates"]}
# Its messages are Wagtail's, so they are not extracted: the tests find any that are missing.
ADMIN = Path("heritage/wagtail_locale")
PLURALS = {"fr": "nplurals=2; plural=(n > 1);"}
ONE_FORM = "nplurals=1; plural=0;"


def extract(package: str, locale: str) -> polib.POFile:
    """The package's catalogue, merged with the strings that its code and templates have now."""
    with tempfile.TemporaryDirectory() as scratch:
        for folder in PACKAGES[package]:
            ignore = shutil.ignore_patterns("*locale")
            shutil.copytree(ROOT / folder, Path(scratch, folder), ignore=ignore)
        shutil.copytree(ROOT / package / "locale", Path(scratch, "locale"))
        if package == "games":
            Path(scratch, "language_names.py").write_text(language_names(), encoding="utf-8")
        catalogue = make_messages(scratch, locale, "--no-location")
    catalogue.metadata.pop("POT-Creation-Date", None)
    return catalogue


def make_messages(folder: str, locale: str, locations: str) -> polib.POFile:
    command = ["makemessages", "-l", locale, locations, "--no-obsolete", "--verbosity=0"]
    environment = {
        key: value for key, value in os.environ.items() if key != "DJANGO_SETTINGS_MODULE"
    }
    subprocess.run(
        [sys.executable, "-m", "django", *command], cwd=folder, env=environment, check=True
    )
    return polib.pofile(str(Path(folder, CATALOGUE.format(locale))))


def extract_some(is_read: Callable[[str], bool]) -> polib.POFile:
    """The messages of the chosen files, each with the files that have it."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "locale").mkdir()
        Path(scratch, "language_names.py").write_text(language_names(), encoding="utf-8")
        folders = (ROOT / folder for folders in PACKAGES.values() for folder in folders)
        for file in (file for folder in folders for file in folder.rglob("*")):
            path = file.relative_to(ROOT)
            if file.suffix in (".py", ".html") and is_read(path.as_posix()):
                (scratch / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, scratch / path)
        return make_messages(scratch, SOURCE_LANGUAGE, "--add-location=file")


def tourist_messages() -> dict[str, list[polib.POEntry]]:
    """By package. One that both have is asked for once."""
    from tools import tourist_path  # It needs Django to be set up.

    with override(None):
        entries = list(tourist_path.needed(extract_some(tourist_path.is_read)))
    in_vietnamese = {
        entry.msgid_with_context: entry.msgstr or entry.msgstr_plural.get(0, "")
        for package in PACKAGES
        for entry in polib.pofile(str(ROOT / package / CATALOGUE.format("vi")))
    }
    found: dict[str, list[polib.POEntry]] = {"games": [], "heritage": []}
    for entry in entries:
        if vietnamese := in_vietnamese.get(entry.msgid_with_context):
            entry.comment = f"{entry.comment}\nvi: {vietnamese}".strip()
        paths = [path for path, _line in entry.occurrences]
        is_games = any(path.startswith(("games/", "language_names")) for path in paths)
        found["games" if is_games else "heritage"].append(entry)
    found["games"] += tourist_path.tutorial_entries()
    found["heritage"] += tourist_path.starter_entries()
    return {
        package: list({entry.msgid_with_context: entry for entry in entries}.values())
        for package, entries in found.items()
    }


def tourist_catalogue(path: Path, locale: str, wanted: list[polib.POEntry]) -> polib.POFile:
    """Those messages and no others, with the translations that the file has."""
    catalogue = polib.POFile(wrapwidth=100)
    plurals = PLURALS.get(locale, ONE_FORM)
    catalogue.metadata = {
        "Project-Id-Version": "troxua",
        "Language": locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plurals,
    }
    written = polib.pofile(str(path)) if path.exists() else polib.POFile()
    had = {entry.msgid_with_context: entry for entry in written}
    for entry in map(copy, wanted):
        old = had.get(entry.msgid_with_context) or polib.POEntry()
        entry.tcomment, entry.flags = old.tcomment, entry.flags + ["fuzzy"] * old.fuzzy
        if entry.msgid_plural:
            forms = range(int(plurals.removeprefix("nplurals=")[0]))
            entry.msgstr_plural = {form: old.msgstr_plural.get(form, "") for form in forms}
        else:
            entry.msgstr = old.msgstr
        catalogue.append(entry)
    return catalogue


def catalogues(codes: list[str]) -> Iterator[tuple[Path, polib.POFile]]:
    """Each of these languages' files, and what it should hold."""
    main = [code for code, _name in main_languages() if code in codes and code != SOURCE_LANGUAGE]
    for package, locale in product(PACKAGES, map(to_locale, main)):
        yield ROOT / package / CATALOGUE.format(locale), extract(package, locale)
    locales = [to_locale(code) for code, _name in tourist_languages() if code in codes]
    for (package, wanted), locale in product(
        tourist_messages().items() if locales else (), locales
    ):
        path = ROOT / package / CATALOGUE.format(locale)
        yield path, tourist_catalogue(path, locale, wanted)


def language_names() -> str:
    """Code that asks for the name of each of the site's languages, so that it is extracted."""
    names = (LANG_INFO[code]["name"] for code, _name in settings.LANGUAGES)
    return "".join(f"pgettext({NAME_CONTEXT!r}, {name!r})\n" for name in names)


def compile_catalogue(path: Path) -> None:
    subprocess.run(["msgfmt", "--check-format", "-o", path.with_suffix(".mo"), path], check=True)


def compiled_text(entry: polib.POEntry, compiled: gettext.GNUTranslations) -> str:
    if entry.msgid_plural and entry.msgctxt:
        return compiled.npgettext(entry.msgctxt, entry.msgid, entry.msgid_plural, 1)
    if entry.msgid_plural:
        return compiled.ngettext(entry.msgid, entry.msgid_plural, 1)
    if entry.msgctxt:
        return compiled.pgettext(entry.msgctxt, entry.msgid)
    return compiled.gettext(entry.msgid)


def problems(catalogue: polib.POFile, compiled_path: Path) -> list[str]:
    if not compiled_path.exists():
        return ["not compiled"]
    with compiled_path.open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    found = []
    for entry in catalogue:
        if not entry.translated():
            found.append(f"untranslated: {entry.msgid}")
        elif compiled_text(entry, compiled) != (entry.msgstr or entry.msgstr_plural[0]):
            found.append(f"not compiled: {entry.msgid}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("languages", nargs="*", help="such as fr; by default, all")
    options = parser.parse_args()
    check_only, found = options.check, []
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "heritage.settings")
    django.setup()
    from tools.tourist_path import faults_of

    if unknown := set(options.languages) - dict(settings.LANGUAGES).keys():
        parser.error(f"LANGUAGES has no {min(unknown)}")
    for path, catalogue in catalogues(options.languages or list(dict(settings.LANGUAGES))):
        if not check_only:
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue.save(str(path))
            compile_catalogue(path)
        faults = problems(catalogue, path.with_suffix(".mo"))
        faults += (fault for entry in catalogue for fault in faults_of(entry))
        found += [f"{path.relative_to(ROOT)}: {each}" for each in faults]
    for path in sorted((ROOT / ADMIN).rglob("*.po")) if not options.languages else ():
        if not check_only:
            compile_catalogue(path)
        faults = problems(polib.pofile(str(path)), path.with_suffix(".mo"))
        found += [f"{path.relative_to(ROOT)}: {each}" for each in faults]
    print("\n".join(found) or "Every string is translated and compiled.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
