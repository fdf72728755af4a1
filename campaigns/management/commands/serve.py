import errno
import io
import os
import socket
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections

from campaigns.hosting.chores import daily_chores
from campaigns.management.base import PreparedCommand
from campaigns.site import addresses, environment
from campaigns.site.addresses import Listener
from campaigns.site.preparation import collect_static

OPEN_FILES = 10_000


class Command(PreparedCommand):
    help = "Serves Haversack until you press Ctrl+C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default=addresses.DEFAULT_HOST,
            help="0.0.0.0 lets phones on your network in (default: this computer only)",
        )
        parser.add_argument(
            "--port",
            type=_from_one_to(65535),
            default=addresses.DEFAULT_PORT,
            help="default: %(default)s",
        )
        processes = parser.add_mutually_exclusive_group()
        processes.add_argument(
            "--workers", type=_from_one_to(64), default=1, help="processes (default: 1)"
        )
        processes.add_argument(
            "--reload", action="store_true", help="pick up changes to the source, for development"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        listener = Listener(options["host"] or addresses.DEFAULT_HOST, options["port"])
        _check_free(listener)
        reload_dirs = None
        if options["reload"]:
            os.environ[environment.RELOAD_VARIABLE] = "1"
            reload_dirs = [
                str(environment.PACKAGE.parent / name) for name in ("campaigns", "rules", "sheets")
            ]
        else:
            collect_static()
            if self.has_migrated:
                _start_afresh()
        listener.remember()
        _allow_many_connections()
        connections.close_all()
        self._announce(listener)
        with daily_chores():
            uvicorn.run(
                "campaigns.site.asgi:application",
                host=listener.host,
                port=listener.port,
                workers=options["workers"],
                reload=options["reload"],
                reload_dirs=reload_dirs,
                http="campaigns.site.connections:Connection",
                lifespan="on",
                ws="none",
                log_config=None,
                # It would hold every link's secret.
                access_log=False,
                server_header=False,
                # Longer than a proxy's or browser's, so a tap never meets a closing connection.
                timeout_keep_alive=75,
                timeout_graceful_shutdown=1,
            )

    def _announce(self, listener: Listener) -> None:
        self.stdout.write(f"Haversack is at {listener.local_origin}/")
        if addresses.reachable_by_phones(None):
            address = addresses.absolute(None, "/")
            self.stdout.write(f"Phones open {address}")
            self._draw(address)
            if not settings.PUBLIC_URL and (others := listener.lan_origins[1:]):
                self.stdout.write(f"If phones cannot reach it, try {'/ or '.join(others)}/")
        elif listener.host in addresses.EVERY_INTERFACE:
            self.stdout.write("This computer is on no network. Join the wifi to let phones in.")
        else:
            self.stdout.write(
                "Only this computer can open it. To let phones in, start it with\n"
                "`make run HOST=0.0.0.0` or `haversack serve --host 0.0.0.0`."
            )
        self.stdout.write(f"Data folder: {settings.DATA_DIR}\nCtrl+C stops the server.")
        self.stdout.flush()

    def _draw(self, address: str) -> None:
        code = io.StringIO()
        segno.make_qr(address).terminal(code, compact=True, border=2)
        # Not every console has the block characters; the address above does without them.
        encoding = sys.stdout.encoding or "ascii"
        if code.getvalue().encode(encoding, "replace").decode(encoding) == code.getvalue():
            self.stdout.write(code.getvalue())


def _from_one_to(highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= highest:
            raise ArgumentTypeError(f"give a whole number from 1 to {highest}")
        return int(text)

    return number


def _check_free(listener: Listener) -> None:
    family = socket.AF_INET6 if ":" in listener.host else socket.AF_INET
    try:
        socket.create_server((listener.host, listener.port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {listener.port} is in use. Stop the program that has it, "
                "or choose another with --port (make run PORT=...)."
            ) from error
        raise CommandError(
            f"Cannot listen on {listener.host}, port {listener.port}: {error.strerror}"
        ) from error
    except (TypeError, UnicodeError) as error:
        raise CommandError(f"{listener.host!r} is not an address.") from error


def _start_afresh() -> None:
    """Migrating leaves 25 MB that a process never gives back. Windows cannot replace one."""
    if os.name == "posix" and "serve" in sys.argv[1:2]:
        connections.close_all()
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def _allow_many_connections() -> None:
    """Each is an open file, of which a Mac allows 256 unless it is asked for more."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (Windows has neither the module nor the limit)

        allowed, highest = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if highest == resource.RLIM_INFINITY else min(OPEN_FILES, highest)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, highest))
