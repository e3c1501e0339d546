"""Template tags and filters that any game may use."""

from django import template
from django.conf import settings
from django.template.defaultfilters import linebreaksbr
from django.templatetags.static import static
from django.utils.html import escape, format_html, format_html_join
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.web.phrases import Note, full_stop, long_date, marks, number, points, shortened

register = template.Library()
register.filter(full_stop)
register.filter(shortened)
register.simple_tag(lambda: marks().colon, name="colon")
register.simple_tag(lambda: marks().stop, name="stop")
register.filter(long_date)
register.filter(number)
register.filter(points)

SPRITE = "games/img/pieces.svg"


@register.simple_tag
def piece(name: str, variant: object = "") -> SafeString:
    """A decorative symbol from the sprite."""
    return format_html(
        '<svg class="{0}" aria-hidden="true"><use href="{1}#{0}{2}"/></svg>',
        name,
        static(SPRITE),
        f"-{variant}" if variant else "",
    )


@register.simple_block_tag
def terms(content: str) -> SafeString:
    """Lets the site link its glossary: GAMES_TERM_LINKER names a function from HTML to HTML."""
    linker = getattr(settings, "GAMES_TERM_LINKER", None)
    return mark_safe(import_string(linker)(content) if linker else content)


@register.simple_tag
def ruling_mark() -> SafeString:
    return format_html(
        '<span class="ruling" role="img" aria-label="{0}" title="{0}">◆</span>', _("House ruling")
    )


@register.filter
def untranslated(name: object) -> SafeString:
    """For a name within a sentence. A browser's translation would make “Hoa” into “Flower”."""
    return format_html('<span translate="no">{}</span>', name)


@register.filter
def with_rulings(text: str) -> SafeString:
    return mark_safe(escape(text).replace("◆", ruling_mark()))


@register.simple_tag
def notes(sentences: Note | list[Note]) -> SafeString:
    sentences = [sentences] if isinstance(sentences, Note) else sentences
    marked = ((_note_text(note), ruling_mark() if note.ruling else "") for note in sentences)
    return format_html_join(marks().between_sentences, "{}{}", marked)


def _note_text(note: Note) -> str:
    if note.heading:
        return format_html('<b class="note-heading">{}</b>', note.text)
    return linebreaksbr(note.text) if "\n" in note.text.strip() else note.text
