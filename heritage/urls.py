from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, re_path
from wagtail import urls as wagtail_urls
from wagtail.admin import urls as admin_urls

from heritage.classroom.views import entrance
from heritage.collection import views as collection
from heritage.core import views
from heritage.core.robots import robots
from heritage.core.sitemaps import sitemap
from heritage.decks.views import four_colours
from heritage.gallery import urls as gallery
from heritage.glossary.views import term
from heritage.library.views import unlock
from heritage.search.views import search

handler400 = "heritage.upkeep.refusals.bad_request"

urlpatterns = [
    path("", views.choose_language),
    path("healthz", views.healthz),
    # Routes are tried in order, and most requests are for these.
    *i18n_patterns(
        path("", include(gallery.prefixed)),
        path("play/tu-sac/", four_colours, name="four-colours"),
        path("play/", include("games.urls")),
        path("learn/lessons/", include("heritage.lessons.urls")),
        path("teach/live/reports/", include("heritage.live.afterwards.urls")),
        path("", include("heritage.live.urls")),
        path("teach/library/", include("heritage.own_lessons.urls")),
        path("teach/", include("heritage.classroom.teacher_urls")),
        path("join/", include("heritage.classroom.pupil_urls")),
        path("learn/", include("games.learn.urls")),
        path("collection.csv", collection.download_csv, name="collection-csv"),
        path("collection.json", collection.download_json, name="collection-json"),
        path("term/<slug:slug>/", term, name="term"),
        path("_util/unlock/<int:key>/", unlock, name="wagtaildocs_authenticate_with_password"),
        path("search/", search, name="search"),
        path("", include([url for url in wagtail_urls.urlpatterns if url.name != "wagtail_serve"])),
        re_path(wagtail_urls.serve_pattern, views.serve_page, name="wagtail_serve"),
    ),
    path("robots.txt", robots),
    path("sitemap.xml", sitemap),
    path("object/<uuid:key>/", collection.permanent_address, name="object"),
    path("join/", entrance.short_address, name="join"),
    path("join/<str:code>/", entrance.short_address, name="join"),
    path("admin/", include(admin_urls)),
    path("", include(gallery.unprefixed)),
    path("", include("heritage.library.urls")),
    path("", include("heritage.upkeep.urls")),
]
