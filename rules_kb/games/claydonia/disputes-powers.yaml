- id: claydonia.dispute.drop-limit
  kind: dispute
  title: How many Drops in a round
  standing: unclear
  likelihood: high
  answer: >-
    The Drop's last sentence says that you may "only" use it "multiple times" a round, so it is not clear whether you
    can repeat it or get just one.
  text: |
    The sentence seems to be half of one rule and half of another. It goes on to warn that you may need to move to
    follow up your attack. An earlier tip suggests saving the Drop for your last limb.
  source: "Part 2: The Powers (The Drop)"
  rules:
    - claydonia.drop
    - claydonia.bowl
  readings:
    - id: repeatable
      name: Drop more than once
      ruling: >-
        You may use the Drop several times in a round. Each try uses one attack, and you must be able to reach the
        target again.
      case: The warning about moving to follow up only makes sense if you can go again.
    - id: once-a-round
      name: Once a round
      ruling: You may use the Drop only once in a round.
      case: The word "only" suggests a limit, and so does the tip about saving it for your last limb.
  reason: Removing one stray word makes the whole sentence work.
  asks:
    - I picked him up and dropped him a second time this round
    - multiple drops
    - drop once per round
    - how many times can I use the drop in a round
    - can I drop someone twice in one turn
    - what does only use this multiple times mean
    - is the drop limited to one a turn
    - can all five of my attacks be drops
    - I just dropped him, can I pick him up and do it again
    - she keeps lifting and dropping my monster in the same go, is that allowed
    - can I drop two different monsters in one round
    - is the drop repeatable
    - is the word only in the drop a typo
    - I've hoisted him and let him fall once and have three arms left, can I do it again this go
    - she has let my guy plummet four times in a row in one round, is there no limit
    - the last line of the lift and let go move reads like nonsense, is it once a round or many
    - he let me fall, walked over to where I bounced and lifted me again, can he repeat it

- id: claydonia.dispute.drop-roll
  kind: dispute
  title: The roll needed for a Drop
  standing: unclear
  likelihood: high
  answer: >-
    The Drop works like the Bowl, which hits on 7, but the limb also does its damage, so it is not clear whether you
    need 7 or the limb's own number.
  text: |
    The Bowl replaces one attack and uses the standard roll. The Drop copies it, then adds the damage of the limb used.
    Limbs normally need 7 to 10 depending on size, so a big limb would hit far more often in a Drop than on its own.
  source: "Part 2: The Powers (The Drop, The Bowl)"
  rules:
    - claydonia.drop
    - claydonia.bowl
    - claydonia.attack-sizes
    - claydonia.standard-to-hit
  readings:
    - id: standard-seven
      name: Roll 7 or more
      ruling: A Drop succeeds on 7 or more whichever limb you use, and that limb's damage is added.
      case: The Drop takes its roll from the Bowl, and limb damage is listed as an extra.
    - id: limb-number
      name: Use the limb's number
      ruling: A Drop needs the usual number to hit of the limb you use, and that limb's damage is added.
      case: If the limb does its damage, it should have to make its own roll.
  reason: The Drop lists how it differs from the Bowl, and the roll is not among the differences.
  asks:
    - drop 7 or limb number
    - drop to-hit number
    - what do I need to roll for the drop
    - does the drop use my limb's to hit number
    - is the drop always a 7 even with a giant arm
    - I'm dropping him with my large claw, do I need 7 or 9
    - does limb size make the drop harder
    - do I roll separately for the limb and the drop
    - he gets his 4d6 arm damage on a seven by dropping, is that right
    - does the drop use the standard roll like bowl
    - what target number to lift someone up and let go
    - which roll decides whether a drop works
    - I threw an 8 to hoist him with my giant arm, which normally needs 9, does he fall
    - she says lifting and letting go always works on a 7 whichever limb she uses, does it
    - my big claw is doing the hoisting, do I go by its own number or the basic one
    - he wants one roll for the arm connecting and another for letting me fall, is it one or two

- id: claydonia.dispute.stomp-limit
  kind: dispute
  title: Whether a missed Stomp counts
  standing: contradiction
  likelihood: high
  answer: >-
    Stomp is first limited to two successes a game and later to doing it twice a game, so the rulebook disagrees about
    whether a miss uses one up.
  text: |
    The power opens by saying that it can only succeed twice in a game. It closes by saying that you can only do it
    twice, with no mention of success. If misses count, about one stomper in six never lands a Stomp at all.
  source: "Part 2: The Powers (Stomp)"
  rules:
    - claydonia.stomp
  readings:
    - id: two-successes
      name: Two successful Stomps
      ruling: A missed Stomp does not use one up. You may keep trying until you have landed two in the game.
      case: The opening words speak of successes, and the closing ones may just be a short reminder.
    - id: two-attempts
      name: Two attempts
      ruling: A missed Stomp uses one up, as you may try it only twice in a game.
      case: The closing words limit doing it at all, and 12d6 is strong enough to deserve the risk.
  reason: The statement about successes is the more exact of the two, and a Stomp already costs all your attacks.
  asks:
    - she missed once and landed once, and wants a third go
    - do failed attempts use up the shoe
    - missed stomp counts
    - stomp attempts or successes
    - does a failed stomp use up one of my two
    - is stomp two tries or two hits
    - I missed my stomp, do I still have both left
    - can I keep trying to stomp until it works twice
    - I've fluffed the shoe roll twice, can I try a third time
    - do only successful stomps count toward the limit
    - he hit one stomp and missed one, does he get another
    - is a stomp wasted if I roll under 7
    - how many times can I attempt a stomp if I keep missing
    - do I lose a use of the shoe smash on a miss
    - I called for my trainer and threw a 5, has that burnt one of my pair
    - she has tried the boot three times and only landed one, is she out of tries
    - he says whiffed footwear rolls don't count towards his two, do they
    - both my goes with the slipper failed on the dice, is the ability finished for this match
    - I whiffed my stomp, do I still have two left
    - two misses with the shoe, am I out of stomps

- id: claydonia.dispute.missile-halving
  kind: dispute
  title: Missile Mastery's halved hit points
  standing: unclear
  likelihood: high
  answer: >-
    Missile Mastery says that hit points lost and gained are halved "as normal", but no normal halving rule exists, so
    the price of its missiles is unclear.
  text: |
    Missiles made before the game cost 2 hit points for each die of damage. Missile Mastery lets you tear off missiles
    and absorb them again during play, at a halved rate, without saying what is halved.

    A 4d6 missile could be worth 4 hit points, 8, or about 7.
  source: "Part 2: The Powers (Missile Mastery); Part 1: The Creation"
  rules:
    - claydonia.missile-mastery
    - claydonia.missile-cost
  pair: [claydonia.missile-mastery, claydonia.missile-cost]
  readings:
    - id: one-per-die
      name: 1 hit point per die
      ruling: >-
        With Missile Mastery, tearing off a missile costs 1 hit point per damage die, and absorbing one gives back 1 per
        die.
      case: That is half of the usual price of 2 per die.
    - id: two-per-die
      name: 2 hit points per die
      ruling: >-
        With Missile Mastery, tearing off a missile costs 2 hit points per damage die, and absorbing one gives back 2
        per die.
      case: The words "as normal" point to the usual price, which is already about half a die's average damage.
    - id: half-rolled
      name: Half the dice rolled
      ruling: >-
        With Missile Mastery, roll a missile's damage dice when you tear it off or absorb it, and lose or gain half the
        total, rounded down.
      case: The missile's damage is the nearest number that could be halved.
  reason: It gives "halved" a meaning, and tearing off a missile and absorbing it again never creates hit points.
  asks:
    - missile mastery hp cost
    - halved as normal
    - how many hit points does it cost to rip off a missile with missile mastery
    - how much do I heal when I absorb a missile
    - what is halved in missile mastery
    - is it 1 or 2 hp per die with missile mastery
    - I tore a 4d6 chunk off myself mid fight, how much health do I lose
    - do I get back the full cost when I reabsorb my missile
    - are missile mastery missiles half price
    - I squished my ammo back into my body, how many points do I gain
    - do I roll the missile's dice and halve them for the cost
    - where is the normal halving rule for missiles
    - my ammo expert tore off a three-dice lump mid-battle, do I lose 3 life or 6
    - she pressed a two-dice pellet back into her body, exactly how many points does that return
    - the ammo trick says the life is halved like usual, but usual where, and half of what
    - he pays just one point a die for shots he rips off himself while we paid two, is that right

- id: claydonia.dispute.shape-example
  kind: dispute
  title: The 31 hit point Shape-Shift example
  standing: rulebook
  likelihood: low
  answer: Missiles cost 2 hit points a die. The 31 hit points in the Shape-Shift example cannot come from that price, and only illustrate how wounds carry over.
  text: |
    Getting from 50 to 31 would take nine and a half dice of missiles. Nine dice leave 32 and ten leave 30. The rest of
    the example is right: 30 damage carried into a form with 31 leaves 1.
  source: "Part 2: The Powers (Shape-Shift); Part 1: The Creation"
  rules:
    - claydonia.shape-shift
    - claydonia.missile-cost
    - claydonia.missile-damage
  pair: [claydonia.shape-shift, claydonia.missile-cost]
  readings:
    - id: illustration
      name: 31 is only an illustration
      ruling: Missiles always cost 2 hit points per die. The 31 in the Shape-Shift example is just a made-up number.
      case: The example is there to show wounds carrying over, not the price of missiles.
    - id: odd-costs
      name: Odd costs are possible
      ruling: The Clay Master may price missiles at an odd number of hit points, so a form can start on 31.
      case: The Clay Master decides what each missile is worth, and the example shows such a total.
  reason: The price of missiles is stated plainly, and an example about something else should not change it.
  asks:
    - 31 hp example
    - odd missile cost
    - how does the shape-shift example get 31 hit points
    - can missiles cost an odd number of hit points
    - is 31 in the shape shift example a mistake
    - how many missiles leave a monster on 31
    - can I have half a die of missile
    - the example form lost 19 points to missiles, how
    - can my second form start on an odd total
    - 50 minus 2 per die never makes 31
    - should the shapeshift example say 30 or 32
    - does the 31 mean missiles have a different price
    - the sample about changing bodies has one on thirty-one life from ammo, how could that happen at two a die
    - Raj says the werewolf example proves pellets can cost an odd amount, does it
    - I tried to copy the second body in the book's illustration and can only reach 30 or 32, what's wrong
    - nineteen life spent on shot in that transforming example doesn't divide by two, is it a slip

- id: claydonia.dispute.shape-lethal
  kind: dispute
  title: Shifting into a form too weak to live
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say what happens if you Shape-Shift into a form that has too few hit points to survive your
    wounds.
  text: |
    The damage you have taken follows you from one form to the other. The example stops with 1 hit point left. It does
    not cover, say, taking 35 damage and then changing into a form that has only 30 hit points.
  source: "Part 2: The Powers (Shape-Shift)"
  rules:
    - claydonia.shape-shift
    - claydonia.hit-points
  readings:
    - id: refused
      name: The shift is refused
      ruling: You cannot Shape-Shift into a form that your wounds would kill. You stay as you are.
      case: No player would mean to do it, and the sum can be checked before rolling.
    - id: fatal
      name: The shift kills you
      ruling: If you Shape-Shift into a form that cannot survive your wounds, your monster dies.
      case: Wounds carry over with no exception, and the example reads like a warning.
  reason: Nobody should be knocked out of the game by a slip in arithmetic.
  asks:
    - my wounds are more than my other body has, do I die if I change
    - lethal shape-shift
    - shape shift below zero
    - can shape-shifting kill me
    - what if my damage is more than my other form's hit points
    - I've taken 35 and my second body only has 30, can I change
    - do I die if I transform into a weaker form
    - am I allowed to shift into a form that would be dead
    - can I take back a shape shift that would kill me
    - I morphed and now my health is negative
    - is the change blocked when my wounds are too big for the other shape
    - switching bodies would leave me on zero, what happens
    - do I stay on 1 hp if shape-shift would finish me off
    - I've lost 40 life and my other model only ever had 38, what happens if I turn into it
    - she changed into her frailer body and the sums put her below nothing, is she dead
    - he wants to undo his transformation now he's seen it would finish him, can he
    - my wounds exactly equal my wolf body's whole life, am I even allowed to try the change
    - my other form has less health than I've lost

- id: claydonia.dispute.rounding
  kind: dispute
  title: Rounding dice, spans and halves
  standing: silent
  likelihood: high
  answer: >-
    The rulebook never says how to round part of a die, part of a hand-span or half of an odd number of hit points.
  text: |
    Use Self As Missile and Scavenger give a die for every 10 hit points. Charge and the Bowl give a die for every
    hand-span, and Divide Self halves your hit points. The examples only use numbers that divide neatly.

    Throwing yourself at 45 hit points could do 6d6 or 7d6, and a corpse with a maximum of 46 could give 4d6 or 5d6.
  source: "Part 2: The Powers (Use Self As Missile, Scavenger, Charge, The Bowl, Divide Self)"
  rules:
    - claydonia.use-self-as-missile
    - claydonia.scavenger
    - claydonia.charge
    - claydonia.bowl
    - claydonia.divide-self
  readings:
    - id: down
      name: Round down
      ruling: >-
        Round down, counting only full tens of hit points and full hand-spans. When Divide Self splits an odd total, one
        half gets the spare point.
      case: A die for each ten, or each span, is earned only when you have the whole of it.
    - id: nearest
      name: Round to the nearest
      ruling: >-
        Round tens of hit points and hand-spans to the nearest whole number, with halves going up. When Divide Self
        splits an odd total, one half gets the spare point.
      case: It stays closest to the true amount.
    - id: up
      name: Round up
      ruling: >-
        Round up, so any part of ten hit points or of a hand-span counts as a whole one. When Divide Self splits an odd
        total, one half gets the spare point.
      case: Every bit of clay and distance counts for something.
  reason: It is the quickest to work out, and it never gives a die that was not fully earned.
  asks:
    - round up or down
    - rounding fractions
    - do we round up or down
    - I'm on 45 hp, is use self as missile 6d6 or 7d6
    - does half a hand span count for charge damage
    - I bowled him two and a half spans, how many dice
    - the corpse had 46 max hp, does scavenger get 4 dice or 5
    - how do I split an odd number of hit points with divide self
    - I have 37 health and divide, who gets the extra point
    - do partial hand spans count
    - what if my hit points aren't a multiple of ten when I throw myself
    - what do we do with remainders
    - round to nearest
    - I rolled her monster three and a bit hands along the table, does the bit earn a die
    - my blob is on 25 and coming apart, do the twins get 12 or 13
    - he's on 38 life and flinging himself, does that count as three tens or four
    - my rush covered nearly four hands but not quite, do we call it three or four

- id: claydonia.dispute.charge-cost
  kind: dispute
  title: How many attacks a Charge uses
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a Charge uses one of your attacks or all of them.
  text: |
    Charge is called an attack, and has its own number to hit and its own damage. Most other attacking powers say
    whether they replace one attack or all, but Charge does not. Nor does it mention the usual damage of the limb that
    you charge with.
  source: "Part 2: The Powers (Charge)"
  rules:
    - claydonia.charge
    - claydonia.attack-limit
  pair: [claydonia.charge, claydonia.attack-limit]
  readings:
    - id: one-attack
      name: One attack
      ruling: >-
        A Charge uses one attack, and its dice replace that limb's usual damage. Your other attacks can still be used or
        saved.
      case: The powers that cost all your attacks say so, and Charge does not.
    - id: all-attacks
      name: All attacks
      ruling: A Charge uses all your attacks for the round, and its dice replace the limb's usual damage.
      case: It is a big move with the whole body, like Slam or Stomp.
  reason: It adds no cost that the rulebook does not print, and Charge is already limited to every other round.
  asks:
    - after charging I want to swing my other limbs too
    - charge uses all attacks
    - attack after charging
    - does a charge use one attack or all of them
    - can I make my other attacks after a charge
    - is charge in place of all attacks
    - I rammed him with my horns, can I claw him too
    - how many attacks does charge cost
    - do I have counterattacks left after a charge that connects
    - do I add my horn's damage to the charge dice
    - does charge damage replace the limb's damage
    - he charged and then swung four more times, is that legal
    - is charging my whole turn
    - my rhino has just ploughed into her and has two claws unused, can they swing now
    - he rammed me and says he still has four blows saved for hitting back, does he
    - she's adding her horn's own three dice on top of the run-up dice, is that right
    - does thundering into someone spend a single swing or everything I've got this round
    - can I keep swinging after a ram
  meets:
    - these: [claydonia.charge]
      those: [claydonia.bowl, claydonia.drop, claydonia.use-opponent-as-missile]
      answer: "{that} needs attacks to spare, and the rulebook does not say whether a Charge uses one of your attacks or all of them."

- id: claydonia.dispute.charge-short
  kind: dispute
  title: What falling short on a Charge means
  standing: unclear
  likelihood: high
  answer: >-
    A Charge that falls short leaves you confused, but the rulebook does not make clear whether that means failing to
    reach the target or also missing the roll.
  text: |
    The warning comes straight after the number needed to hit, which is 8, so it could be about distance or about dice.
    A confused monster can only counterattack for its next action, and "action" is not defined.

    A roll for 8 misses more often than it hits, so the difference is large.
  source: "Part 2: The Powers (Charge)"
  rules:
    - claydonia.charge
  readings:
    - id: distance-only
      name: Only if you cannot reach
      ruling: >-
        A Charge that arrives and misses does not confuse you. Only one that fails to reach the target does: you then
        lose your next turn, but may counterattack.
      case: Falling short is ordinarily about distance, and a Charge is a measured run.
    - id: miss-too
      name: A miss confuses you too
      ruling: >-
        You are confused if your Charge fails to reach the target or you roll under 8. You then lose your next turn, but
        may counterattack.
      case: The warning follows the number to hit, and a roll can fall short too.
  reason: It is the everyday meaning of the words. Otherwise most Charges would cost you a turn.
  asks:
    - I reached him but missed the roll, am I confused
    - missed charge confused
    - charge fall short meaning
    - am I confused if I miss the charge roll
    - does fall short mean distance or the dice
    - I reached him but rolled a 6 on my charge, am I confused
    - is rolling under 8 falling short
    - do I lose my next turn for a charge that arrives but misses
    - does confusion only happen when I don't reach the target
    - I ran all the way in and whiffed the headbutt, am I dazed
    - is there a penalty for failing the charge to hit roll
    - does next action mean my whole next turn after a short charge
    - what counts as falling short when charging
    - my bull got all the way to her but I threw a 5, is he dazed or did he just miss
    - she says failing the dice on my ram counts as coming up short, does it
    - he reached me, whiffed his headbutt and wants a normal go next time, does he get one
    - my stampede arrived fine and only the roll let me down, do I suffer the muddled penalty
    - I reached him but rolled a 6 on the charge, am I confused
    - ram missed the roll, am I dazed
    - am I confused if I get there and miss

- id: claydonia.dispute.vampire-dice
  kind: dispute
  title: Vampiric healing per die or per hit
  standing: rulebook
  likelihood: high
  answer: Vampiric Regeneration heals 1d3 for every die of damage that you inflict, not once a hit, so a 3d6 hit heals 3d3.
  text: The power counts dice of damage, and they are successful when the attack lands. Damage judged by appearance has no dice, and is not mentioned.
  source: "Part 2: The Powers (Vampiric Regeneration)"
  rules:
    - claydonia.vampiric-regeneration
  readings:
    - id: per-die
      name: 1d3 per damage die
      ruling: Heal 1d3 for every damage die of an attack that hits, so a 3d6 hit heals 3d3.
      case: The power counts dice of damage, not attacks.
    - id: per-hit
      name: 1d3 per hit
      ruling: Heal 1d3 for each attack that hits, however many damage dice it rolls.
      case: Only a roll to hit can be successful, and this keeps the healing close to Regenerate's.
  reason: The power speaks of dice of damage, so counting them is the closest fit.
  asks:
    - is it one healing roll for each damage die or one for each hit
    - vampiric per die or per hit
    - successful dice of damage
    - does vampiric regeneration heal per die or per attack
    - I hit for 3d6, do I heal 1d3 or 3d3
    - what is a successful die of damage
    - do bigger limbs heal a vampire more
    - how many d3 do I roll after a giant limb hits
    - is the life steal once per hit
    - my mate drains four lots of health from one swing, is that right
    - does each damage die count for vampire healing
    - my bloodsucker landed one four-dice blow, do I get one little healing roll or four
    - she's rolling to heal for every die she hurt me with, isn't it once for each swing that lands
    - he says only damage dice that roll high count as successful for his leech, what does successful mean there
  facts:
    - answer: "Damage judged by appearance heals a vampire nothing as printed: the rulebook gives no healing except for dice of damage."
      standing: silent
      asks:
        - does a vampire heal from appearance damage
        - do I drain life from judged damage
        - does vampiric regeneration work on damage that has no dice
        - I smashed him for 12 judged purely on looks, does my life drain get anything with no dice rolled

- id: claydonia.dispute.scavenge-cap
  kind: dispute
  title: Scavenging above your maximum
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a Scavenger can feed its way above its maximum hit points.
  text: |
    Regenerate and Vampiric Regeneration both stop at your normal maximum. Scavenger gives hit points for missiles and
    corpses, and mentions no limit. It says that you go to the leftovers, but not how close you must get.
  source: "Part 2: The Powers (Scavenger)"
  rules:
    - claydonia.scavenger
    - claydonia.regenerate
    - claydonia.vampiric-regeneration
  readings:
    - id: uncapped
      name: No upper limit
      ruling: A Scavenger may go above its maximum hit points. It must touch the leftovers to feed on them.
      case: Both regeneration powers state a limit, and this one does not.
    - id: capped
      name: Stops at your maximum
      ruling: >-
        A Scavenger cannot go above its maximum hit points, and any extra is lost. It must touch the leftovers to feed
        on them.
      case: A maximum should hold for every kind of healing.
  reason: It adds no limit that the rulebook does not print, and the supply of leftovers runs out anyway.
  asks:
    - I'm unhurt and keep eating, can I go above my starting health
    - scavenger overheal
    - scavenger hp cap
    - can scavenger take me above 50
    - can I scavenge past my maximum hit points
    - is there a limit to how much health a scavenger can gain
    - I'm on 45 and ate a corpse for 18, am I on 50 or 63
    - can I feed on scraps at full health
    - does scavenger have the same cap as regenerate
    - he's eaten his way to 80 hit points, is that allowed
    - are extra scavenged points lost
    - do I have to touch the remains to scavenge them
    - can eating dead monsters push me over my starting health
    - my rat is unhurt and there's a carcass beside it, can it gorge up past fifty
    - she has munched three dead monsters and is on 94, shouldn't she have stopped at full
    - I'm on 48 and a spent pellet gave me 5, do I keep the three over
    - he says eating leftovers has a ceiling like the other healing tricks, does it
    - I'm on full health and ate a corpse, do I go over 50
  meets:
    - these: [claydonia.regenerate, claydonia.vampiric-regeneration]
      those: [claydonia.scavenger]
      answer: "{this} stops at your normal maximum, but the rulebook does not say whether a Scavenger's feeding does."

- id: claydonia.dispute.regen-move
  kind: dispute
  title: What counts as moving for Regenerate
  standing: unclear
  likelihood: medium
  answer: >-
    Regenerate heals 1d6 when your monster moves, once a turn, but the rulebook does not make clear whether it must
    really travel, or whether being moved counts.
  text: |
    "Moves" could mean crossing the table or simply taking a turn, since the initiative rule uses the word that way. No
    least distance is given, and nothing is said about being bowled, thrown or swapped.
  source: "Part 2: The Powers (Regenerate)"
  rules:
    - claydonia.regenerate
    - claydonia.turn
  readings:
    - id: own-movement
      name: Any move of your own
      ruling: >-
        Heal 1d6 once on your turn if your monster moves itself any distance. Standing still or being moved by others
        heals nothing.
      case: The power names your monster as the one that moves.
    - id: every-turn
      name: Every turn regardless
      ruling: Heal 1d6 once on each of your turns, even if your monster stays where it is.
      case: Your move can just mean your turn, and a tiny shuffle would earn the healing anyway.
    - id: forced-too
      name: Being moved counts too
      ruling: >-
        Heal 1d6 whenever your monster changes position, even if someone else moves it, at most once in each player's
        turn.
      case: The power says every time it moves, without saying who must cause it.
  reason: It keeps the condition that the rulebook prints, and does not turn an enemy's attack into healing.
  asks:
    - I stayed put or just wiggled and still rolled to heal
    - regenerate standing still
    - regenerate minimum move
    - do I have to move to regenerate
    - do I heal if I stay where I am with regenerate
    - how far must I move for regenerate to work
    - does a tiny shuffle count as moving for regeneration
    - I got bowled across the table, do I regenerate
    - does being thrown trigger regenerate
    - he wiggles on the spot to heal each turn, is that allowed
    - does regenerate's move just mean taking my turn
    - I only attacked this go and didn't walk, do I get my 1d6 back
    - does forced movement heal a regenerating monster
    - my self-mending troll stood and fought without taking a step, does he still get his die
    - she nudges her starfish a millimetre each go just to heal, is that enough of a move
    - he flung my mending guy across the table, does that trip earn me a heal
    - somebody switched my position with another monster's, does my walking heal go off
    - I didn't budge this turn, do I still heal
    - can I shuffle a millimetre to heal
  meets:
    - these:
        - claydonia.bowl
        - claydonia.change-places
        - claydonia.drop
        - claydonia.slam
        - claydonia.toss
        - claydonia.use-opponent-as-missile
      those: [claydonia.regenerate]
      answer: Regenerate heals when your monster moves, and the rulebook does not make clear whether being moved by {this} counts.

- id: claydonia.dispute.divide-again
  kind: dispute
  title: Splitting more than once
  standing: unclear
  likelihood: high
  answer: >-
    Divide Self can be used at any time, but the rulebook does not make clear whether the two halves can split again.
  text: |
    The halves each get half the hit points and share a new random power. The rulebook does not say whether they also
    keep Divide Self, though it only ever talks about a pair.

    It also leaves out their maximum hit points, their place in the turn order, and who wins if they are the last two
    alive.
  source: "Part 2: The Powers (Divide Self)"
  rules:
    - claydonia.divide-self
    - claydonia.random-powers-table
  readings:
    - id: one-split
      name: Split only once
      ruling: >-
        You split once, and the new power replaces Divide Self. Each half has half your current and maximum hit points.
        Both act on your initiative, and you win if only your halves are left.
      case: Everything in the power is written for exactly two halves.
    - id: split-again
      name: Halves may split again
      ruling: >-
        The halves keep Divide Self and may split again, halving current and maximum hit points each time. All act on
        your initiative, and you win if only your pieces are left.
      case: You may split at any time, and the new power is given as an addition.
  reason: The rules for sharing a power and raising a dead half only cover a pair.
  asks:
    - she wants to cut her halves into quarters
    - divide twice
    - split into four
    - can I use divide self more than once
    - can each half split again
    - do the halves keep divide self after splitting
    - does the random power replace divide self
    - my friend wants to chop his blob into eight pieces, can he
    - how many times can a monster divide
    - do both halves act on the same initiative
    - only my two halves are left, do I win or must they fight
    - is each half's maximum health halved as well
    - can I keep splitting to get more random powers
    - do my two pieces roll separately for turn order
    - my blob is already two blobs, can one of those come apart as well
    - Ty has gone from one worm to two to four and is rolling a new trick each time, can he
    - my twins are the only things left alive, have I won or do they have to scrap
    - now that she's two monsters, do they go together or each get a place in the order

- id: claydonia.dispute.divide-attacks
  kind: dispute
  title: The attack limit after dividing
  standing: silent
  likelihood: medium
  answer: >-
    The rulebook does not say whether the limit of 5 attacks a round applies to each half of a divided monster or to
    both together.
  text: |
    Each half gets the attacks that suit its new shape. The limit of 5 was written for a player with one monster. A
    monster built with many spare limbs could therefore have up to 10 attacks after splitting, or still only 5.
  source: "Part 2: The Powers (Divide Self); Part 1: The Creation"
  rules:
    - claydonia.divide-self
    - claydonia.attack-limit
  pair: [claydonia.divide-self, claydonia.attack-limit]
  readings:
    - id: five-each
      name: Five for each half
      ruling: Each half may make up to 5 attacks a round, if it has the limbs for them.
      case: The halves are called monsters, and every monster has its own allowance.
    - id: five-shared
      name: Five between them
      ruling: The two halves may make up to 5 attacks a round between them.
      case: The limit is addressed to the player, and splitting should not double it.
  reason: Each half is treated as a monster in its own right, and it still needs a real limb for every attack.
  asks:
    - my two halves make more than five attacks between them
    - divide self ten attacks
    - halves share attack limit
    - does each half get five attacks
    - is the five attack limit shared after I divide
    - can I make ten attacks with two halves
    - I split my eight armed monster, can all eight arms swing
    - is the attack cap per player or per body with divide self
    - does splitting double my attack limit
    - do my two pieces draw counterattacks from one pool
    - one half attacked five times, can the other still attack
    - what is the most attacks a divided monster can make
    - he cut himself in two and now swings seven times, is that legal
    - my octopus is now two four-armed things, is that eight swings a round or still five
    - her left twin hit me five times and now the right twin is starting, is that allowed
    - he says coming apart gives each piece its own full set of blows, does it
    - one of my pair used three swings, does the other have two left or five

- id: claydonia.dispute.teleport-fail
  kind: dispute
  title: Where a failed Teleport lands
  standing: unclear
  likelihood: high
  answer: >-
    A minor Teleport failure sends you astray by a d8 and a d6, but the rulebook does not say which failures are minor
    or how to read those dice.
  text: |
    Teleport works on 7 or more. No other kind of failure is described, and the d8 and d6 are given no directions or
    units. A failed escape lets your opponent counterattack as usual, with no word on whether you move.

    The rulebook also does not say whether you may walk in a turn when you Teleport.
  source: "Part 2: The Powers (Teleport)"
  rules:
    - claydonia.teleport
  readings:
    - id: always-scatter
      name: Every failure scatters
      ruling: >-
        A failed Teleport moves you from where you stand: the d8 picks one of eight compass directions and the d6 gives
        the hand-spans. A failed escape from counterattacks leaves you in place. Teleporting to travel replaces walking.
      case: Only one kind of failure is described, so it can serve for them all.
    - id: near-miss
      name: Only 5 or 6 scatters
      ruling: >-
        A Teleport that fails on a 5 or 6 moves you from where you stand: the d8 picks one of eight compass directions
        and the d6 gives the hand-spans. A lower roll, or a failed escape, leaves you in place. Teleporting to travel
        replaces walking.
      case: Calling some failures minor suggests that only near misses move you.
  reason: >-
    It needs no invented line between minor and major failures, and a failed escape still leaves you there to be hit.
  asks:
    - I failed the roll to blink and nobody knows where I end up
    - teleport minor failure
    - teleport scatter dice
    - what counts as a minor failure on teleport
    - how do I read the d8 and d6 for a failed teleport
    - which direction is each number on the d8
    - is the teleport d6 in inches or hand spans
    - I rolled a 3 to teleport, do I scatter or stay put
    - is there a major teleport failure
    - does every failed teleport move me randomly
    - I botched my blink away after attacking, do I still get moved
    - can I walk and teleport in the same turn
    - do I scatter from where I started or where I was aiming
    - can I move normally after my teleport fails
    - I threw a 6 to vanish and just missed, where does my wizard end up
    - she got snake eyes on her blink, is that a small slip or does she not go at all
    - my vanishing went wrong and the eight-sider says 3 and the other says 5, which way and how far
    - he fluffed his disappearing roll and wants to stay put rather than be flung somewhere random, can he
    - fluffed the teleport, where do I end up

- id: claydonia.dispute.swoop-rolls
  kind: dispute
  title: Rolling to hit after a swoop
  standing: unclear
  likelihood: high
  answer: >-
    A successful swoop gives a flyer 1d6 attacks, but the rulebook does not make clear whether each still needs its own
    roll to hit.
  text: |
    The swoop itself needs 7 or more. It then allows 1d6 attacks, up to your usual number, that cannot be
    counterattacked. If it fails, your opponent may counterattack, but nothing says what attacks you get.
  source: "Part 2: The Powers (Flight)"
  rules:
    - claydonia.flight
    - claydonia.attack-sizes
  readings:
    - id: roll-each
      name: Each attack still rolls
      ruling: >-
        After a successful swoop, roll to hit for each attack as usual. After a failed swoop, you attack normally and
        can be counterattacked.
      case: The swoop grants attacks, not hits, and its reward is safety.
    - id: automatic
      name: They hit automatically
      ruling: >-
        After a successful swoop, all the attacks it grants hit with no more rolls. After a failed swoop, you make no
        attacks and can be counterattacked.
      case: The swoop has already passed a roll to hit.
  reason: Attacks need a roll everywhere else, and automatic hits would make big limbs several times as deadly.
  asks:
    - the swoop worked and he says each of the attacks needs its own roll
    - swoop auto hit
    - swoop attack rolls
    - do swoop attacks hit automatically
    - do I roll to hit for each attack after a successful swoop
    - is the swoop roll the only to hit roll I need
    - my dive worked and I got 4 attacks, do I just roll damage
    - do my limbs still need their own numbers when swooping
    - can I still attack if my swoop fails
    - I missed the swoop roll, do I get any swings at all
    - does a flyer roll twice to hit
    - he dive bombed me and says every attack lands, is that right
    - are the 1d6 swoop attacks guaranteed hits
    - my eagle made its dive roll and has three strikes, do they all just land
    - she plunged on me with a 7 and went straight to damage with her giant talon, shouldn't it need a 9
    - he says after the dive succeeds I must throw again for every claw, must I
    - my dive from the air failed, do I still get to make ordinary swings at him

- id: claydonia.dispute.self-missile-cost
  kind: dispute
  title: What throwing yourself uses up
  standing: silent
  likelihood: high
  answer: >-
    The rulebook does not say how often you may throw yourself in a turn, or whether doing so uses your move and
    attacks.
  text: |
    Use Self As Missile is said to give a limbless monster both movement and an attack. It names no cost and no roll to
    hit. Ordinary missiles may be thrown 3 times a turn, and three throws from 50 hit points would do about 19d6 instead
    of 7d6.
  source: "Part 2: The Powers (Use Self As Missile); Part 3: The Arena"
  rules:
    - claydonia.use-self-as-missile
    - claydonia.turn
  pair: [claydonia.use-self-as-missile, claydonia.turn]
  readings:
    - id: one-throw
      name: One throw is your turn
      ruling: >-
        One real throw replaces your move and all your attacks, and must strike the target to hurt it. Count your dice
        from your hit points before the throw hurts you.
      case: The power is described as supplying both movement and attack.
    - id: three-throws
      name: Up to three throws
      ruling: >-
        You may throw yourself up to 3 times a turn. Each counts as one missile and must strike the target to hurt it.
        Count your dice from your hit points before each throw.
      case: You are being used as a missile, and the limit for missiles is 3.
  reason: >-
    One throw is already among the strongest attacks in the game, and three could kill a healthy monster in a single
    turn.
  asks:
    - I threw myself twice in one turn
    - self missile throws per turn
    - self missile action cost
    - how many times can I throw myself in one turn
    - can I use self as missile three times like normal missiles
    - does throwing myself use all my attacks
    - can I move and then use self as missile
    - I hurled my own monster at him, can I punch him too
    - does use self as missile need a to hit roll
    - is launching myself my whole turn
    - does throwing myself count as one of my three missiles
    - do I count my hp before or after the damage from throwing myself
    - I flung myself and missed, can I have another go
    - can I counterattack after using myself as a missile
    - Rob has bunged his own monster at me three times this go, is once not the limit
    - I've pitched my own guy into her and he has two arms, can they swing as well
    - she walked three hands closer and then hurled her own model, does she get both
    - before I fling my own creature at him, do I have to throw a 7 first
  meets:
    - these: [claydonia.use-self-as-missile]
      those:
        - claydonia.bite
        - claydonia.bowl
        - claydonia.charge
        - claydonia.drop
        - claydonia.movement-mastery
        - claydonia.slam
        - claydonia.stomp
        - claydonia.toss
      answer: The rulebook does not say what throwing yourself uses up, so it does not settle whether you can also use {that} in that round.

- id: claydonia.dispute.throw-opponent
  kind: dispute
  title: Declining or missing an opponent throw
  standing: unclear
  likelihood: medium
  answer: >-
    You must decide on the throw straight after your third hit, but the rulebook does not make clear whether you may
    keep attacking if you decline, or whether the throw has to connect.
  text: |
    The timing is firm: you cannot pass up the throw, land another hit and throw then. But the sentence that says so
    could also be read as banning any more attacks.

    The thrown monster takes 2d6 and the second monster 4d6, along with appearance damage. Nothing says what happens if
    your aim is off.
  source: "Part 2: The Powers (Use Opponent As Missile)"
  rules:
    - claydonia.use-opponent-as-missile
  readings:
    - id: carry-on
      name: Attack on; throw must connect
      ruling: >-
        If you decline the throw at your third hit, you may use your remaining attacks but cannot throw later. If you
        throw, the second monster takes its 4d6 only if it is really struck.
      case: The sentence only bans a late throw, and a monster that is missed has nothing to hurt it.
    - id: attacks-end
      name: Declining ends your attacks
      ruling: >-
        If you decline the throw at your third hit, you make no more attacks that turn. If you throw, the second monster
        takes its 4d6 only if it is really struck.
      case: The sentence begins by saying that you may not attack again.
    - id: always-lands
      name: Attack on; throw always hits
      ruling: >-
        If you decline the throw at your third hit, you may use your remaining attacks but cannot throw later. If you
        throw, the second monster takes its 4d6 even if your aim is off.
      case: Three hits have already earned the throw, and the damage is given with no conditions.
  reason: The throw is plainly optional, so declining should cost nothing else, and a real throw ought to need real aim.
  asks:
    - thrown opponent misses
    - keep attacking after declining throw
    - can I keep attacking if I don't throw him after the third hit
    - does declining use opponent as missile end my attacks
    - do I lose my fourth and fifth attacks if I choose not to throw
    - I threw his monster at hers and missed, does she take 4d6
    - does the thrown opponent have to actually hit the other monster
    - is the 4d6 automatic with use opponent as missile
    - do I roll to hit when I throw one monster at another
    - I landed three and don't want to chuck him, can I carry on swinging
    - what if the enemy I fling lands nowhere near the target
    - does may not attack again mean no more attacks at all
    - I slung his crab at her dragon and it went wide, does the dragon still get hurt
    - three blows landed and I've chosen not to pick him up, may my last two arms still swing
    - she pitched my guy at Dad's and says it needn't actually touch to deal four dice, is that so
    - he passed on slinging me after hit three and kept punching, wasn't his go over

- id: claydonia.dispute.change-cost
  kind: dispute
  title: What Change Places costs
  standing: unclear
  likelihood: medium
  answer: >-
    Change Places ends with a note that it uses an attack, but it is not clear whether that covers every swap or only
    one made with nobody to attack.
  text: |
    You can swap two monsters after a successful attack. With nobody in reach, you can instead spend an attack and roll
    to hit. The note about using an attack comes right after this second way, and no number is given for its roll.
  source: "Part 2: The Powers (Change Places)"
  rules:
    - claydonia.change-places
    - claydonia.standard-to-hit
  readings:
    - id: free-after-hit
      name: Free after a hit
      ruling: >-
        A swap after a successful attack costs nothing more. A swap with nobody to attack uses one attack and needs a
        roll of 7 or more.
      case: The note follows the second way of swapping, and explains it.
    - id: always-costs
      name: Always costs an attack
      ruling: >-
        A swap after a successful attack uses one more attack. A swap with nobody to attack uses one attack and needs a
        roll of 7 or more.
      case: The note closes the whole power, so it may apply to all of it.
  reason: The note sits beside the swap that has no target, and after a hit you have already spent an attack.
  asks:
    - I hit and swapped people, and she says the swap costs another attack
    - change places free
    - change places extra attack
    - does change places cost an extra attack after I hit
    - is the swap free after a successful attack
    - I hit with my last attack, can I still change places
    - does every swap use up an attack
    - which kind of change places does the note about using an attack mean
    - I punched him and switched two monsters, is that one attack or two
    - do I need a spare attack to swap after hitting
    - what number do I roll for change places with nobody near
    - is switching positions a bonus on top of my hit
    - she attacked five times and swapped as well, is that allowed
    - my only arm hit him, do I have anything left to pay for shuffling two monsters round
    - she landed a punch, flipped our positions and says the flip was free, was it
    - he wants me to cross off a second swing for switching spots after my hit, must I
    - I have three claws and want to reposition people after each one lands, does that eat into them
    - does switching after a hit use another attack

- id: claydonia.dispute.blob-cost
  kind: dispute
  title: Price and size of Blobs of Death
  standing: silent
  likelihood: high
  answer: >-
    The rulebook does not say whether the two Blobs of Death cost hit points like other missiles, how big they are, or
    how much damage the punch does.
  text: |
    You receive 2 Blobs for choosing the power, and apart from the punch they act as ordinary missiles. Ordinary
    missiles come out of your own clay and cost 2 hit points per die, so two marble-sized ones would cost 8. The punch
    is given no dice.
  source: "Part 2: The Powers (Blobs of Death); Part 1: The Creation"
  rules:
    - claydonia.blobs-of-death
    - claydonia.missile-cost
    - claydonia.missile-damage
  pair: [claydonia.blobs-of-death, claydonia.missile-cost]
  readings:
    - id: free-blobs
      name: Two free Blobs
      ruling: >-
        Your two Blobs of Death cost no hit points, and are marble-sized, worth 2d6 each. The punch's damage is judged
        by appearance.
      case: You receive the Blobs, which sounds like a gift that comes with the power.
    - id: paid-blobs
      name: Paid for like missiles
      ruling: >-
        Each Blob of Death costs 2 hit points per die like any missile, so two marble-sized ones cost 8. The punch's
        damage is judged by appearance.
      case: Blobs act as normal missiles in other ways, and a free one might give the secret away.
  reason: The Blobs are the whole of the power, and you have already spent your choice of power on them.
  asks:
    - blobs of death cost
    - blob of death size
    - do blobs of death cost hit points
    - are my two blobs free
    - do I start on 50 or 42 with blobs of death
    - do the blobs come out of my own can of clay
    - how big is a blob of death
    - how many dice is a blob of death worth
    - how much damage does the blob punch do
    - do I pay for the death blobs like normal missiles
    - I picked the power with the two punch balls, do I lose health for them
    - can I make my blobs of death as large as I like
    - I've been handed my two punching balls, do I knock anything off my fifty for them
    - she made her pair of deadly pellets as big as plums, is there a set size
    - my special ball hit and I've thumped his model, how many points is the thump itself
    - he took fresh dough from the spare pot for his two killer shots, shouldn't it come out of his own

- id: claydonia.dispute.poke-extra
  kind: dispute
  title: Poke on top of limb damage
  standing: unclear
  likelihood: medium
  answer: >-
    The rulebook does not make clear whether a Poke's damage is added to the limb's usual dice or takes their place.
  text: |
    After a hit with a suitable limb you may jab the target with a finger, and everyone agrees on the damage from how it
    looks. The limb's own dice are not mentioned either way.
  source: "Part 2: The Powers (Poke)"
  rules:
    - claydonia.poke
    - claydonia.attack-sizes
  readings:
    - id: adds
      name: Poke adds damage
      ruling: Roll the limb's damage as usual, then add the agreed damage for the Poke.
      case: A Poke follows an attack that has already hit, and no cost is stated.
    - id: replaces
      name: Poke replaces the dice
      ruling: If you Poke, the agreed damage is all that the attack does, and you do not roll the limb's dice.
      case: The Drop says outright that limb damage is added, and Poke does not.
  reason: Powers that replace an attack say so, and Poke does not.
  asks:
    - is the finger jab instead of the dice or as well
    - poke plus normal damage
    - poke replaces damage
    - does poke add to my attack's damage
    - do I still roll my limb's dice when I poke
    - is poke instead of the normal damage
    - is the finger jab a bonus on top of the hit
    - I hit with my 2d6 spike and prodded him, do I get both
    - do I give up my damage roll to poke
    - does poke damage stack with the limb
    - he rolled damage and then stuck his finger in too, is that right
    - is poke extra or a substitute
    - must I choose between dice and poking
    - my three-dice spear landed and I prodded her model, does she lose the dice and the dent or only one
    - he says using my finger means I forfeit the arm's usual roll, does it
    - she took 9 off me for the claw and 4 more for the finger hole, can she have both
    - is the real-life prod a freebie after the ordinary hurt, or a swap for it
    - do I roll claw damage as well as the jab

- id: claydonia.dispute.bite-lasting
  kind: dispute
  title: Whether Bite damage lasts
  standing: unclear
  likelihood: medium
  answer: >-
    The rulebook says that a Bite's physical damage is not permanent, which could mean only that the clay goes back, or
    that the hit points return too.
  text: |
    A Bite really takes a piece off the model, and the Clay Master sets the damage, probably 8 or more. The power calls
    the physical damage temporary, but does not say when or how it is undone.
  source: "Part 2: The Powers (Bite)"
  rules:
    - claydonia.bite
  readings:
    - id: clay-only
      name: Only the clay returns
      ruling: The bitten piece is put back on the model, but the hit points stay lost.
      case: The word "physical" points to the model, and hit points are dealt with in a separate sentence.
    - id: clay-and-points
      name: Hit points return too
      ruling: >-
        The bitten piece is put back at the end of the round, and a victim that is still alive regains the hit points
        then.
      case: Damage means lost hit points almost everywhere else in the rules.
  reason: Bite costs all your attacks, and would be nearly useless if its damage wore off.
  asks:
    - the bitten piece is stuck back on, does the health return too
    - bite damage temporary
    - bite not permanent meaning
    - do I get my hit points back after a bite
    - does bite damage wear off
    - what does physical damage is not permanent mean
    - is it just the clay that comes back after a bite or the health too
    - he bit my arm off and I stuck it back, do I heal
    - when does bite damage go away
    - are hit points lost to a bite gone for good
    - what's the point of biting if the damage isn't permanent
    - she chomped me for 10, do I recover that next round
    - does putting the bitten chunk back restore hp
    - he chewed my tail off for 12 and I've pressed it back on, do the 12 come back as well
    - she says the life I took with my teeth returns next round because it isn't lasting, does it
    - the chewing move says the harm doesn't last, is that the model or the score
    - I was gnawed down to 5 life a while ago, should I have recovered by now

- id: claydonia.dispute.borrow-blind
  kind: dispute
  title: Borrowing a power you have not seen
  standing: silent
  likelihood: high
  answer: >-
    The rulebook does not say whether you learn an opponent's secret power before or after you commit to borrowing it.
  text: |
    Powers may be kept secret from other players. A borrower has to use an attacking power at once, may end up with a
    useless one, and may choose when the victim has several. Nothing says when the borrower is told what is there.
  source: "Part 2: The Powers (Borrow Power)"
  rules:
    - claydonia.borrow-power
    - claydonia.declaring-powers
  pair: [claydonia.borrow-power, claydonia.declaring-powers]
  readings:
    - id: commit-first
      name: Commit, then find out
      ruling: >-
        Declare the borrow first, and only then learn the power. If the victim has several, the Clay Master lists them
        to you in private and you pick one.
      case: Being forced to use a power, or getting a useless one, only matters if you can be surprised.
    - id: look-first
      name: Look, then decide
      ruling: After a hit, you are told the victim's powers in private, and may then decide whether to borrow one.
      case: You may choose among a mutant's powers, which means that you get to know them.
  reason: It keeps the gamble in the power, and stops every hit from being a free look at a secret.
  asks:
    - he won't tell me his power until I commit to taking it
    - borrow power blind
    - peek before borrowing
    - do I get to know their power before I borrow it
    - can I ask what his power is and then decide to borrow
    - do I have to commit to borrow power first
    - can I back out of a borrow once I hear what the power is
    - how do I borrow a power that is secret
    - I hit her and want to nick her ability, must she tell me it first
    - how do I pick from a mutant's powers if they're hidden
    - does borrow power reveal the power to everyone
    - can I check whether his power is any good before stealing it
    - when does the clay master tell me what I borrowed
    - I've hit him and could pinch his trick, but I don't know what it is, may I ask first
    - she heard what my ability was and then said she didn't want it after all, can she back out
    - he won't reveal his secret move until I promise to take it, is that the right order
    - her freak has two hidden tricks and I'm swiping one, do I get to see them before choosing

- id: claydonia.dispute.borrow-reroll
  kind: dispute
  title: A second roll for a borrowed power
  standing: unclear
  likelihood: high
  answer: >-
    A borrowed attacking power must be used at once, but the rulebook does not make clear whether it needs its own roll
    to hit.
  text: |
    You borrow a power after a successful hit. Powers such as Stomp, Slam and Toss normally need a roll of their own.
    Borrow Power ties such powers to your first successful hit, without saying whether that hit stands in for their
    roll.
  source: "Part 2: The Powers (Borrow Power)"
  rules:
    - claydonia.borrow-power
    - claydonia.standard-to-hit
  readings:
    - id: same-hit
      name: The first hit counts
      ruling: >-
        The hit that borrows an attacking power also counts as that power's successful roll, so it works straight away.
      case: Powers that replace all attacks are said to be used on that very hit.
    - id: roll-again
      name: Roll again for the power
      ruling: After borrowing an attacking power, make its usual roll to hit. If you miss, it does nothing.
      case: The first roll only earns the power, which then works as it would for its owner.
  reason: It follows the wording about using the power on the hit, and saves a roll.
  asks:
    - borrowed power second roll
    - borrowed power auto hit
    - do I roll to hit again with a borrowed power
    - does the hit that borrows the power count as its to hit roll
    - I borrowed stomp, do I need another 7
    - is a borrowed slam automatic
    - I hit on a 7 and borrowed slam, do I now need an 8
    - can a borrowed attack power miss
    - I nicked his toss, can I just throw him straight away
    - is it one roll or two to borrow and use a power
    - does a stolen power need its own roll
    - he took my bowl and used it without rolling, is that right
    - my punch landed and I pinched her shoe trick, do I just do it or throw the dice again
    - he hit on a 7, swiped my table smash that needs 8, and did it at once, is that legal
    - she says the move I nicked can still miss and wants a fresh roll, does it need one
    - does the blow that let me steal his ceiling throw also count as landing the throw
    - stole his slam, do I roll again for it
    - does the stolen stomp just hit automatically
