from django import forms
from django.utils.translation import gettext_lazy as _

from heritage.lessons.fields import LineField, LinesField
from heritage.own_lessons.models import LONGEST_TITLE, OwnLesson, Submission


class NewLessonForm(forms.ModelForm):  # type: ignore[type-arg]
    title = LineField(label=_("Title of the new lesson"), max_length=LONGEST_TITLE)

    class Meta:
        model = OwnLesson
        fields = ["title"]


class DetailsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = OwnLesson
        fields = ["title", "language", "about_loc"]
        field_classes = {"title": LineField}


class SubmissionForm(forms.ModelForm):  # type: ignore[type-arg]
    summary = LinesField(label=_("What it teaches, and to what age"), max_length=400, rows=3)
    agrees = forms.BooleanField(
        label=_(
            "The words and pictures that I added are mine to give. The museum may edit them and "
            "publish them under this name, and keep them if I delete my account."
        )
    )

    class Meta:
        model = Submission
        fields = ["summary", "credit"]
        field_classes = {"credit": LineField}


class DecisionForm(forms.Form):
    reply = LinesField(label=_("A reply to the teacher"), max_length=1000, required=False, rows=3)
