- id: claydonia.dispute.twelve-dice
  kind: dispute
  title: The 12d6 damage guideline
  standing: unclear
  likelihood: high
  answer: >-
    The rulebook says that monsters should be able to deal over 12d6 a turn, but a "not" may be missing, so
    12d6 could be a ceiling or a target.
  text: |
    As printed, the advice is that a monster should be able to beat 12d6 of damage in one turn. The very next sentence
    treats that much as extreme, since most of the body would have to be big attacking limbs.

    It matters when you build: five Giant limbs fit within the five-attack limit and add up to 20d6.
  source: "Part 1: The Creation"
  rules:
    - claydonia.attacking-limbs
    - claydonia.attack-limit
    - claydonia.attack-sizes
  readings:
    - id: soft-ceiling
      name: 12d6 is a soft ceiling
      ruling: A monster's attacks should add up to no more than 12d6 a turn, unless the Clay Master allows more.
      case: The next sentence describes 12d6 as hard to reach, which only makes sense as a warning.
    - id: as-printed
      name: Over 12d6 is fine
      ruling: There is no cap on damage dice, and a monster's attacks may add up to more than 12d6 a turn.
      case: That is what the printed words say.
  reason: >-
    A dropped "not" explains both sentences, and the Clay Master can still waive the limit for a monster that earns it.
  asks:
    - 12d6 limit
    - damage cap per turn
    - is there a maximum damage my monster can do in a turn
    - is 12d6 a minimum or a maximum
    - can my attacks add up to more than 12d6
    - is the more than 12d6 sentence a typo
    - should it say not more than 12d6
    - my friend built five giant arms for 20d6, is that legal
    - how many damage dice can a monster have in total
    - do I have to build a monster that does at least twelve dice
    - my limbs total 15 dice, is that too many
    - is there a ceiling on total dice across all my limbs
    - max damage dice
    - Ed's five arms add up to eighteen dice a go and mine to nine, is he over some limit
    - the rules seem to say everyone ought to deal over twelve dice, surely they meant under
    - I'm judging and one kid's monster could roll sixteen dice each go, should I scale it down
    - my limbs only come to seven dice altogether, am I supposed to reach a dozen

- id: claydonia.dispute.crit-die
  kind: dispute
  title: Which dice for the critical table
  standing: contradiction
  likelihood: high
  answer: The critical hit rule tells you to roll 2d6 for the power, but the table's heading says 1d12.
  text: |
    The rule and the heading name different dice. The rows run from 2 to 12, so a 1 on a twelve-sided die has no result.

    The choice changes the odds. Stomp comes up 1 time in 36 on 2d6, but 1 time in 11 on a d12 with ones rolled again.
    This only matters if you play with critical hits.
  source: Optional Rules (Critical Hits; Critical Hit Table)
  rules:
    - claydonia.critical-hits
    - claydonia.critical-hit-table
  pair: [claydonia.critical-hits, claydonia.critical-hit-table]
  readings:
    - id: 2d6
      name: Roll 2d6
      ruling: Roll two six-sided dice and add them to find your row on the Critical Hit Table.
      case: The rule itself says 2d6, and the rows match its totals of 2 to 12 exactly.
    - id: 1d12-reroll
      name: Roll 1d12, re-roll ones
      ruling: Roll one twelve-sided die on the Critical Hit Table, and roll again if it shows 1.
      case: The table's heading says 1d12, and every row gets the same chance.
  reason: The rows fit 2d6 with no gap, and it keeps Stomp and Choose One rare.
  asks:
    - the text says two dice and the heading says a twelve sided one
    - crit 2d6 or d12
    - critical table die
    - do I roll 2d6 or 1d12 for a critical hit
    - which dice do I roll on the critical hit table
    - I rolled a 1 on the crit table and there is no row
    - why does the critical table start at 2
    - the crit heading says d12 but the rule says two dice
    - do we need a twelve sided die for crits
    - got double six, do I use one d12 or two normal dice for the bonus power
    - can I use a d12 for criticals
    - what does a 1 mean on the critical hit chart
    - is 1d12 on the crit table a misprint
    - what die picks the crit power
    - after my two sixes she handed me a twelve-sider but he says use the normal pair, which is it
    - I threw a 1 for my lucky blow bonus and the list begins at 2, what now
    - the paragraph on perfect hits names one kind of dice and the chart above the results another, which do we trust
    - he wants the twelve-sided die for his bonus move as it makes the shoe likelier, can he

- id: claydonia.dispute.mutation-die
  kind: dispute
  title: Which dice for the random powers table
  standing: contradiction
  likelihood: high
  answer: >-
    The table for Mutation and Divide Self is headed 1d20, but its rows run from 2 to 20, so a roll of 1 has no result.
  text: |
    A twenty-sided die shows 1 on one roll in twenty, and the table has no row for that. Totals of 2 to 20 are exactly
    what two ten-sided dice give.

    The choice changes the odds. Choose Two comes up 1% of the time on 2d10, and about 5% of the time on a d20.
  source: Optional Rules (Random Powers Table)
  rules:
    - claydonia.random-powers-table
    - claydonia.mutation
    - claydonia.divide-self
  readings:
    - id: 2d10
      name: Roll 2d10
      ruling: Roll two ten-sided dice and add them to find your row on the Mutation and Divide Self table.
      case: >-
        The rows match 2d10 exactly, the best results sit at the rare ends, and the other two tables also fit added
        dice.
    - id: 1d20-reroll
      name: Roll 1d20, re-roll ones
      ruling: Roll one twenty-sided die on the Mutation and Divide Self table, and roll again if it shows 1.
      case: It stays closest to the heading and gives every number the same chance.
    - id: 1d20-choose
      name: 1d20, one means choose
      ruling: Roll one twenty-sided die on the Mutation and Divide Self table, and treat a 1 as Choose One.
      case: It keeps the printed die and simply stretches the first row to cover 1 to 3.
  reason: The table is shaped for two added dice, and 2d10 leaves no gap.
  asks:
    - I rolled a one and the table starts at two
    - mutation d20 or 2d10
    - mutation table die
    - I rolled a 1 on the mutation table
    - there is no row for 1 on the random powers table
    - which dice do I roll for my mutation powers
    - why does the d20 table start at 2
    - do I reroll a 1 for my random power
    - split my monster and the d20 came up one, what power is that
    - should the random powers table be two ten sided dice
    - does a 1 count as choose one for a mutant
    - what die do I use for the divide self power
    - is 1d20 on the mutation chart a misprint
    - natural 1 on the twenty sided die
    - I threw the twenty-sider for my freak's ability and got a 1, which isn't listed, what do I get
    - she uses two ten-siders for her lucky-dip tricks and I use one twenty, who is doing it right
    - my twins' surprise ability roll came up one and the chart has no such line, do I go again
    - the chaos list runs from two to twenty, so is its heading naming the wrong dice

- id: claydonia.dispute.max-hp
  kind: dispute
  title: What counts as maximum hit points
  standing: unclear
  likelihood: high
  answer: >-
    Healing stops at a monster's normal maximum, but the rulebook does not make clear whether Endurance, Mutation or a
    winner's bonus changes that maximum.
  text: |
    Regenerate and Vampiric Regeneration both stop at your normal maximum, and Scavenger values a corpse by its maximum.
    The only explanation given is that it is 50 for a monster with no missiles.

    Endurance adds 8d6 at the start, Mutation takes 15 away and a winner gains 4d6. None of them says whether the
    maximum moves too.
  source: "Part 1: The Creation; Part 2: The Powers (Regenerate, Vampiric Regeneration, Scavenger)"
  rules:
    - claydonia.regenerate
    - claydonia.vampiric-regeneration
    - claydonia.hit-points
    - claydonia.endurance
    - claydonia.mutation
    - claydonia.missile-cost
    - claydonia.scavenger
    - claydonia.winner-rewards
    - claydonia.divide-self
  readings:
    - id: starting-total
      name: Your starting total
      ruling: >-
        Your maximum is the hit points you began the game with, after missiles, Endurance, Mutation and any winner's
        bonus.
      case: Missiles already move the maximum, so other changes to the starting total should move it too.
    - id: fifty-less-missiles
      name: 50 less missiles
      ruling: >-
        Your maximum is 50 minus the cost of your missiles. Endurance, Mutation and a winner's bonus do not change it.
      case: Regenerate gives the maximum as 50 and names missiles as the only exception.
  reason: It is one easy number to remember. Otherwise a tough monster could not heal at all until it fell below 50.
  asks:
    - does endurance raise max hp
    - mutant healing cap
    - what is my normal maximum if I have endurance
    - can a mutant heal back up to 50
    - is a mutant's maximum 35 or 50
    - I started on 78, can I regenerate above 50
    - does the winner's bonus raise my maximum hit points
    - can I heal back the 15 I lost to mutation
    - can vampiric regeneration refill my endurance bonus
    - is my max health what I started with or always fifty
    - last game's champion began with 64, how high can she heal
    - do bonus hit points count toward the healing limit
    - what does normal maximum mean when powers change my starting health
    - my beefy guy began on 81 and is down to 60, does his healing work or is he already over the top
    - her freak began on 35 and she has mended it up to 44, can it go above where it began
    - my returning champion came in with 63 life, is that his ceiling for healing or is it fifty
    - he says bonus life from the toughness dice can never be healed back once lost, is that so
    - I started on 78 with endurance, can I heal back up to that
    - a power changed my starting total, how high can I heal
  meets:
    - these: [claydonia.endurance, claydonia.mutation]
      those: [claydonia.regenerate, claydonia.vampiric-regeneration]
      answer: "{that} stops at your normal maximum, and the rulebook does not make clear whether {this} changes that maximum."
    - these: [claydonia.mutation]
      those: [claydonia.scavenger]
      answer: A corpse is worth 1d6 for every 10 of its maximum hit points, and the rulebook does not make clear whether Mutation's 15 lowers that maximum.

- id: claydonia.dispute.missile-hit
  kind: dispute
  title: How a missile hits
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a missile hits by really striking the target, by a dice roll, or by both.
  text: |
    Missiles are thrown, their size sets their damage, and they can roll off the table. Limbs each have a number to hit,
    but missiles are given none, and no range either.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules:
    - claydonia.missile-damage
    - claydonia.turn
    - claydonia.standard-to-hit
    - claydonia.missile-mastery
    - claydonia.blobs-of-death
  readings:
    - id: real-throw
      name: A real throw must touch
      ruling: Really throw the clay. The missile hits if it touches the target, and there is no roll to hit.
      case: Missiles are described as thrown and as rolling off the table, so they really fly.
    - id: roll-seven
      name: Roll 7 or more
      ruling: A missile hits on a roll of 7 or more on two dice, whatever your aim.
      case: The standard roll of 7 is meant for all purposes, and it is fair to poor throwers.
    - id: throw-and-roll
      name: Throw, then roll
      ruling: The missile must really touch the target, and you must then roll 7 or more on two dice.
      case: It honours both the real throw and the standard roll.
  reason: It fits how missiles are described, and adds no roll that the rulebook does not ask for.
  asks:
    - the lump really struck him and he says I still need a roll
    - it flew wide but the dice say hit
    - missile to hit roll
    - missile accuracy
    - do I roll to hit with a missile
    - do I actually throw the clay at them
    - what number does a missile need to hit
    - how do I know if my missile hit
    - does the missile have to physically touch the monster
    - I lobbed a ball of dough and it struck him, do I still need a 7
    - can I just roll dice instead of really throwing my missile
    - my shot missed the model, does it still do damage
    - are ranged attacks decided by aim or by dice
    - does a projectile that bounces and then touches count as a hit
    - do missiles hit automatically
    - I bunged my pellet and it bonked her dragon on the nose, is that a hit or do I need dice too
    - my little sister can't aim at all, may she roll for her shots rather than really chucking them
    - his ball sailed a foot wide but he threw a 9 and says it counts, does it
    - I want to shoot at the troll, do I flick the lump for real or just throw two dice
    - my marble bounced off him, do I still have to roll
    - my throw missed the model but I rolled a 9

- id: claydonia.dispute.missile-budget
  kind: dispute
  title: Whether missiles use up attacks
  standing: unclear
  likelihood: high
  answer: >-
    The rulebook allows up to 3 missiles a turn and up to 5 attacks a round, but does not make clear whether the
    missiles count among those attacks.
  text: |
    Attacking and throwing missiles are listed as separate things to do on your turn, each with its own limit. Yet
    missiles are also said to work much like attacking limbs. A monster could therefore strike up to 8 times a round, or
    only 5.
  source: "Part 3: The Arena (Movement, Missiles, Attacks; Counterattacks)"
  rules:
    - claydonia.turn
    - claydonia.attack-limit
    - claydonia.counterattacks
  pair: [claydonia.turn, claydonia.attack-limit]
  readings:
    - id: separate
      name: Missiles are extra
      ruling: >-
        You may throw up to 3 missiles on top of your attacks, even when you use a power that replaces all your attacks.
      case: Missiles are listed apart from attacks and have a limit of their own.
    - id: use-attacks
      name: Each uses an attack
      ruling: >-
        Each missile counts towards your limit of 5 attacks a round, so you cannot throw any when a power replaces all
        your attacks.
      case: Throwing something at an enemy is an attack, and 5 is the most that a round allows.
  reason: The two limits are given separately, and missiles have already been paid for in hit points.
  asks:
    - I threw three and then used all my arms, he says that's over five
    - missiles count as attacks
    - missiles plus melee
    - does throwing a missile use one of my five attacks
    - can I throw three missiles and still make five attacks
    - are missiles on top of my normal attacks
    - can I make eight strikes in one round with missiles
    - I chucked two balls, how many swings do I have left
    - can I throw missiles in the same turn as a stomp
    - does in place of all attacks stop me throwing missiles
    - do thrown shots leave me fewer counterattacks
    - are ranged and melee limits shared or separate
    - I used all five limbs, can I still fire a missile
    - does shooting cost an attack
    - Ana pelted me with three balls and then swung all five arms, is that too much for one round
    - I've got two claws and I've chucked two pellets, have I used up my swings
    - he says each shot I fire is one less blow I can keep for hitting back, is that so
    - I gave up all my swings to smash her on the table, may I still lob a pellet
    - I've swung five times, can I still lob my marbles
    - do thrown lumps count against my five
  meets:
    - these: [claydonia.blobs-of-death, claydonia.missile-mastery]
      those: [claydonia.change-places, claydonia.poke]
      answer: "{that} follows a successful attack, and the rulebook does not make clear whether missiles, such as those from {this}, count as attacks."
    - these: [claydonia.blobs-of-death]
      those: [claydonia.use-opponent-as-missile]
      answer: "{that} needs three attacks to hit, and the rulebook does not make clear whether missiles, such as {this}, count as attacks."
    - these: [claydonia.blobs-of-death, claydonia.missile-mastery]
      those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: "{that} takes all your attacks, and the rulebook does not make clear whether missiles, such as those from {this}, count as attacks."

- id: claydonia.dispute.missile-reuse
  kind: dispute
  title: Picking up thrown missiles
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say whether a monster without Missile Mastery may pick up a thrown missile and use it again.
  text: |
    Missile Mastery lets its owner fetch their missiles and reuse Blobs of Death, and a Scavenger can feed on missiles
    left lying about. Nothing says what any other monster may do with one.
  source: "Part 1: The Creation; Part 2: The Powers (Missile Mastery)"
  rules:
    - claydonia.missile-damage
    - claydonia.missile-mastery
    - claydonia.scavenger
    - claydonia.blobs-of-death
  readings:
    - id: spent
      name: Thrown means spent
      ruling: >-
        You cannot pick up a thrown missile and use it again. It stays where it lands, and only a power such as Missile
        Mastery or Scavenger can use it.
      case: Getting missiles back is listed as a benefit of Missile Mastery, so others must lack it.
    - id: anyone-collects
      name: Anyone may pick up
      ruling: Any monster that reaches a missile on the table may pick it up and throw it again.
      case: The clay is lying right there, and no rule forbids it.
  reason: It keeps Missile Mastery special and leaves food for a Scavenger.
  asks:
    - my thrown marble is lying next to me, can I pick it up again
    - reuse missiles
    - pick up ammo
    - can I pick up a missile after throwing it
    - are missiles single use
    - can I get my missiles back without missile mastery
    - his ball landed next to me, can I throw it back at him
    - can any monster collect missiles off the table
    - I've thrown all my ammo, can I go and fetch it
    - is a missile gone once it has been fired
    - can I throw the same missile twice
    - my shot missed, do I get that bit of clay back
    - can a normal monster grab spent projectiles
    - do missiles return to me each round
    - I've no ammo ability, but my pellet is lying right by my foot, can I scoop it up and fire again
    - Kai's ordinary troll is gathering everyone's spent balls and bunging them back, is he allowed
    - all three of my rocks are out on the table now, is that my shooting over for the match
    - she picks her marble up after every throw and uses it next go, without any special trick, can she

- id: claydonia.dispute.reach
  kind: dispute
  title: How close you must be to attack
  standing: silent
  likelihood: high
  answer: The rulebook never says how close a monster must be to attack, what counts as adjacent, or whose hand measures a span.
  text: |
    Stomp and Trade Bodies need an adjacent target, and missiles are the way to do damage from afar, but no distance is
    given for a limb's attack.

    The ruler is loose too. A hand-span is usually 5 to 6 inches, and nothing says whose hand to use.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules:
    - claydonia.turn
    - claydonia.attack-sizes
    - claydonia.movement
    - claydonia.stomp
    - claydonia.trade-bodies
  readings:
    - id: limb-reaches
      name: The limb must reach
      ruling: >-
        You can attack a monster if the limb you use could reach it, and you are adjacent if any part of you could.
        Measure all spans with one agreed hand, of about 5 to 6 inches.
      case: "It rewards the sculpture: a long tail really does reach further."
    - id: touching
      name: Models must touch
      ruling: >-
        Two monsters must be touching to attack each other or count as adjacent. Measure all spans with one agreed hand,
        of about 5 to 6 inches.
      case: Anyone can see whether two models touch.
    - id: one-span
      name: Within one hand-span
      ruling: >-
        Monsters within one hand-span can attack each other and count as adjacent. Measure all spans with one agreed
        hand, of about 5 to 6 inches.
      case: It uses the game's only unit and treats every shape alike.
  reason: The game rewards imaginative modelling, and one agreed hand stops big hands from moving further.
  asks:
    - he says we must be touching and I say my long arm gets there
    - our hands are different sizes, whose do we measure with
    - melee range
    - what counts as adjacent
    - how close do I need to be to attack
    - do the monsters have to be touching to fight
    - can I hit someone a hand span away
    - does a long tentacle give me more reach
    - he's an inch away from me, can I punch him
    - how near is next to for a stomp
    - whose hand do we measure with
    - my hands are smaller than dad's, do I move less
    - how far can a limb attack reach
    - do I need base contact to swing
    - am I close enough to hit him
    - there's a finger's gap between my crab and her troll, is that near enough to pinch it
    - his tentacle is six inches long and he says he can slap me from over there, can he
    - she says our models must actually touch before I can swing, do they
    - Dad's hands are huge and my daughter's are tiny, so whose do we use for distances
    - my claw is an inch short of him, can I attack
    - we're a finger apart, is that adjacent

- id: claydonia.dispute.counter-trigger
  kind: dispute
  title: What sets off a counterattack
  standing: unclear
  likelihood: high
  answer: >-
    You may counterattack after being attacked, but the rulebook does not make clear whether a miss counts, whether you
    reply after each swing or after them all, or whether a counterattack can be countered.
  text: |
    A monster may save attacks and use them out of turn when attacked. The rulebook does not say whether the attack must
    hit, exactly when the reply comes, whether a missile can be answered, or whether a reply can itself be answered.

    Timing matters most when the attacker's later swings would kill you.
  source: "Part 3: The Arena (Counterattacks)"
  rules:
    - claydonia.counterattacks
    - claydonia.turn
    - claydonia.flight
    - claydonia.teleport
  readings:
    - id: any-attempt
      name: Any attempt, reply afterwards
      ruling: >-
        You may counterattack any close attack, hit or miss, once the attacker has finished, if you are alive and can
        reach them. A missile or a counterattack cannot be countered.
      case: >-
        The trigger is being attacked, not being hurt, and the turn is described as attack, counterattack, then move.
    - id: hits-only
      name: Only after a hit
      ruling: >-
        You may counterattack only if a close attack hit you, once the attacker has finished and if you are alive and
        can reach them. A missile or a counterattack cannot be countered.
      case: The rule speaks of hitting back, which suggests that you were hit first.
    - id: each-swing
      name: After each swing
      ruling: >-
        You may counterattack after each single close attack, hit or miss, if you are alive and can reach the attacker.
        A missile or a counterattack cannot be countered.
      case: You have been attacked as soon as the first swing is made.
  reason: It follows the wording, keeps each turn in one piece and avoids endless replies.
  asks:
    - all his swings missed and he says I can't hit back
    - he wants to counter my counter
    - counterattack after a miss
    - counter a counter
    - can I counterattack if he missed me
    - do I have to be hit to strike back
    - do I counter after each swing or after all of them
    - can I counterattack a counterattack
    - he killed me, do I still get to hit back
    - can I interrupt between her attacks with my counter
    - can I counterattack someone who threw a missile at me
    - all his swings whiffed, do I get to retaliate
    - does the attacker finish all attacks before I reply
    - can I hit back before I die
    - does a failed attack provoke a counter
    - she swung at me three times and never connected, do I still get to have a go back
    - his first punch landed and he has four to come, do I reply now or wait for the lot
    - I hit back at her and now she wants to hit back at my hitting back, where does it stop
    - that blow finished my guy off but I had two swings saved, do I get a dying strike
    - he swung at me and whiffed, do I get to hit back
    - can I counter a missile thrown at me
    - can I hit back at his hit back
    - shot from range, can I answer

- id: claydonia.dispute.attack-refresh
  kind: dispute
  title: When attacks come back
  standing: unclear
  likelihood: high
  answer: >-
    Attacks and counterattacks share one allowance each round, but the rulebook does not make clear whether it refills
    when the round starts or on your own turn.
  text: |
    A monster has up to 5 attacks a round and may save some for counterattacks. That is simple if you act first. If you
    are attacked before your turn, it is not clear whether you reply with this round's attacks or with those left over
    from the last.
  source: "Part 3: The Arena (Counterattacks)"
  rules:
    - claydonia.counterattacks
    - claydonia.attack-limit
    - claydonia.initiative
  readings:
    - id: round-start
      name: Refill as the round starts
      ruling: >-
        Everyone's attacks refill at the start of each round. Counterattacks made before your turn leave you fewer
        attacks on it.
      case: The allowance is given per round, not per turn.
    - id: own-turn
      name: Refill on your turn
      ruling: >-
        Your attacks refill at the start of your own turn, and any you save last until your next turn. Everyone begins
        the game with a full set.
      case: Saving attacks suggests that you attack first and keep the rest for later.
  reason: The rulebook counts attacks by the round both times that it gives the limit.
  asks:
    - I spent them hitting back before my turn came, when do they return
    - attacks refresh
    - attack reset timing
    - when do I get my attacks back
    - do attacks refill at the start of the round or on my turn
    - I countered before my turn, do I have fewer attacks now
    - can I counterattack before I have had my first turn
    - I go last and used all five, can I counter early next round
    - do saved attacks last until my next go
    - when do used limbs recharge
    - I hit back twice and now it's my go, do I get all five swings
    - does a new round reset my counterattacks
    - does countering early use up my coming turn's attacks
    - do my swings reset when my turn begins
    - I spent three swings hitting back before my go came round, do I have all five now or just two
    - I was last to play and used everything, then he jumped me first thing next round, are my arms fresh
    - she kept two blows spare last round and wants to use them before her next go, are they still there
    - he says our swings top up when the round begins and I say on our own go, who's right

- id: claydonia.dispute.initiative
  kind: dispute
  title: Initiative ties and re-rolls
  standing: silent
  likelihood: high
  answer: The rulebook does not say how to break an initiative tie, or whether initiative is rolled again each round.
  text: |
    Everyone rolls two dice, and the lowest places and acts first. Only that one roll, before the monsters are placed,
    is described. Equal scores are never mentioned, though they are very likely in a big group.
  source: "Part 3: The Arena"
  rules:
    - claydonia.initiative
    - claydonia.turn
  readings:
    - id: roll-once
      name: Roll once per game
      ruling: >-
        Tied players roll again among themselves, and the lower roll goes first. Keep that order all game, with no new
        roll each round.
      case: The rulebook describes only one roll.
    - id: every-round
      name: Roll every round
      ruling: >-
        Tied players roll again among themselves, and the lower roll goes first. Roll initiative afresh at the start of
        every round.
      case: One roll then does not fix your place for the whole game.
  reason: It adds only the tie-break that the rulebook lacks, and it is quicker.
  asks:
    - we rolled the same for order
    - he wants to roll for order again each round
    - initiative tie
    - reroll initiative
    - do we roll initiative every round
    - what happens if two players roll the same initiative
    - we both got 7, who goes first
    - does the turn order stay the same all game
    - how do you break a tie for turn order
    - is initiative rolled just once
    - new round, do we roll again to see who starts
    - three of us drew on the starting roll
    - who places first when the dice are equal
    - does the order of play change between rounds
    - initiative roll-off
    - Jo and I each threw a 6 for the playing order, which of us is ahead
    - everyone has had one go and Max is picking up the dice to redo the order, do we
    - I threw badly and I'm last, am I stuck there for the whole battle
    - two of us matched on the opening throw and neither wants to put a model down first, what now
    - we both rolled a 7 for turn order

- id: claydonia.dispute.death
  kind: dispute
  title: Dying at exactly zero
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say whether a monster dies at exactly 0 hit points, or who wins if the last monsters die
    together.
  text: |
    Hit points are a monster's health, and play goes on until one monster is left alive. The moment of death is never
    defined. The only clue is the Shape-Shift example, which treats 1 hit point as barely alive.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules:
    - claydonia.hit-points
    - claydonia.game-end
    - claydonia.shape-shift
  readings:
    - id: at-zero
      name: Dead at zero
      ruling: >-
        A monster dies as soon as it has 0 hit points or fewer. If the last monsters die together, the game is a draw.
      case: With no health left you are dead, and the example makes 1 point sound like the last.
    - id: below-zero
      name: Dead below zero
      ruling: >-
        A monster fights on at 0 hit points and dies only below that. If the last monsters die together, the game is a
        draw.
      case: Nothing says that 0 is fatal, so 50 hit points could mean surviving 50 damage.
  reason: It is the usual meaning of hit points, and it fits the example.
  asks:
    - I'm on exactly nothing, not below, am I dead
    - the last two killed each other at once
    - zero hit points
    - dead at 0
    - am I dead at exactly 0 hp
    - do I have to go below zero to die
    - at what health does a monster die
    - that hit took me to exactly nothing, am I out
    - can I keep fighting on zero health
    - what if the last two monsters die at the same time
    - we killed each other, who wins
    - can the game end in a draw
    - do hit points need to go negative
    - double knockout
    - I threw myself at him and we both died
    - I had 7 life and she dealt exactly 7, is my guy finished or hanging on
    - he's on nought and still swinging, saying you have to go into minus to be out, do you
    - we were the last two and one crash wiped us both out, who is champion
    - my troll's life has just hit zero on the dot, do I take him off the table
    - I'm on exactly nothing, am I dead
    - we killed each other with the last blow, who won

- id: claydonia.dispute.appearance
  kind: dispute
  title: Judging damage by appearance
  standing: silent
  likelihood: high
  answer: >-
    Several powers do damage by how the victim looks afterwards, but the rulebook gives no scale, and for most of them
    does not say who judges.
  text: |
    Bowl, Drop, Slam, Toss, Poke and both ways of throwing a monster all depend on appearance. Only Poke says who
    decides: everyone, by agreement. Bite damage is left to the Clay Master and will probably be at least 8.

    No chart turns a dent or a lost limb into hit points.
  source: "Part 2: The Powers"
  rules:
    - claydonia.slam
    - claydonia.toss
    - claydonia.poke
    - claydonia.bowl
    - claydonia.drop
    - claydonia.bite
    - claydonia.use-self-as-missile
    - claydonia.use-opponent-as-missile
  readings:
    - id: clay-master
      name: Clay Master judges
      ruling: >-
        The Clay Master looks at the monster and names the appearance damage. Poke is the exception, where the whole
        table agrees on it.
      case: The Clay Master already judges Bite, Stomp and missiles.
    - id: consensus
      name: The table agrees
      ruling: The whole table agrees on all appearance damage, as it does for Poke. Bite stays with the Clay Master.
      case: Poke is the only power that says how to judge appearance, so it can be the model for the rest.
  reason: One judge is quicker and more even than a vote among rivals, and Poke keeps its printed rule.
  asks:
    - it looks squashed and we can't agree how many points that is
    - appearance damage scale
    - who judges appearance
    - how much damage is appearance worth
    - how do we work out damage by appearance
    - who decides how much a slam hurt
    - is there a chart for visual damage
    - my monster is squashed flat, how many hit points is that
    - do we vote on toss damage or does the clay master pick
    - how many points for a dent
    - what number do I add for plus appearance
    - he looks pretty mangled after the drop, how do we put a figure on it
    - is there a maximum for damage based on looks
    - can players overrule the clay master on how bad it looks
    - what does appearance damage mean
    - her frog's head is caved in and she says 3 points while I say 15, how do we settle it
    - the move says to add something for how wrecked he looks, is there any guide to how much
    - my guy came out a bit bent and the thrower named the figure himself, who is meant to judge that
    - it's flat as a pancake with one eye missing, what's a fair number for the state of it
    - we can't agree how much that squashing is worth
    - who decides how bad the squish is
    - slam flattened him, how many points is that

- id: claydonia.dispute.lost-limbs
  kind: dispute
  title: Fighting on after losing a limb
  standing: silent
  likelihood: high
  answer: >-
    The rulebook expects limbs to get torn off, but never spells out how that changes a monster's attacks or movement.
  text: |
    Movement comes from legs and attacks come from limbs, and you may build spares in case some are destroyed. No rule
    says when to count them again, or whether a fallen limb can be stuck back on or a squashed model reshaped. Only Bite
    says that the harm to the model does not last.
  source: "Part 1: The Creation"
  rules:
    - claydonia.attack-limit
    - claydonia.movement
    - claydonia.attack-sizes
    - claydonia.bite
    - claydonia.divide-self
  readings:
    - id: recount
      name: Lost limbs stop working
      ruling: >-
        A limb that comes off no longer counts, so work out attacks and movement from what is left. Clay taken by a Bite
        is put back.
      case: Spare limbs would be pointless if losing one cost nothing.
    - id: fixed-stats
      name: Abilities stay fixed
      ruling: >-
        A monster keeps the attacks and movement it was given at the start, and limbs that come off may be stuck back
        on.
      case: The Clay Master sets those abilities before play, and no rule for a recount is given.
  reason: >-
    The rulebook suggests spare limbs for exactly this reason. Going from three legs to two, for example, takes you from
    3 hand-spans to 2.
  asks:
    - legs and an arm came off, am I slower and do I lose the attack
    - limb fell off
    - reattach a limb
    - my arm fell off, do I lose that attack
    - do I move slower if I lose a leg
    - can I stick a broken piece back on
    - can I repair my monster during the fight
    - does a squashed limb still work
    - two of my four legs snapped off, how far do I move now
    - do my stats change when my model gets wrecked
    - can I still attack with a tail that got ripped off
    - what happens when a body part breaks off
    - can I reshape my creature after it gets flattened
    - do we recount legs after damage
    - my crab's big pincer came away when he got thrown, do I still get to swing it
    - her horse is down to two legs after that splat, does it still go three hands
    - he's quietly pressing his tail back on between goes, is mending your model allowed
    - my spikes have been mashed into a smooth lump, do they still count as weapons
    - his arm came off in the fight, does he lose that attack
    - my wing fell off, can I still fly

- id: claydonia.dispute.size-ladder
  kind: dispute
  title: Giant limbs as accurate as Large
  standing: rulebook
  likelihood: low
  answer: Large and Giant attacks both hit on 9, and Huge and whole-body attacks both hit on 10, as the table prints.
  text: Bigger limbs are harder to hit with in general, but the table gives the exact numbers. A Giant limb does 4d6 and a Large one 3d6, and both hit on 9. A whole-body attack does 6d6 and a Huge one 5d6, and both hit on 10.
  source: "Part 1: The Creation"
  rules:
    - claydonia.attack-sizes
    - claydonia.attack-limit
  readings:
    - id: as-printed
      name: Use the table
      ruling: "Use the printed numbers to hit: Small 7, Medium 8, Large 9, Giant 9, Huge 10 and whole body 10."
      case: The table is exact, while the sentence only describes a trend.
    - id: every-step
      name: Each size is harder
      ruling: "Each size needs one more than the last: Small 7, Medium 8, Large 9, Giant 10, Huge 11 and whole body 12."
      case: It makes every bigger limb harder to hit with, as the sentence promises.
  reason: The table is clear, and changing it would make the biggest attacks nearly useless.
  asks:
    - large and giant both 9
    - giant to-hit typo
    - why do large and giant need the same roll
    - shouldn't a giant appendage be harder to hit with than a large one
    - is the 9 for giant a misprint
    - why are huge and whole body both 10
    - should giant really be 10 to hit
    - why would anyone take large when giant hits just as easily
    - bigger is meant to be less accurate but two rows match
    - is giant strictly better than large
    - should every size step raise the target number
    - my mate's 4d6 arm hits as often as my 3d6 one, is that right
    - my three-dice arm and her four-dice arm both need a 9, shouldn't hers be tougher to land
    - the text says bigger is clumsier, yet the top two sizes each want a 10, is that an error
    - he wants to make the giant limb need 10 because it can't be the same as large, should we
    - is there any catch to going up from three dice to four when the number to hit doesn't change

- id: claydonia.dispute.huge-only
  kind: dispute
  title: Other limbs beside a Huge attack
  standing: unclear
  likelihood: medium
  answer: >-
    The table lists "One huge attack", which could mean that it is the monster's only attack, or just that a monster may
    have only one of that size.
  text: |
    The Huge row does 5d6 and hits on 10. It is the only limb size with a number in its name, and the rulebook does not
    explain why. The row after it is for monsters with no limbs at all.
  source: "Part 1: The Creation"
  rules:
    - claydonia.attack-sizes
    - claydonia.attack-limit
    - claydonia.attacking-limbs
  readings:
    - id: sole-attack
      name: Huge is your only attack
      ruling: A monster with a Huge attack has no other attacking limbs.
      case: Like the whole-body row below it, the row seems to describe the entire monster.
    - id: one-among-others
      name: One Huge plus others
      ruling: A monster may have at most one Huge attack, alongside smaller ones, up to the usual 5 attacks.
      case: The row limits how many Huge attacks you have, and says nothing of other limbs.
  reason: It matches the whole-body row. The other reading allows one Huge and four Giant limbs, or 21d6 a turn.
  asks:
    - huge plus other limbs
    - two huge attacks
    - can I have a huge attack and other attacks too
    - does one huge attack mean it's my only attack
    - can a monster have more than one huge limb
    - I made a massive hammer arm and two little claws, can I use them all
    - can I mix the 5d6 attack with small ones
    - what does the one in one huge attack mean
    - must I give up my other arms to get the huge attack
    - is huge limited to one per monster
    - can I build two enormous 5d6 fists
    - can a huge appendage go alongside giant ones
    - my guy has a colossal five-dice club plus a little tail, does he get to use the tail too
    - Viv has sculpted a pair of mega fists and wants five dice for each, can she have two
    - the judge says taking the enormous weapon means it's my sole swing, is that what it means
    - he hits me with his five-dice jaw and then three small claws, can those go together
    - can I have a huge arm and some small ones

- id: claydonia.dispute.legs-typo
  kind: dispute
  title: The garbled row for one leg
  standing: rulebook
  likelihood: low
  answer: A monster with 1 or 2 legs moves 2 hand-spans, and one with 5 or more moves 4.
  text: In some copies two labels of the movement table are garbled. The row between no legs and 3 or 4 legs can only be 1 or 2 legs, and the last row is 5 legs or more.
  source: "Part 1: The Creation"
  rules:
    - claydonia.movement
  readings:
    - id: one-or-two
      name: One leg moves two spans
      ruling: A monster with 1 or 2 legs moves 2 hand-spans, and one with 5 or more moves 4.
      case: It fills the gap between no legs and three legs exactly.
    - id: one-uncovered
      name: Clay Master sets one leg
      ruling: >-
        A monster with 2 legs moves 2 hand-spans, and one with 5 or more moves 4. The Clay Master sets the speed of a
        one-legged monster.
      case: Only the 2 is certain in that row, and the Clay Master decides movement anyway.
  reason: With 1 to 2 legs, the table covers every number of legs with no gap.
  asks:
    - L-2 legs
    - movement table typo
    - what does L-2 legs mean
    - is the second movement row meant to say 1-2 legs
    - is one leg covered by the movement table
    - the legs chart is garbled
    - does a single leg count the same as two
    - my monster hops on one foot, which row is that
    - is a one legged monster one span or two
    - what does mo ore legs mean
    - misprint in the leg rows
    - does one leg count as no legs
    - my flamingo stands on a single leg, does it go one hand or two
    - the speed chart has a letter L where a number should be, what was it supposed to say
    - he made a pogo stick creature with just one foot and claims the same pace as my biped, fair
    - our printout's leg rows are jumbled nonsense in two places, how should we read them

- id: claydonia.dispute.off-table
  kind: dispute
  title: Coming back from off the table
  standing: silent
  likelihood: high
  answer: >-
    The rulebook says what damage a monster takes when it goes off the table, but not whether or where it comes back.
  text: |
    A monster thrown off by someone else is not hurt by that attack, and one that throws itself off takes damage by
    appearance. Nothing says what happens to it next, or mentions the hits that it took earlier in the turn.
  source: "Part 3: The Arena (The Off-the-Table Rule)"
  rules:
    - claydonia.off-the-table
    - claydonia.bowl
    - claydonia.use-opponent-as-missile
    - claydonia.use-self-as-missile
  readings:
    - id: return-at-edge
      name: Back where it fell off
      ruling: A monster that left the table stays in the game, and goes back at the point where it left. Damage from earlier hits still stands.
      case: The rule protects the victim from damage, so it must be meant to fight on.
    - id: eliminated
      name: Out of the game
      ruling: A monster that leaves the table is out of the game.
      case: It has left the arena, and no rule brings it back.
  reason: >-
    The rule punishes throwing someone off the table. Knocking them out for it would make it the best move in the game.
  asks:
    - my monster is on the floor, is it out or where does it come back
    - ring out
    - return after falling off
    - where do I put a monster that fell off the table
    - am I eliminated if I go off the table
    - can I win by knocking someone off the edge
    - my monster landed on the floor, is it out of the game
    - does a monster come back after being thrown off
    - he bowled me off the edge, where do I restart
    - do I go back to where I was or to the table edge
    - I flung myself and ended up on the carpet, can I rejoin
    - is falling off the table instant death
    - where do you respawn after going out of bounds
    - do my earlier hits still count if he then goes off the table
    - my dragon is lying under the radiator after that throw, is he out or do I put him back
    - we've picked her monster up off the rug, whereabouts on the table does it go
    - he shoved me over the side and is claiming that as a kill, is it
    - I overshot with my own guy and he's on the floor, does he miss a go or climb straight back on
    - my monster is on the floor, is it out of the game
    - does falling off knock you out of the match

- id: claydonia.dispute.crit-resolution
  kind: dispute
  title: How a critical hit's power is used
  standing: unclear
  likelihood: high
  answer: >-
    A double 6 lets you perform a random power, but the rulebook does not make clear whether that is on top of the hit,
    or whether the power's usual roll and costs apply.
  text: |
    Several powers on the table have conditions. Stomp and Slam take all your attacks and need a roll, Use Opponent As
    Missile needs three hits, and Poison needs something sharp. The critical hit rule does not say whether these still
    hold, or whether the limb does its damage too.

    This only matters if you play with critical hits.
  source: Optional Rules (Critical Hits)
  rules:
    - claydonia.critical-hits
    - claydonia.critical-hit-table
  readings:
    - id: free-extra
      name: A free extra
      ruling: >-
        The hit does its normal damage, and the power works once on top, with no further roll to hit, cost or
        conditions. You may decline it after seeing what you rolled.
      case: A critical hit is a reward, and many rows would be unusable if their conditions applied.
    - id: replaces-hit
      name: It replaces the hit
      ruling: >-
        The power works once, with no further roll to hit, cost or conditions, but the limb's own damage is lost. Powers
        that only add to a hit, such as Poison, keep that damage.
      case: You choose to perform the power, which sounds like a swap for the ordinary hit.
    - id: usual-costs
      name: Usual costs and rolls
      ruling: >-
        The hit does its normal damage. You may then use the power only if you meet its usual conditions, pay its cost
        in attacks and make its roll.
      case: Nothing says that a power works differently when it comes from a critical hit.
  reason: It makes every row of the table usable, and needs no extra rolling.
  asks:
    - the crit gave me a power, do I roll for it and keep the normal damage too
    - crit power free
    - crit plus normal damage
    - do I still do my normal damage on a critical hit
    - does the crit power replace my hit
    - do I have to roll to hit again for the critical power
    - I got stomp from a crit, does it use all my attacks
    - crit gave me poison but my arm is blunt, does it work
    - do I need three hits to throw him when it comes from a critical
    - can I turn down the crit power after seeing what it is
    - double six gave me slam but I've already attacked, can I do it
    - is the power from a critical automatic
    - do a power's usual requirements apply on a crit
    - how long do I keep the power from a critical hit
    - my two sixes gave me the finger jab, do I get my claw's usual dice as well
    - her lucky blow came up as the table smash, must she now throw an 8 for it
    - my perfect roll earned the shoe but I've already swung twice, can I still do it
    - he got the toxic result on a lucky blow with a round fist, does it apply regardless

- id: claydonia.dispute.crit-eleven
  kind: dispute
  title: Row 11 of the critical table
  standing: unclear
  likelihood: low
  answer: >-
    Row 11 of the Critical Hit Table names Vampiric Regeneration and Poison with a slash between them, which could mean
    both or a choice of one.
  text: |
    Every other row gives a single power, and the critical hit rule speaks of one power. Poison is also on row 7 by
    itself, and Vampiric Regeneration on row 10. The slash is not explained.
  source: Optional Rules (Critical Hit Table)
  rules:
    - claydonia.critical-hit-table
    - claydonia.critical-hits
    - claydonia.vampiric-regeneration
    - claydonia.poison
  readings:
    - id: pick-one
      name: Pick one of them
      ruling: On an 11, choose either Vampiric Regeneration or Poison.
      case: A critical hit grants one power, and a slash usually means "or".
    - id: both-powers
      name: You get both
      ruling: On an 11, you get both Vampiric Regeneration and Poison for that hit.
      case: Each already has a row of its own, so this rarer row may be meant to combine them.
  reason: The rule grants a single power, and picking one keeps to that.
  asks:
    - crit 11 both or one
    - vampiric/poison slash
    - I rolled 11 on the crit table, do I get both powers
    - does vampiric regeneration/poison mean and or or
    - do I choose between poison and vampiric on an eleven
    - what does the slash mean on the critical table
    - two powers are listed on one crit row, which do I get
    - can I poison and heal from the same critical 11
    - is critical result eleven a choice
    - who picks between the two powers on row 11
    - my crit landed on the line with two names
    - does an 11 on the critical chart combine poison with life drain
    - after two sixes I threw eleven and it lists the bloodsucking and the venom, do I get the pair
    - she's taking both the life drain and the toxic die from one lucky blow, shouldn't she pick
    - my bonus move line has two abilities with a stroke between them, is that either or both
    - he says a five and a six on the lucky blow chart is a choice of two tricks, is it

- id: claydonia.dispute.choose-rows
  kind: dispute
  title: What Choose One and Choose Two allow
  standing: unclear
  likelihood: low
  answer: >-
    The tables have Choose One and Choose Two rows, but do not make clear which powers you may choose from, or how
    Choose Two fits with a mutant's two rolls.
  text: |
    The game has 26 powers. The critical table lists 9 of them, the Mutation and Divide Self table 16, and the victory
    table 24. A Choose row might mean that table's list or the whole set.

    A mutant rolls twice, so Choose Two might give it extra powers or simply end its rolling.
  source: Optional Rules (Critical Hit Table; Random Powers Table; Victory Rewards Table)
  rules:
    - claydonia.random-powers-table
    - claydonia.victory-rewards-table
    - claydonia.critical-hit-table
    - claydonia.mutation
  readings:
    - id: any-except-crits
      name: Any power, except on crits
      ruling: >-
        Choose any power but Mutation, except on a critical hit, where you choose from the critical table. Choose Two
        gives two powers for that one roll, so a mutant can end up with 2 to 4.
      case: >-
        A critical hit needs a power that works at once, while the other tables give lasting powers and set no limit on
        the choice.
    - id: same-table
      name: Only from that table
      ruling: >-
        Always choose from the powers on the table you rolled on. Choose Two gives two powers for that one roll, so a
        mutant can end up with 2 to 4.
      case: A row in a table most naturally points to the rest of that table.
    - id: any-two-total
      name: Any power, mutants keep two
      ruling: >-
        On every table, choose any power but Mutation. A mutant who rolls Choose Two picks both its powers and gets no
        others.
      case: The rows set no limit on the choice, and Mutation promises exactly two powers.
  reason: >-
    It keeps critical hits to powers that suit a single blow, and makes the rare Choose rows a real prize elsewhere.
  asks:
    - choose one from which list
    - choose two extra power
    - I rolled choose one, can I pick any power in the game
    - does choose one only cover powers on that table
    - can I take flight with choose one on the mutation table
    - my mutant rolled choose two, do I still make my second roll
    - can a mutant end up with three or four powers
    - can I pick mutation when I get to choose
    - crit came up 12, can I choose a power that isn't on the crit list
    - can the winner choose shape-shift with choose one
    - does choose two count as both my mutation powers
    - the chart lets me pick, what am I allowed to pick from
    - my freak's roll says I may pick, can I have wings even though they aren't on that list
    - her first chaos roll said to pick two, does she still make the second and end up with three
    - my lucky blow lets me select a trick, is that from the whole book or just that little chart
    - he won, got the free pick, and wants the two-bodies ability that's not among the prizes, can he

- id: claydonia.dispute.duplicate-power
  kind: dispute
  title: Rolling a repeated or unusable power
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say what happens if you roll a power that you already have, or one that your monster's body
    cannot use.
  text: |
    Mutants, divided monsters and winners all roll for powers. A mutant can roll the same one twice, and a winner can
    roll one that it owns. The dice can also give Flight to a monster with no wings, or Poison to one with nothing
    sharp.
  source: "Part 2: The Powers (Mutation, Divide Self); Part 3: The Arena"
  rules:
    - claydonia.mutation
    - claydonia.winner-rewards
    - claydonia.divide-self
    - claydonia.random-powers-table
    - claydonia.victory-rewards-table
  readings:
    - id: re-roll
      name: Roll again
      ruling: Roll again if you get a power that you already have, or one that your monster's body cannot use.
      case: You are promised another power, and a repeat or a useless one is not really that.
    - id: stack
      name: Repeats stack
      ruling: >-
        A repeated power counts twice, doubling its bonus dice or its number of uses. A power that your body cannot use
        is kept but does nothing.
      case: The dice gave it twice, and no rule says that a power counts only once.
    - id: wasted
      name: The roll is wasted
      ruling: Keep what you rolled. A repeated power, or one that your body cannot use, gives you nothing.
      case: Random powers are a gamble, and the rulebook offers no second roll.
  reason: Everyone gets the number of working powers that they were promised, with no need to invent doubled versions.
  asks:
    - I rolled the power that I already have
    - duplicate power
    - same power twice
    - my mutant rolled the same power twice
    - do I reroll a power I already have
    - do two copies of a power stack
    - I won and rolled the power I've already got
    - does double poison add two dice
    - I rolled flight as my reward but have no wings
    - random power my monster can't use, do I roll again
    - got poison from mutation but nothing on me is sharp
    - is a repeat power roll just wasted
    - can I have regenerate twice
    - both mutation rolls came up the same
    - both my lucky-dip rolls gave me the toxic one, do I get it double or throw again
    - my champion already mends itself and its prize is the same mending trick, what now
    - her prize is flying but her monster is a wingless brick, does she get another roll
    - he rolled the ramming trick at random and has nothing to ram with, is he just out of luck
    - got flight but have no wings

- id: claydonia.dispute.victory-hp
  kind: dispute
  title: A champion's hit points next game
  standing: unclear
  likelihood: medium
  answer: >-
    A winner heals to 50 and gains 4d6, but the rulebook does not make clear whether bonuses from several wins add up,
    or what happens to a monster that did not start on 50.
  text: |
    The reward is written for a first win by an ordinary monster, which ends up with 54 to 74 hit points. It does not
    mention a second win, missiles, or the 15 points that a mutant lost.
  source: "Part 3: The Arena (The Winner)"
  rules:
    - claydonia.winner-rewards
    - claydonia.missile-cost
    - claydonia.mutation
  readings:
    - id: reset-to-fifty
      name: 50 plus 4d6 each time
      ruling: >-
        After every win, set the monster to 50 hit points and add a fresh 4d6. Earlier bonuses are lost, and missiles
        are paid for again.
      case: The rule says to heal to 50 and makes no exceptions.
    - id: accumulate
      name: Bonuses add up
      ruling: >-
        After every win, set the monster to 50 hit points plus all its earlier victory bonuses, then add a new 4d6.
        Missiles are paid for again.
      case: A champion collects powers, so it should collect hit points too and never get weaker by winning.
    - id: own-maximum
      name: Own maximum plus 4d6
      ruling: >-
        After every win, heal the monster to its own maximum, with any missile cost, Mutation loss and earlier bonuses
        still counted, then add 4d6.
      case: The 50 may just stand for full health, since most monsters start there.
  reason: It is what the rule literally says, and it stops one champion from growing out of reach.
  asks:
    - second win, does the bonus health pile on top of the last
    - victory bonuses stack
    - second win hit points
    - do the winner's extra hit points add up over several games
    - I've won twice, do I get 8d6 extra
    - does my champion lose last game's bonus health when it wins again
    - does a winning mutant go back to 50 or 35
    - does the winner have to pay for missiles again
    - my champ had 66 and won again, does it drop back to fifty
    - is the 4d6 winner bonus permanent
    - does a winner with missiles heal to 50 or its own total
    - how much health does a repeat champion start with
    - is the victory health cumulative
    - my dragon came in on 65 from last week's win and won again, do the new dice go on 65 or 50
    - her freak began on 35 and won, does it really jump up to fifty before the bonus
    - he has three victories and has been piling up the bonus life each time, is that right
    - my winner had paid 8 life for pellets, does that come off again in the next battle

- id: claydonia.dispute.electric
  kind: dispute
  title: How often idling hurts
  standing: unclear
  likelihood: low
  answer: >-
    Electric Motivation deals 2d6 after 3 rounds without offensive action, but the rulebook does not make clear how
    often it strikes if the monster stays idle.
  text: |
    The first shock is plain. The rule does not say whether the count then starts again. Over six idle rounds, that is
    the difference between two shocks and four.
  source: Optional Rules (Electric Motivation)
  rules:
    - claydonia.electric-motivation
  readings:
    - id: every-third-round
      name: Every third idle round
      ruling: An idle monster takes 2d6 after every 3 idle rounds in a row, and the count starts again after each shock.
      case: The rule prices 3 idle rounds at 2d6, and no more.
    - id: every-round
      name: Every round from the third
      ruling: >-
        An idle monster takes 2d6 after its third idle round in a row, and again after every further round until it
        takes offensive action.
      case: In each later round it has still gone 3 rounds without acting, and the rule is there to end stalling.
  reason: It is the milder reading, and the rule does not ask for more.
  asks:
    - we zapped him once and he's still hiding, when is the next shock
    - electric motivation repeat
    - idle damage every round
    - does electric motivation hit again on the fourth round
    - does the idle count reset after the shock
    - how often does electric motivation trigger after the first time
    - I got zapped for stalling, do I get three more rounds
    - is it 2d6 every round once I've been passive for three
    - he's been hiding six rounds, how many shocks is that
    - does the camping penalty keep repeating
    - is the stalling damage a one-off
    - still running away after the first zap, when is the next
    - do I take the inactivity damage each turn or every third turn
    - Nat took her jolt in round three and is still running in round four, does she get another now
    - I've had one zap for dawdling, does my count go back to nothing
    - he's dodged us for seven rounds straight, is that two lots of shock or five
    - once the coward's punishment has begun, does it keep coming every round until she fights

- id: claydonia.dispute.host-and-variants
  kind: dispute
  title: A playing Clay Master; undefined variants
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say whether the Clay Master may also play, and it names Power players and Jump circles without
    giving rules for either.
  text: |
    The Clay Master sets every monster's abilities, judges damage and can be told everyone's secret power. Nothing says
    whether that person has a monster too, and no number of players is given.

    Power players and Jump circles are only mentioned as examples of extra rules. To use them, your group has to make up
    how they work.
  source: "Part 1: The Creation; Part 2: The Powers; Part 3: The Arena"
  rules:
    - claydonia.declaring-powers
    - claydonia.extra-rules
    - claydonia.hit-points
  readings:
    - id: also-plays
      name: Clay Master plays too
      ruling: >-
        The Clay Master may have a monster, and the other players judge anything that involves it. Power players and
        Jump circles are not used unless your group invents rules for them.
      case: Everybody makes a monster, and a small group may have nobody to spare.
    - id: referee-only
      name: Clay Master only referees
      ruling: >-
        The Clay Master referees and has no monster. Power players and Jump circles are not used unless your group
        invents rules for them.
      case: Someone who knows every secret and judges the damage cannot compete fairly.
  reason: Everybody makes a monster, so nobody has to sit out. If someone is happy just to referee, that keeps the secret powers safer.
  asks:
    - playing clay master
    - can the clay master play too
    - does the referee get a monster
    - can we play without a separate clay master
    - there are only two of us, can one be the judge and fight as well
    - is it fair for the host to fight when he knows our powers
    - who judges the clay master's own monster
    - does the game master have to sit out
    - can the person running the game join the battle
    - I'm the one rating everybody's models but I've made a crab too, can I enter it
    - Dad knows all our secret tricks because he's judging, and now he wants to fight, is that allowed
    - none of the three of us wants to sit out and referee, can we share the job and all play
  facts:
    - answer: "Power players and Jump circles have no rules: the rulebook only names them, so your group would have to invent them."
      asks:
        - jump circles rules
        - how do jump circles work
        - how does the power players variant work
        - where are the rules for power players and jump circles
        - the rules mention some circles you jump on and never explain them, how do they work
