import pytest

from tests.classroom.school import School


@pytest.fixture
def school(db):
    return School()
