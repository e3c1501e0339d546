from django.http import HttpRequest
from django.urls import URLPattern, path, reverse
from wagtail import hooks
from wagtail.admin.menu import MenuItem

from games.web.languages import tourist_languages
from heritage.starter.views import PERMISSION, LanguagesView


class LanguagesMenuItem(MenuItem):
    def is_shown(self, request: HttpRequest) -> bool:
        return bool(tourist_languages()) and request.user.has_perm(PERMISSION)


@hooks.register("register_admin_urls")
def languages_url() -> list[URLPattern]:
    return [path("languages/", LanguagesView.as_view(), name="tourist-languages")]


@hooks.register("register_settings_menu_item")
def languages_menu_item() -> MenuItem:
    address = reverse("tourist-languages")
    return LanguagesMenuItem(LanguagesView.page_title, address, icon_name="globe", order=150)
