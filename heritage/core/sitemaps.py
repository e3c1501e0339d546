from datetime import datetime
from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from wagtail.models import Page

from games.play.destinations import all_destinations
from games.web.languages import is_for_tourists, offered_languages
from games.web.public import public_view
from games.web.slow_views import long_view
from heritage.core import tourist_path
from heritage.core.addresses import address_book
from heritage.core.visibility import listed_pages


class PageSitemap(Sitemap):  # type: ignore[type-arg]
    """Wagtail's own lists one language, under the host name stored for the site."""

    def items(self) -> list[Any]:
        """Rows, because tens of thousands of whole pages would take seconds to make."""
        pages = (
            listed_pages()
            .filter(locale__language_code__in=dict(offered_languages()))
            .order_by("path")
        )
        rows = pages.values_list("url_path", "last_published_at", named=True)
        return [page for page in rows if self.location(page)]

    def location(self, page: Page) -> str:
        return address_book().url_of_path(page.url_path)

    def lastmod(self, page: Page) -> datetime | None:
        published: datetime | None = page.last_published_at
        return published


class GameSitemap(Sitemap):  # type: ignore[type-arg]
    i18n = True

    def items(self) -> list[str]:
        return [each.route for each in all_destinations()]

    def get_languages_for_item(self, route: str) -> list[str]:
        codes = (code for code, _name in offered_languages())
        return [
            code for code in codes if tourist_path.has_route(route) or not is_for_tourists(code)
        ]

    def location(self, route: str) -> str:
        return reverse(route)


SITEMAPS = {"pages": PageSitemap, "games": GameSitemap}


@public_view
@long_view
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, dict(SITEMAPS))
