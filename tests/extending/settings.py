"""The site with one more game and two more languages. This is all that either takes."""

from heritage.settings import *  # noqa: F403
from heritage.settings import DATA_DIR, INSTALLED_APPS, LOCALE_PATHS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.extending.last_stick"]
LANGUAGES = [("vi", "Tiếng Việt"), ("en", "English"), ("de", "Deutsch"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [DATA_DIR / "locale", *LOCALE_PATHS]
