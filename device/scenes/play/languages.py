"""A fresh box's offer of its other languages, on the big button while nobody has joined."""

from device.model.effects import ChangeSetting
from device.model.text import Text, language_name
from device.scenes.base import BoxState, Scene, Step, stay


def language_hint(box: BoxState) -> Text | None:
    """The name of the language on offer, in its own words."""
    return language_name(code) if (code := _on_offer(box)) else None


def switch_language(scene: Scene, box: BoxState) -> Step:
    return stay(scene, ChangeSetting("language", code)) if (code := _on_offer(box)) else stay(scene)


def _on_offer(box: BoxState) -> str | None:
    languages = box.catalog.languages
    if not box.catalog.offers_languages or box.records.recent:
        return None
    return languages[(languages.index(box.language) + 1) % len(languages)]
