"""The plain parts of what outlasts any one scene."""

from collections.abc import Mapping
from typing import NamedTuple

from device.model.inputs import Attached
from device.model.records import Holder, Records
from device.model.text import Text
from device.model.view import Invite
from device.model.wifi import WifiStatus


class Phones(NamedTuple):
    """How a phone joins, and the phones that have."""

    invite: Invite | None = None
    present: tuple[tuple[int, Text], ...] = ()
    """Each phone's number and name."""
    away: tuple[int, ...] = ()
    """The seats that are kept for a phone which is not connected."""
    has_host: bool = False
    """Whether a host's phone is connected, in a seat or as the table."""


class SpeakerStatus(NamedTuple):
    """Whether a sound card is playing, and whether there is a voice for it."""

    playing: bool = False
    speaks: bool = False


class Hardware(NamedTuple):
    """What is plugged in. The services report it, and scenes only read it."""

    attached: Mapping[str, Attached] = {}
    """The inputs that have no pin, by their source."""
    speaker: SpeakerStatus = SpeakerStatus()
    phones: Phones | None = None
    """None until phones are first switched on."""
    wifi: WifiStatus | None = None
    """None on a computer whose Wi-Fi is not the box's to change."""

    @property
    def away(self) -> tuple[int, ...]:
        """The seats whose phones have dropped, which the table must have a way past."""
        return self.phones.away if self.phones else ()


class BotsWanted(NamedTuple):
    number: int = 0
    level: str = "easy"


class NextGame(NamedTuple):
    """What a new match starts from, which is mostly what the last one had."""

    game: str
    seed: int
    level: str | None = None
    people: tuple[int, ...] = ()
    """The seats that people are in."""
    bots: Mapping[str, BotsWanted] = {}
    """The bots of each game, by its name."""
    run: str = ""
    """A random mark that tells this start of the box from every other."""

    @property
    def key(self) -> str:
        """The key that the match will be saved under."""
        return f"{self.run}-{self.seed}"


class GuestAids(NamedTuple):
    """What a guest has been given. It stays with their seat."""

    head_start: int = 0
    aids: tuple[str, ...] = ()


class Evening(NamedTuple):
    """What the box remembers between games, but forgets when it is switched off."""

    teams: Mapping[Holder, int] = {}
    guests: Mapping[int, GuestAids] = {}
    winners: Mapping[str, tuple[Holder, ...]] = {}
    """The winners of each match, by its key."""
    last_win_at: float = 0
    to_beat: Records = Records()
    """The records as they were before the last match finished."""
