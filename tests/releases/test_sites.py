"""Each frozen site, brought to today's code in both documented ways, and met by its browsers."""

import re
from zipfile import ZipFile

import pytest

from heritage.starter import specs
from tests.server import Site
from tools.freezing.browser import Browser
from tools.freezing.facts import data_lost
from tools.freezing.folder import FrozenRelease
from tools.freezing.playing import play_out, take_turn
from tools.freezing.reading import data_of, text_of

RELEASES = FrozenRelease.all()
TOPICS = sorted({topic for release in RELEASES for topic in release.facts})
# A room's counter goes up when it misses a phone, which would depend on how long the upgrade took.
EVERY_PHONE_IS_HERE = """
from datetime import timedelta
from django.utils import timezone
Seat.objects.update(heard_at=timezone.now() + timedelta(hours=1))
"""


class Reopened:
    """A frozen site that is being served again."""

    def __init__(self, release, server):
        self.server, self.notes = server, release.read("notes.json")
        self.cookies = release.read("cookies.json")
        # Read before any test makes a move, so that the tests can run in any order.
        self.first_replies = {
            topic: [self.browser(each.browser).get(each.address) for each in pages]
            for topic, pages in release.facts.items()
        }

    def browser(self, name):
        return Browser(self.server.url, dict(self.cookies[name]))

    def new_browser(self):
        return Browser(self.server.url)

    def throws_of(self, game):
        return data_of(self.new_browser().get(f"{game}record/").ok())["throws"]


@pytest.fixture(scope="class", params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="class")
def old(request, release, tmp_path_factory):
    site = request.cls.bring_back(release, tmp_path_factory.mktemp("release"))
    with site.serving() as server:
        server.shell(EVERY_PHONE_IS_HERE)
        yield Reopened(release, server)


class EverythingIsKept:
    @pytest.mark.parametrize("topic", TOPICS)
    def test_browsers_find_what_they_left(self, old, release, topic):
        pairs = zip(release.facts[topic], old.first_replies[topic], strict=True)
        lacking = [each for facts, reply in pairs for each in facts.lacking_in(reply)]
        assert not lacking, "\n".join(lacking)

    def test_every_media_file_has_the_same_bytes(self, old, release):
        with ZipFile(release.backup) as backup:
            frozen = {name: backup.read(name) for name in backup.namelist() if "media/" in name}
        assert any("original_images/" in name for name in frozen)
        assert {name: (old.server.data / name).read_bytes() for name in frozen} == frozen

    def test_starter_pages_that_nobody_changed_show_todays_text_and_new_ones_wait(self, old):
        pages, visitor = specs.page_specs(), old.new_browser()
        new = old.server.shell(
            "pages = Page.objects.filter(live=False, first_published_at=None)\n"
            "print(*pages.values_list('slug', flat=True))"
        ).split()
        for language in ("vi", "en"):
            addresses = {"@page:home": f"/{language}/"}
            for key, spec in pages.items():
                words = spec[language]
                if "parent" in spec:
                    addresses[f"@page:{key}"] = f"{addresses[spec['parent']]}{words['slug']}/"
                address = addresses[f"@page:{key}"]
                waits = spec["type"].endswith("ObjectPage")
                if words["slug"] in new:
                    assert visitor.get(address).status == 404
                elif not waits and address != old.notes["edited page"]["address"]:
                    assert words["summary"] in text_of(visitor.get(address).ok()), address

    def test_only_the_curators_own_page_is_reported_as_not_corrected(self, old):
        passed_over = old.server.output.partition("Not corrected")[2]
        edited = str(old.notes["edited page"]["id"])
        assert re.findall(r"/admin/pages/(\d+)/", passed_over) in ([edited], [])
        assert not re.search(r"\((term|source|masthead)\)", passed_over)

    def test_new_games_start_from_the_curators_default_rules(self, old):
        for address, switches in old.notes["switches that are on"].items():
            form = old.new_browser().get(address).ok()
            assert form.attributes("[type=checkbox][checked]", "name") == switches

    def test_a_missed_drill_is_pointed_out_to_the_browser_that_missed_it(self, old):
        for drill in old.notes["missed drills"]:
            reminded, unknown = old.browser("tourist").get(drill), old.new_browser().get(drill)
            assert len(text_of(reminded.ok())) > len(text_of(unknown.ok()))

    def test_a_new_throw_joins_the_recent_ones(self, old):
        tourist, roller = old.browser("tourist"), "/en/play/xam-huong/"
        before = tourist.get(roller).links(".recent a")
        tourist.fill_in(roller, dice="123456")
        newest, *earlier = tourist.get(roller).links(".recent a")
        assert "123456" in newest
        assert earlier == before != []

    @pytest.mark.parametrize(
        ("name", "player", "other", "move"),
        [
            ("one-screen game", "tourist", "guest", {"action": "throw"}),
            ("scorekeeper game", "tourist", "guest", {"action": "enter", "dice": "112235"}),
            ("started room", "guest", "lost phone", {"action": "throw"}),
        ],
        ids=["one screen", "scorekeeper", "room"],
    )
    def test_only_its_player_makes_a_games_next_throw(self, old, name, player, other, move):
        game, browser = old.notes[name], old.browser(player)
        before, page = old.throws_of(game), browser.get(game)
        refusal = old.browser(other).post(game, move | {"counter": page.values("counter")})
        assert (refusal.status, old.throws_of(game)) == (403, before)
        browser.submit(page, move).ok()
        assert old.throws_of(game)[:-1] == before

    def test_a_new_phone_takes_the_freed_seat(self, old):
        phone, door = old.new_browser(), old.notes["started room's door"]
        phone.fill_in(door, seat=phone.get(door).values("seat"))
        assert phone.get(door).address == old.notes["started room"]
        assert old.new_browser().get(door).ok().values("seat") == []

    def test_a_lobby_takes_another_guest_and_only_its_host_starts_it(self, old):
        game, host = old.notes["lobby"], old.browser("tourist")
        old.new_browser().fill_in(old.notes["lobby's door"], name="Latecomer")
        start = {"action": "start", "counter": host.get(game).values("counter")}
        assert old.browser("guest").post(game, start).status == 403
        host.post(game, start).ok()
        host.fill_in(game, action="throw")
        record = data_of(host.get(f"{game}record/"))
        assert (record["names"], len(record["throws"])) == (["Mai", "Khách", "Latecomer"], 1)

    def test_only_its_player_plays_a_deal_on_with_the_same_hands_and_rules(self, old):
        deal, tourist = old.notes["half-played deal"], old.browser("tourist")
        page = tourist.get(deal)
        move = {"action": "pass", "counter": page.values("counter")}
        assert old.browser("guest").post(deal, move).status == 403
        play_out(tourist, page)
        frozen, record = old.notes["half-played deal's record"], tourist.get(f"{deal}record/")
        moves = data_of(record)["moves"]
        so_far = data_of(record) | {"moves": moves[: len(frozen["moves"])]}
        assert list(data_lost(frozen, so_far)) == []
        assert len(moves) > len(frozen["moves"])

    def test_a_finished_deal_leads_on_to_the_second_of_its_match(self, old):
        tourist = old.browser("tourist")
        second = tourist.post(old.notes["finished deal"] + "again/", {}).ok()
        assert second.address == old.notes["second deal"]
        assert take_turn(tourist, second).values("counter") != second.values("counter")

    def test_the_halfway_pupil_resumes_and_answers(self, old):
        pupil, notes = old.browser("halfway pupil"), old.notes["halfway pupil"]
        step = pupil.get(notes["work"])
        assert step.address == notes["step"]
        pupil.submit(step, {"answer": notes["right answer"]}).ok()
        assert pupil.get(notes["work"]).ok().address != notes["step"]

    def test_a_pupil_goes_on_throwing_for_the_pool(self, old):
        pupil, pool = old.browser("finished pupil"), old.notes["pool"]
        [made] = pupil.get(pool).values("made")
        pupil.fill_in(pool, how="one")
        assert pupil.get(pool).values("made") == [str(int(made) + 1)]

    @pytest.mark.parametrize("topic", ["running live lesson"])
    def test_a_live_lesson_takes_an_answer_and_its_remote_reveals_it(self, old, release, topic):
        notes, phone = old.notes["live lesson"], old.browser("slow team")
        page = phone.get(notes["phone"])
        right = page.attributes(f"label:-soup-contains('{notes['right']}') input", "value")
        phone.submit(page, {"answer": right}).ok()
        old.browser("remote").fill_in(notes["remote"], do="next")
        assert phone.get(notes["phone"]).main.select(".live-verdict.right")
        assert old.browser("quick team").get(notes["phone"]).main.select(".live-verdict.wrong")

    def test_a_personal_code_opens_the_same_work_on_a_new_phone(self, old):
        home = old.new_browser().fill_in("/join/", code=old.notes["personal code"])
        assert home.address == "/en/join/work/"
        assert text_of(home) == text_of(old.browser("roster pupil").get(home.address))

    def test_a_new_pupil_joins_by_the_class_code(self, old):
        old.new_browser().fill_in(old.notes["class's door"], nickname="Latecomer")
        assert "Latecomer" in text_of(old.browser("teacher").get(old.notes["class"] + "pupils/"))

    def test_the_teachers_password_signs_in(self, old):
        browser, group = old.new_browser(), old.notes["class"]
        assert (
            group in browser.fill_in("/en/teach/sign-in/", **old.notes["teacher's account"]).links()
        )

    def test_the_curators_password_signs_in(self, old):
        reply = old.new_browser().fill_in("/admin/login/", **old.notes["curator's account"])
        assert reply.address == "/admin/"

    def test_the_curators_session_publishes_the_waiting_draft(self, old):
        page, visitor = old.notes["edited page"], old.new_browser()
        assert page["draft title"] not in text_of(visitor.get(page["address"]).ok())
        old.browser("curator").post(f"/admin/bulk/wagtailcore/page/publish/?id={page['id']}", {})
        assert page["draft title"] in text_of(visitor.get(page["address"]).ok())


class TestUpgraded(EverythingIsKept):
    @staticmethod
    def bring_back(release, data):
        """`serve` begins with `prepare`, which is all that an upgrade takes."""
        release.unpack_site(data)
        return Site(data)


@pytest.mark.postgresql
class TestRestored(EverythingIsKept):
    """Into PostgreSQL, when the tests run on it."""

    @staticmethod
    def bring_back(release, data):
        site = Site.empty(data)
        site.run("restore", release.backup)
        return site
