"""The environment variables read here are listed in docs/running.md."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.utils.functional import lazy

from games.web.languages import ForTourists, all_languages, main_languages
from heritage import folders

env = environ.Env()

DATA_DIR, MEDIA_ROOT = folders.data_and_media()
try:
    DATA_DIR.mkdir(parents=True, exist_ok=True)
    SECRET_KEY = env.str("SECRET_KEY", "") or folders.stored_secret_key(DATA_DIR)
except OSError as error:
    raise SystemExit(
        f"Cannot keep the site's data in {DATA_DIR}: {error.strerror}. "
        "Set TROXUA_DATA to a folder that you can write to."
    ) from error

DEBUG = env.bool("TROXUA_DEBUG", False)
GAMES_PACE = env.float("TROXUA_GAMES_PACE", 1)
PUBLIC_URL = env.str("TROXUA_URL", "").rstrip("/")
if PUBLIC_URL and not re.fullmatch(r"https?://[^/\s?#]+", PUBLIC_URL):
    raise SystemExit(f"TROXUA_URL must be like https://troxua.example, not {PUBLIC_URL}.")
# Until it is given a public address, the site answers to any name, such as its LAN address.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
TRUSTED_PROXIES = env.list("TROXUA_PROXIES", default=["127.0.0.1", "::1"] if PUBLIC_URL else [])
if PUBLIC_URL.startswith("https://"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$"]
    SECURE_HSTS_SECONDS = 365 * 86_400
    # Binding the museum's other subdomains to HTTPS, or preloading them, is not this site's call.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "heritage.accounts",
    "heritage.library",
    "heritage.core",
    "heritage.articles",
    "heritage.collection",
    "heritage.inventory",
    "heritage.object_list",
    "heritage.tours",
    "heritage.decks",
    "heritage.choi_cards",
    "heritage.glossary",
    "heritage.lessons",
    "heritage.classroom",
    "heritage.own_lessons",
    "heritage.live",
    "heritage.gallery",
    "heritage.search",
    "heritage.usage",
    "heritage.desk",
    "heritage.starter",
    "heritage.upkeep",
    "heritage.mail",
    "heritage.tasks",
    "games",
    "wagtail.contrib.redirects",
    "wagtail.contrib.simple_translation",
    "wagtail.contrib.table_block",
    "wagtail.sites",
    "wagtail.users",
    "wagtail.snippets",
    "wagtail.documents",
    "wagtail.images",
    "wagtail.search",
    "wagtail.admin",
    "wagtail",
    "modelcluster",
    "taggit",
    "axes",
    "csp",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "heritage.core.page_cache.middleware",
    "heritage.usage.counting.middleware",
    "heritage.core.middleware.GZipTextMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.web.once.ActOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "heritage.core.language_middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "heritage.upkeep.request_size.limit_request_size",
    "django.contrib.messages.middleware.MessageMiddleware",
    "heritage.upkeep.refusals.FullDiskMiddleware",
    "heritage.tasks.overload.BusyMiddleware",
    "heritage.library.middleware.PublishedUploadMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "heritage.core.mistyped_addresses.middleware",
    "heritage.core.redirects.LiveRedirectMiddleware",
    "heritage.desk.publishing.CannotPublishMiddleware",
    "heritage.desk.turns.TakeTurnsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "heritage.urls"
WSGI_APPLICATION = "heritage.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.ASSETS / "templates"],
        "OPTIONS": {
            "builtins": ["games.web.once_tags"],
            "loaders": [
                (
                    "heritage.core.template_loader.UnindentingLoader",
                    [
                        "django.template.loaders.filesystem.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "troxua.sqlite3",
    # With WAL alone, concurrent writers fail instead of waiting their turn.
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    },
}
DATABASES = {"default": env.db_url() if env.str("DATABASE_URL", "") else dict(SQLITE)}
if DATABASES["default"]["ENGINE"] == SQLITE["ENGINE"]:
    DATABASES["default"]["OPTIONS"] = SQLITE["OPTIONS"]
DATABASES["default"].update(CONN_MAX_AGE=600, CONN_HEALTH_CHECKS=True)
if DATABASES["default"]["ENGINE"] == "django.db.backends.postgresql":
    INSTALLED_APPS.append("django.contrib.postgres")
CACHES = {
    "default": env.cache_url_config(env.str("CACHE_URL", "") or "locmemcache://?max_entries=1000")
}
if "redis" in CACHES["default"]["BACKEND"]:
    # A cache is disposable: without Redis the site is slower, and still right.
    CACHES["default"].setdefault("OPTIONS", {}).update(
        IGNORE_EXCEPTIONS=True, SOCKET_CONNECT_TIMEOUT=0.5, SOCKET_TIMEOUT=0.5
    )
    DJANGO_REDIS_LOG_IGNORED_EXCEPTIONS = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "troxua_accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # A whole school may share one address.
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "upkeep/locked_out.html"

CONTENT_SECURITY_POLICY = {
    "EXCLUDE_URL_PREFIXES": ["/admin/"],
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [SELF],  # The editor previews pages in a frame.
        "object-src": [NONE],
    },
}

LANGUAGE_CODE = "vi"
LANGUAGES = [
    ("vi", "Tiếng Việt"),
    ("en", "English"),
    ForTourists("fr", "Français"),
    ForTourists("ko", "한국어"),
    ForTourists("zh-hant", "繁體中文"),
]
# Read when needed, so that a settings file which extends this one need only change LANGUAGES.
WAGTAIL_CONTENT_LANGUAGES = lazy(all_languages, list)()
# Our own wording outranks the admin's, so that no message they share changes a public page.
LOCALE_PATHS = [
    folders.PACKAGE / "locale",
    folders.PACKAGE.parent / "games/locale",
    folders.PACKAGE / "wagtail_locale",
]
TIME_ZONE = "Asia/Ho_Chi_Minh"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [folders.ASSETS / "static"]
MEDIA_URL = "/media/"
STORAGES = {
    "default": {"BACKEND": "heritage.library.storage.MediaStorage"},
    "staticfiles": {"BACKEND": "heritage.core.storage.StaticStorage"},
}
FILE_UPLOAD_HANDLERS = [
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "heritage.library.storage.SparingUploadHandler",
]
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024**2
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # A long article's editor has thousands.

TASKS = {
    # Wagtail's tasks. Who may see an upload depends on its reference index, so they cannot wait.
    "default": {"BACKEND": "django_tasks.backends.immediate.ImmediateBackend"},
    "background": {
        "BACKEND": "heritage.tasks.backend.DatabaseBackend",
        "QUEUES": ["default", "mail", "pictures", "plans", "imports", "publishing"],
    },
}

EMAIL_URL = env.str("EMAIL_URL", "")
vars().update(env.email_url_config(EMAIL_URL or "dummymail://"))
EMAIL_TRANSPORT = vars()["EMAIL_BACKEND"]  # What the outbox sends through.
if EMAIL_URL:
    EMAIL_BACKEND = "heritage.mail.backend.OutboxBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "troxua@localhost")
SERVER_EMAIL = DEFAULT_FROM_EMAIL
ADMINS = [(address, address) for address in env.list("TROXUA_ERRORS_TO", default=[])]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "dated"}
    },
    "root": {"handlers": ["stderr"]},
}

# Less than the five seconds that a stopping worker is given. With None, no count is stored.
USAGE_SECONDS_BETWEEN_WRITES: float | None = 3

GAMES_CONTENT_VERSION = "heritage.core.content_version.current_version"
GAMES_LANGUAGES_ON = "heritage.core.languages.languages_on"
GAMES_TERM_LINKER = "heritage.glossary.linking.link_terms"
GAMES_NAME_SOUND = "heritage.glossary.sounds.sound_of"
GAMES_BAI_CHOI_DECK = "heritage.choi_cards.editing.edited_deck"

WAGTAIL_SITE_NAME = "Trò Xưa"
WAGTAILADMIN_BASE_URL = PUBLIC_URL or "http://127.0.0.1:8000"
WAGTAIL_I18N_ENABLED = True
WAGTAILSIMPLETRANSLATION_SYNC_PAGE_TREE = False  # An alias is never a translation.
WAGTAILIMAGES_IMAGE_MODEL = "troxua_library.SiteImage"
WAGTAILIMAGES_IMAGE_FORM_BASE = "heritage.library.forms.ImageForm"
WAGTAILIMAGES_EXTENSIONS = [
    "jpg",
    "jpeg",
    "png",
    "heic",
    "heif",
    "tif",
    "tiff",
    "webp",
    "avif",
    "gif",
]
WAGTAILIMAGES_MAX_UPLOAD_SIZE = 200 * 1024**2
WAGTAILIMAGES_MAX_IMAGE_PIXELS = 120_000_000
WAGTAILDOCS_DOCUMENT_MODEL = "troxua_library.SiteDocument"
WAGTAILDOCS_DOCUMENT_FORM_BASE = "heritage.library.forms.DocumentForm"
WAGTAILDOCS_EXTENSIONS = ["pdf", "mp3", "m4a", "ogg", "wav", "mp4", "webm", "vtt"]
WAGTAILDOCS_SERVE_METHOD = "serve_view"
WAGTAILDOCS_MAX_UPLOAD_SIZE = 500 * 1024**2
WAGTAILADMIN_PERMITTED_LANGUAGES = lazy(main_languages, list)()
WAGTAIL_PASSWORD_RESET_ENABLED = bool(EMAIL_URL)
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAILSEARCH_BACKENDS = {
    # PostgreSQL's English configuration would drop Vietnamese words such as "an".
    "default": {"BACKEND": "heritage.search.backend", "SEARCH_CONFIG": "simple"}
}
WAGTAIL_PASSWORD_REQUIRED_TEMPLATE = "core/password.html"
WAGTAILDOCS_PASSWORD_REQUIRED_TEMPLATE = "library/password.html"
WAGTAILADMIN_USER_LOGIN_FORM = "heritage.accounts.forms.AdminLoginForm"
WAGTAIL_FRONTEND_LOGIN_URL = "/admin/login/"
