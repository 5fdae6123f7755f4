from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.demo.table import VirtualTable
from device.games import GAMES
from device.scenes.play.players import start
from tests.gallery import box_for
from tests.monkey import Monkey, way_out

buttons = st.integers(0, 6) | st.just(0)
moves = st.one_of(
    st.tuples(st.just("press"), buttons, st.sampled_from([0.001, 0.06, 2.1, 31])),
    st.tuples(st.just("wait"), st.sampled_from([0.01, 0.6, 3, 40, 700])),
    st.tuples(st.just("edge"), buttons, st.booleans()),
    st.just(("ok",)),
)


@settings(max_examples=settings().max_examples * 6 // 5)
@given(st.sampled_from(list(GAMES)), st.integers(0, 6), st.lists(moves, min_size=20, max_size=80))
def test_no_presses_and_waits_crash_a_scene_or_leave_the_players_stuck(game, people, moves):
    box = box_for(game, rounds=2)
    box = box.with_next(people=tuple(range(1, people + 1)))
    table = VirtualTable(start(box, 0), box)
    for verb, *arguments in moves:
        getattr(table, verb)(*arguments)
    for button in range(7):
        table.edge(button, False)
    table.wait(2)
    way_out(table)
    assert table.scene.match.finished


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_plays_whole_games_and_the_totals_add_up(game, soak, request):
    """The monkey checks the books at every save, and each power cut against what was saved."""
    screen = game == "num-win-screen"
    brief = request.config.getoption("brief")
    games = 1000 if soak else 3 if screen else 4 if brief else 12
    with closing(Monkey(game, seed=1, rounds=2 if screen else None)) as monkey:
        monkey.play(games)
        way_out(monkey.table)
        print(f"\n{game}: {games} games; {dict(monkey.counts.most_common())}")
        assert monkey.counts["pause"] and monkey.counts["power cut"]
        assert screen or brief or game == "training" or monkey.counts["fix"]
