"""The probability lab. An experiment's address holds its seed, so a link repeats the throws."""

from random import SystemRandom
from typing import Any, cast

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.play.xamhuong.lab import Experiment
from games.play.xamhuong.models import site_rules
from games.play.xamhuong.wording.combinations import NAMINGS
from games.play.xamhuong.wording.counting import counting_steps
from games.play.xamhuong.wording.throws import Throw
from games.web.fields import CountField
from games.web.slow_views import long_view
from games.web.thinking import think, thinking_view
from games.xamhuong.combinations import Combination
from games.xamhuong.rules import Rules
from games.xamhuong.trials import FEWEST_THROWS, MOST_THROWS, throw_many

FIRST_QUESTION = Combination.NHI_HUONG
# Not in the order of their odds, which are for the class to predict.
SUGGESTED = (
    FIRST_QUESTION,
    Combination.LUC_THUAN,
    Combination.NHAT_HUONG,
    Combination.TU_HUONG,
    Combination.PHAN_SONG,
    Combination.TAM_HUONG,
)
SEEDS = 10**9
QUICK_THROWS = 10_000  # So few are not worth a wait for another process.

random = SystemRandom()


class ExperimentForm(forms.Form):
    combination = forms.TypedChoiceField(
        choices=[(each, each) for each in Combination], coerce=Combination
    )
    throws = CountField(
        _("Throw between 10 and 100,000 times."), min_value=FEWEST_THROWS, max_value=MOST_THROWS
    )
    guess = CountField(
        _("A prediction is a whole number, from 0 to the number of throws."),
        min_value=0,
        required=False,
    )
    seed = forms.IntegerField(min_value=0, max_value=SEEDS, required=False)

    def clean_throws(self) -> int:
        """A prediction may be a share of them, such as 20%."""
        throws: int = self.cleaned_data["throws"]
        cast(CountField, self.fields["guess"]).out_of = throws
        return throws

    def clean(self) -> None:
        if (self.cleaned_data.get("guess") or 0) > self.cleaned_data.get("throws", MOST_THROWS):
            raise forms.ValidationError(self.fields["guess"].error_messages["invalid"])


@long_view
@thinking_view
@require_safe
def experiment(request: HttpRequest) -> HttpResponse:
    rules = site_rules()
    initial = {"combination": request.GET.get("combination", FIRST_QUESTION), "throws": 100}
    form = ExperimentForm(request.GET if "throws" in request.GET else None, initial=initial)
    context: dict[str, Any] = {"form": form, "throws": _commonest_first(rules)}
    context["suggested"] = [Throw.example(each, rules) for each in SUGGESTED]
    if form.is_valid():
        asked = form.cleaned_data
        if asked["seed"] is None:
            query = request.GET.copy()
            query["seed"] = str(random.randrange(SEEDS))
            return redirect(f"{request.path}?{query.urlencode()}#results")
        run = asked["throws"], asked["seed"], rules
        results = think(throw_many, *run) if asked["throws"] > QUICK_THROWS else throw_many(*run)
        context |= {
            "experiment": Experiment(results, asked["combination"], rules),
            "guess": asked["guess"],
            "more": min(10 * asked["throws"], MOST_THROWS)
            if asked["throws"] < MOST_THROWS
            else None,
        }
    return render(
        request, "games/xamhuong/lab/experiment.html", context, status=400 if form.errors else 200
    )


@require_safe
def counting(request: HttpRequest) -> HttpResponse:
    rules, chosen = site_rules(), request.GET.get("combination", FIRST_QUESTION)
    if chosen not in list(Combination):
        raise Http404
    steps = [
        (step, [(other, NAMINGS[other].name, ways) for other, ways in step.others])
        for step in counting_steps(Combination(chosen), rules)
    ]
    context = {
        "throws": _commonest_first(rules),
        "throw": Throw.example(Combination(chosen), rules),
        "steps": steps,
    }
    return render(request, "games/xamhuong/lab/counting.html", context)


@require_safe
def prizes(request: HttpRequest) -> HttpResponse:
    rules = site_rules()
    throws = [each for each in _commonest_first(rules) if each.combination.award]
    pair = [
        Throw.example(each, rules) for each in (Combination.LUC_THUAN, Combination.TU_TU_NHAT_HUONG)
    ]
    context = {
        "pair": pair,
        "answer": request.GET.get("answer"),
        "rows": [(throw, any(_underpaid(throw, other) for other in throws)) for throw in throws],
    }
    return render(request, "games/xamhuong/lab/prizes.html", context)


def _underpaid(throw: Throw, other: Throw) -> bool:
    return other.odds.ways > throw.odds.ways and other.combination.points > throw.combination.points


def _commonest_first(rules: Rules) -> list[Throw]:
    return sorted(
        (Throw.example(each, rules) for each in Combination), key=lambda each: -each.odds.ways
    )
