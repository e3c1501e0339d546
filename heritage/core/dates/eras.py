"""The dynasties and the Nguyễn reigns that objects are dated by."""

from typing import NamedTuple


class Era(NamedTuple):
    name: str
    first: int
    last: int
    # A reign's name was counted from a new year, which was usually the one after the accession.
    year_one: int | None = None
    numbered_years: int = 0


REIGNS = (
    Era("Gia Long", 1802, 1820, year_one=1802, numbered_years=18),
    Era("Minh Mạng", 1820, 1841, year_one=1820, numbered_years=21),
    Era("Minh Mệnh", 1820, 1841, year_one=1820, numbered_years=21),
    Era("Thiệu Trị", 1841, 1847, year_one=1841, numbered_years=7),
    Era("Tự Đức", 1847, 1883, year_one=1848, numbered_years=36),
    Era("Kiến Phúc", 1883, 1884, year_one=1884, numbered_years=1),
    Era("Hàm Nghi", 1884, 1885, year_one=1885, numbered_years=1),
    Era("Đồng Khánh", 1885, 1889, year_one=1886, numbered_years=3),
    Era("Thành Thái", 1889, 1907, year_one=1889, numbered_years=19),
    Era("Duy Tân", 1907, 1916, year_one=1907, numbered_years=10),
    Era("Khải Định", 1916, 1925, year_one=1916, numbered_years=10),
    Era("Bảo Đại", 1926, 1945, year_one=1926, numbered_years=20),
)
# A bare "Lê" is left out, because it names three periods.
DYNASTIES = (
    Era("Lý", 1009, 1225),
    Era("Trần", 1225, 1400),
    Era("Lê sơ", 1428, 1527),
    Era("Lê Trung hưng", 1533, 1789),
    Era("Tây Sơn", 1778, 1802),
    Era("Nguyễn", 1802, 1945),
)
