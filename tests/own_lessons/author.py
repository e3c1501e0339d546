"""A teacher with a class, who writes lessons through the library's pages."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from heritage.classroom.models import Assignment
from heritage.classroom.offers import find_offer
from heritage.classroom.work import work_of
from heritage.own_lessons.models import OwnLesson
from tests.classroom.school import School
from tests.helpers import soup_of, starter_page

LIBRARY = "/en/teach/library/"


def fields_of(response):
    """What a browser would send from the page, had nothing been touched."""
    sent = {}
    for field in soup_of(response).select("main :is(input, textarea, select)[name]"):
        kind = field.get("type")
        if field.name == "textarea":
            sent[field["name"]] = field.get_text().removeprefix("\n")
        elif field.name == "select":
            sent[field["name"]] = (field.select_one("[selected]") or field.find("option"))["value"]
        elif kind in ("checkbox", "radio"):
            if field.has_attr("checked"):
                sent[field["name"]] = field.get("value", "on")
        elif kind != "file" and field["name"] != "once":
            sent[field["name"]] = field.get("value", "")
    return sent


def choice(question="Mấy hột?", options=("Năm", "Sáu", "Bảy"), right=(1,), **more):
    form = {"question": question} | {f"text-{at}": text for at, text in enumerate(options)}
    return form | ticks("correct", right) | more


def ticks(name, places):
    return {f"{name}-{at}": "on" if at in places else "" for at in range(8)}


def photograph(size=(400, 300), **options):
    Image.new("RGB", size, "red").save(file := BytesIO(), "JPEG", **options)
    return SimpleUploadedFile("IMG_1.jpg", file.getvalue())


class Author(School):
    def new_lesson(self, title="Bài của cô"):
        return self.lesson_at(self.teacher.post(LIBRARY, {"title": title}))

    def copy(self, slug="reading-an-object"):
        key = starter_page(slug).translation_key
        return self.lesson_at(self.teacher.post(f"{LIBRARY}copy/{key}/"))

    def lesson_at(self, response):
        assert response.status_code == 302, soup_of(response).select(".error")
        return OwnLesson.objects.get(key=response.url.split("/")[4])

    def send(self, address, form):
        return self.teacher.post(address, fields_of(self.teacher.get(address)) | form)

    def add(self, lesson, kind, form):
        self.lesson_at(self.send(f"{LIBRARY}{lesson.key}/add/{kind}/", form))
        return lesson.steps.order_by("pk").last()

    def lesson_with(self, kind, form):
        return self.add(self.new_lesson(), kind, form).lesson

    def arrange(self, step, action, **options):
        address = f"{LIBRARY}{step.lesson.key}/arrange/"
        return self.teacher.post(address, {"do": f"{action} {step.key}"}, **options)

    def set(self, lesson, group=None, attempts=2):
        items = find_offer(lesson.teacher, lesson.key).items
        return Assignment.objects.create(
            group=group or self.group,
            title=lesson.title,
            attempts=attempts,
            contents=[item.data for item in items],
        )


def address_of(step):
    return f"{LIBRARY}{step.lesson.key}/steps/{step.key}/"


def work_now(child, assignment):
    return work_of(Assignment.objects.get(pk=assignment.pk), child.pupil)


def pick(child, assignment, *labels, number=1):
    """Chooses by what the pupil's page says: one label, or one for each row."""
    work = work_now(child, assignment)
    exercise = work.assignment.items[number - 1].attempt(work.seed(number - 1, 1)).exercise
    rows = [row for _prompt, row in exercise.rows()] if labels[1:] else [exercise.options()]
    values = [
        next(each.value for each in row if each.label == label)
        for row, label in zip(rows, labels, strict=True)
    ]
    return child.answer(assignment, number, values)
