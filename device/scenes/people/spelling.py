"""Spelling a name with nothing but the buttons."""

from dataclasses import field, replace

from device.model.people import LONGEST_NAME
from device.model.text import Text, as_it_is
from device.model.view import Banner, View
from device.scenes.base import BoxState, Choice, Step, stay
from device.scenes.menu import Submenu, back_to
from device.scenes.people import say

GROUPS = ("aeiouy", "bcdfg", "hjklm", "npqrs", "tvwxz", "éèëïçô-")
"""A letter is reached through its group. The vowels come first, as half of a name is vowels."""
LETTERS_ON_SHOW = 12


class Spelling(Submenu):
    """A name so far, and the letters that may follow, in groups."""

    letters: str = field(default="", kw_only=True)
    group: str = field(default="", kw_only=True)
    """The group of letters that is open, if any."""

    def accepts(self, name: str, box: BoxState) -> bool:
        """Whether the name may be confirmed."""
        raise NotImplementedError

    def spelled(self, name: str, box: BoxState) -> Step:
        raise NotImplementedError

    def backdrop(self, box: BoxState) -> View:
        return View(self.heading, Banner(as_it_is(f"{self.letters[-LETTERS_ON_SHOW:]}_")))

    def entries(self, box: BoxState) -> list[Choice]:
        so_far, entries = self.letters, []
        capital = so_far[-1:] in ("", "-", " ")
        if self.group:
            for letter in self.group:
                written = so_far + (letter.upper() if capital else letter)
                entries.append(self._leads(f"letter-{letter}", as_it_is(letter.upper()), written))
            return [*entries, self._leads("back", say("back"), so_far)]
        if (name := so_far.rstrip("- ")) and self.accepts(name, box):
            entries.append(Choice("confirm", say("confirm"), lambda at: self.spelled(name, box)))
        for group in GROUPS if len(so_far) < LONGEST_NAME else ():
            letters = group.rstrip("-" * capital)
            text = as_it_is(" ".join(letters.upper()))
            entries.append(self._leads(f"letters-{group[0]}", text, so_far, letters))
        if so_far:
            entries.append(self._leads("erase", say("spell.erase"), so_far[:-1]))
        return [*entries, back_to(self.back)]

    def _leads(self, id: str, text: Text, letters: str, group: str = "") -> Choice:
        following = replace(self, letters=letters, group=group, cursor=0)
        return Choice(id, text, lambda at: stay(following), repeats=id == "erase")
