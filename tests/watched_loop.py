"""Play on the real threads, and print whatever the loop's own imports or opens."""

import queue
import sys
import threading
import time
from pathlib import Path

from device.config.last_good import Loaded
from device.model.inputs import BIG, Chose, Edge, PauseKey
from device.model.settings import Settings
from device.runtime.assembly import Platform, running
from device.runtime.main_thread import claimed
from device.runtime.startup import Start, start_up
from device.services.jobs import Host
from device.simulator.wiring import Wiring


def watch(event, arguments):
    if event in ("import", "open", "os.listdir") and threading.current_thread().name == "loop":
        print("on the loop:", event, arguments[0])


def wait_for(condition):
    while not condition(offer := offers.get(timeout=60)[0]):
        pass
    return offer


def point(*ids):
    for id in ids:
        offer = wait_for(lambda offer, id=id: id in [option.id for option in offer.options])
        main.inbox.put(Chose(1, id, offer.revision, tapped=False))


sys.addaudithook(watch)
folder, offers = Path(sys.argv[1]), queue.SimpleQueue()
header = Wiring(Settings()).header
platform = Platform(header, Host(lambda: None, folder), pointer=offers.put)
started = start_up(Loaded(Settings(), b""), folder, Start(players=1), time.monotonic())
with claimed(folder) as main, running(platform, main, started):
    main.inbox.put(PauseKey())
    point("settings", "language", "back", "back")
    wait_for(lambda offer: offer.view.title.key == "round")
    time.sleep(0.6)
    pressed = time.monotonic()
    main.inbox.put(Edge(BIG, True, pressed, "test"))
    main.inbox.put(Edge(BIG, False, pressed + 0.01, "test"))
    wait_for(lambda offer: offer.view.timer)
    main.inbox.put(PauseKey())
    point("end", "num-win-screen", "play")
    wait_for(lambda offer: offer.view.title.key == "title.screen")
print("played")
