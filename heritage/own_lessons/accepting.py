"""Making a draft page of a lesson that a teacher offered. Their words stay plain text."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from wagtail.coreutils import find_available_slug

from games.web.receipts import turn
from heritage.accounts.models import User
from heritage.core.forms import usable_slug
from heritage.desk.originals import NOT_AN_ALIAS
from heritage.lessons.blocks import StepsBlock
from heritage.lessons.items import NOTE
from heritage.lessons.keys import Data
from heritage.lessons.models import LessonPage, LessonsPage
from heritage.library.models import SiteImage
from heritage.own_lessons.models import Picture, Submission
from heritage.own_lessons.plain_text import as_html


def accept(submission: Submission, curator: User, reply: str) -> LessonPage:
    """Raises `ValidationError` if it has been decided, or there is nowhere to put it."""
    with turn("pages"), ExitStack() as on_failure:
        _require_waiting(Submission.objects.filter(pk=submission.pk, status="waiting").exists())
        parent = _parent_for(submission, curator)
        images = _stored_images(submission, curator, on_failure)
        with transaction.atomic():
            for image in images.values():
                image.save()
            page = _page_for(submission, parent, curator, images)
            parent.add_child(instance=page)
            page.save_revision(user=curator, log_action=True, clean=False)
            _decide(submission, Submission.Status.ACCEPTED, reply, page)
        on_failure.pop_all()
    return page


def decline(submission: Submission, reply: str) -> None:
    _decide(submission, Submission.Status.DECLINED, reply, None)


def _decide(submission: Submission, status: str, reply: str, page: LessonPage | None) -> None:
    waiting = Submission.objects.filter(pk=submission.pk, status=Submission.Status.WAITING)
    _require_waiting(bool(waiting.update(status=status, reply=reply, page=page, contents=[])))


def _require_waiting(is_waiting: bool) -> None:
    if not is_waiting:
        raise ValidationError(_("This offer has already been decided, or withdrawn."))


def _parent_for(submission: Submission, curator: User) -> LessonsPage:
    lists = LessonsPage.objects.filter(NOT_AN_ALIAS, locale__language_code=submission.language)
    for each in lists.order_by("path"):
        if each.permissions_for_user(curator).can_add_subpage():
            return each  # type: ignore[no-any-return]
    raise ValidationError(
        _("There is no list of lessons in this lesson’s language that you may add a page to.")
    )


def _stored_images(
    submission: Submission, curator: User, on_failure: ExitStack
) -> dict[str, SiteImage]:
    """The museum's own copies, by their pictures' keys. Only their files are stored yet."""
    described = {data["picture"]["key"]: data for data in submission.contents if "picture" in data}
    with translation.override(submission.language):
        licence = _("Used by permission of the teacher")
    images = {}
    for picture in Picture.objects.filter(key__in=described):
        data = described[str(picture.key)]
        with default_storage.open(picture.file.name) as file:
            content = ContentFile(file.read(), name=f"{picture.key.hex}.webp")
        images[str(picture.key)] = image = SiteImage(
            title=data["title"],
            description=data["picture"]["alt"],
            credit=submission.credit,
            licence=licence,
            uploaded_by_user=curator,
            file=content,
        )
        image.store_files()
        on_failure.callback(image.discard_files_on_commit)
        on_failure.callback(default_storage.delete, image.file.name)
    return images


def _page_for(
    submission: Submission, parent: LessonsPage, curator: User, images: dict[str, SiteImage]
) -> LessonPage:
    try:
        slug = usable_slug(submission.title)[:200]
    except ValidationError:
        slug = "lesson"
    title = _without_footnotes(submission.title)
    return LessonPage(
        title=title,
        slug=find_available_slug(parent, slug),
        live=False,
        has_unpublished_changes=True,
        owner=curator,
        locale=parent.locale,
        summary=_without_footnotes(submission.summary)[:400],
        credit=submission.credit,
        about_loc=submission.about_loc,
        steps=[block for data in submission.contents for block in _blocks_for(data, images)],
    )


def _without_footnotes(text: str) -> str:
    return text.replace("[^", "[ ^")


def _blocks_for(data: Data, images: dict[str, SiteImage]) -> Iterator[dict[str, Any]]:
    """A page's question has no picture, so one goes in a reading before it."""
    body: list[dict[str, Any]] = []
    if data["kind"] == NOTE and data["text"]:
        body.append({"type": "text", "value": as_html(data["text"])})
    if image := images.get(data.get("picture", {}).get("key")):
        body.append({"type": "picture", "value": {"image": image.pk, "caption": ""}})
    if body:
        yield {"type": "reading", "value": {"title": data["title"], "body": body}}
    if data["kind"] != NOTE:
        names = StepsBlock.base_blocks[data["kind"]].child_blocks
        yield {"type": data["kind"], "value": {name: data[name] for name in names if name in data}}
