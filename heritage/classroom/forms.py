"""The teacher's account, classes and pupils."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.play.xamhuong.wording.combinations import NAMINGS
from games.xamhuong.combinations import Combination
from heritage.accounts.models import User
from heritage.classroom import lookups
from heritage.classroom.models import Answer, Pool, Pupil, SchoolClass, Teacher
from heritage.classroom.tables import tidy_text


class TimeInput(forms.DateTimeInput):
    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")


class TimeField(forms.DateTimeField):
    """A slip in the year is caught here, before arithmetic on it overflows."""

    widget = TimeInput

    def to_python(self, value: Any) -> Any:
        moment = super().to_python(value)
        if moment and not 2000 <= moment.year < 2200:
            raise ValidationError(_("Check the year."))
        return moment


class PupilField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Pupil) -> str:
        return obj.both_names


class PupilsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple
    default_error_messages = {
        "invalid_choice": _("The class list has changed. Check the ticks, and send it again.")
    }

    def label_from_instance(self, obj: Pupil) -> str:
        return obj.both_names


class SignUpForm(forms.ModelForm):  # type: ignore[type-arg]
    email = forms.EmailField(
        label=_("E-mail address"),
        max_length=150,
        widget=forms.EmailInput({"autocomplete": "username"}),
    )
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        max_length=200,
        help_text=_("At least 8 characters, and not a common one."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    class Meta:
        model = Teacher
        fields = ["name", "school"]

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if User.objects.filter(Q(username=email) | Q(email__iexact=email)).exists():
            raise ValidationError(_("This address already has an account. Sign in instead."))
        return email

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(
            password, User(username=self.cleaned_data.get("email", ""))
        )
        return password

    @transaction.atomic
    def create(self) -> User:
        email = self.cleaned_data["email"]
        self.instance.user = user = User.objects.create_user(
            email, email, self.cleaned_data["password"]
        )
        self.save()
        return user


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That e-mail address and password do not match a teacher’s account."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("E-mail address")

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        if not hasattr(user, "teacher"):
            raise self.get_invalid_login_error()


class NewClassForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = SchoolClass
        fields = ["name", "hide_loc"]


def _zones() -> list[tuple[str, str]]:
    return [(name, name) for name in sorted(available_timezones()) if "/" in name or name == "UTC"]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(label=_("time zone"), choices=_zones)

    class Meta:
        model = SchoolClass
        fields = ["name", "language", "time_zone", "joining_open", "hide_loc"]


class NicknameForm(forms.ModelForm):  # type: ignore[type-arg]
    """Its instance must know its class."""

    class Meta:
        model = Pupil
        fields = ["nickname"]
        widgets = {"nickname": forms.TextInput({"autocomplete": "off"})}  # The phone may be shared.

    def clean_nickname(self) -> str:
        nickname = tidy_text(self.cleaned_data["nickname"])
        members = lookups.names_in_class(self.instance.group_id)
        others = (each.nickname for each in members if each.pk != self.instance.pk)
        if nickname.casefold() in map(str.casefold, others):
            raise ValidationError(
                _("Someone in this class already has that nickname. Add a letter or a number.")
            )
        return nickname


class PupilForm(NicknameForm):
    class Meta:
        model = Pupil
        fields = ["nickname", "real_name"]


class TargetForm(forms.Form):
    """Another class that this one's owner teaches."""

    target: "forms.ModelChoiceField[SchoolClass]" = forms.ModelChoiceField(
        None, label=_("Move to"), widget=forms.RadioSelect
    )

    def __init__(self, data: Any, group: SchoolClass) -> None:
        super().__init__(data)
        self.classes = group.teacher.current_classes().this_year().exclude(pk=group.pk)
        self.fields["target"].queryset = self.classes  # type: ignore[attr-defined]
        if len(self.classes) == 1:
            self.initial["target"] = self.classes[0]


class MarkingForm(forms.ModelForm):  # type: ignore[type-arg]
    """It saves only what the teacher changed, so that an old page undoes nothing newer."""

    class Meta:
        model = Answer
        fields = ["mark", "comment"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.show_hidden_initial = self.add_initial_prefix(name) in self.data

    def save_changes(self) -> None:
        sent = [name for name in self.changed_data if self.add_prefix(name) in self.data]
        self.instance.save(update_fields=sent)


class PoolForm(forms.ModelForm):  # type: ignore[type-arg]
    combination = forms.ChoiceField(
        label=_("The throw to watch"),
        initial=Combination.NHI_HUONG.value,
        choices=[(each.value, NAMINGS[each].name) for each in reversed(Combination)],
    )
    throws_each = forms.TypedChoiceField(
        label=_("Throws for each pupil"),
        initial=20,
        coerce=int,
        choices=[(each, each) for each in (10, 20, 50, 100)],
    )

    class Meta:
        model = Pool
        fields = ["combination", "throws_each"]
