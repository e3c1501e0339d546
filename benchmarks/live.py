"""A live lesson for 45 and for 200 at one address, who all answer within two seconds."""

import asyncio
import json
import re
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks import load
from benchmarks.phones import Phone, Reply
from tests.server import Server, Site

SIZES, ROUNDS = (45, 200), 3
SECONDS_TO_ANSWER, SECONDS_BETWEEN_TAPS, ARRIVALS_A_SECOND = 2, 1, 10
SECONDS_UNTIL_MISSED, LONGEST_LESSON_SECONDS = 20, 300
_NEW_CLASS = """
import json
from django.test import Client
from games.web.codes import new_code
code, browser = new_code(6), Client()
teacher = Teacher.objects.create(user=User.objects.create_user(code), name=code, approved=True)
browser.force_login(teacher.user, "django.contrib.auth.backends.ModelBackend")
group = SchoolClass.objects.create(teacher=teacher, name=code, code=code, language="vi")
pupils = Pupil.objects.bulk_create(Pupil(group=group, nickname=f"Em {{n}}") for n in range({size}))
key = str(LessonPage.objects.get(slug="xac-suat-thuc-nghiem").translation_key)
print(json.dumps([browser.cookies["sessionid"].value, group.pk, key, [p.code for p in pupils]]))
"""
_STORED_ANSWERS = """
import json
answers = LiveAnswer.objects.values_list("player__members__pupil__code", "step", "values")
print(json.dumps(list(answers)))
"""

SentAnswer = tuple[str, int, list[str]]  # A personal code, a step's id, and the values.


def _attribute(page: Reply, name: str) -> str:
    return str(re.findall(rf'data-{name}="([^"]*)"', page.text)[0])


@dataclass
class Screen:
    """It follows the lesson as changes.js and live.js do: one request at a time, for the latest."""

    phone: Phone
    address: str
    page: Reply
    shown_at: dict[int, float] = field(default_factory=dict)  # By the lesson's versions.
    is_listening: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.moment, self.version = self.page, int(_attribute(self.page, "version"))

    async def follow(self) -> None:
        async for heard in self.phone.listen(self.page.stream_address):
            self.is_listening.set()
            if heard != str(self.version):
                self.show(await self.phone.send(self.address_for(heard), htmx=True))

    def address_for(self, heard: str) -> str:
        return f"{self.address}?seen={self.version}"

    def show(self, reply: Reply) -> None:
        if int(reply.headers.get("live-version", 0)) > self.version:
            self.moment, self.version = reply, int(reply.headers["live-version"])
            self.shown_at[self.version] = time.perf_counter()

    async def count(self) -> None:
        """The projector and the remote also ask how many have answered, as often as they may."""
        changed = asyncio.Event()

        async def listen() -> None:
            stream = re.findall(r'data-changes="([^"]+)"', self.page.text)[-1]
            async for _version in self.phone.listen(stream):
                changed.set()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(listen())
            while await changed.wait():
                changed.clear()
                self.show(await self.phone.send(self.address_for(""), htmx=True))
                took = self.phone.seconds[-1]
                await asyncio.sleep(min(max(0.5, 10 * took), 2) - took)


@dataclass
class PupilsScreen(Screen):
    code: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.shared, self.handle = _attribute(self.page, "shared"), _attribute(self.page, "phone")
        self.token, self.has_shown = self.phone.cookies["csrftoken"], asyncio.Event()

    def address_for(self, heard: str) -> str:
        return f"{self.shared}{heard}/" if heard.isdigit() else super().address_for(heard)

    def show(self, reply: Reply) -> None:
        super().show(reply)
        self.has_shown.set()

    async def wait_for(self, version: int) -> None:
        while self.version < version:
            self.has_shown.clear()
            await self.has_shown.wait()

    async def answer(self) -> tuple[SentAnswer, float]:
        """At some moment in the two seconds after the question has appeared."""
        question, step = self.moment.text, self.moment.hidden_fields["step"]
        random = Random(f"{self.code} {step}")
        await asyncio.sleep(random.uniform(0, SECONDS_TO_ANSWER))
        options = re.findall(r'type="radio"\s+name="answer"\s+value="(\w+)"', question)
        typed = f"Em nghĩ {self.handle}" if "<textarea" in question else str(random.randrange(12))
        value = random.choice(options or [typed])
        form = {"csrfmiddlewaretoken": self.token, "phone": self.handle, "step": step}
        await self.phone.send(self.address, form | {"answer": value}, htmx=True)
        return (self.code, int(step), [value]), self.phone.seconds[-1]


@dataclass
class Lesson:
    """One round. Its lists of times are in seconds."""

    url: str
    steps: list[float] = field(default_factory=list)  # From the tap to each phone.
    reveals: list[float] = field(default_factory=list)
    answering: list[float] = field(default_factory=list)
    sent: list[SentAnswer] = field(default_factory=list)

    async def give(self, session: str, group: int, key: str, codes: list[str]) -> "Lesson":
        laptop, handset = Phone(self.url), Phone(self.url)
        laptop.cookies["sessionid"] = handset.cookies["sessionid"] = session
        set_up = f"/vi/teach/live/new/{key}/"
        choices = {"group": str(group), "mode": "alone", "seconds": "0", "ranking": "speed"}
        form = (await laptop.send(set_up)).hidden_fields | choices
        address = (await laptop.exchange(set_up, form)).headers["location"]
        projector = Screen(laptop, address, await laptop.send(address))
        address = address.replace("projector", "remote")
        remote = Screen(handset, address, await handset.send(address))
        async with asyncio.timeout(LONGEST_LESSON_SECONDS), asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(each.count()) for each in (projector, remote)]
            lesson = address.split("/")[-3]
            pupils = await asyncio.gather(*(self._join(lesson, *each) for each in enumerate(codes)))
            screens = [projector, remote, *pupils]
            running += [tasks.create_task(each.follow()) for each in screens]
            await asyncio.gather(*(each.is_listening.wait() for each in screens))
            while _attribute(remote.moment, "phase") != "finale":
                await asyncio.sleep(SECONDS_BETWEEN_TAPS)
                await self._tap(remote, pupils)
            for task in running:
                task.cancel()
        for each in screens:
            each.phone.close()
        return self

    async def _join(self, lesson: str, place: int, code: str) -> PupilsScreen:
        phone, address = Phone(self.url), f"/vi/join/live/{lesson}/"
        await asyncio.sleep(place / ARRIVALS_A_SECOND)
        await phone.submit("/vi/join/", await phone.send("/vi/join/"), code=code)
        page = await phone.submit(f"{address}door/", await phone.send(f"/join/{lesson}/"))
        return PupilsScreen(phone, address, page, code=code)

    async def _tap(self, remote: Screen, pupils: list[PupilsScreen]) -> None:
        version, token = remote.version + 1, remote.phone.cookies["csrftoken"]
        form = {"csrfmiddlewaretoken": token, "version": str(remote.version), "do": "next"}

        async def tap() -> None:
            remote.show(await remote.phone.send(remote.address, form, htmx=True))

        async def take_part(pupil: PupilsScreen) -> None:
            await pupil.wait_for(version)
            if 'id="answer"' in pupil.moment.text:
                sent, seconds = await pupil.answer()
                self.sent.append(sent)
                self.answering.append(seconds)

        tapped_at = time.perf_counter()
        await _all_in_time(tap(), *map(take_part, pupils))
        is_reveal = _attribute(remote.moment, "phase") == "revealed"
        delays = self.reveals if is_reveal else self.steps
        delays += [pupil.shown_at[version] - tapped_at for pupil in pupils]
        if is_reveal and "data-phones" in (shown := pupils[0].moment.text):
            explained = " ".join(re.findall(r'data-phones="([^"]*)"', shown)).split()
            if {pupil.handle for pupil in pupils} != set(explained):
                raise RuntimeError("A reveal did not explain every phone's own answer.")


async def _all_in_time(*jobs: Coroutine[Any, Any, None]) -> None:
    try:
        await asyncio.wait_for(asyncio.gather(*jobs), SECONDS_UNTIL_MISSED)
    except TimeoutError:
        raise RuntimeError("A phone missed a step, or could not send its answer.") from None


def _give(server: Server, size: int) -> Lesson:
    made = json.loads(server.shell(_NEW_CLASS.format(size=size)))
    return asyncio.run(Lesson(server.url).give(*made))


def _p95(rounds: list[list[float]]) -> str:
    return f"{load.spread([load.p95_ms(each) for each in rounds], 0)} ms"


def live(site: Site) -> None:
    with site.serving() as server:
        lessons = {size: [_give(server, size) for _ in range(ROUNDS)] for size in SIZES}
        stored = sorted(map(tuple, json.loads(server.shell(_STORED_ANSWERS))))
    sent = sorted(answer for rounds in lessons.values() for each in rounds for answer in each.sent)
    if stored != sent:
        raise RuntimeError(f"The {len(stored)} stored answers are not the {len(sent)} sent.")
    for size, rounds in lessons.items():
        slowest = max(delay for each in rounds for delay in each.steps + each.reveals)
        print(
            f"A live lesson for {size}, p95 from the teacher's tap to a phone: "
            f"a step {_p95([each.steps for each in rounds])}, "
            f"a reveal {_p95([each.reveals for each in rounds])}; slowest {1000 * slowest:.0f} ms. "
            f"Sending an answer: {_p95([each.answering for each in rounds])}"
        )
    print(f"No phone missed a step, and all {len(sent):,} answers were stored as they were sent.")
