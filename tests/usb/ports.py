"""USB ports with no root: a made-up sysfs, and python-evdev reading real events from a pipe."""

import errno
import itertools
import os
import shutil
import struct
import time
from types import SimpleNamespace

import evdev
from evdev.ecodes import ABS_HAT0Y, ABS_X, EV_ABS, EV_KEY, EV_SYN, SYN_DROPPED, SYN_REPORT

from device.drivers.usb import nodes, reader
from device.model.inputs import LearnKeys
from device.model.news import Status
from device.services.usb import hub
from device.services.usb.context import UsbContext
from tests.table import Table

ENCODER = "0079:0006", "DragonRise Inc.   Generic   USB  Joystick  ", range(0x120, 0x12C)
BUZZ = "054c:0002", "Logitech Buzz(tm) Controller V1", range(0x2C0, 0x2D4)
KEYBOARD = "04d9:0006", "RPI Wired Keyboard 4", range(1, 128)
PAD = "045e:028e", "Microsoft X-Box 360 pad", range(0x130, 0x13F)
AXES = {ABS_X: evdev.AbsInfo(127, 0, 255, 0, 0, 0), ABS_HAT0Y: evdev.AbsInfo(0, -1, 1, 0, 0, 0)}


class Plug:
    """The kernel's side of one device."""

    def __init__(self, ports, path, folder):
        self.ports, self.path, self.folder = ports, path, folder
        self.active, self.grabbed, self.gone, self.refuses = set(), False, False, None
        self.pipe = None

    def send(self, *events, end=SYN_REPORT):
        seconds, micros = divmod(round(self.ports.clock() * 1e6), 10**6)
        for kind, code, value in (*events, (EV_SYN, end, 0)):
            if kind == EV_KEY:
                (self.active.add if value else self.active.discard)(code)
            if self.pipe:
                os.write(self.pipe, struct.pack("llHHi", seconds, micros, kind, code, value))
        self.ports.stirred()

    def down(self, *codes):
        self.send(*((EV_KEY, code, 1) for code in codes))

    def up(self, *codes):
        self.send(*((EV_KEY, code, 0) for code in codes))

    def push(self, axis, *values):
        for value in values:
            self.send((EV_ABS, axis, value))

    def overflow(self, active):
        self.active = set(active)
        self.send(end=SYN_DROPPED)

    def unplug(self):
        self.gone = True
        shutil.rmtree(self.folder)
        shutil.rmtree(nodes.CLASS / self.path.name)
        del self.ports.plugs[self.path]
        self.send()
        self.ports.changed()

    @property
    def lit(self):
        lamps = sorted(self.folder.glob("device/leds/*/brightness"))
        return [number for number, lamp in enumerate(lamps, 1) if int(lamp.read_text())]


class Device(evdev.InputDevice):
    """Only the ioctls are made up."""

    def __init__(self, plug):
        self.fd, self._plug = -1, plug
        if plug.refuses:
            raise OSError(plug.refuses, os.strerror(plug.refuses))
        self.fd, plug.pipe = os.pipe2(os.O_NONBLOCK)

    def read(self):
        if self._plug.gone:
            raise OSError(errno.ENODEV, "No such device")
        return super().read()

    def active_keys(self):
        return sorted(self._plug.active)

    def capabilities(self):
        return {EV_ABS: list(AXES.items())}

    def grab(self):
        self._plug.grabbed = True

    def ungrab(self):
        self._plug.grabbed = False

    def close(self):
        if self.fd >= 0:
            pipe, self._plug.pipe, self._plug.grabbed = self._plug.pipe, None, False
            os.close(pipe)
            os.close(self.fd)
            self.fd = -1


class Ports:
    def __init__(self, folder, monkeypatch):
        self.folder, self.plugs, self._numbers = folder, {}, itertools.count(8)
        self.clock, self.stirred, self.changed = time.monotonic, lambda: None, lambda: None
        monkeypatch.setattr(nodes, "CLASS", folder / "class")
        monkeypatch.setattr(nodes, "DEVICES", folder / "dev")
        monkeypatch.setattr(reader, "open_device", lambda path: Device(self.plugs[path]))
        for module in (reader, hub):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.clock()))

    def plug(self, what, port=1, *, bus=3, held=(), refuses=None, interface=None):
        model, name, keys = what
        path = next(p for n in range(99) if (p := nodes.DEVICES / f"event{n}") not in self.plugs)
        folder, mask = self.folder / f"input{next(self._numbers)}", sum(1 << key for key in keys)
        words = [f"{mask >> shift & 2**64 - 1:x}" for shift in range(0, mask.bit_length(), 64)]
        files = {
            "name": name,
            "phys": f"usb-xhci-hcd.0-{port}/input0",
            "uniq": "",
            "id/bustype": f"{bus:04x}",
            "id/vendor": model[:4],
            "id/product": model[5:],
            "capabilities/key": " ".join(reversed(words)) or "0",
        }
        if interface is not None:
            files["device/bInterfaceNumber"] = f"{interface:02x}"
        if what == BUZZ:
            files |= {f"device/leds/0003::buzz{n}/brightness": "0" for n in range(1, 5)}
        for file, text in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(f"{text}\n")
        plug = self.plugs[path] = Plug(self, path, folder)
        plug.active, plug.refuses = set(held), refuses
        (entry := nodes.CLASS / path.name).mkdir(parents=True)
        (entry / "device").symlink_to(folder)
        self.changed()
        return plug


class UsbTable(Table):
    """The hub is stepped from here, on the table's virtual clock."""

    hub = None

    def __init__(self, ports, folder, config="", *, prompt_in_view=False, **start):
        self.ports, self.at_prompt, self.problems = ports, False, []
        super().__init__(folder, config, **start)
        ports.clock = lambda: self.now - 0.0005  # a stamp is older than the news of it
        ports.stirred, ports.changed = self._read, self._rescan
        context = UsbContext(
            folder,
            self.settings.seats,
            self.inbox.put,
            self.report,
            lambda: prompt_in_view,
            lambda shown: setattr(self, "at_prompt", shown),
        )
        self.hub = hub.Hub(context, reader.Reader)
        self._rescan(starting=True)

    def __exit__(self, *_):
        self.hub.close()
        self.ports.stirred = self.ports.changed = lambda: None
        super().__exit__()

    def tap(self, plug, *codes, seconds=0.05):
        """At a person's pace, which is past every guard."""
        for code in codes:
            self.wait(0.55)
            plug.down(code)
            self.wait(seconds)
            self.hub.tick(self.now)
            plug.up(code)
            self.wait(0.05)

    @property
    def seats(self):
        return self.scenes.box.seats

    @property
    def people(self):
        return self.scenes.scene.match.people

    def handle(self, event, state):
        super().handle(event, state)
        if isinstance(event, LearnKeys):
            self.hub.learn(event)

    def update(self, state):
        super().update(state)
        if self.hub:
            self.hub.light(state.lit)

    def _status(self, device, problem):
        self.problems += [problem] if problem else []
        self.inbox.put(Status(device, problem))

    def _read(self):
        for device in list(self.hub.devices):
            self.hub.read(device)
        self.loop.step()

    def _rescan(self, starting=False):
        self.hub.rescan(nodes.find_nodes(), starting=starting)
        self.loop.step()


def soon(holds):
    """For what a worker's thread does."""
    deadline = time.monotonic() + 30
    while not (held := holds()) and time.monotonic() < deadline:
        time.sleep(0.002)
    return held
