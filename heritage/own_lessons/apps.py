from django.apps import AppConfig


class OwnLessonsConfig(AppConfig):
    name = "heritage.own_lessons"
    label = "troxua_own_lessons"

    def ready(self) -> None:
        from heritage.own_lessons import signals  # noqa: F401
