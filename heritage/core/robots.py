from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web.languages import offered_languages

# Private, or endless. Rooms and experiments are left out: their links need a preview when shared.
UNPREFIXED = ("admin/",)
IN_EACH_LANGUAGE = ("kiosk/", "learn/drill/", "search/")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    prefixed = (
        f"{code}/{path}" for code, _name in offered_languages() for path in IN_EACH_LANGUAGE
    )
    lines = [
        "User-agent: *",
        *(f"Disallow: /{path}" for path in (*UNPREFIXED, *prefixed)),
        f"Sitemap: {request.build_absolute_uri('/sitemap.xml')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")
