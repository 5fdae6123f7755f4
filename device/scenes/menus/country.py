"""Asks for the country, without which a Pi keeps its Wi-Fi off."""

from device.model.effects import ChangeSetting
from device.model.text import Text, as_it_is, say
from device.scenes.base import BoxState, Choice, Scene
from device.scenes.menu import Submenu, back_to, leads_to

NAMES = {
    "AU": say("country.au"),
    "BE": say("country.be"),
    "CA": say("country.ca"),
    "CH": say("country.ch"),
    "FR": say("country.fr"),
    "GB": say("country.gb"),
    "IE": say("country.ie"),
    "US": say("country.us"),
}
LIKELY = {"en": ("GB", "US", "CA", "AU", "IE", "FR", "BE", "CH"), "fr": ("FR", "BE", "CH", "CA")}
"""The countries that are offered by name, for each language."""
CODES = {
    "A": "DEFGILMOQRSTUWXZ",
    "B": "ABDEFGHIJLMNOQRSTVWYZ",
    "C": "ACDFGHIKLMNORUVWXYZ",
    "D": "EJKMOZ",
    "E": "CEGHRST",
    "F": "IJKMOR",
    "G": "ABDEFGHILMNPQRSTUWY",
    "H": "KMNRTU",
    "I": "DELMNOQRST",
    "J": "EMOP",
    "K": "EGHIMNPRWYZ",
    "L": "ABCIKRSTUVY",
    "M": "ACDEFGHKLMNOPQRSTUVWXYZ",
    "N": "ACEFGILOPRUZ",
    "O": "M",
    "P": "AEFGHKLMNRSTWY",
    "Q": "A",
    "R": "EOSUW",
    "S": "ABCDEGHIJKLMNORSTVXYZ",
    "T": "CDFGHJKLMNORTVWZ",
    "U": "AGMSYZ",
    "V": "ACEGINU",
    "W": "FS",
    "Y": "ET",
    "Z": "AMW",
}
"""The codes of ISO 3166-1: for each first letter, the second ones."""


class CountryMenu(Submenu):
    """Offers the likeliest countries by name, and the others by their code."""

    name = "country"
    heading = say("country.title")
    then: Scene
    also: tuple[ChangeSetting, ...] = ()
    """The changes that were waiting for a country."""

    def entries(self, box: BoxState) -> list[Choice]:
        likely = LIKELY.get(box.language, LIKELY["en"])
        return [
            *(self.choice(code, NAMES[code]) for code in likely),
            leads_to("other", say("country.other"), FirstLetter(self, self)),
            back_to(self.back),
        ]

    def choice(self, code: str, text: Text) -> Choice:
        return leads_to(code, text, self.then, ChangeSetting("wifi_country", code), *self.also)


class FirstLetter(Submenu):
    """Asks for the first letter of a country's code."""

    name = "country-letter"
    heading = say("country.code")
    menu: CountryMenu

    def entries(self, box: BoxState) -> list[Choice]:
        letters = (
            leads_to(letter, as_it_is(f"{letter}…"), WholeCode(self, self.menu, letter))
            for letter in CODES
        )
        return [*letters, back_to(self.back)]


class WholeCode(Submenu):
    """Lists the codes that begin with one letter."""

    name = "country-code"
    heading = say("country.code")
    menu: CountryMenu
    letter: str

    def entries(self, box: BoxState) -> list[Choice]:
        codes = (self.letter + second for second in CODES[self.letter])
        return [*(self.menu.choice(code, as_it_is(code)) for code in codes), back_to(self.back)]
