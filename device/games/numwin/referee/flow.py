from device.games.numwin import RAINBOW
from device.games.numwin.awards import awards
from device.games.numwin.drills import Drill
from device.games.numwin.pages import OPENING, REFEREE_PAGES
from device.games.numwin.referee.entering import Tens
from device.games.numwin.referee.player import RefereePlayer
from device.games.numwin.referee.table import LastTurns, Table
from device.games.numwin.referee.tally import Check
from device.scenes.base import AnyPlaying, Flow
from rules.numwin.referee import RULES, Progress, Refereed, reopened
from rules.numwin.state import Plan

SCENES: dict[Progress, type[AnyPlaying]] = {
    Progress.TURNS: Table,
    Progress.LAST_TURNS: LastTurns,
    Progress.TURNED_OVER: Tens,
    Progress.COUNTED: Check,
}


FLOW: Flow[Plan, Refereed] = Flow(
    RULES,
    lambda box: Plan(box.settings.rule(RAINBOW)),
    scene=lambda match, at, box: SCENES[match.state.progress](match),
    player=RefereePlayer,
    fix=lambda match, back: Check(match, reopened(match), back),
    awards=awards,
    pages=REFEREE_PAGES,
    pages_before_practice=len(OPENING),
    practice=lambda match, at, box: Drill(match, at),
)
