"""What the darkroom can do. libvips passes a picture through in strips, and never holds it all."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import pillow_heif
import pyvips
from PIL import ExifTags, Image

from heritage.library import colours, masters

FAULTS = (*masters.FAULTS, pyvips.Error)
_BAND_BYTES = 3 * 1024**2
_WHITE = [255, 255, 255]

pyvips.cache_set_max(0)


def develop(source: str, folder: str, preview_pixels: int) -> list[str]:
    """Writes the master and its preview, and returns their paths."""
    master = _streamed_master(source, folder) or _whole_master(source, folder)
    return [master, make_preview(master, folder, preview_pixels)]


def rasterize(drawing: str, target: str, scale: float) -> None:
    """Only for the SVG files that we ship. An upload is never read as one."""
    pyvips.Image.svgload(drawing, scale=scale).pngsave(target, compression=1)


def make_preview(master: str, folder: str, pixels: int) -> str:
    whole = _load(master)
    scale = (pixels / (whole.width * whole.height)) ** 0.5
    size = [max(int(side * scale), 1) for side in (whole.width, whole.height)]
    return _save_like_a_master(
        _part_of(master, [0, 0, whole.width, whole.height], size), Path(folder, "preview")
    )


def render(master: str, target: str, box: list[int], size: list[int], **options: Any) -> None:
    """The format is that of the target's extension, and the options are those of its saver."""
    picture = _part_of(master, box, size)
    if (background := options.pop("background", None)) and picture.hasalpha():
        picture = picture.flatten(background=background)
    picture.write_to_file(target, keep="none", **options)


def cut_tiles(master: str, folder: str, size: int, overlap: int, quality: int) -> None:
    """Writes `pyramid_files/{level}/{column}_{row}.jpg`."""
    picture = _load(master)
    if picture.hasalpha():
        picture = picture.flatten(background=_WHITE)
    suffix = f".jpg[Q={quality},keep=none]"
    picture.dzsave(str(Path(folder, "pyramid")), tile_size=size, overlap=overlap, suffix=suffix)


def _load(path: str, kind: str = "", **options: Any) -> Any:
    """By a named loader: libvips knows many formats that the site has no wish to read."""
    loader = f"{kind or ('png' if path.endswith('.png') else 'jpeg')}load"
    return getattr(pyvips.Image, loader)(path, access="sequential", fail_on="error", **options)


def _part_of(master: str, box: list[int], size: list[int]) -> Any:
    picture, (left, top, right, bottom), (width, height) = _load(master), box, size
    if box != [0, 0, picture.width, picture.height]:
        picture = picture.crop(left, top, right - left, bottom - top)
    elif master.endswith(".jpg"):
        # A JPEG can be decoded at a fraction of its size. Some is left to a better resampler.
        most = min(picture.width / width, picture.height / height) / 1.5
        picture = _load(master, shrink=next((each for each in (8, 4, 2) if each <= most), 1))
    if (picture.width, picture.height) == (width, height):
        return picture
    return picture.thumbnail_image(width, height=height, size="force")


def _save_like_a_master(picture: Any, stem: Path) -> str:
    if picture.hasalpha():
        picture.pngsave(path := f"{stem}.png", compression=1, keep="none")
    else:
        picture.jpegsave(
            path := f"{stem}.jpg", Q=masters.QUALITY, subsample_mode="off", keep="none"
        )
    return path


def _whole_master(source: str, folder: str) -> str:
    """Pillow reads every kind that we accept, and has the last word on what is damaged."""
    with open(source, "rb") as file:
        picture = masters.develop(masters.open_upload(file))
        path = Path(folder, f"master.{masters.extension_for(picture)}")
        with path.open("wb") as target:
            masters.write(picture, target)
    return str(path)


def _streamed_master(source: str, folder: str) -> str | None:
    """For the usual kinds, which come out as `masters.develop` would make them."""
    with open(source, "rb") as file, suppress(pyvips.Error):
        header = masters.open_upload(file)
        if header.mode not in ("RGB", "L") or header.has_transparency_data:
            return None
        if (picture := _decoded(source, header)) is None:
            return None
        if profile := colours.profile_of(header):
            picture = picture.copy()
            picture.set_type(pyvips.GValue.blob_type, "icc-profile-data", profile)
            picture = picture.icc_transform("srgb", embedded=True, intent="perceptual", depth=8)
        picture = _upright(picture.colourspace("srgb"), _orientation(header, picture), folder)
        return _save_like_a_master(picture, Path(folder, "master"))
    return None


def _decoded(source: str, header: Image.Image) -> Any:
    if header.format == "HEIF" and header.mode == "RGB":
        heif = pillow_heif.open_heif(source)  # Whole and upright, but without Pillow's copy of it.
        pixels = pyvips.Image.new_from_memory(heif.data, *heif.size, 3, "uchar")
        return pixels.copy(interpretation="srgb")
    kind = {"JPEG": "jpeg", "MPO": "jpeg", "PNG": "png", "TIFF": "tiff"}.get(header.format or "")
    picture = _load(source, kind) if kind else None
    return picture if picture is not None and picture.bands == len(header.mode) else None


def _orientation(header: Image.Image, picture: Any) -> Any:
    if header.format in ("JPEG", "MPO"):  # Pillow looks in XMP too, but would decode a PNG.
        return header.getexif().get(ExifTags.Base.Orientation)
    return picture.get_typeof("orientation") and picture.get("orientation")


def _upright(picture: Any, orientation: Any, folder: str) -> Any:
    """libvips would turn it all at once, in memory. This turns it a band at a time, on disk."""
    if orientation not in range(2, 9):
        return picture
    rows, region = max(_BAND_BYTES // (3 * picture.width), 1), pyvips.Region.new(picture)
    bands = []
    for top in range(0, picture.height, rows):
        size = picture.width, min(rows, picture.height - top)
        pixels = pyvips.Image.new_from_memory(region.fetch(0, top, *size), *size, 3, "uchar")
        band = pixels.copy(interpretation="srgb")
        band.set_type(pyvips.GValue.gint_type, "orientation", orientation)
        band.autorot().tiffsave(path := str(Path(folder, f"band-{top}.tif")))
        bands.append(_load(path, "tiff"))
    if orientation in (3, 4, 6, 7):  # The top ends up at the bottom, or on the right.
        bands.reverse()
    whole, *others = bands
    for band in others:
        whole = whole.join(band, "horizontal" if orientation >= 5 else "vertical")
    return whole
