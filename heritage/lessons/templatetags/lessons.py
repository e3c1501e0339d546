from random import Random

from django import template
from django.utils.translation import get_language
from wagtail.models import Page

from games.learn.questions import Quantity
from heritage.core.visibility import readable_pages
from heritage.lessons.items import Item
from heritage.lessons.models import LessonPage, LessonsPage, readable_lessons

register = template.Library()


@register.simple_tag
def lessons_page() -> Page | None:
    # The menu asks on every page. Filtered by language, SQLite would read all of that language's.
    pages = readable_pages(LessonsPage).type(LessonsPage).order_by()
    in_language = (
        page
        for page in pages.select_related("locale")
        if page.locale.language_code == get_language()
    )
    return min(in_language, key=lambda page: page.path, default=None)


@register.simple_tag
def lessons_in_language() -> list[LessonPage]:
    return list(readable_lessons().filter(locale__language_code=get_language()))


@register.simple_tag
def number_keys(items: list[Item]) -> list[tuple[str, str, str]]:
    """Of each number that the teacher asks for: its title, and its key as typed and as read."""
    return [
        (item.title, item.data["answer"], Quantity(item.data, Random()).key_as_read)
        for item in items
        if item.kind == "number" and item.data.get("own")
    ]
