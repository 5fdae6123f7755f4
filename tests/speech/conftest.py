from array import array

import pytest

from device.speech import reader, recording
from device.speech.clips import Clips, voice_folder


class Studio:
    """Stands in for Piper and espeak-ng. Its "samples" spell out who said what."""

    def __init__(self, monkeypatch):
        self.folder, self.espeak, self.complaints = voice_folder(), True, []
        monkeypatch.setattr(reader, "has_espeak", lambda: self.espeak)
        monkeypatch.setattr(reader, "spoken", lambda text, voice: self._spelt(f"<{voice} {text}>"))
        monkeypatch.setattr(
            "device.speech.clips.write_whole", lambda file, data: file.write_bytes(data)
        )

    def record(self, language, names=()):
        clips = Clips(self.folder, language)
        for phrase in recording.unrecorded(clips, names):
            clips.write(phrase, self._spelt(f"[{' '.join(word.letters for word in phrase)}]"))
        return clips

    def said(self, *texts, language="en", names=()):
        voice = reader.Reader(self.folder, language, self.complaints.append)
        return [self.words(samples) for samples in voice.read(texts, names)]

    def words(self, samples):
        """A pause is an underscore."""
        spelt = "".join(map(chr, array("h", samples)))
        return "_".join(filter(None, spelt.split("\0")))

    def _spelt(self, text):
        return array("h", map(ord, text)).tobytes()


@pytest.fixture
def studio(monkeypatch):
    return Studio(monkeypatch)
