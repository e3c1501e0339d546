"""A museum's whole catalogue, written in bulk. This runs inside the site under test."""

import uuid
from collections.abc import Iterator
from copy import copy
from itertools import islice
from random import Random
from typing import Any

from django.db import connection, transaction
from django.db.models import F, Max
from wagtail.models import Page, ReferenceIndex, Revision
from wagtail.search.backends import get_search_backend

from heritage.articles.models import ArticlePage
from heritage.collection.models import Artefact, ObjectPage
from heritage.core.content_version import mark_content_changed
from heritage.core.footnotes import without_markers
from heritage.core.models import SitePage
from heritage.desk.models import Translation

BATCH = 200


@transaction.atomic
def grow_to(pages: int) -> None:
    """Of each ten new pages, seven are objects, two their translations, and one an article.

    Each is a starter page under other words, with its revision, references and index entries.
    """
    vietnamese = {"locale__language_code": "vi"}
    record = ObjectPage.objects.filter(**vietnamese).earliest("path")
    article = ArticlePage.objects.filter(depth=4, **vietnamese).earliest("path")
    patterns = [record, article, record.get_translations().get(locale__language_code="en")]
    objects, articles, translations = (_Copier(each) for each in patterns)

    def copies() -> Iterator[tuple[_Copier, SitePage, SitePage | None]]:
        while True:
            for place in range(7):
                yield objects, (original := objects.next()), None
                if place < 2:
                    yield translations, translations.next(original.translation_key), original
            yield articles, articles.next(), None

    wanted = islice(copies(), max(pages - Page.objects.filter(depth__gt=1).count(), 0))
    while batch := list(islice(wanted, BATCH)):
        for copier in (objects, articles, translations):
            copier.store([page for maker, page, _original in batch if maker is copier])
        Translation.objects.bulk_create(
            Translation(page_id=page.pk, source_id=original.pk, seen_id=original.live_revision_id)
            for _copier, page, original in batch
            if original
        )
    mark_content_changed()


class _Copier:
    def __init__(self, pattern: SitePage) -> None:
        self.pattern, self.parent = pattern, pattern.get_parent()
        self.last_path = self.parent.get_children().aggregate(last=Max("path"))["last"]
        self.passages = pattern.passages()
        text = without_markers(" ".join(self.passages))
        self.words, self.sentences = text.split(), text.split(". ")
        self.references = list(ReferenceIndex.get_references_for_object(pattern))
        self.content = pattern.live_revision.content
        self.random = Random(pattern.pk)

    def next(self, translation_key: uuid.UUID | None = None) -> SitePage:
        page = copy(self.pattern)
        page.path = self.last_path = Page(path=self.last_path, depth=page.depth)._inc_path()
        start, number = self.random.randrange(len(self.words)), self.random.randrange(10**5)
        page.title = page.draft_title = " ".join([*self.words[start : start + 5], f"TX{number}"])
        page.summary = self.random.choice(self.sentences)[:300]
        page.slug = f"them-{page.path[-4:].lower()}"
        page.url_path = f"{self.parent.url_path}{page.slug}/"
        page.translation_key = translation_key or uuid.uuid4()
        # Reading each copy's streams would be slow.
        page.passages = lambda: [page.summary, *self.passages[1:]]  # type: ignore[method-assign]
        return page

    def store(self, pages: list[SitePage]) -> None:
        if not pages:
            return
        model = type(self.pattern)
        shared = [each.attname for each in Page._meta.concrete_fields if not each.primary_key]
        rows = [Page(**{name: getattr(page, name) for name in shared}) for page in pages]
        for page, row in zip(pages, Page.objects.bulk_create(rows), strict=True):
            page.id = page.page_ptr_id = row.pk
        self._store_own_fields(pages)
        if isinstance(self.pattern, ObjectPage):
            self._store_facts(pages)
        revisions = Revision.objects.bulk_create(map(self._revision, pages))
        for page, revision in zip(pages, revisions, strict=True):
            page.live_revision_id = revision.pk
            Page.objects.filter(pk=page.pk).update(live_revision=revision, latest_revision=revision)
        Page.objects.filter(pk=self.parent.pk).update(numchild=F("numchild") + len(pages))
        ReferenceIndex.objects.bulk_create(
            _changed(each, id=None, object_id=page.pk) for page in pages for each in self.references
        )
        get_search_backend().add_bulk(model, pages)

    def _store_facts(self, pages: list[Any]) -> None:
        """A translation finds its object already there."""
        keys = [page.translation_key for page in pages]
        copies = (_changed(self.pattern.artefact, id=None, translation_key=key) for key in keys)
        Artefact.objects.bulk_create(copies, ignore_conflicts=True)
        objects = Artefact.objects.in_bulk(keys, field_name="translation_key")
        for page in pages:
            own = objects[page.translation_key]
            ObjectPage.objects.filter(pk=page.pk).update(artefact=own)

    def _store_own_fields(self, pages: list[SitePage]) -> None:
        """`bulk_create` refuses a model that has a parent's table."""
        meta, quote = self.pattern._meta, connection.ops.quote_name
        names = {each.column for each in meta.local_concrete_fields} - {"page_ptr_id", "summary"}
        table, same = quote(meta.db_table), ", ".join(map(quote, sorted(names)))
        with connection.cursor() as sql:
            sql.executemany(
                f"INSERT INTO {table} (page_ptr_id, summary, {same}) "
                f"SELECT %s, %s, {same} FROM {table} WHERE page_ptr_id = %s",
                [(page.pk, page.summary, self.pattern.pk) for page in pages],
            )

    def _revision(self, page: SitePage) -> Revision:
        own = {name: getattr(page, name) for name in ("pk", "title", "slug", "summary")}
        return _changed(
            self.pattern.live_revision,
            id=None,
            object_id=page.pk,
            object_str=page.title,
            content=self.content | own,
        )


def _changed(row: Any, **fields: object) -> Any:
    changed = copy(row)
    vars(changed).update(fields)
    return changed
