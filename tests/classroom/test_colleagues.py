import pytest
from django.test import Client
from django.utils import timezone

from heritage.accounts.models import User
from heritage.classroom import colleagues
from heritage.classroom.models import CoTeacher, Pupil, SchoolClass
from tests.classroom.school import PASSWORD, School
from tests.helpers import ok, soup_of, text_of


@pytest.fixture
def nam(school):
    return School("thay.nam@example.org")


def test_a_colleague_with_no_account_follows_the_link_and_teaches(school):
    link, newcomer = school.invitation(), Client()
    page = ok(newcomer.get(link))
    assert "6/1" not in text_of(page, "main")
    sign_up = soup_of(page).select_one("main a[href*=sign-up]")["href"]
    back = newcomer.post(sign_up, {"name": "Hoa", "email": "hoa@example.org", "password": PASSWORD})
    assert "Lan invites you" in text_of(newcomer.get(back.url))
    assert newcomer.get(school.url).status_code == 404
    assert newcomer.post(back.url).url == school.url
    assert "shared by Lan" in text_of(newcomer.get("/en/teach/"))
    assert "hoa@example.org" in text_of(school.teacher.get(f"{school.url}teachers/"))
    lesson = "reading-an-object"
    newcomer.post(school.assign_url(lesson), school.assignment_form(lesson))
    assert school.group.assignments.count() == 1


@pytest.mark.parametrize("end", ["used", "withdrawn", "expired"])
def test_a_link_stops_working(school, nam, end):
    link = school.invitation()
    if end == "used":
        School("co.hoa@example.org").teacher.post(link)
    elif end == "withdrawn":
        school.teacher.post(f"{school.url}teachers/invite/", {"withdraw": ""})
    else:
        SchoolClass.objects.update(invited_until=timezone.now())
    assert nam.teacher.post(link).status_code == 410
    assert nam.teacher.post("/en/teach/invitation/-/").status_code == 410
    assert nam.teacher.get(school.url).status_code == 404


@pytest.mark.postgresql
def test_of_two_who_opened_one_link_only_the_first_gets_in(school, nam):
    school.invitation()
    group, hoa = SchoolClass.objects.get(pk=school.group.pk), School("co.hoa@example.org")
    assert [colleagues.accept(group, each.group.teacher) for each in (nam, hoa)] == [True, False]
    assert CoTeacher.objects.get().teacher == nam.group.teacher


def test_only_the_owner_sees_a_link_and_trying_it_does_not_spend_it(school, nam):
    school.share_with(nam)
    link = school.invitation()
    assert link not in nam.teacher.get(f"{school.url}teachers/").content.decode()
    for member in (school, nam):
        assert "already teach this class" in text_of(member.teacher.post(link, follow=True))
    assert school.invitation() == link


@pytest.mark.parametrize("how", ["removed", "leaves"])
def test_a_co_teacher_goes(school, nam, how):
    place = school.share_with(nam)
    if how == "removed":
        school.teacher.post(f"{school.url}teachers/{place.pk}/remove/")
    else:
        nam.teacher.post(f"{school.url}teachers/leave/")
    assert nam.teacher.get(school.url).status_code == 404
    school.teacher.post(f"{school.url}teachers/leave/")
    ok(school.teacher.get(school.url))


@pytest.mark.postgresql
def test_handing_over_swaps_who_may_delete_the_class(school, nam):
    school.teacher.post(f"{school.url}teachers/{school.share_with(nam).pk}/owner/")
    ok(school.teacher.get(school.url))
    assert school.teacher.post(f"{school.url}delete/").status_code == 403
    ok(nam.teacher.get(f"{school.url}delete/"))
    assert CoTeacher.objects.get().teacher == school.group.teacher


@pytest.mark.parametrize("by", ["the owner", "the museum"])
@pytest.mark.postgresql
def test_a_shared_class_outlives_its_owners_account(school, nam, by):
    hoa, alone = School("co.hoa@example.org"), school.another_class()
    school.share_with(nam)
    school.share_with(hoa)
    school.join("Bống")
    alone.join("Tèo")
    if by == "the owner":
        assert "6/1 will not be deleted" in text_of(school.teacher.get("/en/teach/delete/"))
        school.teacher.post("/en/teach/delete/")
        heir, others = nam, [hoa.group.teacher]
    else:  # Together with the first co-teacher.
        User.objects.filter(email__in=["co.lan@example.org", "thay.nam@example.org"]).delete()
        heir, others = hoa, []
    group = Pupil.objects.get().group
    assert (group, group.teacher) == (school.group, heir.group.teacher)
    assert [each.teacher for each in group.co_teachers.all()] == others


def test_the_museums_marking_guide_needs_each_teachers_own_approval(school, nam):
    school.share_with(nam)
    school.approve()
    assignment = school.assign(steps=[8])
    guide = assignment.items[0].data["explanation"]
    url = f"{school.url}work/{assignment.pk}/written/"
    assert [guide in text_of(each.teacher.get(url)) for each in (school, nam)] == [True, False]
