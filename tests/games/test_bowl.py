import pytest

from games.play.xamhuong.drawing import rarity
from games.play.xamhuong.tags import bowl
from games.play.xamhuong.wording.throws import Throw
from games.xamhuong.tallies import Tally
from tests.helpers import soup_of


def scene_of(client, dice):
    return soup_of(client.get("/en/play/xam-huong/", {"dice": dice})).select_one(".scene")


@pytest.mark.parametrize(
    ("dice", "compartments"),
    [("412356", "4"), ("412255", "0"), ("441225", "1"), ("444125", "3"), ("444441", "4 4 4")],
)
def test_a_tally_comes_from_its_own_compartment(client, db, dice, compartments):
    box = scene_of(client, dice).select_one(".tally-box")
    assert box["data-compartments"] == compartments


def test_no_box_is_shown_for_no_prize_or_for_a_tally_taken_from_a_player(client, db):
    assert not scene_of(client, "112256").select(".tally-box, .rack")
    assert not bowl(Throw((4, 4, 4, 4, 2, 5)), (Tally.TRANG_NGUYEN,), False)["compartments"]


def test_the_occasion_grows_with_the_odds(client, db):
    assert [rarity(ways) for ways in (46656, 4666, 467, 47, 1)] == [0, 0, 100, 200, 367]
    usual, rare, rarest = (scene_of(client, dice) for dice in ("412255", "444422", "444444"))
    assert (usual["data-rarity"], usual.select(".aura, .one-in")) == ("0", [])
    assert 0 < int(rare["data-rarity"]) < int(rarest["data-rarity"])
    assert float(rare.select_one(".aura")["opacity"]) < float(rarest.select_one(".aura")["opacity"])
    assert rarest.select_one(".one-in").text == "1 throw in 46,656"
