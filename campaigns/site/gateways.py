"""The routers of this machine's default routes, from its routing table. Nobody is contacted."""

import re
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

from cachetools.func import ttl_cache

_ADDRESS = r"\d+\.\d+\.\d+\.\d+"
_LINUX = re.compile(r"^\S+\s+0{8}\s+(\w{8})\s+\w+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s", re.MULTILINE)
_WINDOWS = re.compile(rf"^\s*(?:0\.0\.0\.0\s+){{2}}({_ADDRESS})\s+{_ADDRESS}\s+(\d+)", re.MULTILINE)
_MAC = re.compile(rf"^default\s+({_ADDRESS})\s", re.MULTILINE)


@ttl_cache(ttl=10)
def gateways() -> list[IPv4Address]:
    try:
        if sys.platform == "linux":
            table = Path("/proc/net/route").read_bytes()
        else:
            table = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    return gateways_in(table.decode("ascii", "replace"))


def gateways_in(table: str) -> list[IPv4Address]:
    """The preferred one first."""
    routes = [
        (int(metric), IPv4Address(int(digits, 16).to_bytes(4, sys.byteorder)))
        for digits, metric in _LINUX.findall(table)
    ]
    routes += [(int(metric), IPv4Address(router)) for router, metric in _WINDOWS.findall(table)]
    routes += enumerate(map(IPv4Address, _MAC.findall(table)))
    return [router for _metric, router in sorted(routes)]
