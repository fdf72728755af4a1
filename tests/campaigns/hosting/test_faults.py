import os
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.campaigns.hosting.players import Player
from tests.postgres import Postgres
from tests.servers import PATIENCE, Server

KILLS = int(os.environ.get("HAVERSACK_KILLS", 3))


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def env(request):
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


def players(server, count):
    link = server.demo()["characters"][0]["edit"]
    return [Player(server.url, link) for _each in range(count)]


def outcome(reply):
    return reply.status_code, reply.headers.get("Haversack-Outcome")


def test_sixteen_writers_across_two_workers_lose_no_update(env):
    with Server(workers=2, env=env) as server, ThreadPoolExecutor(16) as pool:
        crowd = players(server, 16)
        replies = pool.map(lambda one: [outcome(one.find_coins()) for _tap in range(5)], crowd)
        assert {each for own in replies for each in own} == {(200, "saved")}
        assert len(crowd[0].stored_taps(server)) == 80
        assert "locked" not in server.output


def test_a_server_killed_mid_write_keeps_what_it_acknowledged_and_no_half_of_anything(env):
    acknowledged, unanswered = set(), set()

    def write_until_cut_off(player, under_way):
        while True:
            key = secrets.token_hex(16)
            try:
                assert outcome(player.find_coins(key)) == (200, "saved")
            except httpx.TransportError:
                return unanswered.add(key)
            acknowledged.add(key)
            under_way.release()

    with Server(env=env) as server, ThreadPoolExecutor(4) as pool:
        crowd = players(server, 4)
        for _kill in range(KILLS):
            under_way = threading.Semaphore(0)
            writers = [pool.submit(write_until_cut_off, one, under_way) for one in crowd]
            for _tap in range(6):
                assert under_way.acquire(timeout=PATIENCE)
            server.kill()
            for writer in writers:
                writer.result()
            server.start()
        assert acknowledged <= crowd[0].stored_taps(server) <= acknowledged | unanswered
        for key in unanswered:
            assert outcome(crowd[0].find_coins(key)) == (200, "saved")
        assert crowd[0].stored_taps(server) == acknowledged | unanswered


def test_a_full_disk_is_not_saved_and_service_resumes_by_itself():
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    with Server() as server:
        (player,) = players(server, 1)
        # No file of the server's can grow, as on a full disk.
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        assert outcome(player.find_coins("same")) == (503, "retry")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        assert outcome(player.find_coins("same")) == (200, "saved")
        assert player.stored_taps(server) == {"same"}


def test_a_restarted_database_is_not_saved_and_service_resumes_by_itself(postgres):
    with Server(env={"DATABASE_URL": postgres.new_database()}) as server:
        (player,) = players(server, 1)
        postgres.stop()
        try:
            assert outcome(player.find_coins("same")) == (503, "retry")
            assert player.http.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert outcome(player.find_coins("same")) == (200, "saved")
        assert player.stored_taps(server) == {"same"}


def test_two_machines_share_only_the_database_and_the_secret(postgres):
    env = {"DATABASE_URL": postgres.new_database(), "HAVERSACK_SECRET": secrets.token_hex(32)}
    with Server(env=env) as one, Server(env=env) as other:
        (player,) = players(one, 1)
        assert outcome(player.find_coins("same")) == (200, "saved")
        player.http.base_url = other.url
        assert outcome(player.find_coins("same")) == (200, "saved")
        assert outcome(player.find_coins("next")) == (200, "saved")
        assert player.stored_taps(one) == {"same", "next"}
