from django.urls import include, path

from heritage.own_lessons.views import lessons, library, sharing, steps

app_name = "own-lessons"

of_a_lesson = [
    path("", lessons.overview, name="lesson"),
    path("arrange/", lessons.arrange, name="arrange"),
    path("add/<slug:kind>/", steps.write, name="add"),
    path("steps/<uuid:step_key>/", steps.write, name="step"),
    path("details/", lessons.details, name="details"),
    path("delete/", lessons.delete, name="delete"),
    path("preview/<int:number>/", lessons.preview, name="preview"),
    path("worksheet/", lessons.worksheet, {"with_key": False}, name="worksheet"),
    path("key/", lessons.worksheet, {"with_key": True}, name="key"),
    path("share/", sharing.share, name="share"),
    path("offer/", sharing.offer, name="offer"),
]

urlpatterns = [
    path("", library.library, name="library"),
    path("paste/", library.paste, name="paste"),
    path("copy/<uuid:key>/", library.copy, name="copy"),
    path("shared/<uuid:link>/", sharing.shared, name="shared"),
    path("pictures/<uuid:key>/", library.picture, name="picture"),
    path("<uuid:key>/", include(of_a_lesson)),
]
