"""The recorded clips of one language: a folder of WAV files, each named after its words."""

import io
import os
import wave
from pathlib import Path

from device.speech.levels import RATE
from device.speech.wording import Phrase
from device.system.files import write_whole

INSTALLED = Path("/opt/tapboom")
MONO, SAMPLE_BYTES = 1, 2


def voice_folder() -> Path:
    """The folder that has a folder of clips for each language."""
    if chosen := os.environ.get("TAPBOOM_VOICE"):
        return Path(chosen)
    if os.path.isdir(INSTALLED):
        return INSTALLED / "voice"
    return Path(os.path.expanduser("~/.local/share/tapboom/voice"))


class Clips:
    """It remembers nothing, so a box that is running uses each clip as soon as it is recorded."""

    def __init__(self, folder: Path, language: str) -> None:
        self.folder, self.language = folder / language, language

    def __contains__(self, phrase: Phrase) -> bool:
        return os.path.isfile(self.file(phrase))

    @property
    def exist(self) -> bool:
        return any(self.folder.glob("*.wav"))

    def file(self, phrase: Phrase) -> Path:
        from hashlib import sha256  # a box with no speaker is spared 3 MiB of OpenSSL

        words = " ".join(word.letters for word in phrase).casefold()
        return self.folder / f"{sha256(words.encode()).hexdigest()[:16]}.wav"

    def read(self, phrase: Phrase) -> bytes:
        """A clip's samples. It raises `OSError` if the file is damaged."""
        file = self.file(phrase)
        try:
            with wave.open(str(file), "rb") as clip:
                if clip.getparams()[:3] != (MONO, SAMPLE_BYTES, RATE):
                    raise wave.Error
                return clip.readframes(clip.getnframes())
        except (wave.Error, EOFError):
            raise OSError(f"{file} is damaged: delete it, and record the voice again") from None

    def write(self, phrase: Phrase, samples: bytes) -> None:
        with wave.open(content := io.BytesIO(), "wb") as clip:
            clip.setparams((MONO, SAMPLE_BYTES, RATE, 0, "NONE", ""))
            clip.writeframes(samples)
        self.folder.mkdir(parents=True, exist_ok=True)
        write_whole(self.file(phrase), content.getvalue())
