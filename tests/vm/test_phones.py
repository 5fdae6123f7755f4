"""Phones and the Wi-Fi. Each test goes on from the last."""

import json
import re

from tests.vm import air
from tests.vm.appliance import BIG, SETTINGS, Appliance, eventually, keep

QUOTED = air.HOME_PASSWORD.replace("'", "''")
TYPED = air.HOME.replace("\u2019", "''")
"""With a keyboard's apostrophe, where the router has an iPhone's."""
AT_HOME = f"wifi:\n  country: FR\n  network: '{TYPED}'\n  password: '{QUOTED}'\n"
DYNAMIC_USERS = range(61184, 65520)
NETWORK = "nmcli --get-values GENERAL.CONNECTION device show wlan0"


def write_settings(pi: Appliance, text: str) -> None:
    pi.run(f"cat >{SETTINGS}", "root", stdin=text.encode(), check=True)


def is_at_home(pi: Appliance) -> bool:
    return pi.sh(NETWORK) == "tapboom-home" and "192.168.7." in pi.sh("ip address show wlan0")


def open_the_main_menu(pi: Appliance) -> None:
    pi.press(BIG, hold=4)
    if "cursor=resume" in pi.logs("cursor="):
        pi.choose("end")
        pi.logs("cursor=")


def hotspot_on_the_tv(pi: Appliance) -> tuple[str, str, str]:
    """Its name and password, and the page's address."""
    assert eventually(lambda: len(air.scanned(pi.hdmi())) == 2)
    wifi, url = sorted(air.scanned(pi.hdmi()))
    name, password = re.fullmatch(r"WIFI:T:WPA;S:(.+);P:(.+);;", wifi).groups()
    return name, password, url


def test_a_plain_box_opens_no_port_and_leaves_the_wifi_alone(pi: Appliance):
    pi.boot()
    air.fit_radios(pi)
    pi.sh("nmcli radio wifi off", "root")  # as on a Pi that has never been given a country
    pi.reboot()
    pi.logs("scene=hand")
    assert pi.sh("ss --no-header --listening --tcp --udp") == ""
    assert pi.journal("tapboom-wifi.service") == pi.journal("tapboom-phones.service") == []
    assert pi.sh("nmcli radio wifi") == "disabled"


def test_on_the_home_network_the_gateways_unit_serves_a_phone(pi: Appliance):
    write_settings(pi, f"phones: yes\n{AT_HOME}")
    air.hand_out_radios(pi)
    pi.restart()
    pi.logs("scene=hand")  # before there is a network to join
    assert eventually(lambda: pi.sh("nmcli radio wifi") == "enabled")
    air.start_router(pi)
    url = pi.logs(r"join=http://192\.168\.7\.\d+/", timeout=300).partition("=")[2]
    assert "country FR" in pi.sh("iw reg get", "root")
    assert eventually(lambda: "the box is at 192.168.7." in pi.run("tapboom doctor").output, 120)
    visit = air.sit(pi, url, "Red", "router")
    assert "<script>" in visit["page"]
    assert any(message.get("name") == "Red" for message in visit["heard"])
    gateway = pi.sh("systemctl show tapboom-phones --value --property=MainPID")
    assert int(pi.sh(f"ps -o uid= -p {gateway}")) in DYNAMIC_USERS
    rating = pi.sh("systemd-analyze security tapboom-phones").splitlines()[-1]
    assert float(re.search(r": (\d+\.\d)", rating)[1]) <= 2.0


def test_after_a_failed_handshake_the_box_joins_again_by_itself(pi: Appliance):
    box = pi.service("MainPID")
    air.start_router(pi, password="another password")
    pi.wait_for("NetworkManager", r"-> failed \(reason 'no-secrets'", 240)
    assert not is_at_home(pi)
    air.start_router(pi)
    pi.wait_for("NetworkManager", r'op="connection-activate".*name="tapboom-home"', 240)
    assert eventually(lambda: is_at_home(pi), 240)
    assert pi.service("MainPID") == box


def test_with_a_hotspot_the_game_comes_first_and_a_phone_joins_by_the_codes(pi: Appliance):
    write_settings(pi, f"{AT_HOME}  hotspot: yes\n")
    pi.reboot()
    pi.logs("scene=hand")
    pi.logs("hotspot=tapboom-", timeout=300)
    air.hand_out_radios(pi)
    name, password, url = hotspot_on_the_tv(pi)
    keep(pi.hdmi(), "hotspot-hdmi")
    assert eventually(lambda: any(password in code for code in air.scanned(pi.oled())))
    assert url.startswith("http://10.42.0.1/")
    assert air.join(pi, name, password).startswith("10.42.0.")
    visit = air.sit(pi, url, "Blue")
    assert any(message.get("name") == "Blue" for message in visit["heard"])
    beacon = pi.sh("ip netns exec phone iw dev wlan2 scan dump", "root")
    assert "RSN:" in beacon and not re.search("WPA:|TKIP|SAE|MFP", beacon)
    assert re.search(r"channel (1|6|11) ", pi.sh("iw dev wlan0 info", "root"))
    told = json.dumps(visit) + pi.sh(f"journalctl; tapboom check-config --json {SETTINGS}", "root")
    assert password not in told and "s3cret" not in told


def test_a_restart_of_the_box_keeps_phones_on_the_hotspot(pi: Appliance):
    activation = "nmcli --get-values ACTIVE-PATH,NAME connection show --active | grep hotspot"
    before = pi.sh(activation)
    pi.restart()
    pi.logs("hotspot=tapboom-", timeout=300)
    assert pi.sh(activation) == before


def test_the_buttons_lead_back_to_the_home_network(pi: Appliance):
    air.start_router(pi)
    open_the_main_menu(pi)
    pi.choose("settings", "phone-menu", "hotspot", "yes")
    pi.logs(r"join=http://192\.168\.7\.", timeout=300)
    assert pi.sh(NETWORK) == "tapboom-home"


def test_the_doctor_names_a_router_that_mixes_wpa2_and_wpa3(pi: Appliance):
    air.start_router(pi, "Mixed", "not the right one", air.MIXED)
    write_settings(pi, f"phones: yes\n{AT_HOME.replace(TYPED, 'Mixed')}")
    pi.restart()
    pi.logs("mixes WPA2 and WPA3", timeout=300)
    assert "set the router to WPA2 alone" in pi.run("tapboom doctor").output


def test_a_hidden_network_is_joined(pi: Appliance):
    air.start_router(pi, "Hidden", more=air.HIDDEN)
    write_settings(pi, f"phones: yes\n{AT_HOME.replace(TYPED, 'Hidden')}")
    pi.restart()
    pi.logs(r"join=http://192\.168\.7\.", timeout=300)
    assert "ssid Hidden" in pi.sh("iw dev wlan0 info", "root")


def test_with_no_country_the_box_asks_for_one_and_remembers_it(pi: Appliance):
    write_settings(pi, "phones: yes\n")
    # A box that has a country would switch the radio on again, as it tries to get back home.
    pi.sh("systemctl stop tapboom tapboom-wifi.service", "root")
    pi.sh("nmcli radio wifi off; iw reg set 00", "root")
    pi.restart()
    pi.logs("hotspot=off")
    open_the_main_menu(pi)
    pi.choose("settings", "phone-menu", "hotspot", "yes", "IE")
    pi.logs("hotspot=tapboom-", timeout=300)
    pi.sh("iw reg set 00", "root")
    pi.restart()
    pi.logs("hotspot=tapboom-", timeout=300)
    assert "country IE" in pi.sh("iw reg get", "root")


def test_the_uninstall_leaves_only_the_home_network(pi: Appliance):
    air.start_router(pi, "Hidden", more=air.HIDDEN)  # switching the Wi-Fi off stopped its radio too
    write_settings(pi, f"phones: yes\n{AT_HOME.replace(TYPED, 'Hidden')}  hotspot: yes\n")
    pi.restart()
    pi.logs("hotspot=tapboom-", timeout=300)
    status, output = pi.make("uninstall")
    assert status == 0, output
    assert pi.sh("systemctl list-units --all --no-legend 'tapboom*'") == ""
    left = pi.sh("find /etc/systemd /run /var/lib -maxdepth 3 -name 'tapboom-*'", "root")
    assert left == "/run/tapboom-install.lock"
    assert eventually(lambda: is_at_home(pi))
