from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class DeskConfig(AppConfig):
    name = "heritage.desk"
    label = "troxua_desk"

    def ready(self) -> None:
        from wagtail.admin.viewsets.chooser import ChooserViewSet

        from heritage.desk.comparisons import register_comparisons
        from heritage.desk.exports import make_safe_for_excel

        make_safe_for_excel()
        register_comparisons()
        # Wagtail translates this once, on import, so English staff saw it in Vietnamese.
        ChooserViewSet.search_tab_label = gettext_lazy("Search")
