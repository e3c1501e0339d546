"""The bars that show how a question's answers fell."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from heritage.live.spread import RIGHT, WRONG, Spread

ANSWERS_SHOWN = 5

Counted = list[tuple[str, int, bool | None]]


@dataclass(frozen=True)
class Bar:
    words: str
    count: int
    percent: int
    is_right: bool | None


def bars_of(spread: Spread) -> list[Bar]:
    if spread.has_options:
        counted = [(each.words, each.count, each.is_right) for each in spread.shares]
    elif spread.has_rows:
        counted = _rows(spread)
    else:
        counted = _commonest(spread)
    total = spread.total or 1
    return [Bar(words, count, round(100 * count / total), fits) for words, count, fits in counted]


def _rows(spread: Spread) -> Counted:
    """Hardly two orderings are alike, so each row of the key says how many got that row right."""
    assert spread.solution
    counted: Counted = [
        (
            f"{prompt}: {placed}",
            sum(share.count for share in spread.shares if share.rows[row][2]) + spread.hands(RIGHT),
            True,
        )
        for row, (prompt, placed, _fits) in enumerate(spread.solution.rows)
    ]
    by_hand: Counted = [(_("Wrong answers"), spread.hands(WRONG), False)]
    return counted + by_hand if spread.hands(WRONG) else counted


def _commonest(spread: Spread) -> Counted:
    """The rest are added up, so every answer is counted."""
    shown = spread.shares[:ANSWERS_SHOWN]
    counted = [(each.words, each.count, each.is_right) for each in shown]
    rest = spread.total - sum(each.count for each in shown)
    if spread.step.is_judged:
        kinds = {each.is_right for each in shown}
        right = spread.right - sum(each.count for each in shown if each.is_right)
        counted += [
            (_("Other right answers") if True in kinds else _("Right answers"), right, True),
            (
                _("Other wrong answers") if False in kinds else _("Wrong answers"),
                rest - right,
                False,
            ),
        ]
    else:
        counted.append((_("Other answers"), rest, None))
    return [each for each in counted if each[1]]
