"""The TV's panel of QR codes for phones, beside a scene that shrinks to make room."""

from pygame import Surface

from device.model.text import say
from device.model.view import Invite
from device.model.wifi import Hotspot
from device.screens.large import art
from device.screens.large.stage import HEIGHT, WIDTH, Stage

PANEL, CODE, SMALLER_CODE = 310, 280, 206
X, ROOM = WIDTH - PANEL / 2 - 8, PANEL - 28
QUIET = 4
"""Modules of white around the code, as its standard asks."""


def invite_panel(stage: Stage, invite: Invite) -> None:
    if hotspot := stage.picture.hotspot:
        _two_codes(stage, hotspot, invite)
    else:
        _one_code(stage, invite)
    stage.narrow(1 - (PANEL + 8) / WIDTH)


def _two_codes(stage: Stage, hotspot: Hotspot, invite: Invite) -> None:
    steps = (
        (say("hotspot.join"), hotspot.modules, hotspot.name, hotspot.password),
        (say("hotspot.play"), invite.modules, invite.address, invite.code),
    )
    stage.panel(X, HEIGHT / 2, PANEL, HEIGHT - 8)
    for top, (heading, modules, name, secret) in zip((8, 338), steps, strict=True):
        stage.write(heading, X, top + 28, 30, room=ROOM)
        stage.put(_qr_code(modules, SMALLER_CODE * stage.scale), X, top + 50 + SMALLER_CODE / 2)
        stage.write(name, X, top + SMALLER_CODE + 72, 28, room=ROOM)
        stage.write(secret, X, top + SMALLER_CODE + 106, 36, art.GOLD, room=ROOM)
    stage.write(say("hotspot.data"), X, HEIGHT - 32, 24, room=ROOM)


def _one_code(stage: Stage, invite: Invite) -> None:
    height = CODE + 210 + 36 * len(invite.lines)
    top = (HEIGHT - height) / 2
    stage.panel(X, HEIGHT / 2, PANEL, height)
    stage.write(say("phones.join"), X, top + 38, 32, room=ROOM)
    stage.put(_qr_code(invite.modules, CODE * stage.scale), X, top + 68 + CODE / 2)
    stage.write(invite.address, X, top + CODE + 102, 34, room=ROOM)
    stage.write(invite.code, X, top + CODE + 162, 70, art.GOLD, room=ROOM)
    for row, line in enumerate(invite.lines):
        stage.write(line, X, top + CODE + 216 + 36 * row, 28, room=ROOM)


@art.cached(2)
def _qr_code(modules: tuple[str, ...], widest: float) -> Surface:
    across = len(modules) + 2 * QUIET
    pixels = max(int(widest / across), 1)
    image = Surface((across * pixels, across * pixels))
    image.fill("white")
    for y, row in enumerate(modules, QUIET):
        for x, module in enumerate(row, QUIET):
            if module == "1":
                image.fill("black", (x * pixels, y * pixels, pixels, pixels))
    return image
