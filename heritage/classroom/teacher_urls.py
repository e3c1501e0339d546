from django.contrib.auth.views import LogoutView
from django.urls import include, path, re_path
from django.views.generic import TemplateView

from heritage.classroom.views import (
    account,
    assignments,
    classes,
    colleagues,
    extra_time,
    marks,
    merging,
    moving,
    pools,
    pupils,
)

app_name = "teach"

of_a_class = [
    path("", classes.overview, name="class"),
    path("door/", classes.door, name="door"),
    path("options/", classes.options, name="options"),
    path("keep/", classes.keep, name="keep"),
    path("delete/", classes.delete, name="delete-class"),
    re_path(r"^marks\.(?P<extension>csv|xlsx)$", classes.marks, name="marks"),
    path("marks/", marks.book, name="mark-book"),
    path("marks/average/", marks.column, name="averages"),
    path("marks/<int:assignment_id>/", marks.column, name="column"),
    path("next-year/", moving.next_year, name="next-year"),
    path("teachers/", colleagues.listing, name="colleagues"),
    path("teachers/invite/", colleagues.invite, name="invite"),
    path("teachers/leave/", colleagues.leave, name="stop-teaching"),
    path("teachers/<int:colleague_id>/remove/", colleagues.remove, name="remove-colleague"),
    path("teachers/<int:colleague_id>/owner/", colleagues.hand_over, name="hand-over"),
    path("pupils/", pupils.listing, name="pupils"),
    path("pupils/slips/", pupils.slips, name="slips"),
    path("pupils/order/", pupils.order, name="order"),
    path("pupils/roster/", pupils.roster, name="roster"),
    path("pupils/<int:pupil_id>/", pupils.change, name="pupil"),
    path("pupils/<int:pupil_id>/delete/", pupils.delete, name="delete-pupil"),
    path("pupils/<int:pupil_id>/merge/", merging.merge_pupils, name="merge"),
    path("pupils/<int:pupil_id>/move/", moving.move_pupil, name="move"),
    path("assign/", assignments.choose_lesson, name="lessons"),
    path("assign/<uuid:key>/", assignments.assign, name="assign"),
    path("work/<int:assignment_id>/", assignments.live, name="assignment"),
    path("work/<int:assignment_id>/terms/", assignments.change, name="terms"),
    path("work/<int:assignment_id>/time/", extra_time.extend, name="extra-time"),
    path("work/<int:assignment_id>/close/", assignments.close, name="close"),
    path("work/<int:assignment_id>/delete/", assignments.delete, name="delete-assignment"),
    path("work/<int:assignment_id>/written/", assignments.written, name="written"),
    path("work/<int:assignment_id>/pupil/<int:pupil_id>/", assignments.one_pupil, name="work"),
    path("answers/<int:answer_id>/", assignments.mark, name="mark"),
    path("throws/", pools.start, name="start-pool"),
    path("throws/<int:pool_id>/", pools.project, name="pool"),
]

urlpatterns = [
    path("", classes.desk, name="desk"),
    path("privacy/", TemplateView.as_view(template_name="classroom/privacy.html"), name="privacy"),
    path("sign-up/", account.sign_up, name="sign-up"),
    path("sign-in/", account.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(next_page="teach:desk"), name="sign-out"),
    path("password/", account.change_password, name="password"),
    path("password/forgotten/", account.AskForReset.as_view(), name="forgotten"),
    path("password/<uidb64>/<token>/", account.Reset.as_view(), name="reset"),
    path("delete/", account.delete, name="delete-account"),
    path("invitation/<slug:code>/", colleagues.invitation, name="invitation"),
    path("key/<uuid:key>/", classes.answer_key, name="key"),
    path("assign/<uuid:key>/", assignments.choose_class, name="choose-class"),
    path("class/<int:class_id>/", include(of_a_class)),
]
