"""A teacher's pictures. Only a small copy is kept, drawn afresh and so without metadata."""

import warnings
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import Count, Sum
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from PIL import Image

from heritage.classroom.access import teacher_of
from heritage.classroom.models import Teacher
from heritage.classroom.offers import copies_of_steps
from heritage.library import disk, masters, storage
from heritage.library.forms import PictureField
from heritage.own_lessons.arranging import teachers_turn
from heritage.own_lessons.models import Picture

MEGABYTE = 1024**2
LARGEST_UPLOAD, MOST_PIXELS = 7 * MEGABYTE, 50_000_000
MOST_PICTURES, MOST_BYTES = 200, 50 * MEGABYTE
LONGEST_SIDE, QUALITY = 1280, 80
FOLDER = "own-pictures/"
_STILL_IN_A_FORM = timedelta(minutes=10)


@dataclass(frozen=True)
class SmallCopy:
    content: bytes
    width: int
    height: int


def limits() -> dict[str, int]:
    return {
        "megabytes": LARGEST_UPLOAD // MEGABYTE,
        "megapixels": MOST_PIXELS // 10**6,
        "pictures": MOST_PICTURES,
        "total": MOST_BYTES // MEGABYTE,
    }


def _limits_in_words() -> str:
    text = _(
        "Up to %(megabytes)d MB and %(megapixels)d megapixels. Your library holds "
        "%(pictures)d pictures, or %(total)d MB once they are made smaller."
    )
    return text % limits()


def _too_large() -> str:
    text = _(
        "This picture is too large. The limit is %(megabytes)d MB and %(megapixels)d megapixels."
    )
    return text % limits()


class SmallCopyField(PictureField):
    """It cleans to a `SmallCopy`. The museum's library does the decoding, with its safeguards."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.help_text = lazy(_limits_in_words, str)()
        self.widget.attrs["data-largest"] = LARGEST_UPLOAD
        self.widget.attrs["data-too-large"] = lazy(_too_large, str)()

    def clean(self, data: Any, initial: Any = None) -> SmallCopy | None:
        if not data:
            return None
        if data.size > LARGEST_UPLOAD or _pixels_in(data) > MOST_PIXELS:
            raise ValidationError(_too_large())
        with (
            closing(self.to_python(data).developed) as developed,
            Image.open(developed.preview) as picture,
        ):
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            picture.save(file := BytesIO(), "WEBP", quality=QUALITY)
            return SmallCopy(file.getvalue(), *picture.size)


def _pixels_in(upload: Any) -> int:
    """From its header. `PictureField` explains a file that has none."""
    with suppress(*masters.FAULTS), warnings.catch_warnings(action="ignore"):
        try:
            width, height = masters.open_upload(upload).size
        except Image.DecompressionBombError:
            return MOST_PIXELS + 1
        return width * height
    return 0


def usage_of(teacher: Teacher) -> dict[str, int]:
    return teacher.pictures.aggregate(count=Count("pk"), size=Sum("size", default=0))


def store(copy: SmallCopy, teacher: Teacher) -> Picture:
    """The file is written first, so the transaction is short and a backup never lacks it."""
    picture = Picture(teacher=teacher, size=len(copy.content), width=copy.width, height=copy.height)
    if not _has_room_for(picture, teacher):
        teacher.pictures.filter(uploaded_at__lt=timezone.now() - _STILL_IN_A_FORM).unused().delete()
    try:
        name = default_storage.save(f"{FOLDER}{picture.key.hex}.webp", ContentFile(copy.content))
    except OSError as error:
        if disk.means_full(error):
            raise ValidationError(storage.NO_ROOM) from error
        raise
    picture.file = name
    try:
        with teachers_turn(teacher):
            if not _has_room_for(picture, teacher):
                text = _(
                    "Your library has no room for more pictures: it holds %(pictures)d, or "
                    "%(total)d MB. Delete lessons, cut steps or assignments that have pictures."
                )
                raise ValidationError(text % limits())
            picture.save()
    except BaseException:
        default_storage.delete(name)
        raise
    return picture


def duplicate(picture: Picture, teacher: Teacher) -> Picture:
    with default_storage.open(picture.file.name) as file:
        return store(SmallCopy(file.read(), picture.width, picture.height), teacher)


def _has_room_for(picture: Picture, teacher: Teacher) -> bool:
    used = usage_of(teacher)
    return used["count"] < MOST_PICTURES and used["size"] + picture.size <= MOST_BYTES


def may_see(request: HttpRequest, picture: Picture) -> bool:
    teacher = teacher_of(request)
    if teacher and teacher.pk == picture.teacher_id:
        return True
    # A key typed into a step's text must open nothing, so the database only narrows the search.
    key = str(picture.key)
    copies = copies_of_steps(request, holding=key)
    return any(data.get("picture", {}).get("key") == key for data in copies)
