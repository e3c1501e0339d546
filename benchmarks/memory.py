"""The memory of all of one `serve`'s processes, as each kind of load passes over it in turn."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

import psutil

from benchmarks import classroom, crowding, load, photograph, rooms, throughput
from tests.server import Server, Site

PASSES = 6
SECONDS_A_LOAD = 4


class Memory(NamedTuple):
    """In MB. The processes share much of their memory, which `resident` counts again in each."""

    used: int
    resident: int

    def __str__(self) -> str:
        return f"{self.used} MB ({self.resident} if shared memory is counted in each process)"


def memory_of(server: Server) -> Memory:
    serve, used, resident = psutil.Process(server.process.pid), 0, 0
    for process in serve, *serve.children(recursive=True):
        with suppress(psutil.Error):
            sizes = process.memory_full_info()
            used, resident = used + sizes.pss, resident + sizes.rss
    return Memory(used // 10**6, resident // 10**6)


@contextmanager
def sampled(server: Server) -> Iterator[list[Memory]]:
    samples, stop = [], threading.Event()

    def sample() -> None:
        while not stop.wait(0.2):
            samples.append(memory_of(server))

    with ThreadPoolExecutor(1) as thread:
        sampling = thread.submit(sample)
        try:
            yield samples
        finally:
            stop.set()
    sampling.result()


def _loads(server: Server) -> dict[str, Callable[[], object]]:
    kinds, searches = throughput.kinds_of_request(server), throughput.searches(server)
    curator, upload = photograph.signed_in_curator(server), photograph.large_photograph()

    def pages() -> None:
        for requests in *kinds.values(), next(searches):
            load.run(server.url, requests, SECONDS_A_LOAD)

    def disturb(disturbance: crowding.Disturbance) -> None:
        with disturbance():
            time.sleep(2 * SECONDS_A_LOAD)

    def classes() -> None:
        groups = list(classroom.new_groups(server, classroom.CLASSES))
        asyncio.run(classroom.Lesson(server.url, classroom.HURRIED).give(groups))

    def add_a_photograph() -> None:
        photograph.add_by_the_form(curator, upload)
        photograph.wait_for_tiles(server)

    return {
        "pages and searches": pages,
        **{name: partial(disturb, each) for name, each in crowding.disturbances(server).items()},
        "1,000 phones": partial(rooms.evening, server, moves=2),
        "ten classes": classes,
        "a large photograph": add_a_photograph,
    }


def memory(site: Site) -> None:
    with site.serving() as server:
        loads = _loads(server)
        peaks: dict[str, list[Memory]] = {name: [] for name in loads}
        for number in range(1, PASSES + 1):
            for name, run in loads.items():
                with sampled(server) as samples:
                    run()
                peaks[name] += samples
            time.sleep(SECONDS_A_LOAD)
            print(f"After pass {number}: {memory_of(server)}")
    for name, samples in peaks.items():
        print(f"The most with {name}: {Memory(*map(max, zip(*samples, strict=True)))}")
