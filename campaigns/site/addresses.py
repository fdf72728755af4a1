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
    def lan_origin(self) -> str | None:
        host = lan_address() if self.host in EVERY_INTERFACE else self.host
        return None if host is None or is_loopback(host) else self._origin(host)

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


def lan_address() -> str | None:
    """This machine's likeliest address on the room's network, read from its interfaces."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                at_home = ip.ip.startswith("192.168.")
                candidates.append((virtual, not address.is_private, not at_home, address))
    return str(min(candidates)[-1]) if candidates else None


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
    return listener.lan_origin or asked or listener.local_origin
