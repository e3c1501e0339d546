from typing import Any

from django.conf import settings
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):
    # Our modules import each other by hashed names too. Other packages' scripts are left alone.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        (
            "games/js/*.js",
            ((r"""(?P<matched> from "(?P<url>\.[./\w-]+)";)""", ' from "%(url)s";'),),
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._urls: dict[tuple[str, str, bool], str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """A page names some twenty files, and working each out again took a tenth of its time."""
        key = (self.manifest_hash, name, force or not settings.DEBUG)
        if key not in self._urls:
            self._urls[key] = super().url(name, force)
        return self._urls[key]

    def create_compressor(self, **options: Any) -> Compressor:
        # Brotli over the admin's scripts would hold up every start.
        return Compressor(use_brotli=False, **options)
