"""NetworkManager's profiles, as files: any user could read a password on a command line."""

from uuid import NAMESPACE_DNS, uuid5

HOME, HOTSPOT = "tapboom-home", "tapboom-hotspot"
ADDRESS = "10.42.0.1"
CHANNELS = (1, 6, 11)
"""Every country allows these. Left to itself, NetworkManager may take 13, which some forbid."""


def home_profile(network: str, password: str | None) -> str:
    """Return the home network's profile. `hidden` asks for it by name, which finds any network."""
    text = _common(HOME, network, priority=100) + "mode=infrastructure\nhidden=true\n"
    if password:
        text += f"\n[wifi-security]\nkey-mgmt=wpa-psk\npsk={_escaped(password)}\n"
    return text + "\n[ipv4]\nmethod=auto\n\n[ipv6]\nmethod=auto\n"


def hotspot_profile(name: str, password: str) -> str:
    """Return the hotspot's profile.

    It is WPA2 alone, with no protected frames: iPhones refuse less, and a Pi's chip fails at more.
    """
    return f"""{_common(HOTSPOT, name, priority=999)}mode=ap
band=bg
channel={CHANNELS[sum(name.encode()) % len(CHANNELS)]}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
pmf=1
psk={_escaped(password)}

[ipv4]
method=shared
address1={ADDRESS}/24

[ipv6]
method=ignore
"""


def _common(profile: str, network: str, priority: int) -> str:
    """Begin a profile. The name is in bytes, to need no escapes; powersave 2 is off."""
    return f"""[connection]
id={profile}
uuid={uuid5(NAMESPACE_DNS, profile)}
type=wifi
autoconnect-priority={priority}

[wifi]
ssid={"".join(f"{byte};" for byte in network.encode())}
powersave=2
"""


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace(" ", "\\s")
