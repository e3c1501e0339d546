from django.apps import AppConfig


class ClassroomConfig(AppConfig):
    name = "heritage.classroom"
    label = "troxua_classroom"

    def ready(self) -> None:
        from games.tables.finding import add_code_finder
        from heritage.classroom import forgetting, signals  # noqa: F401

        add_code_finder("heritage.classroom.views.entrance.address_for_code")
