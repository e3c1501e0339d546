"""What is done inside `troxua shell`, because no plain form or page will do it."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.db.models import DateTimeField, F
from wagtail.models import Locale, Page

from heritage.collection import records

# Games, rooms, classes, live lessons, unused pictures and sessions all expire.
APPS_THAT_EXPIRE = (
    "troxua_games",
    "troxua_classroom",
    "troxua_live",
    "troxua_own_lessons",
    "sessions",
)
A_CENTURY = timedelta(days=36_525)


def appoint_curator(username: str, password: str) -> None:
    user = _model("troxua_accounts.User").objects.create_user(username, password=password)
    user.groups.add(_model("auth.Group").objects.get(name__contains="Curator"))


def write_pages(username: str) -> dict[str, Any]:
    user = _model("troxua_accounts.User").objects.get(username=username)
    lesson = _write_a_lesson(user)
    return {
        "edited page": _edit_a_page(user),
        "new page": _write_and_translate_a_page(user),
        "lesson key": str(lesson.translation_key),
    }


def catalogue_an_object(username: str) -> dict[str, Any]:
    """Published in both languages, with a draft that changes a shared fact."""
    user = _model("troxua_accounts.User").objects.get(username=username)
    horn = _model("troxua_collection.Material").find_or_add(
        {"vi": "Sừng trâu", "en": "Buffalo horn"}
    )
    facts = {
        "inventory_number": "BTTN 12/S",
        "former_numbers": ["Cũ 408"],
        "materials": [horn.pk],
        "sizes": [{"dimension": "height", "value": "137", "unit": "mm"}],
        "photographs": [_model("troxua_library.SiteImage").objects.earliest("pk").pk],
        "storage_place": "Kho 2, tủ 4",
    }
    words = {"vi": {"title": "Ống lắc hột", "date": "TK XIX"}, "en": {"title": "A dice cup"}}
    cup = records.create(records.Values(facts, words), user)
    records.publish(cup, user)
    records.update(cup, records.Values({"quantity": 3}), user)
    return {
        page.locale.language_code: {"id": page.pk, "address": page.url, "title": page.title}
        for page in cup.pages.all()
    }


def authored_questions() -> list[str]:
    stored = _model("troxua_classroom.Assignment").objects.all()
    steps = (item.data for assignment in stored for item in assignment.items)
    return [step["question"] for step in steps if "question" in step]


def stored_record(game_id: str) -> Any:
    return _model("troxua_games.StoredGame").objects.get(pk=game_id).record


def move_dates_a_century_on() -> None:
    """So that nothing has expired when the tests run. The dates keep their order."""
    for label in APPS_THAT_EXPIRE:
        for model in apps.get_app_config(label).get_models():
            dates = [each.name for each in model._meta.fields if isinstance(each, DateTimeField)]
            if dates:
                model._base_manager.update(**{name: F(name) + A_CENTURY for name in dates})


def _model(label: str) -> Any:
    return apps.get_model(label)


def _page(slug: str) -> Any:
    return Page.objects.get(slug=slug, locale__language_code__in=("vi", "en")).specific


def _save(page: Any, user: Any, changes: dict[str, Any], publish: bool = True) -> Any:
    page.refresh_from_db()
    for name, value in changes.items():
        setattr(page, name, value)
    revision = page.save_revision(user, log_action=True)
    if publish:
        revision.publish(user)
    return revision


def _text(words: str) -> dict[str, str]:
    return {"type": "text", "value": f"<p>{words}</p>"}


def _edit_a_page(user: Any) -> dict[str, Any]:
    page = _page("what-is-xam-huong")
    body = [_text("Our curator added this opening."), *page.body.raw_data]
    titles = ["An early retitling", "The title that visitors read", "A draft that still waits"]
    revisions = [
        _save(page, user, {"title": title, "body": body}, publish=title != titles[-1])
        for title in titles
    ]
    return {
        "id": page.pk,
        "address": page.url,
        "title": titles[1],
        "draft title": titles[2],
        "revisions": [(each.pk, title) for each, title in zip(revisions, titles, strict=True)],
    }


def _write_and_translate_a_page(user: Any) -> dict[str, Any]:
    picture = _model("troxua_library.SiteImage").objects.get()
    document = _model("troxua_library.SiteDocument").objects.get()
    uploads = [
        {"type": "picture", "value": {"image": picture.pk}},
        {"type": "file", "value": {"file": document.pk, "caption": "1925"}},
    ]
    article = _model("troxua_articles.ArticlePage")
    vi = article(title="Phường Đúc 狀元", slug="phuong-duc", summary="Một làng nghề.", body=uploads)
    _page("bai-viet").add_child(instance=vi)
    _save(vi, user, {"body": [_text("Ở đây có đũa ngà."), *uploads]})
    en = vi.copy_for_translation(Locale.objects.get(language_code="en"))
    english = {"title": "The foundries of Phường Đúc", "slug": "foundries", "summary": "A village."}
    _save(en, user, {"body": [_text("They have đũa ngà here."), *uploads], **english})
    return {
        language: {"id": page.pk, "address": page.url, "title": page.title}
        for language, page in (("vi", _page("phuong-duc")), ("en", _page("foundries")))
    }


def _write_a_lesson(user: Any) -> Any:
    """It has every kind of step, generated topic and puzzle theme that the release offers."""
    lesson_page = _model("troxua_lessons.LessonPage")
    kinds = lesson_page._meta.get_field("steps").stream_block.child_blocks

    def one_for_each(kind: str, choice: str, **fields: str) -> list[dict[str, Any]]:
        keys = [key for key, _label in kinds[kind].child_blocks[choice].field.choices if key]
        return [{"type": kind, "value": {"title": key, choice: key, **fields}} for key in keys]

    steps = [
        *one_for_each("task", "place", text="Try it for five minutes."),
        *one_for_each("generated", "topic"),
        *one_for_each("puzzle", "theme", difficulty="1"),
        {"type": "tutorial", "value": {"title": "Dice", "stage": "three-minutes"}},
    ]
    starters = lesson_page.objects.filter(locale__language_code="en").order_by("path")
    seen = {"task", "generated", "puzzle"}
    for step in (step for each in starters for step in each.steps.raw_data):
        shows = {step["type"], *(block["type"] for block in step["value"].get("body", []))}
        if not shows <= seen:  # A kind of step, or of block within one, that is new here.
            steps.append(step)
            seen |= shows
    words = dict.fromkeys(["title", "summary", "enquiry", "objectives"], "Every kind of step")
    lesson = lesson_page(slug="every-kind-of-step", steps=steps, **words)
    starters[0].get_parent().add_child(instance=lesson)
    _save(lesson, user, {})
    return lesson
