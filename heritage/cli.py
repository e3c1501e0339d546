"""The `troxua` command, which is also `manage.py`."""

import gc
import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line

from heritage import env_file

USUAL_GC_THRESHOLD = gc.get_threshold()


def main() -> None:
    env_file.load()
    usual = "heritage.settings"
    is_usual = os.environ.setdefault("DJANGO_SETTINGS_MODULE", usual) == usual
    if is_usual and sys.argv[1:2] in (["replay"], ["tournament"]):
        # These need the games alone: no database or data folder. Other settings may add games.
        settings.configure(INSTALLED_APPS=["games"])
    if sys.argv[1:2] in (["serve"], ["prepare"]):
        # Collecting garbage would take a third of the time to start. `serve` then puts it back.
        gc.set_threshold(50_000, 20, 20)
    execute_from_command_line(sys.argv)
