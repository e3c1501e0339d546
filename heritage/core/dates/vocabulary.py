"""The words of dates, in small letters and without accents, as patterns."""

PARTS = {
    "first half": r"nua dau|(?:first|1st) half",
    "second half": r"nua sau|nua cuoi|(?:second|2nd|latter) half",
    "first quarter": r"(?:first|1st) quarter",
    "second quarter": r"(?:second|2nd) quarter",
    "third quarter": r"(?:third|3rd) quarter",
    "last quarter": r"(?:fourth|4th|last) quarter",
    "early": r"(?:nhung nam )?dau|early|beginning",
    "mid": r"(?:nhung nam )?giua|middle|mid",
    "late": r"(?:nhung nam )?cuoi|late|end",
}
BOUNDS = {"before": "truoc|before", "after": "sau|after"}
OPEN_ENDS = {"earlier": "or earlier|hoac som hon", "later": "or later|hoac muon hon"}
EVENTS = {
    "reprinted": "reprinted|in lai|tai ban",
    "printed": "printed|in(?= nam)",
    "published": "(?:first )?published|xuat ban",
    "exhibited": "exhibited|trung bay",
    "cast": "cast|duc",
    "restored": "restored|phuc che|trung tu",
}
ABOUT = r"(?:vao )?khoang|circa|about|around|approx(?:imately)?|ca|c(?= ?\d| early| mid| late)|~"
DOUBT = r"\(\?\)|\?|\b(?:probably|possibly|perhaps|co le|co the)\b"
CENTURY = r"the k[yi]|t ?k|centur(?:y|ies)|cent|c"
MILLENNIUM = r"thien nien k[yi]|millenni(?:um|a)"
DECADE = r"thap nien|thap k[yi]|nhung nam"
BEFORE_CHRIST = r"tr? ?cn|truoc (?:cong nguyen|cn)|b ?c(?: ?e)?"
AFTER_CHRIST = r"s ?cn|(?:sau )?(?:cong nguyen|cn)|a ?d|c ?e"
ERA_BEFORE = r"(?:(?:thoi ky|thoi|trieu dai|trieu|doi|nien hieu|nha|vua|reign of|emperor|king) )*"
ERA_AFTER = r"(?:'s)?(?: (?:dynasty|period|reign|era))?"
UNKNOWN = (
    r"[?\- ]*|(?:nien dai )?(?:khong|chua) (?:ro|xac dinh|biet)(?: nien dai)?"
    r"|(?:date )?(?:unknown|not known)|undated|no date|n ?d|n/a"
)
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"),
    *("seventeenth", "eighteenth", "nineteenth", "twentieth"),
)
NUMERALS = (
    *("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"),
    *("XII", "XIII", "XIV", "XV", "XVI", "XVII", "XVIII", "XIX", "XX", "XXI"),
)
# A date that was understood and has one of these is Vietnamese. Any other with letters is English.
VIETNAMESE = (
    r"(?<![a-z])(?:t ?k|the k[yi]|nam|nien|thap|thang|khoang|truoc|sau|den|hoac|hay|va|thoi|trieu"
    r"|doi|nha|vua|[ts]?r? ?cn|cong|khong|chua|co|ban|lai|trung|phuc che|dau|giua|cuoi|[xvi]{2,})"
    r"(?![a-z])|\btk[xvi]"
)
