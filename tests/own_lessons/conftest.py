import pytest

from tests.own_lessons.author import Author


@pytest.fixture
def author(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    return Author()
