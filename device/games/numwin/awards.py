from collections import Counter
from collections.abc import Iterator

from device.games.numwin import say
from device.model.game import Award, leaders
from rules.match import AnyMatch
from rules.numwin.call import call_failed
from rules.numwin.referee import Grabbed


def awards(match: AnyMatch) -> Iterator[Award]:
    calls, grabs = Counter[int](), Counter[int]()
    for number, events in enumerate(match.past, 1):
        caller, scores = match.result(number).verdict
        if caller and not call_failed(scores, caller):
            calls.update(match.as_seated_now(number, {caller: 1}))
        won = [event for event in events if isinstance(event, Grabbed)]
        lost = Counter(grab.instead_of for grab in won if grab.instead_of)
        grabs.update(match.as_seated_now(number, Counter(grab.seat for grab in won) - lost))
    yield from leaders(calls, lambda n: say("award.calls", n=n))
    yield from leaders(grabs, lambda n: say("award.grabs", n=n))
