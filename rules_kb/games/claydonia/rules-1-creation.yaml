- id: claydonia.making-a-monster
  kind: setup
  title: Making a monster
  names: [creation, the creation, setup, Claydonian, building a monster]
  answer: Each player sculpts one monster, of any shape at all, from a single can of Play-Doh.
  text: |
    Your monster, called a Claydonian, comes out of one can of Play-Doh. No shape is ruled out: past fighters include a puddle, a hot dog, a walking log and a plant.

    The rulebook advises giving it legs, or something that does the same job, and something to fight with. Arms, claws, horns and tails are common weapons, but any part that could plausibly hurt will do. The Clay Master is more generous to inventive models.
  source: "Part 1: The Creation"
  asks:
    - how do I make a monster
    - how do we set up
    - what is a Claydonian
    - sculpting my creature
    - we have never played so where do we start
    - build rules
    - first step of the game
    - I've opened my tub of dough and don't know what to do with it
    - character creation
    - what should I model
    - six kids are sitting here with pots of dough and no idea, what do they do first
    - I've been told to sculpt a fighter before we begin, what is it supposed to have on it
    - how do I create my fighter
  facts:
    - answer: Each player gets one can of Play-Doh and no more, which makes both the monster and any missiles.
      asks:
        - how much clay does each player get
        - can I use two tubs of Play-Doh
        - cans per person
        - how much dough is my monster made from
        - my brother wants a second pot to make his bigger
        - Ollie has squashed the blue tub and the red tub together into one giant, is that too much dough
        - we've got a big multipack of pots, how many does each person take for their beastie
    - answer: A monster may be any shape, though legs and something to attack with are advised.
      asks:
        - can my monster be anything
        - does it have to look like an animal
        - am I allowed to make a puddle or a hot dog
        - any limits on shape
        - does my creature have to have arms and legs
        - monster ideas
        - my daughter has made a slice of pizza with eyes, can that really be her fighter
        - he says mine isn't legal because it's a teapot and not a proper beast, does the shape matter
        - I've modelled a cactus with no face or feet, is that allowed in
        - does it have to have a face or arms
        - is a plain ball a legal monster
    - answer: You need a can of Play-Doh each, dice and a table to fight on, though the rulebook has no list of contents.
      standing: silent
      asks:
        - what's in the box
        - what do we need to play
        - equipment and materials
        - what should I buy before game night
        - components list
        - I'm hosting this at a birthday party on Saturday, what supplies should I get in
    - answer: Any number from two up can play, with one monster each, as the rulebook gives no least or greatest number of players.
      standing: silent
      asks:
        - how many players
        - how many people can play
        - can we play with just two
        - maximum player count
        - there are ten of us so is that too many
        - twelve people are coming round tonight, can they all be in one battle
        - it's only me and my son at home, is that enough for a match
        - what is the player count
  links:
    - {to: claydonia.movement, type: modifies, why: The legs that you sculpt decide the monster's movement.}
    - {to: claydonia.attack-sizes, type: modifies, why: The limbs that you sculpt decide the sizes of the monster's attacks.}

- id: claydonia.saving-missiles
  kind: setup
  title: Saving clay for missiles
  names: [making missiles, saving missiles]
  answer: You may hold back part of your can as missiles, which hurt from a distance but leave your monster with fewer hit points.
  text: |
    The whole can need not go into the body. Clay that you set aside before play becomes missiles, for hurting monsters at a distance. The price is a monster that starts with a little less health.

    Build it to last, because it will be knocked about. It should stand up and be steady, and wetting the clay helps to keep the limbs attached.
  source: "Part 1: The Creation"
  asks:
    - how do I get missiles
    - making ammo
    - can I keep some clay back to throw
    - do I have to use the whole can
    - where do projectiles come from
    - ranged weapons
    - I have leftover dough after building so what is it for
    - rolling little balls before the fight
    - I pinched off a bit of my tub while sculpting and rolled it into pellets, can I use those as shot
    - Ava has a little pile of cannonballs beside her dragon before we've begun, how do I get some too
    - he says every scrap of the pot has to go in the body, can't I set some aside for chucking
    - I want my guy to be able to hurt people from far away, what do I do while building him
    - how do I stock up on things to throw
    - how can I damage a monster that is out of reach
    - can I attack from a distance
    - long range attacks
    - how do I strike an enemy on the far side of the battlefield
    - does everyone get free ammo at the start
    - my guy is at one end of the table and hers is at the other, can he still hurt her
  facts:
    - answer: A monster should be able to stand up, and should be as steady and sturdy as you can make it.
      asks:
        - does my monster have to stand up
        - my model keeps toppling over
        - how sturdy should I build it
        - must it balance on its own
        - is a wobbly sculpture ok
        - my giraffe flops on its side whenever I let go of it, does it need to stay upright
        - Ben's tower is so spindly it sags before anyone's touched it, should he make it chunkier
        - sturdy monsters
    - answer: Wet your monster down so that its limbs stay attached.
      asks:
        - how do I stop the arms falling off
        - should I wet the clay
        - can I use water on my model
        - tips for making limbs stick
        - the dough is dry and crumbly
        - the horns keep dropping off my model while I'm still building, is there a trick to make them hold
        - she is dabbing her creature with a damp finger before the battle, is that allowed
        - does damp dough hold together better
    - answer: Anyone may set missiles aside before the fight, but making new ones during it takes Missile Mastery.
      asks:
        - can I rip off a bit mid fight and throw it without any power
        - can anyone have missiles without a power
        - no missile mastery, can I still make more ammo mid game
        - my monster is normal one, it is possible to make new ball during the battle
        - I used up my balls and I don't have the missile power, can I pull more off him
  links:
    - {to: claydonia.missile-cost, type: triggers, why: Clay saved for missiles is paid for in starting hit points.}

- id: claydonia.hit-points
  kind: rule
  title: Hit points
  names: [HP, health, starting hit points]
  answer: Every monster starts with 50 hit points, before missiles or powers change that.
  text: |
    Hit points are health, and a monster has 50 of them. Missiles and Mutation lower the starting figure, and Endurance and a winner's reward raise it.

    Once the models are built, everyone presents theirs, with a name and a personality or sound effects. The Clay Master then works out each monster's movement and attacks together with its owner.
  source: "Part 1: The Creation"
  numbers: {hit_points: 50}
  asks:
    - how many hit points do I start with
    - starting health
    - how much life does a monster have
    - what are hit points
    - what does HP mean
    - what number do I write down for my health
    - does everyone begin on the same HP
    - how much damage can my creature take
    - I've made a plain beast with no ammo and I'm about to write its life down, what's the number
    - he reckons we all begin on a hundred and I think it's half that, who's right
    - how much of a beating can a brand new fighter soak up in total
    - how many lives do I have
    - we all start on 100 health, right
  facts:
    - answer: The Clay Master works out each monster's movement and attacks together with its owner.
      asks:
        - who decides my monster's stats
        - can I set my own attacks and speed
        - who works out my movement and attacks
        - we finished sculpting so how do we get our stats
        - my son has announced that his robot gets five big swings and top speed, does he get to say that himself
        - the models are done, who looks them over and tells us how fast and how strong each one is
    - answer: Before the fight, everyone presents their monster, with a name and a personality or sound effects.
      asks:
        - do I have to name my monster
        - sound effects
        - do we show our creatures to each other
        - giving it a personality
        - Dad refuses to call his lump anything or do a roar for it, is he meant to introduce it
        - we've all finished sculpting, is there a show and tell before the scrap
    - answer: A monster starts with 50 hit points whether it is big or small; only missiles, powers and past wins change that.
      asks:
        - does a bigger monster get more health
        - Kit's troll is twice as tall as my slug, do they both begin with the same amount of life
        - my monster is tiny, does it have fewer hit points

- id: claydonia.movement
  kind: table
  title: Movement
  names: [legs, speed, movement table]
  answer: A monster moves 1 hand-span with no legs, 2 with one or two legs, 3 with three or four, and 4 with five or more.
  text: |
    Speed comes from the number of legs, or of parts that serve as legs. It is measured in hand-spans, and a hand-span is usually 5 to 6 inches.

    - No legs: 1 hand-span
    - 1 or 2 legs: 2 hand-spans
    - 3 or 4 legs: 3 hand-spans
    - 5 legs and up: 4 hand-spans

    These are basic figures, and the Clay Master settles each monster's movement with its owner. In some copies the labels of the second and last rows are garbled.
  source: "Part 1: The Creation"
  table:
    columns: {legs: Legs, spans: Hand-spans}
    rows:
      - {legs: "0", spans: 1, least_legs: 0}
      - {legs: 1-2, spans: 2, least_legs: 1}
      - {legs: 3-4, spans: 3, least_legs: 3}
      - {legs: 5 or more, spans: 4, least_legs: 5}
  asks:
    - how far can I move
    - movement chart
    - how fast is my monster
    - what decides speed
    - how many spans do I get
    - do more legs make me quicker
    - walking distance
    - how far does my creature go each turn
    - legs to spans
    - it's my go and I want to trundle over to Sam's crab, how do I work out how far I get
    - hers has more feet than mine and she says that makes it faster, does it
    - one span per leg, right
  facts:
    - answer: A monster with no legs moves 1 hand-span.
      asks:
        - how far does a monster with no legs move
        - can a legless blob move
        - I made a snake so how does it get about
        - my puddle has no feet
        - my slug just slides along on its belly, how much ground does it cover in a go
        - he says my ghost can't go anywhere because I gave it no feet, is that true
        - my guy has 0 legs, how far does he move
        - a legless blob can't move at all, can it
    - answer: A monster with one or two legs moves 2 hand-spans.
      asks:
        - how far do two legs move
        - biped speed
        - my guy stands on 2 legs so how far can he walk
        - movement for a pair of legs
        - I made a chicken that struts on a pair of feet, how many hands can it walk
        - Jo's robot stands upright like a person and she moved it three hands, isn't that too far
        - my guy has 2 legs, how far does he move
        - how far does a one legged monster move
        - monster with a single leg speed
        - it hops on one foot, how far
    - answer: A monster with three or four legs moves 3 hand-spans.
      asks:
        - how far do four legs move
        - three legged monster speed
        - I made a dog with 4 legs so how far does it run
        - movement with 3 legs
        - my horse is on all fours, how many hand lengths does it gallop each go
        - he built a tripod alien, is that as quick as my four-footed lizard
        - my guy has 3 legs, how far does he move
        - mine has 4 legs so how far can it go
    - answer: A monster with five or more legs moves 4 hand-spans, and further legs add nothing.
      asks:
        - how far does a six legged monster move
        - my spider has 8 legs so how fast is it
        - top walking speed
        - does a centipede go any faster
        - movement with lots of legs
        - my beetle has six feet and her millipede has twenty, does she go any further than me
        - I stuck five little stumps under my starfish, what distance does that give it
        - my guy has 5 legs, how far does he move
        - mine has 6 legs so how far can it go
        - he has 10 legs, how far does he walk
        - eight legs means eight spans, right
        - is a centipede faster than a five legged monster
    - answer: Movement is measured in hand-spans, each usually 5 to 6 inches.
      asks:
        - how long is a hand-span
        - span in inches
        - how do we measure movement
        - what is a hand span
        - what unit is distance in
        - we'd rather use a ruler than our fingers, how long is one of those hand measures
        - the rules say I go three of something, is that thumb to little finger stretched out
        - hand-span
        - hand-spans
    - answer: "Movement is not rolled: it is a set number of hand-spans, from 1 with no legs to 4 with five or more."
      asks:
        - do I roll dice to move
        - which dice I must throw for walking
        - roll for movement or fixed
    - answer: Parts that do the job of legs count as legs, as the Clay Master settles with you.
      asks:
        - do wheels count as legs
        - my octopus walks on tentacles, are they legs
        - I gave my tank rollers and not feet, does it get to move
    - answer: Only a Charge has to go in a straight line; the rulebook sets no such limit on an ordinary move.
      standing: silent
      asks:
        - can I turn corners when I'm just walking
        - normal move, not charging, must it be straight
        - my guy wants to walk in a curve round the cup
  links:
    - {to: claydonia.turn, type: modifies, why: Movement sets how far a monster may go on its turn.}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master settles each monster's movement with its owner.}

- id: claydonia.attack-limit
  kind: rule
  title: Five attacks a round
  names: [attack limit, maximum attacks]
  answer: A monster may make at most 5 attacks in a round, however many limbs it has.
  text: |
    Your attacks come from your monster's attacking limbs, as agreed with the Clay Master. The limit is 5 each round, counterattacks included. You may sculpt more limbs than that, as spares for any that are torn off or wrecked, but they give no further attacks.

    Size decides what a limb does: a bigger one deals more damage and is usually harder to hit with.
  source: "Part 1: The Creation"
  numbers: {attacks: 5}
  asks:
    - how many attacks do I get
    - max attacks per round
    - attack cap
    - how many times can I hit someone in a round
    - my octopus has eight tentacles so can it attack with them all
    - can I attack six times
    - is there a limit on swings
    - number of limbs I can use at once
    - my squid has nine arms and I want to wallop him with every one, how many actually get to swing
    - Leo has just rolled for his seventh punch this round, shouldn't he have stopped by now
    - she says nobody gets more than a handful of blows per round however they're built, what's the number
    - my hydra has six heads, can all six snap in the same go
    - I have eight tentacles so I get eight attacks, right
    - is it one attack per turn
    - how many swings a go
  facts:
    - answer: You may build more than 5 attacking limbs as spares, but only 5 can be used in a round.
      asks:
        - can I build more than five arms
        - what is the point of extra limbs
        - backup arms
        - is there a limit to how many limbs I sculpt
        - may I add a few claws in reserve
        - I sculpted seven spikes in case some get knocked off, is it legal to have more than I can use
        - he says I have to pull the sixth and seventh arms off my model, can't I keep them as reserves
        - is it worth sticking on a couple of additional tentacles when I already have five
        - spare limbs
    - answer: Each attacking limb makes one attack a round, so a monster with two limbs has 2, and none has more than 5.
      asks:
        - does each arm give me one swing
        - can one arm swing five times
        - I've got two claws, a tail and a beak, is that four swings each round
        - my monster have only two arm, he attack five times also
        - I only made one claw, do I still get five goes with it
        - can a single limb keep swinging
    - answer: Saved attacks never take a monster past the limit of 5 in a round.
      asks:
        - can I bank unused attacks and make seven next round
        - I didn't hit anybody last time so do I get double swings now
        - stockpile attacks over rounds
  links:
    - {to: claydonia.turn, type: modifies, why: The attack limit holds a turn to 5 attacks at most.}

- id: claydonia.attack-sizes
  kind: table
  title: Attack sizes
  names: [attack table, damage table, limb sizes, limb damage]
  answer: Attacks run from small (1d6 damage, 7 to hit) up to the whole body (6d6 damage, 10 to hit).
  text: |
    Each attack has a size, which gives both its damage and the least that you must roll on two dice to land it.

    - Small: 1d6, hitting on 7
    - Medium: 2d6, hitting on 8
    - Large: 3d6, hitting on 9
    - Giant appendage: 4d6, hitting on 9
    - One huge attack: 5d6, hitting on 10
    - Whole body, for a monster without appendages: 6d6, hitting on 10

    The rulebook gives no measurements for the sizes. The Clay Master rates each limb with its owner.
  source: "Part 1: The Creation"
  table:
    columns: {size: Size, damage: Damage, to_hit: To hit}
    rows:
      - {key: small, size: Small, damage: 1d6, dice: 1, to_hit: 7}
      - {key: medium, size: Medium, damage: 2d6, dice: 2, to_hit: 8}
      - {key: large, size: Large, damage: 3d6, dice: 3, to_hit: 9}
      - {key: giant, size: Giant appendage, damage: 4d6, dice: 4, to_hit: 9}
      - {key: huge, size: One huge attack, damage: 5d6, dice: 5, to_hit: 10}
      - {key: whole-body, size: Whole body (no appendages), damage: 6d6, dice: 6, to_hit: 10}
  asks:
    - how much damage does my attack do
    - damage chart
    - how many dice does an arm roll
    - melee damage
    - I hit him with my tail so what do I roll for damage
    - weapon size and dice
    - I whacked her frog with my club arm and it connected, how do I know how many dice of hurt that is
  facts:
    - answer: A small attack deals 1d6 damage and hits on 7 or more.
      asks:
        - small attack
        - how much does a little claw do
        - what does a small limb need to hit
        - tiny arm damage
        - my guy has a teeny pincer no bigger than a pea, what do I need with it and what does it deal
        - she jabbed me with her littlest finger-sized limb, is that just the one die
        - number to hit with a wee pincer
    - answer: A medium attack deals 2d6 damage and hits on 8 or more.
      asks:
        - medium attack
        - how much does a medium arm do
        - what do I need to hit with a mid-sized limb
        - to-hit for a 2d6 limb
        - the judge called my tail middling, what must I throw to connect and how much does it hurt
        - he rolled a 7 with his average two-dice arm and says it landed, did it
    - answer: A large attack deals 3d6 damage and hits on 9 or more.
      asks:
        - large attack
        - how much does a large limb do
        - what do I need to roll for my big claw
        - to-hit for a 3d6 limb
        - my big hammer fist was rated large, how many dice do I roll when it connects
        - Mia got an 8 with her hefty three-dice claw, is that enough
        - what do I roll to hit with a big arm
        - damage for a big limb
    - answer: A giant appendage deals 4d6 damage and hits on 9 or more.
      asks:
        - giant appendage
        - how much does a giant arm do
        - what does a giant limb need to hit
        - to-hit for a 4d6 limb
        - his tentacle is a whopper and was rated giant, what does it take off me
        - I'm swinging my four-dice trunk at her, what total do I need
    - answer: One huge attack deals 5d6 damage and hits on 10 or more.
      asks:
        - huge attack damage
        - what does one huge attack need to hit
        - how many dice for my enormous hammer
        - to-hit for a 5d6 limb
        - nearly all my dough went into a single colossal fist, what does it need and deal
        - she threw a 9 with her five-dice mega jaw, does that connect
        - how strong is one huge attack
        - huge attack
    - answer: A monster with no appendages attacks with its whole body, for 6d6 on a roll of 10 or more; one with any limb, tail or horn uses that instead.
      asks:
        - whole body attack
        - how does a monster with no arms attack
        - my creature is just a ball so how much damage does it do
        - no appendages
        - what does a limbless blob need to hit
        - mine is a smooth boulder with nothing sticking out, how does it hurt anyone
        - Tom's armless pudding just flops onto people, what does he roll for that
        - my monster has no arms, how does it attack
        - my monster has arms, can it use the whole body attack too
    - answer: By convention a d6 is a six-sided die, and 3d6 means three of them added together; the rulebook does not explain this.
      standing: silent
      asks:
        - what does 2d6 mean
        - what is a d6
        - dice notation
        - what does the d in 3d6 stand for
        - the sheet says 4d6 next to my arm and I've never played this sort of game, what do I pick up
    - answer: "A bigger attack deals more damage but is usually harder to land: small needs 7, medium 8, large or giant 9, and huge or whole-body 10."
      asks:
        - do bigger limbs hurt more
        - are big arms harder to hit with
        - what does each size of limb need to hit
        - I can't decide between a few chunky arms and lots of thin ones, what's the trade-off
        - does size affect accuracy
        - do chunky weapons miss more often
        - big limbs are easier to hit with, aren't they
        - small vs large attack
        - is it better to have one big arm or lots of little ones
    - answer: The Clay Master rates each limb's size with its owner, as the rulebook gives no measurements.
      standing: silent
      asks:
        - how long must an arm be to count as large
        - is my claw small or medium
        - who says which size my limb is
        - where is the line between large and giant
  links:
    - {to: claydonia.standard-to-hit, type: overrides, why: "An attack's size gives its own number to hit, in place of the standard 7."}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master decides which attack size each limb is.}

- id: claydonia.attacking-limbs
  kind: rule
  title: What counts as an attacking limb
  names: [attacking limbs, appendages, weapons]
  answer: Any part can be an attack, such as a mouth, a spike or a horn, so long as the Clay Master accepts it.
  text: |
    Weapons need not be arms. A horn, a spike, a mouth or anything else that you invent can attack, once the Clay Master has approved it. The rulebook's author tends to rate an attack higher when it looks elaborate or interesting.

    As printed, the rulebook says that players should generally be able to exceed 12d6 of damage a turn. It then adds that so much damage needs a monster made mostly of large weapons, so a word may be missing.
  source: "Part 1: The Creation"
  numbers: {damage_dice_guide: 12}
  asks:
    - what can I attack with
    - does a tail count as a weapon
    - can my monster attack with its mouth
    - do attacks have to be arms
    - horns and spikes
    - I gave mine a tongue so can it hit people
    - which body parts can fight
    - can a tentacle be an attack
    - who approves an unusual weapon
    - are wings or legs allowed as attacking parts
    - my unicorn has no arms at all, just a pointy bit on its head, can it fight with that
    - Zoe wants her elephant to wallop people with its ears, is that a legal weapon
    - he says only hands can hit, but I've given mine a spiked tail and a beak, do they count
    - I stuck a dough chainsaw on my robot, who says whether I can use it in the fight
    - my flower is meant to whip people with its leaves, can any old part be a weapon
    - can hair be a weapon
    - which bits of my model can strike
    - can I kick with my legs
  facts:
    - answer: An elaborate or interesting attack may be rated higher, as the rulebook's author tends to do.
      asks:
        - does a fancy looking weapon do more damage
        - ornate attacks
        - I put lots of detail on my claw so does it get bumped up
        - bonus for a decorated limb
        - I spent ages carving scales and barbs on this tail, might it be rated above a plain one
        - our arms are the same size but hers is all twirly and got an additional die, is that fair
    - answer: A mouth can be an ordinary attack without the Bite power, which is the player really biting the model.
      asks:
        - her shark model has a big set of jaws, can those be one of its ordinary attacks
        - do I need the Bite power for my dinosaur to use its teeth
        - mouth attack vs Bite power
  links:
    - {to: claydonia.attack-sizes, type: requires, why: Each attacking limb takes its damage from the attack sizes.}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master approves each attacking limb.}

- id: claydonia.missile-damage
  kind: rule
  title: Missile damage
  names: [missiles, missile, missile size]
  answer: A missile's damage goes by its size, usually 2d6 for one like a marble and 6d6 for a fifth of a can.
  text: |
    Missiles are lumps of clay that you throw to hurt a monster from a distance. The bigger the lump, the more dice it deals. The Clay Master rates each one, along with what it costs you, usually on this scale:

    - The size of a marble: 2d6
    - A fifth of a can: 6d6

    No other sizes are listed, and the rulebook does not say how a missile scores a hit.
  source: "Part 1: The Creation"
  numbers: {marble_dice: 2, fifth_of_can_dice: 6}
  asks:
    - how much damage does a missile do
    - what are missiles
    - ranged damage
    - how many dice for a thrown ball of clay
    - do bigger projectiles hurt more
    - I pelted him with a lump so what does he lose
    - ammo strength
    - missile dice by size
    - one of my dough balls smacked into her dragon, how do we tell how many dice it deals
    - she says every thrown pellet hurts the same whatever its size, is that right
    - I got struck by a chunk of clay from across the table, how much life do I cross off
    - how hard do thrown lumps hit
    - what does a shot deal
  facts:
    - answer: A missile the size of a marble usually deals 2d6 damage.
      asks:
        - marble sized missile
        - how much damage does a marble do
        - dice for a little pellet
        - how big is a 2d6 missile
        - I pinged him with a little ball about as big as a grape, how much does it hurt
        - Max's ammo is all marble sized and he's rolling four dice apiece, isn't that too many
    - answer: A missile made from a fifth of a can usually deals 6d6 damage.
      asks:
        - fifth of a can missile
        - how much damage does a really big missile do
        - how large is a 6d6 missile
        - I made a boulder from 1/5 of my tub so how hard does it hit
        - she saved about twenty percent of her pot as one massive rock, what does it do when it lands
        - I've been clobbered by a great big cannonball made of a fifth of his tub, how many dice is that
    - answer: The Clay Master decides how much damage each missile is worth, going by its size.
      asks:
        - who decides what a missile is worth
        - his lump is about the size of a walnut and mine's a pea, who says what each one does
        - who rates my ammo
        - may I set the dice for my own pellets
        - whose call is the damage of a thrown lump
  links:
    - {to: claydonia.clay-master, type: requires, why: The Clay Master rates each missile's damage.}

- id: claydonia.missile-cost
  kind: rule
  title: Missile cost
  names: [cost of missiles, paying for missiles]
  answer: Each 1d6 of missile damage takes 2 hit points off your monster's starting 50, so a 2d6 marble costs 4.
  text: |
    Add up the damage dice of all the missiles that you bring. Every die costs 2 of your starting hit points.

    So a marble of 2d6 costs 4 hit points, and a 6d6 missile costs 12.
  source: "Part 1: The Creation"
  numbers: {hit_points_per_die: 2}
  asks:
    - what do I pay for keeping clay back to throw
    - I kept lumps back to throw, how much comes off my starting health
    - how much do missiles cost
    - do missiles lower my health
    - HP per missile die
    - price of ammo
    - I made three marbles so what is my starting HP
    - how many hit points do I give up for a 6d6 missile
    - what is the downside of bringing projectiles
    - are missiles free
    - how much life do I lose for keeping clay back
    - starting hit points with missiles
    - what does a marble cost
    - why does my friend with ammo start below 50
    - health penalty for ranged weapons
    - I set aside four little two-dice pellets while building, how much life do I begin with
    - Rae has a heap of cannonballs and has still written down 50, shouldn't she knock some off
    - I'm thinking of bringing one big six-dice rock, what will that do to my starting total
    - he says keeping dough back for throwing makes my guy frailer, by how much
    - my ammo adds up to ten dice before the battle, do I begin on 40 or 30
    - is the life I give up for my pellets counted per ball or per die
    - she brought two marbles and starts on 42, how did she get that figure
    - how much weaker does ammo make me
    - I made ammo, why is my life under 50
  facts:
    - answer: Missiles brought to the fight are paid for once, at 2 starting hit points a die, and cost nothing more to throw.
      asks:
        - do I lose the health when I throw it or at the start
        - I already paid for my marble, do I lose life again when I chuck it
        - when I must subtract the points for missiles, before game or when shooting
  links:
    - {to: claydonia.hit-points, type: modifies, why: Missiles lower starting hit points by 2 a die.}
    - {to: claydonia.missile-damage, type: requires, why: A missile's cost is worked out from its damage dice.}

- id: claydonia.imagination
  kind: rule
  title: Imagination is rewarded
  names: [imagination, creativity]
  answer: The Clay Master makes interesting monsters stronger, and frowns on ones built only to exploit the rules.
  text: |
    An interesting monster earns extra strength from the Clay Master. Designing for battle is put up with, but the more a model is shaped around the numbers, the less the Clay Master will like it.

    The rulebook sets no figure for either the reward or the displeasure.
  source: "Part 1: The Creation"
  asks:
    - is there a bonus for being creative
    - do cool monsters get better stats
    - can I min-max my monster
    - is optimising frowned on
    - reward for originality
    - my friend built his purely for the numbers
    - does it pay to make something funny
    - power gaming a build
    - military thinking
    - what makes the Clay Master unhappy
    - should I build for looks or for winning
    - is a boring design punished
    - gaming the mechanics
    - my daughter made a brilliant singing toaster and mine's a dull lump, does hers get anything for that
    - Greg worked out the perfect number of arms and legs with a calculator, can the judge hold that against him
    - the referee gave her wacky jellyfish a boost just for being fun, is that in the rules
    - I could make something silly or something ruthlessly efficient, which will serve me better
    - he built a featureless tank purely to squeeze the numbers, is that in the spirit of sculpting
    - I'm judging and one model is far more inventive than the rest, may I make it stronger
    - does all the effort I put into an original design count for anything in the battle
    - are inventive models favoured
    - is building for the maths discouraged
    - do style points exist
  links:
    - {to: claydonia.making-a-monster, type: modifies, why: Imagination in making a monster earns it extra strength.}

- id: claydonia.clay-master
  kind: term
  title: Clay Master
  names: [Clay-Master, the Clay Master, claymaster, referee]
  answer: The Clay Master is the referee, who rates each monster, is told its power and makes the judgement calls.
  text: |
    The rulebook never defines the Clay Master, but gives them these jobs:

    - Working out each monster's movement and attacks with its owner, and approving unusual weapons
    - Rating missiles, including those made with Missile Mastery
    - Making interesting monsters stronger
    - Hearing each player's power before play, unless it is written down; Flight and Blobs of Death must be told
    - Sharing out the damage of a Bite or a Stomp, and judging whether Divide Self hurt
    - Choosing any extra rules, together with the players

    It does not say how the Clay Master is chosen, or whether they also field a monster.
  source: "Part 1: The Creation; Part 2: The Powers; Part 3: The Arena"
  rules: [claydonia.hit-points, claydonia.declaring-powers, claydonia.attacking-limbs, claydonia.missile-damage, claydonia.imagination, claydonia.extra-rules]
  asks:
    - what is the Clay Master
    - who is the Clay Master
    - what does the Clay Master do
    - Clay Master's job
    - Clay Master duties
    - is there a referee
    - game master role
    - I'm running the game so what are my jobs
