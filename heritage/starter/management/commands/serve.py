import ctypes
import os
import socket
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.files.storage import storages
from django.core.management.base import BaseCommand, CommandError
from django.db import connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from heritage import garbage
from heritage.front import back_office, lanes
from heritage.upkeep import schedule

BLOCKING_THREADS = lanes.QUICK_THREADS
MOST_CONNECTIONS = 10_000  # For each process. A phone in a room holds two.
BYTES_BUFFERED = 128 * 1024  # For each slow reader. It is also the most that headers may take.
M_ARENA_MAX = -8  # From glibc's malloc.h.


class Command(BaseCommand):
    help = "Migrate, load the starter content into a new site, and serve it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers", type=int, default=2, help="processes; default: %(default)s"
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        os.environ.pop("TROXUA_DEBUG", None)
        settings.DEBUG = False
        # A Windows console or a log file may not be able to spell the site's name.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
        address = _free_address(host, port)
        url = settings.PUBLIC_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"

        _prepare()
        connections.close_all()  # The workers are forked, and must not share a connection.
        self.stdout.write(f"Trò Xưa is at {url}/ (Ctrl+C stops it)")
        _allow_many_connections()
        _share_one_heap()
        # Loaded before the processes are forked, so that they share its memory.
        import_module("heritage.wsgi")
        get_resolver().reverse_dict  # noqa: B018
        garbage.settle()
        with _background_work():
            Granian(
                "heritage.asgi:application",
                address=address,
                port=port,
                interface=Interfaces.ASGINL,
                websockets=False,
                workers=max(workers, 1),
                backlog=4096,
                backpressure=MOST_CONNECTIONS,
                http1_settings=HTTP1Settings(max_buffer_size=BYTES_BUFFERED),
                workers_kill_timeout=5,
                respawn_failed_workers=True,
                log_level=LogLevels.error,
            ).serve()


def _background_work() -> AbstractContextManager[None]:
    if sys.platform == "win32":  # It has no Unix sockets, so its one web process answers the admin.
        schedule.start()
        return nullcontext()
    return back_office.running("heritage.upkeep.schedule.start")


def _allow_many_connections() -> None:
    """A process may usually open only 1,024 files, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_CONNECTIONS if most < 0 else min(2 * MOST_CONNECTIONS, most)
        with suppress(ValueError):  # macOS has a further limit of its own.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _share_one_heap() -> None:
    """glibc gives each thread a heap, which stays as large as that thread's largest request."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_ARENA_MAX, 1)


def _prepare() -> None:
    """In a process of its own, or every worker would inherit the memory that migrating takes."""
    same_code = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-c", "from heritage.cli import main; main()", "prepare"]
    if subprocess.run(command, env=same_code).returncode:
        raise CommandError("The site could not be prepared. The reason is above.")
    # This process read the list of static files as it started, before they were collected.
    static: Any = storages["staticfiles"]
    static.hashed_files, static.manifest_hash = static.load_manifest()


def _free_address(host: str, port: int) -> str:
    """Granian shares a busy port with whoever has it, so ask the system first."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if not 0 < port < 65_536:
            raise CommandError("--port must be from 1 to 65535.")
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --host or --port."
        ) from error
