import atexit
import gc
import secrets
import sys
from argparse import ArgumentParser
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.core.management.base import BaseCommand

from heritage.accounts.models import User
from heritage.collection.settling import unsettled_artefacts
from heritage.core import content_version
from heritage.search.filing import file_missing_pages
from heritage.starter import corrections, objects, upgrade
from heritage.starter.history import list_starter_versions
from heritage.starter.loader import add_missing_locales, load_into_new_site
from heritage.starter.models import LoadedItem


class Command(BaseCommand):
    help = "Migrate, collect the static files and load the starter content, without serving."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--new-terms", action="store_true", help="add this release's new glossary terms"
        )

    def handle(self, *args: Any, new_terms: bool, **options: Any) -> None:
        atexit.register(gc.freeze)  # Or the process would collect its garbage as it ends.
        # A Windows console or a log file may not be able to spell the site's name.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
        self.stdout.write(f"Data folder: {settings.DATA_DIR}")
        self.stdout.write("[1/3] Bringing the database up to date (slow only the first time)")
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write("[2/3] Collecting static files")
        _collect_static_files_if_changed()
        self.stdout.write("[3/3] Checking the content")
        add_missing_locales()
        if load_into_new_site():
            self.stdout.write("      A new site: loaded the starter content")
        else:
            self._offer_new_content(new_terms)
        # On a new site this only records what was loaded.
        for line in corrections.report(corrections.apply_corrections() + corrections.classify()):
            self.stdout.write(f"      {line}")
        list_starter_versions()
        file_missing_pages()
        # A shared cache may hold pages from an earlier release.
        content_version.mark_content_changed()
        if not User.objects.exists():
            self._create_first_administrator()

    def _offer_new_content(self, add_terms: bool) -> None:
        if LoadedItem.objects.exists():
            objects.add_list_entries()
        if count := unsettled_artefacts().distinct().count():
            self.stdout.write(
                f"      Objects whose languages disagree (see the dashboard): {count}"
            )
        for page in upgrade.add_new_pages_as_drafts():
            self.stdout.write(f"      New, as a draft: {page.title} (/admin/pages/{page.pk}/edit/)")
        if add_terms:
            for term in upgrade.add_new_terms():
                self.stdout.write(f"      New in the glossary: {term}")
        elif waiting := upgrade.new_terms():
            self.stdout.write(
                f"      New glossary terms: {', '.join(waiting)}. They would show at once, "
                "so they wait for: troxua prepare --new-terms"
            )

    def _create_first_administrator(self) -> None:
        password = secrets.token_urlsafe(15)
        User.objects.create_superuser("admin", password=password)
        self.stdout.write(
            "\nSign in at /admin/ with this account. It is shown only this once.\n"
            f"  Username: admin\n  Password: {password}\n"
            "If you lose it, run: troxua changepassword admin\n\n"
        )


def _collect_static_files_if_changed() -> None:
    """Collecting hashes and compresses every file again, which would hold up each restart."""
    digest = sha256()
    for finder in get_finders():
        for name, storage in finder.list([]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    collected = settings.STATIC_ROOT / f".collected-{digest.hexdigest()}"
    if not collected.exists():
        for earlier in settings.STATIC_ROOT.glob(".collected-*"):
            earlier.unlink()
        call_command("collectstatic", interactive=False, verbosity=0)
        collected.touch()
