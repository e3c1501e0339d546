from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "heritage.live"
    label = "troxua_live"

    def ready(self) -> None:
        from heritage.live.afterwards import awaiting, signals  # noqa: F401
        from games.tables.finding import add_code_finder

        add_code_finder("heritage.live.views.access.address_for_code")
