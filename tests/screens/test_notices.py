from string import Formatter

import pytest

from device.config import errors
from device.config.last_good import NAME, load_or_last_good
from device.locales import LANGUAGES, phrases
from device.model.text import Text, figure, say
from device.model.view import Notice, Picture, View
from device.runtime.assembly import logic_for
from device.runtime.startup import Start, start_up
from device.screens import small
from device.screens.large import art
from device.screens.large.frame import NOTICE_SECONDS, compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen


@pytest.fixture
def shown(monkeypatch):
    """All that each screen writes, as a notice's lines go by."""
    oled, tv = [], []
    paste, write = Pen._paste, Stage.write
    monkeypatch.setattr(Pen, "_paste", lambda p, *a: (oled.append(p.words(a[-1])), paste(p, *a)))
    monkeypatch.setattr(
        Stage, "write", lambda s, t, *a, **k: (tv.append(s.words(t)), write(s, t, *a, **k))[1]
    )

    def shown(notices, language):
        oled.clear(), tv.clear()
        picture = Picture(View(figure("")), language, notices=notices)
        for turn in range(small.CAUSE_LINES + 1):
            assert not small.drawn(picture, turn * small.NOTICE_SECONDS).clipped
        for turn in range(3):
            compose(stage := Stage(picture, turn * NOTICE_SECONDS, (320, 180)))
            assert not stage.clipped
        return [" ".join(filter(None, lines)).replace("\u00a0", " ") for lines in (oled, tv)]

    return shown


@pytest.mark.parametrize(
    ("beside", "text", "cause"),
    [
        ("tapboom.yaml", "pins: {tap: 4}", "pins.tap : la broche 4 sert deux fois"),
        ("tapboom.yaml", "langage: fr", "clé 'langage' inconnue ; voulais-tu dire 'language' ?"),
        ("tapboom.yaml", "", "le fichier est vide"),
        ("tapboom.yaml.txt", "", "tapboom.yaml.txt n’est pas lu : renomme-le en tapboom.yaml"),
    ],
)
def test_a_french_box_gives_the_cause_in_french(tmp_path, shown, beside, text, cause):
    (tmp_path / NAME).write_text("language: fr")
    (tmp_path / "tapboom.yaml").write_text("language: fr")
    (tmp_path / beside).write_text(text)
    config = load_or_last_good(tmp_path / "tapboom.yaml", tmp_path)
    picture = logic_for(start_up(config, tmp_path, Start(), 0)).picture()
    oled, tv = shown(picture.notices, picture.language)
    assert cause in oled and cause in tv


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_is_shown_to_its_end(language, shown):
    for key, template in phrases(language, errors.__file__).items():
        blanks = {name: "pins.seat_lamps" for _, name, _, _ in Formatter().parse(template) if name}
        cause = Text(key, tuple(blanks.items()), errors.__file__)
        whole = template.format_map(blanks).replace("\u00a0", " ")
        oled, tv = shown((Notice(say("fault.config", line=12), cause),), language)
        assert whole in oled and whole in tv


@pytest.mark.parametrize("is_fault", [True, False])
def test_only_a_fault_is_red_on_the_tv(monkeypatch, is_fault):
    panels = []
    monkeypatch.setattr(Stage, "panel", lambda _, *arguments: panels.append(arguments))
    notice = Notice(figure("News"), is_fault=is_fault)
    compose(Stage(Picture(View(figure("")), notices=(notice,)), 0, (320, 180)))
    assert panels[-1][-1] == (art.RED if is_fault else art.NEWS)
