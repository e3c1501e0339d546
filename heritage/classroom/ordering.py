"""The order of a class's list, which the mark book and every copied column follow."""

from heritage.classroom.models import Pupil


def put_in_order(pupils: list[Pupil]) -> None:
    """Give it the whole class, with the class locked."""
    for place, pupil in enumerate(pupils, 1):
        pupil.place = place
    Pupil.objects.bulk_update(pupils, ["place"])
