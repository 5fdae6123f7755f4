from device.games.numwin.awards import awards
from device.games.numwin.drills import REFEREE_PAGES, Drill
from device.games.numwin.house_rules import RAINBOW
from device.games.numwin.referee.player import Refereed
from device.games.numwin.referee.table import LastTurns, Table
from device.games.numwin.referee.tally import Check, Tens
from device.scenes.base import AnyPlaying, BoxState, Flow
from rules.numwin.plan import Plan
from rules.numwin.referee import RULES, Progress, Referee, reopened

SCENES: dict[Progress, type[AnyPlaying]] = {
    Progress.TURNS: Table,
    Progress.LAST_TURNS: LastTurns,
    Progress.TURNED_OVER: Tens,
    Progress.COUNTED: Check,
}


def scene(match: Referee, at: float, box: BoxState) -> AnyPlaying:
    return SCENES[match.state.progress](match)


def fix(match: Referee, back: AnyPlaying | None) -> AnyPlaying:
    return Check(match, reopened(match), back)


FLOW = Flow(
    RULES,
    lambda box: Plan(box.settings.rule(RAINBOW)),
    scene,
    Refereed,
    fix=fix,
    awards=awards,
    pages=REFEREE_PAGES,
    practice=lambda match, at, box: Drill(match, at),
)
