"""Words that players use where rulebooks use others. Within a line, each stands for any of the rest."""

_ALIKE = """
money cash coin dollar credit gold fund currency
point vp score
begin start first initial
end finish over
win winner victory won
tie tied equal same
buy purchase shop hire
cost price pay fee spend
trade swap exchange
lend loan borrow
draw drew drawn pick take took
deal dealt give given receive get got
discard trash dump
deck pile stack
roll throw threw thrown
die dice
piece token pawn figure meeple marker mini
space square tile spot hex
opponent enemy rival
teammate partner ally team
adjacent neighbour neighbor next beside touch border
colour color
penalty punishment penalize fine
illegal invalid
legal valid allowed permitted okay ok
max maximum limit most
min minimum least
empty exhausted depleted
secret hidden private hide
show reveal
skip pass forfeit
forget forgot fail
solo alone solitaire
choose pick select decide chose
keep kept hold retain
again another extra additional
match identical same
attack fight combat battle
kill destroy defeat eliminate
steal stole rob
replace refill replenish refresh
help assist aid
negative below
double twice
people player person someone anyone
"""
ALIKE = [line.split() for line in _ALIKE.strip().splitlines()]
