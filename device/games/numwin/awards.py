from collections import Counter
from collections.abc import Iterator

from device.games.numwin import say
from device.model.game import Award, leaders
from rules.match import AnyMatch
from rules.numwin.call import call_failed
from rules.numwin.referee import Grabbed


def awards(match: AnyMatch) -> Iterator[Award]:
    verdicts = [match.result(number).verdict for number in range(1, match.round)]
    calls = Counter(v.caller for v in verdicts if v.caller and not call_failed(v.scores, v.caller))
    yield from leaders(calls, lambda n: say("award.calls", n=n))
    grabs = Counter(event.seat for _, event in match.log() if isinstance(event, Grabbed))
    yield from leaders(grabs, lambda n: say("award.grabs", n=n))
