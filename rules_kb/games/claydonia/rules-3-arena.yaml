- id: claydonia.monster-checklist
  kind: setup
  title: Monster checklist
  names: [checklist, character sheet]
  answer: A finished monster has a name, attacking limbs with their dice, limbs to move on, a power, and 50 hit points less any spent on missiles.
  text: |
    Check these before the fight:

    - The model, with a good name
    - Its attacking limbs, and the dice for each
    - The limbs that it moves on
    - Its power
    - 50 hit points, or somewhat fewer if it has missiles
  source: "Part 3: The Arena"
  numbers: {hit_points: 50}
  asks:
    - is my monster ready
    - what should I have before the fight starts
    - what do I write down about my monster
    - stat sheet
    - have I forgotten anything before we begin
    - what makes up a finished Claydonian
    - pre-battle check
    - what stats does a creature have
    - monster card contents
    - things to record for each player
    - ready for the arena
    - summary of a complete build
    - I think my beast is done and I've got a pencil and paper, what should be noted before we fight
    - I'm judging and want to go round making sure each kid's fighter is complete, what do I look for
    - Pat has a model and a name but nothing else written, what's she still missing
    - we're making little record cards for our creatures, which headings do they need
    - sculpting is over and we're about to roll for order, what should each of us have by now
    - I've got my arms rated and my life total, is there anything else to sort before the battle
    - can you run through everything a fighter needs before it's allowed into the ring
    - what goes on my sheet
    - what details does each fighter need
    - final check before battle
  links:
    - {to: claydonia.hit-points, type: includes, why: Hit points are on the monster checklist.}
    - {to: claydonia.attacking-limbs, type: includes, why: Attacking limbs and their dice are on the monster checklist.}
    - {to: claydonia.declaring-powers, type: includes, why: A declared power is on the monster checklist.}

- id: claydonia.initiative
  kind: rule
  title: Initiative
  names: [turn order]
  answer: The lowest roll on two dice goes first, and players place their monsters and then take turns from lowest to highest.
  text: |
    Each player rolls 2 dice, and the totals set the order, lowest first. Monsters are introduced and put on the table in that order. When all are down, turns follow the same order.

    The rulebook does not cover ties, or say whether you roll again in later rounds.
  source: "Part 3: The Arena"
  numbers: {dice: 2}
  asks:
    - who goes first
    - how do we decide turn order
    - how does initiative work
    - what do I roll for initiative
    - who starts
    - order of play
    - how does the fight begin
    - who is next after me
    - how many dice to see who begins
    - do we go clockwise
    - all five beasts are built and everyone wants to kick off, how do we sort out the order
    - Mia threw one die to see who begins and I threw a pair, which is it
    - we got 4, 9 and 11 on our opening throws, what sequence do we play in
    - Dad thinks we just go round the table to the left, or is it decided by dice
    - I've finished my go, how do we know which of the other three is up
    - how is the playing order set
  facts:
    - answer: The lowest initiative roll places its monster first and the highest last, and nobody moves until all are down.
      asks:
        - who places their monster first
        - when do we put our monsters on the table
        - deployment order
        - can I move before everyone has set their model down
        - nobody wants to set their model down before seeing where the others go, who has to be first
        - he plonked his troll down and started walking while I was still holding mine, shouldn't he wait
        - placing monsters
        - placement
        - does the big roller set their model out before or after the rest
        - my total was the top one, when does my model go on the board
    - answer: You may start anywhere on any table, as the rulebook sets no starting positions and no size for the arena.
      standing: silent
      asks:
        - where do I put my monster at the start
        - how far apart do we start
        - how big should the arena be
        - starting positions
        - she has set her dragon down right beside my guy at the outset, is there a minimum gap
        - we've got a coffee table and a dining table, how much room does the battle need
    - answer: Turns go from the lowest initiative roll to the highest, so the player with the next higher roll goes after you, wherever they sit.
      asks:
        - who goes after me
        - whose turn is next
        - does play go clockwise
        - do we go round the table in seat order
  links:
    - {to: claydonia.turn, type: modifies, why: Initiative sets the order of turns.}

- id: claydonia.turn
  kind: rule
  title: Your turn
  names: [turn, taking a turn, actions]
  answer: On your turn you may move, attack, throw up to 3 missiles and use your power.
  text: |
    Turns go in initiative order. In yours, you may do any of these:

    - Move
    - Attack
    - Throw missiles, 3 at most
    - Use your power, where it applies

    You can move both before and after attacking, but the second move waits until your opponent has counterattacked.

    No rule limits you to one target, or says what happens to a monster that is knocked over.
  source: "Part 3: The Arena, Movement, Missiles, Attacks"
  numbers: {missiles: 3}
  asks:
    - what do I do on my turn
    - what actions can I take
    - how does a turn work
    - it's my go so what are my options
    - can I move and attack in the same turn
    - turn sequence
    - how do you play
    - how does a round go
    - can I walk and throw on one go
    - steps in a turn
    - it's come round to me and my crab is in the middle of the table, what all can I get done
    - Lou walked, punched, chucked a pellet and used her trick all in one go, can she do that much
    - he says I must pick either walking or fighting each go, is that so
    - my little brother has never played, what should I tell him he can do when he's up
    - can I stay put and just swing this go, or is walking compulsory
    - what are my choices when I'm up
    - can I throw and punch in one go
  facts:
    - answer: You may throw up to 3 missiles in a turn, and no more.
      asks:
        - how many missiles can I throw in a turn
        - missile limit per turn
        - can I fire all my ammo at once
        - may I lob a fourth ball
        - shots per go
        - when do I throw missiles
        - I've got six pellets lined up and want to pelt him with the lot right now, how many may I
        - she has just bunged her fourth ball at me this go, isn't that over the limit
        - he says it's one shot each go and I think it's three, who's right
        - can I throw all five of my marbles at once
    - answer: By convention a round is one turn for every player; the rulebook counts attacks by the round but never defines one.
      standing: silent
      asks:
        - what is a round
        - difference between a round and a turn
        - when does a round end
        - my ability says once a round, does that mean until everyone has had a go
    - answer: Nothing stops you splitting your attacks between targets, as the rulebook does not say that they must all go on one.
      standing: silent
      asks:
        - can I attack two different monsters in one turn
        - can I split my attacks between targets
        - do all my attacks have to go on the same opponent
        - can I spread my swings over several enemies
        - I'm between his crab and her troll, may I punch one and kick the other
    - answer: "Falling over costs a monster nothing: the rulebook gives no penalty for it, and no rule for standing up again."
      standing: silent
      asks:
        - my monster fell over mid-fight
        - what happens if a monster is knocked over
        - does it cost a move to stand back up
        - can I attack while lying down
        - he landed upside down, does he lose a turn
        - it got knocked onto its side or its back
  links:
    - {to: claydonia.counterattacks, type: triggers, why: An attack on your turn lets its target counterattack.}
    - {to: claydonia.missile-damage, type: includes, why: A turn may include throwing up to 3 missiles.}

- id: claydonia.counterattacks
  kind: rule
  title: Counterattacks
  names: [counterattack, counter, counter-attack, hitting back]
  answer: When your own monster is attacked, you may strike back out of turn with any attacks that you have saved, but not if you have used them all.
  text: |
    Your monster has a fixed number of attacks for each round, 5 at most. Spend as many as you like on your own turn, and keep the rest in hand.

    Once another monster has attacked you, those saved attacks let you hit it back, although it is not your turn. The rulebook does not say whether the attack has to hit first.
  source: "Part 3: The Arena, Counterattacks"
  numbers: {attacks: 5}
  asks:
    - how do counterattacks work
    - can I hit back
    - what is a counterattack
    - retaliate
    - can I attack when it isn't my turn
    - he just clobbered me so do I get to fight back
    - how do I defend myself
    - strike back out of turn
    - riposte
    - her troll has just thumped my crab on her go, do I have to stand there and take it
    - I punched Ed and he's rolling to punch me though it's still my go, can he do that
    - I kept two claws unused and now someone has walloped me, what can I do with them
    - my guy's been smacked and I want instant revenge, do I need to wait for my go
    - when may I return a blow
    - he attacked me, do I get to respond
    - can I swing on someone else's turn
  facts:
    - answer: You may use as many attacks as you like on your turn and save the rest; only saved ones can counterattack.
      asks:
        - do I have to use all my attacks on my turn
        - can I hold some attacks back
        - saving attacks for later in the round
        - why would I not attack with everything
        - I have four arms, can I swing two now and keep two in case he comes at me
        - she only used one of her claws and says she's keeping the rest in reserve, is that allowed
        - is it sensible to go all out on my go or leave something for when I'm jumped
        - how many swings can I keep in reserve
    - answer: You may counterattack only when your own monster is attacked, and only against its attacker.
      asks:
        - Dad hit my sister's monster and not mine, can I jump in with my spare swings anyway
        - can I counter for my friend when she gets hit
        - he attacked me, can I use my counter on a different monster
        - nobody attacked me, I can use my saved attacks out of turn
    - answer: "A counterattack is an ordinary attack made out of turn: it needs its usual roll to hit, and deals its usual damage."
      asks:
        - do counters hit automatically
        - do I have to roll when I hit back
        - how much damage makes the counterattack
  links:
    - {to: claydonia.attack-limit, type: requires, why: Counterattacks come out of the limit of 5 attacks a round.}

- id: claydonia.off-the-table
  kind: rule
  title: Off the table
  names: [off-the-table rule, falling off]
  answer: A monster that an opponent sends off the table takes no damage from that attack; one that throws itself off takes damage by appearance.
  text: |
    An attack that sends its victim off the table deals that victim no damage. If it is your own monster that you throw off, it is damaged according to how it looks afterwards.

    The rulebook does not say how, or whether, the monster returns.
  source: "Part 3: The Arena, The Off-the-Table Rule"
  asks:
    - what is the off the table rule
    - monster fell on the floor
    - thrown over the edge
    - explain the table edge rule
    - I threw his monster and it landed on the carpet
    - is there fall damage
    - knocked off the table
    - is it worth throwing someone off the table
    - I flung her dragon and it sailed past the edge onto the lino, does she lose any life
    - my guy ended up under a chair after his throw and he's reaching for the damage dice, does it count
    - someone's model has just been sent flying onto the rug, what's the rule on hurt for that
    - he's aiming to hurl my monster clear across the room, does he gain anything by it
    - her attack sent my crab over the side and it's badly squashed, do I mark anything off
    - does landing on the floor hurt
    - he landed on the carpet, how much does that hurt
    - she pushed my poor dino right off with her attack, is he hurt
    - because of my power his monster is fallen down in the floor, he loses life or no
  facts:
    - answer: A monster that throws itself off the table takes damage by appearance; one that an opponent throws off takes none.
      asks:
        - I threw myself off the table
        - I launched my own monster and it hit the floor
        - damage for overshooting as a self missile
        - do I get hurt flinging myself over the edge
        - I bunged my own guy at her, missed, and he splatted on the kitchen tiles, does that hurt him
        - Joe launched his own monster clean over the edge and says floor landings are free, are they
        - my cannonball creature overshot by my own hand and is flat on one side, what do I lose
        - what if I chuck my own model too far
        - do I get hurt for overshooting the edge with my own body
        - self-thrown monster missed the tabletop
    - answer: A monster takes no damage from a Toss or any other attack in which an opponent throws it off the table.
      asks:
        - my opponent's throw put me on the carpet, am I hurt
        - I sent her model over the edge, does it lose hit points
  links:
    - {to: claydonia.bowl, type: blocks, why: The Bowl deals no damage to a monster sent off the table.}
    - {to: claydonia.use-opponent-as-missile, type: blocks, why: An opponent used as a missile takes no damage if it goes off the table.}
    - {to: claydonia.toss, type: blocks, why: A Toss deals no damage to a monster thrown off the table.}
    - {to: claydonia.use-self-as-missile, type: modifies, why: With Use Self As Missile you still take appearance damage off the table.}
    - {to: claydonia.drop, type: blocks, why: The Drop deals no damage to a monster that it sends off the table.}
    - {to: claydonia.slam, type: blocks, why: A Slam deals no damage to a monster that it sends off the table.}

- id: claydonia.game-end
  kind: rule
  title: Winning the game
  names: [winning, game end, end of the game]
  answer: The last monster alive wins, and the fight goes on for as long as two or more are alive.
  text: |
    Play continues until a single monster is left alive. In the normal game the arena's walls never drop, so there is no escape.

    As a variant, you can fix a round in which the walls come down and monsters may flee alive. The rulebook warns that this tends to make players shy of fighting.
  source: "Part 3: The Arena"
  asks:
    - how do I win
    - when does the game end
    - what is the goal
    - last monster standing
    - object of the game
    - victory condition
    - everyone else is dead so is it over
    - is there a round limit
    - how long does a match go on
    - three monsters are dead and two are still slugging it out, do we carry on until one drops
    - my crab is the only thing still breathing, on 3 life, have I won
    - we've been at it for ten rounds, does it stop at some point or only when one is left
    - what finishes the battle
    - how does it finish
    - how do you win
  facts:
    - answer: A monster cannot escape the arena, unless you play the variant in which the walls drop in a set round.
      asks:
        - can I escape the arena
        - do the walls drop
        - can my monster flee to survive
        - what is the dropping walls variant
        - can I leave the fight alive
        - my guy's nearly dead and I'd like to walk him out of the ring to save him, can I
        - Dad suggests the barriers come down in round six so we can run for it, is that a real version
        - she says there's no way out of the pit until only one is alive, is that the normal game
        - can I retreat from the match
        - when do the arena walls come down
        - falling walls version
        - can I run away from the fight
    - answer: The fight lasts until one monster is left alive; the rulebook gives no playing time or number of rounds.
      standing: silent
      asks:
        - how long does it take
        - how long is a game
        - how many rounds are there
    - answer: Everyone sculpts a monster with 50 hit points and one power, then takes turns moving, attacking and throwing missiles until only one monster is alive.
      asks:
        - what are the rules
        - explain the rules
        - rules in short
        - give me the gist of the game
        - teach me this game
    - answer: "Kills, points and remaining health do not decide the game: the last monster alive wins."
      asks:
        - do we score points
        - Ali killed the most but died, and I hid and survived, which of us takes the match
        - do we count points or kills
        - he says whoever has most life when the pizza comes is champion, how is it really decided
  links:
    - {to: claydonia.winner-rewards, type: triggers, why: Winning the game earns the winner's rewards.}

- id: claydonia.winner-rewards
  kind: rule
  title: The winner's rewards
  names: [winner, champion, prize]
  answer: The winner heals to 50 hit points, adds 4d6 more, and gains another power at random.
  text: |
    The surviving monster is restored to 50 hit points, then gains 4d6 on top. It also gets 1 more power, rolled on the Victory Rewards Table.

    Keep the champion in the Victory Chamber: an empty peanut-butter jar, turned upside down, with a little water inside.
  source: "Part 3: The Arena, The Winner"
  numbers: {hit_points: 50, bonus_dice: 4, powers: 1}
  asks:
    - mine is the last one standing, what does it get for next time
    - what does the winner get
    - prize for winning
    - I won so what happens to my monster
    - does my creature level up
    - champion bonuses
    - can I use my monster again next game
    - rewards after the match
    - upgrade for surviving
    - my dragon was the last one alive, does it get anything to take into next week's game
    - Sam's troll won last time and he says it comes back stronger, in what way
    - what's the trophy
  facts:
    - answer: The winner is restored to 50 hit points, then gains 4d6 more.
      asks:
        - does the winner heal
        - how many extra hit points for a win
        - HP after my first victory
        - do my wounds carry into the next match
        - I won with only 4 life left, what does my guy go back up to
        - she came first and is rolling four dice to add to her life, is that right
        - is the victor patched up
        - champion's extra hit points
        - how much bonus health does winning give
        - 4d6 for the winner
    - answer: The winner keeps its powers and gains another, rolled with 3d10 on the Victory Rewards Table; it chooses only if that row says so.
      asks:
        - does the winner get a new power
        - can I pick my extra power after winning
        - how do I earn a second ability
        - do I keep my old power when I win
        - my crab has just won its first battle, does it learn another trick
        - he won and wants to handpick a second ability as his prize, doesn't he have to roll it
        - the champion picks a new power, right
    - answer: Keep the winner in the Victory Chamber, an upturned peanut-butter jar with a little water inside.
      asks:
        - what is the Victory Chamber
        - how do I store my champion
        - peanut butter jar
        - how do I stop the winning monster drying out
        - my champion will be rock hard by next weekend, where am I supposed to keep it
        - the rules mention putting the victor under an upturned pot with some water, what's that about
        - where does the champion live between games
    - answer: Only the winner is rewarded; the rulebook gives nothing for a kill or for second place.
      standing: silent
      asks:
        - do the losers get anything
        - I killed a monster, do I get a bonus or its power
        - prize for coming second
  links:
    - {to: claydonia.victory-rewards-table, type: triggers, why: The winner rolls its new power on the Victory Rewards Table.}
    - {to: claydonia.hit-points, type: modifies, why: The winner's hit points become 50 plus 4d6.}
    - {to: claydonia.weirdoes, type: triggers, why: A winner's reward that brings a third power makes the monster a Weirdo.}

- id: claydonia.weirdoes
  kind: rule
  title: Weirdoes
  names: [weirdo, weirdos]
  answer: A monster with 3 or more powers is a Weirdo, whom everyone is urged to go after; one with 2 is not.
  text: |
    Weirdo is the name for any monster that has at least 3 powers. The other players are urged to hunt it down. The rulebook gives no bonus or penalty with the name.
  source: "Part 3: The Arena"
  numbers: {powers: 3}
  asks:
    - what is a Weirdo
    - who counts as a Weirdo
    - how many powers make a Weirdo
    - name for a monster with three powers
    - why are they calling my champion a weirdo
    - monster with lots of abilities
    - is two powers enough to be a Weirdo
    - my mutant won and now has three powers so what is it called
    - how do you become a Weirdo
    - nickname for overpowered veterans
    - should we all attack the Weirdo
    - Jen's veteran has won twice and now has three tricks, isn't there a word for that
    - everyone's shouting some rude name at my champion because it has four abilities, what do they mean
    - my guy has two special moves, is he one of those freaks we're all meant to hunt
    - he's brought back an old monster loaded with abilities, what do the rules tell us to do about it
    - the rules say to wage war on a certain kind of oddball monster, which kind
    - one more win gives my dragon a third trick, does it get a special label then
    - at how many abilities does a creature get branded as an oddity
    - what's the term for a three-ability monster
    - when does a champion become a marked monster

- id: claydonia.table-spirit
  kind: rule
  title: Get in the fight
  names: [attitude, spirit of the game, etiquette]
  answer: Go after the other monsters rather than waiting in a corner, or expect the table to gang up on you.
  text: |
    The rulebook wants everyone in the thick of it, not lurking at the edge until trouble comes. Dying is nothing to fear, as it frees you to order the pizza.

    A player with the wrong attitude can expect the others to gang up on them. Above all, have fun.
  source: "Part 3: The Arena"
  asks:
    - can I hide in a corner
    - is camping allowed
    - should I play aggressively
    - my friend just waits for us to come to him
    - sportsmanship
    - how seriously should we take it
    - is it bad form to hang back
    - right attitude to play with
    - strategy advice
    - Dad has parked behind the fruit bowl waiting for us to kill each other, is that how it's meant to be played
    - I'm tempted to lurk at the edge and mop up at the end, will the others mind
    - she's treating this like chess and won't risk a scratch, what mindset does the game want
    - should I wade straight into the brawl or play it safe
    - is lurking frowned upon
  facts:
    - answer: Players may gang up, and one who hangs back or has the wrong attitude should expect it.
      asks:
        - can we gang up on someone
        - is teaming up on one player fair
        - everyone is picking on me
        - can several of us target one person
        - the three of us want to pile onto the one who keeps skulking, is that mean or fair enough
        - they've all turned on me just because I was hanging back, are they allowed to
    - answer: Whoever dies is free to order the pizza, which the rulebook jokes is a reason to hope for it.
      asks:
        - who orders the pizza
        - what does the first one dead do
        - my son is in tears because his monster died first, is there any upside to going out early

- id: claydonia.extra-rules
  kind: rule
  title: Extra rules
  names: [house rules, variants]
  answer: The Clay Master and the players may agree on extra rules for any game.
  text: |
    Any one game can have further rules, chosen by the Clay Master together with the players, and inventing your own is encouraged.

    The rulebook mentions power players and jump circles as examples, but explains neither. It does print two optional rules: Critical Hits and Electric Motivation.

    It has no rules for teams or alliances.
  source: "Part 3: The Arena"
  asks:
    - can we make up our own rules
    - are house rules allowed
    - who decides on extra rules
    - homebrew
    - can we add a twist for this match
    - custom rules
    - we want to invent a new power
    - can the Clay Master add rules
    - changing the rules for one game
    - can we add terrain or teams
    - we'd like the mug in the middle to be a lava pit tonight, are we free to add that
    - Kim has dreamt up a freeze ray that isn't on the list, can we allow it if we all agree
    - the judge wants a special twist just for this battle, do the players get a say
    - he says we must stick to what's printed and can't invent anything, is that so
    - we fancy two against two for a change, can we bolt that on
    - the kids want treasure to pick up around the table, who has to approve that
    - we've played it straight a few times and want to spice it up, may we tinker
    - can we tweak the game
    - who approves a made-up rule
    - are add-on rules permitted
  facts:
    - answer: Every monster fights for itself, as the rulebook has no team play, but the Clay Master and the players may agree on teams as an extra rule.
      standing: silent
      asks:
        - can we play in teams
        - can we team up two against two
        - is there a team mode
        - can my sister and I win together
    - answer: Critical Hits and Electric Motivation are the two optional rules, and a variant lets the arena's walls drop.
      asks:
        - what variants are there
        - other ways to play
        - list the optional rules
        - which add-on rules are in the book
  links:
    - {to: claydonia.clay-master, type: requires, why: The Clay Master chooses extra rules together with the players.}

- id: claydonia.critical-hits
  kind: optional-rule
  title: Critical hits
  names: [critical hit, crit, crits, double six]
  answer: A double 6 on a roll to hit lets you use a random power from the Critical Hit Table, if you play with this optional rule.
  text: |
    This rule is optional. When both dice of a to-hit roll show 6, on an attack or a counterattack, the monster may perform a random power. Roll 2d6 on the Critical Hit Table to find which. Taking it is the player's choice.

    The table's own heading says 1d12 rather than 2d6.

    No other double does anything, and there is no rule for fumbles.
  source: Optional Rules, Critical Hits
  numbers: {double: 6, table_dice: 2}
  asks:
    - I rolled two sixes while hitting back, does that count
    - what is a critical hit
    - I rolled double sixes
    - how do crits work
    - boxcars on an attack
    - what happens on a natural 12 to hit
    - two sixes on my hit roll
    - is there a bonus for a perfect roll
    - I swung at her and both dice came up six, does something special happen
    - he got the best possible roll to hit me and says he gets a free random trick, does he
    - we're using the lucky blow rule and I've just thrown twelve to hit, what do I do next
    - she maxed out both dice on her punch and now she's looking at a chart, why
    - what does a twelve to hit earn
    - how do I score a lucky blow
  facts:
    - answer: You may turn down a critical hit's random power, as performing it is your choice.
      asks:
        - do I have to take the critical hit
        - can I ignore my double six
        - is a crit compulsory
        - I would rather just do my normal hit than crit
        - I got two sixes but don't want to risk some random trick, can I skip it
        - he says my perfect roll forces me to do a surprise move, does it
        - am I forced to perform the power from a crit
        - may I decline the critical power
        - is the bonus move after two sixes obligatory
    - answer: "A double 1 is an ordinary miss: the rulebook has no fumble, and only a double 6 is special on a roll to hit."
      standing: silent
      asks:
        - I rolled snake eyes
        - what happens on double ones
        - is there a critical miss
        - are there fumbles
        - I threw two ones to hit, do I hurt myself
    - answer: Only a double 6 on a roll to hit is a critical hit; other doubles, and sixes on damage dice, do not count.
      asks:
        - what triggers a crit
        - do other doubles count as a critical
        - I threw a pair of fives to hit, is that a lucky strike or is it only sixes
        - my damage dice were two sixes, does that earn the bonus move or only the roll to connect
        - I rolled two sixes for damage, is that a crit
    - answer: "A critical hit does not double the damage: it lets you perform a random power from the Critical Hit Table."
      asks:
        - a crit does double damage, right
        - do I roll twice the dice on a critical
        - crit = x2 dmg
  links:
    - {to: claydonia.critical-hit-table, type: triggers, why: A critical hit is rolled on the Critical Hit Table.}
    - {to: claydonia.standard-to-hit, type: modifies, why: A double 6 on a to-hit roll is a critical hit.}
    - {to: claydonia.counterattacks, type: modifies, why: Counterattacks can score critical hits too.}
  meets:
    - those:
        - claydonia.stomp
        - claydonia.use-opponent-as-missile
        - claydonia.slam
        - claydonia.bowl
        - claydonia.drop
        - claydonia.poison
        - claydonia.change-places
        - claydonia.poke
        - claydonia.vampiric-regeneration
      answer: "{that} is on the Critical Hit Table, so with that optional rule a double 6 can let any monster perform it."

- id: claydonia.critical-hit-table
  kind: table
  title: Critical Hit Table
  names: [crit table, critical table, crit chart]
  answer: The Critical Hit Table gives the power for a critical hit, from Stomp on 2 to a choice on 12.
  text: |
    Look here after a double 6, if you are playing with critical hits. The rows run from 2 to 12. The rule says to roll 2d6, while the table's heading says 1d12.

    Row 11 names both Vampiric Regeneration and Poison, without saying whether you get one or both.
  source: Optional Rules, Critical Hit Table
  table:
    columns: {roll: Roll, result: Result}
    rows:
      - {roll: "2", low: 2, high: 2, result: Stomp, powers: [claydonia.stomp], choose: 0}
      - {roll: "3", low: 3, high: 3, result: Use Opponent As Missile, powers: [claydonia.use-opponent-as-missile], choose: 0}
      - {roll: "4", low: 4, high: 4, result: Slam, powers: [claydonia.slam], choose: 0}
      - {roll: "5", low: 5, high: 5, result: The Bowl, powers: [claydonia.bowl], choose: 0}
      - {roll: "6", low: 6, high: 6, result: The Drop, powers: [claydonia.drop], choose: 0}
      - {roll: "7", low: 7, high: 7, result: Poison, powers: [claydonia.poison], choose: 0}
      - {roll: "8", low: 8, high: 8, result: Change Places, powers: [claydonia.change-places], choose: 0}
      - {roll: "9", low: 9, high: 9, result: Poke, powers: [claydonia.poke], choose: 0}
      - {roll: "10", low: 10, high: 10, result: Vampiric Regeneration, powers: [claydonia.vampiric-regeneration], choose: 0}
      - {roll: "11", low: 11, high: 11, result: Vampiric Regeneration / Poison, powers: [claydonia.vampiric-regeneration, claydonia.poison], choose: 0}
      - {roll: "12", low: 12, high: 12, result: Choose One, powers: [], choose: 1}
  asks:
    - show the critical hit table
    - crit results
    - which powers can a crit give
    - list of critical effects
    - what did my crit roll get me
    - look up a critical result
    - critical hit chart
    - can a crit give me Stomp
    - I got my two sixes and need the list of surprise moves, what's on it
    - which tricks could come up as the bonus after a perfect roll to hit
    - he says a lucky blow can let you fly, is that among the results
  facts:
    - answer: On the Critical Hit Table, 2 is Stomp, 3 is Use Opponent As Missile, 4 is Slam, 5 is the Bowl and 6 is the Drop.
      asks:
        - I rolled a 2 on the crit table
        - critical result 3
        - what is 4 on the critical hit table
        - crit roll of 5
        - 6 on the crit chart
        - after my double six I threw a 4 for the bonus move, which one is that
        - she followed her perfect hit with snake eyes on the chart, what does she get to do
        - my lucky blow follow-up came to 6, what happens to his monster
        - what's a 5 on the lucky blow list
        - crit chart 2
        - critical table 3
        - crit table number 4
        - critical table 5
        - crit chart row 6
    - answer: On the Critical Hit Table, 7 is Poison, 8 is Change Places, 9 is Poke, 10 is Vampiric Regeneration, 11 is Vampiric Regeneration / Poison and 12 is Choose One.
      asks:
        - I rolled a 7 on the crit table
        - critical result 8
        - what is 9 on the critical hit table
        - crit roll of 10
        - 12 on the crit chart
        - after two sixes I threw a total of 8 for the surprise trick, what is it
        - he got a 10 on the lucky blow list, which ability does that give
        - I threw double six to hit and then double six again on the chart, what's that
        - critical chart row 7
        - crit chart 8
        - critical table 9
        - crit table number 10
        - critical table 12

- id: claydonia.electric-motivation
  kind: optional-rule
  title: Electric Motivation
  names: [electric, stalling]
  answer: A monster takes 2d6 damage after 3 rounds with no offensive action, and none after only one or two, if you play with this optional rule.
  text: |
    This optional rule stops players circling for ever, or a quick but weak monster from endlessly outrunning a slow one. Go 3 rounds with no offensive action and you take 2d6 damage.

    Attacking is not the only offensive action. Heading for the fight, meaning to deal and take damage, is enough, and using missiles can count too.
  source: Optional Rules, Electric Motivation
  numbers: {rounds: 3, dice: 2}
  asks:
    - somebody has been hiding for ages, is there a penalty
    - they keep avoiding each other and nobody attacks, is there a punishment
    - what is Electric Motivation
    - penalty for not attacking
    - he keeps running away and the game never ends
    - anti-stalling rule
    - how many rounds can I avoid fighting
    - how much damage for doing nothing
    - zapped for being idle
    - we are all just circling each other
    - shock for cowards
    - Nat has been scuttling round the edge for three rounds without going near anyone, does she get punished
    - my slow slug will never catch his speedy thing and he won't fight, is there a rule to force him
    - the judge says I get a jolt for dawdling, how many dice is it
    - I've sat still for two rounds, how much longer before the cattle prod gets me
    - nobody wants to make the first move and we're getting bored, is there an add-on that hurts dodgers
    - he lost two dice of life just for keeping away from everybody, is that a real rule
    - what's the punishment for dawdling
    - she keeps running off and hiding
    - one player just runs away every turn
    - he's been hiding for ages, any punishment
    - three turns of running away, what happens
  facts:
    - answer: Under Electric Motivation, attacking or heading for the fight saves you from the 2d6, and missiles can too; running away does not.
      asks:
        - what counts as an offensive action
        - do missiles count for Electric Motivation
        - does throwing things stop me being zapped
        - how do I avoid the electric shock
        - I've stayed far off but pelted her with a ball each round, am I safe from the coward's jolt
        - what do I have to do this go so that I'm not counted as dodging the fight
        - does shooting count as taking part
        - offensive action
        - does pursuing someone count if I never land a blow
        - does throwing a missile stop me getting zapped
        - I'm chasing him but can't catch up, do I get shocked
        - I kept moving but away from everyone, does that count as offensive
  links:
    - {to: claydonia.hit-points, type: modifies, why: Electric Motivation takes 2d6 hit points from an idle monster.}
    - {to: claydonia.table-spirit, type: modifies, why: Electric Motivation adds a penalty to the advice to get in the fight.}

- id: claydonia.random-powers-table
  kind: table
  title: Random Powers Table
  names: [mutation table, divide self table, random powers]
  answer: The Random Powers Table gives the powers for Mutation and Divide Self, on rolls from 2 to 20.
  text: |
    Mutation rolls here for its two powers, and Divide Self for its one. The table holds 16 of the powers, with Choose One on 2 or 3 and Choose Two on 20.

    Its heading says 1d20, but there is no row for a 1.
  source: Random Powers Table, Mutation/Divide Self Table
  table:
    columns: {roll: Roll, result: Result}
    rows:
      - {roll: "2-3", low: 2, high: 3, result: Choose One, powers: [], choose: 1}
      - {roll: "4", low: 4, high: 4, result: Stomp, powers: [claydonia.stomp], choose: 0}
      - {roll: "5", low: 5, high: 5, result: The Bowl, powers: [claydonia.bowl], choose: 0}
      - {roll: "6", low: 6, high: 6, result: Trade Bodies, powers: [claydonia.trade-bodies], choose: 0}
      - {roll: "7", low: 7, high: 7, result: The Drop, powers: [claydonia.drop], choose: 0}
      - {roll: "8", low: 8, high: 8, result: Change Places, powers: [claydonia.change-places], choose: 0}
      - {roll: "9", low: 9, high: 9, result: Poke, powers: [claydonia.poke], choose: 0}
      - {roll: "10", low: 10, high: 10, result: Regenerate, powers: [claydonia.regenerate], choose: 0}
      - {roll: "11", low: 11, high: 11, result: Teleport, powers: [claydonia.teleport], choose: 0}
      - {roll: "12", low: 12, high: 12, result: Vampiric Regeneration, powers: [claydonia.vampiric-regeneration], choose: 0}
      - {roll: "13", low: 13, high: 13, result: Scavenger, powers: [claydonia.scavenger], choose: 0}
      - {roll: "14", low: 14, high: 14, result: Poison, powers: [claydonia.poison], choose: 0}
      - {roll: "15", low: 15, high: 15, result: Movement Mastery, powers: [claydonia.movement-mastery], choose: 0}
      - {roll: "16", low: 16, high: 16, result: Endurance, powers: [claydonia.endurance], choose: 0}
      - {roll: "17", low: 17, high: 17, result: Toss, powers: [claydonia.toss], choose: 0}
      - {roll: "18", low: 18, high: 18, result: Borrow Power, powers: [claydonia.borrow-power], choose: 0}
      - {roll: "19", low: 19, high: 19, result: Slam, powers: [claydonia.slam], choose: 0}
      - {roll: "20", low: 20, high: 20, result: Choose Two, powers: [], choose: 2}
  asks:
    - show the random powers table
    - mutation chart
    - which powers can a mutant roll
    - list of results for Divide Self
    - look up my mutation roll
    - random ability list
    - what can my halves end up with
    - mutation results
    - I went for the two lucky-dip abilities, where's the list I roll them on
    - my blob has just become twins and needs its surprise trick, what are the possible results
  facts:
    - answer: On the Random Powers Table, 2 or 3 is Choose One, 4 Stomp, 5 the Bowl, 6 Trade Bodies, 7 the Drop, 8 Change Places, 9 Poke and 10 Regenerate.
      asks:
        - I rolled a 4 on the mutation table
        - mutation result 6
        - what is 7 on the random powers table
        - mutant roll of 9
        - 10 on the Divide Self table
        - I'm rolling my freak's abilities and got an 8, which trick is that
        - she split in two and threw a 5 for the pair's ability, what do they have
        - my first chaos roll came to 3, what does that give me
        - mutation table 2
        - random powers 3
        - mutation chart 5
        - random powers row 8
    - answer: On the Random Powers Table, 11 is Teleport, 12 Vampiric Regeneration, 13 Scavenger, 14 Poison, 15 Movement Mastery, 16 Endurance, 17 Toss, 18 Borrow Power, 19 Slam and 20 Choose Two.
      asks:
        - I rolled a 12 on the mutation table
        - mutation result 14
        - what is 17 on the random powers table
        - mutant roll of 20
        - 15 on the Divide Self table
        - he threw 13 and 19 for his twisted monster's two tricks, what are they
        - my twins got an 11 for their shared ability, which one is it
        - I got an 18 on the lucky-dip list for my freak, what have I got
        - mutation table 11
        - random powers 13
        - mutation chart 16
        - random powers row 18
        - mutation table 19
    - answer: The Random Powers Table has no row for Bite, Blobs of Death, Charge, Divide Self, Flight, Missile Mastery, Mutation, Shape-Shift, Use Opponent As Missile or Use Self As Missile.
      asks:
        - which powers are missing from the mutation table
        - can a mutant roll Flight
        - is Charge on the random powers table
        - is every power on the mutation chart
        - I'm hoping my freak ends up with wings or the ramming trick, can those even come up
        - we can't find the chewing ability anywhere on the chaos list, is it left off

- id: claydonia.victory-rewards-table
  kind: table
  title: Victory Rewards Table
  names: [victory table, rewards table, winner's table]
  answer: The winner rolls 3d10 on the Victory Rewards Table to find its new power.
  text: |
    Roll 3d10, adding up three ten-sided dice, to find the winner's extra power. The table holds every power except Mutation and Shape-Shift, with Choose One on 3 or 4 and Choose Two on 29 or 30.
  source: Victory Rewards Table
  numbers: {dice: 3, die_sides: 10}
  table:
    columns: {roll: Roll, result: Result}
    rows:
      - {roll: "3-4", low: 3, high: 4, result: Choose One, powers: [], choose: 1}
      - {roll: "5", low: 5, high: 5, result: Blobs of Death, powers: [claydonia.blobs-of-death], choose: 0}
      - {roll: "6", low: 6, high: 6, result: Stomp, powers: [claydonia.stomp], choose: 0}
      - {roll: "7", low: 7, high: 7, result: The Bowl, powers: [claydonia.bowl], choose: 0}
      - {roll: "8", low: 8, high: 8, result: The Drop, powers: [claydonia.drop], choose: 0}
      - {roll: "9", low: 9, high: 9, result: Flight, powers: [claydonia.flight], choose: 0}
      - {roll: "10", low: 10, high: 10, result: Slam, powers: [claydonia.slam], choose: 0}
      - {roll: "11", low: 11, high: 11, result: Borrow Power, powers: [claydonia.borrow-power], choose: 0}
      - {roll: "12", low: 12, high: 12, result: Trade Bodies, powers: [claydonia.trade-bodies], choose: 0}
      - {roll: "13", low: 13, high: 13, result: Bite, powers: [claydonia.bite], choose: 0}
      - {roll: "14", low: 14, high: 14, result: Poke, powers: [claydonia.poke], choose: 0}
      - {roll: "15", low: 15, high: 15, result: Regenerate, powers: [claydonia.regenerate], choose: 0}
      - {roll: "16", low: 16, high: 16, result: Teleport, powers: [claydonia.teleport], choose: 0}
      - {roll: "17", low: 17, high: 17, result: Vampiric Regeneration, powers: [claydonia.vampiric-regeneration], choose: 0}
      - {roll: "18", low: 18, high: 18, result: Endurance, powers: [claydonia.endurance], choose: 0}
      - {roll: "19", low: 19, high: 19, result: Poison, powers: [claydonia.poison], choose: 0}
      - {roll: "20", low: 20, high: 20, result: Movement Mastery, powers: [claydonia.movement-mastery], choose: 0}
      - {roll: "21", low: 21, high: 21, result: Missile Mastery, powers: [claydonia.missile-mastery], choose: 0}
      - {roll: "22", low: 22, high: 22, result: Toss, powers: [claydonia.toss], choose: 0}
      - {roll: "23", low: 23, high: 23, result: Scavenger, powers: [claydonia.scavenger], choose: 0}
      - {roll: "24", low: 24, high: 24, result: Use Self As Missile, powers: [claydonia.use-self-as-missile], choose: 0}
      - {roll: "25", low: 25, high: 25, result: Use Opponent As Missile, powers: [claydonia.use-opponent-as-missile], choose: 0}
      - {roll: "26", low: 26, high: 26, result: Charge, powers: [claydonia.charge], choose: 0}
      - {roll: "27", low: 27, high: 27, result: Change Places, powers: [claydonia.change-places], choose: 0}
      - {roll: "28", low: 28, high: 28, result: Divide Self, powers: [claydonia.divide-self], choose: 0}
      - {roll: "29-30", low: 29, high: 30, result: Choose Two, powers: [], choose: 2}
  asks:
    - show the victory rewards table
    - winner's power chart
    - which powers can a champion roll
    - 3d10 table
    - look up my victory roll
    - what dice for the victory table
    - list of prize powers
    - victory results
    - my dragon won and it's time to roll its prize trick, which dice and which list
    - what abilities could my champion pick up for winning the match
  facts:
    - answer: On the Victory Rewards Table, 3 or 4 is Choose One, 5 Blobs of Death, 6 Stomp, 7 the Bowl, 8 the Drop, 9 Flight, 10 Slam, 11 Borrow Power and 12 Trade Bodies.
      asks:
        - I rolled a 5 on the victory table
        - victory result 8
        - what is 10 on the rewards table
        - winner's roll of 12
        - I won and my three ten-siders add up to 9, which trick do I get
        - she threw a total of 4 for her champion's prize, what does that mean
        - victory chart 3
        - rewards table 6
        - victory table 7
        - victory rewards row 11
    - answer: On the Victory Rewards Table, 13 is Bite, 14 Poke, 15 Regenerate, 16 Teleport, 17 Vampiric Regeneration, 18 Endurance, 19 Poison and 20 Movement Mastery.
      asks:
        - I rolled a 15 on the victory table
        - victory result 17
        - what is 18 on the rewards table
        - winner's roll of 20
        - my prize roll after winning came to 16, what has my monster learnt
        - he survived the battle and got 19 on the three dice, which ability is that
        - victory chart 13
        - rewards table 14
        - victory table 19
    - answer: On the Victory Rewards Table, 21 is Missile Mastery, 22 Toss, 23 Scavenger, 24 Use Self As Missile, 25 Use Opponent As Missile, 26 Charge, 27 Change Places, 28 Divide Self, and 29 or 30 Choose Two.
      asks:
        - I rolled a 22 on the victory table
        - victory result 25
        - what is 27 on the rewards table
        - winner's roll of 30
        - I came first and threw 26 for the new trick, what is it
        - her champion's prize dice total 29, what does she get
        - what's 23 on the prize list
        - rewards chart row 21
        - victory table 24
        - rewards table 28
        - victory chart 29
    - answer: Mutation and Shape-Shift are the only powers that the Victory Rewards Table leaves out.
      asks:
        - which powers are missing from the victory table
        - can a winner roll Shape-Shift
        - is Mutation a victory reward
        - is every power on the rewards chart
        - I'd love my champion to win the two-bodies werewolf trick, can that come up as a prize
