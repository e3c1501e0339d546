"""The site's own drawings, which a curator chooses by name."""

from django.utils.translation import gettext_lazy as _

# Put together from the games' pieces, in templates/articles/drawing.html.
COMPOSITIONS = {
    "bowl": _("The bowl and its dice"),
    "faces": _("The six faces of a die"),
    "tallies": _("The seven kinds of tally"),
    "cards": _("A fan of cards"),
    "ranks": _("The ranks of Lốc, in order"),
}
# Files in static/img/drawings/. The words are also the picture's alt text.
ILLUSTRATIONS = {
    "set": _("A bowl of six dice, before a fan of tallies"),
    "mat": _("A game on a mat, seen from above, with each player’s tallies around the bowl"),
    "loc": _("A run of playing cards, from the 10 to the ace, beside a 2"),
    "case": _("Dice rolling out of an open display case"),
    "gate": _("A palace gate under a tiered pavilion"),
    "tet": _("Yellow mai blossom over a bowl of dice"),
    "examination": _("A scholar’s brush, inkstone and scroll"),
    "taboo": _("Two avoided characters, each beside its partner"),
    "mooncakes": _("Mooncakes and dice under a full moon"),
    "materials": _("Blank tallies of ivory, bone and bamboo"),
    "river": _("A pagoda and a boat on the Perfume River"),
    "scrolls": _("Two old books, open side by side"),
    "box": _("An inlaid box of tallies, with its drawer open"),
    "ngoc-son": _("Seven tallies shaped like processional placards"),
    "bai-toi": _("Long, narrow bài tới cards"),
    "bai-choi": _("The huts of a bài chòi ground"),
    "tu-sac": _("Tứ sắc cards in their four colours"),
}
DRAWINGS = [*COMPOSITIONS.items(), *ILLUSTRATIONS.items()]
