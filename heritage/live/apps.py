from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "heritage.live"
    label = "troxua_live"
