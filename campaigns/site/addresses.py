"""The address at which other people reach this server."""

import ipaddress
import json
import os
from dataclasses import asdict, dataclass
from typing import Self
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from campaigns.site.gateways import gateways

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
LISTENER_FILE = "address.json"
LISTENER_VARIABLE = "HAVERSACK_LISTENER"
EVERY_INTERFACE = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs: phones in the room are not on these.
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale"),
    *("hyper-v", "virtualbox", "vmware"),
)


@dataclass(frozen=True)
class Listener:
    """Where `serve` accepts connections."""

    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT

    @property
    def local_origin(self) -> str:
        return self._origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    @property
    def lan_origins(self) -> list[str]:
        hosts = lan_addresses() if self.host in EVERY_INTERFACE else [self.host]
        return [self._origin(host) for host in hosts if not is_loopback(host)]

    def _origin(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def remember(self) -> None:
        """Tells this server's workers, and commands that run later."""
        text = os.environ[LISTENER_VARIABLE] = json.dumps(asdict(self))
        (settings.DATA_DIR / LISTENER_FILE).write_text(text, encoding="utf-8")

    @classmethod
    def recall(cls) -> Self:
        try:
            text = os.environ.get(LISTENER_VARIABLE)
            return cls(**json.loads(text or (settings.DATA_DIR / LISTENER_FILE).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls()


def absolute(request: HttpRequest | None, path: str) -> str:
    """The full address of `path`, for a link that someone will pass on."""
    return _origin(request) + path


def reachable_by_phones(request: HttpRequest | None) -> bool:
    """Whether the links that `absolute` makes lead here from another device."""
    return not _is_local(_origin(request))


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest one on the room's network first."""
    routers, candidates = gateways(), []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            own = ipaddress.IPv4Interface((ip.ip, ip.network_prefix))
            if own.ip.is_loopback or own.ip.is_link_local or own.ip.is_unspecified:
                continue
            routes = [rank for rank, router in enumerate(routers) if router in own.network]
            at_home = ip.ip.startswith("192.168.")
            rank = (not routes, virtual, routes, not own.ip.is_private, not at_home)
            candidates.append((rank, own.ip))
    return [str(address) for _rank, address in sorted(candidates)]


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_local(origin: str) -> bool:
    try:
        return is_loopback(urlsplit(origin).hostname or "")
    except ValueError:
        return False


def _origin(request: HttpRequest | None) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    asked = None if request is None else f"{request.scheme}://{request.get_host()}"
    if asked and not _is_local(asked):
        return asked
    listener = Listener.recall()
    return next(iter(listener.lan_origins), asked or listener.local_origin)
