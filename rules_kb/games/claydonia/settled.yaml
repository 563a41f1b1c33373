# Points that sound open, but that the rulebook decides: the general rules first, then power against power.

- id: claydonia.settled.low-first
  kind: settled
  title: Low initiative goes first
  answer: The lowest initiative roll places its monster first and takes the first turn; the highest goes last.
  text: Many games let the highest roll start, but this one does not. Everyone rolls two dice, and both placing and playing run from the lowest total up to the highest.
  source: "Part 3: The Arena"
  rules: [claydonia.initiative, claydonia.turn]
  asks:
    - I rolled highest and she says the lowest begins
    - highest or lowest first
    - does high or low initiative go first
    - I rolled the highest, don't I start
    - does the lowest roll really move first as well as place first
    - is the turn order the reverse of the placing order
    - I got a 12 for initiative, am I last
    - does snake eyes on initiative mean I start
    - I threw 11 for the order and she threw 3 and says she begins, surely bigger is better
    - he had to put his model down first with the smallest throw, does he get the first go too
    - I rolled a 12 so I start, right

- id: claydonia.settled.one-power
  kind: settled
  title: One power for a new monster
  answer: A new monster chooses just one power; the only way to start with two is Mutation, which rolls both at random.
  text: |
    The checklist for a finished monster has a single special ability. Mutation is taken instead of that one power, and is how a new monster gets two, rolled at random.

    Tell the Clay Master your power, or write it down, before play. Your rivals need not know it.
  source: "Part 2: The Powers (Mutation); Part 3: The Arena"
  rules: [claydonia.declaring-powers, claydonia.monster-checklist, claydonia.mutation]
  asks:
    - I thought that everyone chooses two powers
    - he's picked two powers for a new monster
    - number of starting powers
    - how many powers does a new monster get
    - can I pick two powers
    - is it just one special ability each
    - my monster has wings and fangs, can I choose both Flight and Poison
    - he wants three abilities on his brand new creature
    - do I get a single power or several to start with
    - my daughter has circled four tricks on the list for her new unicorn, how many may she keep
    - it's my first battle and I can't choose between the shoe and the wings, can I have both

- id: claydonia.settled.hit-numbers
  kind: settled
  title: Matching the to-hit number
  answer: Rolling exactly the number needed is a hit, as is anything higher; anything lower misses.
  text: |
    The standard number is 7, but some attacks have their own:

    - Charge and Slam need 8.
    - A Small attack needs 7, and a Medium one 8.
    - Large and Giant attacks need 9.
    - A Huge attack or a whole-body attack needs 10.
  source: "Part 1: The Creation; Part 2: The Powers (Charge, Slam)"
  rules: [claydonia.standard-to-hit, claydonia.attack-sizes, claydonia.charge, claydonia.slam]
  asks:
    - I rolled exactly the number and he says I have to beat it
    - meet or beat
    - does rolling exactly the number hit
    - do I have to beat the to-hit number or just equal it
    - I needed 8 and rolled 8, is that a hit
    - is to-hit roll over or roll under
    - my big arm needs a 9 and I threw 9 on the nose, does that land
    - he says matching the number is a miss and you have to go over it, is he right
    - my ability needs 7 and the dice show just 7, has it worked
  facts:
    - answer: "Not everything hits on 7: medium limbs, Charge and Slam need 8, large and giant limbs 9, and huge or whole-body attacks 10."
      asks:
        - does everything hit on a 7
        - do big limbs use the standard 7 or their own number
        - is 7 always the number to hit
        - he says a seven lands any blow, even with his enormous club
        - which attacks need more than 7

- id: claydonia.settled.counter-pool
  kind: settled
  title: Counterattacks are not extra attacks
  answer: "You can counterattack only with attacks that you have not used: your turn and your counterattacks share at most 5 a round."
  text: Your monster has a fixed number of attacks each round, never more than 5. You choose how many to use on your turn and how many to hold back. Once they are all spent, you cannot hit back that round.
  source: "Part 1: The Creation; Part 3: The Arena (Counterattacks)"
  rules: [claydonia.counterattacks, claydonia.attack-limit]
  asks:
    - I used every attack on my turn and now they say I can't hit back
    - isn't hitting back free
    - are counterattacks free
    - do counters count towards my five attacks
    - I used all my attacks on my turn, can I still hit back
    - do I get five attacks plus five counterattacks
    - do I have to save attacks in order to retaliate
    - he swung with everything and now wants to counter as well
    - is there a separate allowance for counterattacks
    - I swung all four arms on my go and now she's thumping me, have I anything to reply with
    - he hit five times and then hit back five more in the same round, is that too many
    - can I hit back with no attacks left
    - five attacks and then five more counters, right
    - I've only got two limbs and used both, can I retaliate
    - do I get a free swing when he hits me
    - I used all my swings, can I still hit back

- id: claydonia.settled.split-move
  kind: settled
  title: Moving again after attacking
  answer: You may move, attack and move again, but the second move waits until your opponent has counterattacked.
  text: |
    Attacking does not end your movement. Walking off does not save you from the reply, though, because your target gets its counterattack before you leave.

    Teleport, Change Places and a swoop have their own ways of avoiding that reply. The rulebook does not say outright that your two moves share one allowance of hand-spans, but it grants no extra distance.
  source: "Part 3: The Arena (Movement, Missiles, Attacks)"
  rules: [claydonia.turn, claydonia.counterattacks]
  asks:
    - I hit him and ran off with my leftover movement before he could reply
    - hit and run
    - can I move after attacking
    - can I split my movement around an attack
    - does attacking end my move
    - can I walk away before he hits back
    - she ran in, whacked me and backed off again, is that legal
    - does the counterattack come before my second move
    - I walked one hand and punched her, can I use my other two hands to back away
    - he whacked me and scarpered before I could reply, shouldn't my return blows come first
    - can I attack first and then walk away

- id: claydonia.settled.charge-distance
  kind: settled
  title: Bonus spans count in a Charge
  answer: Every hand-span that you travel in a Charge adds a damage die, including the 2 bonus spans.
  text: |
    A Charge deals 2d6, plus 1d6 for each span that you actually move.

    A four-legged monster moves 3 spans, or 5 when charging. If it runs all 5 and hits, it deals 7d6.
  source: "Part 1: The Creation; Part 2: The Powers (Charge)"
  rules: [claydonia.charge, claydonia.movement]
  asks:
    - charge bonus spans damage
    - do the two extra hand-spans count for Charge damage
    - is Charge damage based on how far I moved or how far I could move
    - how many dice for a full Charge with four legs
    - I charged five spans including the bonus, is that 5d6 or 7d6
    - is the 2 in the Charge formula on top of the two bonus spans
    - he says only my normal move adds dice when I ram him
    - my bull used its three hands plus the two bonus ones to reach her, do all five add dice
    - he could have rushed six hands but I was only two away, which figure sets the hurt

- id: claydonia.settled.stomp-shared
  kind: settled
  title: One 12d6 for the whole Stomp
  answer: A Stomp deals 12d6 in total, shared among all the monsters that it catches, and that can include the stomper.
  text: The 12d6 is not dealt again for each victim. The Clay Master divides it among every monster that the blow physically affected, your own included. The shoe must hit the monster that you were aiming at.
  source: "Part 2: The Powers (Stomp)"
  rules: [claydonia.stomp]
  asks:
    - the shoe caught several, is it twelve dice each, and what about his own monster
    - stomp damage split
    - is Stomp 12d6 each or 12d6 in total
    - my shoe hit two monsters, do they both take the full damage
    - can I hurt myself with my own Stomp
    - I squashed my own monster along with his, do I take some
    - does a bystander under the shoe take part of the 12d6
    - my trainer came down on three models at once, is it twelve dice apiece or between them
    - her boot clipped her own monster as well as mine, does she take a share
  facts:
    - answer: The Clay Master decides how a Stomp's 12d6 is shared among the monsters that it catches.
      asks:
        - who decides how Stomp damage is shared
        - how do we divide the Stomp dice between two victims
        - we both ended up under the boot, who says how much each loses

- id: claydonia.settled.no-damage-off-table
  kind: settled
  title: No damage for a victim thrown off
  answer: A monster that you send off the table takes no damage from that attack, however squashed it is; one that throws itself off does.
  text: |
    Falling to the floor is no bonus. If your throw or Bowl takes the victim off the table, that attack does nothing to its hit points, however squashed it looks.

    A monster that throws itself off the table is different, and takes damage according to how it looks afterwards.
  source: "Part 2: The Powers (The Bowl); Part 3: The Arena (The Off-the-Table Rule)"
  rules: [claydonia.off-the-table, claydonia.bowl, claydonia.use-self-as-missile]
  asks:
    - she sent me over the edge and is picking up the dice for damage
    - extra damage for hitting the floor
    - I bowled him right off the edge, does he really take nothing
    - his monster splatted on the carpet, surely that hurts
    - does appearance damage count if my victim lands on the floor
    - do the spans before the edge still count if a Bowl goes off the table
    - is throwing myself off the table harmless too
    - why do I take damage on the floor when the one I threw didn't
    - I hurled his troll and it burst on the kitchen floor, is he honestly not hurt at all
    - she rolled me five hands and then over the side, and wants dice for the five, does she get them

- id: claydonia.settled.shape-wounds
  kind: settled
  title: Wounds follow a shape-shifter
  answer: The damage that you have taken carries over when you Shape-Shift, rather than the hit points that you have left.
  text: |
    Take your lost hit points away from the new form's own total. With 20 damage, a 50-point form has 30 left, and a 40-point form has 20.

    Only one form may attack in a round. You may change more than once, but a failed roll ends your tries for that round.
  source: "Part 2: The Powers (Shape-Shift)"
  rules: [claydonia.shape-shift, claydonia.hit-points]
  asks:
    - I changed into my untouched second body and put it on full health
    - shape-shift damage carry over
    - does my second form start at full health
    - is it lost or remaining hit points that carry over when I change shape
    - can I heal by transforming
    - do my two forms have separate hit points
    - I've lost 20 as the man and I'm turning into a wolf that has 44, what am I on
    - he changed into his other model and says it's fresh and unhurt, don't his wounds follow him

- id: claydonia.settled.which-table
  kind: settled
  title: Which random table to use
  answer: Mutation and Divide Self roll on the Random Powers Table, and a winner rolls 3d10 on the Victory Rewards Table.
  text: |
    The rules for Mutation, Divide Self and winning only say that the power is random. The headings of the tables at the end show which table serves which.

    Critical hits have a third table of their own.
  source: "Optional Rules (Random Powers Table, Victory Rewards Table)"
  rules: [claydonia.random-powers-table, claydonia.victory-rewards-table, claydonia.mutation, claydonia.divide-self, claydonia.winner-rewards]
  asks:
    - which power table
    - which table do I roll on for a random power
    - do Mutation and Divide Self use the same table
    - does the winner roll on the Mutation table
    - can a mutant roll on the Victory Rewards Table
    - there are two lists of random powers, which one is mine
    - what is the difference between the Random Powers and Victory tables
    - I won the match and he's pointing me at the same list the freaks use, is that the right one
    - my blob has come apart and there are two charts of abilities at the back, which do I roll on

- id: claydonia.settled.missile-sizes
  kind: settled
  title: 6d6 missiles and the 5d6 limit
  answer: A missile made before the game can be worth 6d6, while one torn off with Missile Mastery is worth 1d6 to 5d6.
  text: |
    The two figures are for different missiles. Among those set aside at the start, a marble's worth is usually 2d6 and a fifth of a can 6d6.

    The range of 1d6 to 5d6 applies only to clay torn off with Missile Mastery. The Clay Master sets the value in both cases.
  source: "Part 1: The Creation; Part 2: The Powers (Missile Mastery)"
  rules: [claydonia.missile-damage, claydonia.missile-mastery]
  asks:
    - 5d6 or 6d6 missile
    - are missiles capped at 5d6 or 6d6
    - can I tear off a 6d6 missile with Missile Mastery
    - does the 5d6 limit apply to missiles made before the game
    - he says my fifth of a can missile can only do 5d6
    - can starting missiles be bigger than ripped-off ones
    - why does Missile Mastery stop at 5d6 when other missiles do 6d6
    - my ammo expert ripped off half his body mid-battle and wants six dice like her ready-made rock, can he
    - she says no shot can beat five dice, but I built a six-dice boulder beforehand, is it legal

- id: claydonia.settled.optional
  kind: settled
  title: Crits and idling damage are optional
  answer: Critical Hits and Electric Motivation apply only if your table chose them; otherwise a double 6 is an ordinary hit and idling costs nothing.
  text: |
    Without them, a double 6 is an ordinary hit and hanging back costs no hit points.

    If you use Critical Hits, they work on counterattacks too. If you use Electric Motivation, heading towards the fight in order to join it does not count as idling.
  source: "Optional Rules"
  rules: [claydonia.critical-hits, claydonia.electric-motivation]
  asks:
    - are crits compulsory
    - do we have to play with critical hits
    - is Electric Motivation always in effect
    - I rolled double six but we never agreed to use crits
    - are crits and the stalling penalty part of the basic game
    - he threw two sixes and wants a bonus move, but nobody mentioned that rule beforehand, does it apply
    - it's our first game, can we leave out the lucky blows and the jolt for dawdling
  facts:
    - answer: A double 6 on a counterattack is a critical hit too, if you play with Critical Hits.
      asks:
        - can a counterattack be a critical hit
        - I rolled double six while hitting back
        - my return blow came up two sixes, do I get the bonus move
        - crit while countering
    - answer: Heading towards the fight in order to join it is not idling, so Electric Motivation does not hurt you.
      asks:
        - I'm slowly walking towards the fight, do I still get zapped for idling
        - does moving towards the fight count as offensive action
        - my slug is crawling at them as fast as it can but has reached nobody, is it safe from the jolt

- id: claydonia.settled.weirdo
  kind: settled
  title: No penalty for being a Weirdo
  standing: silent
  answer: "A Weirdo has no bonus or penalty: the rulebook only urges the others to hunt any monster with 3 or more powers."
  text: The rulebook urges everyone else to go after a Weirdo. That is the only effect, as its dice, hit points and powers all work as usual.
  source: "Part 3: The Arena"
  rules: [claydonia.weirdoes, claydonia.winner-rewards]
  asks:
    - weirdo penalty
    - does being a Weirdo change any rules
    - do we get a bonus for attacking a Weirdo
    - is a monster with three powers banned
    - do I lose anything when I gain a third power
    - are we forced to attack the Weirdo first
    - they say my champion is a weirdo now, does that weaken it
    - my champion has three tricks now and they say that means they hit it more easily, do they
    - he claims a monster with that many abilities has to begin with less life, is there any handicap

- id: claydonia.settled.no-armour
  kind: settled
  title: No armour or defence score
  standing: silent
  answer: "Claydonia has no armour class, shields or saving throws: the number to hit comes from the attack, 7 to 10 by size, whoever the target is."
  text: |
    The rulebook gives a monster hit points, attacks, movement and a power, and no figure for defence. A shell or a shield on the model has no printed effect, though the Clay Master may reward an interesting monster.

    The nearest thing to armour is Endurance, which adds 8d6 hit points.
  source: "Part 1: The Creation; Part 3: The Arena"
  rules: [claydonia.attack-sizes, claydonia.standard-to-hit, claydonia.monster-checklist]
  asks:
    - armor class
    - what is my monster's AC
    - is there a defence stat or damage resistance
    - do I get a saving throw
    - I made my turtle a shell, does he take less damage
    - does a shield or armour protect my monster
    - a small monster is more difficult to be hit
    - does the number to hit depend on who I am attacking

- id: claydonia.settled.no-resting
  kind: settled
  title: No healing without a power
  standing: silent
  answer: "Claydonia has no resting or potions: in a fight, only Regenerate, Vampiric Regeneration, Scavenger and Missile Mastery win back hit points."
  text: |
    The rulebook has no rule for recovering by waiting, or for items that heal. Trade Bodies can get you a healthier body, and the winner heals once the fight is over.
  source: "Part 2: The Powers; Part 3: The Arena (The Winner)"
  rules: [claydonia.hit-points, claydonia.regenerate, claydonia.vampiric-regeneration, claydonia.scavenger, claydonia.missile-mastery]
  asks:
    - health potion
    - can I take a short rest to recover
    - can I heal if I have no healing power
    - does everyone get hit points back between rounds
    - can my monster have a nap to feel better
    - my power is not for cure, there is other way to recuperate life
    - which powers can heal
    - how can I heal

- id: claydonia.settled.other-games
  kind: settled
  title: No mana, cards, money or votes
  standing: silent
  answer: "Claydonia has no mana or spells: each monster has a power instead, whose own rule says what it costs and how often it works."
  text: |
    A monster is its hit points, its attacks, its movement, its power and any missiles. The rulebook has none of these things from other games:

    - Mana, energy or spells
    - Classes, levels or experience; only the winner grows stronger
    - Cards, money, items or a board with spaces
    - Votes to remove a player
    - Bonuses or advantage on a roll, or rolling again
  source: "Part 2: The Powers; Part 3: The Arena"
  rules: [claydonia.monster-checklist, claydonia.declaring-powers, claydonia.game-end]
  asks:
    - mana
    - how much mana or energy does my power cost
    - can my monster do magic spells like a fireball
    - how many spell slots do I have
    - I need action points for use my power
  facts:
    - answer: "Claydonia has no classes or experience points: only the winner of a fight grows, by 4d6 hit points and another power."
      asks:
        - do I get XP
        - how much experience for a kill
        - which class or race is my character
    - answer: "Claydonia has no cards, money or items: all that you have is your monster, its power and any missiles."
      asks:
        - how many cards do I draw
        - can I buy weapons or gear with gold
        - do I collect money for passing go
        - is there any loot or treasure
    - answer: "Claydonia has no board or squares: monsters move freely over the table, measured in hand-spans."
      asks:
        - is there a grid or a board
        - can I move diagonally
        - do we play on hexes or squares
    - answer: "Nobody is voted out in Claydonia: a monster is out when it has been killed."
      asks:
        - can we vote someone out
        - who do we lynch
        - is there a vote to eliminate a player
    - answer: "Claydonia has no advantage, modifiers or second tries on an attack: roll two dice once, and compare the total with the number needed."
      asks:
        - can I roll with advantage
        - do I add a strength modifier to my roll
        - I rolled badly, can I reroll my attack

- id: claydonia.settled.blobs-mastery
  kind: settled
  title: Blobs can be reused but not absorbed
  answer: A monster with Missile Mastery cannot absorb a Blob of Death, but it may throw the Blob again.
  text: The Blobs of Death rule covers this meeting itself. A target with Missile Mastery gains no hit points from a Blob, but is allowed to use it as a weapon of its own.
  source: "Part 2: The Powers (Blobs of Death, Missile Mastery)"
  rules: [claydonia.blobs-of-death, claydonia.missile-mastery]
  pair: [claydonia.blobs-of-death, claydonia.missile-mastery]
  asks:
    - he picked up my blob and wants to absorb it or throw it back
    - absorb a blob of death
    - Blobs of Death vs Missile Mastery
    - can Missile Mastery absorb a Blob of Death
    - can I throw a Blob of Death back with Missile Mastery
    - the missile master is reusing my own blob against me, is that allowed
    - can I heal by squishing the punch missile into my body
    - does Missile Mastery let me reuse an enemy's blob
    - my punching ball hit the ammo expert and now he's aiming it back at me, can he
    - her deadly pellet is lying by my sharpshooter, may he squish it in for life like other shots

- id: claydonia.settled.flight-other-throws
  kind: settled
  title: Flight against Bowl, Slam and Stomp
  answer: A flyer takes full damage from Bowl, Slam, Stomp and being thrown as a missile, as Flight can soften only a Toss or a Drop.
  text: Flight's 2d6 reduction names tosses and drops, and nothing else. Bowl, Slam, Stomp and Use Opponent As Missile are separate powers, and none of them makes an exception for flyers.
  source: "Part 2: The Powers (Flight, Slam, The Bowl, Stomp, Use Opponent As Missile)"
  rules: [claydonia.flight, claydonia.slam, claydonia.bowl, claydonia.stomp, claydonia.use-opponent-as-missile]
  pair: [claydonia.flight, claydonia.slam]
  asks:
    - I was bowled or slammed and want two dice off for my wings
    - Flight vs Slam
    - Flight vs Bowl
    - does Flight reduce Stomp damage
    - do wings help when I am slammed into the table
    - does a flyer take 2d6 less from being bowled
    - does Flight protect me from Use Opponent As Missile
    - does the flying damage reduction work on every kind of throw
    - he says his wings soften my slam like they do a drop
    - I smashed her bat straight down on the table and she wants two dice off for wings, does she get it
    - he rolled my bird along the tabletop, does being able to fly soften that at all

- id: claydonia.settled.change-counter
  kind: settled
  title: Swapping someone into a counterattack
  answer: The monster that you swap into your spot with Change Places takes the counterattacks for your attack, instead of you.
  text: The rulebook describes this very trick. Land an attack, swap yourself with another monster anywhere on the table, and your victim's reply falls on the newcomer instead of you.
  source: "Part 2: The Powers (Change Places); Part 3: The Arena (Counterattacks)"
  rules: [claydonia.change-places, claydonia.counterattacks]
  pair: [claydonia.change-places, claydonia.counterattacks]
  asks:
    - she attacked and swapped me into her spot, and now he's hitting me back
    - Change Places counterattack
    - who takes the counterattack after Change Places
    - can I dodge a counter by swapping places with someone
    - he hit her and switched me into his spot, do I really get hit back
    - does the swap happen before the counterattack
    - can I make another monster take the retaliation for my attack
    - my attacker swapped away, who do I counter
    - I punched the troll and then put Dad's crab where I was standing, does the crab get thumped back
    - she attacked him and flipped spots with me, and now I'm taking his revenge, is that right
    - hit him then switched with Sam, who gets hit back

- id: claydonia.settled.poke-bite
  kind: settled
  title: No Poke from a bite
  answer: A biting attack cannot Poke, and neither can most attacks with legs.
  text: A Poke needs an attack that could believably jab something. The rulebook rules out all bites by name, along with most leg attacks.
  source: "Part 2: The Powers (Poke)"
  rules: [claydonia.poke, claydonia.bite]
  pair: [claydonia.poke, claydonia.bite]
  asks:
    - my only attack is jaws and he says I can't poke with them
    - Poke with Bite
    - can I Poke after a biting attack
    - does a mouth attack let me jab him
    - can a kick be a Poke
    - I hit with my jaws, do I get to stick my finger in
    - he wants to poke me off a leg attack
    - can I combine the Bite and Poke powers
    - my crocodile's jaws connected, does that let me stick my finger in her model
    - he landed a kick and is lining up a finger jab, do feet qualify
    - my monster attacks with its teeth, does Poke work with that
    - is a mouth able to poke

- id: claydonia.settled.two-all-attacks
  kind: settled
  title: One all-attacks power a round
  answer: You can use only one of Stomp, Slam, Toss, Bite and Trade Bodies in a round, as each takes all your attacks.
  text: |
    Once one of these powers has used up your attacks, there are none left to pay for another. Counterattacks come from attacks that you have saved, so you have none of those for that round either.

    The rulebook does not say whether one of these powers has the same cost when it comes from a critical hit.
  source: "Part 2: The Powers (Stomp, Slam, Toss, Bite, Trade Bodies); Part 3: The Arena (Counterattacks)"
  rules: [claydonia.stomp, claydonia.slam, claydonia.toss, claydonia.bite, claydonia.trade-bodies, claydonia.counterattacks]
  pair: [claydonia.stomp, claydonia.slam]
  asks:
    - I tossed him and now want to slam him in the same round
    - Stomp and Slam together
    - can I use two powers that each replace all attacks
    - can I Toss and Stomp in the same round
    - my mutant has Slam and Toss, can I do both on one go
    - can I Bite and then Trade Bodies in one turn
    - which powers use up all my attacks
    - my champion knows the shoe and the ceiling throw, can it do one after the other this go
    - she smashed me down on the table and now wants to chew me as well, is that allowed in one round
    - I've got bite and toss, both in one turn
  facts:
    - answer: You cannot counterattack in a round when you use Stomp, Slam, Toss, Bite or Trade Bodies, as each takes all your attacks.
      asks:
        - can I counterattack after using Slam
        - I just stomped, have I any attacks left to hit back with
        - I threw her at the ceiling this round and now he is hitting me, can I reply
        - countering after a Bite or Toss
  meets:
    - these: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss, claydonia.trade-bodies]
      those: [claydonia.bite, claydonia.slam, claydonia.stomp, claydonia.toss, claydonia.trade-bodies]
      answer: "{this} and {that} each take the place of all your attacks, so one monster can use only one of them in a round."

- id: claydonia.settled.endurance-self
  kind: settled
  title: Throwing yourself with over 50 HP
  answer: Use Self As Missile counts all your current hit points, so extra ones from Endurance add damage.
  text: The throw deals 2d6, plus 1d6 for every 10 hit points that you have at the time, and no upper limit is given. At 70 hit points that is 9d6, and at 80 it is 10d6. Damage for the target's appearance applies as usual.
  source: "Part 2: The Powers (Use Self As Missile, Endurance)"
  rules: [claydonia.use-self-as-missile, claydonia.endurance]
  pair: [claydonia.use-self-as-missile, claydonia.endurance]
  asks:
    - Endurance with Use Self As Missile, do the extra points add dice
    - Endurance with Use Self As Missile
    - does Endurance boost Use Self As Missile
    - is throwing myself capped at 7d6
    - I have 70 hit points, how many dice when I throw myself
    - do hit points over 50 count for self missile damage
    - he has loads of bonus health and says he hits harder as a cannonball
    - is there a maximum damage for Use Self As Missile
    - the toughness dice put my ball on 80, does flinging him at someone really deal ten dice
    - he says only the first fifty of my life counts when I hurl my own guy, is that so

- id: claydonia.settled.endurance-mutation
  kind: settled
  title: A mutant with Endurance
  answer: A mutant that rolls Endurance starts on 35 plus 8d6, as it both loses 15 hit points and gains the dice.
  text: Both changes happen before play, and neither cancels the other. The result is from 43 to 83 hit points, or 63 on average, less the cost of any missiles.
  source: "Part 2: The Powers (Mutation, Endurance)"
  rules: [claydonia.mutation, claydonia.endurance]
  pair: [claydonia.mutation, claydonia.endurance]
  asks:
    - Mutation with Endurance
    - starting hit points for a mutant with Endurance
    - do I still lose 15 if Mutation gives me Endurance
    - does a mutant get the 8d6 from Endurance
    - does Endurance cancel the Mutation penalty
    - one of my two random powers is the extra health one, what do I start on
    - is it 35 plus 8d6 or 50 plus 8d6 for my mutant
    - one of my freak's two lucky-dip tricks is the bonus life, do I still pay the fifteen
    - she went chaotic, rolled the toughness ability and is adding eight dice to fifty, shouldn't it be thirty-five

- id: claydonia.settled.divide-passive
  kind: settled
  title: Two halves, one use of the power
  answer: Only one half of a divided monster may use the shared power in a round, even a power such as Poison or Regenerate.
  text: Divide Self makes no exception for powers that seem to be always working. If one half has added Poison damage or regenerated this round, the other half cannot. Either half may be the one in the next round.
  source: "Part 2: The Powers (Divide Self, Poison, Regenerate)"
  rules: [claydonia.divide-self, claydonia.poison, claydonia.regenerate]
  pair: [claydonia.divide-self, claydonia.poison]
  asks:
    - both my halves used the poison in the same round
    - Divide Self with Poison
    - Divide Self with Regenerate
    - can both halves regenerate in the same round
    - are both of my halves poisonous at once
    - do passive powers work for both halves after a split
    - he split in two and is healing both of them every round
    - does the one half per round limit cover always-on powers
    - my twins share the toxic trick, do both get the bonus die in the same round
    - her two halves each walked and each rolled to mend, isn't it just one of them

- id: claydonia.settled.trade-powers
  kind: settled
  title: Powers stay put in a body swap
  answer: Each player keeps their own powers in Trade Bodies, which swaps only hit points, attacks, movement and looks.
  text: You get the other monster's body and not its power, and it does not get Trade Bodies from you. This holds even for a power that relies on the body, such as Flight.
  source: "Part 2: The Powers (Trade Bodies)"
  rules: [claydonia.trade-bodies]
  asks:
    - we exchanged monsters and he thinks my power came with it
    - do powers swap too
    - do powers swap with bodies
    - do I get his power when I Trade Bodies
    - do I keep Trade Bodies after using it
    - she took my body, did she get my special ability too
    - I swapped into the winged monster, do I gain its Flight
    - does the power go with the model or the player in a body swap
    - can my victim use my Trade Bodies power to swap back
    - I've moved into his scorpion, do I get its venom trick along with the body
    - she took over my monster and says my secret ability is hers now, is it
    - the model I moved into has wings, does that give me Flight
    - I possessed a flyer, do I get to take to the air
    - I swapped into the winged body, can I fly now
    - he stole my body and wants my regeneration with it

- id: claydonia.settled.borrow-victim
  kind: settled
  title: Going without a borrowed power
  answer: The owner of a borrowed power cannot use it until the round ends, as it is taken rather than copied.
  text: |
    The owner only gets the power back at the end of the round, and so cannot use it in the meantime.

    Against a mutant or a champion with several powers, the borrower chooses one, and the victim keeps the rest.
  source: "Part 2: The Powers (Borrow Power)"
  rules: [claydonia.borrow-power, claydonia.mutation]
  pair: [claydonia.borrow-power, claydonia.mutation]
  asks:
    - I've taken her power and she wants to use it in the same round
    - does Borrow Power copy or steal
    - can I use my power while it is borrowed
    - he nicked my ability, do I still have it this round
    - does the victim lose the power that I borrow
    - he pinched my mending trick and it's my go in the same round, can I still heal
    - I swiped her ability and she's carrying on using it as if I'd only copied it, can she
    - he took my poison, do I still have it
    - can he still regenerate while I've got his power
  facts:
    - answer: Against a monster with several powers, a borrower chooses one, and the victim keeps the rest.
      asks:
        - do I get both powers when I borrow from a mutant
        - Borrow Power vs Mutation
        - can a borrower take all of my champion's powers at once
        - he took one of my two tricks, do I still have the other

- id: claydonia.settled.borrow-useless
  kind: settled
  title: Powers that are no use to a borrower
  answer: Flight, Blobs of Death, Shape-Shift and Divide Self can be borrowed, but they do nothing for the borrower.
  text: The rulebook names these four as useless to a borrower, and still allows taking them. Doing so can be worthwhile, because the owner goes without the power until the round ends.
  source: "Part 2: The Powers (Borrow Power)"
  rules: [claydonia.borrow-power, claydonia.flight, claydonia.blobs-of-death, claydonia.shape-shift, claydonia.divide-self]
  pair: [claydonia.borrow-power, claydonia.flight]
  asks:
    - I borrowed his wings and want to fly off
    - Borrow Power vs Flight
    - can I fly if I borrow Flight
    - do I get any blobs by borrowing Blobs of Death
    - can I split in two with a borrowed Divide Self
    - does borrowing Shape-Shift let me change form
    - can I steal his flying just to ground him for the round
    - am I allowed to borrow a power that I can't use
    - I pinched the bat's trick, can my troll take to the air for the rest of the round
    - he swiped my coming-apart ability and is tearing his model in two, does that work for him
    - stole shape shift, can I transform
