"""A second teacher writes a lesson, teaches it live twice, and shares the class."""

from io import BytesIO

from PIL import Image

from tools.freezing.browser import Browser, Upload
from tools.freezing.notebook import Look, Notebook

TITLE, ALT_TEXT, REASON = "Kiểm tra 15 phút", "Cái tô men lam", "Tô sứ kêu leng keng."
QUESTIONS = ("Tô làm bằng gì?", "Ai đỗ đầu?")
QUIZ = f"""{TITLE}
Câu 1. {QUESTIONS[0]}
A. Gỗ  B. Sứ  C. Đồng
Đáp án: B
Giải thích: {REASON}
Câu 2. {QUESTIONS[1]}
A. Trạng nguyên  B. Tú tài
Đáp án: A
"""
PUPILS = ("Cò Trắng", "Sáo Sậu", "Én Nhỏ")  # The last is away for the live lesson.


def visit(book: Notebook) -> None:
    author = _sign_up(book, "author", "Cô Hạnh", "co.hanh@example.org")
    group = author.fill_in("/en/teach/", name="Lớp 7/2").address
    door = author.get(group).links(".invitation a")[0]
    for name in PUPILS:
        book.browser(f"pupil {name}").fill_in(door, nickname=name)
    set_up = _write_a_lesson(book)
    marks = _teach_the_class(book, set_up, group)
    _give_extra_time(book, marks)
    _invite_a_colleague(book, group, marks)
    _guide_a_group(book, set_up)


def _sign_up(book: Notebook, browser: str, name: str, email: str) -> Browser:
    teacher = book.browser(browser)
    teacher.fill_in("/en/teach/sign-up/", name=name, email=email, password="bảy-thẻ-một-hộp")
    return teacher


def _write_a_lesson(book: Notebook) -> str:
    """Returns the address at which it is started live."""
    author = book.browser("author")
    preview = author.fill_in("/en/teach/library/paste/", text=QUIZ)
    lesson = author.submit(preview, {"save": ""}).ok()
    first_step = lesson.links(".own-steps a[href*='/steps/']")[0]
    Image.linear_gradient("L").save(picture := BytesIO(), "JPEG")
    author.fill_in(first_step, upload=Upload("tô.jpg", picture.getvalue()), alt=ALT_TEXT)
    [source] = author.get(first_step).attributes(".picture-fields img", "src")
    book.expect(
        "own lesson",
        Look("author", "/en/teach/library/", mentions=[TITLE]),
        Look("author", lesson.address, phrases=[TITLE, QUESTIONS[0], "Sứ", QUESTIONS[1]]),
        Look("author", first_step, mentions=[ALT_TEXT, REASON]),
        Look("author", source, file=True),
        Look(f"pupil {PUPILS[0]}", source, file=True),
        Look("stranger", source, status=404),
        Look("teacher", lesson.address, status=404),
    )
    return lesson.links("a[href*='/live/new/']")[0]


def _teach_the_class(book: Notebook, set_up: str, group: str) -> str:
    """Returns the address of the marks that come of it."""
    author = book.browser("author")
    projector = author.fill_in(set_up, group=group.split("/")[-2], chart="on").address
    phones = [book.browser(f"pupil {name}") for name in PUPILS[:2]]
    screen = _screen_for(projector)
    for phone in phones:
        phone.submit(phone.get(f"{screen}door/"), {}, "#join").ok()
    for answers in ("Sứ", "Gỗ"), ("Trạng nguyên", "Trạng nguyên"):
        _lead(author, projector, "next")
        for phone, answer in zip(phones, answers, strict=True):
            _choose(phone, screen, answer)
        _lead(author, projector, "next")
    _lead(author, projector, "next")
    phones[0].fill_in(screen, percent=20)
    phones[0].fill_in(screen, how="ten")
    _lead(author, projector, "end")
    report = author.get(projector).links("a[href*='/reports/']")[0]
    author.submit(author.get(report), {}, "#homework form").ok()
    counted = author.submit(author.get(report), {}, "#marks form").ok()
    marks, homework = (counted.links(f"{part} a.button")[0] for part in ("#marks", "#homework"))
    work = f"/en/join/work/{marks.split('/')[-2]}/"
    book.expect(
        "ended live lesson",
        Look("author", report, mentions=[REASON, PUPILS[1]], numbers=".topics :is(h2, li)"),
        Look("author", report, links="#marks a, #homework a"),
        Look("author", homework, mentions=[TITLE, *PUPILS]),
        Look("author", f"{group}marks/", texts="tbody th a", numbers="tbody td"),
        Look(f"pupil {PUPILS[1]}", work, mentions=[*QUESTIONS, ALT_TEXT], texts=".code"),
    )
    return marks


def _give_extra_time(book: Notebook, marks: str) -> None:
    author, address = book.browser("author"), f"{marks}time/"
    absentee = author.get(address).values("pupil")[-1]
    author.fill_in(address, pupil=absentee, until="2199-06-15T18:30")
    first_step = f"/en/join/work/{marks.split('/')[-2]}/1/"
    book.expect(
        "extra time",
        Look("author", address, phrases=[PUPILS[2], "18:30", "2199"]),
        Look(f"pupil {PUPILS[2]}", first_step, mentions=[QUESTIONS[0]], fields=["answer", "try"]),
    )


def _invite_a_colleague(book: Notebook, group: str, marks: str) -> None:
    author, teachers = book.browser("author"), f"{group}teachers/"
    invited = author.submit(author.get(teachers), {}, "form[action$='/invite/']").ok()
    colleague = _sign_up(book, "co-teacher", "Thầy Nam", "thay.nam@example.org")
    colleague.fill_in(invited.attributes("#invitation", "value")[0])
    book.expect(
        "co-teacher",
        Look("author", teachers, texts=".colleagues b"),
        Look("co-teacher", marks, mentions=[TITLE, *PUPILS]),
        Look("co-teacher", f"{group}delete/", status=403),
    )


def _guide_a_group(book: Notebook, set_up: str) -> None:
    """It is left on its second question, which one of the two teams has answered."""
    author, remote = book.browser("author"), book.browser("remote")
    projector = author.fill_in(set_up, mode="teams", ranking="right").address
    link = author.get(projector.replace("projector", "pair")).links("#private-link")[0]
    controls, screen = remote.fill_in(link).address, _screen_for(projector)
    quick, slow = book.browser("quick team"), book.browser("slow team")
    quick.fill_in(f"{screen}door/", name="Đội Rồng")
    slow.fill_in(f"{screen}door/", name="Đội Phượng")
    _lead(remote, controls, "next")
    _choose(quick, screen, "Sứ")
    _lead(remote, controls, "next")
    _lead(remote, controls, "next")
    _choose(quick, screen, "Tú tài")
    book.notes["live lesson"] = {"remote": controls, "phone": screen, "right": "Trạng nguyên"}
    book.expect(
        "running live lesson",
        Look("author", projector, mentions=[QUESTIONS[1]], numbers="#count"),
        Look("remote", controls, mentions=[QUESTIONS[1], "Đội Phượng"]),
        Look("quick team", screen, mentions=[QUESTIONS[1]], fields=["answer", "step"]),
        Look("slow team", screen, mentions=[QUESTIONS[1]], fields=["answer", "step"]),
    )


def _screen_for(projector: str) -> str:
    return f"/en/join/live/{projector.split('/')[-3]}/"


def _lead(leader: Browser, controls: str, action: str) -> None:
    leader.submit(leader.get(controls), {"do": action}, ".live-pace").ok()


def _choose(phone: Browser, screen: str, words: str) -> None:
    page = phone.get(screen)
    [value] = page.attributes(f"label:-soup-contains('{words}') input", "value")
    phone.submit(page, {"answer": value}).ok()
