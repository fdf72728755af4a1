import ifaddr
import pytest

from campaigns.site import addresses
from campaigns.site.addresses import Listener, absolute, lan_addresses, reachable_by_phones
from campaigns.site.gateways import gateways_in


@pytest.fixture(autouse=True)
def _nothing_served_yet(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    settings.PUBLIC_URL = ""
    monkeypatch.setenv(addresses.LISTENER_VARIABLE, "")
    monkeypatch.setattr(addresses, "gateways", list)


@pytest.fixture
def interfaces(monkeypatch):
    def install(**ips):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", "six": ("fe80::1", 0, 1), **ips}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    install(wlan0="192.168.1.20")
    return install


@pytest.mark.parametrize(
    ("listening", "asked", "origin", "phones"),
    [
        ("127.0.0.1", "localhost:8000", "http://localhost:8000", False),
        ("127.0.0.1", "table.example", "http://table.example", True),
        ("0.0.0.0", "localhost:8000", "http://192.168.1.20:8000", True),
        ("0.0.0.0", "127.0.0.1:8000", "http://192.168.1.20:8000", True),
        ("0.0.0.0", "0.0.0.0:8000", "http://192.168.1.20:8000", True),
        ("0.0.0.0", "[::1]:8000", "http://192.168.1.20:8000", True),
        ("0.0.0.0", "laptop.local:8000", "http://laptop.local:8000", True),
    ],
)
def test_a_link_keeps_the_asked_host_unless_phones_need_another(
    rf, interfaces, listening, asked, origin, phones
):
    Listener(listening, 8000).remember()
    request = rf.get("/", headers={"host": asked})
    assert absolute(request, "/l/x") == f"{origin}/l/x"
    assert reachable_by_phones(request) is phones


def test_the_public_url_comes_before_everything(rf, settings, interfaces):
    settings.PUBLIC_URL = "https://table.example"
    Listener("0.0.0.0", 8000).remember()
    assert absolute(rf.get("/"), "/l/x") == absolute(None, "/l/x") == "https://table.example/l/x"


def test_a_command_uses_the_address_that_serve_last_used(interfaces, monkeypatch):
    assert absolute(None, "/l/x") == "http://127.0.0.1:8000/l/x"
    Listener("0.0.0.0", 8123).remember()
    monkeypatch.delenv(addresses.LISTENER_VARIABLE)
    assert absolute(None, "/l/x") == "http://192.168.1.20:8123/l/x"


def test_a_damaged_address_file_falls_back_to_the_default(tmp_path):
    (tmp_path / addresses.LISTENER_FILE).write_text('{"ho')
    assert absolute(None, "/") == "http://127.0.0.1:8000/"


def test_the_wifi_is_preferred_to_containers_and_vpns(interfaces):
    interfaces(docker0="172.17.0.1", vmnet8="192.168.56.1", tun0="10.8.0.2", en0="10.20.0.7")
    assert lan_addresses()[0] == "10.20.0.7"


def test_a_machine_on_no_network_is_not_reachable_by_phones(interfaces):
    interfaces(eth0="169.254.3.4")
    Listener("0.0.0.0", 8000).remember()
    assert absolute(None, "/") == "http://127.0.0.1:8000/"
    assert not reachable_by_phones(None)


ROUTING_TABLES = {
    "linux": """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
usb0 00000000 012AA8C0 0003 0 0 700 00000000 0 0 0
wlan0 00000000 01B2A8C0 0003 0 0 600 00000000 0 0 0
other 0038A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0
""",
    "mac": """Destination        Gateway            Flags           Netif Expire
default            link#22            UCSg            utun3
default            192.168.178.1      UGScg             en0
default            192.168.42.1       UGScIg            en7
192.168.56         link#20            UC          bridge100      !
default            fe80::1%en0        UGcg              en0
""",
    "windows": """     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0     192.168.42.1     192.168.42.9     75\r
          0.0.0.0          0.0.0.0    192.168.178.1   192.168.178.20     35\r
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281\r
""",
}


@pytest.mark.parametrize("system", ROUTING_TABLES)
def test_the_default_routes_address_comes_before_lower_ones(interfaces, monkeypatch, system):
    monkeypatch.setattr(addresses, "gateways", lambda: gateways_in(ROUTING_TABLES[system]))
    interfaces(bridge100="192.168.56.1", tether="192.168.42.9", wifi="192.168.178.20")
    assert lan_addresses() == ["192.168.178.20", "192.168.42.9", "192.168.56.1"]
