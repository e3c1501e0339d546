"""A position from a player's own deal, as they saw it then, and the marking of another try."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _

from games.faults import IllegalMove, Refusal
from games.learn.exercise import NO, YES, Answer, Exhibit
from games.loc.cards import Cards, parse_cards
from games.loc.coach.habits import view_at
from games.loc.coach.verdicts import hint, judge
from games.loc.coach.xin_lang import advise_xin_lang, judge_xin_lang
from games.loc.plays import Play, identify
from games.loc.records import PASS
from games.loc.seat_view import SeatView
from games.play.loc.board import Board, Rival, new_trick
from games.play.loc.habits.models import Mistake
from games.play.loc.switches import SWITCHES
from games.play.loc.wording import coach
from games.play.loc.wording.cards import card_name
from games.play.loc.wording.coach import Comment, move_phrase
from games.play.loc.wording.moves import ExplainedMove, explain_move, xin_lang_stakes
from games.play.loc.wording.seats import seat_title, you
from games.web.phrases import listing
from games.web.thinking import think


@dataclass(frozen=True)
class Try:
    right: bool
    comment: Comment
    cards: Cards = ()


@dataclass
class OwnPosition:
    """The deal holds every hand, so only `view` and the player's own move are read from it."""

    mistake: Mistake

    @cached_property
    def view(self) -> SeatView:
        studied = self.mistake.studied
        return view_at(studied.deal, studied.seat, self.mistake.number)

    @property
    def address(self) -> str:
        return reverse("games:habit-position", args=[self.mistake.pk])

    @property
    def is_secret(self) -> bool:
        """Xin làng is a yes or a no, so its habit's name, or what was said, would answer it."""
        return self.view.deciding and not self.mistake.put_right

    @property
    def what_happened(self) -> str:
        if self.view.deciding:
            return _("You said xin làng.") if self._declared else _("You did not say xin làng.")
        return _("You played %s.") % move_phrase(self._played) if self._played else _("You passed.")

    @property
    def hand_in_words(self) -> str:
        return f"{_('Your hand')}: {listing(map(card_name, self.view.hand))}"

    @property
    def played_cards(self) -> Cards:
        return self._played.cards if self._played else ()

    @property
    def question(self) -> str:
        return _("Will you xin làng?") if self.view.deciding else _("Find a better move")

    def name(self, seat: int) -> str:
        """No friend's name is kept, so rivals are numbered in playing order."""
        steps = (seat - self.view.seat) % len(self.view.counts)
        return _("Rival %(number)d") % {"number": steps} if steps else you()

    @property
    def board(self) -> Board:
        view, players = self.view, len(self.view.counts)
        seats = [(view.seat + step) % players for step in range(1, players)]
        rivals = [Rival(self.name(seat), view.counts[seat], self._remark(seat)) for seat in seats]
        if view.deciding:
            opener = Exhibit(_("Who leads, if nobody says xin làng"), text=self._title(view.opener))
            return Board(rivals, [opener, Exhibit("Xin làng", text=xin_lang_stakes(view))])
        shown = [self._table(), Exhibit(_("Cards that you have not seen"), counted=view.unseen)]
        if view.declarer == view.seat:
            shown.insert(0, Exhibit("Xin làng", text=_("You said xin làng.")))
        return Board(rivals, shown)

    @property
    def house_rules(self) -> list[str]:
        chosen = (each for each in SWITCHES if getattr(self.view.rules, each.rule) == each.value)
        return [str(each.label) for each in chosen]

    @property
    def log(self) -> list[ExplainedMove]:
        return [explain_move(move, self.view, self.name) for move in reversed(self.view.moves)]

    def mark(self, answer: Answer) -> Try:
        """Any move that the review would not call a mistake is right.

        Raises `Fault` or `ValidationError` for what is no move here.
        """
        if self.view.deciding:
            if list(answer) not in ([YES], [NO]):
                raise ValidationError(_("Choose an answer first."))
            claim = think(judge_xin_lang, self.view, answer[0] == YES)
            return Try(not claim.is_mistake, coach.xin_lang_comment(claim))
        if not answer:
            raise IllegalMove(Refusal.NO_CARDS)
        play = None if PASS in answer else identify(parse_cards(" ".join(answer)))
        verdict = think(judge, self.view, play)
        comment = coach.verdict_comment(verdict, self.name)
        if verdict.why:  # There is another try to come, so the better move is not named.
            why = coach.explain_why(verdict.why, self.name)
            tells = verdict.best.play and move_phrase(verdict.best.play) in why
            comment = Comment(comment.tone, comment.title, "" if tells else why)
        return Try(not verdict.is_mistake, comment, play.cards if play else ())

    def solution(self) -> Try:
        if self.view.deciding:
            return Try(True, coach.advice_comment(think(advise_xin_lang, self.view)))
        advice = think(hint, self.view)
        cards = advice.best.play.cards if advice.best.play else ()
        return Try(True, coach.hint_comment(advice, True, self.name), cards)

    def comment_on_the_deal(self) -> Comment:
        if self.view.deciding:
            return coach.xin_lang_comment(think(judge_xin_lang, self.view, self._declared))
        return coach.verdict_comment(think(judge, self.view, self._played), self.name)

    @property
    def _declared(self) -> bool:
        return self.view.seat in (self.mistake.studied.deal.claimants or ())

    @property
    def _played(self) -> Play | None:
        number = self.mistake.number
        return self.mistake.studied.deal.moves[number - 1].play if number else None

    def _title(self, seat: int) -> str:
        return seat_title(seat, self.name)

    def _table(self) -> Exhibit:
        if not self.view.table:
            return new_trick()
        owner = next(move.seat for move in reversed(self.view.moves) if move.play)
        return Exhibit(_("On the table, from %s") % self.name(owner), cards=self.view.table.cards)

    def _remark(self, seat: int) -> str:
        view = self.view
        remarks = {
            "Xin làng": seat == view.declarer,
            "Báo!": view.counts[seat] == 1,
            _("Passed"): seat in view.passed,
        }
        return " · ".join(remark for remark, applies in remarks.items() if applies)
