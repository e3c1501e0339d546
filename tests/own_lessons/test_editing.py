from datetime import timedelta

import pytest
from django.utils import timezone

from games.learn.curriculum import all_topics
from heritage.classroom.offers import find_offer, offers_for
from heritage.lessons.items import key_in_words
from heritage.own_lessons import arranging
from heritage.own_lessons.models import OwnLesson, Step
from heritage.own_lessons.views.steps import NEW_KINDS
from tests.helpers import HTMX, ok, soup_of, starter_page, text_of
from tests.own_lessons.author import LIBRARY, Author, address_of, choice, fields_of, pick


def titles(lesson):
    return [str(step) for step in lesson.steps.kept()]


def as_shown(item):
    return item.data | {"origin": "", "body": [each["type"] for each in item.data.get("body", ())]}


def three_notes(author):
    lesson = author.new_lesson()
    return lesson, [author.add(lesson, "note", {"title": each, "text": "…"}) for each in "abc"]


def test_a_copy_of_each_museum_lesson_has_its_steps_and_each_saves_unchanged(author):
    author.approve()
    kinds = {}
    for offer in offers_for(None, "en"):
        lesson = author.lesson_at(author.teacher.post(f"{LIBRARY}copy/{offer.key}/"))
        copied = find_offer(lesson.teacher, lesson.key)
        assert list(map(as_shown, copied.items)) == list(map(as_shown, offer.items))
        kinds |= {step.item.kind: step for step in lesson.steps.all()}
    assert len(kinds) > 8
    for step in kinds.values():
        assert author.send(address_of(step), {}).status_code == 302
        saved = Step.objects.get(pk=step.pk).data
        assert {name: saved[name] or "" for name in step.data} == {
            name: value or "" for name, value in step.data.items()
        }


def test_copying_is_no_way_round_the_approval_for_keys(author):
    lesson = author.copy()
    questions = [step for step in lesson.steps.all() if step.item.is_authored]
    number = next(step for step in questions if step.item.kind == "number")
    author.send(address_of(number), {"title": "Mine now", "answer": "1", "own": "on"})
    author.teacher.post(f"{LIBRARY}{lesson.key}/share/")
    lesson.refresh_from_db()
    again = author.lesson_at(author.teacher.post(f"{LIBRARY}shared/{lesson.link}/"))
    assignment = author.set(again)
    index = arranging.number_of(number) - 1
    keys = f"{author.url}work/{assignment.pk}/keys/"
    pages = [f"{LIBRARY}{again.key}/{page}" for page in ("", "key/")]
    pages += [keys, *map(address_of, questions)]

    def shown():
        checked = author.teacher.post(f"{LIBRARY}{again.key}/preview/{index + 1}/", {"answer": 178})
        replies = [checked, *map(author.teacher.get, pages)]
        return " ".join(text_of(ok(each), "main") for each in replies)

    secrets = ["Right.", "The answer:", *(step.data["explanation"] for step in questions)]
    before = shown()
    assert [each for each in secrets if each in before] == []
    assert author.teacher.get(f"{keys}{index}/").status_code == 403
    assert Step.objects.get(pk=number.pk).data == number.data | {"title": "Mine now"}
    author.approve()
    after = shown()
    assert [each for each in secrets if each not in after] == []


def test_a_teachers_own_questions_need_no_approval(author):
    lesson = author.lesson_with("choice", choice(right=(0, 1), explanation="Vì thế."))
    key = text_of(author.teacher.get(f"{LIBRARY}{lesson.key}/key/"), ".feedback")
    assert key in ("Năm or Sáu. Vì thế.", "Sáu or Năm. Vì thế.")
    assert "Vì thế" not in text_of(ok(author.teacher.get(f"{LIBRARY}{lesson.key}/worksheet/")))
    assert (
        author.teacher.post(f"{LIBRARY}{lesson.key}/preview/1/", {"answer": 0})
        .context["attempt"]
        .judgement
    )


def test_a_pupil_is_told_the_reason_for_the_option_that_they_chose(author):
    lesson = author.lesson_with("choice", choice(**{"why-0": "Thiếu <b>một</b>."}))
    reply = pick(author.join("An"), author.set(lesson), "Năm")
    assert text_of(reply, ".feedback") == "Not yet. Thiếu <b>một</b>."


def test_every_kind_of_step_can_be_added_previewed_and_printed(author):
    lesson = author.new_lesson()
    pairs = {"left-0": "Tú tài", "right-0": "1", "left-5": "Cử nhân", "right-5": "2"}
    typed = {
        "choice": choice(),
        "number": {"question": "?", "answer": "1/6", "also": "17%"},
        "written": {"question": "Vì sao?"},
        "note": {"title": "<i>", "text": "<script>x</script>\r\n\r\n[^a] hai"},
        "ordering": {"question": "Xếp", "things": "một\r\n\r\nhai"},
        "matching": {"question": "Nối", **pairs},
        "task": {"text": "Gieo"},
    }
    steps = {kind: author.add(lesson, kind, typed.get(kind, {})) for kind in NEW_KINDS}
    assert key_in_words(steps["number"].item) == "1/6 or 17%"
    assert key_in_words(steps["matching"].item) == "Tú tài: 1; Cử nhân: 2"
    assert key_in_words(steps["ordering"].item) == "1: một; 2: hai"
    for number in range(1, len(find_offer(lesson.teacher, lesson.key).items) + 1):
        ok(author.teacher.get(f"{LIBRARY}{lesson.key}/preview/{number}/?pupil"))
    sheet = author.teacher.get(f"{LIBRARY}{lesson.key}/worksheet/")
    assert len(soup_of(sheet).select(".worksheet h2")) == len(NEW_KINDS)
    assert text_of(sheet, ".prose") == "<script>x</script> [^a] hai"
    offered = soup_of(author.teacher.get(address_of(steps["generated"]))).select("main option")
    assert {each["value"] for each in offered} == set(all_topics())


@pytest.mark.parametrize(
    ("kind", "form", "error"),
    [
        ("choice", choice(right=()), "Mark at least one"),
        ("choice", choice(options=("a", "a")), "all different"),
        ("choice", choice(right=(5,)), "no words"),
        ("choice", choice(options=("x", "", "y", "Cả A và C"), right=(3,)), "letters would change"),
        ("number", {"question": "Mấy hột?", "answer": "1,125"}, "different number"),
        ("matching", {"question": "Mấy hột?", "left-0": "a"}, "both of its sides"),
    ],
)
def test_a_faulty_question_is_explained_and_nothing_typed_is_lost(author, kind, form, error):
    lesson = author.new_lesson()
    reply = author.send(f"{LIBRARY}{lesson.key}/add/{kind}/", form)
    assert reply.status_code == 400
    assert error in text_of(reply, ".error")
    assert fields_of(reply)["question"] == "Mấy hột?"
    assert not lesson.steps.exists()


def test_a_long_quiz_folds_its_steps_away_and_numbers_its_questions(author):
    lesson = author.lesson_with("choice", choice())
    arranging.add(lesson, [Step(data=lesson.contents()[0]) for _ in range(29)])
    page = author.join("An").get(f"/en/join/work/{author.set(lesson).pk}/2/")
    assert text_of(page, "main summary, h1, legend") == "Step 2 of 30 Question 2 Mấy hột?"
    assert len(soup_of(page).select("details .beads a")) == 30


def test_a_changed_passage_of_a_reading_is_plain_text(author):
    step = author.copy().steps.filter(data__kind__in=["reading", "examine"]).first()
    name = next(f"part-{each['id']}" for each in step.data["body"] if each["type"] == "text")
    author.send(address_of(step), {name: '<embed embedtype="image" id="1"/> [^a]'})
    page = author.teacher.get(f"{LIBRARY}{step.lesson.key}/preview/{arranging.number_of(step)}/")
    assert '<embed embedtype="image" id="1"/> [^a]' in text_of(page, ".prose")


def test_steps_move_and_a_cut_one_comes_back_to_its_place(author):
    lesson, (a, b, c) = three_notes(author)
    author.arrange(a, "up")
    assert "“c” is now step 2." in text_of(author.arrange(c, "up", headers=HTMX))
    assert "“c” has been cut. Undo" in text_of(author.arrange(c, "cut", follow=True), ".just-cut")
    author.arrange(a, "down")
    assert titles(lesson) == ["b", "a"]
    assert "has been cut" in text_of(author.arrange(c, "up", headers=HTMX), ".error")
    author.arrange(c, "restore")
    assert titles(lesson) == ["b", "c", "a"]
    author.send(address_of(b), {"number": 99})
    author.arrange(b, "erase")  # From an old page: it is no longer cut.
    assert titles(lesson) == ["c", "a", "b"]
    author.arrange(b, "cut")
    assert not Step.objects.expired()
    Step.objects.exclude(cut_at=None).update(cut_at=timezone.now() - timedelta(days=31))
    assert list(Step.objects.expired()) == [b]


@pytest.mark.postgresql
def test_two_tabs_lose_nothing(author):
    lesson, (a, b, _c) = three_notes(author)
    old_page = fields_of(author.teacher.get(address_of(a)))
    author.send(address_of(a), {"text": "First tab"})
    author.arrange(a, "down")
    reply = author.teacher.post(address_of(a), old_page | {"text": "Second tab"})
    assert reply.status_code == 409
    assert "First tab" in text_of(reply, ".described")
    author.teacher.post(address_of(a), fields_of(reply) | {"both": ""})
    texts = [step.data["text"] for step in lesson.steps.kept()]
    assert texts == ["…", "First tab", "Second tab", "…"]

    old_page = fields_of(author.teacher.get(address_of(b))) | {"text": "Kept"}
    author.arrange(b, "cut")
    author.teacher.post(address_of(b), old_page)
    assert lesson.steps.kept().first().data["text"] == "Kept"
    author.teacher.post(f"{LIBRARY}{lesson.key}/delete/")
    reply = author.teacher.post(address_of(b), old_page)
    assert reply.status_code == 404
    assert "Kept" in text_of(reply, ".feedback")


def test_limits_are_explained(author, monkeypatch):
    _lesson, (a, _b, _c) = three_notes(author)
    monkeypatch.setattr(arranging, "MOST_STEPS", 2)
    monkeypatch.setattr(arranging, "MOST_LESSONS", 1)
    author.arrange(a, "cut")
    assert "up to 2 steps" in text_of(author.arrange(a, "restore", follow=True), ".error")
    key = starter_page("first-throws").translation_key
    assert "up to 1 lessons" in text_of(author.teacher.post(f"{LIBRARY}copy/{key}/"), ".error")
    assert OwnLesson.objects.count() == 1


def test_only_its_teacher_is_offered_a_lesson_and_only_once_it_has_steps(author):
    teacher, lesson = author.group.teacher, author.new_lesson()
    assert find_offer(teacher, lesson.key) is None
    author.add(lesson, "choice", choice())
    assert [each.is_own for each in offers_for(teacher, "vi")][:2] == [True, False]
    assert find_offer(Author("nam@example.org").group.teacher, lesson.key) is None
    assert find_offer(None, lesson.key) is None
