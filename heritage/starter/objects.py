"""The starter lists of types, materials and periods, and the starter objects' shared facts."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import transaction

from heritage.collection.facts import LISTS
from heritage.collection.models import ObjectPage
from heritage.starter import specs
from heritage.starter.models import LoadedItem


@transaction.atomic
def add_list_entries() -> None:
    """Each is given once. No visitor sees an entry until an object has it."""
    had = set(LoadedItem.objects.filter(key__startswith="list:").values_list("key", flat=True))
    if not had:
        _let_curators_keep_the_lists()
    new = {
        key: (LISTS[name], row)
        for name, rows in _lists().items()
        for slug, row in rows.items()
        if (key := f"list:{name}:{slug}") not in had
    }
    for model, row in new.values():
        names = _names(row)
        if not any(model.named(name).exists() for name in names):
            years = dict(zip(["earliest_year", "latest_year"], row[: -len(names)], strict=False))
            others = "\n".join(names[2:])
            model.objects.create(name_vi=names[0], name_en=names[1], other_names=others, **years)
    LoadedItem.objects.bulk_create(LoadedItem(key=key) for key in new)


def shared_facts(spec: dict[str, Any]) -> dict[str, Any]:
    """Without any entry that this site has deleted."""

    def find(name: str, slug: str) -> Any:
        return LISTS[name].named(_names(_lists()[name][slug])[0]).first()

    facts = dict(spec.get("shared", {}))
    for name in LISTS.keys() & facts.keys():
        if isinstance(slugs := facts[name], list):
            facts[name] = [entry for slug in slugs if (entry := find(name, slug))]
        else:
            facts[name] = find(name, slugs)
    return facts


def unclassified() -> Iterator[tuple[str, ObjectPage, dict[str, Any]]]:
    """Each starter object that this site had before there were lists: its key, page and facts."""
    had = set(LoadedItem.objects.values_list("key", flat=True))
    for name, spec in specs.page_specs().items():
        if "shared" in spec and (key := f"facts:{name}") not in had:
            pages = ObjectPage.objects.filter(translation_key=specs.translation_key(name))
            if page := pages.filter(alias_of=None).order_by("locale_id").first():
                yield key, page, shared_facts(spec)


def list_names() -> Iterator[tuple[str, str, str]]:
    """Each entry's list, and its name in Vietnamese and in English."""
    for name, rows in _lists().items():
        for vietnamese, english, *_others in map(_names, rows.values()):
            yield name, vietnamese, english


def _lists() -> dict[str, dict[str, list[Any]]]:
    return dict(specs.read(specs.CONTENT / "lists.yaml"))


def _names(row: list[Any]) -> list[str]:
    return [each for each in row if isinstance(each, str)]


def _let_curators_keep_the_lists() -> None:
    """Whoever keeps the glossary does. A museum may have renamed its roles."""
    models = [model._meta.model_name for model in LISTS.values()]
    permissions = Permission.objects.filter(content_type__model__in=models)
    for group in Group.objects.filter(permissions__codename="change_term"):
        group.permissions.add(*permissions)
