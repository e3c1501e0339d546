"""The site as other sites show it: a link's picture, and the roller in a frame."""

import re

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from games.play.xamhuong.pictures import draw_card
from games.web.lettering import drawable_language
from games.web.public import public_view
from games.web.slow_views import slow_view
from heritage.articles import share_card
from heritage.core.languages import best_version
from heritage.core.templatetags.chrome import get_masthead
from heritage.core.text import HAN
from heritage.core.visibility import readable_pages

EMBLEM = (4, 4, 2, 4, 2, 4)


@public_view
@slow_view
@require_safe
@cache_control(public=True, max_age=3600)
def page_picture(request: HttpRequest, page_id: int) -> HttpResponse:
    page = get_object_or_404(readable_pages(), pk=page_id).specific
    if (language := drawable_language(page.locale.language_code)) != page.locale.language_code:
        page = best_version(readable_pages().translation_of(page, True), language).specific
    with translation.override(page.locale.language_code):
        name = get_masthead().name
    # The picture's fonts have no Hán.
    title, summary = (re.sub(f"[{HAN}]", "", text) for text in (page.title, page.plain_summary))
    if picture := share_card.picture_of(page):
        card = share_card.draw(picture, name, title, summary)
    else:
        card = draw_card(EMBLEM, name, title, [summary])
    return HttpResponse(card, content_type="image/png")


@public_view
@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})
def embed(request: HttpRequest) -> HttpResponse:
    return render(request, "gallery/embed.html")
