"""`last_stick/` is a game in a folder of its own, which no shared file names."""

import json
import re

from bs4 import BeautifulSoup

from tests.helpers import ROOT
from tests.rooms import until

NEW_ROOM = "/en/play/last-stick/"
ADD_A_LESSON = """
lesson = LessonPage.objects.get(slug="first-throws").copy(update_attrs={"slug": "sticks"})
lesson.steps = [
    {"type": "tutorial", "value": {"title": "Learn", "stage": "counting-sticks"}},
    {"type": "task", "value": {"title": "Play", "place": "last-stick", "text": "Play twice."}},
    {"type": "generated", "value": {"title": "Check", "topic": "take"}},
]
lesson.steps.stream_block.clean(lesson.steps)
lesson.save_revision().publish()
print(lesson.translation_key)
"""


def text(page, selector):
    return " ".join(" ".join(each.get_text() for each in page.main.select(selector)).split())


def takes(browser, table):
    """From the record, whose download does not make an overdue computer move."""
    return json.loads(browser.get(table + "record/").body)["takes"]


def test_no_shared_file_names_it():
    shared = [ROOT / "games", ROOT / "heritage", ROOT / "templates", ROOT / "static"]
    files = [path for folder in shared for path in folder.rglob("*") if path.is_file()]
    assert len(files) > 400
    assert [path for path in files if re.search(rb"(?i)last[-_ ]stick", path.read_bytes())] == []


def test_it_appears_under_play_and_in_the_sitemap(phone, extended):
    index = phone().get("/en/play/").ok()
    assert text(index, "section h2").startswith("Xăm hường Lốc")
    assert text(index, "section h2").endswith("Last Stick For every game")
    assert NEW_ROOM in index.links(".destinations a")
    home = phone().get("/en/").ok()
    menu = BeautifulSoup(home.body, "html.parser").select(".menu-games a")
    assert NEW_ROOM in [link["href"] for link in menu]
    assert NEW_ROOM in home.links(".game-cards a")
    assert f"{NEW_ROOM}</loc>" in extended.get("/sitemap.xml")


def test_it_opens_a_room_that_is_played_to_the_end_and_replays(phone, extended, tmp_path):
    host, guest, watcher = phone(), phone(), phone()
    lobby = host.fill_in(NEW_ROOM, name="An", last_loses="on")
    table, code = lobby.address, text(lobby, ".invitation .code")
    assert guest.fill_in(f"/en/play/room/?code={code.lower()}", name="Bình").address == table
    assert text(host.get(table), ".guests b") == "An Bình"
    assert text(host.fill_in(table, action="start"), "h1") == "7 sticks"

    def take(player, count, counter=None):
        counter = counter or player.get(table).values("counter")[0]
        return player.post(table, {"take": count, "counter": counter})

    assert guest.get(table).values("take") == watcher.get(table).values("take") == []
    assert take(guest, 1).status == take(watcher, 1).status == 403
    assert text(take(host, 4), ".error") == "Take from 1 to 3 sticks."
    first_tap = host.get(table).values("counter")[0]
    assert [take(host, 3, first_tap).status for _tap in range(2)] == [200, 409]
    take(guest, 3)
    assert text(take(host, 1), "h1") == "Bình wins"

    (record := tmp_path / "game.jsonl").write_bytes(watcher.get(table + "record/").ok().body)
    assert json.loads(record.read_text())["rules"] == {"last": "loses"}
    assert json.loads(extended.run("replay", record)) == {"left": 0, "winner": 1}
    assert watcher.get(table.replace("last-stick", "xam-huong/game")).status == 404


def test_the_server_moves_its_computers_and_stands_in_for_a_player_who_leaves(phone):
    host, guest = phone(), phone()
    lobby = host.fill_in(NEW_ROOM, name="An")
    table = guest.fill_in(f"/en/play/room/{text(lobby, '.code')}/", name="Bình").address
    level = host.fill_in(table, action="add-computer").attributes("select", "name")[0]
    host.fill_in(table, action="options", last_loses="on", **{level: "greedy"})
    assert text(guest.get(table), ".guests small, .rules") == (
        "Takes all it can Whoever takes the last stick loses."
    )
    host.fill_in(table, action="start")
    host.post(table, {"room": "leave"}).ok()
    until(lambda: takes(guest, table) == [1])
    guest.fill_in(table, take=2)
    until(lambda: takes(guest, table) == [1, 2, 3, 1])
    assert text(guest.get(table), "h1, .roles") == "Bình wins you host"


def test_its_start_fills_an_empty_seat(phone):
    host = phone()
    started = host.fill_in(host.fill_in(NEW_ROOM, name="An").address, action="start")
    assert text(started, ".who-seats b, .who-seats small") == "An Computer 1 Takes one"


def test_a_curator_sets_its_switch_and_composes_its_exercise(admin, phone):
    rules = "/admin/snippets/troxua_games/defaultrules/edit/1/"
    admin.fill_in(rules, last_loses="on", cap_formula="on")
    assert admin.get(rules).attributes("[checked]", "name") == ["cap_formula", "last_loses"]
    assert phone().get(NEW_ROOM).attributes("[checked]", "name") == ["last_loses"]
    admin.fill_in(rules, last_loses=[], cap_formula=[])
    assert phone().get(NEW_ROOM).ok().attributes("[checked]", "name") == []

    words = {"title_vi": "Năm que", "title_en": "Five sticks"}
    exercise = {"kind": "best-take", "shown": "5", "stage": "counting-sticks", **words}
    admin.fill_in("/admin/snippets/troxua_games/ownstep/add/", **exercise)
    learner = phone()
    steps = learner.get("/en/learn/stage/counting-sticks/six-sticks/").links(".beads a")
    assert text(learner.fill_in(steps[1], answer="1"), "h1, .right b") == "Five sticks Right."
    assert learner.get("/en/learn/").links("#last-stick a") == [
        steps[0],
        "/en/learn/drill/last-stick/",
    ]
    assert "sticks are left" in text(learner.get("/en/learn/drill/last-stick/"), ".question")


def test_it_is_set_in_a_lesson_and_marked(phone, extended):
    lesson, teacher, pupil = extended.shell(ADD_A_LESSON), phone(), phone()
    teacher.fill_in(
        "/en/teach/sign-up/", name="Lan", email="lan@example.org", password="sáu-hột-tô"
    )
    group = teacher.fill_in("/en/teach/", name="6/1")
    work = teacher.fill_in(f"{group.address}assign/{lesson}/", title="Sticks").address
    pupil.fill_in(f"/join/{text(group, '.invitation .code')}/", nickname="Bống")
    resume = f"/en/join/work/{work.split('/')[-2]}/"

    while (step := pupil.get(resume)).address != resume:
        if sticks := re.match(r"\d", text(step, ".question")):
            pupil.submit(step, {"answer": {"5": 1, "6": 2, "7": 3}[sticks[0]]}).ok()
        else:
            assert NEW_ROOM in step.links()
            pupil.submit(step, {}, "#item").ok()
    assert "Bống,10.0" in teacher.get(group.address + "marks.csv").body.decode()
