from heritage.live.models import LiveThrow
from tests.helpers import soup_of, text_of
from tests.live.room import CHOICE, Room


def test_everyone_throws_once_and_the_chart_pools_every_throw(school):
    room = Room(school, [CHOICE])
    an, binh = room.visitor("An"), room.visitor("Bình")
    room.do("add-throw")
    assert an.send(made=0, dice="44").status_code == 400
    for _ in range(2):
        assert "Nhị hường" in text_of(an.send(made=0, dice="441223"), ".caption")
    an.send(made=1, how="ten")
    binh.send(made=0, dice="444123")
    assert "Worth the most so far Tam hường" in text_of(room.look(), ".live-best")
    room.do("throw:real", made=0, dice="441225")
    screen = room.look()
    assert "The last throw Nhị hường" in text_of(screen, ".live-best")
    table = [row.get_text(" ", strip=True) for row in soup_of(screen).select("tbody tr")]
    assert [row.split(".")[0] for row in table] == ["Nhị hường 2 66", "Tam hường 1 33"]

    room.do("add-chart", combination="nhi-huong")
    assert an.send(made=0, percent="101").status_code == 400
    for phone, percent in ((an, "10"), (an, "20"), (binh, "30%")):
        phone.send(made=0, percent=percent)
    assert "2, from 10% to 30%" in text_of(room.look())
    assert not soup_of(room.look()).select(".chart")  # It would give the prediction away.
    for made in range(0, 70, 10):
        an.send(made=made, how="ten")
    for _ in range(2):
        room.do("throw:hundred", made=0)
    assert LiveThrow.objects.count() == 153
    assert soup_of(room.look()).select(".observed tbody th")[-1].text == "153"
    room.do("next")
    assert room.step.item.title == CHOICE.title


def test_the_chart_waits_for_most_predictions_or_for_the_teacher(school):
    room = Room(school, [CHOICE])
    phones = [room.visitor(name) for name in ("An", "Ba", "Cúc", "Dung")]
    room.do("add-chart", combination="nhi-huong")
    is_shown = []
    for phone in phones:
        phone.send(made=0, percent="20")
        phone.send(made=0, how="one")
        is_shown.append(bool(soup_of(room.look()).select(".chart")))
    assert is_shown == [False, False, True, True]
    assert "Predictions so far: 4, at 20%." in text_of(room.look())

    room.do("add-chart", combination="tam-huong")
    assert not soup_of(room.look()).select(".chart")
    room.do("throw:one", made=0)
    assert soup_of(room.look()).select(".chart")
