"""Cut the web fonts in games/static/games/fonts/ from the full faces.

The Hán font holds only the characters that the project uses, so run this after adding one.
"""

import argparse
import re
from pathlib import Path

from fontTools import subset

ROOT = Path(__file__).resolve().parent.parent
LATIN = subset.parse_unicodes(
    "20-7E,A0,A9,B0,B7,C0-C3,C8-CA,CC,CD,D2-D5,D7,D9,DA,DD,E0-E3,E7-EA,EC,ED,F2-F5,F9,FA,FD,"
    "102,103,110,111,128,129,168,169,1A0,1A1,1AF,1B0,1EA0-1EF9,2013,2014,2018,2019,201C,201D,2026,2212"
)
# Loaded only by French pages, from static/css/languages.css.
FRENCH = subset.parse_unicodes("AB,BB,C6,C7,CB,CE,CF,DB,DC,E6,EB,EE,EF,FB,FC,FF,152,153,178")
# Chinese and Korean text, and those languages' own names.
IN_SYSTEM_FONTS = {"zh_Hant", "ko", "settings.py", "chrome.py"}
FACES = {
    "literata-400": "Literata_400Regular.ttf",
    "literata-600": "Literata_600SemiBold.ttf",
    "literata-italic": "Literata_400Regular_Italic.ttf",
    "be-vietnam-pro-400": "BeVietnamPro_400Regular.ttf",
    "be-vietnam-pro-600": "BeVietnamPro_600SemiBold.ttf",
    "han": "lxgw-wenkai-tc-chinese-traditional-400-normal.woff2",
}


def han_in_use() -> set[int]:
    text = "".join(
        path.read_text(encoding="utf-8")
        for folder in ("games", "heritage", "templates")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".po", ".yaml")
        and IN_SYSTEM_FONTS.isdisjoint(path.parts)
    )
    return set(map(ord, re.findall("[\u3400-\u9fff]", text)))


def cut(face: Path, characters: set[int], name: str) -> None:
    # Italics set only a word or two, and kerning would be a third of their file.
    features = [] if name == "literata-italic" else ["kern"]
    options = subset.Options(flavor="woff2", hinting=False, layout_features=features)
    font = subset.load_font(face, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    subset.save_font(font, ROOT / "games/static/games/fonts" / f"{name}.woff2", options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help=f"holds, at any depth: {', '.join(FACES.values())}"
    )
    folder = parser.parse_args().folder
    for name, original in FACES.items():
        face = next(folder.rglob(original))
        cut(face, han_in_use() if name == "han" else set(LATIN), name)
        if name != "han":
            cut(face, set(FRENCH), f"{name}-french")


if __name__ == "__main__":
    main()
