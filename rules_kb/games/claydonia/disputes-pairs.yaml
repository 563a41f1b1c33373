# Open points about one power meeting another, on two monsters or on the same one.

- id: claydonia.dispute.blobs-catch
  kind: dispute
  title: Catching a Blob of Death
  standing: rulebook
  likelihood: low
  answer: Missile Mastery can catch a Blob of Death with a to-hit roll, as a Blob is a normal missile except that it cannot be absorbed.
  text: Missile Mastery lets you catch an enemy's missile by making a to-hit roll. A Blob of Death works like any other missile, except that a hit also earns the thrower a punch. The only thing that Missile Mastery may not do with one is absorb it.
  source: "Part 2: The Powers (Blobs of Death, Missile Mastery)"
  rules: [claydonia.blobs-of-death, claydonia.missile-mastery]
  pair: [claydonia.blobs-of-death, claydonia.missile-mastery]
  readings:
    - id: catchable
      name: A catch stops everything
      ruling: A monster with Missile Mastery catches a Blob of Death on a roll of 7 or more, and then takes neither the damage nor the punch.
      case: Blobs otherwise behave as normal missiles, and normal missiles can be caught.
    - id: uncatchable
      name: Blobs cannot be caught
      ruling: Missile Mastery cannot catch a Blob of Death, so one that hits deals both its damage and the punch.
      case: Blobs already resist part of Missile Mastery, and their owner gets only two of them.
  reason: Absorbing is the only thing that the rulebook forbids.
  asks:
    - he caught my blob and says there's no punch
    - catch a blob of death
    - blob catch roll
    - can Missile Mastery catch a Blob of Death
    - does catching a blob stop the punch
    - are Blobs of Death uncatchable
    - he caught my blob, do I still get to punch him
    - I have Missile Mastery and a blob is coming at me, can I roll to grab it
    - does a caught Blob of Death still do damage
    - can the punching missile be snatched out of the air
    - she says my death blob can't be caught like a normal missile
    - does a Blob of Death count as a hit if it was caught
    - do I still get thumped if I make my catch roll against a blob
    - I threw my special punching ball and the ammo expert says he caught it, is my thump cancelled
    - her deadly pellet is coming at my sharpshooter, can I roll to snatch that kind too
    - he made his grab roll against my killer shot but I say those can't be grabbed, who's right
    - I plucked her punch ball out of the air and she's still raising her fist, does she get to

- id: claydonia.dispute.mastery-enemy-clay
  kind: dispute
  title: Absorbing an enemy's missile
  standing: unclear
  likelihood: medium
  answer: It is unclear whether Missile Mastery lets you absorb ordinary enemy missiles as well as your own.
  text: |
    Missile Mastery speaks of taking your own missiles back into your body to regain hit points. For enemy missiles, it only mentions catching.

    Yet the Blobs of Death rule bans a target with Missile Mastery from absorbing a Blob, which suggests that other enemy missiles can be absorbed.
  source: "Part 2: The Powers (Missile Mastery, Blobs of Death)"
  rules: [claydonia.missile-mastery, claydonia.blobs-of-death]
  readings:
    - id: any-ordinary
      name: Enemy missiles too
      ruling: On your turn, Missile Mastery lets you absorb an ordinary enemy missile for hit points, just like one of your own, but never a Blob of Death.
      case: The ban on absorbing Blobs only makes sense if other enemy missiles can be absorbed.
    - id: own-only
      name: Only your own
      ruling: Missile Mastery lets you absorb only your own missiles, and an enemy's missile gives you no hit points.
      case: The power talks about your missiles going back into your body, and enemy clay was never part of it.
  reason: Otherwise the exception for Blobs of Death would have no purpose.
  asks:
    - absorb enemy missiles
    - absorb a caught missile
    - can Missile Mastery absorb someone else's missile
    - does Missile Mastery only absorb my own missiles
    - I caught his missile, can I stick it on my monster to heal
    - do I gain hit points from an opponent's missile with Missile Mastery
    - she is squishing my ammo into her own body for health, is that legal
    - can I soak up clay that another player threw at me
    - does a missile I catch become mine to absorb
    - can a missile master heal from other people's projectiles
    - he says I can catch his shots but not absorb them
    - can I merge a rival's ordinary missile into my Claydonian
    - my ammo expert caught her plain pellet, can he press it into himself for life
    - he's healing by squishing in the ordinary balls that I threw, isn't it just his own shots
    - Dad's spent rock is lying beside my sharpshooter, may I merge it into my body
    - she says the throwing specialist only soaks up dough that came off him, is that so
    - can I absorb the marble he threw at me

- id: claydonia.dispute.mastery-thrown-monster
  kind: dispute
  title: Catching a thrown monster
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether Missile Mastery works on a whole monster that is thrown as a missile.
  text: |
    Missile Mastery lets you catch enemy missiles and absorb your own. Two other powers, Use Self As Missile and Use Opponent As Missile, send a whole monster through the air.

    Both have "missile" in their names, but nothing says whether the missile rules cover the thrown monster.
  source: "Part 2: The Powers (Missile Mastery, Use Self As Missile, Use Opponent As Missile)"
  rules: [claydonia.missile-mastery, claydonia.use-self-as-missile, claydonia.use-opponent-as-missile]
  pair: [claydonia.missile-mastery, claydonia.use-self-as-missile]
  readings:
    - id: not-ammunition
      name: Monsters are not ammunition
      ruling: Missile Mastery can neither catch nor absorb a thrown monster, so the throw does its usual damage.
      case: The missile rules are about spare lumps of clay, and both throwing powers have damage rules of their own.
    - id: catchable
      name: Monsters can be caught
      ruling: A monster with Missile Mastery catches a thrown monster on a roll of 7 or more, and takes no damage from that throw.
      case: The names of both powers call the thrown monster a missile.
  reason: A living monster is not ammunition, and treating it as such would raise the question of absorbing another player.
  asks:
    - catch a thrown monster
    - Missile Mastery vs Use Self As Missile
    - Missile Mastery vs Use Opponent As Missile
    - can Missile Mastery catch a Claydonian that throws itself
    - does a thrown monster count as a missile for catching
    - can I absorb a monster that was thrown at me
    - he chucked his whole creature at me, can I roll to catch it
    - she lobbed another player's monster at mine and I have Missile Mastery
    - does Missile Mastery protect me from Use Self As Missile
    - can a missile master catch an opponent used as a missile
    - I hurled myself at him and he claims he caught me
    - is a living cannonball catchable like ordinary ammo
    - Rob is hurling his own creature at my ammo expert, can I roll to catch the whole thing
    - I slung Sue's crab at him and he says his catching trick stops it, does it work on monsters
    - she caught my living cannonball and now wants to soak him up for life, can she
    - does being good at snatching pellets help when an entire troll comes flying at me

- id: claydonia.dispute.mastery-scavenger
  kind: dispute
  title: Who gets a fallen missile
  standing: silent
  likelihood: low
  answer: The rulebook does not say who has first claim on a fallen missile, its owner with Missile Mastery or a Scavenger.
  text: |
    Missile Mastery lets you fetch back any of your missiles that stay on the table. A Scavenger may feed on a fired missile for 1d6 hit points, after which it is gone.

    Both powers can want the same lump of clay, and neither is given priority.
  source: "Part 2: The Powers (Missile Mastery, Scavenger)"
  rules: [claydonia.missile-mastery, claydonia.scavenger]
  pair: [claydonia.missile-mastery, claydonia.scavenger]
  readings:
    - id: first-there
      name: First to reach it
      ruling: A fallen missile goes to whichever monster reaches it first, and one that a Scavenger has eaten cannot be retrieved.
      case: A Scavenger may feed on any fired missile, and whatever it feeds on vanishes.
    - id: owner-first
      name: The owner comes first
      ruling: A Scavenger may not eat a missile that its owner could still retrieve with Missile Mastery.
      case: The only limit printed on retrieving a missile is that it must stay on the table.
  reason: Both powers keep working, and it follows from scavenged clay being used up.
  asks:
    - I ate her thrown missiles and she says they're still hers to collect
    - Missile Mastery vs Scavenger
    - scavenger ate my missile
    - can a Scavenger eat a missile that belongs to a Missile Mastery player
    - who gets the missile first, the Scavenger or the missile master
    - can I retrieve my missile after it has been scavenged
    - does Missile Mastery protect my missiles from a Scavenger
    - I was going to pick my ammo back up but he gobbled it
    - we both want the same missile on the table, I scavenge and she retrieves
    - does the owner have dibs on a thrown missile before the Scavenger
    - he says I can't feed on his shots because he can collect them again
    - can I scavenge a missile before its thrower reabsorbs it
    - race between retrieving and scavenging a missile
    - my rat wants to eat a pellet but its owner, the ammo expert, says he's coming back for it, whose is it
    - she gobbled the shot I tore off myself before I could collect it, was she allowed
    - the rubbish eater and the sharpshooter are both next to the same ball, who has first claim
    - he says his fired lumps are off limits to my vulture as he can fetch them, are they

- id: claydonia.dispute.mastery-healing
  kind: dispute
  title: Healing back torn-off missiles
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether hit points spent on making missiles with Missile Mastery can be healed back.
  text: |
    Tearing off a missile with Missile Mastery costs hit points. Regenerate and Vampiric Regeneration both heal you, but only up to your maximum.

    Missiles made before the game lower that maximum. Nothing says whether missiles made during the game do the same.
  source: "Part 2: The Powers (Missile Mastery, Regenerate, Vampiric Regeneration)"
  rules: [claydonia.missile-mastery, claydonia.regenerate, claydonia.vampiric-regeneration]
  pair: [claydonia.missile-mastery, claydonia.regenerate]
  readings:
    - id: lowers-maximum
      name: Your maximum drops too
      ruling: Tearing off a missile lowers both your current and your maximum hit points, so healing cannot replace that clay, although absorbing it again restores both.
      case: Missiles set aside at the start lower the maximum, and torn-off clay has left the body in just the same way.
    - id: current-only
      name: It heals like damage
      ruling: Tearing off a missile lowers only your current hit points, and Regenerate or Vampiric Regeneration can heal them back.
      case: Missile Mastery speaks of losing hit points and never mentions the maximum.
  reason: It treats all missiles alike, and stops a healing monster from having endless free ammunition.
  asks:
    - Missile Mastery with Regenerate
    - infinite ammo by healing
    - Missile Mastery plus Vampiric Regeneration
    - can I regenerate the hit points I spent making missiles mid-game
    - does tearing off a missile lower my maximum hit points
    - does Missile Mastery cost max HP or just current HP
    - he keeps ripping bits off to throw and then healing back to full
    - can I grow back the clay I pulled off for ammo
    - can vampire healing refill what Missile Mastery cost me
    - is my healing cap lower after I rip off a missile
    - can Regenerate give me unlimited missiles
    - I tore off a chunk to throw, can I still heal up to 50
    - I tore 6 life worth of shot off myself and I also mend as I walk, can I heal that back
    - her freak rips off ammo, drains us to refill and rips off more, is that endless supply legal
    - he says every lump I pull off lowers the most I can ever heal to, does it
    - my sharpshooter has thrown half his body away, is his full health still fifty

- id: claydonia.dispute.flight-drop
  kind: dispute
  title: Who rolls to soften a flyer's fall
  standing: unclear
  likelihood: medium
  answer: It is unclear whether a flyer must make its own roll to take 2d6 less from a Drop or Toss, or gets that automatically.
  text: |
    Flight takes 2d6 off the damage from a Drop or a Toss when a to-hit roll succeeds, but it does not say whose roll that is.

    It could be an extra roll by the flyer, or just the roll that the attacker has already made.
  source: "Part 2: The Powers (Flight, The Drop, Toss)"
  rules: [claydonia.flight, claydonia.drop, claydonia.toss]
  pair: [claydonia.flight, claydonia.drop]
  readings:
    - id: saving-roll
      name: The flyer rolls
      ruling: A flyer that is dropped or tossed rolls two dice, and takes 2d6 less damage only on a 7 or more.
      case: Other powers use a to-hit roll as a test for their owner, such as catching a missile or changing shape.
    - id: automatic
      name: Always 2d6 less
      ruling: A flyer always takes 2d6 less damage from a Drop or Toss, with no roll of its own.
      case: The roll can be read as the one that the attacker needs to land the power.
  reason: A Drop or Toss that misses does nothing anyway, so the roll is only worth mentioning if it is the flyer's.
  asks:
    - she dropped my flyer and says I must roll to take less
    - Flight vs Drop
    - flyer saving roll
    - does a flyer have to roll to reduce Drop damage
    - is the 2d6 reduction from Flight automatic
    - whose to-hit roll counts when a flying monster is dropped
    - who rolls for Flight's protection against drops and tosses
    - he dropped my winged monster, do I roll to flap and save myself
    - I dropped a flyer and she says she ignores the 2d6 without rolling
    - do I need a 7 for my wings to break the fall
    - do wings always cancel the damage from The Drop
    - does the attacker or the flyer make the roll for less falling damage
    - do I get a save against being dropped if I can fly
    - he hoisted my bat and let go, do I throw dice to flutter down or is it softened anyway
    - she says her wings knock two dice off the fall with no roll needed, is that right
    - the bit about winged monsters falling mentions a successful roll, is that mine or the attacker's
    - I let his bird plummet and he threw a 5 to flap, does he take the full amount

- id: claydonia.dispute.flight-toss
  kind: dispute
  title: Taking 2d6 off a Toss
  standing: rulebook
  likelihood: low
  answer: A Toss does 2d6 less damage to a flyer, given a successful to-hit roll, so judge the damage as usual and take 2d6 off it.
  text: Flight names both the Toss and the Drop. A Toss rolls no dice of its own, as its damage is judged by how it looks and sounds, so the 2d6 comes off the judged figure. Whose to-hit roll is meant is a separate, open point.
  source: "Part 2: The Powers (Flight, Toss)"
  rules: [claydonia.flight, claydonia.toss]
  pair: [claydonia.flight, claydonia.toss]
  readings:
    - id: subtract-roll
      name: Roll 2d6 and subtract
      ruling: When Flight softens a Toss, judge the damage as usual, then roll 2d6 and take that much off, stopping at 0.
      case: Flight names Toss, and a dice roll can be taken off any number.
    - id: no-effect
      name: Nothing to take off
      ruling: Flight does not reduce the judged damage from a Toss.
      case: Flight removes two damage dice, and a Toss has no dice to remove.
  reason: The rulebook names Toss on purpose, and this gives those words something to do.
  asks:
    - Flight vs Toss
    - tossing a flyer
    - how do I take 2d6 off a Toss when it has no dice
    - how does Flight reduce Toss damage
    - Toss is judged by looks so what does 2d6 less mean
    - my winged monster got thrown at the ceiling, how do we work out the reduction
    - do I roll 2d6 and subtract it from the Toss damage
    - can Flight bring Toss damage down to zero
    - he says wings do nothing against Toss because there are no dice to remove
    - does Flight come off the appearance damage of a Toss
    - what if the flyer's 2d6 is more than the Toss did
    - my bat was flung at the roof and judged at 9 points, how do I take two dice off that
    - she says there are no dice in a ceiling throw so my wings have nothing to cancel, is she right
    - his bird's wing discount rolled 10 and the roof splat was only worth 6, what happens
    - I hurled a winged monster skywards and it's scored on looks, where does the reduction come in

- id: claydonia.dispute.flight-reach
  kind: dispute
  title: Hitting a flyer up close
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a flying monster is ever too high up for ordinary attacks.
  text: |
    Flight gives a monster its own movement, a swooping attack and some protection from being dropped or tossed. A successful swoop avoids counterattacks, and a failed one does not.

    There is no rule about height or landing, so nothing says whether others can walk up and hit a flyer on their own turns.
  source: "Part 2: The Powers (Flight)"
  rules: [claydonia.flight, claydonia.turn]
  readings:
    - id: in-reach
      name: Flyers can be hit
      ruling: A monster with Flight can be attacked like any other monster, wherever it ends its move.
      case: The game has no height rules, and Flight itself expects flyers to be dropped and tossed.
    - id: out-of-reach
      name: Too high to reach
      ruling: Monsters on the ground cannot make close attacks on a flyer, except to counterattack, but missiles still work.
      case: A monster in the air would be above the arms and jaws of those below.
  reason: It adds no protection that the rulebook does not list.
  asks:
    - he hovers above the table and says we can't touch him
    - attack a flying monster
    - flyer out of reach
    - can I melee a monster that has Flight
    - can a ground monster hit a flyer
    - are flying Claydonians immune to close combat
    - does a flyer stay in the air between turns
    - he says he's too high up for me to punch
    - do I need missiles to hurt something with wings
    - can I hover above everyone so nobody can reach me
    - does a monster with Flight have to land
    - can I walk up to the jet pack guy and whack him on my turn
    - is there altitude or height for Flight
    - can I reach a flyer to grab or stomp it
    - my troll has walked up to her bat and she says it's up in the air, can I still thump it
    - he's holding his dragon above the table between goes so nobody can touch it, can he
    - I've no pellets and no wings, is there any way for me to hurt the thing that flies
    - does my helicopter monster come down at the end of its move or stay safely aloft
    - can I punch someone who's flying

- id: claydonia.dispute.flight-charge
  kind: dispute
  title: Charging through the air
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether a monster with both Flight and Charge may charge at its flying speed.
  text: |
    A Charge adds 2 hand-spans to your move, and deals 2d6 plus 1d6 for each span travelled. Flight gives up to 9 spans, where legs give at most 4.

    Nothing says whether flown spans count, or whether a Charge can also be a swoop. The biggest Charge is 13d6 if flying counts, and 8d6 if it does not.
  source: "Part 2: The Powers (Flight, Charge)"
  rules: [claydonia.flight, claydonia.charge]
  pair: [claydonia.flight, claydonia.charge]
  readings:
    - id: flying-counts
      name: Flown spans count
      ruling: You may Charge in a straight line at your flying speed, and every span adds a die, but that Charge cannot also be a swoop.
      case: Charge counts the spans you move, without asking how you move them.
    - id: legs-only
      name: Only on foot
      ruling: A Charge uses only your movement on the ground, plus its 2 extra spans.
      case: Flight already has a special attack of its own, and 13d6 is more than a Stomp.
  reason: Charge puts no limit on the kind of movement, and ruling out the swoop keeps two special attacks from merging.
  asks:
    - I want to use my wing speed for the run-up
    - Flight with Charge
    - flying charge damage
    - can I Charge while flying
    - do flown hand-spans add Charge dice
    - can I swoop and Charge in the same attack
    - does a Charge have to be on foot
    - he flew eleven spans and rammed me for 13d6, is that allowed
    - can I use my wing speed for the run-up
    - do I use leg movement or Flight movement when I charge
    - my champion has wings and horns, can it dive bomb as a Charge
    - does Charge add two spans to my flying move
    - can a swoop stop counterattacks against my Charge
    - my winged bull wants to soar nine hands straight into him, do I get a die for each
    - she's using her air speed for a ramming run, doesn't a ram have to be along the ground
    - he rolled a dive and a ram into one move so I can't hit back, is that allowed
    - I have both wings and the stampede trick, which speed do the two bonus hands go on

- id: claydonia.dispute.move-charge
  kind: dispute
  title: Doubling a Charge's distance
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether Movement Mastery doubles the 2 extra hand-spans that a Charge gives.
  text: |
    Movement Mastery lets you give up one attack to double your movement. Charge adds 2 hand-spans, and each span travelled is another damage die.

    The rulebook does not say which comes first. A monster with a move of 4 could go 10 spans for 12d6, or 12 spans for 14d6.
  source: "Part 2: The Powers (Movement Mastery, Charge)"
  rules: [claydonia.movement-mastery, claydonia.charge]
  pair: [claydonia.movement-mastery, claydonia.charge]
  readings:
    - id: double-first
      name: Double, then add 2
      ruling: With Movement Mastery and Charge together, double your normal movement and then add the 2 extra spans.
      case: The extra spans belong to the Charge, and are not part of your own movement.
    - id: add-first
      name: Add 2, then double
      ruling: With Movement Mastery and Charge together, add the 2 extra spans to your normal movement and then double the total.
      case: Movement Mastery doubles the round's movement, which by then includes the extra spans.
  reason: Each power then gives exactly what it gives on its own.
  asks:
    - Movement Mastery with Charge
    - double move charge
    - does Movement Mastery double the Charge bonus
    - do I double my movement before or after adding 2 for Charge
    - how far can I Charge with doubled movement
    - is a doubled Charge with move 4 ten spans or twelve
    - how many dice is a Charge with Movement Mastery
    - he doubled the two extra hand-spans as well, is that right
    - I gave up an attack to sprint and I'm ramming too, how far do I go
    - do the charge spans become four when I double my speed
    - what order do Charge and Movement Mastery stack in
    - biggest run-up with double speed and a charge
    - my speedy rhino walks three and is both doubling and ramming, does it go eight hands or ten
    - she added the run-up bonus first and then doubled the lot, is that the right way round
    - he says my dash only doubles my legs and not the two for stampeding, does it
    - with the twice-as-far trick and the ram together, what's the longest run I can make

- id: claydonia.dispute.move-all-attacks
  kind: dispute
  title: Double move with an all-attacks power
  standing: unclear
  likelihood: low
  answer: It is unclear whether you can give up one attack to double your move and still use a power that costs all your attacks.
  text: |
    Doubling your move with Movement Mastery costs one attack. Stomp, Slam, Toss, Bite and Trade Bodies each cost all your attacks.

    "All" might mean every attack you have that round, or only the ones that you have left.
  source: "Part 2: The Powers (Movement Mastery, Stomp, Slam, Toss, Bite, Trade Bodies)"
  rules: [claydonia.movement-mastery, claydonia.stomp, claydonia.slam, claydonia.toss, claydonia.bite, claydonia.trade-bodies]
  pair: [claydonia.movement-mastery, claydonia.stomp]
  readings:
    - id: one-or-other
      name: One or the other
      ruling: You cannot double your move with Movement Mastery in the same round as you use Stomp, Slam, Toss, Bite or Trade Bodies.
      case: Once one attack is spent on moving, you no longer have all of them to pay with.
    - id: what-remains
      name: It takes the rest
      ruling: You may spend one attack to double your move, then spend all that remain on Stomp, Slam, Toss, Bite or Trade Bodies.
      case: Borrow Power lets these same powers be paid for with whatever attacks are left.
  reason: The same attack cannot be spent twice, and otherwise the doubling would cost nothing.
  asks:
    - Movement Mastery with Stomp
    - double move then Slam
    - can I double my movement and Stomp in the same round
    - can I use Movement Mastery to run in and then Toss
    - does doubling my move stop me using Bite
    - can I Trade Bodies after spending an attack on double movement
    - does in place of all attacks mean the ones left after doubling my move
    - he sprinted double distance and then got his shoe out, is that legal
    - I swapped one attack for extra speed, can I still slam her
    - can a mutant combine Movement Mastery doubling with an all-attacks power
    - she says I can't toss because I already used an attack to run further
    - is the double move free if I am giving up all my attacks anyway
    - I gave up a swing to dash twice as far, can I still use my shoe when I arrive
    - she sprinted over at double pace and hurled me at the roof, hadn't she already spent a blow
    - he says the table smash needs every swing and my dash used one, so am I barred
    - my freak has the speedy trick and the mind switch, can it double its run and switch in one round

- id: claydonia.dispute.move-move
  kind: dispute
  title: Cutting in with Movement Mastery
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether Movement Mastery can interrupt another turn, or who goes first when two players use it at once.
  text: |
    Movement Mastery lets you choose when in the round to take your turn, as long as you take all of it at once.

    It does not say whether that includes the middle of someone else's move or attack. Nor does it cover two monsters with this power picking the same moment.
  source: "Part 2: The Powers (Movement Mastery); Part 3: The Arena"
  rules: [claydonia.movement-mastery, claydonia.initiative]
  readings:
    - id: between-turns
      name: Only between turns
      ruling: Movement Mastery cannot interrupt a turn, only go before or after one. If two players pick the same moment, the lower initiative goes first.
      case: It changes your place in the order, and lower initiative is the game's usual way of deciding who is first.
    - id: interrupt
      name: Interrupt at any moment
      ruling: Movement Mastery lets you take your whole turn in the middle of another player's turn, even between their attacks, and they carry on afterwards.
      case: The power says any time in the round, and makes no exception.
  reason: It keeps every turn whole, so that nobody has to unpick a half-finished attack.
  asks:
    - I butted in halfway through his turn to take mine
    - Movement Mastery interrupt
    - two monsters with Movement Mastery
    - can Movement Mastery interrupt another player's turn
    - can I take my turn in the middle of someone's attack
    - we both have Movement Mastery, who goes first
    - can I use Movement Mastery to run away just as he swings
    - she butted in halfway through my move, is that allowed
    - do I have to wait until his turn ends to use Movement Mastery
    - two of us want to jump in at the same moment
    - we both have Movement Mastery and both want to go last
    - he declared a Stomp, can I cut in with my turn before he rolls
    - does any time in the round include during another player's go
    - Movement Mastery against Movement Mastery
    - I was halfway through punching him when he said he's taking his go now and ran off, can he
    - Liv and I both have the go-anytime trick and shouted at once, who acts
    - her bull is mid-rush at my speedster, may I cut in and step aside
    - two of us can pick our moment and each is waiting for the other, who has to go

- id: claydonia.dispute.teleport-charge
  kind: dispute
  title: Teleporting as part of a Charge
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether distance covered by Teleport adds to the damage of a Charge.
  text: |
    A Charge goes in a straight line and gains 1d6 for each hand-span that you move. A successful Teleport puts you wherever you like.

    Nothing says whether that jump counts as spans moved.
  source: "Part 2: The Powers (Teleport, Charge)"
  rules: [claydonia.teleport, claydonia.charge]
  pair: [claydonia.teleport, claydonia.charge]
  readings:
    - id: no-dice
      name: Teleporting adds nothing
      ruling: Distance covered by Teleport adds no dice to a Charge, and only the spans that you really travel count.
      case: A Charge is a straight run, and a teleporting monster skips the ground in between.
    - id: adds-dice
      name: Teleported spans count
      ruling: Each hand-span that you teleport in a straight line towards your target adds 1d6 to a Charge.
      case: Charge counts spans moved, and the Teleport rule itself talks of the monster moving.
  reason: A teleport is not a run, and as it has no range limit the damage would have none either.
  asks:
    - Teleport with Charge
    - teleport charge damage
    - does teleported distance count for Charge dice
    - can I Teleport as my Charge movement
    - can I blink across the table and call it a charge
    - he warped ten spans and wants 12d6 for ramming me
    - do hand-spans moved include a Teleport
    - does a Teleport count as a straight line for Charge
    - can I teleport in the middle of a Charge to add damage
    - do I only count the running part if I teleport and charge
    - does zapping over to someone build up charging momentum
    - my monster has Teleport and Charge, do they stack
    - I popped from one end of the table to the other into her, do those hands count as my run-up
    - he vanished, reappeared beside me and wants ramming dice for the whole gap, does he get them
    - my bull ran two hands and blinked six more, is the ram worth two or eight
    - she says appearing out of thin air builds no speed for a headbutt, is she right

- id: claydonia.dispute.teleport-regen
  kind: dispute
  title: Regenerating on a Teleport
  standing: unclear
  likelihood: low
  answer: It is unclear whether teleporting counts as moving for Regenerate.
  text: |
    Regenerate heals 1d6 when your monster moves, no more than once a turn. Teleport takes it to another place without walking.

    The rulebook never spells out what counts as a move.
  source: "Part 2: The Powers (Regenerate, Teleport)"
  rules: [claydonia.teleport, claydonia.regenerate]
  pair: [claydonia.teleport, claydonia.regenerate]
  readings:
    - id: heals
      name: Teleporting is moving
      ruling: A Teleport that changes your position counts as moving, so Regenerate heals you 1d6, still only once a turn.
      case: The monster has shifted itself to a new place, and the Teleport rule calls even a stray jump moving.
    - id: walking-only
      name: Ordinary movement only
      ruling: Teleporting does not set off Regenerate, which heals you only when you use your ordinary movement.
      case: Movement is measured in hand-spans, and a successful Teleport uses none of them.
  reason: It is the everyday meaning of moving, and the once-a-turn limit keeps it fair.
  asks:
    - I only ever blink about and heal each time, they say that isn't moving
    - Teleport with Regenerate
    - heal on teleport
    - does Teleport count as moving for Regenerate
    - do I regenerate when I teleport
    - do I have to walk to heal or is teleporting enough
    - I blinked across the table, do I get my 1d6 back
    - he only teleported and still rolled to heal
    - does a failed Teleport that scatters me trigger Regenerate
    - does teleporting away from a counterattack let me regenerate
    - my mutant has Teleport and Regenerate, do they work together
    - is warping a move for regeneration purposes
    - she says no healing because I zapped over instead of walking
    - my wizard mends when he moves and this go he only blinked, does he get the die
    - she vanished and reappeared without a step and is rolling to heal, can she
    - my disappearing roll went wrong and dumped me somewhere random, is that a move for my mending
    - he says popping across the table isn't travelling so my wounds stay open, is that so

- id: claydonia.dispute.poison-vampire
  kind: dispute
  title: Healing from the Poison die
  standing: rulebook
  likelihood: medium
  answer: Poison's extra 1d6 heals a monster with Vampiric Regeneration 1d3, like any other die of damage.
  text: Vampiric Regeneration gives back 1d3 hit points for every die of damage that you inflict, and Poison adds a die of damage to a sharp attack. Neither makes an exception for the other.
  source: "Part 2: The Powers (Poison, Vampiric Regeneration)"
  rules: [claydonia.poison, claydonia.vampiric-regeneration]
  pair: [claydonia.poison, claydonia.vampiric-regeneration]
  readings:
    - id: heals
      name: The Poison die heals
      ruling: The Poison die counts for Vampiric Regeneration, so a poisoned Small attack heals 2d3.
      case: It is a die of damage that you dealt, like any other.
    - id: limb-only
      name: Poison does not heal
      ruling: The Poison die does not count for Vampiric Regeneration, so a poisoned Small attack heals 1d3.
      case: That harm comes from the venom, and not from the blow that drains the victim.
  reason: The Poison die is a die of damage, and Vampiric Regeneration makes no exception for it.
  asks:
    - do I drain health for the extra venom die as well
    - Poison with Vampiric Regeneration
    - poison die lifesteal
    - does the Poison die count for Vampiric Regeneration
    - do I heal from poison damage as a vampire
    - does a poisoned small claw heal 1d3 or 2d3
    - do Poison and Vampiric Regeneration stack
    - my mutant has venom and life drain, does the extra d6 heal me too
    - he is counting his poison dice when he sucks back health
    - is vampire healing only from the limb's dice and not the poison
    - how much do I regain from a poisonous fang hit with Vampiric Regeneration
    - does venom damage feed a vampire
    - she says the bonus toxic die gives me no hit points back
    - my fangs are toxic and I drain life too, does the venom's die feed me as well
    - she rolled two dice for the claw and one for toxin and wants three heals, is it three or two
    - he says my bloodsucking only counts the limb and not the sting's bonus, is that right
    - my freak got both the Dracula trick and the venom, does one boost the other

- id: claydonia.dispute.poison-special
  kind: dispute
  title: Poison on a Bite or Charge
  standing: unclear
  likelihood: low
  answer: It is unclear whether Poison adds its die to the Bite and Charge powers, or only to ordinary limb attacks.
  text: |
    Poison adds 1d6 to sharp attacks, and gives biting and horns as examples. A Charge can be made with horns, and Bite is certainly biting.

    But both are powers with their own way of working out damage, and in a Bite the teeth are the player's. The rulebook does not say whether Poison covers them.
  source: "Part 2: The Powers (Poison, Bite, Charge)"
  rules: [claydonia.poison, claydonia.charge, claydonia.bite]
  pair: [claydonia.poison, claydonia.charge]
  readings:
    - id: any-sharp
      name: Any sharp attack
      ruling: Poison adds 1d6 to a Charge made with something sharp, and to the Bite power if the model has teeth.
      case: Both are sharp attacks, which is all that Poison asks for.
    - id: limbs-only
      name: Ordinary attacks only
      ruling: Poison adds its die only to ordinary attacks with sharp limbs, and never to the Bite or Charge powers.
      case: Poison's examples are parts of the model, and each of these powers sets its own damage.
  reason: Poison tests only whether an attack is sharp.
  asks:
    - my pointed horn charges in, does the poison die go on top
    - Poison with Charge
    - Poison with the Bite power
    - does Poison add 1d6 to a Charge
    - does the Bite power get the Poison die
    - I charged with poisoned horns, do I roll an extra die
    - does Poison work on special power attacks or only normal limbs
    - he really bit my model and wants poison damage on top
    - do Charge and Poison stack
    - my champion has both Bite and Poison, do they combine
    - can a spiky ramming attack be venomous
    - she says my venom doesn't count on a charging attack
    - does my model need teeth for Poison to boost the Bite power
    - my bull's horns are toxic and he has just rammed her, does the run-up get a bonus die
    - he chewed my model with his own teeth and says they're venomous, does that add anything
    - she says venom is only for plain swings and not my stampede, is that so
    - I have the real-life chomp and the toxic trick on one champion, do I add a die to the chomp

- id: claydonia.dispute.stomp-vampire
  kind: dispute
  title: Vampiric healing from a Stomp
  standing: silent
  likelihood: low
  answer: The rulebook does not say how many of a Stomp's 12 dice heal a vampire when some of the damage lands on the stomper.
  text: |
    Vampiric Regeneration gives back 1d3 hit points for each successful die of damage. The Clay Master shares a Stomp's 12d6 among everyone caught by the shoe, which can include your own monster.

    Nothing says whether hurting yourself also heals you.
  source: "Part 2: The Powers (Stomp, Vampiric Regeneration)"
  rules: [claydonia.stomp, claydonia.vampiric-regeneration]
  pair: [claydonia.stomp, claydonia.vampiric-regeneration]
  readings:
    - id: enemy-dice
      name: Only dice on enemies
      ruling: After a Stomp, Vampiric Regeneration heals 1d3 for each die given to an enemy, and nothing for dice given to you.
      case: A vampire feeds on other creatures.
    - id: all-twelve
      name: All twelve dice
      ruling: After a Stomp, Vampiric Regeneration heals 12d3, no matter who took the damage.
      case: The power counts the dice that you deal, without saying who must suffer them.
  reason: It stops a monster from feeding on itself.
  asks:
    - Stomp with Vampiric Regeneration, how much heals
    - my shoe hit him and me, how many of the dice heal me
    - does the vampire heal from a stomp too
    - Stomp with Vampiric Regeneration
    - vampire stomp healing
    - how much does a vampire heal from a Stomp
    - do all 12 Stomp dice count for Vampiric Regeneration
    - do I heal from Stomp damage I did to myself
    - my shoe hit my own monster too, do those dice give me life back
    - he wants 12d3 healing for one stomp that caught him as well
    - does shared Stomp damage all count for life drain
    - can a vampire feed on itself by stomping
    - do only the Stomp dice given to enemies heal me
    - my mutant has Stomp and Vampiric Regeneration, what do I get back
    - lifesteal when the shoe squashes several monsters including mine
    - my bloodsucker's boot caught her for eight dice and me for four, how many do I heal from
    - he squashed his own monster under the trainer too and is draining life from that part, can he
    - she has the shoe and the life drain and wants a dozen healing rolls though she shared the blow, fair
    - does the bit of my slipper that landed on my own leech feed it as well

- id: claydonia.dispute.drop-throw
  kind: dispute
  title: Drop and Bowl towards three hits
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether a Drop or a Bowl is one of the three hits needed for Use Opponent As Missile.
  text: |
    You may throw an opponent once 3 of your attacks have hit it. A Bowl or a Drop is made instead of one ordinary attack, and needs a to-hit roll.

    Nothing says whether one that succeeds counts as an attack that hit.
  source: "Part 2: The Powers (Use Opponent As Missile, The Drop, The Bowl)"
  rules: [claydonia.use-opponent-as-missile, claydonia.drop, claydonia.bowl]
  pair: [claydonia.use-opponent-as-missile, claydonia.drop]
  readings:
    - id: they-count
      name: They count as hits
      ruling: Each successful Drop or Bowl counts as one of the three hits for Use Opponent As Missile.
      case: Each takes up an attack and has to hit, just as a limb does.
    - id: plain-hits
      name: Plain hits only
      ruling: Only ordinary attacks count towards the three hits for Use Opponent As Missile, so a Drop or Bowl does not.
      case: These powers are used instead of an attack, so they are not attacks themselves.
  reason: They fill an attack's place and are rolled for like one.
  asks:
    - Drop with Use Opponent As Missile
    - Bowl with Use Opponent As Missile
    - does a Drop count as one of the three hits
    - does a Bowl count towards throwing my opponent
    - two punches and a drop, can I now throw him at someone
    - do I need three normal hits to use an opponent as a missile or do powers count
    - she bowled me as her third hit and now wants to chuck me
    - can three Drops set up Use Opponent As Missile
    - is a successful Bowl a hit for the three-hit throw
    - can I drop a monster and then hurl it at another one
    - he says my drop doesn't add to the hits I need to lob him
    - do Bowl and Drop trigger Use Opponent As Missile
    - I punched him twice and then let him plummet, does that make three so I can sling him at Dad
    - she rolled me along the table and counts it towards pitching me at someone, does it count
    - he says only plain blows add up to the three I need for bunging him, not my lifting move, true
    - my champion hoisted and let go of her three times, may it now hurl her into another monster

- id: claydonia.dispute.endurance-scavenger
  kind: dispute
  title: Scavenging a monster with Endurance
  standing: unclear
  likelihood: low
  answer: It is unclear whether the extra hit points from Endurance make a dead monster worth more to a Scavenger.
  text: |
    A dead monster gives a Scavenger 1d6 for every 10 of its maximum hit points. Endurance adds 8d6 to a monster's starting hit points, but does not say that its maximum rises too.

    A monster that began on 80 could therefore be worth 8d6 or 5d6. This is part of the wider question of what a monster's maximum is, so answer both the same way.
  source: "Part 2: The Powers (Endurance, Scavenger)"
  rules: [claydonia.endurance, claydonia.scavenger]
  pair: [claydonia.endurance, claydonia.scavenger]
  readings:
    - id: bonus-counts
      name: The bonus counts
      ruling: Include the Endurance bonus when you work out what a corpse is worth, so a monster that began on 80 hit points gives 8d6.
      case: A monster's maximum is what it started with, and Endurance raises that.
    - id: base-only
      name: Leave the bonus out
      ruling: Ignore the Endurance bonus when you work out what a corpse is worth, so a monster with no missiles gives 5d6.
      case: The only figure that the rulebook gives for a normal maximum is 50.
  reason: Missiles already change a monster's maximum by changing its starting hit points, and Endurance works the same way.
  asks:
    - Endurance vs Scavenger
    - scavenging an Endurance corpse
    - does Endurance make a dead monster worth more to a Scavenger
    - how many dice for scavenging a monster that had Endurance
    - the dead one started on 80 hit points, do I get 8d6 or 5d6
    - does the extra 8d6 count as max hit points for Scavenger
    - I'm eating the tough guy's body, does his bonus health count
    - is an Endurance corpse just worth 50 when scavenged
    - he wants more dice for feeding on my monster because I had Endurance
    - is a tank a bigger meal for the Scavenger
    - do I divide 50 or the Endurance total by ten when I scavenge
    - feeding on the remains of a monster with extra starting HP
    - the carcass my rat is eating began on 82 thanks to the toughness dice, is it eight dice or five
    - he says my dead tank's bonus life makes it a bigger dinner, does it
    - she had the extra stamina trick and died, does my vulture go by fifty or her boosted total
    - do the eight dice he added at the outset count when I feed on his remains

- id: claydonia.dispute.endurance-divide
  kind: dispute
  title: Rolling Endurance after a split
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when Divide Self rolls Endurance, which only works before the game begins.
  text: |
    A monster that splits gets a random power for its two halves, and Endurance is on that table.

    Endurance is rolled before the monsters are placed, and adds 8d6 to starting hit points. In the middle of a fight, that moment has already gone.
  source: "Part 2: The Powers (Divide Self, Endurance); Optional Rules (Random Powers Table)"
  rules: [claydonia.divide-self, claydonia.endurance, claydonia.random-powers-table]
  pair: [claydonia.divide-self, claydonia.endurance]
  readings:
    - id: reroll
      name: Roll another power
      ruling: If Divide Self gives you Endurance during the game, roll again for a different power.
      case: The halves are meant to get a power that they can use.
    - id: wasted
      name: It does nothing
      ruling: If Divide Self gives you Endurance during the game, you keep it but gain no hit points.
      case: Endurance says exactly when it is rolled, and that time has passed.
    - id: add-now
      name: Add 8d6 now
      ruling: If Divide Self gives you Endurance, roll 8d6 straight away and add it to one half of your choice.
      case: Endurance is printed on the table for Divide Self, and the halves are new monsters that are just starting out.
  reason: It keeps Endurance's timing without leaving the player with a useless power.
  asks:
    - Divide Self rolled Endurance
    - Endurance after splitting
    - what happens if I get Endurance from Divide Self
    - do my halves get 8d6 hit points when they roll Endurance
    - can I re-roll Endurance after I divide
    - is Endurance wasted if I gain it mid-game by splitting
    - I split in two and got the extra health power, but the game has already started
    - which half gets the Endurance hit points
    - rolled 16 on the Divide Self table, do I add hit points now
    - he cut his monster in half and wants to roll 8d6 for more HP
    - does Endurance work for the new monsters from Divide Self
    - is it too late to roll Endurance once I have divided
    - I came apart in round three and my twins rolled the bonus starting life, does it do anything now
    - her two halves drew the toughness trick and she's adding eight dice mid-battle, can she
    - my pair's surprise ability is one that only works before the game, may I roll a different one
    - his twins got the stamina ability, does one of them get the life or both or neither

- id: claydonia.dispute.divide-scavenger
  kind: dispute
  title: Scavenging a dead half
  standing: silent
  likelihood: low
  answer: The rulebook does not say what one dead half of a divided monster is worth to a Scavenger, or whether an eaten half can be revived.
  text: |
    A Scavenger gets 1d6 for every 10 of a dead monster's maximum hit points, and then the body is gone. Divide Self halves a monster's hit points, and lets a surviving half revive the other after the match.

    Nothing says which maximum a dead half has, or whether being eaten stops it from coming back.
  source: "Part 2: The Powers (Divide Self, Scavenger)"
  rules: [claydonia.divide-self, claydonia.scavenger]
  pair: [claydonia.divide-self, claydonia.scavenger]
  readings:
    - id: half-value
      name: Worth its own half
      ruling: A Scavenger counts a dead half at half the whole monster's maximum hit points, and that half can still be revived after the match.
      case: Each half is a monster in its own right, with half the hit points.
    - id: full-value
      name: Worth the whole monster
      ruling: A Scavenger counts a dead half at the whole monster's maximum hit points, and that half can still be revived after the match.
      case: Divide Self halves hit points, but never says that the maximum changes.
  reason: Two halves should not feed a Scavenger more than the whole monster would.
  asks:
    - Divide Self vs Scavenger
    - scavenging half a monster
    - how many dice does a Scavenger get from a dead half
    - is a divided monster's corpse worth 25 or 50 to a Scavenger
    - can my half be revived after a Scavenger ate it
    - he split in two and one died, how much do I get for eating it
    - does each half count as a full corpse for scavenging
    - she gobbled my dead twin, can I still bring it back after the match
    - what max hit points does a Scavenger use for a split Claydonian
    - do I get 5d6 for feeding on one half of a Divide Self monster
    - does scavenging stop Divide Self raising the other half
    - can a Scavenger get full value twice from both halves
    - one of her twins is dead and my rat is on it, is that a full meal or half
    - his vulture ate my fallen half and my other half won, can I still revive it
    - he wants five dice for each of my two dead pieces, isn't that double what I was worth
    - the carcass is one bit of a monster that came apart, what life total do I feed by

- id: claydonia.dispute.trade-flight
  kind: dispute
  title: Flight in a body without wings
  standing: unclear
  likelihood: low
  answer: You keep Flight after Trade Bodies, but it is unclear whether you can use it in a body with no wings.
  text: |
    Trade Bodies leaves each player with their own power, even one such as Flight that depends on the body.

    But Flight needs wings or some flying gear, and its speed is 3 hand-spans for each flying limb. The rulebook does not say what the power does in a body that has none.
  source: "Part 2: The Powers (Trade Bodies, Flight)"
  rules: [claydonia.trade-bodies, claydonia.flight]
  pair: [claydonia.trade-bodies, claydonia.flight]
  readings:
    - id: dormant
      name: Grounded without wings
      ruling: After Trade Bodies you still own Flight, but it does nothing until you are in a body with wings or flying gear.
      case: Flying speed is counted by the wing, so no wings means no flying.
    - id: still-flies
      name: You fly anyway
      ruling: After Trade Bodies you can use Flight in any body, at the flying speed you had before.
      case: Trade Bodies picks out Flight as a power that you keep, which means little if you cannot use it.
  reason: It obeys both rules, as the power stays with you and still needs wings.
  asks:
    - I was swapped into a body with no wings, can I still fly
    - Trade Bodies vs Flight
    - flying without wings after a swap
    - can I still fly after Trade Bodies if my new body has no wings
    - does Flight work in a wingless body I was traded into
    - he stole my winged body, am I grounded now
    - how fast do I fly after swapping into a body with no flying limbs
    - can I swoop after being body swapped
    - I kept Flight but I'm stuck in a legless blob, can I use it
    - she is flying around in my old body and it hasn't got wings
    - is Flight useless once someone trades bodies with me
    - do I still take less Drop damage with Flight in a traded body without wings
    - my jet pack stayed on the old body, can I still take off
    - he switched minds with my eagle and left me in a brick, can the brick fly since the trick's still mine
    - she's soaring nine hands in a wingless lump she was swapped into, is that allowed
    - my wings are on the model he took over, do I still get to dive on people
    - I kept the flying ability after the brain switch but have nothing to flap, how far do I go

- id: claydonia.dispute.trade-max
  kind: dispute
  title: Maximum hit points after a body swap
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether maximum hit points, an Endurance bonus and unthrown missiles go with the body in Trade Bodies.
  text: |
    Trade Bodies swaps hit points, attacks, movement and looks, while powers stay with their players.

    Endurance is a power, but what it gives is hit points. Missiles are not mentioned, and neither is the maximum that limits Regenerate and Vampiric Regeneration.
  source: "Part 2: The Powers (Trade Bodies, Endurance, Regenerate, Vampiric Regeneration)"
  rules: [claydonia.trade-bodies, claydonia.endurance, claydonia.regenerate, claydonia.vampiric-regeneration]
  pair: [claydonia.trade-bodies, claydonia.endurance]
  readings:
    - id: with-body
      name: They go with the body
      ruling: In Trade Bodies, maximum hit points, any Endurance bonus and unthrown missiles all go with the body to its new owner.
      case: Hit points go with the body, and the maximum and the missiles both come from how that body was made.
    - id: with-player
      name: They stay with you
      ruling: In Trade Bodies, current hit points are swapped, but each player keeps their own maximum, with any Endurance bonus in it, and their unthrown missiles.
      case: The rule lists what is swapped, and neither the maximum nor missiles are on the list.
  reason: A body's hit points and the limit on them stay together, which is the simplest thing to track.
  asks:
    - she took my body and claims my extra health and unthrown missiles too
    - Trade Bodies vs Endurance
    - max HP after body swap
    - whose maximum hit points do I use after Trade Bodies
    - does the Endurance bonus go with the body or the player
    - do missiles change hands with Trade Bodies
    - I swapped into a body that started on 78, can I heal up to 78
    - what is my Regenerate cap in a traded body
    - he took my body, does he get my leftover ammo too
    - do I keep my own healing limit when we switch bodies
    - she stole my tough monster, do I keep my extra Endurance maximum
    - how high can Vampiric Regeneration heal me after trading bodies
    - who owns the unthrown missiles after a body swap
    - does max health get traded along with current health
    - I took over her troll and there are three unthrown pellets beside it, are they mine now
    - he moved into my beefy 80-life body, can he mend all the way up to 80
    - after the mind switch I'm in a model that began on 38, is my healing ceiling 38 or my old 50
    - she says her toughness bonus follows her into my old shell, does it

- id: claydonia.dispute.trade-shape
  kind: dispute
  title: Shape-Shift after a body swap
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens to a shape-shifter's second form after Trade Bodies.
  text: |
    A monster with Shape-Shift has two models, and its lost hit points follow it from one to the other. Trade Bodies takes the body on the table, but leaves the power with its player.

    Nothing says whether the spare model can still be used, or which wounds would carry into it.
  source: "Part 2: The Powers (Trade Bodies, Shape-Shift)"
  rules: [claydonia.trade-bodies, claydonia.shape-shift]
  pair: [claydonia.trade-bodies, claydonia.shape-shift]
  readings:
    - id: keeps-spare
      name: Keep the spare form
      ruling: After Trade Bodies, the shape-shifter may shift between the new body and the spare form, carrying over the hit points that the new body has lost.
      case: Powers are not traded, and the spare form is part of the power.
    - id: no-shifting
      name: No more shifting
      ruling: A shape-shifter cannot use Shape-Shift while in a body that came from Trade Bodies.
      case: The two forms were made as one creature, and a stranger's body is neither of them.
  reason: Trade Bodies says that you keep your power, and this lets it go on working.
  asks:
    - Trade Bodies vs Shape-Shift
    - second form after body swap
    - can I still Shape-Shift after Trade Bodies
    - who gets my spare model when someone trades bodies with me
    - which wounds carry over if I shape-shift out of a traded body
    - he swapped bodies with me, can I still turn into my other monster
    - I traded with a shapeshifter, do I get his hidden form too
    - can I morph out of the rubbish body I was stuck with
    - does Trade Bodies take both of a shape-shifter's forms
    - she says I can't transform because this isn't my own body
    - how many hit points does my other shape have after a body trade
    - can I shift back into the body I got from the swap
    - he took over my man body and my wolf is still under the table, can I turn into it
    - I switched minds with the transformer, is her spare sculpture mine as well
    - she got dumped in my battered lump and changed straight into her second model, what life does it have
    - I've a hidden second body but I'm now living in somebody else's, does my changing trick still work

- id: claydonia.dispute.trade-divide
  kind: dispute
  title: Trading bodies with a split monster
  standing: rulebook
  likelihood: low
  answer: Trade Bodies swaps you with just the half that you target, as the halves of a divided monster are two monsters.
  text: Trade Bodies swaps you with one monster next to you. Divide Self makes two new monsters, each with its own hit points, attacks and movement.
  source: "Part 2: The Powers (Trade Bodies, Divide Self)"
  rules: [claydonia.trade-bodies, claydonia.divide-self]
  pair: [claydonia.trade-bodies, claydonia.divide-self]
  readings:
    - id: one-half
      name: Only the targeted half
      ruling: Trade Bodies swaps you with just the half that you targeted, and the other half stays with its player.
      case: The halves are separate monsters, and the trade is with the one beside you.
    - id: both-halves
      name: Both halves
      ruling: Trade Bodies with either half gives you both halves, and their player gets your old body.
      case: The two halves are still one player's creature, and they share a power.
  reason: The power reaches only an adjacent body, and the other half could be anywhere.
  asks:
    - Trade Bodies vs Divide Self
    - body swap with one half
    - do I get both halves if I Trade Bodies with a divided monster
    - can I trade bodies with just one half of a split Claydonian
    - he split in two, which one do I become if I swap
    - she swapped with one of my twins, do I keep the other
    - what happens to the other half after Trade Bodies
    - does Trade Bodies take the whole pair from Divide Self
    - do I get one half's hit points or both when I switch bodies with a split monster
    - can a player end up with one half and somebody else's whole body
    - he says stealing one of my halves gives him the two of them
    - who controls each half after a body trade
    - I did the mind switch on one of her twins, do I get that one or the pair
    - he took over my left half, am I now running my right half and his old troll
    - she says possessing one piece of my split worm hands her both pieces, does it
    - my target came apart into two last round, what do I end up with if I take him over

- id: claydonia.dispute.borrow-endurance
  kind: dispute
  title: Borrowing Endurance
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether borrowing Endurance moves any hit points.
  text: |
    Borrow Power takes an opponent's power until the round ends. Endurance adds 8d6 hit points once, before play begins.

    Endurance is not among the four powers named as useless to a borrower, but nothing says what borrowing it would do.
  source: "Part 2: The Powers (Borrow Power, Endurance)"
  rules: [claydonia.borrow-power, claydonia.endurance]
  pair: [claydonia.borrow-power, claydonia.endurance]
  readings:
    - id: nothing-moves
      name: No hit points move
      ruling: Borrowing Endurance does not change either monster's hit points.
      case: Endurance did all its work before the monsters were placed.
    - id: bonus-moves
      name: The bonus is borrowed
      ruling: Borrowing Endurance moves the hit points that its owner rolled for it to the borrower, and they go back when the round ends.
      case: The bonus is all that the power gives, and Endurance is not listed as useless to borrow.
  reason: The roll happens once before play, so there is nothing left to use during a round.
  asks:
    - Borrow Power vs Endurance
    - borrowed Endurance
    - do I get 8d6 hit points if I borrow Endurance
    - do I lose my bonus hit points when Endurance is borrowed
    - what does borrowing Endurance do
    - I nicked his power and it was the extra health one, do I gain anything
    - can I kill someone by borrowing their Endurance
    - she stole my Endurance and says my HP drops for the round
    - is Endurance useless to a borrower
    - do I roll for extra health when I steal Endurance
    - do borrowed Endurance hit points go back at the end of the round
    - can Borrow Power take a tank's extra HP
    - I pinched his trick and it's the bonus life he rolled at the outset, do I get those points
    - she swiped my toughness while I'm on 12 and says losing the bonus kills me, does it
    - he nicked my stamina ability and is picking up eight dice, does he get to roll them
    - the ability I stole only made her beefier before the battle, does any life change hands this round

- id: claydonia.dispute.borrow-stomp
  kind: dispute
  title: Whose uses a borrowed Stomp spends
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether a borrowed Stomp uses up one of its owner's two Stomps.
  text: |
    Stomp is limited to twice a game. Borrow Power can take it for a round, and an attacking power has to be used at once.

    Nothing says whether the limit belongs to the power itself or to each monster that uses it.
  source: "Part 2: The Powers (Borrow Power, Stomp)"
  rules: [claydonia.borrow-power, claydonia.stomp]
  pair: [claydonia.borrow-power, claydonia.stomp]
  readings:
    - id: own-uses
      name: Two each
      ruling: Each monster has its own two Stomps a game, so a borrowed Stomp counts against the borrower and not the owner.
      case: The rule tells whoever is stomping that they may do it only twice.
    - id: owners-uses
      name: It spends the owner's
      ruling: A borrowed Stomp spends one of its owner's two uses, and cannot be made once both are gone.
      case: It is the same power on loan, so its limit comes with it.
  reason: The limit is addressed to the player who stomps.
  asks:
    - I used her shoe power, does that come out of her two
    - Borrow Power vs Stomp
    - borrowed Stomp limit
    - does a borrowed Stomp count against the owner's two
    - can I borrow Stomp from someone who has used both of theirs
    - how many times can I Stomp with Borrow Power
    - he stole my shoe power and used it, do I still have two left
    - does the borrower get their own two Stomps
    - is the twice-per-game limit shared when Stomp is borrowed
    - can I burn up her stomps by borrowing them
    - I've borrowed Stomp twice already, can I do it a third time
    - whose Stomp gets used up when it is pinched
    - she says I have only one stomp now because she nicked one
    - he pinched my shoe trick and flattened me with it, am I down to one go of it now
    - she has used both her boots already, can I still swipe the ability and use mine
    - I've nicked his trainer move in two different rounds and used it, is a third allowed
    - when a thief uses my footwear attack, whose pair of uses does it come out of

- id: claydonia.dispute.borrow-trade
  kind: dispute
  title: Borrowing Trade Bodies
  standing: unclear
  likelihood: low
  answer: It is unclear whether borrowing Trade Bodies forces a swap, and whether the swap outlasts the round.
  text: |
    A borrowed attacking power must be used at once, and goes back to its owner when the round ends. Trade Bodies needs a to-hit roll and replaces all your attacks, so it looks like an attacking power, although the rulebook never lists which those are. Like any power that replaces all attacks, it can be used only on the borrower's first successful hit.

    Nor does the rulebook say whether handing the power back undoes what it did.
  source: "Part 2: The Powers (Borrow Power, Trade Bodies)"
  rules: [claydonia.borrow-power, claydonia.trade-bodies]
  pair: [claydonia.borrow-power, claydonia.trade-bodies]
  readings:
    - id: lasts
      name: Forced, and it lasts
      ruling: If you borrow Trade Bodies on your first successful hit you must swap at once, and the bodies stay swapped after the power goes back.
      case: Only the power is returned, just as damage from a borrowed attack stays done.
    - id: reverts
      name: Forced, then swap back
      ruling: If you borrow Trade Bodies on your first successful hit you must swap at once, and the bodies swap back when the round ends.
      case: Borrowing lasts for only a round, so what it gains you should not last longer.
  reason: Trade Bodies is used like an attack, and no rule reverses a trade.
  asks:
    - Borrow Power vs Trade Bodies
    - borrowed body swap
    - do we swap back when borrowed Trade Bodies is returned
    - am I forced to swap if I borrow Trade Bodies
    - is a trade made with Borrow Power permanent
    - does Trade Bodies count as an attacking power for Borrow Power
    - I stole his power and it's the body switch, do I have to take his nearly dead monster
    - the round is over, do I get my body back from the borrower
    - can I refuse to use a borrowed Trade Bodies
    - how long does a borrowed body trade last
    - she pinched my swap power and took my body, does she keep it
    - does the body swap wear off when the borrowed power goes back
    - I pinched her trick and it's the mind switch, must I move into her dying frog
    - he swiped my take-over ability and took my body, do we change back at the end of the round
    - the stolen brain swap has gone back to its owner, am I still in her monster
    - she nicked the body switching move and doesn't want to use it, can she refuse

- id: claydonia.dispute.borrow-borrow
  kind: dispute
  title: Borrowing Borrow Power
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when one monster borrows Borrow Power from another.
  text: |
    Borrow Power takes an opponent's power until the round ends, and that opponent may have Borrow Power too.

    It is not among the powers named as useless to borrow, and nothing says whether a second copy lets you take anything more.
  source: "Part 2: The Powers (Borrow Power)"
  rules: [claydonia.borrow-power]
  readings:
    - id: denies-only
      name: It only blocks them
      ruling: Borrowing Borrow Power gives you nothing extra, but its owner cannot borrow until the round ends.
      case: You have that power already, so the only change is that they do not.
    - id: chains
      name: Borrow again at once
      ruling: Borrowing Borrow Power lets you use it straight away to take another power that your victim holds, even one that they had borrowed.
      case: A borrowed power is yours to use, and this one is not listed as useless.
  reason: It avoids a loop of borrowing.
  asks:
    - borrow Borrow Power
    - two monsters with Borrow Power
    - what happens if I borrow from someone who also has Borrow Power
    - can Borrow Power be chained
    - we both have the power stealing power, what now
    - does borrowing Borrow Power give me a second borrow
    - can I take the power that another borrower has just borrowed
    - he nicked my Borrow Power, can I nick it straight back
    - Borrow Power against Borrow Power
    - I stole her ability and it turned out to be the same stealing one
    - is there any point in borrowing from another borrower
    - can two borrowers keep stealing from each other in a loop
    - I pinched his trick and his trick is pinching tricks, what have I got
    - she swiped my stealing ability and wants to use it to swipe a second one, can she
    - he's holding Dad's shoe move that he nicked, can I nick it off him in turn
    - we're both ability thieves and I've just hit her, does robbing her do anything
