"""`tapboom voice`, with a stand-in for Piper."""

import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.error import URLError

import pytest

from device.speech import recording, script
from device.speech.clips import voice_folder

ENGLISH, FRENCH = "en_US-ljspeech-medium", "fr_FR-siwis-medium"


def add_model(name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for ending in (".onnx", ".onnx.json"):
        (folder / f"{name}{ending}").touch()


@pytest.fixture
def recorded(monkeypatch, studio):
    """The texts that each model has been asked for. Only the English one can be downloaded."""
    texts = {ENGLISH: [], FRENCH: []}

    def download_voice(name, folder):
        add_model(name, folder)
        if name != ENGLISH:
            raise URLError("cut off")

    def piper(model):
        return lambda text: texts[model.stem].append(text) or [0.5, -0.5]

    hub = SimpleNamespace(download_voice=download_voice)
    monkeypatch.setitem(sys.modules, "piper.download_voices", hub)
    monkeypatch.setattr("socket.setdefaulttimeout", lambda seconds: None)
    monkeypatch.setattr(recording, "piper", piper)
    monkeypatch.setattr(script, "FOLDERS", ("speech",))
    return texts


def test_each_language_is_recorded_once_and_later_only_new_names_are(tapboom, recorded, tmp_path):
    for name in (ENGLISH, FRENCH):
        add_model(name, tmp_path / "models" / name[:2])
    Path("config.yaml").write_text("names: [Ada]")
    assert tapboom("voice", "--check")[0] == 1 and recorded[ENGLISH] == []
    assert tapboom("voice", "--models", "models")[::2] == (0, "")
    assert {"0.", "199.", "Ada", "minus"} < {*recorded[ENGLISH]} and "moins" in recorded[FRENCH]
    assert tapboom("voice", "--check")[0] == 0
    recorded[FRENCH].clear()
    tapboom("people", "add", "Zoé")
    assert tapboom("voice", "--models", "models")[0] == 0 and recorded[FRENCH] == ["Zoé"]


def test_a_model_that_cannot_be_had_is_named_and_stops_no_other(tapboom, recorded):
    Path("config.yaml").write_text("language: fr")
    status, out, errors = tapboom("voice")
    assert status == 1 and "en: the voice is recorded" in out and "fr: the voice" not in out
    (line,) = errors.splitlines()
    assert all(words in line for words in (f"cannot download {FRENCH}", "cut off", "espeak-ng"))
    assert {file.name[:2] for file in (voice_folder() / "models").rglob("*")} == {"en"}


@pytest.mark.parametrize(
    ("folder", "status", "cause"), [("absent", 2, "no folder"), (".", 1, f"lacks {ENGLISH}.onnx")]
)
def test_a_wrong_folder_of_models_is_named(tapboom, recorded, folder, status, cause):
    done = tapboom("voice", "--language", "en", "--models", folder)
    assert done[0] == status and cause in done[2]


def test_without_piper_it_says_how_to_get_it(tapboom, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper.download_voices", None)
    status, _, errors = tapboom("voice", "--language", "en")
    assert status == 1 and "make voice" in errors
