id: claydonia
name: Claydonia
names: [Clay-O-Rama, Clay O Rama, Clayorama]
mark: 👹
colour: "#c2410c"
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
examples:
  - How far can four legs move?
  - What does Stomp do?
  - Does a missile need a roll to hit?
summary:
  - title: Build a monster
    lines:
      - {label: Clay, text: "One can each, any shape. Declare one power before play; it may stay secret.", entry: claydonia.making-a-monster}
      - {label: Hit points, text: "50, less 2 for each 1d6 of missiles.", entry: claydonia.hit-points}
      - {label: Movement, text: "No legs: 1 hand-span. 1-2 legs: 2. 3-4 legs: 3. 5 or more: 4.", entry: claydonia.movement}
      - {label: Limbs, text: "Small 1d6 on 7+. Medium 2d6 on 8+. Large 3d6 on 9+. Giant 4d6 on 9+.", entry: claydonia.attack-sizes}
      - {label: Biggest attacks, text: "One huge attack 5d6 on 10+. Whole body, with no limbs, 6d6 on 10+.", entry: claydonia.attack-sizes}
      - {label: Missiles, text: "Usually 2d6 for a marble, 6d6 for a fifth of a can.", entry: claydonia.missile-damage}
  - title: Fight and win
    lines:
      - {label: Initiative, text: "Roll two dice. The lowest places first and acts first.", entry: claydonia.initiative}
      - {label: Your turn, text: "Move, attack, throw up to 3 missiles, use your power. Move on after any counters.", entry: claydonia.turn}
      - {label: To hit, text: "Two dice: 7 or more, unless the limb or power gives its own number.", entry: claydonia.standard-to-hit}
      - {label: Counterattacks, text: "At most 5 attacks a round. Save some to hit back when attacked.", entry: claydonia.counterattacks}
      - {label: Off the table, text: "A victim thrown off takes no damage. Throw yourself off: appearance damage.", entry: claydonia.off-the-table}
      - {label: Winning, text: "Be the last monster alive.", entry: claydonia.game-end}
      - {label: Reward, text: "The winner heals to 50, adds 4d6 HP and rolls another power.", entry: claydonia.winner-rewards}
  - title: Powers
    lines:
      - {label: Bite, text: "All attacks, 7+: bite a piece off, no hands. Usually 8 or more damage.", entry: claydonia.bite}
      - {label: Blobs of Death, text: "2 special missiles. A declared Blob that hits also earns one punch.", entry: claydonia.blobs-of-death}
      - {label: Borrow Power, text: "On a hit, take their power for the round. Use an attacking power at once.", entry: claydonia.borrow-power}
      - {label: The Bowl, text: "One attack, 7+: roll them along the table. 1d6 a span + appearance.", entry: claydonia.bowl}
      - {label: Charge, text: "+2 spans, straight, 8+: 2d6 + 1d6 a span. Every other round. Fall short: confused.", entry: claydonia.charge}
      - {label: Change Places, text: "After a hit, swap any two monsters. With no target, spend an attack and roll 7+.", entry: claydonia.change-places}
      - {label: Divide Self, text: "Split in two at any time: half the HP each, and one random power to share.", entry: claydonia.divide-self}
      - {label: The Drop, text: "As the Bowl, but drop them from 3 feet: 2d6 + the limb + appearance.", entry: claydonia.drop}
      - {label: Endurance, text: "Add 8d6 to your starting HP.", entry: claydonia.endurance}
      - {label: Flight, text: "3 spans a wing, up to 9. Swoop on 7+: 1d6 attacks (up to your usual), no counter.", entry: claydonia.flight}
      - {label: Missile Mastery, text: "Tear off missiles of 1d6 to 5d6, fetch and absorb them. Catch on 7+.", entry: claydonia.missile-mastery}
      - {label: Movement Mastery, text: "Take your turn at any time. Give up one attack to double your move.", entry: claydonia.movement-mastery}
      - {label: Mutation, text: "Lose 15 HP and roll two random powers.", entry: claydonia.mutation}
      - {label: Poison, text: "Sharp attacks deal an extra 1d6.", entry: claydonia.poison}
      - {label: Poke, text: "After a hit with a poking limb, jab them with a finger. All agree the damage.", entry: claydonia.poke}
      - {label: Regenerate, text: "Heal 1d6 when you move, once a turn, up to your maximum.", entry: claydonia.regenerate}
      - {label: Scavenger, text: "Gain 1d6 HP from a missile, or 1d6 per 10 maximum HP from a dead monster.", entry: claydonia.scavenger}
      - {label: Shape-Shift, text: "On your turn, 7+: change to your second form. Damage carries over.", entry: claydonia.shape-shift}
      - {label: Slam, text: "All attacks, 8+: hurl them down at the table. Damage by appearance.", entry: claydonia.slam}
      - {label: Stomp, text: "All attacks, adjacent, 7+: your shoe deals 12d6, shared out. Twice a game.", entry: claydonia.stomp}
      - {label: Teleport, text: "Once a round, 7+: go anywhere, even to escape a counterattack.", entry: claydonia.teleport}
      - {label: Toss, text: "All attacks, 7+: throw them at the ceiling. Damage by look and sound.", entry: claydonia.toss}
      - {label: Trade Bodies, text: "All attacks, adjacent, 7+: swap HP, attacks and movement, but not powers.", entry: claydonia.trade-bodies}
      - {label: Use Opponent As Missile, text: "After 3 hits, throw them (2d6) at another monster (4d6), + appearance.", entry: claydonia.use-opponent-as-missile}
      - {label: Use Self As Missile, text: "Deal 2d6 + 1d6 per 10 current HP, and take 1d6. Both add appearance.", entry: claydonia.use-self-as-missile}
      - {label: Vampiric Regeneration, text: "Heal 1d3 per successful die of damage, up to your maximum.", entry: claydonia.vampiric-regeneration}
  - title: Optional rules
    lines:
      - {label: Critical hits, text: "A double 6 to hit lets you use a random power from the Critical Hit Table.", entry: claydonia.critical-hits}
      - {label: Electric Motivation, text: "3 rounds with no offensive action cost you 2d6.", entry: claydonia.electric-motivation}
# Only points that touch every monster, so that raising one gives away nobody's power.
agree:
  - {dispute: claydonia.dispute.twelve-dice}
  - {dispute: claydonia.dispute.missile-hit}
  - {dispute: claydonia.dispute.counter-trigger}
  - {dispute: claydonia.dispute.reach}
  - {dispute: claydonia.dispute.missile-budget, players: [2, 3]}
  - {dispute: claydonia.dispute.attack-refresh}
