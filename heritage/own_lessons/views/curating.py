"""In the admin: the lessons that teachers have offered."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from wagtail.admin import messages
from wagtail.admin.auth import permission_required

from games.web.slow_views import long_view
from heritage.lessons.items import Item
from heritage.own_lessons import accepting
from heritage.own_lessons.describing import describe
from heritage.own_lessons.forms import DecisionForm
from heritage.own_lessons.models import Submission

# Whoever approves teachers. A new permission would not reach the roles that a site already has.
PERMISSION = "troxua_classroom.change_teacher"
DECIDED_SHOWN = 50


@require_safe
@permission_required(PERMISSION)
def listing(request: HttpRequest) -> HttpResponse:
    offers = Submission.objects.defer("contents")
    is_waiting = Q(status=Submission.Status.WAITING)
    context = {
        "offers": [
            *offers.filter(is_waiting).reverse(),
            *offers.filter(~is_waiting)[:DECIDED_SHOWN],
        ]
    }
    return render(request, "own_lessons/admin/list.html", context)


@long_view
@permission_required(PERMISSION)
def read(request: HttpRequest, offer_id: int) -> HttpResponse:
    if (offer := Submission.objects.filter(pk=offer_id).first()) is None:
        messages.warning(request, _("This offer has already been decided, or withdrawn."))
        return redirect("offered-lessons")
    form = DecisionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            if "accept" in request.POST:
                page = accepting.accept(offer, request.user, form.cleaned_data["reply"])  # type: ignore[arg-type]
                text = _("The lesson is now a draft. Fill in what it lacks, and then publish it.")
                messages.success(request, text)
                return redirect("wagtailadmin_pages:edit", page.pk)
            if "decline" in request.POST:
                accepting.decline(offer, form.cleaned_data["reply"])
                return redirect("offered-lessons")
        except ValidationError as error:
            form.add_error(None, error)
    steps = [describe(Item(data), with_key=True) for data in offer.contents]
    context = {"offer": offer, "steps": steps, "form": form}
    return render(
        request, "own_lessons/admin/offer.html", context, status=400 if form.errors else 200
    )
