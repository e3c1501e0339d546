"""A rough guide to a Vietnamese name's sound, worked out from its spelling."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum


class Tone(Enum):
    """Each has the accent that writes it."""

    LEVEL = ""
    RISING = "\u0301"
    FALLING = "\u0300"
    DIPPING = "\u0309"
    BROKEN = "\u0303"
    LOW = "\u0323"


@dataclass(frozen=True)
class Syllable:
    sound: str  # As an English reader would spell it.
    tone: Tone | None


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_BEGINNINGS = _table(
    "ngh=ng ng=ng nh=ny ch=ch tr=ch th=t ph=f kh=k gh=g gi=z qu=kw b=b c=k d=z đ=d g=g h=h k=k "
    "l=l m=m n=n p=p r=z s=s t=t v=v x=s ="
)
_ENDINGS = _table("ng=ng nh=ng ch=k c=k m=m n=n p=p t=t =")
# Before a consonant.
_CLOSED = _table(
    "a=ah ă=u â=u e=e ê=ay i=ee y=ee o=o oo=aw ô=oh ơ=uh u=oo ư=uh iê=ee-e yê=ee-e uô=oo-u ươ=wuh"
)
_OPEN = _table(
    "a=ah e=eh ê=ay i=ee y=ee o=aw ô=oh ơ=uh u=oo ư=uh ai=ye ay=ye ây=ay ao=ao au=ao âu=oh "
    "eo=eh-oo êu=ay-oo ia=ee-uh ya=ee-uh iu=ew yu=ew iêu=yew yêu=yew oi=oy ôi=oy ơi=uh-ee "
    "ua=oo-uh ui=oo-ee uôi=oo-ee ưa=uh-uh ưi=uh-ee ưu=uh-oo ươi=wuh-ee ươu=wuh-oo"
)
_IRREGULAR = _table("anh=ang ach=ak inh=ing ich=ik ênh=ayn")
_SYLLABLE = re.compile(
    rf"({'|'.join(_BEGINNINGS)})(o(?=[aăe])|u(?=[yêâơ]))?([aăâeêioôơuưy]+)({'|'.join(_ENDINGS)})"
)
_TONES = {tone.value: tone for tone in Tone if tone.value}


def spoken_form(name: str) -> str:
    """Without a note in brackets, such as the game in “tới (tứ sắc)”."""
    return re.sub(r"\(.*?\)", "", name).strip().replace(" 2", " hai")


def syllables_of(name: str, respelling: str = "") -> list[Syllable]:
    """A given respelling wins. It keeps the tones only if it has a word for each syllable."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", spoken_form(name)).lower())
    worked_out = list(map(_syllable, words))
    given = respelling.split()
    if not given:
        return worked_out
    if len(given) != len(words):
        return [Syllable(sound, None) for sound in given]
    return [Syllable(sound, each.tone) for sound, each in zip(given, worked_out, strict=True)]


def _syllable(word: str) -> Syllable:
    """A word that is not Vietnamese is left as it is."""
    letters = unicodedata.normalize("NFD", word)
    tone = next((_TONES[each] for each in letters if each in _TONES), Tone.LEVEL)
    bare = unicodedata.normalize("NFC", letters.replace(tone.value, ""))
    # In gì and giếng, one i serves both the consonant and the vowel.
    found = _SYLLABLE.fullmatch(re.sub(r"^gi(?=ê|[^aăâeoôơuư]*$)", "gii", bare))
    if not found:
        return Syllable(word, None)
    beginning, glide, vowel, ending = found.groups()
    rhyme = _IRREGULAR.get(vowel + ending) or (_CLOSED if ending else _OPEN).get(vowel)
    if rhyme is None:
        return Syllable(word, None)
    if vowel + ending not in _IRREGULAR:
        rhyme += _ENDINGS[ending]
    start = _BEGINNINGS[beginning] + ("w" if glide else "")
    return Syllable("eye" if (start, rhyme) == ("", "ye") else start + rhyme, tone)
