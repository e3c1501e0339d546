from django.apps import AppConfig


class CoreConfig(AppConfig):
    name = "heritage.core"
    label = "troxua_core"

    def ready(self) -> None:
        from heritage.core import english_fallback, signals, tree

        english_fallback.install()
        signals.connect()
        tree.install()
