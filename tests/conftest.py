import gc
import json
import os
import shutil

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils import translation
from filelock import FileLock
from hypothesis import settings

from heritage import garbage
from heritage.core.copies import copies
from tests import databases
from tests.server import Site, install_wheel

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

garbage.collect_seldom()  # Left as it is, the collector takes a seventh of the tests' time.

collect_ignore = [] if databases.ON_POSTGRESQL else ["postgresql"]

# The slowest modules start first, so that neither worker is left with one at the end. The first
# makes its own site, which keeps one worker busy while the other prepares the starter.
SLOWEST_FIRST = (
    "tests/releases/test_sites.py::TestRestored",
    "tests/postgresql/",
    "tests/upkeep/test_backup.py",
    "tests/browser/",
    "tests/releases/",
    "tests/upkeep/",
    "tests/extending/",
    "tests/site/",
)


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now stays to the end.


def pytest_itemcollected(item):
    if item.nodeid.startswith("tests/postgresql/"):  # Unmarked, these would run nowhere.
        item.add_marker(pytest.mark.postgresql)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def place(item):
        matches = (at for at, path in enumerate(SLOWEST_FIRST) if item.nodeid.startswith(path))
        return next(matches, len(SLOWEST_FIRST))

    items.sort(key=place)


@pytest.fixture(scope="session")
def starter_site(tmp_path_factory, worker_id, pytestconfig):
    """A new site, prepared from the wheel once for the whole run. Tests take copies of it."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder if worker_id == "master" else folder.parent
    if pytestconfig.getoption("reuse_db") and not databases.ON_POSTGRESQL:
        shared = pytestconfig.cache.mkdir("site")
    data, ready = shared / "starter", shared / "starter.json"
    with FileLock(shared / "starter.lock"):
        if not ready.exists():
            site = Site.empty(data)
            output = site.run("prepare", command=install_wheel(tmp_path_factory.mktemp("wheel")))
            (data / "serve.log").write_text(output + "\n", encoding="utf-8")
            ready.write_text(json.dumps(site.variables))
    return Site(data, json.loads(ready.read_text()))


@pytest.fixture
def site(starter_site, tmp_path):
    """A real site that the test may change, serve and break."""
    return starter_site.copy(tmp_path / "site")


@pytest.fixture(scope="session")
def django_db_setup(starter_site, django_db_blocker):
    """Every test that uses the database starts from the starter content, with no users."""
    from django.contrib.auth import get_user_model

    with django_db_blocker.unblock():
        connection.close()
        if url := starter_site.variables.get("DATABASE_URL"):
            connection.settings_dict["NAME"] = databases.name_in(databases.create(template=url))
        else:
            shutil.copy(starter_site.data / "troxua.sqlite3", connection.settings_dict["NAME"])
        get_user_model().objects.all().delete()


@pytest.fixture(autouse=True)
def _in_english_with_an_empty_cache():
    cache.clear()
    copies.clear()
    with translation.override("en"):
        yield


def signed_in(role):
    from django.contrib.auth import get_user_model
    from django.contrib.auth.models import Group

    user = get_user_model().objects.create_user(role.lower())
    user.groups.add(Group.objects.get(name__contains=role))
    client = Client(headers={"Accept-Language": "en"})
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def curator(db):
    return signed_in("Curator")


@pytest.fixture
def editor(db):
    return signed_in("Editor")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"With CI=true nothing may be skipped: {report.longrepr}"
    return report
