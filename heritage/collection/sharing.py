"""How an object's pages share its facts, with the drafts, review and history of their words.

A revision holds every fact, and what each that it changed was before. Publishing it applies only
those changes. docs/collection.md tells the whole of it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.db.models import Q
from wagtail.log_actions import log
from wagtail.models import Page, Revision, WorkflowState

from heritage.articles.models import CitedPage
from heritage.collection import artefacts, halves, spreading
from heritage.collection.artefacts import Artefact
from heritage.collection.drafts import Draft
from heritage.collection.facts import (
    FORMER_NAMES,
    NUMBERS,
    STREAMS,
    Facts,
    Stored,
    differences,
    no_facts,
    tidy,
)
from heritage.collection.history import logged_apart

# Saving any of these fields bears on the facts. An alias that is set free is a copy.
_BEARING_ON_FACTS = {*STREAMS, *FORMER_NAMES, "alias_of", "alias_of_id"}
_NEVER_IN_A_REVISION = ("artefact", "unsettled", "unpublished_facts")


@dataclass(frozen=True)
class _Past:
    """What is known of a version that is not its page's newest."""

    recorded: list[str]  # Release 46b58f0 recorded only a few of the facts.
    live_revision_id: int | None


class SharingPage(CitedPage):
    artefact_id: Any
    artefact: Any = models.ForeignKey(
        Artefact, models.PROTECT, null=True, editable=False, related_name="pages"
    )
    # This page's own version of each fact on which the languages disagreed at the upgrade.
    unsettled = models.JSONField(null=True, editable=False)
    # A page that is not live keeps its draft in its row, as Wagtail does with the words.
    unpublished_facts = models.JSONField(null=True, editable=False)

    exclude_fields_in_copy = ["unpublished_facts"]

    _is_built = False
    _is_from_a_row = False
    _only_words: frozenset[str] = frozenset()  # Streams that are not yet joined to their facts.
    _past: _Past | None = None

    class Meta:
        abstract = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A new translation that is given no photographs has the object's.
        self._only_words = frozenset(name for name in STREAMS if not self.__dict__.get(name))
        self._is_built = True

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Any:
        page = super().from_db(*args, **kwargs)
        page._only_words, page._is_from_a_row = frozenset(STREAMS), True
        return page

    def refresh_from_db(self, using: Any = None, fields: Any = None, **options: Any) -> None:
        self._is_built = False
        try:
            super().refresh_from_db(using, fields, **options)
        finally:
            self._is_built = True
        self._only_words |= {name for name in STREAMS if fields is None or name in fields}
        if fields is None:
            self._is_from_a_row, self._past = True, None
            self.__dict__.pop("_draft", None)

    @property
    def shared(self) -> Facts:
        """As this draft or live page has them."""
        return self._draft.for_reading

    def change_shared(self, **facts: Any) -> None:
        """In this version, like setting a field. Entries of the lists may be given as ids."""
        self._set_draft(self._draft.having({name: tidy(name, facts[name]) for name in facts}))

    def shared_draft(self, by_place: bool = True) -> Draft:
        """With whatever has been done to this page's photographs and parts."""
        for name in STREAMS.keys() - self._only_words:
            stream = getattr(self, name)
            stored = stream.stream_block.get_prep_value(stream)
            blocks = halves.paired(stored, self._draft.facts[name], by_place)
            if blocks != stored:
                setattr(self, name, blocks)
            self._draft = self._draft.having({name: tidy(name, halves.shared_half(blocks))})
        return self._draft

    def published_facts(self) -> Stored:
        """Read afresh, as this language shows them."""
        artefact = self._find_artefact(afresh=True)
        return (artefact.facts if artefact else no_facts()) | (self.unsettled or {})

    def start_from(self, base: Stored) -> None:
        """Counts as changes only what differs from `base`, and takes the rest as it is now."""
        self._set_draft(Draft(base, self.shared_draft().facts).upon(self.published_facts()))

    def restore(self) -> None:
        """Makes an earlier version a draft that would bring back every fact that it recorded."""
        if past := self._past:
            facts, published = self.shared_draft().facts, self.published_facts()
            recorded = {name: facts[name] for name in past.recorded}
            self._set_draft(Draft(published, published | recorded).upon(published))
            self._past = None

    @cached_property
    def _draft(self) -> Draft:
        artefact = self._find_artefact()
        published = (artefact.facts if artefact else no_facts()) | (self.unsettled or {})
        if self._is_from_a_row:
            return Draft.of(published, self.unpublished_facts or {})
        given = {
            fact: text for name, fact in FORMER_NAMES.items() if (text := vars(self).get(name))
        }
        return Draft(published, published | given)

    def _find_artefact(self, afresh: bool = False) -> Any:
        if self.artefact_id:
            return Artefact.objects.filter(pk=self.artefact_id).first() if afresh else self.artefact
        return Artefact.objects.filter(translation_key=self.translation_key).first()

    def _set_draft(self, draft: Draft, *more_words: "SharingPage") -> None:
        for name in STREAMS:
            if more_words or draft.facts[name] != self._draft.facts[name]:
                wordings = (page.blocks_of(name) for page in (self, *more_words))
                setattr(self, name, halves.join(draft.facts[name], *wordings))
        self._draft = draft

    def blocks_of(self, name: str) -> halves.Blocks:
        """At least the words of a stream, with no query."""
        stream = vars(self)[name] if name in vars(self) else getattr(self, name)
        return halves.paired(stream.stream_block.get_prep_value(stream), [])

    def serializable_data(self) -> dict[str, Any]:
        snapshot = self.shared_draft().snapshot(self.artefact_id)
        content = super().serializable_data()
        kept = {name: value for name, value in content.items() if name not in _NEVER_IN_A_REVISION}
        return kept | {"shared": snapshot}

    def with_content_json(self, content: dict[str, Any]) -> Any:
        page = super().with_content_json(content)
        page.artefact_id, page.unsettled = self.artefact_id, self.unsettled
        page._only_words = frozenset()
        published = page.published_facts()
        if snapshot := content.get("shared"):
            recorded, was = snapshot["facts"], snapshot["was"]
            if snapshot["artefact"] not in (None, self.artefact_id):  # It came with a copy.
                recorded, was = (_without_numbers(each) for each in (recorded, was))
        else:
            recorded, was = _recorded_by_first_release(page, published), {}
        for name in STREAMS:
            setattr(page, name, halves.paired(page.blocks_of(name), recorded[name]))
        page._draft = Draft(no_facts() | recorded | was, no_facts() | recorded)
        newest = None if self.alias_of_id else self.latest_revision
        if newest and _stamp(newest.content) != _stamp(content):
            page._past = _Past(list(recorded), self.live_revision_id)
        elif not newest or self.has_unpublished_changes:  # A draft keeps up; history stands still.
            page._set_draft(page._draft.upon(published), self)
        return page

    def clean(self) -> None:
        super().clean()
        self.clean_shared()

    def clean_shared(self) -> None:
        if (draft := self.shared_draft()).changed:
            artefact = self._find_artefact(afresh=True)
            facts = draft.upon(artefact.facts).facts if artefact else draft.facts
            artefacts.check(facts, artefact and artefact.pk)

    def save_revision(self, *args: Any, **kwargs: Any) -> Revision:
        self.restore()
        self.start_from(self._draft.base)
        return super().save_revision(*args, **kwargs)

    def save(self, *args: Any, **kwargs: Any) -> Any:
        fields = kwargs.get("update_fields")
        if fields is not None and not _BEARING_ON_FACTS.intersection(fields):
            return super().save(*args, **kwargs)
        if fields is not None:
            kwargs["update_fields"] = {*fields, *_NEVER_IN_A_REVISION}
        before = self.shared_draft(), self.artefact_id, self.unsettled
        try:
            with transaction.atomic():
                changed = self.store_facts()
                result = super().save(*args, **kwargs)
                if changed:
                    self._tell_other_pages(changed)
                return result
        except Exception:
            self._draft, self.artefact_id, self.unsettled = before
            raise

    def store_facts(self) -> list[str]:
        """A step of saving. Returns the facts that changed for the object's other pages too."""
        self.shared_draft()
        artefact = self._own_artefact()
        past = self._past
        if past and self.live and (self.live_revision_id or 0) < (past.live_revision_id or 0):
            self.restore()
        is_new, shared, own = artefact.pk is None, artefact.facts, self.unsettled or {}
        draft = self._draft.upon(shared | own)
        changed = []
        may_store = (
            not self.alias_of_id and draft.changed and (self.live or is_new or self._is_unseen())
        )
        if is_new or may_store:
            own = {name: draft.facts[name] for name in own if draft.facts[name] != shared[name]}
            facts = draft.facts | {name: shared[name] for name in own}
            artefacts.check(facts, artefact.pk)
            artefact.store(facts)
            changed, draft = differences(shared, facts), Draft(draft.facts, draft.facts)
        if self.live and self.live_revision_id and self._draft.changed and not self.alias_of_id:
            _mark_as_applied(self.live_revision)
        self.artefact, self.unsettled = artefact, own or None
        self.unpublished_facts = None if self.live else draft.changes or None
        self._set_draft(draft)
        return [] if is_new else changed

    def _own_artefact(self) -> Artefact:
        """Locked, or else unsaved. A copy is another object, and so has no number yet."""
        rows = Artefact.objects.select_for_update()
        if self.alias_of_id:
            original = (
                type(self)._base_manager.only("artefact", "unsettled").get(pk=self.alias_of_id)
            )
            self.unsettled = original.unsettled
            return rows.get(pk=original.artefact_id)
        if found := rows.filter(translation_key=self.translation_key).first():
            return found
        facts = self._draft.facts
        if left := rows.filter(pk=self.artefact_id).first():
            if not left.pages.filter(translation_key=left.translation_key).exists():
                # This was an alias, and its original has been deleted.
                left.translation_key = self.translation_key
                left.save()
                return left
            facts = no_facts() | _without_numbers(facts)
        self._draft, self.unsettled = Draft(no_facts(), facts), None
        return Artefact(translation_key=self.translation_key)

    def _is_unseen(self) -> bool:
        """Whether no page of the object is live, scheduled or under review."""
        pages = Page.objects.filter(translation_key=self.translation_key)
        if pages.filter(Q(live=True) | Q(aliases__live=True)).exists():
            return False
        of_pages = {
            "base_content_type": self.get_base_content_type(),
            "object_id__in": [str(pk) for pk in pages.values_list("pk", flat=True)],
        }
        return not (
            WorkflowState.objects.filter(**of_pages, status="in_progress").exists()
            or Revision.objects.filter(**of_pages, approved_go_live_at__isnull=False).exists()
        )

    def _tell_other_pages(self, changed: list[str]) -> None:
        names = spreading.names_in(self)
        for other in self.artefact.pages.exclude(pk=self.pk):
            spreading.catch_up(other, names)
            if self.live and not other.alias_of_id:
                details = {"facts": changed, "language": self.locale.language_code}
                author = self.live_revision.user if self.live_revision_id else None
                with logged_apart():
                    log(other, "troxua.shared_facts", user=author, data=details)


def _stamp(content: dict[str, Any]) -> Any:
    return content["shared"]["stamp"] if "shared" in content else content


def _without_numbers(facts: Stored) -> Stored:
    return {name: value for name, value in facts.items() if name not in NUMBERS}


def _recorded_by_first_release(page: SharingPage, published: Stored) -> Stored:
    blocks = {name: halves.paired(page.blocks_of(name), published[name]) for name in STREAMS}
    texts = {fact: tidy(fact, vars(page)[name]) for name, fact in FORMER_NAMES.items()}
    return texts | {name: halves.shared_half(blocks[name]) for name in STREAMS}


def _mark_as_applied(revision: Revision) -> None:
    """Publishing it again, after an unpublishing, must not undo what was changed in between."""
    if revision.content.get("shared", {}).get("was"):
        content = revision.content | {"shared": revision.content["shared"] | {"was": {}}}
        Revision.objects.filter(pk=revision.pk).update(content=content)
