"""What became of the last request. The root unit leaves it in a file, for the doctor."""

from pathlib import Path

FILE = Path("/run/tapboom-wifi/outcome")
SUCCESS = "granted"
SWITCHED_OFF = "the Wi-Fi is switched off: set wifi.country"
NO_RADIO = "NetworkManager finds no Wi-Fi radio"
NOT_JOINED = "the home network cannot be joined: check its name and password"
NO_HOTSPOT = "the hotspot does not start: is dnsmasq-base installed?"
