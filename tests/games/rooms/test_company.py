"""Stand-ins, the host's role, leaving and reactions. None of them costs anybody a move."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.play.xamhuong.table import XamHuongTable
from games.tables import views
from games.tables.models import StoredGame
from tests.helpers import HTMX, soup_of, text_of
from tests.rooms import go_quiet, run_clock_out


def seats_on(phone):
    return [" ".join(each.text.split()) for each in soup_of(phone.look()).select(".seat-words")]


def test_a_phone_in_a_pocket_for_a_minute_is_not_gone(wait, phones):
    an, binh, chi = phones
    for idle in 44, 60:  # The longest that an open page goes unrecorded, and then the pocket.
        wait(idle)
        binh.look(), chi.look()
    for _ in range(7):
        wait(10)
        binh.look(), chi.look()
    assert seats_on(binh)[0] == "An host Connection lost"
    assert seats_on(an)[0] == "An you host"
    assert not an.table.own_seat.stood_in


def test_a_silent_host_gets_a_stand_in_and_an_heir_and_plays_again_on_return(wait, phones):
    an, binh, chi = phones
    for _ in range(3):
        wait(61)
        chi.look()
    assert seats_on(chi)[:3] == [
        "An Connection lost · Computer standing in",
        "Bình Connection lost · Computer standing in",
        "Chi you host",
    ]
    assert run_clock_out() == 2
    assert seats_on(an)[0] == "An you"
    assert not binh.table.is_host


def test_after_the_server_was_down_the_first_phone_back_puts_nobody_out(wait, phones):
    wait(3600)
    for phone in reversed(phones):
        phone.look(), phone.look()
        wait(5)
    assert seats_on(phones[1]) == ["An host", "Bình you", "Chi", "Computer 1"]


def test_somebody_who_is_reading_another_page_of_the_room_is_still_there(wait, phones):
    an, binh, _chi = phones
    sign_of_life = soup_of(an.get(an.door + "seat/")).select_one("main [hx-get]")["hx-get"]
    for _ in range(5):
        wait(50)
        an.get(sign_of_life, headers=HTMX), binh.look()
    assert seats_on(binh)[0] == "An host"


def test_polling_writes_about_once_a_minute(wait, phones):
    seen = phones[0].table.counter
    with CaptureQueriesContext(connection) as queries:
        for _ in range(12):
            wait(5)
            assert phones[0].poll(seen).status_code == 204
    assert len([each for each in queries if not each["sql"].startswith("SELECT")]) == 1


def test_somebody_who_stepped_away_stays_away_until_they_tap_or_move(phones):
    an, binh, _chi = phones
    an.press("step-away")
    assert "The computer is playing for you" in text_of(an.look(), ".room-alert")
    assert run_clock_out() == 1
    binh.press("step-away")
    assert binh.throw().status_code == 200
    assert [seat.stood_in for seat in an.table.seats[:2]] == [True, False]
    an.press(an.button("take-over"))
    assert not an.table.own_seat.stood_in


def test_the_others_call_a_stand_in_only_for_whoever_keeps_them_waiting(wait, phones, spare):
    _an, binh, _chi = phones
    assert "waited 30 seconds for An" in text_of(binh.about("stand-in", 0), ".error")
    wait(30)
    assert binh.about("stand-in", 2).status_code == 400
    assert spare.about("stand-in", 0).headers["HX-Refresh"]
    assert binh.table.due_at is None
    binh.about("stand-in", 0)
    assert run_clock_out() == 1


def test_the_host_hands_over_and_the_computers_go_with_the_role(phones):
    an, binh, chi = phones
    chi.about("host", 2)
    an.about("host", 3)
    assert an.table.is_host
    an.about("host", 1)
    assert (an.table.is_host, binh.table.is_host) == (False, True)
    assert an.press("leave").headers["HX-Redirect"] == "/en/play/"
    assert XamHuongTable.unfinished(an.token) == []
    assert seats_on(chi)[:2] == ["An Has left · Computer standing in", "Bình host"]


def test_the_last_to_leave_stops_the_room_and_the_first_back_is_its_host(phones):
    for phone, heir in zip(phones, [*phones[1:], None], strict=True):
        phone.press("leave")
        assert heir is None or heir.table.is_host
    binh = phones[1]
    assert run_clock_out() == 0
    assert not any(phone.table.is_host for phone in phones)
    binh.post(binh.door, {"seat": 1})
    assert binh.table.is_host
    assert run_clock_out() == 1


@pytest.mark.postgresql
def test_a_lobby_outlives_its_host_and_goes_with_its_last_person(lobby):
    an, binh, chi = lobby
    an.press("leave")
    assert (text_of(chi.look(), "h1"), chi.table.names) == (
        "Bình’s table",
        ["Bình", "Chi", "Computer 1"],
    )
    go_quiet(binh.table, 0)
    assert soup_of(chi.look()).select("[value=start]")
    binh.press("leave"), chi.press("leave")
    assert not StoredGame.objects.exists()
    assert an.get(an.door).status_code == 404


@pytest.mark.postgresql
def test_no_change_but_a_move_makes_a_move_stale(phones):
    an, binh, chi = phones
    shown = an.table.counter
    binh.press("say:lucky"), chi.press("step-away"), an.about("host", 1), chi.press("leave")
    assert [an.throw(shown).status_code for _tap in range(2)] == [200, 409]
    assert binh.throw(an.table.counter + 1).status_code == 409

    as_read = binh.table
    an.press("say:thanks")
    as_read.throw(Random(1))
    assert len(an.table.state.turns) == 2


def test_a_move_that_loses_a_race_with_a_seat_change_is_made_all_the_same(phones, monkeypatch):
    an, binh, _chi = phones
    monkeypatch.setattr(views, "count_in", lambda table: binh.table.step_away() or table)
    assert an.throw().status_code == 200
    assert len(an.table.state.turns) == 1


def test_a_reaction_reaches_everyone_and_leaves_the_game_alone(wait, phones, spare):
    an, binh, _chi = phones
    seen = an.table.counter
    binh.press("say:well-played")
    for reply in an.poll(seen), spare.poll(seen, seated=0):
        assert text_of(reply, ".reaction") == "Bình: Well played!"
        assert reply.headers["HX-Retarget"].startswith("#watch-")
        assert not soup_of(reply).select("form")
    assert "Wait a few seconds" in text_of(binh.press("say:lucky"), ".error")
    wait(4)
    assert binh.press("say:lucky").status_code == 200
    wait(10)
    assert not soup_of(an.look()).select(".reaction")


def test_the_panel_is_sent_only_when_it_has_changed(phones):
    an, binh, _chi = phones
    seen = an.table.counter
    an.throw()
    assert not soup_of(binh.poll(seen)).select("[hx-swap-oob]")
    an.press("step-away")
    reply = binh.poll(seen + 1)
    assert "Stepped away" in text_of(reply, "[hx-swap-oob] .who-seats")
    assert reply.context["moved"] is False
    assert binh.poll(seen).context["moved"] is True


def test_in_a_lobby_the_hosts_open_page_can_hand_over_to_a_newcomer(lobby, spare):
    an, seen = lobby[0], lobby[0].table.counter
    spare.table.join("Dũng")
    assert soup_of(an.poll(seen)).select(f"[value='host:{spare.table.own_seat.pk}']")


@pytest.mark.parametrize("button", ["say:<b>hello</b>", "say", "", "host:x", "approve:1", "\0"])
def test_a_button_that_no_page_has_changes_nothing(phones, button):
    an, before = phones[0], phones[0].table.counter
    assert (an.press(button).status_code, an.table.counter) == (400, before)


def test_a_watcher_cannot_use_the_players_buttons(phones, spare):
    before = spare.table.counter
    for button in "say:lucky", "step-away", "take-over", "leave":
        assert spare.post(spare.url, {"room": button}).status_code == 403
    assert spare.table.counter == before


def test_the_host_gives_each_computer_a_level(lobby, monkeypatch):
    monkeypatch.setattr(XamHuongTable, "computer_levels", {"calm": "Calm", "bold": "Bold"})
    an, binh, _chi = lobby
    field = soup_of(an.look()).select_one(".guests select")["name"]

    def choose(phone, level):
        return phone.post(phone.url, {"action": "levels", field: level}, headers=HTMX)

    choose(an, "bold"), choose(binh, "calm")
    assert choose(an, "wild").status_code == 400
    assert seats_on(binh)[3] == "Computer 1 Bold"


def test_whoever_the_host_removes_from_a_lobby_is_told_so_and_whoever_leaves_is_not(lobby):
    an, binh, chi = lobby
    seen = an.table.counter
    an.table.remove(1)
    address = binh.poll(seen).headers["HX-Redirect"]
    assert "The host has freed your seat" in text_of(binh.get(address))
    binh.table.join("Bình")
    assert "The host has freed your seat" not in text_of(binh.get(address))
    chi.press("leave")
    assert chi.poll(seen).headers["HX-Refresh"] == "true"
