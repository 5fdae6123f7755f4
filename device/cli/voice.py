"""Record the natural voice with Piper. Run it again after adding names: it keeps what it has."""

import argparse
import os
import sys
from pathlib import Path

from device.cli.places import add_places, places
from device.config import load
from device.locales import LANGUAGES, language_for
from device.model.errors import BadInput, Failure
from device.saves.file import reading
from device.saves.people import read_roster
from device.speech import recording
from device.speech.clips import Clips, voice_folder
from device.speech.wording import Phrase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help="default: all")
    parser.add_argument(
        "--models", type=Path, metavar="D", help="a folder of Piper's voices; default: download"
    )
    parser.add_argument("--to", type=Path, metavar="D", help="default: where the box looks")
    parser.add_argument(
        "--check", action="store_true", help="record nothing, and exit 1 if a clip is missing"
    )
    add_places(parser)


def run(args: argparse.Namespace) -> int:
    if args.models and not os.path.isdir(args.models):
        raise BadInput(f"there is no folder {args.models}")
    folder, (config, saves) = args.to or voice_folder(), places(args)
    settings, _ = load(config)
    with reading(saves) as db:
        people = read_roster(db).known if db else ()
    names = [*settings.names, *(person.name for person in people)]
    languages = sorted(LANGUAGES, key=lambda each: each != language_for(settings.language))
    incomplete = False
    for language in [args.language] if args.language else languages:
        clips = Clips(folder, language)
        missing = recording.unrecorded(clips, names)
        try:
            if missing and args.check:
                raise Failure(f"{len(missing)} clips are missing from {clips.folder}")
            if missing:
                _record(missing, clips, _model(language, args.models, folder))
            print(f"{language}: the voice is recorded, in {clips.folder}", flush=True)
        except Failure as error:
            incomplete = True
            print(f"tapboom: {language}: {error}. espeak-ng speaks instead.", file=sys.stderr)
    return int(incomplete)


def _model(language: str, given: Path | None, folder: Path) -> Path:
    name = recording.model_name(language)
    if model := recording.find_model(name, given or folder / "models"):
        return model
    if given:
        raise Failure(f"{given} lacks {name}.onnx or {name}.onnx.json")
    print(f"{language}: downloading {name}", flush=True)
    return recording.download(name, folder / "models")


def _record(phrases: list[Phrase], clips: Clips, model: Path) -> None:
    recorder = recording.piper(model)
    for done, phrase in enumerate(phrases):
        if done % 100 == 0:
            print(f"{clips.language}: recording clip {done + 1} of {len(phrases)}", flush=True)
        recording.record(phrase, clips, recorder)
