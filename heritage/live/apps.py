from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "heritage.live"
    label = "troxua_live"

    def ready(self) -> None:
        from games.tables.finding import add_code_finder
        from heritage.live.afterwards import awaiting, signals  # noqa: F401

        add_code_finder("heritage.live.views.access.address_for_code")
