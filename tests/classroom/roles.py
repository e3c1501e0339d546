"""Everyone who might ask for a class's pages, and what each must get. See `routes/`."""

import pkgutil
from copy import deepcopy
from dataclasses import dataclass, field
from importlib import import_module

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from heritage.accounts.models import User
from heritage.classroom.models import Answer, CoTeacher, Pool, Teacher
from heritage.classroom.moving import move
from tests.classroom import routes
from tests.classroom.school import School
from tests.helpers import starter_page

OWNER = frozenset({"owner"})
CLASS_TEACHERS = OWNER | {"co-teacher"}
ANY_TEACHER = CLASS_TEACHERS | {"removed co-teacher", "other teacher"}
CLASS_PUPILS = frozenset({"pupil", "classmate"})
PUPILS = CLASS_PUPILS | {"moved pupil", "other pupil"}
EVERYONE = ANY_TEACHER | PUPILS | {"visitor", "administrator"}

APPS = ("heritage.classroom.", "heritage.live.", "heritage.own_lessons.")
DOORS = ("/teach/sign-in/", "/en/join/", "/vi/join/")
# A refusal may count against a limit, and nothing else.
BOOKKEEPING = ("tally", "throttle", "receipt", "django_session")


@dataclass(frozen=True)
class Rule:
    roles: frozenset[str]
    values: dict[str, str] = field(default_factory=dict)  # Parameter: its name in `prepare`.
    form: dict[str, object] = field(default_factory=dict)  # What everyone posts.
    doors: tuple[str, ...] = ()  # More ends of addresses to which a refusal may redirect.


def route_tables():
    names = [each.name for each in pkgutil.iter_modules(routes.__path__)]
    return {name: import_module(f"{routes.__name__}.{name}") for name in names}


def guarded_routes():
    """Each route's full name, with the names of its parameters."""
    return dict(_routes_in(get_resolver().url_patterns, "", "", ()))


def _routes_in(patterns, namespace, path, parameters):
    for each in patterns:
        here, taken = path + str(each.pattern), (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _routes_in(each.url_patterns, inner, here, taken)
        elif here.startswith("admin/"):
            continue
        elif each.lookup_str.startswith(APPS) or here[3:].startswith(("teach/", "join/")):
            yield f"{namespace}{each.name}", taken


class World:
    """A class with one of everything. "pupil" has written an answer that is their secret."""

    def __init__(self):
        self.school, self.other = School(), School("thay.nam@example.org")
        self.group, self.assignment = self.school.group, self.school.assign(steps=[8])
        self.owner = self.group.teacher
        pupil, moved = self.school.join("Bống"), self.school.join("Đi")
        pupil.answer(self.assignment, 1, ["Bí mật"])
        answer = Answer.objects.get()
        moved.answer(self.assignment, 1, ["Đã chuyển"])
        move(moved.pupil, self.other.group)
        self.clients = {
            "visitor": Client(),
            "administrator": _signed_in(User.objects.create_superuser("root")),
            "owner": self.school.teacher,
            "co-teacher": self._co_teacher("co.hoa@example.org"),
            "removed co-teacher": self._co_teacher("thay.tu@example.org"),
            "other teacher": self.other.teacher,
            "pupil": pupil,
            "classmate": self.school.join("Tèo"),
            "moved pupil": moved,
            "other pupil": self.other.join("Xa"),
        }
        self.group.co_teachers.last().delete()
        Teacher.objects.update(approved=True)
        # Text that no reply may hold, but to these roles.
        self.secrets = {
            "Bí mật": CLASS_TEACHERS | {"pupil"},
            pupil.pupil.spaced_code: CLASS_TEACHERS | {"pupil"},
            "Đã chuyển": {"other teacher", "moved pupil"},
        }
        pool = Pool.objects.create(group=self.group, combination="nhi-huong", throws_each=10)
        self.values = {
            "class_id": self.group.pk,
            "assignment_id": self.assignment.pk,
            "pupil_id": pupil.pupil.pk,
            "answer_id": answer.pk,
            "pool_id": pool.pk,
            "key": starter_page("first-throws").translation_key,
            "number": 1,
        }

    def _co_teacher(self, email):
        teacher = Teacher.objects.create(user=User.objects.create_user(email, email), name="Hoa")
        CoTeacher.objects.create(group=self.group, teacher=teacher)
        return _signed_in(teacher.user)

    def faults_of(self, name, rule, values):
        rule = rule if isinstance(rule, Rule) else Rule(rule)
        given = {each: values[rule.values.get(each, each)] for each in guarded_routes()[name]}
        url = reverse(name, kwargs=given)
        for role, client in self.clients.items():
            form = dict(rule.form)
            if role in PUPILS:
                form.setdefault("pupil", client.pupil.pk)
            for method in ("get", "post"):
                reply, writes = _try(client, method, url, form if method == "post" else None)
                said = f"{method} {name} as {role}: {reply.status_code}"
                page = reply.getvalue().decode(errors="replace")
                for secret, readers in self.secrets.items():
                    if secret in page and role not in readers:
                        yield f"{said}, and shows {secret!r}"
                if reply.status_code == 405:
                    continue
                if role in rule.roles:
                    if rule.roles != EVERYONE and _is_refusal(reply, rule):
                        yield f"{said}, but should be let in"
                    break
                if not _is_refusal(reply, rule):
                    yield f"{said}, but should be refused"
                if writes:
                    yield f"{said}, after {writes[0][:80]}"


def _signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def _try(client, method, url, form):
    """Whatever the request does is undone."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        reply = getattr(client, method)(url, form)
        statements = [each["sql"] for each in queries]
        transaction.set_rollback(True)
    client.cookies = cookies
    writes = [sql for sql in statements if sql.startswith(("INSERT", "UPDATE", "DELETE"))]
    return reply, [sql for sql in writes if not any(table in sql for table in BOOKKEEPING)]


def _is_refusal(reply, rule):
    onward = reply.get("Location", "").partition("?")[0]
    return reply.status_code in (403, 404, 410) or onward.endswith((*DOORS, *rule.doors))
