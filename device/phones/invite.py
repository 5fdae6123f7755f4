"""Checks the invite that the gateway makes. It faces the network, so not even it is trusted."""

from device.model.view import Invite
from device.phones.protocol import Message


def checked_invite(message: Message, code: str) -> Invite | None:
    """The invite, if it is for that code and is fit to be drawn."""
    address, modules = message["address"], message["modules"]
    rows = tuple(modules.split(" "))
    square = 21 <= len(rows) <= 29 and all(len(row) == len(rows) for row in rows)
    sound = square and set(modules) <= set("01 ") and address.isascii() and len(address) <= 21
    if not (sound and address.isprintable() and address and message["code"] == code):
        return None
    return Invite(rows, address, code)
