"""The words and marks that begin a question, a key or an explanation."""

import re

_QUESTION = r"(?:c[âa]u(?:\s+h[ỏo]i|\s+s[ốo])?|b[àa]i|question|q)"
_ANSWER = (
    r"(?:[đd][áa]p\s+[áa]n|[đd]\.\s?[áa]n|[đd]/?a|tr[ảa]\s+l[ờo]i|(?:correct\s+)?answer|ans|key)"
)
_RIGHT = r"(?:\s+(?:[đd][úu]ng|cần chọn))"
_KEY = rf"(?:(?:ch[ọo]n\s+)?{_ANSWER}{_RIGHT}?(?:\s+l[àa]|\s+is)?|ch[ọo]n)"
_NOT_RULED_OUT = r"(?![a-h](?:(?:,| và) [a-h]){1,7} (?:đều )?sai\b)"
_ARROW = r"(?:=>|->|[→⇒⟹])"
# Marks or a level of difficulty, which are for the teacher: (0,5 điểm), [NB].
_NOTE = (
    r"(?:[(\[]\s*(?:[\d.,]+\s*(?:đ|điểm|points?|pts?|marks?)|NB|TH|VDC?|nhận biết|thông hiểu"
    r"|vận dụng(?: cao)?|mức(?: độ)? \d)\s*[)\]])"
)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


NAMED_QUESTION = _pattern(
    rf"{_QUESTION}\.?\s*(?P<number>\d{{1,4}})(?!\w)\s*{_NOTE}?\s*(?:[.:)/]|[-–—](?=\s))?\s*"
    rf"(?:{_NOTE}[.:]?\s*)?(?P<rest>.*)"
)
NUMBERED_QUESTION = _pattern(
    rf"(?P<number>\d{{1,4}})\s*(?:[./:](?!\d)|\))\s*(?:{_NOTE}[.:]?\s*)?(?P<rest>.*)"
)
# With no colon, only a letter makes it a key: "Đáp án nào đúng?" is a question.
KEY = _pattern(
    rf"(?:{_ARROW}\s*|\*\s*)?(?:{_KEY}\s*[:=]\s*"
    rf"|{_KEY}(?:\s*[-–.]\s*|\s+)(?=[a-h]\s*(?:$|[.,;)]|và )){_NOT_RULED_OUT}"
    rf"|{_ARROW}\s*(?=[a-h]\W*$))(?P<rest>\S.*)"
)
BARE_KEY = _pattern(rf"{_KEY}\s*:?")
KEY_WITHIN_A_LINE = _pattern(
    rf"(?<=\s)(?:{_ARROW}\s*)?[(\[]?(?P<key>{_ANSWER}{_RIGHT}?\s*:\s*[a-h](?!\w).*"
    r"|(?<!\b[a-h][.)]\s)(?P<without_a_colon>(?-i:Đáp án [A-H]))\.?$)"
)
# How a worked solution ends: "Vậy chọn B.", but not "nên loại đáp án A."
CONCLUSION = _pattern(
    rf"(?:^|\. |(?:\bvậy|\bnên|\bdo đó|{_ARROW}),? (?:ta )?){_KEY} (?P<letter>(?-i:[A-H]))\.?$"
)
MISTAKE = _pattern(r"\b(?:nhầm|sai lầm|nếu quên|mistake)\b")
EXPLANATION = _pattern(
    r"(?:gi[ảa]i\s+th[íi]ch|l[ờo]i\s+gi[ảa]i|h[ưu][ớo]ng\s+d[ẫa]n(?:\s+gi[ảa]i)?|explanation"
    r"|feedback|solution)(?:\s+chi\s+ti[ếe]t)?\s*(?:[:.]\s*|$)(?P<rest>.*)"
)
# Before the options, these may be the question's own words.
WORKING = _pattern(
    r"(?:(?:cách |bài |phương pháp )?giải|phương pháp|HDG?)\s*(?::\s*|$)(?P<rest>.*)"
)
KEY_LIST_HEADING = _pattern(
    rf"(?:[-–—=*_\s]*|[IVX]+\.\s*|(?-i:[A-E]\.\s*(?=ĐÁP ÁN$)))"
    rf"(?:b[ảa]ng\s+|ph[ầa]n\s+)?(?:answer\s+keys?|answers|{_ANSWER})"
    r"(?:\s+(?:đúng|trắc nghiệm|tham khảo|chi tiết|phần trắc nghiệm|và lời giải))*"
    r"(?:[-–—=*_:.\s]*$|\s*[:\s]\s*(?=\d|c[âa]u\s*\d)(?P<rest>.*))"
)
KEY_LIST_WORDS = _pattern(rf"\b(?:{_KEY}|{_QUESTION})(?![^\W\d])")


def cells_in(row: str, cell: re.Pattern[str]) -> list[re.Match[str]] | None:
    """In a row of listed keys. None if it holds any other word."""
    row = KEY_LIST_WORDS.sub(" ", row)
    return None if re.search(r"\w", cell.sub("", row)) else list(cell.finditer(row))


# What a printed paper has besides its questions.
_PAGE = r"(?:trang|page)\s*\d+(?:\s*(?:/|of|trên)\s*\d+)?"
_PAPER = r"m[ãa]\s+[đd][ềe](?:\s+thi)?\s*:?\s*\d+"
PAGE_FURNITURE = _pattern(
    rf"(?:[\W_]*(?:{_PAGE}|{_PAPER})){{1,2}}[\W_]*"
    r"|[\W_]*(?-i:H[ẾếE][Tt]|THE END)[\W_]*|[\W_]{2,}(?:hết|the end)[\W_]*"
    r"|(?:hiển thị|xem) (?:đáp án|lời giải)\W*"  # A button, copied with a web page.
)
_KIND_OF_PART = r"(?:TRẮC NGHIỆM|TỰ LUẬN|ĐỌC HIỂU|LÀM VĂN|TRẢ LỜI NGẮN)"
# In small letters, "A. Trắc nghiệm" may be an option, and "Phần 1: mở bài" a question's own line.
PART_HEADING = re.compile(
    rf"(?:(?:PHẦN|PART)\s+(?=[IVX]+\b|\d\b|[A-E]\b)"
    rf"|(?:Phần|Part)\s+(?=\w+\s*[.:].*(?i:{_KIND_OF_PART}))"
    rf"|(?=[IVX]+[.)]\s*(?i:(?:PHẦN\s+)?{_KIND_OF_PART}))"
    rf"|(?=[A-E][.)]\s*(?:PHẦN\s+)?{_KIND_OF_PART}))"
    r"(?P<part>\w{1,4})\b(?![^?]*\?).*"
)
PASSAGE = _pattern(
    r"(?:đọc|dựa vào|sử dụng|read)\s.*(?:trả lời|thực hiện|làm các câu|questions?|answer)\b.*"
    r"|cho (?:đoạn )?(?:văn|thơ|trích|thông tin|dữ kiện|ngữ liệu|tư liệu)\b.*"
    r"|(?:quan sát|cho|xem)\s.{0,60}\b(?:sau|sau đây|dưới đây)\s*(?::.*|\.?)"
    r"|.*\b(?:(?:dùng|chung) cho|trả lời) (?:các )?câu (?:hỏi )?(?:từ )?\d.*"
)
VERDICT = r"(?:đúng|sai|true|false|[đsTF])"
# "a) Sai, b) Đúng", or "S Đ S S": the options are statements, and each is true or false.
VERDICTS = _pattern(rf"(?:(?:[a-h]\s*[-–.):]?\s*)?{VERDICT}[\s,;.\-–]*){{2,8}}")
# "b) Sai" or "a, c đúng". In "a) S = 5", S is no verdict.
LETTERED_VERDICT = _pattern(
    r"(?<!\w)(?P<letters>[a-h](?:\s*(?:,|và|and)\s*[a-h]){0,7})\b\s*[-–.):]?\s*"
    rf"(?P<verdict>{VERDICT})(?!\w|\s*=)"
)
