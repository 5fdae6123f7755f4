"""Records clips with Piper. Only `tapboom voice` imports this: the box never loads a model."""

import json
import os
import socket
from collections.abc import Callable, Iterable, Sequence
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from device.locales import Words
from device.model.errors import Failure
from device.speech.clips import Clips
from device.speech.levels import RATE, levelled, trimmed
from device.speech.script import script
from device.speech.wording import Phrase, say, written

Recorder = Callable[[str], Sequence[float]]
"""Returns the samples of a text, spoken, from -1 to 1."""
PATIENCE_SECONDS = 30
NO_PIPER = "Piper is not installed: run 'make voice', or on a Pi 'sudo make install'"


def model_name(language: str) -> str:
    return Words(language)(say("voice.piper"))


def unrecorded(clips: Clips, names: Iterable[str] = ()) -> list[Phrase]:
    wanted: dict[Path, Phrase] = {}
    for phrase in script(clips.language, names):
        wanted.setdefault(clips.file(phrase), phrase)
    return [phrase for phrase in wanted.values() if phrase not in clips]


def record(phrase: Phrase, clips: Clips, recorder: Recorder) -> None:
    clips.write(phrase, levelled(trimmed(recorder(written(phrase)))))


def find_model(name: str, folder: Path) -> Path | None:
    """A voice's model, anywhere under a folder, if its settings are beside it."""
    found = sorted(folder.rglob(f"{name}.onnx"))
    return next((model for model in found if Path(f"{model}.json").is_file()), None)


def download(name: str, folder: Path) -> Path:
    try:
        from piper.download_voices import download_voice
    except ImportError:
        raise Failure(NO_PIPER) from None
    folder.mkdir(parents=True, exist_ok=True)
    socket.setdefaulttimeout(PATIENCE_SECONDS)
    with TemporaryDirectory(dir=folder) as draft:  # so that half a model is never found
        try:
            download_voice(name, Path(draft))
        except (OSError, HTTPException) as error:
            cure = f"give --models a folder that has {name}.onnx and {name}.onnx.json"
            raise Failure(f"cannot download {name} ({error}): {cure}") from None
        for file in Path(draft).iterdir():
            file.replace(folder / file.name)
    return folder / f"{name}.onnx"


def piper(model: Path) -> Recorder:
    try:
        import onnxruntime
        from piper import PiperConfig, PiperVoice, SynthesisConfig
    except ImportError:
        raise Failure(NO_PIPER) from None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max((os.cpu_count() or 1) // 2, 1)  # a game may be going on
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors have no base class of their own
        raise Failure(f"{model} is damaged, or is no voice of Piper's: {error}") from None
    if config.sample_rate != RATE:
        raise Failure(f"{model} gives {config.sample_rate} samples a second, and not {RATE}")
    # With less chance in it than Piper's default, a word on its own is less often slurred.
    voice, steady = PiperVoice(session, config), SynthesisConfig(noise_scale=0.4, noise_w_scale=0.3)
    return lambda text: [
        sample
        for chunk in voice.synthesize(text, steady)
        for sample in chunk.audio_float_array.tolist()
    ]
