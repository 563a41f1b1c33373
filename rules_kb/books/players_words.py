"""Words that players use where rulebooks use others. Within a line, each stands for any of the rest."""

_ALIKE = """
money cash coin dollar credit gold fund currency
point vp score worth
begin start first initial opening
end finish over final last
win winner victory won beat
lose lost loser defeat
tie tied equal same tiebreaker tiebreak
buy bought purchase shop hire
cost price pay paid fee spend spent require afford
free nothing without
sell sold
trade swap exchange convert
lend loan borrow debt
gift give donate
bid auction offer
draw drew drawn pick take took grab
deal dealt give given receive get got
gain earn collect receive award income
reward prize bonus
discard trash dump toss bin ditch scrap chuck
deck pile stack
supply bank reserve stock pool
shuffle reshuffle mix
roll throw threw thrown
die dice
piece token pawn figure meeple marker mini counter disc chip cube standee
space square tile spot hex slot
board map mat
icon symbol
picture image illustration art
place put lay laid
build built construct
move walk travel advance step
stay remain leave
return back
opponent enemy rival
teammate partner ally team
adjacent neighbour neighbor next beside touch border
distance range far apart away reach
row line column
colour color
wild joker
penalty punishment punish penalize fine
illegal invalid forbidden banned
legal valid allowed permitted okay ok
optional choose
mandatory must forced required obliged compulsory
max maximum limit most cap exceed
min minimum least
empty exhausted depleted run ran
full filled occupied
secret hidden private hide facedown
show reveal public faceup open
look peek see inspect
flip turn
say said tell told announce declare call
talk discuss communicate speak chat
lie bluff honest truth cheat
promise agree agreement binding negotiate
clue hint
skip pass forfeit
forget forgot fail
mistake accident accidentally wrong
solo alone solitaire
self myself yourself himself herself themselves own
choose pick select decide chose
keep kept hold retain
again another extra additional
once twice again repeat multiple
simultaneous simultaneously together
immediately instantly straight
match identical same duplicate copy
attack fight combat battle hit shoot shot
kill destroy defeat eliminate dead death die
damage hurt wound injure hit
health life hp
heal recover regain repair restore fix
block cancel prevent protect defend stop
steal stole rob
replace refill replenish refresh restock
upgrade improve
ability power effect skill
activate trigger resolve use
goal objective mission quest
help assist aid
negative below minus subtract deduct
stack cumulative combine add
double twice
people player person someone anyone
everyone everybody each all
nobody none
"""
ALIKE = [line.split() for line in _ALIKE.strip().splitlines()]
