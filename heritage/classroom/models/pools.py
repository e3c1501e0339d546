"""A class's pooled throws."""

from django.db import models

from heritage.classroom import news
from heritage.classroom.models.classes import Pupil, SchoolClass


class Pool(news.Announced):
    """An experiment in which the throws of a whole class are added up."""

    group = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pools")
    combination = models.CharField(max_length=32)
    throws_each = models.PositiveSmallIntegerField()
    is_open = models.BooleanField(default=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.group_id}: {self.combination}"

    def topics(self) -> list[str]:
        return [self.group.throws_topic, *self.group.pupils_topics()]


class Prediction(news.Announced):
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="predictions")
    pupil = models.ForeignKey(Pupil, models.CASCADE)
    percent = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pool", "pupil"], name="troxua_one_prediction")
        ]

    def __str__(self) -> str:
        return f"{self.percent}%"

    def topics(self) -> list[str]:
        return [news.throws_topic(self.pool.group_id)]


class PooledThrow(models.Model):
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="throws")
    pupil = models.ForeignKey(Pupil, models.CASCADE)
    number = models.PositiveSmallIntegerField()
    dice = models.CharField(max_length=6)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["pool", "pupil", "number"], name="troxua_one_throw_a_tap"
            )
        ]

    def __str__(self) -> str:
        return self.dice
