# What tables often try, and the rulebook never mentions: first about the players, then about the monsters.

- id: claydonia.dispute.joining-late
  kind: dispute
  title: Joining a fight late
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a new player may join a fight that has already begun.
  text: |
    Every monster is built, rated and placed before the first turn. No rule adds one afterwards.

    A fresh monster with 50 hit points would have a large lead over ones that have been fighting.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules: [claydonia.initiative, claydonia.hit-points, claydonia.making-a-monster]
  readings:
    - id: next-round
      name: Join next round
      ruling: >-
        A latecomer builds a monster and joins as the next round starts, at the table's edge and last in the order. It
        has no more hit points than the living monsters' average.
      case: Nobody sits out for long, and arriving late wins no advantage.
    - id: next-fight
      name: Wait for the next fight
      ruling: A latecomer waits for the next fight, and builds a monster in the meantime.
      case: All the monsters are placed before anyone moves, and the others have already spent hit points on each other.
  reason: Sculpting takes a while anyway, and the cap on hit points keeps the fight fair to those who began it.
  asks:
    - late joiner
    - add a player mid game
    - can someone enter after the fight has started
    - a friend has just arrived, can she make a monster and jump in
    - my cousin came late and he wants to play too, can he
    - one more person is come now, the battle already begin, he can enter
    - how many hit points does a latecomer start with
    - where does a new arrival go in the turn order
    - we're three rounds in and Grandad has walked in with his own tub of dough, do we have to start over

- id: claydonia.dispute.leaving-early
  kind: dispute
  title: A player who leaves early
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what becomes of a monster whose player leaves, gives up or sits out for a while.
  text: |
    The fight lasts until one monster is left alive. The only way out that the rulebook offers is a variant in which the
    walls drop, and that is about a monster's escape, not a player's.
  source: "Part 3: The Arena"
  rules: [claydonia.game-end, claydonia.initiative]
  readings:
    - id: withdrawn
      name: The monster leaves too
      ruling: >-
        Take a leaver's monster and missiles off the table, with no corpse left, and play on in the same order. For a
        short break, another player takes their turns.
      case: Nobody gains a free meal or a second monster because somebody had to go.
    - id: dies
      name: The monster dies
      ruling: A leaver's monster dies where it stands, and a Scavenger may feed on it.
      case: In the normal game, dying is the only way out of the arena.
    - id: handed-over
      name: Somebody takes over
      ruling: Somebody with no living monster takes over the leaver's, with its hit points and its power.
      case: The fight keeps its balance, and a player who is out gets back in.
  reason: It changes the least for those who stay.
  asks:
    - player quits mid game
    - can I give up or surrender
    - somebody has to go home, what do we do with their monster
    - my mum is here to pick me up, what happens to my guy
    - my friend must go away before the finish, we continue how
    - can I sit out a few rounds and come back
    - can somebody else play my monster while I'm out of the room
    - a player dropped out, does his monster count as dead
    - it's Mia's bedtime and her dragon still has 30 life, do the rest of us carry on without it
    - leaving the game early
    - one of us has to leave before the fight is over

- id: claydonia.dispute.stopping-early
  kind: dispute
  title: Stopping before the fight is over
  standing: silent
  likelihood: medium
  answer: The rulebook does not say who wins if the whole table has to stop while several monsters are alive.
  text: The only ending in the rulebook is one monster outliving all the others. It has no time limit and no score.
  source: "Part 3: The Arena"
  rules: [claydonia.game-end, claydonia.winner-rewards]
  readings:
    - id: healthiest
      name: Most hit points wins
      ruling: If time runs out, finish the round, and the monster with the most hit points wins. Tied monsters share the win.
      case: It is the nearest to being the last one alive, and everyone has had as many turns.
    - id: no-winner
      name: Nobody wins
      ruling: Nobody wins an unfinished fight, and no monster gets the winner's rewards.
      case: The rewards are for outliving everyone, and counting hit points favours those who hid.
  reason: The evening still ends with a champion. Name the last round before it starts.
  asks:
    - out of time, who wins
    - we all have to stop now and three monsters are still alive
    - can we call the game early
    - it's dinner time and nobody has won yet, who is the winner
    - we have no more time for finish the battle, how we decide
    - can we pause the fight and finish it another day

- id: claydonia.dispute.taking-back
  kind: dispute
  title: Taking back a move
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a move may be taken back, or how to put right a mistake found later.
  text: A turn lets you move, attack, throw missiles and use your power. No rule says when any of these becomes final.
  source: "Part 3: The Arena (Movement, Missiles, Attacks)"
  rules: [claydonia.turn]
  readings:
    - id: until-dice
      name: Until dice are rolled
      ruling: >-
        You may take back a move until dice are rolled, clay is thrown, a power is shown or the next turn starts. After
        that it stands, even if a rule was misplayed.
      case: Until then you have learnt nothing new, and squashed clay cannot be put back as it was.
    - id: final
      name: Every move is final
      ruling: A move stands as soon as you let go of your monster, and an attack as soon as you name it.
      case: Nobody can be sure where a model stood before it moved.
  reason: It forgives a slip, but never lets anyone undo bad luck.
  asks:
    - undo move
    - are take-backs allowed
    - I moved my monster and changed my mind, can I put it back
    - oops I didn't mean to go there, can I do my go over
    - I make a wrong movement, is possible to cancel it
    - can I change my target after I have rolled
    - we got a rule wrong two rounds ago, do we go back and fix it
    - Ed walked up to my troll, saw how big its claws were and now wants to redo his move

- id: claydonia.dispute.skipping-a-turn
  kind: dispute
  title: Passing your turn
  standing: silent
  likelihood: medium
  answer: The rulebook has no rule for passing a turn, though nothing on a turn is compulsory.
  text: |
    On your turn you may move, attack, throw missiles and use your power, and you may save attacks for counterattacks.
    Passing is not mentioned. Only Movement Mastery lets a monster take its turn at another time.

    The rulebook frowns on hanging back. With the optional Electric Motivation, 3 rounds without offensive action cost
    2d6.
  source: "Part 3: The Arena; Optional Rules (Electric Motivation)"
  rules: [claydonia.turn, claydonia.electric-motivation, claydonia.counterattacks, claydonia.table-spirit]
  readings:
    - id: may-pass
      name: You may pass
      ruling: >-
        You may skip your turn and keep your attacks for counterattacks, but you cannot take it later. It counts as an
        idle round if you play with Electric Motivation.
      case: Every action is offered, not ordered, and the rule against idling expects that monsters can idle.
    - id: must-act
      name: You must do something
      ruling: You may not skip your turn, and must at least move, attack, throw a missile or use your power.
      case: The rulebook tells everyone to get into the fight.
  reason: It adds no duty that the rulebook does not print.
  asks:
    - pass turn
    - skipping a turn
    - am I allowed to do nothing on my go
    - do I have to do something every turn
    - I don't want to have my go, can I just miss it
    - it is obligatory to play my turn or I can pass
    - can I pass now and take my turn later without any power
    - Jo says she'll stand still, do nothing and pass to the next player, is that legal

- id: claydonia.dispute.deals
  kind: dispute
  title: Deals, truces and table talk
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether players may make deals, or whether a promise binds anyone.
  text: |
    The rulebook expects players to gang up now and then, and lets them keep their powers secret. It has nothing on
    truces, bribes, advice or bluffing, and only one monster can win.
  source: "Part 2: The Powers; Part 3: The Arena"
  rules: [claydonia.table-spirit, claydonia.game-end, claydonia.extra-rules, claydonia.declaring-powers]
  readings:
    - id: not-binding
      name: Talk freely; nothing binds
      ruling: You may talk, bluff and make truces or alliances, but no promise is binding, and only one monster wins.
      case: Ganging up is part of the game, and every ally has to fall in the end.
    - id: binding
      name: Promises hold for a round
      ruling: A deal made aloud must be kept until the end of the next round, and only one monster wins.
      case: A truce is worth little if it can be broken at once.
  reason: Nobody has to judge what was promised.
  asks:
    - truce
    - is table talk allowed
    - can two of us agree not to attack each other
    - he promised not to hit me and then he did, is that cheating
    - we made a pact, I am obliged to respect it
    - can I bribe somebody to leave my monster alone
    - can I lie or bluff about what my power is
    - can I betray my ally
    - Dad keeps telling my sister who to attack, is he allowed to give advice
    - are alliances allowed

- id: claydonia.dispute.trading
  kind: dispute
  title: Giving away missiles, clay or powers
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether players may give or trade missiles, clay or powers by agreement.
  text: |
    Each monster and its missiles come from its player's one can, and the missiles are paid for in that monster's hit
    points. Borrow Power and Trade Bodies take things by force. No rule hands anything over as a gift or a swap.
  source: "Part 1: The Creation; Part 2: The Powers"
  rules: [claydonia.saving-missiles, claydonia.missile-cost, claydonia.declaring-powers]
  readings:
    - id: no-trading
      name: Nothing changes hands
      ruling: You may not give, lend, swap or steal missiles, clay, attacks or powers, except as a power allows.
      case: Each monster was rated and paid for as it stands.
    - id: missiles-only
      name: Missiles may be handed over
      ruling: On your turn you may hand unthrown missiles to an adjacent monster. Nothing else changes hands.
      case: A missile is a loose lump that has already been paid for.
  reason: Otherwise a dying monster could hand a friend the win.
  asks:
    - gift ammo to another player
    - can I give my missiles to my friend
    - can two players agree to exchange powers
    - my brother doesn't need all his dough, can I have some of it
    - I can lend one of my balls to other player
    - can I take a dead player's unthrown missiles
    - Sam offered me two marbles if I go after the dragon, can he hand them over

- id: claydonia.dispute.stray-dice
  kind: dispute
  title: Dropped dice and a bumped table
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what to do about a die that falls or lands crooked, or models that are moved by accident.
  text: The Off-the-Table Rule is about monsters that are thrown. No rule covers dice that go astray, or an elbow in the arena.
  source: "Part 2: The Powers; Part 3: The Arena"
  rules: [claydonia.standard-to-hit, claydonia.turn]
  readings:
    - id: redo
      name: Roll again; put it back
      ruling: >-
        Roll a die again if it leaves the table or lands crooked. Put back any monster that was moved or squashed by
        accident, with no damage.
      case: An accident then neither helps nor hurts anyone.
    - id: as-it-lies
      name: Play it as it lies
      ruling: A die counts wherever it lands, if it can be read. A monster that was moved by accident stays there, unhurt.
      case: It is a messy game, and nobody gets a second try at a bad roll.
  reason: Everyone can see the roll that counts.
  asks:
    - cocked die
    - my dice fell on the floor, do I reroll
    - one die is leaning on the clay, does the number count
    - the dice is fallen from the table, I throw again
    - somebody jogged the table and the monsters all slid
    - the cat knocked my model over by accident, does it take damage

- id: claydonia.dispute.stand-ins
  kind: dispute
  title: When a power cannot be acted out
  standing: silent
  likelihood: medium
  answer: The rulebook offers no stand-in when there is no shoe or ceiling, or when a player would rather not bite clay.
  text: Bite uses your teeth, Stomp your shoe and Toss the ceiling. The rulebook takes all three for granted.
  source: "Part 2: The Powers (Bite, Stomp, Toss)"
  rules: [claydonia.extra-rules, claydonia.stomp, claydonia.bite, claydonia.toss]
  readings:
    - id: stand-in
      name: Use a stand-in
      ruling: >-
        Use a stand-in that the Clay Master accepts, such as a book for the shoe, a pinch for the Bite or a high throw
        for the ceiling. The roll, cost and damage stay the same.
      case: The Clay Master and the players may agree on extra rules.
    - id: choose-another
      name: Take another power
      ruling: A player who cannot act out a power chooses or rolls another.
      case: Doing it for real is the point of these powers.
  reason: Nobody loses a power for being barefoot, outdoors or unwilling to taste clay.
  asks:
    - no shoes on, what do I stomp with instead
    - can I use a book or my hand in place of a shoe
    - I don't want yucky dough in my mouth, can I pretend to bite
    - we play in the garden and there is not ceiling, how to do Toss
    - my son is allergic to wheat, is there a substitute for really biting
    - Mum says no throwing clay at her ceiling, what can we do instead

- id: claydonia.dispute.other-materials
  kind: dispute
  title: Toothpicks and other materials
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a monster may include anything but Play-Doh, or be made of another kind of clay.
  text: Everyone gets one can of Play-Doh, and is advised to wet the model so that it holds together. No other material is mentioned.
  source: "Part 1: The Creation"
  rules: [claydonia.making-a-monster, claydonia.saving-missiles]
  readings:
    - id: clay-only
      name: Soft clay only
      ruling: Build from soft clay alone, with no toothpicks, wire or beads. Any kind will do if everyone has the same amount of it.
      case: Monsters are thrown, punched and bitten, and damage goes by how they squash.
    - id: soft-extras
      name: Soft decorations allowed
      ruling: You may add soft decorations that the Clay Master accepts, but nothing hard or sharp. They give no attacks or movement.
      case: The rulebook rewards imagination.
  reason: Anything hard inside a monster could hurt the player who punches or bites it.
  asks:
    - toothpicks allowed
    - can I put wire or sticks inside to hold it up
    - can I stick googly eyes and a Lego sword on mine
    - we don't have Play-Doh, will modelling clay or salt dough do
    - is permitted use other material, not only the dough
    - Ben has hidden a coin in his missile to make it heavier
    - can my monster carry a real spoon or a pencil to hit with

- id: claydonia.dispute.healing-another
  kind: dispute
  title: Healing another monster
  standing: silent
  likelihood: medium
  answer: The rulebook gives no way to heal another player's monster, or to pass hit points to it.
  text: |
    Regenerate, Vampiric Regeneration, Scavenger and Missile Mastery each give hit points to the monster that has the
    power. Helping anyone else is never mentioned.
  source: "Part 2: The Powers (Regenerate, Vampiric Regeneration, Scavenger, Missile Mastery)"
  rules: [claydonia.hit-points, claydonia.regenerate, claydonia.vampiric-regeneration, claydonia.scavenger]
  readings:
    - id: self-only
      name: Only yourself
      ruling: You cannot heal another monster or give it hit points. A healing power works only on the monster that has it.
      case: Every healing power is written for its owner.
    - id: adjacent
      name: Share your healing
      ruling: You may give the hit points from your healing power to an adjacent monster instead, up to its maximum.
      case: It costs you the healing, and suits a game with teams.
  reason: It adds nothing to the powers as they are printed.
  asks:
    - heal ally
    - can I give some of my hit points to someone else
    - can I use Regenerate on a different player's monster
    - my friend's monster is poorly, can I make it better
    - is possible to cure the monster of my teammate
    - is there a healer or medic who can patch up others
    - my sister is down to 4 and I'm on 45, may I donate ten life to her
    - can another player heal me

- id: claydonia.dispute.coming-back
  kind: dispute
  title: Coming back after dying
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a player whose monster has died may come back into the fight.
  text: |
    Play goes on until one monster is left alive, and the dead are food for a Scavenger. The only revival in the rulebook
    is for the dead half of a divided monster, once the match is over.
  source: "Part 2: The Powers (Scavenger, Divide Self); Part 3: The Arena"
  rules: [claydonia.game-end, claydonia.scavenger, claydonia.divide-self]
  readings:
    - id: stays-dead
      name: Out until the next fight
      ruling: A dead monster stays dead and takes no more turns. Leave it where it fell, and build a new one for the next fight.
      case: The fight could never end if the dead came back.
    - id: one-return
      name: One second life
      ruling: The first player to lose a monster may bring it back next round with 20 hit points. Every later death is final.
      case: Nobody has to watch for most of the evening.
  reason: The game is won by outliving the others.
  asks:
    - respawn after death
    - can a dead monster be resurrected
    - I died, can I make a new monster and get back in
    - my guy got killed and I'm sad, do I get another life
    - when my monster is dead I can return in the same battle
    - do we take a dead monster off the table or leave the body
    - can I still do anything once I'm dead
    - Leo was wiped out in round two and wants to come back as a zombie

- id: claydonia.dispute.dodging
  kind: dispute
  title: Dodging and blocking
  standing: silent
  likelihood: high
  answer: The rulebook gives an ordinary monster no way to dodge, block or refuse an attack or a missile.
  text: |
    The attacker rolls to hit, and the target's only printed reply is a counterattack.

    A few powers do protect their owner. Missile Mastery catches missiles, Flight softens a Toss or a Drop, and a swoop,
    Teleport or Change Places can avoid a counterattack.
  source: "Part 2: The Powers; Part 3: The Arena (Counterattacks)"
  rules: [claydonia.counterattacks, claydonia.standard-to-hit, claydonia.missile-mastery]
  readings:
    - id: no-defence
      name: No dodging
      ruling: You cannot dodge or block an attack or a missile, unless your power says so, as Missile Mastery's catch does.
      case: Avoiding harm is what some powers are for, so the other monsters must lack it.
    - id: spend-an-attack
      name: Spend an attack to dodge
      ruling: You may give up a saved attack to dodge one hit or missile, which works on a roll of 9 or more on two dice.
      case: It gives saved attacks a second use.
  reason: It adds no roll that the rulebook does not ask for, and keeps fights short.
  asks:
    - dodge roll
    - can I block or parry an attack
    - can my monster duck when a missile is thrown at it
    - he's throwing a ball at my guy, can I move him out of the way
    - is there some way for evade the shot of the enemy
    - can I use a saved attack to block instead of hitting back
    - can I step in and take the hit for someone else
    - can I refuse to let her use her power on my monster
    - Kim snatched her model aside just as my marble was about to land, is that allowed
    - does the defender roll to dodge or block

- id: claydonia.dispute.moving-past
  kind: dispute
  title: Getting past other monsters
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a monster may move through or over another, or what an obstacle does.
  text: |
    Movement is a number of hand-spans. No rule covers a monster or an object in the way, or gives a free blow at a monster
    that walks by or walks off.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules: [claydonia.movement, claydonia.turn, claydonia.flight, claydonia.teleport]
  readings:
    - id: go-round
      name: Go round
      ruling: >-
        Go round other monsters and obstacles, measuring the path that you take. Only Flight and Teleport pass over them,
        and nobody gets a free attack as you go by.
      case: The models are solid, and a counterattack needs an attack to answer.
    - id: pass-freely
      name: Pass freely
      ruling: You may move over other monsters and obstacles, as long as you stop on a clear spot. Nobody gets a free attack as you go by.
      case: No rule blocks a move, and a straight line is quicker to measure.
  reason: It treats the table as it looks, and leaves Flight and Teleport their advantage.
  asks:
    - move through enemies
    - can I jump over another monster
    - his big fat monster is in my way, can I hop across it
    - other monster is blocking my road, I can pass through him
    - is there an attack of opportunity when someone walks past me
    - she walked away from my monster without attacking, do I get a free hit
    - I'm boxed in between two trolls and the fruit bowl, how do I get out

- id: claydonia.dispute.grabbing
  kind: dispute
  title: Shoving or grabbing without a power
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a monster may push, hold or pick up another without a power that does so.
  text: |
    An ordinary attack deals its dice of damage. Moving or squashing the other model is printed only as part of a power,
    such as the Bowl, the Drop, Slam or Toss.
  source: "Part 1: The Creation; Part 2: The Powers"
  rules: [claydonia.attack-sizes, claydonia.turn, claydonia.declaring-powers]
  readings:
    - id: dice-only
      name: Only with a power
      ruling: You cannot push, hold, throw or squash another monster unless a power lets you. An ordinary hit only deals its dice.
      case: Those moves are what other players spent their one power on.
    - id: shove
      name: A hit may shove
      ruling: In place of its damage, an ordinary hit may push the target 1 hand-span, though never off the table.
      case: It is a small move that takes nothing from the powers.
  reason: Otherwise every monster would have several powers for free.
  asks:
    - grapple rules
    - can I push or shove another monster
    - can I pick up and throw his monster if that isn't my power
    - can my tentacles hold her still so she can't run
    - when I do normal attack, I really hit his model with my hand
    - is there knockback on an ordinary hit
    - I don't have any squashing power but can I squish him anyway
    - Max has Poison, yet he wants to wrestle my crab and drag it along with him

- id: claydonia.dispute.called-shots
  kind: dispute
  title: Aiming at a body part
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether an attack may aim at one part of a monster, or gains from coming from behind.
  text: An attack's size gives its number to hit and its damage. Limbs can be torn off in play, but no rule lets an ordinary attack choose one, and no rule covers facing.
  source: "Part 1: The Creation"
  rules: [claydonia.attack-sizes, claydonia.attack-limit]
  readings:
    - id: whole-monster
      name: You hit the whole monster
      ruling: An ordinary attack cannot pick out a limb or a head, and gains nothing from the side or behind. It takes hit points as usual.
      case: The table of attacks depends on size alone.
    - id: harder-roll
      name: Aim at 2 more to hit
      ruling: You may aim at a limb by adding 2 to the number that you need. A hit takes that limb off instead of dealing damage.
      case: The rulebook expects limbs to be lost, and suggests building spares.
  reason: Taking off a limb is worth far more than its dice, and many monsters have no front or back.
  asks:
    - called shot
    - can I aim for his leg to chop it off
    - do headshots do extra damage
    - is there a bonus for flanking or attacking from behind
    - does it matter which way my monster is facing
    - I want attack only the wing of her dragon, is possible
    - I sneaked up on his back, is it easier to hit him

- id: claydonia.dispute.stray-missile
  kind: dispute
  title: A missile that hits the wrong monster
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what a missile does to a monster that it was not aimed at.
  text: Missiles are thrown at a target and deal damage by their size. Only Stomp has a rule for bystanders.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules: [claydonia.missile-damage, claydonia.turn]
  readings:
    - id: first-struck
      name: It hurts the first it strikes
      ruling: A missile damages the first monster that it strikes, even the wrong one or your own, and no other.
      case: A lump of clay hurts the same whoever it was meant for.
    - id: target-only
      name: Only the target
      ruling: A missile damages only the monster that you named before throwing, and does nothing to any other.
      case: Nobody should be hurt by another player's poor aim.
  reason: Everyone can see what it struck, and nobody has to remember what was named.
  asks:
    - friendly fire
    - my missile hit a different monster from the one I aimed at
    - can one missile bounce and hurt two monsters
    - I threw my ball at Dad's and it bonked Mum's by accident, is hers hurt
    - my shot touched other monster, not the target, who take the damage
    - my marble rebounded into my own model

- id: claydonia.dispute.stuck-to-ceiling
  kind: dispute
  title: A monster stuck to the ceiling
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when a tossed monster sticks to the ceiling.
  text: A Toss is judged by how it looks and sounds, and a monster thrown off the table takes no damage. One that never comes down fits neither rule well.
  source: "Part 2: The Powers (Toss); Part 3: The Arena (The Off-the-Table Rule)"
  rules: [claydonia.toss, claydonia.off-the-table]
  readings:
    - id: counts
      name: The Toss counts
      ruling: A monster that sticks to the ceiling takes the Toss's damage as usual. Peel it off and put it back where it stood.
      case: It went exactly where a Toss is meant to send it.
    - id: off-the-table
      name: It is off the table
      ruling: A monster that sticks to the ceiling is off the table, and takes no damage. Peel it off and put it back where it stood.
      case: It did not land on the table.
  reason: The best Toss of the night should not be worth nothing.
  asks:
    - stuck on the ceiling
    - I tossed his monster and it didn't come down
    - my dino is stuck up on the roof, is he dead
    - the monster stay glued in the ceiling after Toss, what we do
