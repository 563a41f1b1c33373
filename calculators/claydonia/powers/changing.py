"""The calculators for powers that heal, move or reshape a monster."""

from calculators.claydonia.powers import divide, endurance, healing, mastery, shape_shift, teleport, trade
from calculators.core.working import Calculator

SCAVENGER = Calculator(
    op="claydonia.scavenger",
    label="Scavenger",
    title="What does a Scavenger gain?",
    scenario=healing.Meal,
    run=healing.scavenge,
    serves=(
        "claydonia.scavenger",
        "claydonia.dispute.scavenge-cap",
        "claydonia.dispute.endurance-scavenger",
        "claydonia.dispute.divide-scavenger",
    ),
    asks=(
        "scavenger calculator",
        "work out my scavenger healing",
        "calculate the dice for eating a corpse",
        "average hit points from a dead monster",
        "add up what I scavenge",
        "expected healing from three missiles",
        "work out what a 46 hit point corpse gives",
        "odds of scavenging back to full health",
        "calculate eating a dead half",
        "average gain from leftovers",
    ),
    example={"hp": 15, "corpses": [{"starting_hp": 50}]},
)

REGENERATE = Calculator(
    op="claydonia.regenerate",
    label="Regenerate",
    title="What does Regenerate heal?",
    scenario=healing.Rest,
    run=healing.regenerate,
    serves=(
        "claydonia.regenerate",
        "claydonia.dispute.regen-move",
        "claydonia.dispute.teleport-regen",
        "claydonia.dispute.max-hp",
    ),
    asks=(
        "regenerate calculator",
        "work out my regeneration",
        "average healing from regenerate",
        "odds of regenerating to full health",
        "expected hit points after three rounds of healing",
        "calculate healing when I move",
        "chance to heal back to 50",
        "work out regenerate near my maximum",
        "probability of healing 4 or more",
        "add up my healing over several turns",
    ),
    example={"hp": 40},
)

ENDURANCE = Calculator(
    op="claydonia.endurance",
    label="Endurance",
    title="Hit points with Endurance",
    scenario=endurance.Toughening,
    run=endurance.endure,
    serves=("claydonia.endurance", "claydonia.settled.endurance-mutation", "claydonia.dispute.endurance-divide"),
    asks=(
        "endurance calculator",
        "work out my hit points with endurance",
        "average starting hit points with endurance",
        "odds of starting on 80 or more",
        "calculate endurance for a mutant",
        "I rolled 30 for endurance, add it up",
        "expected bonus from 8d6",
        "chance of a high endurance roll",
        "work out endurance with missiles",
        "range of endurance hit points",
    ),
    example={},
)

TELEPORT = Calculator(
    op="claydonia.teleport",
    label="Teleport",
    title="Where does a Teleport land?",
    scenario=teleport.Jump,
    run=teleport.teleport,
    serves=("claydonia.teleport", "claydonia.dispute.teleport-fail"),
    asks=(
        "teleport calculator",
        "odds of a successful teleport",
        "chance that my teleport scatters",
        "work out where my failed teleport goes",
        "look up my d8 and d6 for a teleport",
        "probability of escaping by teleport",
        "teleport scatter compass",
        "I rolled a 4 to teleport, work it out",
        "how likely is a teleport to fail",
        "calculate scatter direction and distance",
    ),
    example={"purpose": "escape"},
)

MISSILE_MASTERY = Calculator(
    op="claydonia.missile-mastery",
    label="Missile Mastery",
    title="Missile Mastery: tear, absorb or catch",
    scenario=mastery.Handling,
    run=mastery.handle_missile,
    serves=(
        "claydonia.missile-mastery",
        "claydonia.dispute.missile-halving",
        "claydonia.dispute.mastery-enemy-clay",
        "claydonia.dispute.mastery-healing",
        "claydonia.dispute.blobs-catch",
    ),
    asks=(
        "missile mastery calculator",
        "work out the cost of tearing off a missile",
        "calculate hit points from absorbing a missile",
        "odds of catching a missile",
        "chance to catch a blob of death",
        "my hit points after ripping off a 4d6 missile",
        "work out reabsorbing my clay",
        "probability that I fail the catch",
        "average cost of a torn missile",
        "expected damage if I try to catch",
    ),
    example={"action": "catch", "dice": 2, "hp": 40, "missile": "enemy"},
)

SHAPE_SHIFT = Calculator(
    op="claydonia.shape-shift",
    label="Shape-Shift",
    title="Hit points after a Shape-Shift",
    scenario=shape_shift.Shift,
    run=shape_shift.shift_shape,
    serves=(
        "claydonia.shape-shift",
        "claydonia.settled.shape-wounds",
        "claydonia.dispute.shape-lethal",
        "claydonia.dispute.shape-example",
        "claydonia.dispute.trade-shape",
    ),
    asks=(
        "shape-shift calculator",
        "work out my hit points after shifting",
        "calculate wounds carried to my other form",
        "odds of a successful shape-shift",
        "chance to change form",
        "check whether my second form survives",
        "subtract my damage from the new shape",
        "probability that my transformation fails",
        "I took 30 damage, work out my other form",
        "how likely is a shape change to work",
    ),
    example={"wounds": 30, "new_form_hp": 42},
)

DIVIDE_SELF = Calculator(
    op="claydonia.divide-self",
    label="Divide Self",
    title="Divide Self: what each half gets",
    scenario=divide.Split,
    run=divide.divide,
    serves=("claydonia.divide-self", "claydonia.dispute.divide-again", "claydonia.dispute.divide-attacks"),
    asks=(
        "divide self calculator",
        "work out each half's hit points",
        "split 37 hit points between my halves",
        "calculate my split monster",
        "work out the maximum of each half",
        "count attacks for both halves",
        "halve my monster's health",
        "hit points after a painful split",
        "calculate splitting a second time",
        "stats for my two halves",
    ),
    example={"hp": 37},
)

TRADE_BODIES = Calculator(
    op="claydonia.trade-bodies",
    label="Trade Bodies",
    title="Trade Bodies: who gets what",
    scenario=trade.Trade,
    run=trade.trade_bodies,
    serves=(
        "claydonia.trade-bodies",
        "claydonia.settled.trade-powers",
        "claydonia.dispute.trade-max",
        "claydonia.dispute.trade-flight",
    ),
    asks=(
        "trade bodies calculator",
        "odds of trading bodies",
        "chance that my body swap works",
        "work out hit points after a body swap",
        "calculate my maximum in the new body",
        "probability of stealing his body",
        "swap our hit points",
        "work out trading with an endurance monster",
        "how likely is trade bodies to fail",
        "stats after we switch bodies",
    ),
    example={"own": {"hp": 12}, "target": {"hp": 44}},
)
