"""Every key of config.yaml: the field of `Settings` that it fills, and how it is read."""

from typing import Any, NamedTuple

from device.config import values, wifi
from device.config.values import Reader, number, one_of, optional, pin, pins, switch
from device.games import GAMES, LEVELS
from device.locales import LANGUAGES
from device.model.game import house_rules
from device.model.settings import AUTO, LOUDEST, HouseRule, Settings


class Key(NamedTuple):
    """How one key of the file is read."""

    field: str
    """The field of `Settings` that it fills, or the key of its house rule."""
    read: Reader
    rule: HouseRule[Any] | None = None
    secret: bool = False

    def value_in(self, settings: Settings) -> object:
        return settings.rule(self.rule) if self.rule else getattr(settings, self.field)


def _house_rule(rule: HouseRule[Any]) -> Key:
    if isinstance(rule.allowed, range):
        return Key(rule.key, number(rule.allowed[0], rule.allowed[-1]), rule)
    return Key(rule.key, switch if isinstance(rule.default, bool) else one_of(rule.allowed), rule)


KEYS = {
    "language": Key("language", one_of((AUTO, *LANGUAGES))),
    "display": Key("display", one_of(("auto", "oled", "hdmi"))),
    "buzzer": Key("buzzer", one_of(("passive", "passive-low", "active", "active-low", "none"))),
    "names": Key("names", values.names),
    "pins.library": Key("pin_library", one_of(("gpiod", "lgpio", "rpi-gpio"))),
    "pins.buttons": Key("button_kind", one_of(("normally-open", "normally-closed"))),
    "pins.lamps": Key("lamp_kind", one_of(("active-high", "active-low"))),
    "pins.tap": Key("tap_pin", optional(pin)),
    "pins.tap_lamp": Key("tap_lamp_pin", optional(pin)),
    "pins.buzzer": Key("buzzer_pin", optional(pin)),
    "pins.seats": Key("seat_pins", pins),
    "pins.seat_lamps": Key("seat_lamp_pins", pins),
    "oled.driver": Key("oled_driver", one_of(("ssd1306", "ssd1309", "sh1106"))),
    "oled.address": Key("oled_address", values.address),
    "oled.rotate": Key("oled_rotate", values.rotation),
    "tv.size": Key("tv_size", values.size),
    "tv.margin": Key("tv_margin", values.percent(15)),
    "tv.far_side": Key("far_side", switch),
    "sound.mute": Key("mute", switch),
    "sound.volume": Key("volume", number(1, LOUDEST)),
    "sound.voice": Key("voice", switch),
    "sound.read_aloud": Key("read_aloud", switch),
    "sound.device": Key("sound_device", values.sound_device),
    "idle.dim": Key("dim_after", number(1, 86400)),
    "idle.blank": Key("blank_after", number(1, 86400)),
    "phones": Key("phones", switch),
    "host_code": Key("host_code", optional(values.host_code), secret=True),
    "wifi.country": Key("wifi_country", wifi.country),
    "wifi.network": Key("wifi_network", wifi.network),
    "wifi.password": Key("wifi_password", wifi.password, secret=True),
    "wifi.hotspot": Key("hotspot", switch),
    "wifi.hotspot_password": Key("hotspot_password", wifi.hotspot_password, secret=True),
    **{rule.key: _house_rule(rule) for rule in house_rules(GAMES)},
    "head_start.seat": Key("head_start_seat", optional(number(1, 6))),
    "head_start.points": Key("head_start_points", number(1, 99)),
    "start.game": Key("start_game", optional(one_of(GAMES))),
    "start.level": Key("start_level", optional(one_of(LEVELS))),
    "start.players": Key("start_players", optional(number(1, 6))),
}
RETIRED = {"tap_boom.varied"}
"""Keys that an earlier release wrote in its files. They are accepted and ignored."""
PATHS = {key.field: path for path, key in KEYS.items()}
SECTIONS = {path.rsplit(".", cut)[0] for path in KEYS for cut in range(1, path.count(".") + 1)}
