"""Three friends play an evening of Lốc. One loses her connection, and the host goes home."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, press_on

SMALL_PHONE = {"width": 360, "height": 640}
RUN = "4s 5c 6d 7h 8c 9d 10s Jd Qc"
HANDS = ("3s 4h 5d 7s 7c 9c Js Qd Kh Ks", f"{RUN} 2h", "3d 4c 5h 5s 8s 8d 9s Qs Qh Ac")
LAY_OUT = """
from datetime import timedelta
from django.utils import timezone
from games.loc.cards import parse_cards
from games.loc.deal import Deal
from games.play.loc.evening.table import EveningTable

table = EveningTable.find({room!r}, "")
long_ago = timezone.now() - timedelta(minutes=10)
table.setup.game.seats.filter(name={silent!r}).update(heard_at=long_ago, missed_at=long_ago)
table.evening.deals.filter(number=table.evening.number).delete()  # If it was an ăn trắng.
opener = None if table.state.first_deal else table.state.opener
table.save(Deal.start([parse_cards(hand) for hand in {hands!r}], opener))
"""


def lay_out_the_cards(server, page, silent=""):
    """In place of the shuffled ones. A silent phone has now been so for ten minutes."""
    server.shell(LAY_OUT.format(room=page.url.split("/")[-2], hands=HANDS, silent=silent))


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def turn_of(page):
    expect(page.locator(".turn-bar b")).to_have_text("Your turn")
    return page


def play(page, cards):
    for card in cards.split():
        page.locator(f"#card-{card}").check()
    tap(page, "Play")


def test_an_evening_outlives_a_lost_phone_and_its_host(visit, server):
    lan = visit("/en/play/loc/room/", viewport=SMALL_PHONE)
    lan.get_by_label("Your name").fill("Lan")
    tap(lan, "Open a room")
    link = lan.locator(".invitation a").first.get_attribute("href")
    minh, hoa = (visit(link, viewport=SMALL_PHONE, locale="en") for _ in range(2))
    for page, name in (minh, "Minh"), (hoa, "Hoa"):
        page.get_by_label("Your name").fill(name)
        tap(page, "Take a seat")
        expect(lan.locator(".guests")).to_contain_text(name)
    lan.get_by_label("Computers take the seats").uncheck()
    tap(lan, "Start the game")
    for page in lan, minh, hoa:
        expect(page.locator("#evening")).to_be_attached()
    lay_out_the_cards(server, lan)

    for page, hand in zip((lan, minh, hoa), HANDS, strict=True):
        for card in hand.split():
            expect(page.locator(f"#card-{card}")).to_be_attached()
        expect(page.locator("#main-action")).to_be_in_viewport(ratio=1)
        tap(page, "Play as usual")

    # Minh picks his answer while he waits. Lan's move takes neither it nor his focus.
    turn_of(lan)
    expect(minh.locator(".turn-bar b")).to_have_text("Lan’s turn")
    press_on(minh, minh.locator("#card-2h"), "Space")
    play(lan, "3s")
    expect(turn_of(minh).locator("#verdict")).to_contain_text("It beats a single 3")
    expect(minh.locator("#card-2h")).to_be_checked()
    expect(minh.locator("#card-2h")).to_be_focused()
    expect(minh.locator("#main-action")).to_be_in_viewport(ratio=1)
    assert_accessible(minh)
    tap(minh, "Play")
    tap(turn_of(hoa), "Pass")
    tap(turn_of(lan), "Pass")
    play(turn_of(minh), RUN)
    expect(minh.locator(".bill h2")).to_have_text("You won the deal")
    expect(hoa.locator(".lines")).to_contain_text("Cóng: no card was played")
    assert_accessible(hoa)
    for page in lan, minh, hoa:
        tap(page, "Next deal")
    expect(lan.locator(".turn-bar")).to_contain_text("Deal 2")

    # Hoa's phone dies, and the computer plays for her.
    room, hoas_phone = hoa.url, hoa.context
    hoa.close()
    lay_out_the_cards(server, lan, silent="Hoa")
    for page in lan, minh:
        expect(page.locator(".opponents")).to_contain_text("Stand-in")
        tap(page, "Play as usual")
    expect(turn_of(minh).locator(".centre")).to_contain_text("You won the last deal")
    play(minh, "2h")
    expect(turn_of(lan).locator(".log")).to_contain_text("The computer was standing in for Hoa.")

    # The host leaves on her own turn. Minh takes over the room, and Hoa comes back to her cards.
    lan.get_by_text("The room and its seats").click()
    lan.get_by_text("Leave the room").click()
    tap(lan, "Yes, leave")
    turn_of(minh)
    hoa = hoas_phone.new_page()
    hoa.goto(room)
    expect(hoa.locator(".my-hand input")).to_have_count(10)
    expect(minh.locator(".opponents li", has_text="Hoa")).not_to_contain_text("Stand-in")
    play(minh, RUN)

    hoa.get_by_role("link", name="Review the deal").click()
    expect(hoa.locator("#review")).to_contain_text("This was decided for you")
    minh.get_by_text("End the evening").click()
    tap(minh, "End it now")
    expect(minh.locator(".last-screen h2")).to_have_text("You won the evening, with 54 points")
    expect(hoa.locator(".way-back")).to_contain_text("The evening is over")
    hoa.get_by_role("link", name="Back to the table").click()
    expect(hoa.locator(".places b")).to_have_text(["Minh", "Lan", "You"])
    expect(hoa.locator(".places .total")).to_have_text(["+54", "−24", "−30"])
    assert_accessible(hoa)
    hoa.locator(".last-screen h2").evaluate("headline => headline.prepend('W'.repeat(20))")
    assert hoa.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
