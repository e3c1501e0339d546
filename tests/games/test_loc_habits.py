"""The coach's habits: which deals count, what it says of them, and who may see it."""

import re
from collections import Counter
from datetime import timedelta
from math import inf

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone, translation

from games.loc.cards import parse_cards
from games.loc.coach import habits
from games.loc.coach.habits import DEALS_REMEMBERED, FADES_AFTER, KINDS, choices_in, lapse_at
from games.loc.coach.verdicts import hint
from games.loc.coach.xin_lang import advise_xin_lang
from games.loc.players import Level
from games.loc.records import dump_deal
from games.loc.tournament import play_deal
from games.play.loc.evening.models import FinishedDeal
from games.play.loc.habits import notebook, views
from games.play.loc.habits.kinds import HABITS
from games.play.loc.habits.models import FreshStart, Mistake, StudiedDeal
from games.play.loc.habits.positions import OwnPosition
from games.play.loc.models import LocTable
from games.play.loc.table import TrainerTable
from games.tables.seat_cookie import SEAT_COOKIE
from games.web.thinking_pool import Busy
from tests.english import english_words
from tests.evenings.company import Company
from tests.games.test_loc_explanations import COACHED_DEALS, hasty_coach  # noqa: F401
from tests.habit_deals import BLUNDER, HAND, RASH, RIVAL, RUN, SOUND, TWOS
from tests.helpers import HTMX, deal_of, ok, soup_of, text_of
from tests.loc_truth import samples
from tests.loc_truth.audit import Audit
from tests.loc_truth.habit_claims import NAMES
from tests.loc_truth.reckoning import LABELS, ranks_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("hasty_coach")]
PAGE = "/en/play/loc/habits/"
TOKEN = "a" * 32


@pytest.fixture
def player(client, monkeypatch):
    monkeypatch.setattr(views, "SECONDS_A_REQUEST", inf)
    client.cookies[SEAT_COOKIE] = TOKEN
    return client


def played(*deals, seat=0, **options):
    return [TrainerTable.open(deal, LocTable(**options), TOKEN, seat) for deal in deals][-1]


def studied(client):
    """The habits page, after the requests that it sends by itself."""
    page = client.get(PAGE)
    while soup_of(ok(page)).select(".studying"):
        page = client.post(PAGE + "study/", headers=HTMX)
    return page


def remark(client, key=""):
    return ok(client.get(PAGE + "mention/", {"deal": key}, headers=HTMX))


def positions(page):
    return [link["href"] for link in soup_of(page).select(".own-positions a")]


def answer(client, address, cards):
    return client.post(address, {"answer": cards.split()}, headers=HTMX)


def test_a_mistake_in_one_deal_is_no_habit_and_in_two_it_is(player):
    assert "Play a few deals first" in text_of(studied(player))
    played(BLUNDER, SOUND)
    assert "No habit to work on" in text_of(studied(player))
    played(BLUNDER, SOUND)
    page = studied(player)
    assert text_of(page, ".habit h3") == "Missing a sure win"
    assert text_of(page, ".counts").startswith(
        "It happened 2 times, in 2 of the 4 deals studied. It did not happen in the latest of them."
    )
    assert text_of(page, ".then span") == "You played a single 4. You played a single 4."
    assert text_of(page, ".played") == "4 4"


def test_the_same_mistake_twice_in_one_deal_is_no_habit():
    twice = [habits.Lapse(number, "breaks-sanh", 2.0) for number in (1, 5)]
    assert not habits.habits_in([twice, []])


def test_each_deal_is_worked_out_once_and_no_page_waits_for_it(player, monkeypatch):
    asked = []
    monkeypatch.setattr(notebook, "think", lambda f, *facts: asked.append(facts) or f(*facts))
    table = played(BLUNDER, SOUND, BLUNDER)
    assert "Deals studied: 0 of 3." in text_of(player.get(PAGE), ".studying")
    assert "Deals studied: 0 of 3." in text_of(remark(player, table.id))
    assert not asked
    assert "Deals studied: 1 of 3." in text_of(player.post(PAGE + "study/", headers=HTMX))
    for _ in range(2):  # As without JavaScript.
        assert "Missing a sure win" in text_of(player.post(PAGE + "study/", follow=True))
    assert len(asked) == 2 * len(choices_in(BLUNDER, 0)) + len(choices_in(SOUND, 0))


@pytest.mark.postgresql
def test_two_tabs_that_study_one_deal_store_it_once():
    played(BLUNDER)
    (finished,) = notebook.Notebook(TOKEN).waiting
    for _ in range(2):
        notebook.Notebook(TOKEN).study(finished)
    assert (StudiedDeal.objects.count(), Mistake.objects.filter(number=1).count()) == (1, 1)


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_busy_coach_asks_again_later_and_raises_no_alarm(player, monkeypatch, is_slow):
    def busy(*_question):
        raise Busy

    played(BLUNDER)
    monkeypatch.setattr(*(views, "SECONDS_A_REQUEST", -1) if is_slow else (notebook, "think", busy))
    part = soup_of(ok(player.post(PAGE + "study/?deal=", headers=HTMX))).div
    assert part["hx-trigger"] == "load delay:3s"


def test_unfinished_arranged_and_unplayed_deals_do_not_count(player):
    played(deal_of(HAND, RIVAL, moves=["4c"]), deal_of("2s 2c 2d 2h", ""))
    played(BLUNDER, BLUNDER, arranged=True)
    assert "Deals studied" not in text_of(studied(player))


def test_an_evenings_deals_count_for_the_seat_that_chose_the_moves():
    company = Company()
    for _ in range(3):
        company.lay_out(deal_of(RIVAL, HAND, declare=None))
        company.decide(declaring=[1])
        company.send(1, "play", "4c")
        company.send(0, "play", "2d")
        company.deal_again()
    FinishedDeal.objects.filter(number=1).update(by_stand_in=[1])
    host, guest = company.phones
    page = studied(guest)
    assert "Missing a sure win It happened 2 times, in 2 of the 3 deals" in text_of(page)
    assert "put this position right" in text_of(answer(guest, positions(page)[0], TWOS))
    assert "No habit to work on" in text_of(studied(host))
    assert "Deals studied" not in text_of(studied(company.watcher))
    assert "Lan" not in str(list(StudiedDeal.objects.values()))


def test_the_coach_speaks_after_a_deal_that_shows_the_habit_and_not_after_others(player):
    sound, blunder = played(BLUNDER, SOUND), played(BLUNDER)
    page = soup_of(player.get(blunder.url))
    address = page.select_one(".habit-mention [hx-get]")["hx-get"]
    studied(player)
    said = player.get(address, headers=HTMX)
    assert "A habit, seen in this deal too Missing a sure win" in text_of(said)
    assert len(positions(said)) == 1
    assert not text_of(remark(player, sound.id))
    assert "The coach has noticed a habit" in text_of(remark(player))
    assert soup_of(player.get("/en/play/loc/")).select(".habit-mention")


def test_a_habit_that_has_stopped_says_so_and_then_fades(player):
    played(BLUNDER, BLUNDER, *[SOUND] * (FADES_AFTER - 1))
    assert not soup_of(studied(player)).select(".faded")
    last = played(SOUND)
    assert "It did not happen in the latest 8 of them." in text_of(studied(player), ".faded")
    assert "not seen lately" in text_of(remark(player, last.id))
    played(*[SOUND] * (DEALS_REMEMBERED - FADES_AFTER - 1))
    page = studied(player)
    assert not soup_of(page).select(".habit")
    assert f"Deals studied: {DEALS_REMEMBERED}." in text_of(page)


def test_deals_too_old_to_count_are_never_studied(player):
    played(BLUNDER, BLUNDER, *[SOUND] * DEALS_REMEMBERED)
    assert not soup_of(studied(player)).select(".habit")
    assert StudiedDeal.objects.count() == DEALS_REMEMBERED


def test_a_position_takes_any_good_move_and_is_remembered(player):
    played(BLUNDER, BLUNDER)
    first, second = positions(studied(player))
    wrong = answer(player, first, "4c")
    assert "A mistake, costing" in text_of(wrong)
    assert "run from" not in text_of(wrong)
    for no_move in ("", "pass", "3h", "4c 8c", "zz"):
        assert answer(player, first, no_move).status_code == 400
    assert "Positions put right: 0 of 2." in text_of(player.get(PAGE))
    right = answer(player, first, RUN)
    assert "You had a sure way to go out first" in text_of(right, ".earlier")
    assert soup_of(right).select_one("a.primary")["href"] == second
    assert "You have put this position right." in text_of(answer(player, second, TWOS))
    answer(player, first, "4c")
    assert "Positions put right: 2 of 2." in text_of(player.get(PAGE))


def test_an_answer_that_was_just_shown_puts_nothing_right(player):
    played(BLUNDER, BLUNDER)
    address = positions(studied(player))[0]
    assert "Try " in text_of(player.post(address, {"reveal": 1}), ".feedback.hint")
    assert "will come back" in text_of(answer(player, address, RUN))
    Mistake.objects.update(shown_at=timezone.now() - timedelta(hours=1))
    assert "put this position right" in text_of(answer(player, address, RUN))


def test_a_rash_xin_lang_is_a_habit_and_its_decision_is_offered_again(player):
    played(RASH, RASH)
    page = studied(player)
    first, second = (a["href"] for a in soup_of(page).select("#undecided a"))
    assert "when it does not pay" in text_of(page, "#rash-xin-lang")
    assert "Will you xin làng?" in text_of(player.get(first))
    assert answer(player, first, "yes no").status_code == 400
    assert "put this position right" in text_of(answer(player, first, "no"))
    assert "will come back" in text_of(answer(player, second, "yes"))
    assert "will come back" in text_of(answer(player, second, "no"))


def test_a_xin_lang_position_names_its_habit_only_after_the_answer(player):
    played(RASH, RASH)
    address = soup_of(studied(player)).select_one("#undecided a")["href"]
    before, after = text_of(player.get(address)), text_of(answer(player, address, "no"))
    for giveaway in "when it does not pay", "Before you say xin làng":
        assert giveaway not in before
        assert giveaway in after


def test_a_xin_lang_position_is_listed_under_its_habit_only_once_it_is_put_right(player):
    played(RASH, RASH)
    page = studied(player)
    assert not soup_of(page).select("#rash-xin-lang .own-positions")
    assert "You said xin làng" not in text_of(page)
    first, second = positions(page)
    answer(player, first, "no")
    page = soup_of(studied(player))
    assert [link["href"] for link in page.select("#rash-xin-lang .own-positions a")] == [first]
    assert [link["href"] for link in page.select("#undecided a")] == [second]


def test_a_position_shows_only_what_its_seat_could_see(player):
    moves = ["3d", "pass", "4c"]
    deal = play_deal(deal_of("3d", "", HAND, moves=moves), [Level.PLANNER] * 3)
    stored = StudiedDeal.objects.create(
        token=TOKEN, key="k", finished_at=timezone.now(), record=dump_deal(deal), seat=2
    )
    mistake = stored.mistakes.create(number=3, kind="spends-high-cards", loss=2)
    page = player.get(f"{PAGE}position/{mistake.pk}/")
    assert text_of(page, ".opponents") == "Rival 1 9 cards Rival 2 10 cards Passed"
    assert "On the table, from Rival 1" in text_of(page, ".board")
    shown = Counter(card.text for card in soup_of(page).select(".card"))
    assert shown == Counter(card.label for card in parse_cards(HAND)) + Counter(["3", "3"])


def test_no_other_browser_sees_a_habit_or_a_position(player):
    table = played(BLUNDER, BLUNDER)
    address, stranger = positions(studied(player))[0], Client()
    stranger.cookies[SEAT_COOKIE] = "b" * 32
    for other in (stranger, Client()):
        assert not soup_of(studied(other)).select(".habit")
        assert not text_of(remark(other, table.id))
        assert other.get(address).status_code == 404
        assert other.post(address, {"reveal": 1}).status_code == 404
    assert player.get(f"{PAGE}position/{10**30}/").status_code == 404
    for path in (PAGE, address):
        assert "no-store" in player.get(path)["Cache-Control"]


@pytest.mark.parametrize("form", [PAGE + "forget/", "/en/learn/forget/"])
def test_forgotten_habits_do_not_come_back_from_the_old_deals(player, form):
    played(BLUNDER, BLUNDER)
    studied(player)
    played(BLUNDER)
    (in_progress,) = notebook.Notebook(TOKEN).waiting
    assert "the habits that the coach" in text_of(player.get("/en/learn/"), "#forget")
    player.post(form)
    notebook.Notebook(TOKEN).study(in_progress)
    assert not StudiedDeal.objects.exists()
    played(BLUNDER)
    assert "Deals studied: 1." in text_of(studied(player))


def test_everything_is_cleared_after_thirty_days(player, monkeypatch):
    played(BLUNDER)
    studied(player)
    FreshStart.objects.create(token="b" * 32, at=timezone.now())
    later = timezone.now() + timedelta(days=30)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "Deals studied" not in text_of(studied(player))
    call_command("clear_expired", verbosity=0)
    assert (Mistake.objects.count(), FreshStart.objects.count()) == (0, 0)


def test_the_pages_are_in_vietnamese(player):
    played(BLUNDER, RASH, BLUNDER, RASH)
    for path in (PAGE, *positions(studied(player))):
        page = ok(player.get(path.replace("/en/", "/vi/")))
        assert not english_words(text_of(page, "main"))
    with translation.override("vi"):
        assert not english_words(" ".join(str(text) for each in HABITS.values() for text in each))


def test_every_name_count_and_sentence_is_true_of_the_players_own_positions(player):
    deals = [samples.random_deal(seed) for seed in COACHED_DEALS[:12]]
    played(*deals)
    page, audit, named = soup_of(studied(player)), Audit(), Counter()
    deals = [deal for deal in reversed(deals) if deal.moves]
    for mistake in Mistake.objects.all():
        own, at = OwnPosition(mistake), seen_at(mistake)
        assert NAMES[str(HABITS[mistake.kind].name)](at), (mistake.kind, at)
        comment = own.comment_on_the_deal()
        audit.check([(samples.said(comment.title, comment).replace("Rival", "Computer"), at)])
        named[mistake.kind] += 1
    assert not audit.false
    assert len(named) >= 8
    assert set(HABITS) == set(KINDS)
    assert set(NAMES) == {str(each.name) for each in HABITS.values()}

    lapses = [[found for n in choices_in(d, 0) if (found := lapse_at(d, 0, n))] for d in deals]
    by_kind = {kind: [[e.loss for e in d if e.kind == kind] for d in lapses] for kind in KINDS}
    repeated = {kind: found for kind, found in by_kind.items() if sum(map(bool, found)) > 1}
    assert {each["id"] for each in page.select(".habit")} == set(repeated) != set()
    for kind, found in repeated.items():
        section, losses = page.find(id=kind), [loss for deal in found for loss in deal]
        clean = next(age for age, deal in enumerate(found) if deal)
        *counts, cost = map(float, re.findall(r"\d+(?:\.\d)?", section.select_one(".counts").text))
        latest = [clean] * (clean > 1)
        assert counts == [len(losses), sum(map(bool, found)), len(deals), *latest]
        assert ("did not happen" in section.text) == bool(clean)
        assert cost == pytest.approx(sum(losses) / len(losses), abs=0.051)
        apart = [each for each in page.select("#undecided li") if mistake_in(each).kind == kind]
        listed = section.select(".own-positions li") + apart
        assert len(listed) == len(losses)
        for shown in listed:
            at = seen_at(mistake_in(shown))
            for part, ranks in ((".held", at.hand), (".played", at.move), (".facing", at.table)):
                labels = [card.text for card in shown.select(f"{part} .card")]
                assert sorted(map(LABELS.index, labels)) == list(ranks)


def mistake_in(shown):
    return Mistake.objects.get(pk=shown.a["href"].split("/")[-2])


def seen_at(mistake):
    """The position, replayed by the tests' own rulebook."""
    deal, number = mistake.studied.deal, mistake.number
    at, view = samples.tables_of(deal)[max(0, number - 1)], habits.view_at(deal, 0, number)
    if number:
        move, better = deal.moves[number - 1].play, hint(view).best.play
        ranks = [ranks_of(play.cards) if play else () for play in (move, better)]
        return at.but(move=ranks[0], better=ranks[1], loss=mistake.loss)
    advice = advise_xin_lang(view)
    return at.but(
        declarer=None,
        declared=0 in deal.claimants,
        gain=advice.expected - advice.expected_without,
        playing_on=advice.expected_without,
        noise=advice.noise,
        loss=mistake.loss,
    )
