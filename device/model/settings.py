"""The settings in force. `device.config` reads and checks them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from device.model.text import Text
from rules.sheet import SEATS

T = TypeVar("T")
AUTO = "auto"
"""The `language` that follows the system's."""
LOUDEST = 5
OLED_ADDRESSES = (0x3C, 0x3D)
PHONES_AT = ("0.0.0.0", 8080)
TV_MARGIN = 5
"""The percentage left clear at each edge, since many TVs crop that much."""


class HouseRule(NamedTuple, Generic[T]):
    """A setting that a game declares: a whole number, a word, or yes or no."""

    key: str
    """Its key in config.yaml, such as `my_game.rounds`."""
    default: T
    allowed: Sequence[T]
    steps: Sequence[T]
    """The values that the menu turns through."""
    shown: Callable[[T], Text]
    group: Text | None = None
    """The title of a submenu that it shares with others, in a game that has many."""


def one_of(key: str, default: T, label: Text, names: Mapping[T, Text]) -> HouseRule[T]:
    """A house rule with a few named values. Its label takes the name as `value`."""
    values = tuple(names)
    return HouseRule(key, default, values, values, lambda value: label.given(value=names[value]))


class Settings(NamedTuple):
    language: str = AUTO
    display: str = "auto"
    buzzer: str = "passive"
    names: tuple[str, ...] = ()
    pin_library: str = "gpiod"
    button_kind: str = "normally-open"
    lamp_kind: str = "active-high"
    tap_pin: int | None = 17
    tap_lamp_pin: int | None = 27
    buzzer_pin: int | None = 12
    seat_pins: tuple[int, ...] = (4, 5, 6, 22, 23, 26)
    seat_lamp_pins: tuple[int, ...] = (13, 16, 18, 19, 20, 21)
    oled_driver: str = "ssd1306"
    oled_address: int = 0x3C
    oled_rotate: int = 0
    tv_size: str = "auto"
    tv_margin: int = TV_MARGIN
    far_side: bool = False
    mute: bool = False
    volume: int = LOUDEST
    voice: bool = True
    read_aloud: bool = False
    sound_device: str = "auto"
    dim_after: int = 120
    blank_after: int = 600
    phones: bool = False
    host_code: str | None = None
    wifi_country: str | None = None
    wifi_network: str | None = None
    wifi_password: str | None = None
    hotspot: bool = False
    hotspot_password: str | None = None
    house_rules: Mapping[str, object] = {}
    """The house rules that have been changed, by their key."""
    head_start_seat: int | None = None
    head_start_points: int = 10
    start_game: str | None = None
    start_level: str | None = None
    start_players: int | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that have a pin."""
        return tuple(range(1, len(self.seat_pins) + 1))

    @property
    def expected_seats(self) -> tuple[int, ...]:
        """The seats with a pin or, if none has one, all that USB buttons or phones may take."""
        return self.seats or tuple(SEATS)

    @property
    def most_people(self) -> int:
        """How many people can play. A phone may take any seat."""
        return len(SEATS if self.phones else self.expected_seats)

    @property
    def button_pins(self) -> tuple[int | None, ...]:
        """Each button's pin: the big one is 0, and a seat's is its number."""
        return (self.tap_pin, *self.seat_pins)

    @property
    def lamp_pins(self) -> dict[int, int]:
        lamps = enumerate((self.tap_lamp_pin, *self.seat_lamp_pins))
        return {button: pin for button, pin in lamps if pin is not None}

    @property
    def uses_pins(self) -> bool:
        """Whether any button, lamp or buzzer is wired to a Pi's header."""
        return any((*self.button_pins, *self.lamp_pins.values(), self.wired_buzzer_pin))

    @property
    def normally_closed(self) -> bool:
        return self.button_kind == "normally-closed"

    @property
    def lamps_active_low(self) -> bool:
        return self.lamp_kind == "active-low"

    @property
    def wired_buzzer_pin(self) -> int | None:
        return None if self.buzzer == "none" else self.buzzer_pin

    @property
    def has_passive_buzzer(self) -> bool:
        return bool(self.wired_buzzer_pin) and self.buzzer.startswith("passive")

    def rule(self, rule: HouseRule[T]) -> T:
        return cast(T, self.house_rules.get(rule.key, rule.default))

    def changed(self, field: str, value: object) -> "Settings":
        """The settings with one field, or one house rule by its key, changed."""
        if field in self._fields:
            return self._replace(**{field: value})  # type: ignore[arg-type]
        return self._replace(house_rules={**self.house_rules, field: value})
