"""Checks the buzzer, the speaker and the voice, and plays nothing."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from subprocess import SubprocessError

from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.system import THIS_BOOT, text_of
from device.drivers.faults import describe
from device.drivers.sound_cards import choose_cards, named_cards, sound_cards
from device.locales import Words, language_for
from device.model.settings import Settings
from device.model.text import as_it_is
from device.speech.clips import Clips, voice_folder
from device.speech.espeak import has_espeak, spoken

BOOT_CONFIG = Path("/boot/firmware/config.txt")
LAST_PULLED_UP = 8
BUZZER = say("doctor.topic.buzzer")
SPEAKER = say("doctor.topic.speaker")
VOICE = say("doctor.topic.voice")


def check_sound(settings: Settings, screens: Sequence[str]) -> Iterator[Finding]:
    if settings.mute:
        yield note(say("doctor.topic.sound"), say("doctor.sound.muted"), say("doctor.sound.unmute"))
    if pin := settings.wired_buzzer_pin:
        yield ok(BUZZER, say("doctor.buzzer.good", kind=settings.buzzer, pin=pin))
        if settings.buzzer.endswith("-low") and not _high_from_boot(pin):
            cure = say("doctor.boot-config", line=f"gpio={pin}=op,dh")
            yield note(BUZZER, say("doctor.buzzer.conducts"), cure)
    cards, wanted = sound_cards(), settings.sound_device
    names = ", ".join(name for name, card in cards.items() if card.plays)
    if chosen := choose_cards(wanted, cards, screens):
        text = as_it_is(f"{chosen[0]} ({cards[chosen[0]].description})")
        if chosen[1:]:
            text = say("doctor.speaker.others", first=text, others=", ".join(chosen[1:]))
        yield ok(SPEAKER, text)
        if "hdmi" in chosen[0] and re.search(r"video=HDMI\S*[De]\b", text_of(THIS_BOOT)):
            yield note(SPEAKER, say("doctor.speaker.forced"))
        if settings.voice:
            yield _voice(settings)
            yield _natural_voice(Clips(voice_folder(), language_for(settings.language)))
    elif wanted not in ("auto", "none"):
        cure = say("doctor.speaker.choose", names=names) if names else say("doctor.speaker.auto")
        if microphones := named_cards(wanted, cards):
            yield fault(SPEAKER, say("doctor.speaker.microphone", name=microphones[0]), cure)
        else:
            text = say("doctor.speaker.absent", name=repr(wanted))
            yield fault(SPEAKER, text, say("doctor.speaker.plug", choose=cure))
    else:
        text = say("doctor.speaker.buzzer-alone") if pin else say("doctor.speaker.silent")
        cure = say("doctor.speaker.offer", names=names)
        yield note(SPEAKER, text, cure if names and wanted == "auto" else None)


def _high_from_boot(pin: int) -> bool:
    """Whether a pin is high from boot, by default or by a line like `gpio=10-13,16=pu`."""
    high = pin <= LAST_PULLED_UP
    for pins, how in re.findall(r"^gpio=([\d,-]+)=(.*)$", text_of(BOOT_CONFIG), re.MULTILINE):
        spans = re.findall(r"(\d+)(?:-(\d+))?", pins)
        if any(int(first) <= pin <= int(last or first) for first, last in spans):
            high = "dh" in how or "pu" in how
    return high


def _natural_voice(clips: Clips) -> Finding:
    if clips.exist:
        return ok(VOICE, say("doctor.voice.recorded", folder=str(clips.folder)))
    return note(VOICE, say("doctor.voice.unrecorded"), say("doctor.voice.record"))


def _voice(settings: Settings) -> Finding:
    if not has_espeak():
        return note(VOICE, say("doctor.voice.absent"), run("sudo apt install espeak-ng"))
    voice = Words(settings.language, settings.names)(say("voice"))
    try:
        spoken("1", voice)
    except (OSError, SubprocessError) as error:
        cure = run("sudo apt install --reinstall espeak-ng espeak-ng-data")
        return fault(VOICE, as_it_is(describe(error)), cure)
    return ok(VOICE, say("doctor.voice.good", voice=voice))
