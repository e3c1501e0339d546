"""A form that is sent twice acts once."""

import re
from copy import deepcopy
from datetime import timedelta
from pathlib import Path
from random import Random
from urllib.parse import urljoin, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from games.tables.models import StoredGame
from games.web import receipts
from games.web.models import Receipt
from heritage.articles.models import ArticlePage
from heritage.classroom.models import SchoolClass
from tests.classroom.school import PASSWORD, School
from tests.helpers import HTMX, ROOT, article_form, ok, soup_of, submit_article, text_of

pytestmark = pytest.mark.django_db
DESK, NEW_GAME = "/en/teach/", "/en/play/xam-huong/game/"

# These take no CSRF token, and so no id. They write nothing but the sender's own cookies.
COOKIES_ONLY = {
    "games:throw", "games:catch-up", "games:forget", "games:first-throw", "games:puzzle",
    "learn:step", "learn:lone-step", "learn:question", "learn:forget", "kiosk-reset",
}  # fmt: skip
FORM_ID = re.compile(r'name="once" value="\w+"')


def hidden_fields(page, selector="form[method=post]"):
    fields = soup_of(ok(page)).select_one(selector).select("input[type=hidden]")
    return {field["name"]: field.get("value", "") for field in fields}


def routes(patterns, namespace=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, inner)
        else:
            yield f"{namespace}{each.name}", each.callback


def test_every_route_asks_for_the_token_that_brings_an_id():
    every = dict(routes(get_resolver().url_patterns))
    assert len(every) > 200
    exempt = {name for name, view in every.items() if getattr(view, "csrf_exempt", False)}
    # Django REST framework checks the token by itself.
    assert {name for name in exempt if not name.startswith("wagtailadmin_api:")} == COOKIES_ONLY


def test_no_template_writes_its_token_by_hand():
    folders = ("templates", "games", "heritage")
    templates = [path for folder in folders for path in Path(ROOT, folder).rglob("*.html")]
    assert len(templates) > 100
    by_hand = re.compile(r"csrfmiddlewaretoken|\{\{\s*csrf_token")
    assert not [path for path in templates if by_hand.search(path.read_text(encoding="utf-8"))]


def forms_reached(client, *starts):
    """The forms on one page of each route that links lead to."""
    waiting, seen = list(starts), set()
    while waiting:
        address = waiting.pop(0)
        route = resolve(urlsplit(address).path).view_name
        if route in seen:
            continue
        seen.add(route)
        page = client.get(address)
        if not page["Content-Type"].startswith("text/html"):
            continue
        main = soup_of(page)
        for form in main.select("form[method=post]"):
            yield urljoin(address, form.get("action", "")), form
        links = (urljoin(address, link["href"]) for link in main.select("main a[href]"))
        waiting += [link for link in links if link.startswith(("/en/teach/", "/en/join/"))]


def filled_in(form):
    fields = {}
    for field in form.select("input[name]:not([type=file]), textarea[name], select[name]"):
        if field.get("type") in ("checkbox", "radio") and not field.has_attr("checked"):
            continue
        chosen = field.select_one("option[selected]") or field.select_one("option") or field
        fields[field["name"]] = chosen.get("value") or ("Lan" if field.has_attr("required") else "")
    if button := form.select_one("button#main-action[name]") or form.select_one("button[name]"):
        fields[button["name"]] = button.get("value", "")
    return fields


@pytest.mark.postgresql
def test_each_form_that_a_teacher_pupil_or_player_reaches_does_nothing_the_second_time(
    monkeypatch,
):
    # A hand that wins as it is dealt would leave no move to make.
    monkeypatch.setattr("games.play.loc.views.new_deals.random", Random(1))
    school = School()
    school.assign()
    pupil, player, acted = school.join("An"), Client(), set()
    names = {"name0": "An", "name1": "Bình"}
    game = player.post(NEW_GAME, hidden_fields(player.get(NEW_GAME)) | names).url
    deal = player.post("/en/play/loc/new/", {"opponents": 1}).url
    for client, starts in (
        (school.teacher, [DESK]),
        (pupil, ["/en/join/", "/en/join/work/"]),
        (player, [NEW_GAME, game, "/en/play/loc/", deal]),
    ):
        for address, form in list(forms_reached(client, *starts)):
            route = resolve(urlsplit(address).path).view_name
            if route in COOKIES_ONLY:
                continue
            assert form.select("[name=once]"), route
            cookies = deepcopy(client.cookies)
            with transaction.atomic():
                first = client.post(address, filled_in(form))
                client.cookies = deepcopy(cookies)  # The second tap left before the reply came.
                with CaptureQueriesContext(connection) as queries:
                    second = client.post(address, filled_in(form))
                transaction.set_rollback(True)
            client.cookies = cookies
            if first.status_code < 400:
                acted.add(route)
                assert all("receipt" in query["sql"] for query in queries), route
                assert second.status_code == first.status_code, route
                assert FORM_ID.sub("", second.text) == FORM_ID.sub("", first.text), route
                assert second.get("Location") == first.get("Location"), route
                assert first.cookies.keys() <= second.cookies.keys(), route
    assert {"teach:desk", "teach:assign", "teach:delete-class", "games:game", "games:deal"} <= acted


@pytest.fixture
def teacher():
    return School().teacher


def classes_named(name):
    return SchoolClass.objects.filter(name=name).count()


def test_a_new_copy_of_the_form_and_a_script_with_no_id_act_each_time(teacher):
    for _ in range(2):
        teacher.post(DESK, hidden_fields(teacher.get(DESK)) | {"name": "7/1"})
    token = hidden_fields(teacher.get(DESK))["csrfmiddlewaretoken"]
    for _ in range(2):
        teacher.post(DESK, {"csrfmiddlewaretoken": token, "name": "7/2"})
    assert (classes_named("7/1"), classes_named("7/2")) == (2, 2)


def test_a_form_that_a_browser_built_is_known_by_its_token(teacher):
    token = hidden_fields(teacher.get(DESK))["csrfmiddlewaretoken"]
    for _ in range(2):
        form = {"csrfmiddlewaretoken": token, "name": "7/1"}
        teacher.post(DESK, form, headers={"Upgrade-Insecure-Requests": "1"})
    assert classes_named("7/1") == 1


def test_a_hidden_field_that_each_tap_adds_again_makes_no_difference(teacher):
    form = hidden_fields(teacher.get(DESK)) | {"name": "7/1"}
    for taps in (1, 2):
        teacher.post(DESK, form | {"workflow-action-name": ["approve"] * taps})
    assert classes_named("7/1") == 1


@pytest.mark.postgresql
def test_changing_a_value_and_changing_it_back_is_no_repeat(teacher):
    form = hidden_fields(teacher.get(DESK))
    for name in ("7/1", "7/2", "7/1"):
        teacher.post(DESK, form | {"name": name})
    assert classes_named("7/1") == 2


@pytest.mark.postgresql
def test_another_file_of_the_same_name_and_size_is_no_repeat():
    school = School()
    roster = school.url + "pupils/roster/"
    form = hidden_fields(school.teacher.get(roster))
    for name in ("Nguyen Van An", "Nguyen Thi Ha"):
        file = SimpleUploadedFile("class.csv", f"Name\n{name}\n".encode())
        assert name in school.teacher.post(roster, form | {"file": file}).text


def test_the_forms_in_a_replayed_page_have_ids_of_their_own():
    school = School()
    roster = school.url + "pupils/roster/"
    pasted = SimpleUploadedFile("class.csv", b"Name\nNguyen Van An\nTran Thi Ha\n")
    form = hidden_fields(school.teacher.get(roster)) | {"file": pasted}
    previews = []
    for _reload in range(2):
        pasted.seek(0)
        previews.append(soup_of(school.teacher.post(roster, form)))
    first, again = ({field["value"] for field in each.select("[name=once]")} for each in previews)
    assert len(first) == len(again) > 0
    assert not first & again


@pytest.mark.postgresql
def test_signing_up_twice_signs_in_whichever_reply_arrives():
    client = Client(enforce_csrf_checks=True)
    form = hidden_fields(client.get(DESK + "sign-up/"))
    form |= {"name": "Lan", "email": "lan@example.org", "password": PASSWORD}
    before = deepcopy(client.cookies)
    client.post(DESK + "sign-up/", form)
    assert client.post(DESK + "sign-up/", form)["Location"] == DESK  # Its token is now stale.
    client.cookies = before
    assert "Make the class" in text_of(client.post(DESK + "sign-up/", form, follow=True))


def test_somebody_else_who_resends_a_form_gets_neither_its_reply_nor_its_cookies(client):
    form = hidden_fields(client.get(NEW_GAME)) | {"name0": "An", "name1": "Bình"}
    first = client.post(NEW_GAME, form)
    throw = hidden_fields(client.get(first.url)) | {"action": "throw"}
    assert "Bình" in client.post(first.url, throw, headers=HTMX).text
    other = Client()
    again = other.post(NEW_GAME, form)
    assert (again.url, dict(again.cookies)) == (first.url, {})
    again = other.post(first.url, throw, headers=HTMX)
    assert (again["HX-Refresh"], again.content) == ("true", b"")
    assert StoredGame.objects.count() == 1


@pytest.mark.postgresql
def test_a_refused_form_may_be_sent_again(teacher):
    teacher.handler.enforce_csrf_checks = True
    form = hidden_fields(teacher.get(DESK)) | {"name": "7/1"}
    assert teacher.post(DESK, form | {"csrfmiddlewaretoken": "a" * 32}).status_code == 403
    teacher.post(DESK, form)
    assert classes_named("7/1") == 1


@pytest.mark.postgresql
def test_a_key_whose_holder_died_is_taken_over_and_is_then_not_theirs_to_release():
    dead = receipts.claim("pages")
    dead.expires_at = timezone.now() - timedelta(seconds=1)
    dead.save()
    with receipts.turn("pages"):
        receipts.release(dead)
        assert Receipt.objects.get().expires_at > timezone.now()
    assert not Receipt.objects.exists()


def test_the_roller_makes_no_receipt(client):
    page = client.get("/en/play/xam-huong/")
    with CaptureQueriesContext(connection) as queries:
        ok(client.post("/en/play/xam-huong/throw/", {"how": "thrown"}, headers=HTMX))
    assert not soup_of(page).select("[name=once]")
    assert not [query for query in queries if "receipt" in query["sql"]]


def test_without_scripts_the_roller_throws_again_only_once_its_throw_has_been_seen():
    browser = Client(headers={"Sec-Fetch-Mode": "navigate"})
    for seen in (1, 2):
        taps = [browser.post("/en/play/xam-huong/throw/", {"how": "thrown"}) for _ in range(2)]
        assert taps[0].url == taps[1].url
        assert len(soup_of(browser.get(taps[1].url)).select(".recent li")) == seen


@pytest.mark.postgresql
def test_approving_after_the_review_has_ended_keeps_the_text_as_a_draft(editor, curator):
    submit_article(editor, article_form("Chén sứ") | {"action-submit": "1"})
    page = ArticlePage.objects.get(slug="chen-su")
    approve = {"action-workflow-action": "true", "workflow-action-name": "approve"}
    for summary in ("first", "late"):
        form = article_form("Chén sứ", summary=summary) | approve
        reply = curator.post(f"/admin/pages/{page.pk}/edit/", form, follow=True)
    autosave = curator.post(
        reply.request["PATH_INFO"], form, headers={"Accept": "application/json"}
    )
    assert autosave.status_code == 400
    page.refresh_from_db()
    assert "This review had already ended" in text_of(reply)
    assert (page.summary, page.get_latest_revision_as_object().summary) == ("first", "late")
