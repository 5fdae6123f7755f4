"""Speech by espeak-ng, which can say anything at once, in a robot's voice."""

import shutil
import subprocess

WAV_HEADER = 44
AMPLITUDE = 140
"""It brings espeak-ng, whose default is 100, to the level of the other sounds."""


def has_espeak() -> bool:
    return shutil.which("espeak-ng") is not None


def spoken(text: str, voice: str) -> bytes:
    """The samples of this text, spoken.

    A name stays text: it goes in by a pipe, and `[[`, which starts phonemes, is taken out.
    """
    command = ["espeak-ng", "-v", voice, "-s", "150", "-a", str(AMPLITUDE), "-z"]
    command += ["-b", "1", "--stdin", "--stdout"]
    words = text.replace("[", " ").encode()
    done = subprocess.run(command, input=words, capture_output=True, check=True, timeout=10)
    return done.stdout[WAV_HEADER:]
