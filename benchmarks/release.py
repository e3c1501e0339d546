"""The last release, run from the repository's history beside today's code."""

import io
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.helpers import ROOT
from tests.server import Server, serving
from tools.freezing.folder import extract

RELEASE = "46b58f0"


@contextmanager
def released_site(folder: Path) -> Iterator[Server]:
    code = folder / "code"
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        extract(files, code)
    command = (sys.executable, str(code / "manage.py"))
    with serving(folder / "data", command, PYTHONPATH=str(code)) as server:
        yield server
