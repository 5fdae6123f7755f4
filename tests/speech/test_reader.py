"""What is said from clips, and what is left to espeak-ng."""

import queue
import re
from contextlib import closing

import pytest

from device.drivers import voice
from device.drivers.voice import Speech, Voice
from device.games.tapboom.words import say
from device.locales import LANGUAGES
from device.model.text import Phrasebook, as_it_is, figure, player
from device.runtime.narration import hints, parts
from device.speech import script
from device.speech.wording import sentences, written
from tests.gallery import tour

HAND = say("voice.hand", cards=(figure(3), figure(14), figure(20)))
WINNER = say("voice.winners", who=(player(2),), n=1)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "8 + 5 − 3 = 10", ["8 plus 5 minus 3 equals 10"]),
        ("fr", "8 + 5 − 3 = 10", ["8 plus 5 moins 3 égale 10"]),
        ("en", "Round 2/10: 1 pt, 3.5 s", ["Round 2 of 10: 1 point, 3 point 5 seconds"]),
        ("fr", "Carte n°2\u00a0: 3,5 s. Prêt\u00a0?", ["Carte 2: 3 virgule 5 secondes.", "Prêt?"]),
        ("en", "Card #3 (Zoé’s) ×2! [[a]]", ["Card 3, Zoé’s times 2!", "a"]),
        ("en", "… ? → 🦄", []),
    ],
)
def test_signs_are_spelled_out(language, text, expected):
    assert [written(sentence) for sentence in sentences(text, language)] == expected


def test_a_deal_is_joined_from_clips_with_a_pause_between_its_numbers(studio):
    studio.record("en")
    said = studio.said(HAND, say("voice.target", n=108))
    assert said == ["[Pick up][3]_[14]_[20]", "[Target]_[108]"]


def test_without_clips_espeak_says_it_all_and_without_either_nothing_is_said(studio):
    studio.record("fr")
    assert studio.said(HAND) == ["<en Pick up 3, 14, 20.>"] and voice.can_speak()
    studio.espeak = False
    assert studio.said(HAND) == []


def test_a_name_is_a_clip_or_else_espeaks_or_else_the_seats_number(studio):
    studio.record("en", ["Zoé"])
    assert studio.said(WINNER, names=("", "ZOE\u0301")) == ["[The winner is][Zoé]"]
    assert studio.said(WINNER, names=("", "Ada Lou")) == ["[The winner is]<en+f3 Ada Lou!>"]
    studio.espeak = False
    assert studio.said(WINNER, names=("", "Ada Lou")) == ["[The winner is][Player][2]"]
    assert studio.said(WINNER, names=("", "Zoé")) == ["[The winner is][Zoé]"]


def test_a_sentence_that_is_mostly_unrecorded_is_all_espeaks(studio):
    studio.record("en")
    assert studio.said(as_it_is("Ducks quack 3 tunes")) == ["<en+f3 Ducks quack 3 tunes>"]


@pytest.mark.parametrize("damage", [b"", b"RIFF", b"not a sound at all"])
def test_a_damaged_clip_is_reported_and_the_sentence_is_still_said(studio, damage):
    (file := studio.record("en").file(next(sentences("14", "en")))).write_bytes(damage)
    assert studio.said(HAND) == ["<en+f3 Pick up 3, 14, 20.>"]
    assert [str(file) in str(error) for error in studio.complaints] == [True]


def test_a_new_games_words_are_recorded_with_nothing_declared(studio, tmp_path, monkeypatch):
    (game := tmp_path / "device/games/ducks").mkdir(parents=True)
    (game / "en.yaml").write_text("n: Ducks {n}\nn#long: Count the {n} ducks. Quack!")
    monkeypatch.setattr(script, "DEVICE", tmp_path / "device")
    studio.record("en")
    said = studio.said(Phrasebook(str(game / "words.py"))("n", n=7))
    assert said == ["[Count the][7][ducks]", "[Quack]"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_read_from_clips_but_for_what_cannot_be_known(studio, language):
    studio.record(language)
    views = (picture.view for picture in tour().values())
    texts = {part.text for view in views for part in (*parts(view), *hints(view))}
    said = studio.said(*(text for text in texts if _is_fixed(text)), language=language)
    assert len(said) > 300
    assert [each for each in said if re.search(r"<\S+ \D*>", each)] == []


def _is_fixed(text):
    """Whether it holds no name, letter or word of the system's."""
    if isinstance(text, str):
        return not re.search(r"[^\W\d]", text)
    if isinstance(text, int):
        return True
    if not hasattr(text, "key"):
        return all(map(_is_fixed, text))
    shown = not re.match(r"doctor\.|backup\.|cause\.|test\.|language-name", text.key)
    return shown and all(_is_fixed(value) for _, value in text.arguments)


def test_sentences_play_in_turn_until_a_newer_speech_cuts_in(studio, monkeypatch):
    played, first = queue.SimpleQueue(), Speech((as_it_is("One. Two."),), "en", (), 2)

    def play(samples, volume):
        played.put((studio.words(samples), volume))

    with closing(Voice(play, lambda *_: None)) as speaking:
        speaking.give(first)
        assert [played.get(timeout=60) for _ in "12"] == [("<en One.>", 2), ("<en Two.>", 2)]
        monkeypatch.setattr(voice, "BETWEEN_SENTENCES", 3600)
        speaking.give(first)
        assert played.get(timeout=60) == ("<en One.>", 2)
        speaking.give(Speech((as_it_is("Trois"),), "fr", (), 5))
        assert played.get(timeout=60) == ("<fr Trois>", 5)
    assert played.empty()
