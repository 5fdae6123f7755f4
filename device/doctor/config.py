"""Checks the settings file."""

from pathlib import Path

from device.config import ConfigError
from device.config.doubts import doubts
from device.config.last_good import load_or_last_good
from device.doctor.finding import Finding, fault, note, ok, say
from device.model.settings import Settings
from device.model.text import Text, as_it_is

TOPIC = say("doctor.topic.settings")


def check_config(file: Path | None, folder: Path) -> tuple[Settings | None, Finding]:
    """Return the settings that the box would run on, if any, and the finding."""
    try:
        loaded = load_or_last_good(file, folder)
    except ConfigError as error:
        return None, _broken(error, say("doctor.config.no-start"))
    if loaded.error:
        return loaded.settings, _broken(loaded.error, say("doctor.config.last-good"))
    if warnings := doubts(file, loaded.settings):
        return loaded.settings, note(TOPIC, as_it_is("; ".join(warnings)))
    text = say("doctor.config.good", file=str(file)) if file else say("doctor.config.defaults")
    return loaded.settings, ok(TOPIC, text)


def _broken(error: ConfigError, meanwhile: Text) -> Finding:
    if line := error.line:
        text = say("doctor.config.wrong", file=error.file, line=line, cause=error.cause)
        return fault(TOPIC, text, say("doctor.config.correct", line=line, meanwhile=meanwhile))
    text = say("doctor.config.unread", file=error.file, cause=error.cause)
    return fault(TOPIC, text, say("doctor.config.put", meanwhile=meanwhile))
