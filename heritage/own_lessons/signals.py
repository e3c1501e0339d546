from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from heritage.classroom.correcting import Correction, key_corrected
from heritage.classroom.models import Teacher
from heritage.lessons.keys import is_same_question, with_key_of
from heritage.own_lessons.models import Picture, Step


@receiver(post_delete, sender=Picture)
def delete_file(instance: Picture, **kwargs: Any) -> None:
    transaction.on_commit(partial(instance.file.delete, save=False))


@receiver(post_delete, sender=Teacher)
def delete_pictures(**kwargs: Any) -> None:
    """At once, and not with the next clearing."""
    transaction.on_commit(lambda: Picture.objects.filter(teacher=None).unused().delete())


@receiver(key_corrected)
def correct_the_library(correction: Correction, **kwargs: Any) -> None:
    """Otherwise the next class would be given the wrong key again."""
    corrected = correction.corrected
    steps = Step.objects.filter(lesson__teacher=correction.teacher, data__kind=corrected["kind"])
    for step in steps.filter(data__question=corrected["question"]).select_for_update(of=["self"]):
        if correction.may_change(step.item) and is_same_question(step.item.data, corrected):
            data = with_key_of(step.data, corrected)
            data.pop("first_key", None)  # Nobody has answered this one.
            if data != step.data:
                step.data, step.revision = data, step.revision + 1
                step.save(update_fields=["data", "revision"])
