import pytest

from calculators.clockdown.break_call import BreakCall, call_break
from calculators.clockdown.capture import CaptureCall, capture

FAILURES = ["none", "captor", "teammate"]


def readings(**chosen):
    return {f"clockdown.dispute.{name.replace('_', '-')}": reading for name, reading in chosen.items()}


def grab(captor, target, failure="none", **more):
    return capture(CaptureCall(captor=captor, target=target, earlier_failure=failure, **more))


def guess(guesses, **more):
    hits = [{"player": player, "guess": each} for player, each in guesses.items()]
    return call_break(BreakCall(circle=list("ABCDEF"), thrower="A", hits=hits, **more))


@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize(
    ("captor", "target", "winner"),
    [
        ("red", "blue-singularity", "red"),
        ("red", "red-singularity", "blue"),
        ("red", "paradox", "paradox"),
        ("blue", "red-singularity", "blue"),
        ("blue", "blue-singularity", "red"),
        ("blue", "paradox", "paradox"),
        ("paradox", "red-singularity", "paradox"),
        ("paradox", "blue-singularity", "paradox"),
        ("paradox", "other", None),
    ],
)
def test_captures_that_earlier_failures_do_not_touch(captor, target, winner, failure):
    assert grab(captor, target, failure).winner == winner


@pytest.mark.parametrize(("captor", "rival"), [("red", "blue"), ("blue", "red")])
@pytest.mark.parametrize(("repeat", "fatal"), [("teammate-only", ["teammate"]), ("anyone", ["captor", "teammate"])])
@pytest.mark.parametrize("ending", ["other-team-wins", "play-on"])
def test_failed_captures(captor, rival, repeat, fatal, ending):
    lost = (rival, None) if ending == "other-team-wins" else (None, captor)
    for failure in FAILURES:
        found = grab(captor, "other", failure, readings=readings(repeat_failure=repeat, end_list=ending))
        assert (found.winner, found.eliminated) == (lost if failure in fatal else (None, None))


@pytest.mark.parametrize(("reading", "words"), [("leaves-circle", "leaves the circle"), ("stays-obstacle", "obstacle")])
def test_a_paradox_who_fails_is_out(reading, words):
    found = grab("paradox", "other", readings=readings(paradox_out=reading))
    assert found.eliminated == "paradox"
    assert words in found.steps[-1].text


@pytest.mark.parametrize("fault", [{"target_broken": True}, {"target_adjacent": False}])
def test_a_call_on_someone_out_of_reach_does_not_count(fault):
    found = grab("red", "blue-singularity", **fault)
    assert (found.legal, found.winner) == (False, None)


def test_the_paradox_cannot_capture_itself():
    with pytest.raises(ValueError, match="target: there is only one Paradox"):
        grab("paradox", "paradox")


def test_only_a_right_guess_of_an_ordinary_role_breaks():
    found = guess({"C": "wrong", "D": "right", "E": "special-role"})
    assert (found.breaks, found.broken, found.next_player) == (("D",), ("D",), "B")


def test_the_thrower_recovers_and_nobody_breaks_twice():
    found = guess({"D": "right"}, broken=["A", "D"])
    assert (found.breaks, found.broken) == ((), ("D",))


@pytest.mark.parametrize(("reading", "breaks"), [("ignore-neighbour", ("D",)), ("void-throw", ())])
def test_a_neighbour_never_breaks(reading, breaks):
    assert guess({"B": "right", "D": "right"}, readings=readings(adjacent_ricochet=reading)).breaks == breaks


@pytest.mark.parametrize(
    ("reading", "in_time"), [("before-release", ["in-hand"]), ("before-stop", ["in-hand", "in-flight"])]
)
def test_a_late_call_breaks_nobody(reading, in_time):
    for called in ["in-hand", "in-flight", "at-rest"]:
        found = guess({"D": "right"}, called=called, readings=readings(break_timing=reading))
        assert (found.in_time, found.breaks) == ((True, ("D",)) if called in in_time else (False, ()))


@pytest.mark.parametrize(("reading", "words"), [("answer-only", "card hidden"), ("show-card", "card as proof")])
def test_the_steps_say_how_the_target_proves_it(reading, words):
    chosen = readings(target_reveal=reading)
    for found in (guess({"D": "wrong"}, readings=chosen), grab("red", "other", readings=chosen)):
        assert any(words in step.text for step in found.steps)
