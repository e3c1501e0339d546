from django.db.models import Case, QuerySet, When
from django.http import HttpRequest
from wagtail.admin.panels import FieldPanel, HelpPanel, ObjectList
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet

from heritage.core.alphabet import alphabetical_key
from heritage.core.panels import language_panels, translated_edit_handler
from heritage.glossary.models import Term


@register_snippet
class TermViewSet(SnippetViewSet):
    model = Term
    icon = "list-ul"
    list_display = ("name", "english", "han")
    list_filter = ("game",)
    list_per_page = 100

    def get_queryset(self, request: HttpRequest) -> QuerySet[Term]:
        """In the order of the public glossary, which no database gives by itself."""
        names = sorted(Term.objects.values_list("name", flat=True), key=alphabetical_key)
        places = (When(name=name, then=place) for place, name in enumerate(names))
        return Term.objects.alias(place=Case(*places, default=0)).order_by("place", "pk")

    @property
    def edit_handler(self) -> ObjectList:
        panels = [
            *map(FieldPanel, ["name", "slug", "game", "other_names", "han", "english"]),
            *map(FieldPanel, ["pronunciation", "recording"]),
            HelpPanel(template="glossary/admin/listen.html"),
            *language_panels(Term, "definition"),
            *map(FieldPanel, ["ruling", "combination", "cards", "link_in_text"]),
        ]
        return translated_edit_handler(Term, panels)
