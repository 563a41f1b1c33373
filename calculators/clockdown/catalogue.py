"""ClockDown's calculators, the most used first."""

from calculators.clockdown.adjacency import Standpoint, adjacency
from calculators.clockdown.break_call import BreakCall, call_break
from calculators.clockdown.capture import CaptureCall, capture
from calculators.clockdown.throw import Throw, what_if
from calculators.core.working import Calculator

_CIRCLE = [f"P{seat}" for seat in range(1, 9)]

ADJACENCY = Calculator(
    op="clockdown.adjacency",
    label="Adjacent",
    title="Who is adjacent?",
    scenario=Standpoint,
    run=adjacency,
    serves=(
        "clockdown.adjacency",
        "clockdown.dispute.broken-gap",
        "clockdown.broken-not-adjacent",
        "clockdown.broken",
        "clockdown.no-hitting-neighbours",
        "clockdown.capture-needs-adjacency",
        "clockdown.scope",
        "clockdown.settled.hit-broken-neighbour",
        "clockdown.settled.broken-scope",
        "clockdown.dispute.paradox-out",
    ),
    asks=(
        "work out who is adjacent to me",
        "who are my neighbours right now",
        "show me the circle",
        "adjacency calculator",
        "which players can I hit from here",
        "which players can I capture from here",
        "list my legal targets",
        "two people beside me are broken, who is next to me",
        "work out who sees my Scope card",
        "draw the circle with the broken players",
        "check whether two players are adjacent",
        "who can I throw at with three players sitting down",
    ),
    example={"circle": _CIRCLE, "broken": ["P3"], "player": "P1"},
)

THROW = Calculator(
    op="clockdown.throw",
    label="Throw",
    title="What does this throw do?",
    scenario=Throw,
    run=what_if,
    serves=(
        "clockdown.move",
        "clockdown.swap",
        "clockdown.ticktock",
        "clockdown.role-weakness",
        "clockdown.settled.next-player",
        "clockdown.dispute.multi-hit-order",
        "clockdown.dispute.ticktock-step",
        "clockdown.dispute.weakness-position",
        "clockdown.dispute.adjacent-ricochet",
        "clockdown.dispute.what-is-a-hit",
        "clockdown.dispute.miss-or-cocked",
        "clockdown.dispute.face-optional",
        "clockdown.trap",
        "clockdown.turn",
        "clockdown.die-faces",
        "clockdown.cadet",
        "clockdown.caster",
    ),
    asks=(
        "work out the circle after a throw",
        "where does everyone stand after a Swap",
        "work out whose turn is next after people moved",
        "what if I swap places with the player I hit",
        "show the new order after a Move",
        "where do they end up after TickTock",
        "I hit two players with Swap, show the result",
        "try a throw before I decide",
        "throw calculator",
        "new seating after Trap hits the Singularity",
        "would this move skip somebody's turn",
        "can I get an extra turn with this swap",
    ),
    example={
        "circle": _CIRCLE,
        "broken": ["P2"],
        "thrower": "P1",
        "face": "swap",
        "hits": [{"player": "P5", "swap_with": "P1"}],
    },
)

CAPTURE = Calculator(
    op="clockdown.capture",
    label="Capture",
    title="Someone called Capture: who won?",
    scenario=CaptureCall,
    run=capture,
    serves=(
        "clockdown.capture",
        "clockdown.failed-capture",
        "clockdown.dispute.repeat-failure",
        "clockdown.dispute.end-list",
        "clockdown.capturing-the-paradox",
        "clockdown.capturing-own-singularity",
        "clockdown.game-end",
        "clockdown.paradox",
        "clockdown.settled.paradox-wins-alone",
        "clockdown.settled.own-singularity",
        "clockdown.settled.plurality-capture",
    ),
    asks=(
        "someone shouted Capture, who won",
        "work out the result of a capture",
        "capture calculator",
        "work out who won",
        "is the game over after this capture",
        "Red captured the wrong player, have they lost",
        "check a second failed capture",
        "Blue grabbed the Paradox, who is the winner",
        "the Paradox called Capture, what is the result",
        "settle this capture for us",
    ),
    example={"captor": "red", "target": "other"},
)

BREAK = Calculator(
    op="clockdown.break",
    label="Break",
    title="Someone called Break: who breaks?",
    scenario=BreakCall,
    run=call_break,
    serves=(
        "clockdown.break-action",
        "clockdown.settled.half-right-break",
        "clockdown.settled.break-singularity",
        "clockdown.dispute.break-timing",
        "clockdown.dispute.target-reveal",
    ),
    asks=(
        "work out the result of a Break call",
        "someone shouted Break, who breaks",
        "break calculator",
        "did my Break call work",
        "I called Break and hit two players, who sits down",
        "check a Break guess",
        "one guess was right and one was wrong, who breaks",
        "my Break throw bounced off a neighbour, does anyone break",
        "who goes next after this Break call",
        "settle this Break call for us",
    ),
    example={"circle": _CIRCLE, "broken": ["P2"], "thrower": "P1", "hits": [{"player": "P5", "guess": "right"}]},
)

CALCULATORS = (ADJACENCY, THROW, CAPTURE, BREAK)
