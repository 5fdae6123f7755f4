"""Spelling a name with nothing but the buttons."""

from dataclasses import field, replace
from string import ascii_lowercase

from device.model.people import LONGEST_NAME
from device.model.text import Text, as_it_is
from device.model.view import Banner, View
from device.scenes.base import BoxState, Choice, Step, stay
from device.scenes.menu import Submenu, back_to
from device.scenes.people import say

LETTERS = f"{ascii_lowercase}éèëïçô-"
LETTERS_ON_SHOW = 12


class Spelling(Submenu):
    letters: str = field(default="", kw_only=True)

    def accepts(self, name: str, box: BoxState) -> bool:
        """Whether the name may be confirmed."""
        raise NotImplementedError

    def spelled(self, name: str, box: BoxState) -> Step:
        raise NotImplementedError

    def backdrop(self, box: BoxState) -> View:
        return View(self.heading, Banner(as_it_is(f"{self.letters[-LETTERS_ON_SHOW:]}_")))

    def entries(self, box: BoxState) -> list[Choice]:
        def typed(id: str, text: Text, letters: str) -> Choice:
            return Choice(
                id, text, lambda at: stay(replace(self, letters=letters, cursor=0)), repeats=True
            )

        entries, so_far = [], self.letters
        if (name := so_far.rstrip("- ")) and self.accepts(name, box):
            entries.append(Choice("confirm", say("confirm"), lambda at: self.spelled(name, box)))
        capital = so_far[-1:] in ("", "-", " ")
        for letter in LETTERS.rstrip("-" * capital) if len(so_far) < LONGEST_NAME else "":
            written = letter.upper() if capital else letter
            entries.append(typed(f"letter-{letter}", as_it_is(letter.upper()), so_far + written))
        if so_far:
            entries.append(typed("erase", say("spell.erase"), so_far[:-1]))
        return [*entries, back_to(self.back)]
