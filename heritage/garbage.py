"""Collecting garbage would take a third of the time that the site needs to start."""

import gc

_USUAL = gc.get_threshold()


def collect_seldom() -> None:
    gc.set_threshold(50_000, 20, 20)


def settle() -> None:
    """What is loaded by now stays for good, and the rest is collected as usual."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_USUAL)
