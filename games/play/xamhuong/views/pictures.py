from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.text import capfirst
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.faults import InvalidInput
from games.play.xamhuong.models import site_rules
from games.play.xamhuong.pictures import draw_card
from games.play.xamhuong.wording.throws import Throw
from games.web.lettering import drawable_language
from games.web.public import public_view
from games.web.slow_views import slow_view
from games.xamhuong.dice import parse_dice


@public_view
@slow_view
@require_safe
@cache_control(public=True, max_age=86400)
def throw(request: HttpRequest, dice: str) -> HttpResponse:
    try:
        thrown = Throw(parse_dice(dice), site_rules())
    except InvalidInput as fault:
        raise Http404 from fault
    with translation.override(drawable_language()):
        lines = [thrown.short_sentence, f"{capfirst(thrown.odds.one_in)}."]
        drawn = draw_card(thrown.dice, "Xăm hường", thrown.title, lines)
    return HttpResponse(drawn, content_type="image/png")
