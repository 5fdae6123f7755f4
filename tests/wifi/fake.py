"""NetworkManager and iw, as far as the root unit uses them. `make test-vm` has the real ones."""

from device.wifi.manager import Manager
from device.wifi.request import WifiError


class Pi:
    def __init__(self, root):
        self.root, self.commands = root, []
        self.radio, self.active, self.failing = "enabled", "", set()
        self.outcome = root / "run/tapboom-wifi/outcome"
        self.outcome.parent.mkdir(parents=True)
        self.in_sight = {}
        """The security of each network, by its name."""
        self.dnsmasq = root / "usr/sbin/dnsmasq"
        self.dnsmasq.parent.mkdir(parents=True)
        self.dnsmasq.touch()

    def manager(self, pause=lambda seconds: None):
        return Manager(pause, self._run, self.root)

    def profiles(self):
        return {file.stem: file for file in self.root.rglob("*.nmconnection")}

    def _run(self, *words):
        self.commands.append(" ".join(words))
        match words:
            case ("nmcli", "radio", "wifi"):
                return self.radio
            case ("nmcli", "radio", "wifi", "on"):
                self.radio = "enabled"
            case ("nmcli", *_, "up", profile):
                self.active = "" if profile in self.failing else profile
            case ("nmcli", "connection", "reload"):
                self.active = next(iter(self.profiles().keys() - self.failing), "")
            case ("nmcli", *_, "list", "--rescan", "no"):
                rows = self.in_sight.items()
                return "\n".join(f"{name.encode().hex().upper()}:70:{kind}" for name, kind in rows)
            case ("nmcli", *_, "device"):
                state = "connected" if self.active else "disconnected"
                return f"loopback:lo:connected (externally):lo\nwifi:wlan0:{state}:{self.active}"
            case ("iw", *_) if "iw" in self.failing:
                raise WifiError("iw is not installed")
        return ""
