"""Refuses what is good YAML, but would be read as something other than it seems to say."""

import re
from collections.abc import Mapping

from device.config.document import Node
from device.config.errors import ConfigError, quoted, say
from device.config.values import NOTHING, name_nodes, text, word
from device.model.names import is_blank, likeness
from device.model.people import folded

FREE_TEXT = ("host_code", "wifi.network", "wifi.password", "wifi.hotspot_password", "sound.device")


def check_unambiguous(nodes: Mapping[str, Node]) -> None:
    """Raise ConfigError for the first such value, among the keys' nodes."""
    for path, node in nodes.items():
        try:
            if path in FREE_TEXT:
                _check_hash(node)
            elif path == "names" and node.value != "":
                _check_names(name_nodes(node))
        except ConfigError as error:
            raise ConfigError(error.line, say("cause.at", path=path, cause=error.cause)) from None


def _check_hash(node: Node) -> None:
    """Refuse `#Secret` and `Flat #2B`. A comment has a space after its #, or two before it."""
    is_keyword = word(node) in (*NOTHING, "auto")
    if not is_keyword and re.match(r" #\S" if node.value else r" +#\S", node.rest_of_line):
        raise ConfigError(node.line, say("cause.hash"))


def _check_names(nodes: list[Node]) -> None:
    earlier: dict[str, str] = {}
    for node in nodes:
        if not (name := text(node)).strip():
            _check_hash(node)
        elif re.match(" #[0-9]", node.rest_of_line):  # `Ann #2B`, but not `Léo #the youngest`
            raise ConfigError(node.line, say("cause.hash"))
        elif is_blank(name):
            raise ConfigError(node.line, say("cause.blank-name"))
        elif folded(other := earlier.setdefault(likeness(name), name)) != folded(name):
            raise ConfigError(node.line, say("cause.alike", name=quoted(name), other=quoted(other)))
