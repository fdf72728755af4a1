"""How long a change takes to reach many open streams."""

import asyncio
import time
from pathlib import Path
from statistics import quantiles

from campaigns import access, journal, links
from campaigns.lobby.actions import found_campaign
from rules.phrases import Phrase

PATIENCE = 10


def measure(server, streams, campaigns):
    """Median and p95 from commit to arrival in milliseconds, and the server's memory in MB."""
    gm_links = [found_campaign(f"Listening {number}") for number in range(campaigns)]
    grants = [links.grant(f"ear{n}", gm_links[n % campaigns]) for n in range(streams)]
    delays, memory = asyncio.run(_listen(server, gm_links, grants))
    cuts = quantiles(delays, n=20)
    return cuts[9], cuts[18], memory


async def _listen(server, gm_links, grants):
    opened = [await _open(server, f"ear{n}", grant) for n, grant in enumerate(grants)]
    arrivals = [asyncio.create_task(_next_revision(reader)) for reader, _writer in opened]
    committed = {}
    for link in gm_links:
        committed[link.campaign_id] = await asyncio.to_thread(_change, link.campaign_id)
        await asyncio.sleep(0.013)
    times = await asyncio.wait_for(asyncio.gather(*arrivals), PATIENCE)
    memory = megabytes_of(server)
    for _reader, writer in opened:
        writer.close()
    pairs = zip(times, grants, strict=True)
    return [(at - committed[grant.link.campaign_id]) * 1000 for at, grant in pairs], memory


async def _open(server, token, grant):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"GET /c/{grant.link.campaign_id}/stream/?grant={grant.id} HTTP/1.1\r\n"
        f"Host: localhost\r\nCookie: {access.COOKIE}={token}\r\n\r\n".encode()
    )
    await _next_revision(reader)
    return reader, writer


async def _next_revision(reader):
    await reader.readuntil(b"data: ")
    return time.perf_counter()


def _change(campaign_id):
    journal.write(campaign_id, "bench", lambda scene: scene.say(Phrase("yes")))
    return time.perf_counter()


def megabytes_of(server):
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        return None
    return int(status.read_text().split("VmRSS:")[1].split()[0]) // 1024
