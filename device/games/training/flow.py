"""A sitting's scenes: ready; then example, puzzle, missed and answer for each puzzle; winner."""

from device.games.training.asking import asking
from device.games.training.ends import Ready, Stars, with_next_puzzle
from device.games.training.player import TrainingPlayer
from device.games.training.progress import DIGEST, Report
from device.games.training.telling import Answer, Example, Missed
from device.scenes.base import AnyPlaying, BoxState, Flow
from rules.training.round import RULES, Phase, Plan, Sitting

TELLING = {Phase.EXAMPLE: Example, Phase.MISSED: Missed, Phase.OVER: Answer}


def scene(match: Sitting, at: float, box: BoxState) -> AnyPlaying:
    if match.finished:
        return Stars(match)
    if not match.started:
        return Ready(match)
    if not (puzzle := match.state.puzzle):
        return scene(with_next_puzzle(match, box), at, box)
    if match.state.phase is Phase.ASKING:
        return asking(match, puzzle, at)
    return TELLING[match.state.phase](match)


FLOW = Flow(RULES, lambda box: Plan(), scene, TrainingPlayer, digest=DIGEST, report=Report)
