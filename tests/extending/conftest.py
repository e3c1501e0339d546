import polib
import pytest

from tools.freezing.browser import Browser

GERMAN = {
    "Throw xăm hường": "Würfeln",
    "Not in %(wanted)s yet": "Noch nicht auf %(wanted)s",
}


@pytest.fixture(scope="package")
def extended(starter_site, tmp_path_factory):
    """An existing site, restarted with `tests.extending.settings`."""
    site = starter_site.copy(tmp_path_factory.mktemp("extended"))
    catalogue = polib.POFile()
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    catalogue.extend(polib.POEntry(msgid=text, msgstr=german) for text, german in GERMAN.items())
    context = "a language's name, inside a sentence"
    catalogue.append(polib.POEntry(msgctxt=context, msgid="German", msgstr="Deutsch"))
    (folder := site.data / "locale/de/LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(str(folder / "django.mo"))
    variables = {"DJANGO_SETTINGS_MODULE": "tests.extending.settings", "TROXUA_GAMES_PACE": "0.1"}
    with site.serving(**variables) as server:
        yield server


@pytest.fixture
def phone(extended):
    """Makes a new visitor each time that it is called."""
    return lambda: Browser(extended.url)


@pytest.fixture(scope="package")
def admin(extended):
    browser = Browser(extended.url)
    browser.fill_in("/admin/login/", username="admin", password=extended.password)
    return browser
