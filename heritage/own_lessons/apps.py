from django.apps import AppConfig


class OwnLessonsConfig(AppConfig):
    name = "heritage.own_lessons"
    label = "troxua_own_lessons"
