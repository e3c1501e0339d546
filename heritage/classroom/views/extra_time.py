"""More time for one pupil, at an assignment that may be closed for the rest."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from heritage.classroom.access import assignment_or_404, own_class
from heritage.classroom.models import SchoolClass
from heritage.classroom.timing import ExtraTimeForm, set_extra_time

SUGGESTED = timedelta(days=3)


@own_class
def extend(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment, now = assignment_or_404(group, assignment_id), timezone.now()
    given = [
        (pupil, until) for pupil in group.pupils.all() if (until := assignment.extra_time_of(pupil))
    ]
    if "take_back" in request.POST:
        for pupil, _until in given:
            if str(pupil.pk) == request.POST["take_back"]:
                set_extra_time(assignment, pupil, None)
        return redirect(request.path)
    start = timezone.localtime(max(now, assignment.due_at or now))
    evening = start.replace(hour=23, minute=59, second=0, microsecond=0)
    form = ExtraTimeForm(
        request.POST if request.method == "POST" else None,
        assignment,
        initial={"pupil": request.GET.get("for"), "until": evening + SUGGESTED},
    )
    if form.is_valid():
        set_extra_time(assignment, form.cleaned_data["pupil"], form.cleaned_data["until"])
        return redirect(request.path)
    context = {"group": group, "assignment": assignment, "form": form, "given": given, "now": now}
    status = 400 if form.errors else 200
    return render(request, "classroom/teacher/extra_time.html", context, status=status)
