from heritage.core.models import Masthead
from heritage.tours.models import TourPage
from tests.helpers import ok, soup_of

GAMES = ["/en/play/xam-huong/", "/en/play/loc/", "/en/play/tu-sac/deal/", "/en/play/bai-choi/"]


def links(client, path, selector):
    return [link["href"] for link in soup_of(ok(client.get(path))).select(selector)]


def test_a_long_name_is_marked_so_that_the_header_makes_room(db, client):
    assert not soup_of(ok(client.get("/en/"))).select(".long-name")
    for masthead in Masthead.objects.all():
        masthead.name = "Bảo tàng Cổ vật Cung đình Huế"
        masthead.save()
    assert soup_of(client.get("/en/")).select(".masthead.long-name")


def test_the_menu_the_home_page_and_the_kiosk_lead_to_every_game(db, client):
    assert links(client, "/en/about/", ".menu-games a") == GAMES
    assert links(client, "/en/", ".game-cards a") == GAMES
    assert links(client, "/en/kiosk/?idle=60", ".game-cards a") == GAMES


def test_the_menu_and_the_home_page_lead_to_classes_and_to_joining_by_a_code(db, client):
    for part in ".site-menu a", "main a":
        offered = set(links(client, "/en/", part))
        assert {"/en/play/room/", "/en/join/", "/en/teach/"} <= offered
    for address in links(client, "/en/", ".site-menu a"):
        ok(client.get(address, follow=True))


def test_the_menu_holds_the_curators_links_and_the_tour_while_one_is_open(db, client):
    masthead = Masthead.objects.get(locale__language_code="en")
    masthead.menu = [("link", {"label": "Our lab", "game": "games:lab"})]
    masthead.save()
    (lab,) = links(client, "/en/", ".masthead nav > a")
    assert links(client, "/en/", ".menu-own a") == [lab, "/en/tour/"]
    TourPage.objects.all().unpublish()
    assert links(client, "/en/", ".menu-own a") == [lab]
    assert links(client, "/en/", ".menu-games a") == GAMES
