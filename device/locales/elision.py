"""French drops the vowel of "de" and "que" before a vowel: "de Paul", but "d’Emma"."""

import re
import unicodedata
from collections.abc import Mapping

BEFORE_A_BLANK = re.compile(r"\b([Dd]|[Qq]u)e (?=\{(\w+)\})")
# Yves begins with a vowel, and Yann does not. The h of Hélène and Hugo is silent, while most names
# in Ha, such as Hassan and Harry, keep theirs.
VOWEL_SOUND = re.compile(r"[aeiouæœø]|y[^aeiou]|h[eiouy]")


def elided(template: str, blanks: Mapping[str, str]) -> str:
    """The template, fitted to the words that will fill its blanks."""

    def fitted(found: re.Match[str]) -> str:
        following = unicodedata.normalize("NFD", blanks[found[2]]).lower()
        return f"{found[1]}’" if VOWEL_SOUND.match(following) else found[0]

    return BEFORE_A_BLANK.sub(fitted, template)
