from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from PIL import ExifTags, Image

from heritage.classroom.models import Assignment, CoTeacher
from heritage.live import leading
from heritage.live.models import LiveLesson
from heritage.own_lessons import pictures
from heritage.own_lessons.models import OwnLesson, Picture
from tests.helpers import soup_of, text_of
from tests.own_lessons.author import LIBRARY, Author, address_of, choice, fields_of, photograph


def illustrated(author, **options):
    return author.lesson_with("choice", choice(upload=photograph(**options), alt='Cái "tô"'))


def files(settings):
    return list(Path(settings.MEDIA_ROOT).rglob("*.webp"))


def test_a_phones_photograph_is_made_small_and_upright_and_loses_its_location(author):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (16.0, 28.0, 0.0)
    upload = photograph((2400, 1200), exif=exif, comment="Nhà riêng")
    upload = SimpleUploadedFile("a.jpg", upload.read() + bytes(5 * 1024**2))
    assignment = author.set(author.lesson_with("choice", choice(upload=upload, alt='Cái "tô"')))
    child = author.join("An")
    image = soup_of(child.get(f"/en/join/work/{assignment.pk}/1/")).select_one("main img")
    assert (image["alt"], image["width"], image["height"]) == ('Cái "tô"', "640", "1280")
    reply = child.get(image["src"])
    served = Image.open(BytesIO(reply.getvalue()))
    assert (served.format, served.size) == ("WEBP", (640, 1280))
    assert not {"exif", "xmp", "icc_profile", "comment"} & set(served.info)
    assert "private" in reply["Cache-Control"]


def test_an_error_elsewhere_keeps_the_picture_and_it_can_be_removed(author):
    address = f"{LIBRARY}{author.new_lesson().key}/add/note/"
    reply = author.send(address, {"title": "Tô", "upload": photograph()})
    assert "what the picture shows" in text_of(reply, ".error")
    assert "Up to 7 MB and 50 megapixels." in text_of(reply, ".help")
    lesson = author.lesson_at(author.teacher.post(address, fields_of(reply) | {"alt": "Tô"}))
    step = lesson.steps.get()
    assert step.picture == Picture.objects.get()
    author.send(address_of(step), {"remove_picture": "on", "text": "Chữ"})
    step.refresh_from_db()
    assert step.picture is None
    assert "picture" not in step.data


def test_each_limit_is_explained_and_leaves_no_file(author, monkeypatch, settings):
    address = f"{LIBRARY}{illustrated(author).key}/add/choice/"

    def error_for(upload):
        return text_of(author.send(address, choice(upload=upload, alt="x")), ".error")

    assert "not a picture" in error_for(SimpleUploadedFile("a.jpg", b"<svg onload=x>"))
    assert "7 MB" in error_for(SimpleUploadedFile("a.jpg", bytes(pictures.LARGEST_UPLOAD + 1)))
    limits = {"MOST_PIXELS": "too large", "MOST_PICTURES": "no room", "MOST_BYTES": "no room"}
    for name, error in limits.items():
        with monkeypatch.context() as patch:
            patch.setattr(pictures, name, 1)
            assert error in error_for(photograph())
    assert len(files(settings)) == 1


@pytest.mark.postgresql
def test_a_picture_is_seen_only_with_its_lesson_or_its_assignment(author):
    lesson, other = illustrated(author), Author("nam@example.org")
    picture = Picture.objects.get()
    people = {
        "author": author.teacher,
        "pupil": author.join("An"),
        "colleague": other.teacher,
        "their pupil": other.join("Xa"),
        "visitor": Client(),
    }

    def viewers():
        address = picture.get_absolute_url()
        return {name for name, each in people.items() if each.get(address).status_code == 200}

    other.set(other.lesson_with("note", {"title": "Key", "text": str(picture.key)}))
    taken = other.send(
        f"{LIBRARY}{other.new_lesson().key}/add/choice/", choice(picture=picture.key)
    )
    assert "no longer here" in text_of(taken, ".error")
    assignment = author.set(lesson)
    Assignment.objects.filter(pk=assignment.pk).update(opens_at=timezone.now() + timedelta(days=1))
    assert viewers() == {"author"}
    Assignment.objects.update(opens_at=None)
    CoTeacher.objects.create(group=author.group, teacher=other.group.teacher)
    assert viewers() == {"author", "pupil", "colleague"}


def test_a_live_lesson_shows_its_picture_to_those_who_joined_and_keeps_it(author):
    lesson, guest = illustrated(author), Client()
    author.send(f"/en/teach/live/new/{lesson.key}/", {"group": ""})
    live, address = LiveLesson.objects.get(), Picture.objects.get().get_absolute_url()
    guest.get(f"/en/join/live/{live.code}/")
    assert guest.get(address).status_code == 404
    guest.post(f"/en/join/live/{live.code}/door/", {"name": "An"})
    leading.advance(live)
    lesson.delete()
    assert guest.get(address).getvalue().startswith(b"RIFF")
    assert not Picture.objects.unused()


def test_a_picture_stays_while_an_assignment_needs_it(
    author, settings, django_capture_on_commit_callbacks
):
    lesson = illustrated(author)
    assignment = author.set(lesson)
    Picture.objects.update(uploaded_at=timezone.now() - timedelta(days=1))
    author.teacher.post(f"{LIBRARY}{lesson.key}/delete/")
    assert not Picture.objects.expired()
    assignment.delete()
    with django_capture_on_commit_callbacks(execute=True):
        Picture.objects.expired().delete()
    assert files(settings) == []


def test_deleting_the_account_deletes_the_library_but_not_a_colleagues_copy(
    author, settings, django_capture_on_commit_callbacks
):
    lesson, other = illustrated(author), Author("nam@example.org")
    author.teacher.post(f"{LIBRARY}{lesson.key}/share/")
    lesson.refresh_from_db()
    copy = other.lesson_at(other.teacher.post(f"{LIBRARY}shared/{lesson.link}/"))
    assert len(files(settings)) == 2
    with django_capture_on_commit_callbacks(execute=True):
        author.group.teacher.user.delete()
    assert (OwnLesson.objects.get(), len(files(settings))) == (copy, 1)
    image = soup_of(other.teacher.get(f"{LIBRARY}{copy.key}/preview/1/")).select_one("main img")
    assert other.teacher.get(image["src"]).getvalue().startswith(b"RIFF")
