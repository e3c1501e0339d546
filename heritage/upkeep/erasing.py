"""SQLite's log keeps old pages, with whatever has since been deleted, until it is reused."""

import sqlite3
from contextlib import closing

from django.db import connection

PATIENCE_SECONDS = (
    0.1  # Writers wait meanwhile. If it is too busy for that, the log is soon reused.
)


def empty_the_log() -> None:
    if connection.vendor == "sqlite":
        name = connection.settings_dict["NAME"]
        with closing(sqlite3.connect(name, timeout=PATIENCE_SECONDS)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
