"""Reads the Wi-Fi's values. No error quotes one, since a password may be on the wrong line."""

import re

from device.config.document import Node
from device.config.errors import ConfigError, say
from device.config.values import NOTHING, text, word
from device.model import wifi

MASK = "********"
_QUOTING = ("cause.unknown-key", "cause.repeated-key", "cause.not-yaml", "cause.escape")


def country(node: Node) -> str | None:
    """Read a country's code. In capitals, NO is Norway."""
    if word(node) in NOTHING and text(node) != "NO":
        return None
    code = word(node).upper().replace("UK", "GB")
    if not re.fullmatch(wifi.COUNTRY, code):
        raise ConfigError(node.line, say("cause.country"))
    return code


def network(node: Node) -> str | None:
    if (name := _exactly(node)) and not wifi.is_a_network_name(name):
        raise ConfigError(node.line, say("cause.network"))
    return name


def password(node: Node) -> str | None:
    if (secret := _exactly(node)) and not re.fullmatch(wifi.PASSWORD, secret):
        raise ConfigError(node.line, say("cause.password"))
    return secret


def hotspot_password(node: Node) -> str | None:
    secret = None if word(node) == "auto" else _exactly(node)
    if secret and not re.fullmatch(wifi.HOTSPOT_PASSWORD, secret):
        raise ConfigError(node.line, say("cause.hotspot-password"))
    return secret


def _exactly(node: Node) -> str | None:
    return None if word(node) in NOTHING and not node.in_quotes else text(node)


def without_password(error: ConfigError, source: str) -> ConfigError:
    """Replace an error that might quote a piece of a password.

    After a typo on a password's line, a piece of it may be taken for a key.
    """
    line = "".join(source.split("\n")[(error.line or 0) - 1 : error.line or 0])
    quotes = error.cause.key in _QUOTING
    if quotes and re.search(r"(?i)pas+w|pas+e?\b|psk|pwd|mdp", line.partition(" #")[0]):
        return ConfigError(error.line, say("cause.password-line"))
    return error
