"""The `troxua` command, which is also `manage.py`."""

import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line

from heritage import env_file, garbage


def main() -> None:
    env_file.load()
    usual = "heritage.settings"
    is_usual = os.environ.setdefault("DJANGO_SETTINGS_MODULE", usual) == usual
    if is_usual and sys.argv[1:2] in (["replay"], ["tournament"]):
        # These need the games alone: no database or data folder. Other settings may add games.
        settings.configure(INSTALLED_APPS=["games"])
    if sys.argv[1:2] in (["serve"], ["prepare"]):
        garbage.collect_seldom()
    execute_from_command_line(sys.argv)
