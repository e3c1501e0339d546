"""Between a teacher's plain text and the HTML of a museum's reading."""

import re
from html import unescape

from django.utils.html import escape, strip_tags

from heritage.core.footnotes import without_markers
from heritage.spreadsheets.reading import tidy_text


def as_html(text: str) -> str:
    """Nothing in it becomes a tag or a footnote."""
    paragraphs = re.split(r"\n{2,}", escape(text).replace("[^", "[&#94;"))
    return "".join("<p>{}</p>".format(each.replace("\n", "<br/>")) for each in paragraphs)


def as_plain_text(html: str) -> str:
    html = " ".join(without_markers(html).split())
    html = re.sub(r"</(p|h\d|[ou]l)>", "\n\n", re.sub(r"<br\s*/?>|</li>", "\n", html))
    lines = unescape(strip_tags(re.sub(r"<li\b[^>]*>", "– ", html))).splitlines()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy_text, lines))).strip()
