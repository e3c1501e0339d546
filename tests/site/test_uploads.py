import io
import struct
import zlib

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from PIL import ExifTags, Image, ImageCms
from wagtail.models import PageViewRestriction

from heritage.core.models import Masthead
from heritage.library.models import SiteDocument, SiteImage
from tests.helpers import add_article, ok, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
RIGHTS = {"description": "Thẻ ngà", "credit": "Bảo tàng", "licence": "CC BY 4.0"}


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def plain(kind="JPEG", size=(400, 300), mode="RGB", colour=(200, 30, 30), **options):
    return encoded(Image.new(mode, size, colour), kind, **options)


def upload(user, content, name="anh.jpg", **fields):
    form = {"title": "Ảnh", "file": ContentFile(content, name), **RIGHTS, **fields}
    return user.post("/admin/images/add/", form)


def uploaded(user, content=None, name="anh.jpg", **fields):
    response = upload(user, content or plain(), name, **fields)
    assert response.status_code == 302, text_of(response, ".error-message")
    return SiteImage.objects.latest("pk")


def showing(image, **fields):
    return add_article("Thử", body=[{"type": "picture", "value": {"image": image.pk}}], **fields)


def addresses(user, page):
    """Of every file that the page shows or leads to, and of its first tile."""
    link = soup_of(user.get(page.url)).select_one("a[data-tiles]")
    return [link.img["src"], link["href"], link["data-tiles"] + "8-0-0.jpg"]


def fetched(user, url):
    response = user.get(url)
    assert response.status_code == 200, url
    return response.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("IMG_1.HEIC", lambda: plain("HEIF")),
        ("scan.tif", lambda: plain("TIFF", compression="tiff_lzw")),
        ("scan.TIFF", lambda: plain("TIFF", mode="CMYK", colour=(55, 225, 225, 0))),
        ("Ảnh từ Zalo.jpg", lambda: plain("WEBP")),
        ("logo.png", lambda: plain("PNG", mode="RGBA", colour=(200, 30, 30, 255))),
        (
            "phone.jpg",
            lambda: plain("MPO", save_all=True, append_images=[Image.new("RGB", (9, 9))]),
        ),
        ("profile.jpg", lambda: plain(icc_profile=b"damaged")),
        (
            "srgb.jpg",
            lambda: plain(
                icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
            ),
        ),
        ("48mp.jpg", lambda: plain(size=(8000, 6000))),
    ],
)
def test_pictures_from_phones_and_scanners_are_accepted_and_shown(editor, client, name, content):
    content = content()
    image = uploaded(editor, content, name)
    for url in addresses(client, showing(image)):
        shown = Image.open(io.BytesIO(fetched(client, url))).convert("RGB")
        assert shown.getpixel((5, 5)) == pytest.approx((200, 30, 30), abs=6)
    assert image.original.read() == content
    assert client.get(image.original.url).status_code == 404
    assert [user.get(image.file.url).status_code for user in (client, editor)] == [404, 200]


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "I;16"), ("TIFF", "I;16"), ("TIFF", "I;16B")])
def test_16_bit_grey_stays_grey(editor, client, kind, mode):
    image = uploaded(editor, plain(kind, mode=mode, colour=0x8080), "scan.png")
    shown = Image.open(io.BytesIO(fetched(client, addresses(client, showing(image))[0])))
    assert shown.convert("L").getpixel((5, 5)) == pytest.approx(128, abs=3)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_no_served_file_says_where_it_was_taken(editor, client, kind):
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret place"}
    content = plain(kind, exif=exif.tobytes(), xmp=b"<x>secret place</x>", comment="secret place")
    assert b"secret place" in content
    image = uploaded(editor, content)
    for url in [*addresses(client, showing(image)), image.get_rendition("original").url]:
        served = fetched(client, url)
        assert b"secret" not in served
        assert not Image.open(io.BytesIO(served)).getexif()


def test_a_picture_taken_on_its_side_is_upright_everywhere(editor, client):
    exif, picture = Image.Exif(), Image.new("RGB", (400, 300), "white")
    exif[ExifTags.Base.Orientation] = 6
    picture.paste("black", (0, 0, 200, 300))
    image = uploaded(editor, encoded(picture, "JPEG", exif=exif))
    assert (image.width, image.height) == (300, 400)
    for url in addresses(client, showing(image)):
        shown = Image.open(io.BytesIO(fetched(client, url))).convert("L")
        assert (
            shown.getpixel((shown.width - 5, 5)) < 9 < 246 < shown.getpixel((5, shown.height - 5))
        )


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return plain("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + plain("PNG")[33:]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<svg onload=alert(1)/>", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
        (plain()[:900], "damaged"),
        (png_claiming(11_000, 11_000), "120 megapixels"),
        (png_claiming(60_000, 60_000), "120 megapixels"),
        (png_claiming(70_000, 10), "65500 pixels on a side"),
    ],
    ids=["svg", "pdf", "cut short", "121 MP", "3600 MP", "too long"],
)
def test_what_is_no_picture_or_past_a_limit_is_refused_by_name(editor, content, words):
    assert words in text_of(upload(editor, content), ".error-message")
    assert not SiteImage.objects.exists()


def test_a_file_past_the_size_limit_is_refused(editor, settings):
    assert settings.WAGTAILIMAGES_MAX_UPLOAD_SIZE >= 50 * 1024**2
    settings.WAGTAILIMAGES_MAX_UPLOAD_SIZE = 100
    assert "too big" in text_of(upload(editor, plain()), ".error-message")


@pytest.mark.parametrize("field", RIGHTS)
def test_a_picture_needs_alt_text_credit_and_licence(editor, field):
    assert "required" in text_of(upload(editor, plain(), **{field: ""}), ".error-message")


def test_the_uploader_of_many_files_asks_for_the_rights_then_makes_the_master(editor):
    files = {"files[]": ContentFile(plain("TIFF"), "scan.tif")}
    key = editor.post("/admin/images/multiple/add/", files).json()["uploaded_file_id"]
    form = {f"uploaded-image-{key}-{name}": text for name, text in {"title": "A", **RIGHTS}.items()}
    editor.post(f"/admin/images/multiple/create_from_uploaded_image/{key}/", form)
    image = SiteImage.objects.get()
    assert image.original.read() == plain("TIFF")
    assert Image.open(image.file).format == "JPEG"


def test_alt_text_credit_and_licence_reach_the_reader_in_their_language(editor, client):
    image = uploaded(editor, description_en="An ivory tally")
    for section, alt in [("bai-viet", "Thẻ ngà"), ("articles", "An ivory tally")]:
        figure = soup_of(client.get(showing(image, section=section).url)).select_one(".picture")
        assert figure.img["alt"] == alt
        assert figure.img["lang"] == {"bai-viet": "vi", "articles": "en"}[section]
        assert "Bảo tàng · CC BY 4.0" in figure.figcaption.text


@pytest.mark.postgresql
def test_replacing_or_deleting_a_picture_leaves_no_tiles_behind(
    curator, django_capture_on_commit_callbacks
):
    def kept(image):
        names = [image.original.name, f"{image.tile_folder}/8-0-0.jpg"]
        return [default_storage.exists(name) for name in names]

    first = uploaded(curator)
    form = {"title": "Ảnh", "file": ContentFile(plain(size=(600, 200)), "b.jpg"), **RIGHTS}
    with django_capture_on_commit_callbacks(execute=True):
        curator.post(f"/admin/images/{first.pk}/", form)
    second = SiteImage.objects.get()
    assert (second.width, kept(first), kept(second)) == (600, [False, False], [True, True])
    with django_capture_on_commit_callbacks(execute=True):
        curator.post(f"/admin/images/{first.pk}/delete/")
    assert kept(second) == [False, False]


@pytest.mark.postgresql
def test_a_picture_is_only_as_public_as_its_page(editor, client):
    def statuses(user):
        return {user.get(url).status_code for url in urls}

    page = showing(uploaded(editor))
    urls = addresses(client, page)
    lock = PageViewRestriction.objects.create(
        page=page.get_parent(), restriction_type="password", password="tết"
    )
    assert (statuses(client), statuses(editor)) == ({404}, {200})
    invited = type(client)()
    invited.post(
        f"/vi/_util/authenticate_with_password/{lock.pk}/{page.pk}/",
        {"password": "tết", "return_url": page.url},
    )
    assert statuses(invited) == {200}
    lock.delete()
    assert statuses(client) == {200}
    page.unpublish()
    assert statuses(client) == {404}


@pytest.mark.postgresql
def test_a_draft_of_a_live_page_neither_reveals_its_pictures_nor_hides_the_live_ones(
    editor, client
):
    live, drafted = uploaded(editor), uploaded(editor, plain(size=(300, 300)))
    page = publish(showing(live))
    page.body = [{"type": "picture", "value": {"image": drafted.pk}}]
    revision = page.save_revision()
    tiles = [f"/media/{image.tile_folder}/8-0-0.jpg" for image in (live, drafted)]
    assert [client.get(url).status_code for url in tiles] == [200, 404]
    revision.publish()
    assert [client.get(url).status_code for url in tiles] == [404, 200]


@pytest.mark.postgresql
def test_the_museums_logo_is_shown_to_all(curator, client):
    masthead = Masthead.objects.get(locale__language_code="en")
    masthead.logo = uploaded(curator)
    masthead.save()
    assert fetched(client, soup_of(client.get("/en/")).select_one(".brand img")["src"])


def test_an_objects_photographs_are_in_its_downloads_and_on_its_cover(editor, client):
    photographs = [{"type": "photograph", "value": {"image": uploaded(editor).pk}}]
    publish(starter_page("ngoc-son-set"), photographs=photographs)
    (photograph,) = client.get("/en/collection.json").json()["objects"][1]["photographs"]
    assert photograph["credit"] == "Bảo tàng"
    assert fetched(client, photograph["url"])
    assert fetched(
        client, soup_of(client.get("/en/collection/")).select_one(".thumbnail img")["src"]
    )


@pytest.mark.parametrize(
    ("name", "element"), [("ho.MP3", "audio"), ("a.mp4", "video"), ("b.pdf", "a")]
)
@pytest.mark.postgresql
def test_a_recording_or_pdf_is_served_by_the_byte_while_its_page_is_live(
    editor, client, name, element
):
    editor.post(
        "/admin/documents/add/",
        {"title": "Hò", "file": ContentFile(b"0123456789" * 99, name), **RIGHTS},
    )
    document = SiteDocument.objects.get()
    assert client.get(document.url).status_code == 404
    page = add_article("Thử", body=[{"type": "file", "value": {"file": document.pk}}])
    assert document.url in str(soup_of(client.get(page.url)).select_one(f".recording > {element}"))
    part = client.get(document.url, headers={"Range": "bytes=2-4", "Accept-Encoding": "gzip"})
    assert (part.status_code, part["Content-Range"], part.getvalue()) == (
        206,
        "bytes 2-4/990",
        b"234",
    )
    page.unpublish()
    assert client.get(document.url).status_code == 404


def test_a_document_that_a_browser_would_run_is_refused(editor):
    form = {"title": "A", "file": ContentFile(b"<script>", "a.html"), **RIGHTS}
    assert "not allowed" in text_of(editor.post("/admin/documents/add/", form), ".error-message")


def test_uploads_need_nothing_but_the_storage_api(
    curator, client, settings, django_capture_on_commit_callbacks
):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "tests.storage.BucketStorage"}}
    image = uploaded(curator)
    book = SiteDocument.objects.create(title="Sách", file=ContentFile(b"%PDF-1.4", "sach.pdf"))
    body = [
        {"type": "picture", "value": {"image": image.pk}},
        {"type": "file", "value": {"file": book.pk, "caption": "Sách"}},
    ]
    page = publish(add_article("Thử", body=body))
    for url in [*addresses(client, page), book.url]:
        assert url.startswith(("/media/", "/documents/"))
        assert b"".join(ok(client.get(url)).streaming_content)
    assert default_storage.objects
    with django_capture_on_commit_callbacks(execute=True):
        image.delete()
        book.delete()
    assert default_storage.objects == {}
