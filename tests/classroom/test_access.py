import re
from datetime import timedelta

import pytest
from django.core import mail
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from heritage.accounts.models import User
from heritage.classroom import pupil_urls, teacher_urls
from heritage.classroom.models import Answer, Policy, Pool, Pupil, SchoolClass
from tests.classroom.roles import World, guarded_routes, route_tables
from tests.classroom.school import PASSWORD, School
from tests.helpers import HTMX, ok, soup_of, starter_page, text_of

TABLES = route_tables()


@pytest.fixture
def busy(school):
    """A class with one of everything, and the values that its routes take."""
    assignment, child = school.assign(steps=[8]), school.join("Bống")
    child.answer(assignment, 1, ["Bí mật"])
    pool = Pool.objects.create(group=school.group, combination="nhi-huong", throws_each=10)
    return child, {
        "class_id": school.group.pk,
        "assignment_id": assignment.pk,
        "pupil_id": child.pupil.pk,
        "answer_id": Answer.objects.get().pk,
        "pool_id": pool.pk,
        "key": starter_page("first-throws").translation_key,
        "extension": "csv",
        "number": 1,
        "index": 0,
    }


def address(namespace, route, values, *more):
    names = [*route.pattern.regex.groupindex, *more]
    return reverse(f"{namespace}:{route.name}", kwargs={name: values[name] for name in names})


def test_every_route_says_who_may_use_it():
    listed = [name for table in TABLES.values() for name in table.ROUTES]
    assert sorted(listed) == sorted(guarded_routes()), "See tests/classroom/routes/__init__.py."


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.postgresql
def test_every_route_against_every_role(db, name):
    world, table = World(), TABLES[name]
    values = world.values | table.prepare(world)
    faults = [
        fault
        for route, rule in table.ROUTES.items()
        for fault in world.faults_of(route, rule, values)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.postgresql
def test_a_teachers_own_class_lends_no_way_into_anothers(school, busy):
    other = School("thay.nam@example.org")
    values = busy[1] | {"class_id": other.group.pk, "colleague_id": school.share_with(other).pk}
    for route in teacher_urls.of_a_class:
        if any(name.endswith("_id") for name in route.pattern.regex.groupindex):
            borrowed = address("teach", route, values, "class_id")
            replies = other.teacher.get(borrowed), other.teacher.post(borrowed)
            assert {each.status_code for each in replies} <= {404, 405}, borrowed


@pytest.mark.postgresql
def test_every_route_of_a_pupil_shows_their_own_work_alone(school, busy, curator):
    child, values = busy
    classmate, outsider = school.join("Tèo"), School("thay.nam@example.org").join("Xa")
    assert {"resume", "step", "pool"} <= {route.name for route in pupil_urls.urlpatterns}
    for route in pupil_urls.urlpatterns:
        if f"pupil:{route.name}" not in TABLES["classes"].ROUTES:
            continue
        url = address("pupil", route, values | {"code": school.group.code})
        for stranger in (Client(), classmate, outsider, curator, school.teacher):
            page = stranger.get(url, follow=True).content.decode()
            assert "Bí mật" not in page
            assert child.pupil.spaced_code not in page
            if route.name in ("step", "pool"):
                assert (
                    stranger.post(url, {"pupil": child.pupil.pk}, headers=HTMX).status_code == 403
                )
        if route.name in ("resume", "step", "pool"):
            assert outsider.get(url).status_code == 404
    assert "Bí mật" in text_of(child.get(f"/en/join/work/{values['assignment_id']}/1/"))
    assert child.pupil.spaced_code in text_of(child.get("/en/join/work/"))


def test_a_teachers_own_pages_ask_everyone_else_to_sign_in(busy, curator):
    child, values = busy
    for url in ("password/", "delete/", f"key/{values['key']}/"):
        for stranger in (Client(), child, curator):
            assert "/sign-in/" in stranger.get("/en/teach/" + url).url


def test_a_teacher_never_reaches_the_admin(school):
    school.approve()
    for url in ("/admin/", "/admin/teachers/", "/admin/account/", "/admin/pages/"):
        assert school.teacher.get(url).url.startswith("/admin/login/")


def test_a_class_code_never_opens_another_pupils_work(school):
    child, second = school.join("Bống"), Client()
    door = second.get(f"/join/{school.group.code.lower()}/").url
    assert "already has that nickname" in text_of(second.post(door, {"nickname": " BỐNG "}))
    assert second.get(f"/join/{child.pupil.code}/").status_code == 400
    assert second.get("/en/join/work/").url == "/en/join/"


@pytest.mark.postgresql
def test_a_double_tap_on_joining_makes_one_pupil(school):
    form = {"nickname": "Bống", "ticket": "one-form"}
    door = f"/en/join/class/{school.group.code}/"
    assert [Client().post(door, form).status_code for _ in range(2)] == [303, 303]
    assert Pupil.objects.count() == 1


@pytest.mark.postgresql
def test_closing_joining_and_resetting_a_code(school):
    child = school.join("Bống")
    SchoolClass.objects.update(joining_open=False)
    assert (
        Client().post(f"/en/join/class/{school.group.code}/", {"nickname": "Tèo"}).status_code
        == 400
    )
    school.teacher.post(f"{school.url}pupils/{child.pupil.pk}/", {"reset": ""})
    assert child.get("/en/join/work/").url == "/en/join/"
    assert child.post("/en/join/", {"code": child.pupil.code}).status_code == 400
    assert child.post("/en/join/", {"code": Pupil.objects.get().code}).url == "/en/join/work/"


@pytest.mark.postgresql
def test_45_pupils_behind_one_address_get_in_while_a_guesser_is_stopped(school):
    guesser = Client()
    codes = [guesser.post("/en/join/", {"code": f"GUESS{n}"}).status_code for n in range(45)]
    assert codes[-1] == 429  # Even if a new period began on the way.
    for number in range(45):
        phone = Client()
        for typo in ("BBBBBB", "?"):
            assert phone.post("/en/join/", {"code": typo}).status_code == 400
        door = phone.post("/en/join/", {"code": school.group.code}).url
        assert phone.post(door, {"nickname": f"Em {number}"}).status_code == 303


@pytest.mark.postgresql
def test_guessing_one_teachers_password_leaves_a_colleague_free(school):
    School("thay.nam@example.org")

    def sign_in(email, password):
        return (
            Client()
            .post("/en/teach/sign-in/", {"username": email, "password": password})
            .status_code
        )

    for _ in range(10):
        sign_in("co.lan@example.org", "guess")
    assert sign_in("Co.Lan@example.org", PASSWORD) == 429
    assert sign_in(" Thay.Nam@example.org", PASSWORD) == 302


def test_a_signed_out_teachers_panel_gets_a_prompt_and_no_login_page(school):
    assignment = school.assign()
    response = Client().get(f"{school.url}work/{assignment.pk}/", headers=HTMX)
    assert response.status_code == 403
    assert response.content.startswith(b"You are signed out.")


def test_the_museum_can_require_approval_for_everything(school):
    Policy.objects.update(require_approval=True)
    assert school.teacher.get(school.url).status_code == 403
    assert school.teacher.post("/en/teach/", {"name": "7/1"}).status_code == 403
    school.approve()
    assert school.teacher.get(school.url).status_code == 200


@pytest.mark.postgresql
def test_a_password_is_recovered_by_mail_or_through_the_museum(client, school, settings):
    assert "Ask the museum" in text_of(client.get("/en/teach/password/forgotten/"))
    settings.EMAIL_URL = "smtp://localhost"
    client.post("/en/teach/password/forgotten/", {"email": "Co.Lan@example.org"})
    form = client.get(re.search(r"http\S+", mail.outbox[0].body)[0]).url
    client.post(form, {"new_password1": "một-tô-sáu-hột", "new_password2": "một-tô-sáu-hột"})
    assert client.get(school.url).status_code == 200


@pytest.mark.parametrize("what", ["pupil", "class", "account"])
@pytest.mark.postgresql
def test_a_teacher_deletes_for_good(school, busy, what):
    url = {
        "pupil": f"{school.url}pupils/{busy[0].pupil.pk}/delete/",
        "class": school.url + "delete/",
        "account": "/en/teach/delete/",
    }[what]
    ok(school.teacher.get(url))
    assert Answer.objects.exists()
    school.teacher.post(url)
    assert not Answer.objects.exists()
    assert not Pupil.objects.exists()
    assert User.objects.filter(username="co.lan@example.org").exists() == (what != "account")


@pytest.mark.postgresql
def test_an_old_class_is_warned_of_once_and_then_expires(school, busy, settings):
    settings.EMAIL_URL = "smtp://localhost"
    SchoolClass.objects.update(expires_at=timezone.now() + timedelta(days=10))
    assert "will be deleted on" in text_of(school.teacher.get("/en/teach/"), ".error")
    for _ in range(2):
        call_command("warn_teachers")
    assert [school.url in each.body for each in mail.outbox] == [True]
    school.teacher.post(school.url + "keep/")
    assert not soup_of(ok(school.teacher.get("/en/teach/"))).select(".error")
    SchoolClass.objects.update(expires_at=timezone.now())
    call_command("clear_expired", verbosity=0)
    assert not Answer.objects.exists()
