"""Measures a real `troxua serve` on loopback. docs/speed.md gives the method and the figures."""

import argparse
import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from urllib.parse import quote

from benchmarks import lighthouse, load
from benchmarks.bai_choi import bai_choi
from benchmarks.browsing import browsing
from benchmarks.classroom import classroom
from benchmarks.crowding import crowding
from benchmarks.event import event
from benchmarks.inventory import inventory, while_importing
from benchmarks.live import live
from benchmarks.memory import memory
from benchmarks.object_list import object_list
from benchmarks.photograph import photograph
from benchmarks.publishing import publishing
from benchmarks.rooms import rooms
from benchmarks.throughput import against_the_release, throughput
from benchmarks.throw import throw
from tests import databases
from tests.server import Server, Site

LAB = "/vi/play/xam-huong/lab/"
QUERIES = ["xam huong", "trạng nguyên", "Tự Đức", "hue", "狀元", "bài chòi", "suot", "của", "zzz"]


def searches() -> list[str]:
    return [f"/vi/search/?q={quote(query)}" for query in QUERIES]


def queries(site: Site) -> None:
    print(
        site.shell("""
from benchmarks import content, queries
for pages, pictures in (Page.objects.count(), 3), (10 * Page.objects.count(), 30):
    content.grow_to(pages)
    for path in "/en/", "/vi/", content.add_illustrated_article(pictures):
        usual, first = queries.count(path), queries.count(path, first_since_a_publish=True)
        print(f"{path} among {pages} pages: {usual} queries; {first} just after a publish")
""")
    )


def counting(site: Site) -> None:
    print(site.shell("from benchmarks.counting import measure; measure()"))


def p95_of_pages(server: Server, paths: list[str]) -> float:
    times = []
    for path in paths:
        start = time.perf_counter()
        server.get(path)
        times.append(time.perf_counter() - start)
    return load.p95_ms(times)


def lab(site: Site) -> None:
    paths = [f"{LAB}?combination=luc-thuan&throws=100000&seed={seed}" for seed in range(40)]
    with site.serving() as server:
        p95_of_pages(server, paths[:10])  # Warms every worker.
        print(f"100,000 throws in the lab: p95 {p95_of_pages(server, paths[10:]):.0f} ms")


def search(site: Site) -> None:
    sites = [site, site.copy(site.data.with_name("larger"))]
    for each, pages in zip(sites, (200, 2000), strict=True):
        each.shell(f"from benchmarks.content import grow_to; grow_to({pages})")
    with ExitStack() as stack:
        servers = [stack.enter_context(each.serving()) for each in sites]
        _warming, *rounds = [
            [p95_of_pages(server, searches() * 5) for server in servers]
            for _ in range(1 + load.ROUNDS)
        ]
    small, large = map(median, zip(*rounds, strict=True))
    ratio = median(large / small for small, large in rounds)
    print(f"Search p95: {small:.0f} ms over 200 pages, {large:.0f} over 2,000; {ratio:.2f} times")


def scores(site: Site) -> None:
    with site.serving() as server:
        for name, path in lighthouse.PAGES.items():
            runs = [lighthouse.scores(server.url + path) for _ in range(3)]
            medians = zip(lighthouse.CATEGORIES, map(median, zip(*runs, strict=True)), strict=True)
            print(f"Lighthouse, {name}: {', '.join(f'{kind} {score}' for kind, score in medians)}")


PARTS = {
    "throughput": (throughput, "wrk"),
    "release": (against_the_release, "wrk"),
    "crowding": (crowding, "wrk"),
    "rooms": (rooms, None),
    "event": (event, None),
    "bai_choi": (bai_choi, None),
    "queries": (queries, None),
    "counting": (counting, None),
    "search": (search, None),
    "publishing": (publishing, None),
    "browsing": (browsing, None),
    "object_list": (object_list, None),
    "lab": (lab, None),
    "throw": (throw, None),
    "memory": (memory, "wrk"),
    "classroom": (classroom, None),
    "live": (live, None),
    "photograph": (photograph, None),
    "inventory": (inventory, None),
    "importing": (while_importing, None),
    "lighthouse": (scores, "lighthouse"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(PARTS)}")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory(prefix="troxua-benchmark-") as scratch:
        starter = Site.empty(Path(scratch, "starter"))
        starter.run("prepare")
        for name in chosen:
            measure, program = PARTS[name]
            if program and not shutil.which(program):
                print(f"Not measured: {name}, which needs {program} on the path.")
                continue
            site = starter.copy(Path(scratch, name))
            site.variables["CACHE_URL"] = databases.REDIS
            measure(site)


if __name__ == "__main__":
    main()
