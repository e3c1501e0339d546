"""Whether a question's options can be shuffled. Keeping them in order by mistake harms nothing."""

import re
from collections.abc import Iterable

_LETTERS = r"\b[a-h]\s*(?:[,;&+/]|\b(?:và|va|hoặc|hoac|hay|lẫn|and|or|nor|et|ou)\b)\s*\(?[a-h]\b"
_NAMED = r"(?:đáp án|phương án|chọn|câu|ý|option|answer|choice|only|chỉ|chỉ có)\s+\(?[a-h]\b"
_JUDGED = r"\b[a-h]\)?\s+(?:đúng|sai|is (?:right|wrong|correct|true|false))\b"
_BY_LETTER = re.compile(f"{_LETTERS}|\\b{_NAMED}|{_JUDGED}", re.I)
_CAPITAL = re.compile(r"\b[B-H]\b|(?<=\S\s)A\b|^A$")  # A first "A" may be the English word.
_BY_PLACE = re.compile(
    r"\b(?:tất cả|cả (?:hai|ba|bốn|\d)|đều (?:đúng|sai)|(?:ý|án|câu|điều|do|hợp|chọn|kể|nêu) trên"
    r"|(?:ý|án|kiến|quả|số) khác|(?:ý|án|câu) nào|tat ca|ca (?:hai|ba|\d)|deu (?:dung|sai)"
    r"|above|below|both|neither|(?:all|none|any|either) of|all are|(?:first|last) two"
    r"|toutes|aucune|ci-dessus)\b|以上|모두",
    re.I,
)


def refer_to_each_other(options: Iterable[str], remarks: Iterable[str]) -> bool:
    """As "Cả A và B" and "All of the above" do, or an explanation that says "Chọn B"."""
    options = list(options)
    texts = [*options, *remarks]
    names_a_letter = any(_BY_LETTER.search(text) or _CAPITAL.search(text) for text in texts)
    return names_a_letter or any(map(_BY_PLACE.search, options))
