"""What a page tells the apps that its link is shared in."""

from hashlib import sha256

from django import template
from django.urls import reverse
from wagtail.models import Page

from heritage.articles import share_card
from heritage.core.reading import parameters_read
from heritage.core.templatetags.chrome import get_masthead

register = template.Library()


@register.simple_tag
def page_picture_address(page: Page) -> str:
    """Apps keep a picture for weeks, so its address changes with what is in it."""
    words = f"{get_masthead().name}\n{page.title}\n{getattr(page, 'plain_summary', '')}"
    version = sha256(f"{words}{share_card.version_of(page)}".encode()).hexdigest()[:8]
    return reverse("page-picture", args=[page.pk], query={"v": version})


@register.simple_tag(takes_context=True)
def shared_address(context: template.Context, canonical: str) -> str:
    """Facebook links to this in place of what was shared, so it keeps an experiment or a bill."""
    request = context["request"]
    if not request.resolver_match or request.resolver_match.url_name == "wagtail_serve":
        return canonical
    query = parameters_read(request)
    return canonical.partition("?")[0] + (f"?{query.urlencode()}" if query else "")
