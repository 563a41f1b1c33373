- id: claydonia.standard-to-hit
  kind: rule
  title: Standard to-hit roll
  names: [to-hit, to-hit roll, standard roll]
  answer: A standard to-hit roll needs 7 or more on two dice, but ordinary attacks need 7 to 10 by size, and Charge and Slam need 8.
  text: |
    Roll 2 dice and add them up. A total of 7 or more passes a standard to-hit roll, whatever the roll is for.

    Ordinary attacks use the number for their size instead: 7 for small, 8 for medium, 9 for large or giant, and 10 for a huge or whole-body attack. Charge and Slam each need 8.
  source: "Part 2: The Powers"
  numbers: {to_hit: 7, dice: 2}
  asks:
    - what is a standard to-hit roll
    - what do I need to roll to hit
    - how do I hit someone
    - which dice do I roll to attack
    - default target number
    - my power says make a successful to-hit so what is that
    - how do I know if I missed
    - accuracy roll
    - normal roll for a power to work
    - seven or higher
    - basic success check
    - how does attacking work
    - my special move just says I have to make a roll and gives no number, what am I aiming for
    - I threw a 3 and a 4 for a plain check, do I add them and is that enough
    - I'm next to his monster and want to have a go at it, what do I throw to see if I connect
    - he got a total of 6 on an ordinary check and says it worked, did it
    - we keep seeing the words successful roll in the abilities, what total counts as success
    - what's the usual number to beat
    - what total is a miss
    - how do I check if a blow lands
    - what are the odds of making a to-hit roll
    - chance of rolling 8 or more on two dice
    - is a 7 on the nose enough to make my power work
  facts:
    - answer: An attack that rolls under its number misses and deals no damage; one that equals or beats it hits, and you roll its damage.
      asks:
        - I missed, does he still lose anything
        - half damage on a miss
        - my dice was too low, what happens with my attack
        - my attack roll was good enough, what comes next
    - answer: Rolls to hit use two six-sided dice added together, not a d20 or a single die.
      asks:
        - do I roll a d20 to hit
        - do I use the twenty-sided one or two normal dice to find out whether a blow lands
        - Lily is rolling a single die to see if her trick works, shouldn't it be a pair
        - how many dice for a hit roll

- id: claydonia.declaring-powers
  kind: rule
  title: Declaring your power
  names: [declaring powers, secret powers]
  answer: Before play, tell the Clay Master your power or write it down; the other players need not know it.
  text: |
    Your power is fixed before the fight, in either of two ways: tell the Clay Master, or put it on paper. You may keep it from your rivals.

    Blobs of Death and Flight must be told to the Clay Master in advance.

    Nothing says that players must choose different powers.
  source: "Part 2: The Powers"
  asks:
    - she demands we all say which power we picked
    - how do I declare my power
    - when do I pick my power
    - who do I tell about my special ability
    - can I just write my power down
    - announcing powers
    - do I need to tell the referee what I picked
    - noting my power on paper
    - I've settled on my special trick and the battle is about to begin, who needs to be told
    - in round three she suddenly claims she had the healing one all along but told nobody, is that allowed
    - do I whisper my special move to the person running things before we put the models down
    - how do I lock in my ability
  facts:
    - answer: You may keep your power secret from the other players, but you must tell the Clay Master or write it down beforehand.
      asks:
        - are powers secret
        - do I have to tell everyone my power
        - can I hide my ability from the others
        - my sister demands to know what I picked
        - are special abilities public
        - my brother won't start until I say which trick my dragon has, do I have to reveal it
        - he sprang a surprise ability on me that only the judge knew about, shouldn't we all have been warned
        - I'd like my special move to be a nasty shock for the others, may I keep quiet about it
        - can opponents ask what my trick is
        - he never told us he had that power, is that cheating
        - do I have to announce my ability to the table
    - answer: Two players may choose the same power, as no rule stops them.
      standing: silent
      asks:
        - can two players pick the same power
        - can we both have Poison
        - does everyone need a different power
        - are powers unique
        - my brother has already taken Flight, may I choose it too
        - we both picked the same one, is that ok
    - answer: Your power is declared before the fight, so you cannot choose it or pick a different one once play has begun.
      asks:
        - can I change my power in the middle of the fight
        - can I wait and pick my power once I see the others
        - can I choose my ability after the fight starts
        - Finn wants to wait and see everyone's moves before deciding which ability he has, can he
        - I don't like my power any more, can I have a different one
    - answer: Flight and Blobs of Death must be told to the Clay Master beforehand; any other power may be written down instead.
      asks:
        - I scribbled my ability on a scrap and folded it up rather than telling the judge, is that good enough
        - which powers must the Clay Master be told about
        - I only wrote Flight on paper and told nobody, is it enough
  links:
    - {to: claydonia.clay-master, type: requires, why: "A power is declared to the Clay Master, unless it is written down."}

- id: claydonia.powers
  kind: term
  title: The powers
  names: [powers, all powers, power list, list of powers, special abilities]
  answer: There are 26 powers to choose from, running from Bite to Vampiric Regeneration.
  text: |
    The rulebook has one list of 26 powers. Here they are grouped by how they are used:

    - Instead of all your attacks: Bite, Slam, Stomp, Toss, Trade Bodies
    - Other ways to attack: Blobs of Death, The Bowl, Charge, The Drop, Use Self As Missile
    - Added to a hit: Borrow Power, Change Places, Poison, Poke, Use Opponent As Missile
    - Getting about: Flight, Movement Mastery, Teleport
    - Health: Endurance, Regenerate, Scavenger, Vampiric Regeneration
    - Changing your body: Divide Self, Missile Mastery, Mutation, Shape-Shift
  source: "Part 2: The Powers"
  rules: [claydonia.declaring-powers, claydonia.monster-checklist]
  numbers: {powers: 26}
  asks:
    - what powers are there
    - list all the powers
    - which abilities can I choose from
    - show me every special power
    - how many different powers are in the game
    - full power list
    - what are the powers
    - menu of abilities
  links:
    - {to: claydonia.bite, type: includes, why: Bite is one of the powers.}
    - {to: claydonia.blobs-of-death, type: includes, why: Blobs of Death is one of the powers.}
    - {to: claydonia.borrow-power, type: includes, why: Borrow Power is one of the powers.}
    - {to: claydonia.bowl, type: includes, why: The Bowl is one of the powers.}
    - {to: claydonia.charge, type: includes, why: Charge is one of the powers.}
    - {to: claydonia.change-places, type: includes, why: Change Places is one of the powers.}
    - {to: claydonia.divide-self, type: includes, why: Divide Self is one of the powers.}
    - {to: claydonia.drop, type: includes, why: The Drop is one of the powers.}
    - {to: claydonia.endurance, type: includes, why: Endurance is one of the powers.}
    - {to: claydonia.flight, type: includes, why: Flight is one of the powers.}
    - {to: claydonia.missile-mastery, type: includes, why: Missile Mastery is one of the powers.}
    - {to: claydonia.movement-mastery, type: includes, why: Movement Mastery is one of the powers.}
    - {to: claydonia.mutation, type: includes, why: Mutation is one of the powers.}
    - {to: claydonia.poison, type: includes, why: Poison is one of the powers.}
    - {to: claydonia.poke, type: includes, why: Poke is one of the powers.}
    - {to: claydonia.regenerate, type: includes, why: Regenerate is one of the powers.}
    - {to: claydonia.scavenger, type: includes, why: Scavenger is one of the powers.}
    - {to: claydonia.shape-shift, type: includes, why: Shape-Shift is one of the powers.}
    - {to: claydonia.slam, type: includes, why: Slam is one of the powers.}
    - {to: claydonia.stomp, type: includes, why: Stomp is one of the powers.}
    - {to: claydonia.teleport, type: includes, why: Teleport is one of the powers.}
    - {to: claydonia.toss, type: includes, why: Toss is one of the powers.}
    - {to: claydonia.trade-bodies, type: includes, why: Trade Bodies is one of the powers.}
    - {to: claydonia.use-opponent-as-missile, type: includes, why: Use Opponent As Missile is one of the powers.}
    - {to: claydonia.use-self-as-missile, type: includes, why: Use Self As Missile is one of the powers.}
    - {to: claydonia.vampiric-regeneration, type: includes, why: Vampiric Regeneration is one of the powers.}

- id: claydonia.bite
  kind: power
  title: Bite
  names: [biting, bite power]
  answer: Give up all your attacks and make a to-hit roll to bite a real piece off the target, usually for at least 8 damage.
  text: |
    Bite takes all your attacks. If you pass a to-hit roll (the standard is 7), you yourself lean in and bite some clay off the target, with no help from your hands. Never swallow it.

    The Clay Master decides the damage, which will probably be 8 or more. The physical harm is not permanent. Any mess, sickness included, is the biter's to clean up.
  source: "Part 2: The Powers, Bite"
  numbers: {to_hit: 7, usual_least_damage: 8}
  asks:
    - what does Bite do
    - how does the Bite power work
    - chomp power
    - the one where you use your actual mouth
    - explain biting
    - gnawing on an opponent
    - I picked the gross ability where I personally chew on their model, how does it go
  facts:
    - answer: The Clay Master decides a Bite's damage, which will probably be 8 or more.
      asks:
        - how much damage does Bite do
        - Bite damage
        - I bit his arm off so how much does he lose
        - minimum for a Bite
        - who judges a Bite
        - she took my troll's whole head off with her own teeth, how many points is that
        - I only managed a small nibble out of his model, what's the least it's likely to be worth
    - answer: A Bite takes the place of all your attacks, so you cannot Bite and make another attack in the same round.
      asks:
        - does Bite use all my attacks
        - can I Bite and also punch
        - I want to sink my real teeth into her frog, do I give up my claw swings for that
    - answer: You may not use your hands when you Bite.
      asks:
        - can I hold the monster while I bite it
        - hands allowed for Bite
        - may I pick it up to take a bite
        - he steadied the model with his fingers while chomping
        - her model keeps sliding away from my mouth, can I pin it down with a finger
        - he lifted my monster up to his face to gnaw it, aren't hands forbidden
        - he picked my monster up to chomp it
    - answer: A biter must not swallow the clay, and cleans up any mess.
      asks:
        - do I swallow the clay
        - can I eat the piece I bit off
        - who cleans up after a Bite
        - do I spit it out
        - what if biting makes me sick
        - I've got a mouthful of his purple dough now, what am I supposed to do with it
        - Tim gagged after chewing my monster and there's spit everywhere, whose job is the mess
        - I accidentally ate some
    - answer: "A missed Bite may or may not spend your attacks: it replaces them all, but only Toss says outright that a miss does too."
      standing: unclear
      asks:
        - I missed my Bite so can I still attack
        - does a failed Bite use up my attacks
        - I rolled a 4 for chewing on his model, can I use my arms instead this go
    - answer: A Bite's physical damage is not permanent. Whether that also gives back the hit points is an open point.
      asks:
        - is my model ruined for good by a Bite
        - do I get the bitten piece of clay back
        - she gnawed a lump out of my sculpture, may I press it on again
        - does the missing mouthful go back on the model
        - can I patch the tooth marks
    - answer: You really do lean over and bite clay off the target yourself, without using your hands.
      asks:
        - do I really bite the Play-Doh
        - can I take a chunk out of his monster with my own teeth
        - my brother is leaning over the table with his mouth open at my dragon, is that really a thing
        - is it the player or the model that does the biting
    - answer: A Bite hits on 7 or more on two dice, and you must roll before you bite.
      asks:
        - do I roll to Bite
        - what do I need to land a Bite
        - Dan just leaned in and chomped my guy without touching the dice, shouldn't he have rolled
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: Bite needs a successful to-hit roll.}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master decides a Bite's damage.}
    - {to: claydonia.counterattacks, type: blocks, why: Bite takes all your attacks and leaves you none for counterattacks.}

- id: claydonia.blobs-of-death
  kind: power
  title: Blobs of Death
  names: [blob of death, blobs, death blobs]
  answer: You get 2 special missiles, and a hit with one that you have declared lets you punch the target once, on top of normal missile damage.
  text: |
    Tell the Clay Master before the game, and you are given 2 Blobs of Death. They look, behave and do damage like any other missile, with one extra: when a Blob hits, you may give the target one firm punch down into the table. No grinding your fist in. The rulebook gives no damage figure for the punch.

    When you use one, let the Clay Master know that it is a Blob. If you do not, it counts as an ordinary missile.

    A target with Missile Mastery cannot absorb a Blob, but can use it again.
  source: "Part 2: The Powers, Blobs of Death"
  numbers: {blobs: 2}
  asks:
    - what do Blobs of Death do
    - how does a Blob of Death work
    - the missile that lets you punch
    - death ball power
    - special ammo that looks ordinary
    - which power lets me thump his monster with my fist
    - explain Blobs of Death
    - disguised missiles
    - I took the ability with the two sneaky balls that let me thump people, how does it work
    - her pellet hit me and now she's raising her actual fist over my model, what is going on
  facts:
    - answer: You get 2 Blobs of Death, provided that you tell the Clay Master before the game.
      asks:
        - how many Blobs of Death do I get
        - number of blobs
        - do I tell the Clay Master before the game that I picked Blobs
        - can I have a third death blob
        - I've thrown both of my special punching balls, do I get any more this game
        - he never mentioned the deadly ammo to the judge before we began, does he still get his pair
    - answer: A declared Blob of Death that hits earns one firm punch into the table, with no grinding; one that misses earns none.
      asks:
        - my Blob of Death hit so what now
        - how many punches for a blob
        - can I grind my fist in after a blob lands
        - how hard can I punch
        - my killer ball landed on his troll, do I really get to bash it flat with my own hand
        - after her special shot hit she hammered my guy three times and twisted her knuckles, is that allowed
        - the deadly pellet connected, what is my reward
        - what happens when a death blob lands
        - my blob missed, do I still get the punch
        - the blob was properly announced and it struck, what do I earn
    - answer: A Blob of Death counts as an ordinary missile, with no punch, if you did not tell the Clay Master what it is; if you did, a hit earns the punch.
      asks:
        - I forgot to say it was a Blob of Death
        - do I have to announce a blob when I throw it
        - he never told anyone it was the special missile so does he get the punch
        - undeclared blob
        - I threw my deadly ball without a word and it hit, can I claim the thump afterwards
        - he waited to see it land before saying it was one of the special ones, does it count as plain
        - I only said it was a blob after it landed, do I get the punch
    - answer: A Blob of Death also deals normal missile damage.
      asks:
        - does a blob do missile damage as well as the punch
        - do Blobs of Death act like normal missiles
        - do I still roll the missile dice for a blob
        - is the punch all that a blob does
        - I've already flattened her with my fist after the special ball, do I roll the ball's dice too
        - he says the punching pellet does no ordinary shot damage of its own, is that right
    - answer: A target with Missile Mastery may reuse a Blob of Death, but cannot absorb it.
      asks:
        - can a Blob be used a second time
        - can my own blob be thrown back at me
        - who may pick up a spent Blob of Death
        - reusing blobs
    - answer: Only a Blob of Death earns a punch; an ordinary missile just deals its dice.
      asks:
        - my normal missile hit, can I punch him as well
        - do plain marbles give a thump like the blobs do
  links:
    - {to: claydonia.missile-damage, type: modifies, why: A Blob of Death adds a punch to normal missile damage.}
    - {to: claydonia.missile-mastery, type: blocks, why: "Missile Mastery cannot absorb a Blob of Death, though it can reuse one."}
    - {to: claydonia.declaring-powers, type: requires, why: Blobs of Death must be declared to the Clay Master before the game.}
  meets:
    - those: [claydonia.scavenger]
      answer: A Blob of Death otherwise acts as a normal missile, so a Scavenger can feed on a thrown one for 1d6 hit points.

- id: claydonia.borrow-power
  kind: power
  title: Borrow Power
  names: [borrow, borrowing, steal power]
  answer: On any successful hit you may take an opponent's power, and you keep it until the round ends.
  text: |
    Any successful to-hit roll lets you announce that you are borrowing. The opponent's power is yours for the rest of the round, then goes back. If they have several, as a mutant or a champion does, you choose among them.

    - A borrowed attacking power must be used at once, on an enemy that it can apply to.
    - A power that replaces all attacks can be used only on your first successful hit or not at all, and it spends every attack you have left.
    - Blobs of Death, Divide Self, Flight and Shape-Shift can be taken, but do nothing for you.
  source: "Part 2: The Powers, Borrow Power"
  asks:
    - what does Borrow Power do
    - how does borrowing work
    - can I steal someone's ability
    - the one that nicks another monster's power
    - copy an opponent's power
    - power thief
    - explain Borrow Power
    - use his special move against him
    - I picked the ability that lets me pinch other people's tricks, how do I go about it
    - she hit me and announced that my special move is hers for now, can she do that
    - how do I take another monster's ability
  facts:
    - answer: You may borrow a power on any successful roll to hit, a counterattack's included, but never on a miss.
      asks:
        - when can I borrow a power
        - do I need to hit to borrow
        - what triggers Borrow Power
        - I missed so can I still take her ability
        - my second claw just connected, is this the moment I can swipe his ability
        - he wants to help himself to my trick without landing a blow on me, doesn't he need a hit
        - can I borrow when I hit with a counterattack
    - answer: A borrowed power is yours until the round ends, and then its owner gets it back.
      asks:
        - how long do I keep a borrowed power
        - when do I get my power back
        - is Borrow Power permanent
        - can I save the stolen ability for next round
        - I pinched her healing trick last round and she wants it back, do I have to return it
        - Joe swiped my ability and says it's his for the rest of the match, is it
        - a stolen power is mine for the rest of the game, right
        - when do I give back the power I nicked
    - answer: A borrowed attacking power must be used at once, on an enemy that it can apply to; any other is yours until the round ends.
      asks:
        - do I have to use a borrowed power straight away
        - can I decline to use the attack I borrowed
        - am I forced to use what I stole
        - borrowed attacking power
        - I nicked his ability and it's a fighting move, can I hold off until a better moment
        - she pinched my rolling attack but doesn't fancy using it, is she made to
        - can I save the stolen power for later
        - nicked his bowl, can I hold it for a better moment
        - I borrowed a power that is not an attack, must I use it immediately
    - answer: A borrowed power that replaces all attacks works on your first successful hit and no later one, and spends your remaining attacks.
      asks:
        - can I use a borrowed all-attacks power after my second hit
        - do I keep my other attacks after using a borrowed Slam
        - I borrowed Toss on my third hit
        - does a borrowed power use up my remaining attacks
        - I landed two punches and only then swiped his shoe trick, is it too late to use it
        - he took my throw-at-the-ceiling move on his first hit and used it, does he still get his other swings
        - borrowed Stomp only on the first hit
        - my first blow already landed, is it too late to take and use her Stomp
        - can I steal Slam or Stomp on a later hit
        - which hit must a borrowed Bite come on
    - answer: If the target has several powers, as a mutant or a champion does, you choose which one to borrow.
      asks:
        - my victim has more than one power, which do I take
        - borrowing from a champion
        - she has a pair of tricks, do I pick the one I pinch
        - is it random which of his powers I steal
        - he has two powers and I have landed a blow, which of them becomes mine
  links:
    - {to: claydonia.mutation, type: modifies, why: Borrow Power chooses among the powers of a monster with Mutation.}
    - {to: claydonia.stomp, type: modifies, why: "With Borrow Power, an all-attacks power such as Stomp works only on the first successful hit."}
    - {to: claydonia.bite, type: modifies, why: "With Borrow Power, Bite works only on the first successful hit."}
    - {to: claydonia.slam, type: modifies, why: "With Borrow Power, Slam works only on the first successful hit."}
    - {to: claydonia.toss, type: modifies, why: "With Borrow Power, Toss works only on the first successful hit."}
    - {to: claydonia.trade-bodies, type: modifies, why: "With Borrow Power, Trade Bodies works only on the first successful hit."}
    - {to: claydonia.flight, type: blocks, why: "Borrow Power can take Flight from its owner for the round, but cannot use it."}
    - {to: claydonia.blobs-of-death, type: blocks, why: "Borrow Power can take Blobs of Death from its owner for the round, but cannot use it."}
    - {to: claydonia.shape-shift, type: blocks, why: "Borrow Power can take Shape-Shift from its owner for the round, but cannot use it."}
    - {to: claydonia.divide-self, type: blocks, why: "Borrow Power can take Divide Self from its owner for the round, but cannot use it."}
  meets:
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss, claydonia.trade-bodies]
      answer: A borrowed {that} must be used on your first successful hit or not at all, and it spends all the attacks that you have left.
    - those: [claydonia.bowl, claydonia.drop, claydonia.use-self-as-missile]
      answer: "{that} is a way of attacking, so a borrower must use it at once on an enemy that it can apply to. Its owner gets it back when the round ends."
    - those: [claydonia.charge]
      answer: A borrowed attacking power must be used at once, but the rulebook does not say how that fits Charge, which needs a straight run and a part to ram with. Its owner is without it until the round ends.
      standing: unclear
    - those: [claydonia.poison]
      answer: Borrowed Poison is yours until the round ends, and adds 1d6 only to sharp attacks. The rulebook does not make clear whether it adds to the very hit that borrowed it.
      standing: unclear
    - those: [claydonia.poke]
      answer: Borrowed Poke is yours until the round ends, and needs a hit with a limb that could poke. The rulebook does not list its attacking powers, but if Poke is one you must jab at once.
      standing: unclear
    - those: [claydonia.use-opponent-as-missile]
      answer: A borrowed attacking power must be used at once, but Use Opponent As Missile needs three hits, and the rulebook does not say which gives way.
      standing: unclear
    - those:
        - claydonia.change-places
        - claydonia.missile-mastery
        - claydonia.movement-mastery
        - claydonia.regenerate
        - claydonia.scavenger
        - claydonia.teleport
        - claydonia.vampiric-regeneration
      answer: On any successful hit you may borrow {that}. It is yours until the round ends, and only then does its owner get it back.
    - those: [claydonia.blobs-of-death, claydonia.divide-self, claydonia.flight, claydonia.shape-shift]
      answer: "{that} can be borrowed, but is useless to the borrower. Its owner gets it back when the round ends."
    - those: [claydonia.mutation]
      answer: A mutant has more than one power, so the borrower chooses among them, and keeps the choice until the round ends.

- id: claydonia.bowl
  kind: power
  title: The Bowl
  names: [bowl, bowling]
  answer: Spend one attack and roll 7 or more to bowl the target along the table, for 1d6 per hand-span plus appearance damage.
  text: |
    The Bowl replaces 1 ordinary attack and needs a standard to-hit roll of 7. On a success, send the target rolling over the battlefield. Keep it low: this is not a Toss, and the model should barely leave the surface.

    It takes 1d6 for every hand-span that it travels, with no further roll to hit, and more for how it looks afterwards. If it leaves the board, the attack deals nothing.
  source: "Part 2: The Powers, The Bowl"
  numbers: {to_hit: 7, attacks_used: 1, dice_per_span: 1}
  asks:
    - what does the Bowl do
    - how does bowling work
    - roll his monster across the table
    - the power like ten-pin bowling
    - skittle an opponent
    - explain Bowl
    - can I send someone tumbling along the battlefield
    - rolling an enemy like a ball
    - I've got the trick where I send their model trundling along the tabletop, how does it work
    - he picked up my hedgehog and rolled it away like a skittles ball, is that a real move
  facts:
    - answer: The Bowl deals 1d6 for each hand-span rolled, plus appearance damage, as long as the target stays on the board.
      asks:
        - how much damage does Bowl do
        - Bowl damage per span
        - I rolled him four hand-spans so how many dice
        - does bowling further hurt more
        - her monster tumbled three hands along the table before stopping, what do I roll for the hurt
        - I got rolled right across the battlefield and came out dented, does the distance and the denting both count
        - I bowled him and he stopped just before the edge, does it hurt
    - answer: The Bowl replaces just one attack, so you keep your others.
      asks:
        - how many attacks does Bowl use
        - can I Bowl and still use my other arms
        - I want to trundle him away with one arm and punch with the other three, is that possible
    - answer: A bowled monster should stay low, barely leaving the surface.
      asks:
        - can I bowl someone through the air
        - is a lob allowed for Bowl
        - does a Bowl have to stay flat
        - he chucked it upward and called it bowling
        - his so-called roll left the table by a foot and bounced, isn't it meant to hug the surface
        - when I send her model along the table, can I give it a bit of an underarm loft
    - answer: A monster takes no damage from a Bowl that rolls it off the table; one that stays on takes the full damage.
      asks:
        - do I have to keep a Bowl on the board
        - I bowled too hard so does it still do damage
        - overshooting with Bowl
        - damage when a bowled monster rolls over the edge
        - I skittled his guy so hard it kept going past the end of the battlefield, do I score anything
        - must the model I'm trundling stop on the playing area for the roll to hurt it
        - I trundled her model and it dropped over the side
        - bowled off the table
        - the monster I sent rolling fell to the floor, any dice
    - answer: The Bowl rolls the target along the table and costs one attack; a Toss throws it at the ceiling and costs all your attacks.
      asks:
        - bowl vs toss
        - difference between bowling and tossing
    - answer: The Bowl hits on 7 or more on two dice.
      asks:
        - what do I roll to Bowl
        - Bowl to-hit number
        - she sent me skittling along the table after throwing a 6, didn't she need more
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: The Bowl needs a standard to-hit roll.}
  meets:
    - those: [claydonia.toss]
      answer: The Bowl rolls the target along the table for one attack, and a Toss throws it at the ceiling for all your attacks, so one monster cannot use both in a round.
    - those: [claydonia.drop]
      answer: The Bowl and the Drop each replace one attack. The Bowl deals 1d6 for each hand-span rolled; the Drop deals 2d6 and the limb's own damage. Both add damage for appearance.
    - these: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss, claydonia.trade-bodies]
      those: [claydonia.bowl, claydonia.drop]
      answer: "{this} takes the place of all your attacks and {that} needs one of them, so one monster cannot use both in a round."
    - these: [claydonia.bowl, claydonia.drop]
      those: [claydonia.change-places, claydonia.poke]
      answer: "{that} follows a successful attack, and the rulebook does not say whether {this}, which replaces an attack, counts as one."
      standing: silent

- id: claydonia.charge
  kind: power
  title: Charge
  names: [charging, charge attack]
  answer: Every other round at most, run straight at a target with 2 extra hand-spans and hit on 8 or more, for 2d6 plus 1d6 per hand-span moved.
  text: |
    Your monster needs a part fit for ramming, such as horns, a head to butt with, a log or a body to slam with. Declaring a Charge adds 2 hand-spans to your movement, and the whole run must be straight.

    It hits on 8 or more. For damage, roll 2 six-sided dice and 1 more for each hand-span that you moved.

    Falling short leaves you confused: for your next action, all you can do is counterattack. The rulebook does not say whether a missed roll also counts as falling short.

    You can Charge only once every 2 rounds, so never in two rounds running.
  source: "Part 2: The Powers, Charge"
  numbers: {to_hit: 8, extra_spans: 2, base_dice: 2, dice_per_span: 1, every_rounds: 2}
  asks:
    - what does Charge do
    - how does charging work
    - ramming attack
    - run at someone like a bull
    - the power where you rush in with horns
    - explain Charge
    - running headbutt
    - barge into an enemy at speed
    - my rhino has the trick where it thunders across and smashes into someone, how do I do it
    - she says her goat is taking a run-up at me, what does that involve
  facts:
    - answer: A Charge that hits deals 2d6, plus 1d6 for each hand-span moved.
      asks:
        - how much damage does Charge do
        - Charge damage formula
        - I charged three spans so how many dice
        - does a longer run-up hurt more
        - my bull galloped four hands and ploughed into his robot, how many dice of hurt is that
        - he rammed me from only one hand away, is that weaker than from a distance
    - answer: A Charge hits on 8 or more.
      asks:
        - what do I need to hit with Charge
        - Charge to-hit number
        - does a 7 land a charge
        - roll for ramming
        - I've stampeded up to her and I'm holding the dice, what total makes the ram connect
        - he got a 7 on his running headbutt and says that's a hit, is it
    - answer: A Charge adds 2 hand-spans to your usual movement.
      asks:
        - how far can I charge
        - extra movement from Charge
        - my boar normally goes three hands, how far does it get when it rushes someone
    - answer: "You may Charge only every other round: not in the round after a Charge, but again in the one after that."
      asks:
        - how often can I Charge
        - can I charge two rounds in a row
        - Charge cooldown
        - I rammed him last round so can I do it again
        - Max has bulldozed me on two goes running, doesn't he need a breather in between
        - I did my big rush in round two, when is the earliest I can do another
        - I charged last round, can I ram again now
        - I charged two rounds ago and rested since, may I go again
    - answer: A charger who falls short of the target is confused, and for their next action may counterattack but do nothing else.
      asks:
        - what if my charge doesn't reach
        - I ran out of distance before getting to him
        - what does confused mean
        - can a confused monster counterattack
        - I rushed at him but my move ran out a hand before I got there, what happens to me
        - her stampede stopped well shy of my guy, is she dazed next go and can she still hit back
        - am I allowed to retaliate while confused
        - my rush left me confused and now he is punching me, may I reply
        - what can I do while confused
        - I ran out of movement before reaching him
        - didn't make it to the target on my ram
        - can I move or attack when I am confused
        - my charge ended just before the target and did not touch it
    - answer: Charge needs a part fit for ramming, such as horns, a head, a log or the body.
      asks:
        - do I need horns to Charge
        - what body part does Charge need
        - charging appendage
        - can any monster take Charge
        - my jelly has nothing to butt with, can it still have the ramming trick
        - can a blob with no horns ram
    - answer: A Charge must go in a straight line, with no turn or swerve.
      asks:
        - can I turn during a charge
        - does a charge have to be straight
        - can I curve round another monster while ramming
        - she swerved round the salt cellar in the middle of her stampede, doesn't it have to be a beeline
        - can I turn a corner in a charge
        - he zigzagged during the charge
  links:
    - {to: claydonia.movement, type: modifies, why: Charge adds 2 hand-spans to movement and keeps it straight.}
    - {to: claydonia.standard-to-hit, type: overrides, why: Charge needs 8 in place of the standard 7.}
    - {to: claydonia.attacking-limbs, type: requires, why: Charge needs an attacking limb that is fit for ramming.}
  meets:
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss, claydonia.trade-bodies]
      answer: "{that} takes the place of all your attacks, and a Charge is an attack, so one monster cannot use both in a round."
    - those: [claydonia.regenerate]
      answer: A Charge is movement, so a monster with both heals 1d6 for it, though still only once a turn.
    - those: [claydonia.change-places]
      answer: A Charge is an attack, so one that hits lets a monster with both use Change Places.
    - those: [claydonia.poke]
      answer: A Charge is an attack, so one that hits allows a Poke, if the part that rammed could plausibly poke.

- id: claydonia.change-places
  kind: power
  title: Change Places
  names: [swap places, switch places, changing places]
  answer: After a successful attack, you may swap the positions of any two monsters, your own included.
  text: |
    Land an attack and you may make any 2 monsters swap positions, however far from you they stand. One of them can be you. If you put someone else in your spot, the monster that you attacked aims its counterattacks at them.

    You can also swap with nobody nearby to attack. Spend 1 of the round's attacks and make a successful roll to hit (the standard is 7). The rulebook does not make clear whether a swap after a hit also costs an extra attack.
  source: "Part 2: The Powers, Change Places"
  numbers: {monsters_swapped: 2, remote_attacks_used: 1}
  asks:
    - what does Change Places do
    - how does Change Places work
    - swap two monsters around
    - the power that switches positions
    - switcheroo
    - explain Change Places
    - exchange spots on the table
    - I've landed my punch and I have the trick that shuffles who stands where, what can I do now
    - he hit me and then lifted two models and put each where the other was, what's that about
    - I want to end up standing where her dragon is and have it stand here, keeping our own monsters, how
  facts:
    - answer: Change Places can swap any two monsters at any distance, and one may be your own.
      asks:
        - range of Change Places
        - can I swap two other players
        - can I switch myself with someone
        - do they have to be near me to swap positions
        - swap monsters on the far side of the table
        - I hit the crab, can I now make the two guys at the far end trade spots
        - she moved my troll to where Dad's was though she's nowhere near either of us, is that legal
        - after my blow lands, can I be one of the pair that exchange positions
        - who can be repositioned
        - must I be close to the pair that I switch
        - do I have to be one of the two who swap
        - can I switch two enemies on the far side of the table
    - answer: With nobody to attack, you can still use Change Places by spending one attack and rolling a hit (the standard is 7).
      asks:
        - can I Change Places with nobody near me
        - swap without a target to attack
        - I'm alone in a corner so can I still switch people
        - Change Places when no one is in reach
        - there's no one within a mile of me to punch, can I still roll to shuffle two monsters round
        - he's off by himself and spent a swing on thin air to flip our positions, can he
        - what does a switch cost with no enemy close
        - nobody's in reach, can I still switch two monsters
    - answer: If you use Change Places to put another monster in your spot after attacking, that monster takes the counterattacks.
      asks:
        - I attacked and then switched myself out, who is the reply aimed at
        - after the switch does my stand-in get the return blows
        - who suffers the retaliation once we have changed spots
    - answer: You may Change Places after an attack that hits, never after a miss; with nobody to attack, spend an attack and roll to hit.
      asks:
        - when can I swap places
        - what triggers Change Places
        - do I need to hit before switching people
        - Change Places timing
        - my attack missed, can I still swap two monsters
    - answer: Change Places swaps where two monsters stand and nothing else; Trade Bodies swaps your hit points, attacks and movement with an adjacent monster's.
      asks:
        - change places vs trade bodies
        - does change places swap our hit points
  links:
    - {to: claydonia.counterattacks, type: modifies, why: Change Places can put another monster in your spot to take the counterattacks.}
  meets:
    - those: [claydonia.trade-bodies]
      answer: Change Places swaps where any two monsters stand, after a hit. Trade Bodies takes all your attacks, and swaps your hit points, attacks and movement with an adjacent monster's.
    - those: [claydonia.teleport]
      answer: Both can save you from a counterattack. Teleport needs a roll of 7 and leaves nobody to hit; Change Places needs a successful attack, and the monster put in your spot takes the counterattack.
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: Change Places follows a successful attack, and the rulebook does not say whether {that}, which replaces your attacks, counts as one.
      standing: silent

- id: claydonia.divide-self
  kind: power
  title: Divide Self
  names: [divide, split, splitting, dividing]
  answer: At any time you may split into two monsters, each with half the hit points, which share one new random power.
  text: |
    Whenever you like, pull your monster into 2. Each part has half of the hit points, and whatever attacks and movement suit its new shape. The model ought to come apart easily: if the split looks painful, the Clay Master may damage either half or both.

    The pair get 1 power, rolled on the Random Powers Table. In any round, only one half may use it.

    The halves stay apart until the match is over. If one dies and the other survives the match, the survivor can bring it back to life afterwards.
  source: "Part 2: The Powers, Divide Self"
  numbers: {halves: 2, random_powers: 1}
  asks:
    - what does Divide Self do
    - how does splitting work
    - tear my monster in two
    - the amoeba power
    - become two creatures
    - explain Divide Self
    - cut myself in half
    - clone myself
    - my sister has just pulled her blob apart and says she now has two fighters, how does that work
  facts:
    - answer: You may Divide Self at any time, on your own turn or another player's.
      asks:
        - when can I split
        - can I divide on someone else's turn
        - do I have to wait for my go to split in two
        - Divide Self timing
        - he's about to wallop me and it's not my go, can I break into a pair right now
        - she ripped her worm in two in the middle of my attack, doesn't she have to wait
        - can I split on someone else's turn to dodge a hit
    - answer: After Divide Self, each half has half the hit points, and the attacks and movement that suit its shape.
      asks:
        - how much health does each half have
        - HP after splitting
        - how fast do my halves move
        - stats after Divide Self
        - I was on 40 when I pulled my guy apart, what does each bit have now
        - one piece got three legs and the other got both arms, how do they each move and fight
        - do we recount legs and arms for each piece after a split
        - one twin has all the feet, what speed does the other get
        - movement of each half
        - both halves keep full health, right
    - answer: The two halves share one random power, and only one half may use it in any round.
      asks:
        - do I get a new power when I split
        - what power do the halves have
        - can I pick the power after dividing
        - random power from Divide Self
        - I've just become two little monsters, don't they get some new trick out of it
        - he's separated into twins and wants to choose their ability himself, isn't it rolled
        - both her halves teleported this round
    - answer: Divided halves cannot join up during the match, only after it.
      asks:
        - can my halves merge back
        - rejoin after splitting
        - can I squish the two pieces together again
        - undo Divide Self
        - my two bits are standing side by side, can I mash them into one big guy again
        - she wants to recombine her twins mid-battle to pool their life, may she
        - the game is over, can I put my halves together now
    - answer: A dead half stays dead during the match, but if the other half survives, it can revive its twin afterwards.
      asks:
        - what if one of my halves dies
        - can I bring my dead half back
        - revive my twin
        - is my other half gone for good
        - one of my pair got killed but the other won the match, do I get the dead one back
        - can I raise my dead half in the middle of the fight
    - answer: If a split looks painful, the Clay Master may damage either half or both.
      asks:
        - does splitting hurt
        - damage from Divide Self
        - my monster ripped messily when I pulled it apart
        - should I build it to separate easily
        - his model tore horribly with bits dangling when he halved it, does he lose life for that
    - answer: "If both halves die, neither comes back: only a half that survives the match can revive the other."
      asks:
        - both of my halves got killed, can I revive them
        - each half of me is killed, they can return after the match
  links:
    - {to: claydonia.random-powers-table, type: triggers, why: Divide Self rolls the halves' power on the Random Powers Table.}
    - {to: claydonia.hit-points, type: modifies, why: Divide Self gives each half one half of the hit points.}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master judges whether a split with Divide Self does damage.}
  meets:
    - those:
        - claydonia.stomp
        - claydonia.bowl
        - claydonia.trade-bodies
        - claydonia.drop
        - claydonia.change-places
        - claydonia.poke
        - claydonia.regenerate
        - claydonia.teleport
        - claydonia.vampiric-regeneration
        - claydonia.scavenger
        - claydonia.poison
        - claydonia.movement-mastery
        - claydonia.endurance
        - claydonia.toss
        - claydonia.borrow-power
        - claydonia.slam
      answer: The halves of a divided monster can roll {that} as their power, and then only one of them may use it in any round.
    - those:
        - claydonia.bite
        - claydonia.blobs-of-death
        - claydonia.charge
        - claydonia.flight
        - claydonia.missile-mastery
        - claydonia.shape-shift
        - claydonia.use-opponent-as-missile
        - claydonia.use-self-as-missile
      answer: "{that} has no row on the table that Divide Self rolls on. The halves could get it only from a Choose row, if your table allows that."
    - those: [claydonia.mutation]
      answer: "Both roll on the Random Powers Table: Mutation for two powers, and Divide Self for one that the halves share. Neither has a row of its own there."
    - those: [claydonia.shape-shift]
      answer: Divide Self makes two monsters at once, each with half the hit points. Shape-Shift swaps between two forms, one at a time, and the damage taken carries over.
    - those: [claydonia.use-self-as-missile]
      answer: Use Self As Missile counts the current hit points of the monster thrown, so a half deals fewer dice than the whole did.

- id: claydonia.drop
  kind: power
  title: The Drop
  names: [drop, dropping]
  answer: Spend one attack and roll to hit, then lift the target 3 feet and let it fall, for 2d6 plus appearance damage plus the limb's own damage.
  text: |
    The Drop works like the Bowl, which replaces 1 attack and needs a standard roll of 7. The rulebook does not make clear whether a Drop needs that 7 or the limb's own number. On a success, raise the target 3 feet and let it fall near your own monster.

    It takes 2d6, more for how it looks afterwards, and the damage of the limb that you used. A lucky bounce may leave it unable to counterattack. You can strike with your other limbs first and keep the last for the Drop.

    The sentence on repeating it is garbled: it says that you may "only" use it multiple times a round, and that you may have to move to follow up.
  source: "Part 2: The Powers, The Drop"
  numbers: {to_hit: 7, attacks_used: 1, dice: 2, height_feet: 3}
  asks:
    - what does the Drop do
    - how does dropping work
    - pick up his monster and let go
    - the power where you let them fall
    - explain the Drop
    - lift an enemy and release it
    - difference between Drop and Bowl
    - hold it in the air and let it splat
    - I've got the trick where I hoist their model up and just let go, how does it work
    - he's holding my penguin high above the table and about to open his fingers, is that a real move
  facts:
    - answer: The Drop deals 2d6, plus appearance damage and the limb's own damage, as long as the target stays on the board.
      asks:
        - how much damage does the Drop do
        - Drop damage
        - does my limb also do damage on a Drop
        - what dice do I roll after dropping someone
        - I hoisted her up with my two-dice arm and let her plummet, what does she lose altogether
        - my guy was let fall and went splat, and he's adding his claw's dice as well, is that right
        - does my arm do its damage as well when I drop him
        - I dropped him and he stayed up on the board, what does he lose
    - answer: For the Drop, lift the target 3 feet and let it fall near your own monster.
      asks:
        - how high do I drop from
        - Drop height
        - is it three feet or three inches
        - where do I drop them
        - how far up do I lift his model
        - she's standing on a chair to let my monster fall from way up, how high is it meant to be
        - when I let his model plummet, is it over my own guy or anywhere I like
    - answer: You may attack with your other limbs first and keep the last one for the Drop.
      asks:
        - can I attack and then Drop
        - does the Drop use all my attacks
        - punch first and drop last
        - save one arm for dropping
        - I've hit him with three arms, can my fourth one lift him up and let him fall
        - he punched me twice and then hoisted me and let go, doesn't that move take his whole go
    - answer: A dropped monster may bounce away so that it cannot counterattack.
      asks:
        - can a dropped monster hit back
        - he bounced away after the Drop
        - does the Drop stop counterattacks
        - why is the Drop good
        - after I let her fall she bounced a long way from me, does she still get her revenge swings
        - I was let go from a height and rolled out of reach, have I lost my chance to hit back
    - answer: The Drop replaces one attack and needs a roll to hit, as the Bowl does.
      asks:
        - how many attacks does the Drop cost
        - is the Drop automatic
        - can I lift him without rolling first
        - does letting someone fall use up one swing
    - answer: The Drop costs one attack and lets the target fall; a Slam costs all your attacks and hurls it down.
      asks:
        - drop vs slam
        - can I throw him down hard when I use the drop
    - answer: A monster takes no damage from a Drop that sends it off the table; one that stays on takes the full damage.
      asks:
        - I dropped her and she bounced onto the floor, do I roll the 2d6
        - drop went over the edge, any dmg
        - when I let fall his monster it finished on the ground, not on table, he loses points
        - he used the Drop on my dino and it fell right off, am I hurt
        - Drop and off the table, is the damage cancelled
  links:
    - {to: claydonia.bowl, type: requires, why: "The Drop works as the Bowl does, but the target falls instead of being bowled."}
    - {to: claydonia.counterattacks, type: modifies, why: The Drop may bounce its target too far away to counterattack.}
    - {to: claydonia.attack-sizes, type: requires, why: The Drop adds the damage that the attack sizes give the limb used.}
  meets:
    - those: [claydonia.slam]
      answer: The Drop costs one attack and lets the target fall 3 feet, for 2d6, the limb's damage and appearance. A Slam costs all your attacks, needs 8, and hurls it down for appearance alone. One monster cannot use both in a round.
    - those: [claydonia.toss]
      answer: The Drop costs one attack and lets the target fall 3 feet, for 2d6, the limb's damage and appearance. A Toss costs all your attacks and is judged by look and sound. One monster cannot use both in a round.
    - those: [claydonia.poison]
      answer: In a Drop the limb also does its damage, but the rulebook does not make clear whether that is a sharp attack, to which Poison adds 1d6.
      standing: unclear

- id: claydonia.endurance
  kind: power
  title: Endurance
  answer: Before monsters are placed, roll 8d6 and add the total to your starting hit points.
  text: |
    Endurance adds 8d6 to the hit points that you start with. The roll is compulsory, and comes as the game begins, before any monster is put on the table.
  source: "Part 2: The Powers, Endurance"
  numbers: {dice: 8}
  asks:
    - what does Endurance do
    - how many dice for Endurance
    - the power that gives extra starting health
    - Endurance bonus
    - how much HP does Endurance add
    - toughness power
    - I want a tank with more life
    - explain Endurance
    - 8d6 extra hit points
    - I picked the ability that just makes my guy beefier from the outset, what do I get
    - I chose the hard-to-kill trick and threw 27 on the eight dice, what do I begin on
    - he says the stamina ability is a flat bonus, isn't it a bunch of dice added to your life
    - my tortoise is meant to be extra sturdy and last longer than the rest, which ability is that
    - what does the stamina ability add
  facts:
    - answer: Roll for Endurance once, before any monster is placed, and never later in the game.
      asks:
        - when do I roll for Endurance
        - is Endurance rolled before placing
        - can I save my Endurance roll for later
        - do I roll Endurance every round
        - the models are already on the table and I haven't thrown for my bonus life, when should I have
        - she wants to hold her toughness dice until she's nearly dead, can she wait
        - he's throwing his eight stamina dice again in round two, isn't it only at the outset
        - at what point are the bonus life dice thrown
        - my ability is the added hit points one, is that rolled before we begin
        - can I roll endurance once I'm hurt
        - do I get the endurance dice every round
    - answer: Endurance adds 8d6 on top of your starting hit points, so a monster of 50 begins on 58 to 98.
      asks:
        - Nora rolled a fistful of dice before we began and now has 79 life, is that legit
        - how do I begin with more than 50
        - does the Endurance roll go on top of the usual 50
        - is my starting total with Endurance capped at fifty
        - highest start with Endurance
  links:
    - {to: claydonia.hit-points, type: modifies, why: Endurance adds 8d6 to starting hit points.}
  meets:
    - those: [claydonia.shape-shift]
      answer: Endurance adds 8d6 to your starting hit points, and the rulebook does not say whether a shape-shifter's second form gets them too.
      standing: silent

- id: claydonia.flight
  kind: power
  title: Flight
  names: [flying, fly, wings, swoop, swooping]
  answer: Fly 3 hand-spans per flying limb, up to 9, and swoop on 7 or more for 1d6 attacks, up to your normal number, that cannot be countered.
  text: |
    The model needs wings or some device such as rotors or a jet pack, and the Clay Master must be told in advance. Each flying limb is worth 3 hand-spans, to a limit of 9.

    To swoop, make a standard to-hit roll of 7. Success gives you 1d6 attacks, though never more than you normally have, and the target gets no counterattack. You must then end your move away from the target. After a failed swoop, the target counters in the usual way.

    With a successful to-hit roll, a Toss or a Drop hurts a flyer 2d6 less. The rulebook does not say whose roll that is.
  source: "Part 2: The Powers, Flight"
  numbers: {spans_per_limb: 3, most_spans: 9, to_hit: 7, swoop_attack_dice: 1, fall_reduction_dice: 2}
  asks:
    - what does Flight do
    - how does flying work
    - can my monster fly
    - I made a dragon with wings so what does it get
    - airborne creature rules
    - explain Flight
    - benefits of flying
    - the bird power
    - I stuck a pair of flappy bits on my pig and want it to take to the air, what can it do
  facts:
    - answer: A flyer moves 3 hand-spans for each flying limb, up to 9.
      asks:
        - how far can I fly
        - flying speed
        - how many spans do two wings give
        - maximum flight distance
        - do four wings go further than three
        - my bat has two wings, how many hands can it soar in one go
        - her dragonfly has six wings and she's zooming eighteen hands, isn't there a top speed
        - four wings means twelve spans, right
        - is there a cap on flying speed
    - answer: A monster with no wings or flying device cannot have Flight; a jet pack or rotors will do. Tell the Clay Master beforehand.
      asks:
        - do I need wings to take Flight
        - does a jet pack count
        - will a propeller do for flying
        - must I declare Flight beforehand
        - his potato has nothing on it to keep it aloft but he says it hovers, can it
        - I gave my robot helicopter blades instead of feathers, will that do for getting airborne
        - no wings on my model, can I still fly
    - answer: A successful swoop, on 7 or more, gives 1d6 attacks, up to your normal number, and the target cannot counterattack; a failed one can be countered.
      asks:
        - how does a swoop work
        - dive bomb attack
        - how many attacks on a swoop
        - can he counter my swoop
        - what do I roll to swoop
        - I rolled a 6 for swoop attacks but only have three limbs
        - my eagle is plunging down on his crab to rake it and get away, what do I roll
        - she dived on me out of the sky, made her 7, and says I can't retaliate, is that right
        - my dive came off and I threw a 5 for strikes, but I only have two talons, how many do I get
        - rules for a swooping attack
        - what does a swoop give me
        - can he hit back when I dive bomb
        - does the target get to hit back when a swoop comes off
        - are counterattacks allowed against a dive that worked
    - answer: After a failed swoop, the target may counterattack as usual; a successful swoop prevents that.
      asks:
        - what if my swoop fails
        - missed the swoop roll
        - can they hit back when I fluff a dive
        - penalty for a bad swoop
        - I threw a 4 for my dive from the air, does he get to clobber me now
        - her bird botched its plunge at me, may I strike back as normal
        - my plunge from the sky missed, am I open to being hit in return
        - does the target get a reply when the dive roll fails
        - my swoop did not come off, what can the target do
        - does the target get to hit back when a swoop goes wrong
    - answer: After a successful swoop you must end your move away from the target, not next to it.
      asks:
        - where do I end up after swooping
        - can I stay beside him after a swoop
        - do I have to fly away after diving
        - landing next to my swoop target
        - he dived on me successfully and then perched right beside my guy, doesn't he have to move off
        - after a good dive and my strikes, must I carry on past her
    - answer: A flyer takes 2d6 less from a Toss or a Drop, given a successful to-hit roll. Whose roll that is remains an open point.
      asks:
        - does Flight reduce any damage
        - what does Flight protect me from
        - how much less damage does a flyer take from falling
        - are there any attacks that hurt less because my guy has wings
        - what happens when you use The Drop on a monster with Flight
        - how much does a flying Claydonian take from being tossed
        - do wings soften being hurled at the roof
        - my bird was flung up at the ceiling, is the hurt reduced
        - is a winged creature hurt less when lifted and let go
        - Toss damage against a monster with wings
        - he threw my flyer up against the roof, do my wings help at all
    - answer: "Wings alone do not let a monster fly: it must also have Flight as its power."
      asks:
        - my dragon has wings but I picked another power, can it fly
        - flying without the Flight power
        - I made wings only for decoration and chose Poison, it can fly anyway
    - answer: A flyer that attacks without swooping can be counterattacked like any other monster.
      asks:
        - I flew over and just attacked normally with no swoop, can he hit back
        - are flyers always safe from counters
  links:
    - {to: claydonia.movement, type: overrides, why: Flight takes its movement from flying limbs rather than legs.}
    - {to: claydonia.counterattacks, type: blocks, why: A successful swoop with Flight allows no counterattack.}
    - {to: claydonia.toss, type: modifies, why: Flight can take 2d6 off the damage of a Toss.}
    - {to: claydonia.drop, type: modifies, why: Flight can take 2d6 off the damage of the Drop.}
    - {to: claydonia.declaring-powers, type: requires, why: Flight must be declared to the Clay Master in advance.}
    - {to: claydonia.standard-to-hit, type: requires, why: A swoop with Flight needs a standard to-hit roll.}
  meets:
    - those: [claydonia.bite, claydonia.blobs-of-death, claydonia.poke, claydonia.use-self-as-missile]
      answer: Flight softens only a Toss or a Drop, so a flyer takes full damage from {that}.
    - those: [claydonia.regenerate]
      answer: Flying is movement, so a flyer with Regenerate heals 1d6 for it, once a turn.
    - those: [claydonia.poison]
      answer: The attacks that a swoop grants are your usual ones, so each sharp one adds 1d6 for Poison.
    - those: [claydonia.change-places]
      answer: The attacks that a swoop grants are your usual ones, so a hit with one lets you use Change Places.
    - those: [claydonia.teleport]
      answer: Both avoid a counterattack on a roll of 7. A swoop is rolled before you attack and gives 1d6 attacks; Teleport is rolled after, once a round.
    - those: [claydonia.movement-mastery]
      answer: Movement Mastery doubles your movement and Flight stops at 9 hand-spans. The rulebook does not say whether doubling may pass the 9.
      standing: silent
    - those: [claydonia.shape-shift]
      answer: Flight needs wings or a flying device, so a shape-shifter can fly only in a form that has them.

- id: claydonia.missile-mastery
  kind: power
  title: Missile Mastery
  names: [missile master]
  answer: You can tear missiles off your body at any time, fetch them back, absorb them on your own turn, and roll to catch enemy missiles.
  text: |
    Missile Mastery lets you do four things:

    - Make a missile whenever you like, by tearing clay off your monster, which costs you hit points. The Clay Master rates it from 1d6 to 5d6.
    - Fetch your missiles back, unless they have rolled off the table.
    - Absorb your missiles to regain hit points, on your own turn only.
    - Catch an enemy's missile, by passing a to-hit roll (the standard is 7).

    The rulebook says that hit points lost and regained in this way are halved "as normal", but it has no other rule that halves them.
  source: "Part 2: The Powers, Missile Mastery"
  numbers: {least_dice: 1, most_dice: 5, to_hit: 7}
  asks:
    - what does Missile Mastery do
    - how does Missile Mastery work
    - the ammo power
    - best power for throwing things
    - projectile expert
    - explain Missile Mastery
    - what can a missile master do
    - ranged specialist ability
    - I picked the ability that's all about being good with ammo, what does it let me do
  facts:
    - answer: With Missile Mastery you may tear off a missile at any time, on anyone's turn, at a cost in hit points.
      asks:
        - can I make missiles during the fight
        - rip a piece off my monster to throw
        - when can I create a missile
        - I ran out of ammo so can I tear off more
        - in the middle of the battle she tore her monster's ear off and threw it at me, can she
        - it's not my go, can my sharpshooter still pull off some dough to make a fresh shot
    - answer: With Missile Mastery you can fetch back a missile that stayed on the table, but not one that rolled off.
      asks:
        - can I retrieve my missiles with Missile Mastery
        - my missile rolled off the table so can Mastery get it back
        - collecting shots as a missile master
        - Missile Mastery retrieval
        - I've got the ammo expert trick and my pellets are scattered about the table, can I gather them up
        - he's the throwing specialist and wants his ball back from under the sofa, does he get it
        - does Missile Mastery let me collect what I threw
        - I have Missile Mastery, may I go and get my thrown shots
        - picking up my own ammo as the missile master
    - answer: With Missile Mastery you may absorb your missiles for hit points only on your own turn, never on anyone else's.
      asks:
        - when can I absorb a missile
        - can I stick my missiles back on to heal
        - reabsorb my ammo
        - can I absorb on someone else's turn
        - I'm low on life and have the ammo trick, can I press my own pellets back into my body
        - she smooshed her own shots back into her monster to heal during my go, doesn't she have to wait
        - can I soak a missile back up during someone else's turn
        - absorbing ammo just as he's about to kill me
    - answer: With Missile Mastery you catch an enemy missile on a roll of 7 or more; no other power lets you catch one.
      asks:
        - can I catch a missile
        - what do I roll to catch
        - he threw a ball at me so can I grab it
        - catching enemy shots
        - a pellet is flying at my ammo expert, can he snatch it out of the air
        - I threw a ball at him and he rolled an 8 and says he caught it, is that a thing
        - can anyone catch a missile or do I need the power
        - I don't have Missile Mastery, may I still catch his marble
    - answer: A missile made with Missile Mastery deals from 1d6 to 5d6 damage, as the Clay Master rates it.
      asks:
        - who rates a torn-off missile
        - I've pinched a lump off my own belly to chuck, who says how many dice it's worth
        - how many dice can a Missile Mastery missile deal
        - how strong are the shots that a missile master makes
        - weakest and strongest missile with Missile Mastery
        - what damage can I give a shot made with Missile Mastery
  links:
    - {to: claydonia.saving-missiles, type: overrides, why: "Missile Mastery makes missiles during play, not just from clay saved beforehand."}
    - {to: claydonia.missile-cost, type: modifies, why: "Missile Mastery calls the hit points for its missiles halved, without saying whether that means half the usual missile cost."}
    - {to: claydonia.standard-to-hit, type: requires, why: A catch with Missile Mastery needs a to-hit roll.}
    - {to: claydonia.hit-points, type: modifies, why: Missile Mastery spends hit points on missiles and regains them by absorbing.}

- id: claydonia.movement-mastery
  kind: power
  title: Movement Mastery
  names: [move mastery, movement master]
  answer: Take your turn whenever you like in the round, and give up one attack if you want to double your movement.
  text: |
    You are not tied to your place in the order, and choose when in each round to act. The whole turn happens then: no moving again later that round.

    You may also give up 1 attack to move 2 times as far that round.
  source: "Part 2: The Powers, Movement Mastery"
  numbers: {attacks_used: 1, movement_multiplier: 2}
  asks:
    - what does Movement Mastery do
    - how does Movement Mastery work
    - the speed power
    - explain Movement Mastery
    - ability for being quick and nimble
    - what can a movement master do
    - super speed
    - Movement Mastery benefits
    - I chose the ability that makes my guy nippy and lets him pick his moment, what exactly do I get
  facts:
    - answer: With Movement Mastery you choose when in the round to take your turn; everyone else keeps to initiative order.
      asks:
        - which power lets me go whenever I want
        - can I ignore initiative with Movement Mastery
        - can I wait and go last with Movement Mastery
        - act out of order
        - I rolled the worst place in the order but have the nimble trick, can I go ahead of everybody
        - Cal skipped his slot and says his ability lets him act later in the round, does it
        - with the speedy ability, do I get to choose afresh each round when I take my go
    - answer: With Movement Mastery you may give up one attack to double your movement for the round.
      asks:
        - how do I double my movement
        - sprint
        - what does doubling my move cost
        - trade an attack to run further
        - my cheetah goes three hands but she's six away, can I give up a swing to leg it there
        - he ran twice his usual distance and still used all five arms, shouldn't he lose one
        - if my speedster skips a punch, how much further does he get to dash
        - how do I dash twice as far
        - is the double move free
        - gave up a swing to run further
    - answer: With Movement Mastery you take your whole turn at once, and cannot move again later in the round.
      asks:
        - can I split my turn with Movement Mastery
        - can I move early and attack later in the round
        - do I get two turns with Movement Mastery
        - I already went so can I move again at the end of the round
        - she used her go-anytime trick to run in early and now wants to do her punching later, can she
        - I jumped the queue at the top of the round, do I also get my normal slot
  links:
    - {to: claydonia.initiative, type: overrides, why: "Movement Mastery takes its turn at any point, whatever the initiative order."}
    - {to: claydonia.movement, type: modifies, why: Movement Mastery doubles movement for the price of one attack.}
    - {to: claydonia.attack-limit, type: requires, why: Doubling a move with Movement Mastery spends one of the round's attacks.}
  meets:
    - those: [claydonia.regenerate]
      answer: Regenerate heals once a turn, so a doubled move still heals only 1d6.
    - those: [claydonia.bowl, claydonia.drop]
      answer: Doubling your move costs one attack and {that} costs another, so a monster with two or more attacks can do both.
    - those: [claydonia.use-opponent-as-missile]
      answer: Doubling your move costs one attack, and you still need three hits from those that are left before you can throw an opponent.
    - those: [claydonia.teleport]
      answer: With Movement Mastery you may not move again after your turn, and the rulebook does not say whether that also bars a later Teleport.
      standing: silent

- id: claydonia.mutation
  kind: power
  title: Mutation
  names: [mutant, mutate, chaotic]
  answer: Instead of choosing a power, lose 15 hit points and roll 2 powers at random.
  text: |
    A mutant gives up its choice of power and gets 2 random ones, rolled on the Random Powers Table. The change costs it 15 hit points straight away, so a monster of 50 is left with 35.
  source: "Part 2: The Powers, Mutation"
  numbers: {powers: 2, hit_point_cost: 15}
  asks:
    - what does Mutation do
    - how do mutants work
    - the gamble that gives two random powers
    - make my creature chaotic
    - explain Mutation
    - trade health for an extra ability
    - is there a way to start with two powers
    - chaos option
    - rather than choosing a trick I want to leave it to fate and get a couple, how does that work
    - Ivy says her monster is a radioactive freak with two abilities, is that an option
    - what's the deal where you begin wounded but get more tricks than everyone else
  facts:
    - answer: Mutation costs 15 hit points straight away, so a monster of 50 starts on 35.
      asks:
        - how much health does Mutation cost
        - mutant starting HP
        - downside of mutating
        - when do I lose the 15 hit points
        - I went for the two lucky-dip abilities, how much life does that take off me
        - he took the pair of random tricks and is still on 50, shouldn't he be lower
        - my freak also has a marble that cost 4, so what does the chaos price leave me on
        - what's the price of going chaotic
    - answer: A mutant rolls both of its 2 powers at random, and chooses only if the row that it rolls says so.
      asks:
        - how many powers does a mutant get
        - can I pick my Mutation powers
        - do I keep a normal power as well as mutating
        - are both mutant abilities random
        - she's gone for the twisted monster option and wants to select both tricks herself, can she
        - I paid the fifteen life, is it two rolled abilities on top of my chosen one or in place of it
        - he says the freak option gives three surprise abilities, isn't it two
        - I pick my two mutant powers, right
        - do I get a chosen power as well as the two random ones
  links:
    - {to: claydonia.random-powers-table, type: triggers, why: Mutation rolls two powers on the Random Powers Table.}
    - {to: claydonia.hit-points, type: modifies, why: Mutation costs 15 hit points.}
  meets:
    - those:
        - claydonia.stomp
        - claydonia.bowl
        - claydonia.trade-bodies
        - claydonia.drop
        - claydonia.change-places
        - claydonia.poke
        - claydonia.regenerate
        - claydonia.teleport
        - claydonia.vampiric-regeneration
        - claydonia.scavenger
        - claydonia.poison
        - claydonia.movement-mastery
        - claydonia.endurance
        - claydonia.toss
        - claydonia.borrow-power
        - claydonia.slam
      answer: "{that} is on the Random Powers Table, so a mutant can roll it as one of its two powers."
    - those:
        - claydonia.bite
        - claydonia.blobs-of-death
        - claydonia.charge
        - claydonia.flight
        - claydonia.missile-mastery
        - claydonia.shape-shift
        - claydonia.use-opponent-as-missile
        - claydonia.use-self-as-missile
      answer: "{that} has no row on the table that a mutant rolls on. A mutant could get it only from a Choose row, if your table allows that."

- id: claydonia.poison
  kind: power
  title: Poison
  names: [venom, poisonous]
  answer: Each of your sharp attacks, such as teeth, claws or horns, deals an extra 1d6 damage.
  text: |
    Add 1d6 to the damage of every attack made with something fairly sharp: teeth, a claw, a horn or another point.

    Poison does not work with a blunt weapon such as a club, or just by touching someone.
  source: "Part 2: The Powers, Poison"
  numbers: {extra_dice: 1}
  asks:
    - what does Poison do
    - how much extra damage is Poison
    - venomous fangs
    - toxic stinger power
    - explain Poison
    - how does venom work
    - Poison bonus die
    - my scorpion's sting is meant to be toxic, what does that add when it lands
    - my snake's two-dice fangs connected and I have the toxic trick, how many dice now
    - what do toxic claws add
  facts:
    - answer: Poison adds 1d6 only to sharp attacks, such as teeth, claws or horns, and nothing to a club, a fist or a mere touch.
      asks:
        - can I poison a club
        - does Poison work with fists
        - which attacks can be poisonous
        - contact poison
        - my monster has toxic skin so does touching it hurt
        - do I need something pointy for Poison
        - he says his big blunt mallet is dripping with toxin, does he get the additional die
        - my frog is supposed to be deadly to touch, does she suffer for punching it
        - I have the toxic ability with one spike and one round fist, which of them gets the bonus
        - does a blunt tail carry venom
        - does a poisoned fist or tail whip count
        - his slime is toxic to touch, is that allowed
    - answer: Poison hurts only once, as 1d6 added to the attack itself; the rulebook gives it no effect in later rounds.
      standing: silent
      asks:
        - does poison keep hurting each round
        - how long does Poison last
        - is Poison damage over time
        - I was stung last round and she says I keep losing life until I'm cured, do I
        - his fangs got me once, do I need an antidote or is it over and done with
        - how many turns does poison last
        - how do I cure poison
        - I'm poisoned, when does it wear off
    - answer: Poison adds its 1d6 to each sharp attack that hits, counterattacks included, and nothing to a miss.
      asks:
        - does Poison apply to every claw attack
        - she hit me with three venom-tipped claws and is adding a die to each, is that right
        - my poison fang missed, does he still take the extra die
        - poison when I hit back
    - answer: Claws, teeth and horns deal the extra 1d6 only if the monster's power is Poison.
      asks:
        - my claws are sharp but I don't have Poison, do they get a bonus
        - do pointy limbs do extra damage without a power
  links:
    - {to: claydonia.attack-sizes, type: modifies, why: Poison adds 1d6 to a sharp attack of any size.}
  meets:
    - those: [claydonia.bowl, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: Poison adds its 1d6 only to sharp attacks, such as teeth, claws or horns, so it adds nothing to {that}.
    - those: [claydonia.use-opponent-as-missile]
      answer: Poison adds 1d6 to each of the three hits that is made with something sharp, and nothing to the throw.
    - those: [claydonia.poke]
      answer: "A hit with a sharp limb that could poke qualifies for both: Poison adds 1d6, and you may jab."
    - those: [claydonia.regenerate]
      answer: Poison is just an extra 1d6 of damage on the hit, so Regenerate heals it like any other damage.
    - those: [claydonia.blobs-of-death, claydonia.missile-mastery, claydonia.use-self-as-missile]
      answer: Poison needs a sharp attack, and the rulebook does not say whether something pointed that is thrown with {that} can be one.
      standing: silent
    - these: [claydonia.charge, claydonia.poison]
      those: [claydonia.shape-shift]
      answer: "{this} needs a suitable part on the model, so it works only in a form that has one."

- id: claydonia.poke
  kind: power
  title: Poke
  names: [poking, jab]
  answer: After a hit with a suitable limb, jab the target with your finger, and the players agree the damage from how it looks.
  text: |
    Any successful attack with a part that could plausibly poke lets you jab a finger into the target. It is a quick jab, with no boring in. Bites do not qualify, and nor do most leg attacks.

    The players look at the result and agree on the damage.
  source: "Part 2: The Powers, Poke"
  asks:
    - what does Poke do
    - how does poking work
    - stick my finger in his monster
    - the finger power
    - prod an opponent
    - explain Poke
    - my spear arm connected and I have the trick where I prod their model for real, what do I do
    - he hit me and then stuck his actual finger into my monster's face, is that a move
  facts:
    - answer: The players agree on Poke damage together, from how the target looks.
      asks:
        - how much damage does Poke do
        - who decides Poke damage
        - I left a dent with my finger so what is it worth
        - are there dice for Poke
        - there's now a fingertip-shaped hole in her dragon, how do we settle what it costs her
        - he prodded my guy and declared it ten points by himself, don't we all get a say
        - what's a finger hole worth
    - answer: A Poke is a quick jab, with no boring in.
      asks:
        - can I twist my finger when I Poke
        - how deep can I poke
        - jab or drill
        - he wiggled his finger right through my model
        - she pushed her finger in and screwed it round until it came out the back, is that allowed
        - when I prod his model, can I keep pressing or is it one quick in and out
    - answer: You may Poke after every hit with a part that could plausibly poke, but not after a miss, a bite or most leg attacks.
      asks:
        - when can I Poke
        - can I Poke on every hit
        - three of my pointy arms landed, do I get to prod her model after each of them
        - I missed with my spike, can I still give his model a dig with my finger
        - when do I get to use my finger
  links:
    - {to: claydonia.attacking-limbs, type: requires, why: Poke needs a hit by an attacking limb that could plausibly poke.}
  meets:
    - those: [claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: A Poke follows a successful attack that could plausibly poke, and the rulebook does not say whether {that}, which replaces your attacks, can be one.
      standing: silent
    - those: [claydonia.use-opponent-as-missile]
      answer: A Poke may follow any suitable hit, including the three that let you throw an opponent.

- id: claydonia.regenerate
  kind: power
  title: Regenerate
  names: [regeneration, regen]
  answer: Heal 1d6 when your monster moves, once a turn, up to its normal maximum.
  text: |
    Moving heals your monster by 1d6, no more than 1 time in a turn. It cannot heal past its normal maximum, which the rulebook gives as 50 for a monster with no missiles.
  source: "Part 2: The Powers, Regenerate"
  numbers: {dice: 1, times_per_turn: 1, usual_maximum: 50}
  asks:
    - what does Regenerate do
    - how much does Regenerate heal
    - the power that heals as you walk
    - self healing
    - how does regen work
    - recover health by moving
    - explain Regenerate
    - what die do I roll to regenerate
    - my troll is supposed to knit back together as he strolls about, how much life does he get
    - she walks her starfish along and then rolls a die and adds it to her life, what's that
    - I'm down to 22 and have the mending trick, I've just walked two hands, what do I roll
    - he says his lizard's wounds close up by themselves each go without hurting anybody, is that an ability
    - how do I grow back lost health
    - amount of life regained each turn
  facts:
    - answer: Regenerate heals 1d6 only once a turn, however far or often you move.
      asks:
        - how often can I Regenerate
        - I moved twice this turn so do I heal twice
        - does Regenerate heal for every span
        - regen limit per turn
        - I walked up, punched her and walked off again, is that two lots of mending
        - he's rolling a healing die for each of the three hands he travelled, isn't it just one
        - how many heals per go from walking
        - I moved, attacked and moved again, do I heal twice
        - do I heal for every span I walk
    - answer: Regenerate cannot take a monster above its normal maximum, given as 50 for one without missiles.
      asks:
        - can Regenerate overheal
        - do I regenerate at full health
        - can regen take an ordinary monster past 50
        - is there a cap on Regenerate
        - I'm on 48 with no ammo and threw a 5 for my walking heal, do I go to 53
        - her self-mending slug hasn't been hurt yet and she keeps adding life as it crawls, can she
        - can I heal past fifty
    - answer: A monster that brought missiles regenerates only up to its own lower maximum, not up to 50.
      asks:
        - do missiles lower my Regenerate cap
        - I paid for pellets and began below fifty, how high can I mend
        - can I heal back the life that my starting missiles cost
        - healing limit for a monster that brought ammo
        - started on 42 because of missiles, can I heal to 50
    - answer: Regenerate heals 1d6 when you move, once a turn; Vampiric Regeneration heals 1d3 for each die of damage that you deal. Both stop at your normal maximum.
      asks:
        - regenerate vs vampiric regeneration
        - difference between the two healing powers
  links:
    - {to: claydonia.movement, type: requires, why: Regenerate heals when the monster moves.}
    - {to: claydonia.hit-points, type: modifies, why: Regenerate restores 1d6 hit points a turn.}
  meets:
    - those: [claydonia.vampiric-regeneration]
      answer: Regenerate heals 1d6 when you move, once a turn, and Vampiric Regeneration heals 1d3 for each die of damage that you deal. Both stop at your normal maximum.

- id: claydonia.scavenger
  kind: power
  title: Scavenger
  names: [scavenge, scavenging]
  answer: Feed on leftover clay, gaining 1d6 hit points from a missile and 1d6 per 10 maximum hit points from a dead monster.
  text: |
    You can go to clay left lying about, whether fired missiles, dead monsters or other scraps, and take hit points from it.

    - A missile gives 1d6.
    - A dead monster gives 1d6 for every 10 of its maximum hit points, so one of 50 gives 5d6.

    Each source is gone once used. The rulebook gives no figure for other scraps.
  source: "Part 2: The Powers, Scavenger"
  numbers: {missile_dice: 1, hit_points_per_die: 10}
  asks:
    - what does Scavenger do
    - how does scavenging work
    - eat leftover clay
    - the vulture power
    - what can I scavenge
    - heal from bits lying on the table
    - explain Scavenger
    - feed on scraps
    - I picked the ability where my rat lives off the rubbish on the battlefield, how does that go
    - he's wandering about hoovering up stray dough and adding to his life, is that a real trick
  facts:
    - answer: A Scavenger gains 1d6 hit points from a fired missile, whatever its size and whoever threw it.
      asks:
        - how much do I get for scavenging a missile
        - eating spent ammo
        - does a big missile give a Scavenger more
        - health from a fired pellet
        - there's a used pellet lying by my hyena, how much life do I get for gobbling it
        - she ate the huge six-dice rock I threw and wants six dice of life, isn't it just one
        - can I scavenge a missile that I threw myself
    - answer: A dead monster gives a Scavenger 1d6 for every 10 of its maximum hit points; a living one gives nothing.
      asks:
        - how much do I get from a corpse
        - eating a dead monster
        - how many dice for scavenging a 50 HP body
        - her creature died so can I feed on it
        - Dad's troll has just been killed and my vulture is next to the carcass, what do I roll
        - the fallen monster began with 40 life, how many dice is the meal worth
        - what do I gain from devouring the fallen
        - Scavenger corpse value
        - health for eating a killed monster
        - how many hit points is a carcass worth
        - Scavenger healing from the body of a dead monster
    - answer: A corpse or a missile can be scavenged only once, and then it disappears.
      asks:
        - can I scavenge the same corpse twice
        - does the body vanish after I eat it
        - is anything left for a second Scavenger
        - do we remove scavenged clay
        - he munched that carcass last go and is going back for seconds, is there anything left
        - once my rat has eaten a spent pellet, does it stay on the table
        - can two scavengers share one body
    - answer: A Scavenger may feed on other scraps of clay, but the rulebook does not say what they are worth.
      standing: silent
      asks:
        - how much is a fallen arm worth to a Scavenger
        - scavenging a severed limb
        - hit points from loose crumbs
        - value of other clay bits
        - somebody's tail came off and is lying there, what does my carrion eater get for it
    - answer: A Scavenger feeds on dead monsters and loose clay, not on a monster that is still alive.
      asks:
        - can I scavenge him while he's still alive
        - he is almost dead but not yet, I can eat from him
    - answer: Gaining hit points from corpses and scraps takes the Scavenger power.
      asks:
        - I'm not a Scavenger, can I eat the dead monster anyway
        - can anybody munch leftover clay to heal
  links:
    - {to: claydonia.hit-points, type: modifies, why: Scavenger gains hit points from leftover clay.}
    - {to: claydonia.missile-damage, type: requires, why: A Scavenger gains 1d6 from a fired missile of any size.}
  meets:
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: A Scavenger may feed on any bits of clay left lying about, such as after {that}, but the rulebook gives amounts only for missiles and dead monsters.
      standing: silent
    - those: [claydonia.shape-shift]
      answer: A corpse is worth 1d6 for every 10 of its maximum hit points, and the rulebook does not say which form's maximum counts for a shape-shifter.
      standing: silent

- id: claydonia.shape-shift
  kind: power
  title: Shape-Shift
  names: [shapeshift, shapeshifting, shapeshifter, second form]
  answer: Build a second form, and change into it on your turn with a to-hit roll, keeping the damage that you have taken.
  text: |
    Make a second model on the quiet, either during creation or ahead of time. At any point in your own turn, a successful to-hit roll (the standard is 7) changes you from one form to the other.

    You may change several times in a round, but one failure ends your tries for that round. Only 1 of your forms may attack in a round.

    What you carry across is the damage taken, not the health remaining. In the rulebook's example, a monster of 50 takes 30 damage, then shifts into a form of 31 and has 1 hit point.
  source: "Part 2: The Powers, Shape-Shift"
  numbers: {to_hit: 7, attacking_forms: 1}
  asks:
    - what does Shape-Shift do
    - how does shapeshifting work
    - transform into another monster
    - the power with two models
    - morph
    - explain Shape-Shift
    - switch to my other sculpture
    - alternate form
    - Eli has just whipped a different model out from under the table and says it's the same guy, how does that work
    - I want a fighter that's a man some of the time and a wolf the rest, is there an ability for that
    - how do I turn into my other body
  facts:
    - answer: You may Shape-Shift only during your own turn, at any point in it, and it works on a roll of 7 or more.
      asks:
        - when can I shape-shift
        - what do I roll to transform
        - can I change form on someone else's turn
        - is morphing automatic
        - it's my go and I want my caterpillar to become the butterfly, what do I have to throw
        - she turned into her other model just as I was attacking her, isn't that only on her own go
        - he swapped to his second sculpture without touching the dice, doesn't it need a roll
        - can I transform on his turn to avoid the hit
    - answer: Make your second form on the quiet, either during creation or ahead of time.
      asks:
        - when do I build my second form
        - can I bring my other shape from home
        - do I sculpt two monsters for Shape-Shift
        - do I show people my spare model
        - I've chosen the werewolf trick, do I make the other body now while nobody's looking
        - she sculpted her alter ego last night and hid it in her bag, is that allowed
    - answer: You may Shape-Shift again in the same round, as often as you like, until a roll fails.
      asks:
        - can I shape-shift twice in a round
        - how often can I transform
        - can I change and then change back
        - limit on form changes
        - I turned into the fast one to run over, can I turn into the strong one in the same go
        - he has flipped between his two models three times this round, passing each roll, is that legal
        - how many shifts per round
        - can I morph two times in one go
        - Eli passed his roll and became the wolf, and that went so well that he wants to be the bat too
        - after a successful transformation, is another allowed straight away
    - answer: Only one of your forms may attack in a round, however often you Shape-Shift.
      asks:
        - I have swung with this body, can the other one swing too once I change
        - do I get a fresh set of attacks after morphing
        - attacking with both shapes
        - he hit me, transformed and hit me some more, is that legal
        - can I attack, shift and attack again with the other form
        - can both my forms attack in one round
        - my man has punched already, may my wolf bite in the same round
        - attacked as the wolf, shifted, now attacking as the bat
    - answer: After a failed Shape-Shift roll, you cannot try again until the next round; after a success, you may.
      asks:
        - failed to transform, can I roll again
        - I failed my Shape-Shift roll, can I try again straight away
        - what happens if my Shape-Shift fails
        - the dice would not let me transform, do I get another go at it this round
        - retry a failed morph
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: Each Shape-Shift needs a to-hit roll.}
    - {to: claydonia.hit-points, type: modifies, why: Shape-Shift carries lost hit points from one form to the other.}
  meets:
    - those:
        - claydonia.bite
        - claydonia.bowl
        - claydonia.drop
        - claydonia.slam
        - claydonia.stomp
        - claydonia.toss
        - claydonia.use-opponent-as-missile
      answer: Only one of your forms may attack in a round, so you cannot attack in one form, shift, and use {that} in the other.

- id: claydonia.slam
  kind: power
  title: Slam
  names: [slamming]
  answer: Give up all your attacks and roll 8 or more to hurl the target straight down at the table, with damage judged by appearance.
  text: |
    Slam takes all your attacks and needs 8 or more to hit. On a success, lift the target and hurl it directly down at the playing surface, as hard as you like.

    There are no damage dice. Only how it looks afterwards counts.
  source: "Part 2: The Powers, Slam"
  numbers: {to_hit: 8}
  asks:
    - what does Slam do
    - how does slamming work
    - smash his monster down on the table
    - spike it into the tabletop
    - the wrestling piledriver power
    - explain Slam
    - throw an opponent straight down
    - I've got the trick where I pick their model up and whack it down on the tabletop, how does it work
    - which move hurls them downwards
  facts:
    - answer: A Slam hits on 8 or more on two dice, so a 7 misses.
      asks:
        - what do I need to roll for Slam
        - Slam to-hit number
        - is a 7 enough to slam
        - roll to slam someone
        - I want to dash her monster down onto the tabletop and threw a 7, does it happen
        - what total does he need before he can grab my guy and spike him like a football
        - I rolled a 7 for slam, that's a hit, right
    - answer: Slam has no damage dice; its damage goes by appearance alone.
      asks:
        - how much damage does Slam do
        - Slam damage
        - do I roll dice after slamming
        - is there any fixed damage for a Slam
        - I smashed his model down on the table and it's a pancake, do I roll anything for that
        - she flung me down at the tabletop and I barely have a mark, do I still lose a set amount
        - how many dice for a slam
    - answer: Slam takes the place of all your attacks, so you cannot Slam and make another attack in the same round.
      asks:
        - does Slam use all my attacks
        - can I punch and then Slam
        - cost of a Slam
        - can I slam twice in a turn
        - he clawed me twice and now wants to pick me up and smash me down, can he do both
        - if I dash her against the tabletop, do my other arms get to do anything this go
    - answer: "A missed Slam may or may not spend your attacks: it replaces them all, but only Toss says outright that a miss does too."
      standing: unclear
      asks:
        - I missed my Slam so can I still attack
        - does a failed Slam use up my attacks
        - I threw a 5 trying to smash him down on the table, can I punch him instead
    - answer: For a Slam you may hurl the target straight down as hard as you like.
      asks:
        - how hard can I Slam
        - he hurled my frog down at the table with all his might, is he allowed to go that hard
        - do I have to be gentle when slamming
    - answer: A Slam needs 8 and hurls the target down at the table; a Toss needs 7 and throws it at the ceiling. Each takes all your attacks.
      asks:
        - slam vs toss
        - difference between slam and toss
    - answer: A monster takes no damage from a Slam that sends it off the table; one that stays on is hurt by appearance.
      asks:
        - I slammed him and he bounced onto the floor
        - slam went off the edge, does it count
  links:
    - {to: claydonia.standard-to-hit, type: overrides, why: Slam needs 8 in place of the standard 7.}
    - {to: claydonia.counterattacks, type: blocks, why: Slam takes all your attacks and leaves you none for counterattacks.}
  meets:
    - those: [claydonia.toss]
      answer: A Slam needs 8 and hurls the target down at the table; a Toss needs 7 and throws it at the ceiling. Each takes all your attacks, so one monster can use only one of them in a round.

- id: claydonia.stomp
  kind: power
  title: Stomp
  names: [stomping, shoe]
  answer: Announce it, give up all your attacks and roll to hit an adjacent monster with your shoe, for 12d6 shared among all who are struck; twice a game.
  text: |
    Announce the Stomp before rolling. It takes all your attacks for the round, and the target must be adjacent. If you pass a to-hit roll (the standard is 7), remove a shoe and bring it down on the target's head.

    The shoe may catch other monsters too, but it has to strike the target. The damage is 12d6 in all, which the Clay Master shares among every monster physically affected, your own included.

    The limit is 2 a game. The rulebook puts this once as two successes and once as two uses.
  source: "Part 2: The Powers, Stomp"
  numbers: {to_hit: 7, dice: 12, uses: 2}
  asks:
    - what does Stomp do
    - how does stomping work
    - hit a monster with my shoe
    - the power where you take off your trainer
    - squash him with a sneaker
    - explain Stomp
    - flatten someone with a boot
    - I picked the ability where I crush their model with my footwear, how does it go
  facts:
    - answer: A Stomp deals 12d6 in all, which the Clay Master shares among every monster affected, the stomper included.
      asks:
        - how much damage does Stomp do
        - Stomp damage
        - how many dice for the shoe
        - what do I roll after a Stomp lands
        - I brought my slipper down square on her troll, how many dice does she suffer
        - he flattened my guy with a wellington and is picking up twelve dice, is that the right number
        - the sole caught my own model too, am I hurt as well
        - several monsters were under the trainer, how is the hurt handed out
        - can one Stomp hit more than one monster
        - who is hurt when the shoe lands on more than one of us
    - answer: A Stomp takes all your attacks for the round, so you cannot Stomp and make another attack.
      asks:
        - can I attack as well as Stomp
        - she clawed me twice and now wants to use her boot as well, can she in the same round
        - stomp plus normal attacks same turn
    - answer: You can Stomp only a monster that is adjacent to yours, never one further away.
      asks:
        - do I have to be next to someone to Stomp
        - can I stomp from across the table
        - Stomp range
        - his monster is two hands away from mine and he's reaching for his trainer, doesn't he have to be beside me
    - answer: You may Stomp twice a game, and can never land a third. Whether a miss uses one up is an open point.
      asks:
        - how many times can I Stomp
        - stomps per game
        - how often is a player allowed to use Stomp during one game
        - I have landed two stomps so can I do a third
        - can I use the shoe every round
        - Jim has already flattened two of us with his loafer and is going for a third, can he
        - my boot came down successfully in round one, how many more of those have I got
        - stomp is once per round, isn't it
        - I stomped once already, can I do it a second time
    - answer: For a successful Stomp, you really take off your shoe and bring it down on the target's head.
      asks:
        - do I use a real shoe
        - my uncle is unlacing his trainer and eyeing my dragon, is that really in the rules
        - is the shoe literal or just pretend
        - what do I physically do for a Stomp
    - answer: The shoe must strike the monster that you named; it may catch others as well, but not instead.
      asks:
        - does the shoe have to land on the one I named
        - I aimed my boot at the crab but only squashed the one next to it, does that count
        - my shoe missed the target and flattened someone else
    - answer: A Stomp hits on 7 or more on two dice, and must be announced before you roll.
      asks:
        - what do I need to roll to Stomp
        - I want to whack him with my sandal, do I say so first and what must I throw
        - stomp hits automatically, right
    - answer: You must announce a Stomp before you roll; a roll made first cannot become one.
      asks:
        - do I have to declare a Stomp first
        - he rolled and only then said it was a stomp
        - I rolled first and then said it was a stomp, does it count
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: Stomp needs a successful to-hit roll.}
    - {to: claydonia.clay-master, type: requires, why: The Clay Master shares out a Stomp's damage.}
    - {to: claydonia.counterattacks, type: blocks, why: Stomp takes all your attacks and leaves you none for counterattacks.}

- id: claydonia.teleport
  kind: power
  title: Teleport
  names: [teleporting, teleportation]
  answer: Once a round, roll 7 or more to go anywhere you like, even straight after attacking so as to escape the counterattack.
  text: |
    You get 1 Teleport a round. Roll two dice: on 7 or more, put your monster wherever you want. A minor failure sends it the wrong way or the wrong distance, settled with a d8 and a d6. The rulebook does not say which failures are minor.

    You can make the roll straight after attacking. Pass, and you are gone before the target can strike back. Fail, and it counterattacks as usual.
  source: "Part 2: The Powers, Teleport"
  numbers: {to_hit: 7, uses_per_round: 1, scatter_direction_sides: 8, scatter_distance_sides: 6}
  asks:
    - what does Teleport do
    - how does teleporting work
    - blink across the table
    - vanish and reappear somewhere else
    - warp power
    - explain Teleport
    - beam over to a fast enemy
    - zap myself to another spot
    - my wizard has the trick where he pops out of existence and turns up elsewhere, how do I use it
    - she lifted her monster and plonked it at the other end without walking, is that an ability
  facts:
    - answer: Teleport needs 7 or more on two dice, and then takes you wherever you want.
      asks:
        - what do I roll to Teleport
        - how far can I teleport
        - Teleport range
        - can I warp anywhere on the table
        - his speedy thing is miles away, can I just materialise beside it and what must I throw
        - I threw a 9 to blink, is there any limit on where I reappear
        - what number makes me reappear where I like
    - answer: A successful Teleport straight after your attack avoids the counterattack; after a failed one, the target counters as usual.
      asks:
        - can I teleport away after attacking
        - dodge a counterattack with Teleport
        - hit and vanish
        - does he still hit back if my escape teleport fails
        - I've just punched the troll, can I go poof before he thumps me back
        - she hit me, tried to vanish and threw a 5, do I get my return swings
        - he clobbered me and disappeared on an 8, have I really lost my chance to retaliate
        - can I blink away so he can't hit back
    - answer: You may Teleport only once a round, so you cannot teleport in and then out again.
      asks:
        - how often can I Teleport
        - can I teleport in and then out again
        - two teleports in a round
        - teleports per turn
        - I blinked over to her and attacked, can I blink away again in the same round
        - he failed his vanishing roll and wants another try straight away, does he get one
        - I teleported in, can I teleport out again after hitting
    - answer: On a minor Teleport failure, your monster goes the wrong way or the wrong distance, as set by a d8 and a d6.
      asks:
        - my wizard's vanishing roll only just failed, can that send him off to the wrong place
        - can a Teleport go wrong
        - is there a risk in teleporting
        - what are the d8 and d6 for
        - failed Teleport
    - answer: Teleport escapes the counterattack to your own attack; the rulebook gives no way to teleport clear of an attack on another player's turn.
      standing: silent
      asks:
        - can I teleport out of the way when someone attacks me
        - teleport on his turn before he hits me
        - she is going to stomp me, I can disappear before
  links:
    - {to: claydonia.counterattacks, type: blocks, why: A successful Teleport after attacking avoids the counterattacks.}
    - {to: claydonia.standard-to-hit, type: requires, why: Teleport needs the standard roll of 7.}
    - {to: claydonia.movement, type: modifies, why: "A successful Teleport goes anywhere, whatever your movement in hand-spans."}
  meets:
    - those: [claydonia.bowl, claydonia.drop, claydonia.poke, claydonia.poison, claydonia.use-opponent-as-missile]
      answer: A monster with both may attack using {that}, then roll 7 or more to Teleport away before the counterattack, once a round.
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: "{that} takes all your attacks, but the rulebook gives Teleport no cost in attacks, so nothing stops you trying it straight afterwards."
      standing: silent

- id: claydonia.toss
  kind: power
  title: Toss
  names: [tossing, ceiling]
  answer: Give up all your attacks and roll 7 or more to throw the target at the ceiling, with damage judged by look and sound.
  text: |
    Trying a Toss spends all your attacks for the round, hit or miss. On 7 or more, fling the target up at the ceiling, as hard as you like.

    There are no damage dice. The better the result looks and sounds, the more it hurts.
  source: "Part 2: The Powers, Toss"
  numbers: {to_hit: 7}
  asks:
    - what does Toss do
    - how does tossing work
    - throw his monster at the ceiling
    - the power where you fling them up at the roof
    - explain Toss
    - chuck an opponent upward
    - difference between Toss and Slam
    - I've got the trick where I launch their model up at the roof, how does it work
    - which move hurls them upwards
  facts:
    - answer: A Toss hits on 7 or more on two dice.
      asks:
        - what do I need to roll for Toss
        - Toss to-hit number
        - is a 7 enough to toss
        - roll to throw someone at the ceiling
        - I want to fling her monster up against the plaster and threw a 7, does it happen
        - what total does he need before he can send my guy skywards
    - answer: Toss has no damage dice; its damage goes by how the result looks and sounds.
      asks:
        - how much damage does Toss do
        - Toss damage
        - does the splat noise count
        - do I roll dice after hitting the ceiling
        - her model hit the roof with a tremendous thwack, does the noise make it hurt more
        - I flung him overhead and he came down mangled, are there dice or do we go by the state of him
    - answer: A Toss spends all your attacks for the round, even if it misses.
      asks:
        - I missed my Toss so can I still attack
        - does Toss use all my attacks
        - do I get my attacks back after a failed toss
        - can I punch as well as Toss
        - I threw a 4 trying to fling him at the roof, can I claw him instead
        - she punched me twice and now wants to launch me upwards too, can she do both
        - he fluffed the roll to hurl me skywards and says he's kept his swings, has he
        - how many attacks does a Toss cost
        - do I have any swings left once I have tossed someone
    - answer: For a Toss you may throw the target at the ceiling as hard as you like.
      asks:
        - how hard can I Toss
        - he's about to hurl my penguin straight up as hard as he can, is that really allowed
        - do I have to be gentle when tossing
    - answer: A monster takes no damage from a Toss if it comes down off the table; one that lands on it is hurt by look and sound.
      asks:
        - after toss the monster fall on the ground, not the table, there is damage
        - tossed, missed the table coming down, dmg
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: Toss needs the standard roll of 7.}
    - {to: claydonia.counterattacks, type: blocks, why: Toss takes all your attacks and leaves you none for counterattacks.}

- id: claydonia.trade-bodies
  kind: power
  title: Trade Bodies
  names: [body swap, swap bodies, trading bodies]
  answer: Give up all your attacks and roll to hit to swap bodies with an adjacent monster; each of you keeps your own power.
  text: |
    Pick an adjacent monster, spend all your attacks and make a to-hit roll (the standard is 7). On a success, you each take over the other's body, along with its hit points, attacks, movement and looks.

    Powers stay with their players. That holds even for one that depends on the body, such as Flight.
  source: "Part 2: The Powers, Trade Bodies"
  numbers: {to_hit: 7}
  asks:
    - what does Trade Bodies do
    - how does body swapping work
    - take over another monster
    - possess an opponent
    - the mind swap power
    - explain Trade Bodies
    - I'm nearly dead and want his healthy creature instead
    - exchange models with someone
    - he says he's now playing my lovely dragon and I get his battered lump, can he do that
    - how do I end up owning his monster
  facts:
    - answer: Trade Bodies works only on an adjacent monster, needs a to-hit roll of 7 or more, and takes all your attacks.
      asks:
        - what do I roll to Trade Bodies
        - do I have to be next to them to swap bodies
        - can I attack after trading bodies
        - Trade Bodies range
        - cost of a body swap
        - I want to jump into his monster and leave him mine, what do I need to throw
        - she's trying to take over my creature from the other side of the table, doesn't she have to be beside it
        - he switched minds with me and now wants to punch me with my own old arms this go, can he
        - does a mind switch need a roll
    - answer: "A missed Trade Bodies may or may not spend your attacks: it replaces them all, but only Toss says outright that a miss does too."
      standing: unclear
      asks:
        - I missed with Trade Bodies so can I still attack
        - does a failed body swap use up my attacks
        - I threw a 5 trying to take over her creature, may I just hit it instead
    - answer: In Trade Bodies you each take the other body's hit points, attacks, movement and looks, but keep your own powers.
      asks:
        - after we switch brains, do I use the life, arms and legs of the model I've moved into
        - my ghost has taken over her troll and she's got my old shell, whose wounds does each of us have
        - I'm on 6 life and her giant is on 45, and I have the Freaky Friday trick, what happens if it works
        - do I get his current health with Trade Bodies
        - what is exchanged in a body swap
        - does my damage stay with my old body
        - whose hit points do I have once we have traded
        - I'm nearly dead, do I get his health if we swap
  links:
    - {to: claydonia.standard-to-hit, type: requires, why: Trade Bodies needs a successful to-hit roll.}
    - {to: claydonia.hit-points, type: modifies, why: Trade Bodies swaps two monsters' hit points.}
    - {to: claydonia.counterattacks, type: blocks, why: Trade Bodies takes all your attacks and leaves you none for counterattacks.}
    - {to: claydonia.movement, type: modifies, why: Trade Bodies swaps two monsters' movement.}
  meets:
    - those:
        - claydonia.blobs-of-death
        - claydonia.bowl
        - claydonia.drop
        - claydonia.movement-mastery
        - claydonia.mutation
        - claydonia.poke
        - claydonia.scavenger
        - claydonia.teleport
        - claydonia.use-opponent-as-missile
        - claydonia.missile-mastery
      answer: Trade Bodies never moves a power, so {that} stays with its player, in the new body.
    - those: [claydonia.charge, claydonia.poison]
      answer: Trade Bodies never moves a power, so {that} stays with its player. The rulebook does not make clear whether it works in a body that lacks the part it needs.
      standing: unclear
    - those: [claydonia.use-self-as-missile]
      answer: Use Self As Missile stays with its player after Trade Bodies, and its dice then come from the new body's current hit points.

- id: claydonia.use-opponent-as-missile
  kind: power
  title: Use Opponent As Missile
  names: [opponent as missile, throw opponent]
  answer: Straight after your third hit on a monster you may throw it at another; it takes 2d6 and the other 4d6, plus appearance damage.
  text: |
    Hit with 3 or more attacks and you may throw your victim at some other monster on the table. Throwing is optional, but the moment for it is when the third hit lands. If you pass it up, you cannot score another hit and throw then.

    The thrown monster takes 2d6, and the one that it is thrown at takes 4d6. Damage for appearance is added.
  source: "Part 2: The Powers, Use Opponent As Missile"
  numbers: {hits_needed: 3, thrown_dice: 2, target_dice: 4}
  asks:
    - what does Use Opponent As Missile do
    - throw one enemy at another
    - can I chuck his monster at hers
    - the power that turns a rival into ammo
    - lob my victim at a third player
    - explain Use Opponent As Missile
    - hurl an enemy into someone else
    - using another monster as a projectile
    - I've been battering Tom's crab and want to pick it up and bung it at Sue's dragon, how does that work
    - she grabbed my monster and pitched it at a third player's, is that a real ability
    - how do I use one rival to hit another
  facts:
    - answer: You may throw an opponent once 3 or more of your attacks have hit it; two hits are too few.
      asks:
        - how many hits before I can throw an opponent
        - I hit twice so can I throw him at someone
        - requirement for Use Opponent As Missile
        - how many arms do I need for throwing enemies
        - two of my four swings landed on him, is that enough to sling him at somebody else
        - he connected just once and is already picking my guy up to pelt Dad with, how many does he need
    - answer: The thrown opponent takes 2d6 and the monster that it is thrown at takes 4d6, plus appearance damage.
      asks:
        - Use Opponent As Missile damage
        - how much does the thrown enemy take
        - he threw another monster at me so what do I lose
        - do both get hurt when I throw one at the other
        - I slung her frog into his robot, how much does each of them lose
        - my guy was the one picked up and pitched at another monster, do I take less than the one I hit
        - somebody else's troll was bunged at me and struck, is it four dice for me
        - who takes more, the one I throw or the one he lands on
        - threw Bob into Sue, who takes what
    - answer: "You never have to throw your opponent: the throw after your third hit is your choice."
      asks:
        - do I have to throw him after three hits
        - is throwing the opponent optional
        - am I forced to use my victim as a missile
        - I would rather not throw her monster
        - my third blow landed but I like him where he is, must I sling him at someone
        - she says that with three hits I'm obliged to pitch her at another player, am I
    - answer: Use Opponent As Missile throws an enemy that you have hit three times; Use Self As Missile throws your own monster.
      asks:
        - opponent as missile vs self as missile
        - difference between throwing him and throwing myself
    - answer: You must throw straight after your third hit; pass it up, and you cannot throw after a fourth or fifth.
      asks:
        - I passed on slinging him after my third blow, and now a fourth has landed, can I change my mind
        - she waited until all five punches were done before pitching me at Dad, shouldn't it have been at the third
        - when must I decide to throw my opponent
        - I kept attacking after the third hit and then wanted to throw him
  links:
    - {to: claydonia.attack-limit, type: requires, why: Use Opponent As Missile needs 3 hits from the round's 5 attacks at most.}
  meets:
    - those: [claydonia.use-self-as-missile]
      answer: Use Opponent As Missile throws an enemy that you have hit three times, for 2d6 to it and 4d6 to its target. Use Self As Missile throws your own monster, for 2d6 plus 1d6 per 10 of your current hit points.
    - those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss]
      answer: "{that} takes the place of all your attacks, so you cannot also land the three hits that Use Opponent As Missile needs in that round."
    - those: [claydonia.change-places]
      answer: Any hit lets you use Change Places, and a third hit on one monster lets you throw it; both come from the same ordinary attacks.

- id: claydonia.use-self-as-missile
  kind: power
  title: Use Self As Missile
  names: [self as missile, self missile, throw myself]
  answer: Throw your own monster at another for 2d6 plus 1d6 per 10 of your current hit points, and take 1d6 yourself; both add appearance damage.
  text: |
    Throw your own model at an enemy. That gives it a way to move and a way to attack, so many such monsters are built without limbs. The rulebook does not say what the throw uses up, or how often you may make it.

    The target takes 2d6, another 1d6 for every 10 hit points that you have now, and more for how it looks afterwards. That is 7d6 when you have 50 hit points, and 6d6 when you have 40.

    You take 1d6, plus damage for your own appearance.
  source: "Part 2: The Powers, Use Self As Missile"
  numbers: {base_dice: 2, hit_points_per_die: 10, self_damage_dice: 1}
  asks:
    - what does Use Self As Missile do
    - throw my own monster at someone
    - cannonball power
    - launch myself at an enemy
    - kamikaze attack
    - explain Use Self As Missile
    - can I chuck my own model
    - my guy is a plain ball and I want to bung him at people, how does that ability work
    - Rob picked up his own monster and pitched it at mine, is that a real move
  facts:
    - answer: Throwing yourself deals 2d6, plus 1d6 per 10 of your current hit points (7d6 at 50, 6d6 at 40), plus appearance damage.
      asks:
        - Use Self As Missile damage
        - how many dice when I throw myself at 50 HP
        - I have 40 health so how hard do I hit as a missile
        - is self missile weaker when I'm wounded
        - current or starting HP for throwing myself
        - I'm on 30 life and just hurled my own creature into her troll, how many dice does she take
        - he's down to 10 but still rolls seven dice when he dive-tackles with his own model, is that right
        - she flung her own monster into mine and squashed it, does the squashing add to the dice
        - how hard does a living cannonball hit
        - does my cannonball get weaker as I get hurt
        - is it my starting or current health for throwing myself
    - answer: A monster that throws itself takes 1d6, plus appearance damage, and unlike a victim it is hurt even if it lands off the table.
      asks:
        - do I get hurt throwing myself
        - recoil damage
        - how much do I take as the missile
        - does launching my own monster cost health
        - I pitched my own creature into his and it hit, does mine suffer too
        - he keeps bunging his own monster at us and never marks off any life, shouldn't it cost him
        - my own model got flattened on one side when I launched it at her, what do I lose
        - does it hurt me to be the cannonball
    - answer: Use Self As Missile serves as both movement and attack, so the monster needs no limbs.
      asks:
        - do I need limbs if I throw myself
        - my boulder has no feet or arms, can flinging it be how it gets about and fights
        - does throwing myself count as a way to travel
        - can a legless ball move by launching itself
  links:
    - {to: claydonia.hit-points, type: requires, why: Use Self As Missile takes its dice from your current hit points.}
  meets:
    - those: [claydonia.regenerate, claydonia.scavenger]
      answer: Use Self As Missile counts your current hit points, so what you gain from {that} can add dice to the throw.
    - those: [claydonia.shape-shift]
      answer: Use Self As Missile counts the current hit points of the form that you throw, after the damage carried over.

- id: claydonia.vampiric-regeneration
  kind: power
  title: Vampiric Regeneration
  names: [vampiric, vampire, life steal, vampiric regen, vampire regen]
  answer: Regain 1d3 hit points for each successful die of damage that you deal, up to your normal maximum.
  text: |
    Hurting others heals you: each successful die of damage gives back 1d3 hit points. This healing stops at your normal maximum.

    So a hit for 3d6 heals 3d3.
  source: "Part 2: The Powers, Vampiric Regeneration"
  numbers: {heal_dice: 1, heal_die_sides: 3}
  asks:
    - what does Vampiric Regeneration do
    - how does the vampire power work
    - heal by dealing damage
    - drain life from enemies
    - blood sucking ability
    - explain Vampiric Regeneration
    - leech health when I attack
    - which die does a vampire heal with
    - the power that heals 1d3
    - my mosquito is meant to get healthier by hurting people, how does that work
    - every time she wounds me she adds a bit to her own life, what ability is that
    - I've got the Dracula trick and just clawed him, do I get some life back
    - he says his bloodsucker heals a full six-sided die when it draws blood, isn't it a smaller one
    - how do I siphon health
    - what do I get back for drawing blood
    - amount that a vampire heals
  facts:
    - answer: Vampiric Regeneration cannot take you above your normal maximum.
      asks:
        - can a vampire overheal
        - is there a cap on Vampiric Regeneration
        - do I drain life when already at full health
        - can life steal take an ordinary monster past 50
        - my bloodsucker is on 49 with no ammo and just drained 3, do I go to 52
        - she's unhurt and keeps sucking life out of us to build a bigger total, can she
    - answer: By convention, 1d3 is an ordinary die with 1 or 2 counted as 1, 3 or 4 as 2, and 5 or 6 as 3; the rulebook does not explain it.
      standing: silent
      asks:
        - what is a d3
        - how do I roll 1d3
        - we don't have a three sided die
        - my life drain says to roll a three-sided thing and we only have normal cubes, what do we do
    - answer: A vampire heals 1d3 for each die of damage that it deals, and nothing when it misses or is hit itself.
      asks:
        - my leech missed with everything this go, does it still get to feed
        - I heal the same amount as the damage I deal, right
        - do I heal as a vampire when he hits me
        - vampire attack failed, any hp back
  links:
    - {to: claydonia.hit-points, type: modifies, why: Vampiric Regeneration restores hit points as you deal damage.}
  meets:
    - those: [claydonia.charge]
      answer: Vampiric Regeneration heals 1d3 for each die of damage, so a Charge that hits heals 2d3, and 1d3 more for each hand-span moved, up to your maximum.
    - those: [claydonia.drop]
      answer: Vampiric Regeneration heals 1d3 for each die of damage, so a Drop heals for its own 2d6 and for the limb's dice, up to your maximum. Appearance damage has no dice to count.
    - those: [claydonia.bowl]
      answer: Vampiric Regeneration heals 1d3 for each die of damage, so a Bowl heals 1d3 for each hand-span rolled, up to your maximum. Appearance damage has no dice to count.
    - those:
        - claydonia.blobs-of-death
        - claydonia.flight
        - claydonia.use-opponent-as-missile
        - claydonia.use-self-as-missile
      answer: Vampiric Regeneration heals 1d3 for each die of damage that you inflict, and that includes the dice that you deal to enemies with {that}.
    - those: [claydonia.bite, claydonia.poke, claydonia.slam, claydonia.toss]
      answer: Vampiric Regeneration heals by dice of damage, but the damage of {that} is judged rather than rolled, and the rulebook gives no healing for that.
      standing: silent
