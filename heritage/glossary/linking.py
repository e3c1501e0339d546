"""Links the first mention of each glossary term in a stretch of our own rendered HTML."""

import re
from html import escape

from django.urls import reverse
from django.utils.translation import get_language

from games.web.caching import cache_until_content_changes
from games.web.languages import is_for_tourists
from heritage.glossary.models import Term

# Controls, headings and drawings are passed over whole, and any other tag singly.
_MARKUP = r"<(a|button|h[1-6]|label|script|summary|svg|th)\b.*?</\1>|<[^>]*>"
# A browser's translation would turn a name such as “xin làng” into its everyday words.
_AS_VIETNAMESE = 'lang="vi" translate="no"'


def link_terms(html: str) -> str:
    pattern, slugs, linkable = _glossary()
    linked = set()

    def link(match: re.Match[str]) -> str:
        slug = slugs.get((match["term"] or "").lower())
        if slug not in linkable:
            return match[0]
        if slug in linked or is_for_tourists(get_language()):  # Their languages have no glossary.
            return f"<span {_AS_VIETNAMESE}>{match[0]}</span>"
        linked.add(slug)
        address = reverse("term", args=[slug])
        return f'<a class="term" {_AS_VIETNAMESE} href="{address}">{match[0]}</a>'

    return pattern.sub(link, html) if slugs else html


@cache_until_content_changes()
def _glossary() -> tuple[re.Pattern[str], dict[str, str], set[str]]:
    terms = list(Term.objects.all())
    slugs = {escape(term.name.lower()): term.slug for term in terms}
    # The longest comes first, so that “tứ hường cáp chính” is not taken for “tứ hường”.
    names = "|".join(map(re.escape, sorted(slugs, key=len, reverse=True)))
    pattern = re.compile(rf"{_MARKUP}|(?<![\w&])(?P<term>{names})(?!\w)", re.IGNORECASE | re.DOTALL)
    return pattern, slugs, {term.slug for term in terms if term.link_in_text}
