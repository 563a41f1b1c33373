id: claydonia
name: Claydonia
names: [Clay-O-Rama, Clay O Rama, Clayorama]
mark: 👹
colour: "#b4480b"
blurb: Sculpt a Play-Doh monster, give it a secret power, and be the last one standing.
designer: null
players: {least: 2, most: 30, stated: false}
slang:
  hp: hit points
  hitpoints: hit points
  health: hit points
  creature: monster
  creatures: monsters
  critter: monster
  beast: monster
  ability: power
  abilities: powers
  superpower: power
  ammo: missiles
  ammunition: missiles
  projectile: missile
  projectiles: missiles
  playdough: clay
  playdoh: clay
  plasticine: clay
  gm: clay master
  dm: clay master
  claymaster: clay master
  referee: clay master
  handspan: hand-span
  handspans: hand-spans
  crit: critical hit
  crits: critical hits
  dmg: damage
  retaliate: counterattack
  shapeshift: shape-shift
  venom: poison
  vamp: vampiric
  atk: attack
  atks: attacks
  init: initiative
  tp: teleport
examples:
  - How far can four legs move?
  - What does Stomp do?
  - Does a missile need a roll to hit?
summary:
  - title: Your turn
    lines:
      - {label: Dice, text: "3d6 means three six-sided dice, added. 7+ means 7 or more on two dice.", entry: claydonia.standard-to-hit}
      - {label: Order, text: "Everyone rolls two dice; the lowest goes first.", entry: claydonia.initiative}
      - {label: Actions, text: "Move, attack, throw up to 3 missiles, use your power. You may move on after any counterattack.", entry: claydonia.turn}
      - {label: Move, text: "No legs 1 span, 1-2 legs 2, 3-4 legs 3, 5+ legs 4.", entry: claydonia.movement}
      - {label: Attack, text: "Two dice to hit. Small 7+ deals 1d6, medium 8+ 2d6, large 9+ 3d6, giant 9+ 4d6, huge 10+ 5d6, whole body (no limbs) 10+ 6d6.", entry: claydonia.attack-sizes}
      - {label: Hit back, text: "Up to 5 attacks a round; save some to counter.", entry: claydonia.counterattacks}
      - {label: Missiles, text: "Usually 2d6 a marble, 6d6 a fifth of a can.", entry: claydonia.missile-damage}
      - {label: Off the table, text: "A victim thrown off takes no damage.", entry: claydonia.off-the-table}
      - {label: Critical hit, text: "Optional rule: a double 6 to hit lets you perform a random power from the Critical Hit Table.", entry: claydonia.critical-hits}
      - {label: Idling, text: "Optional rule: 3 rounds with no offensive action cost you 2d6.", entry: claydonia.electric-motivation}
      - {label: Win, text: "Be last alive. Start on 50 HP, less 2 a missile die.", entry: claydonia.game-end}
  - title: Powers (looks = damage by appearance)
    lines:
      - {label: Bite, text: "All attacks, 7+: really bite them. Usually 8+ damage.", entry: claydonia.bite}
      - {label: Blobs of Death, text: "2 missiles; a declared hit adds a punch.", entry: claydonia.blobs-of-death}
      - {label: Borrow Power, text: "On a hit, take their power for the round.", entry: claydonia.borrow-power}
      - {label: The Bowl, text: "One attack, 7+: roll them. 1d6 a span + looks.", entry: claydonia.bowl}
      - {label: Charge, text: "Every other round: +2 spans, straight, 8+ to hit. 2d6 + 1d6 a span. Fall short and you are confused.", entry: claydonia.charge}
      - {label: Change Places, text: "After a hit, swap any two monsters' spots.", entry: claydonia.change-places}
      - {label: Divide Self, text: "Split: half HP each, one shared random power.", entry: claydonia.divide-self}
      - {label: The Drop, text: "One attack, if it hits: 3 ft fall. 2d6 + limb + looks.", entry: claydonia.drop}
      - {label: Endurance, text: "Add 8d6 to your starting HP.", entry: claydonia.endurance}
      - {label: Flight, text: "3 spans a wing, up to 9. Swoop on 7+: 1d6 attacks (up to your usual), with no counterattack.", entry: claydonia.flight}
      - {label: Missile Mastery, text: "Make, fetch, absorb, catch (7+) missiles.", entry: claydonia.missile-mastery}
      - {label: Movement Mastery, text: "Take your whole turn any time in the round. One attack buys a double move.", entry: claydonia.movement-mastery}
      - {label: Mutation, text: "Lose 15 HP and roll two random powers.", entry: claydonia.mutation}
      - {label: Poison, text: "Sharp attacks deal an extra 1d6.", entry: claydonia.poison}
      - {label: Poke, text: "Hit with a poking limb, then jab. Damage by looks.", entry: claydonia.poke}
      - {label: Regenerate, text: "Heal 1d6 when you move, once a turn, up to max.", entry: claydonia.regenerate}
      - {label: Scavenger, text: "Gain 1d6 HP from a fired missile, or 1d6 per 10 max HP from a corpse.", entry: claydonia.scavenger}
      - {label: Shape-Shift, text: "Your turn, 7+: change form. Wounds carry over.", entry: claydonia.shape-shift}
      - {label: Slam, text: "All attacks, 8+: hurl them down. Damage by looks.", entry: claydonia.slam}
      - {label: Stomp, text: "Declare it. All attacks, adjacent, 7+: your shoe deals 12d6, shared by all hit. Twice a game.", entry: claydonia.stomp}
      - {label: Teleport, text: "Once a round, 7+: go anywhere, dodging counters.", entry: claydonia.teleport}
      - {label: Toss, text: "All attacks, 7+: throw them at the ceiling. Damage by looks and sound.", entry: claydonia.toss}
      - {label: Trade Bodies, text: "All attacks, adjacent, 7+: swap HP, attacks and movement, but not powers.", entry: claydonia.trade-bodies}
      - {label: Use Opponent As Missile, text: "On hit 3, you may throw them (2d6) at another monster (4d6), + looks.", entry: claydonia.use-opponent-as-missile}
      - {label: Use Self As Missile, text: "Throw yourself: deal 2d6 + 1d6 per 10 current HP, take 1d6. Both add looks.", entry: claydonia.use-self-as-missile}
      - {label: Vampiric Regeneration, text: "Heal 1d3 per successful damage die, up to max.", entry: claydonia.vampiric-regeneration}
# Only points that touch every monster, so that raising one gives away nobody's power.
agree:
  - {dispute: claydonia.dispute.twelve-dice}
  - {dispute: claydonia.dispute.missile-hit}
  - {dispute: claydonia.dispute.counter-trigger}
  - {dispute: claydonia.dispute.reach}
  - {dispute: claydonia.dispute.missile-budget, players: [2, 3]}
  - {dispute: claydonia.dispute.attack-refresh}
topics:
  - title: Making a monster
    rules:
      - claydonia.making-a-monster
      - claydonia.hit-points
      - claydonia.movement
      - claydonia.imagination
      - claydonia.clay-master
      - claydonia.monster-checklist
      - claydonia.declaring-powers
      - claydonia.powers
  - title: Turns and attacks
    rules:
      - claydonia.initiative
      - claydonia.turn
      - claydonia.attack-limit
      - claydonia.attack-sizes
      - claydonia.attacking-limbs
      - claydonia.standard-to-hit
      - claydonia.counterattacks
      - claydonia.off-the-table
  - title: Missiles
    rules:
      - claydonia.saving-missiles
      - claydonia.missile-damage
      - claydonia.missile-cost
      - claydonia.blobs-of-death
      - claydonia.missile-mastery
      - claydonia.use-opponent-as-missile
      - claydonia.use-self-as-missile
  - title: Attack powers
    rules:
      - claydonia.bite
      - claydonia.bowl
      - claydonia.charge
      - claydonia.drop
      - claydonia.poison
      - claydonia.poke
      - claydonia.slam
      - claydonia.stomp
      - claydonia.toss
  - title: Movement powers
    rules:
      - claydonia.change-places
      - claydonia.flight
      - claydonia.movement-mastery
      - claydonia.teleport
  - title: Body powers
    rules:
      - claydonia.borrow-power
      - claydonia.divide-self
      - claydonia.endurance
      - claydonia.mutation
      - claydonia.random-powers-table
      - claydonia.regenerate
      - claydonia.scavenger
      - claydonia.shape-shift
      - claydonia.trade-bodies
      - claydonia.vampiric-regeneration
  - title: Winning
    rules:
      - claydonia.game-end
      - claydonia.winner-rewards
      - claydonia.victory-rewards-table
      - claydonia.weirdoes
      - claydonia.table-spirit
  - title: Optional rules
    rules:
      - claydonia.extra-rules
      - claydonia.critical-hits
      - claydonia.critical-hit-table
      - claydonia.electric-motivation
lesson:
  - title: Make a monster
    text: >-
      Everyone sculpts a monster from one can of clay, and then they fight. It starts with 50 hit points. More legs carry it
      further. Bigger limbs hurt more, but miss more often. You may keep clay back for missiles, at two hit points for each
      die of damage. The Clay Master rates every monster, and likes imagination.
    rules: [claydonia.making-a-monster, claydonia.hit-points, claydonia.movement, claydonia.attack-sizes, claydonia.missile-cost]
  - title: Pick a secret power
    text: >-
      Choose one power from the list, and write it down or tell the Clay Master. Nobody else needs to know. You might
      teleport, heal as you walk, or flatten a rival with your shoe. Yes, your real shoe. Unless a power says otherwise,
      its roll needs seven or more on two dice.
    rules: [claydonia.powers, claydonia.declaring-powers, claydonia.standard-to-hit]
  - title: How you win
    text: >-
      Be the last monster alive. The winner heals, gains extra hit points and another power, and can come back to fight
      another day. So do not hide in a corner. Get in there.
    rules: [claydonia.game-end, claydonia.winner-rewards]
  - title: Your turn
    text: >-
      We each roll two dice, and the lowest goes first. On your turn you may move, measured in hand-spans, attack with your
      limbs, throw up to three missiles, and use your power. You have at most five attacks a round. Any that you save, you
      can use to hit back when someone attacks you.
    rules: [claydonia.initiative, claydonia.turn, claydonia.counterattacks]
  - title: One turn, played out
    text: >-
      Ann's monster has four legs, so it walks three hand-spans, up to Ben's. Its medium claw needs eight on two dice. She
      rolls a five and a four: a hit. The claw deals two dice of damage. She rolls a six and a one, so Ben drops from 50 to
      43. Ben saved an attack, and hits straight back.
    rules: [claydonia.movement, claydonia.attack-sizes, claydonia.counterattacks]
    picture:
      caption: A 9 beats the 8 that a medium attack needs, and its two damage dice deal 7.
      dice: [{label: To hit, faces: [5, 4]}, {label: Damage, faces: [6, 1]}]
  - title: What new players get wrong
    text: >-
      The lowest roll goes first, not the highest. Hitting back is not free: it comes out of the same attacks, so spend them
      all and you have none left. Throw someone off the table and they take no damage from it. And some powers, such as
      Stomp, Slam and Toss, take the place of all your attacks.
    rules: [claydonia.initiative, claydonia.counterattacks, claydonia.off-the-table, claydonia.stomp, claydonia.slam, claydonia.toss]
