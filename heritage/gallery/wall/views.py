"""The page that the browser prints: `?objects=3,5,8` or `?tour=12`."""

import re
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from wagtail.admin import messages
from wagtail.admin.utils import get_valid_next_url_from_request
from wagtail.models import Page

from games.web.languages import is_for_tourists
from games.web.slow_views import long_view
from heritage.collection.models import Artefact, ObjectPage
from heritage.gallery.wall import sizes
from heritage.gallery.wall.cards import CAUTIONS, Card, cards_for
from heritage.gallery.wall.forms import BOOKLET, PrintForm
from heritage.library.models import SiteImage
from heritage.tours.models import TourPage

MOST_LABELS = 500
_ID = re.compile(r"\b[0-9]{1,9}\b")


def address_for(artefact_ids: Iterable[int], back: str) -> str:
    objects = ",".join(map(str, artefact_ids))
    return f"{reverse('wall-labels')}?objects={objects}&{urlencode({'next': back})}"


def too_many(request: HttpRequest, back: str) -> HttpResponse:
    refusal = _("Labels are made for at most %(count)d objects at a time. Choose fewer.")
    messages.error(request, refusal % {"count": MOST_LABELS})
    return redirect(back)


@long_view
def wall_labels(request: HttpRequest) -> HttpResponse:
    form = PrintForm(request.GET)
    is_tour = "tour" in request.GET
    back = get_valid_next_url_from_request(request) or reverse("tours" if is_tour else "labels")
    if is_tour:
        context = _of_a_tour(request, form)
    else:
        ids = list(dict.fromkeys(map(int, _ID.findall(request.GET.get("objects", "")))))
        if len(ids) > MOST_LABELS:
            return too_many(request, back)
        context = _of_objects(request, form, ids)
    if not (cards := context["cards"]):
        messages.error(request, _("There is nothing to make labels for. Choose some objects."))
        return redirect(back)
    concerned = [(each, [card for card in cards if each in card.cautions]) for each in CAUTIONS]
    formats = [(key, name) for key, (_size, name) in sizes.USUAL.items()]
    context |= {
        "form": form,
        "formats": [*formats, (BOOKLET, _("Large-print booklet"))],
        "chosen": {
            key: request.GET[key] for key in ("objects", "tour", "next") if key in request.GET
        },
        "back": back,
        "has_address": bool(settings.PUBLIC_URL),
        "has_translations": any(map(is_for_tourists, form.languages)),
        "warnings": [pair for pair in concerned if pair[1]],
    }
    if size := form.size:
        return render(request, "gallery/wall/labels.html", context | _on_sheets(cards, size))
    _find_photographs(cards)
    return render(request, "gallery/wall/booklet.html", context)


def _of_objects(request: HttpRequest, form: PrintForm, ids: list[int]) -> dict[str, Any]:
    keys = dict(Artefact.objects.filter(pk__in=ids).values_list("pk", "translation_key"))
    cards = cards_for(ObjectPage, [keys[pk] for pk in ids if pk in keys], form.languages, request)
    subject = ngettext("%(count)d object", "%(count)d objects", len(cards)) % {"count": len(cards)}
    return {
        "cards": cards,
        "subject": subject,
        "front": [(code, "") for code in form.languages],
        "left_out": len(ids) - len(cards),
    }


def _of_a_tour(request: HttpRequest, form: PrintForm) -> dict[str, Any]:
    """The tour's own label comes first, for the entrance."""
    if not _ID.fullmatch(request.GET["tour"]):
        raise Http404
    tour = get_object_or_404(TourPage, pk=request.GET["tour"])
    if not (own := cards_for(TourPage, [tour.translation_key], form.languages, request)):
        raise Http404
    if not tour.live:
        if not tour.permissions_for_user(request.user).can_edit():
            raise Http404
        tour = tour.get_latest_revision_as_object()
    with translation.override(tour.locale.language_code):
        numbers = _stop_numbers(tour)
    cards = cards_for(ObjectPage, list(numbers), form.languages, request)
    for card in cards:
        card.stop = numbers[card.key]
    titles = {words.language: words.title for words in own[0].words}
    return {
        "cards": own + cards,
        "subject": tour.title,
        "front": [(code, titles.get(code, "")) for code in form.languages],
        "left_out": len(numbers) - len(cards),
        "has_hidden_stops": any(stop.is_hidden for stop in tour.all_stops),
    }


def _stop_numbers(tour: TourPage) -> dict[UUID, int | None]:
    """Of each object's first stop. An unpublished object's stop is hidden, and has no number."""
    chosen = [stored["value"].get("object") for stored in tour.stops.raw_data]
    keys = dict(Page.objects.filter(pk__in=chosen).values_list("pk", "translation_key"))
    numbers: dict[UUID, int | None] = {}
    for page_id, stop in zip(chosen, tour.all_stops, strict=True):
        if key := keys.get(page_id):
            numbers[key] = numbers.get(key) or stop.number or None
    return numbers


def _on_sheets(cards: list[Card], size: sizes.Size) -> dict[str, Any]:
    rows = _in_groups(cards, size.sheet.across)
    return {
        "size": size,
        "sheets": _in_groups(rows, size.sheet.down),
        "margin": sizes.MARGIN,
        "marks": sizes.MARKS,
        "heading": sizes.HEADING,
    }


def _in_groups(items: list[Any], count: int) -> list[list[Any]]:
    return [items[start : start + count] for start in range(0, len(items), count)]


def _find_photographs(cards: list[Card]) -> None:
    images = SiteImage.objects.prefetch_renditions().in_bulk([card.image_id for card in cards])
    for card in cards:
        card.photograph = images.get(card.image_id)
