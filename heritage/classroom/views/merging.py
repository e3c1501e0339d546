"""The teacher chooses a pupil's double, sees the marks that will result, and merges the two."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from heritage.classroom.access import own_class
from heritage.classroom.forms import PupilField
from heritage.classroom.merging import merge, merged_works
from heritage.classroom.models import SchoolClass


class DoubleForm(forms.Form):
    other = PupilField(
        None,
        label=_("This pupil is also in the list as"),
        error_messages={
            "invalid_choice": _(
                "That pupil is no longer in the class, so there is nothing to merge."
            )
        },
    )


@own_class
def merge_pupils(request: HttpRequest, group: SchoolClass, pupil_id: int) -> HttpResponse:
    member = get_object_or_404(group.pupils, pk=pupil_id)
    given = request.POST if request.method == "POST" else request.GET
    form = DoubleForm(given if "other" in given else None)
    form.fields["other"].queryset = group.pupils.exclude(pk=member.pk)  # type: ignore[attr-defined]
    other = form.cleaned_data["other"] if form.is_valid() else None
    if other and request.method == "POST":
        merge(member, other)
        return redirect("teach:pupil", group.pk, member.pk)
    context = {
        "group": group,
        "member": member,
        "form": form,
        "other": other,
        "works": merged_works(member, other) if other else [],
    }
    return render(
        request, "classroom/teacher/merge.html", context, status=400 if form.errors else 200
    )
