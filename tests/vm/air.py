"""Three radios in the virtual Pi: the box's own, a home router's and a phone's."""

import json
import re
from hashlib import pbkdf2_hmac

import zxingcpp
from PIL import Image

from tests.vm.appliance import Appliance, eventually

HOME, HOME_PASSWORD = "Léa\u2019s; #2", r"it's a \s3cret #1"
HIDDEN = "ignore_broadcast_ssid=1"
MIXED = 'key_mgmt=WPA-PSK SAE\nieee80211w=1\nsae_password="not the right one"'
HANDSET = "/opt/tapboom/current/bin/python /home/pi/tapboom/tests/vm/rig/handset.py"


def fit_radios(pi: Appliance) -> None:
    """They last over boots."""
    pi.sh("echo options mac80211_hwsim radios=3 >/etc/modprobe.d/hwsim.conf", "root")
    pi.sh("echo mac80211_hwsim >/etc/modules-load.d/hwsim.conf", "root")
    others = "[keyfile]\nunmanaged-devices=interface-name:wlan1;interface-name:wlan2"
    pi.sh(f"echo '{others}' >/etc/NetworkManager/conf.d/others.conf", "root")


def hand_out_radios(pi: Appliance) -> None:
    """In namespaces of their own, they reach the box over the air and not by loopback."""
    for number, owner in enumerate(("router", "phone"), 1):
        pi.sh(f"ip netns add {owner} && iw phy phy{number} set netns name {owner}", "root")
        pi.sh(
            f"ip netns exec {owner} sysctl net.ipv4.conf.{{all,wlan{number}}}.rp_filter=0", "root"
        )


def _supplicant(pi: Appliance, owner: str, radio: str, name: str, password: str, more: str) -> None:
    key = pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32).hex()
    config = f"network={{\nssid={name.encode().hex()}\npsk={key}\nproto=RSN\n{more}\n}}\n"
    pi.run(f"cat >/run/{owner}.conf", "root", stdin=config.encode(), check=True)
    _start(pi, f"{owner}-radio", owner, f"wpa_supplicant -i {radio} -c /run/{owner}.conf")


def _start(pi: Appliance, unit: str, owner: str, command: str) -> None:
    pi.run(f"systemctl stop {unit}", "root")
    pi.sh(f"systemd-run --collect --unit {unit} ip netns exec {owner} {command}", "root")


def start_router(
    pi: Appliance, name: str = HOME, password: str = HOME_PASSWORD, more: str = ""
) -> None:
    options = f"mode=2\nfrequency=2412\npairwise=CCMP\n{more}"
    _supplicant(pi, "router", "wlan1", name, password, options)
    pi.sh("ip -n router address replace 192.168.7.1/24 dev wlan1", "root")
    dhcp = "dnsmasq --keep-in-foreground --port=0 --no-ping --dhcp-range=192.168.7.50,192.168.7.60"
    _start(pi, "router-dhcp", "router", dhcp)


def join(pi: Appliance, name: str, password: str) -> str:
    """The phone joins a network. Return the address that it is given."""
    _supplicant(pi, "phone", "wlan2", name, password, "pairwise=CCMP\ngroup=CCMP")
    station = "ip netns exec phone iw dev wlan2 station dump"
    assert eventually(lambda: re.search(r"authorized:\s+yes", pi.sh(station, "root")))
    address = json.loads(pi.sh(f"ip netns exec phone {HANDSET} lease wlan2", "root"))
    pi.sh(f"ip -n phone address replace {address}/24 dev wlan2", "root")
    return str(address)


def sit(pi: Appliance, url: str, name: str, owner: str = "phone") -> dict:
    return dict(json.loads(pi.sh(f"ip netns exec {owner} {HANDSET} sit {url} {name}", "root")))


def scanned(screen: Image.Image) -> list[str]:
    zoom = 4 if screen.width < 200 else 1
    photo = screen.convert("L").resize((screen.width * zoom, screen.height * zoom), 0)
    return [code.text for code in zxingcpp.read_barcodes(photo)]
