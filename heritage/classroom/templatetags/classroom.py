from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from heritage.classroom.contact import contact_page
from heritage.classroom.mark_book import Cell, Entry

register = template.Library()
register.simple_tag(contact_page)


@register.filter
def linked(cell: Cell, class_address: str) -> SafeString:
    """A cell of the mark book. There are a thousand, which a template would take a second over.

    The keyboard skips them, and reaches the same work from the pupil's name.
    """
    work, shown = cell.work, cell.sign
    if cell.entry != Entry.FINAL:
        shown = _sign(shown, cell.words)
    if cell.is_late:
        shown = format_html('{}<span class="late-sign">{}</span>', shown, _sign("*", _("Late")))
    return format_html(
        '<a class="{}" href="{}work/{}/pupil/{}/" tabindex="-1">{}</a>',
        cell.entry,
        class_address,
        work.assignment.pk,
        work.pupil.pk,
        shown,
    )


def _sign(sign: str, words: str) -> SafeString:
    pair = '<span aria-hidden="true">{}</span><span class="sr-only"> {}</span>'
    return format_html(pair, sign, words)
