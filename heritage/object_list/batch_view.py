"""A batch's page: first the review, then the progress, and last the report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.views.generic import TemplateView
from django_htmx.http import HttpResponseClientRefresh
from wagtail.admin.views.generic.base import WagtailAdminTemplateMixin

from games.web.languages import main_languages
from heritage.collection import records
from heritage.collection.facts import Facts, no_facts
from heritage.collection.showing import field_in_words
from heritage.core.footnotes import without_markers
from heritage.object_list import batches
from heritage.object_list.listing import ObjectListView
from heritage.object_list.models import SET_ASIDE, SUCCESSES, Action, Batch, Item, Outcome
from heritage.object_list.rights import Rights
from heritage.object_list.rows import thumbnails
from heritage.object_list.states import PageState, states_of, version_of

ITEMS_ON_A_PAGE = 50
State = Batch.State
_FOR_GOOD = (*SET_ASIDE, Outcome.DELETED)  # Checking these again would change nothing.


@dataclass
class Wording:
    page: PageState
    facts: str = ""
    summary: str = ""


@dataclass
class Entry:
    item: Item
    version: str
    number: str = ""
    thumbnail: str = ""
    wordings: list[Wording | None] = field(default_factory=list)  # One for each language.

    @property
    def has_changed(self) -> bool:
        return self.item.outcome == Outcome.WAITING and self.version != self.item.seen

    @property
    def title(self) -> str:
        return next((each.page.draft_title for each in self.wordings if each), "")


def _entries(items: Sequence[Item], rights: Rights) -> list[Entry]:
    """The versions are read last. One that is still as noted vouches for the words."""
    ids = [item.artefact_id for item in items]
    values, states = records.read_many(ids), states_of(ids)
    covers = {key: photos[0] for key in values if (photos := values[key].facts["photographs"])}
    pictures = thumbnails(list(covers.values()))
    entries = []
    for item in items:
        pages = {page.language: page for page in states.get(item.artefact_id, [])}
        entry = Entry(item, version_of(list(pages.values())))
        if record := values.get(item.artefact_id):
            entry.number = record.facts["inventory_number"]
            entry.thumbnail = pictures.get(covers.get(item.artefact_id, 0), "")
            entry.wordings = [
                _wording(record, pages[code], rights) if code in pages else None
                for code, _name in main_languages()
            ]
        entries.append(entry)
    return entries


def _wording(record: records.Values, page: PageState, rights: Rights) -> Wording:
    if not (rights.may_read(page) and (words := record.words.get(page.language))):
        return Wording(page)
    shared = Facts.of(no_facts() | record.facts)
    with translation.override(page.language):
        names = ("object_type", "date", "materials", "measurements")
        facts = [field_in_words(shared, name, words[name]) for name in names]
    summary = words["summary"] or words["description"]
    return Wording(page, without_markers(" · ".join(filter(None, facts))), without_markers(summary))


def _counts(batch: Batch) -> dict[str, int]:
    found = dict(batch.items.order_by().values_list("outcome").annotate(Count("pk")))
    waiting = found.get(Outcome.WAITING, 0)
    succeeded = sum(found.get(outcome, 0) for outcome in SUCCESSES)
    left_out = sum(found.values()) - waiting - succeeded
    return {
        "waiting": waiting,
        "succeeded": succeeded,
        "left_out": left_out,
        "scheduled": found.get(Outcome.SCHEDULED, 0),
        "worth_retrying": left_out - sum(found.get(outcome, 0) for outcome in _FOR_GOOD),
        "done": batch.total - waiting,
    }


class BatchView(WagtailAdminTemplateMixin, TemplateView):
    template_name = "object_list/batch.html"
    header_icon = ObjectListView.header_icon

    @cached_property
    def batch(self) -> Batch:
        return get_object_or_404(Batch, pk=self.kwargs["pk"], user=self.request.user)

    def get_page_title(self) -> str:
        return str(self.batch.get_action_display())

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        return [
            *self.breadcrumbs_items,
            {"url": self.batch.back, "label": ObjectListView.page_title},
            {"url": "", "label": self.get_page_title()},
        ]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        batch, counts = self.batch, _counts(self.batch)
        is_reviewing = batch.state == State.REVIEWING
        shows_left_out = not is_reviewing or "left_out" in self.request.GET
        items = batch.items.all()
        if shows_left_out:
            items = items.exclude(outcome__in=[Outcome.WAITING, *SUCCESSES])
        listing = Paginator(items, ITEMS_ON_A_PAGE).get_page(self.request.GET.get("page"))
        return super().get_context_data(**kwargs) | {
            "batch": batch,
            "counts": counts,
            "is_publishing": batch.action == Action.PUBLISH,
            "is_reviewing": is_reviewing,
            "shows_left_out": shows_left_out,
            "listing": listing,
            "entries": _entries(list(listing), Rights(self.request.user)),
        }

    def post(self, request: HttpRequest, pk: int) -> HttpResponse:
        batch = self.batch
        if "start" in request.POST:
            batches.start(batch)
        elif "stop" in request.POST:
            batch.move(State.RUNNING, State.STOPPED)
        elif "resume" in request.POST:
            batches.resume(batch)
        elif "again" in request.POST:
            left = batch.items.exclude(outcome__in=[*SUCCESSES, *_FOR_GOOD])
            ids = list(left.values_list("artefact_id", flat=True))
            return redirect(batches.prepare(batch.action, ids, request.user, batch.back))
        elif batch.state == State.REVIEWING:
            return redirect(f"{request.get_full_path()}#item-{self._choose()}")
        return redirect(batch)

    def _choose(self) -> int:
        """`drop=<item>` leaves one out. `take=<item>:<version>` takes it as the page showed it."""
        key, _, version = self.request.POST.get("take", "").partition(":")
        key = key or self.request.POST.get("drop", "")
        if not key.isdecimal() or len(key) > 18:
            return 0
        item = self.batch.items.filter(pk=key, outcome__in=[Outcome.WAITING, *SET_ASIDE])
        if version.isalnum():
            item.update(outcome=Outcome.WAITING, seen=version[:32])
        else:
            item.update(outcome=Outcome.DROPPED)
        return int(key)


def progress(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk, user=request.user)
    if batch.state != State.RUNNING or batch.is_stalled:
        return HttpResponseClientRefresh()
    return render(request, "object_list/progress.html", {"batch": batch, "counts": _counts(batch)})
