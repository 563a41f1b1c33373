id: clockdown
name: ClockDown
names: [Clock Down]
mark: ⏰
colour: "#2563eb"
blurb: Stand in a circle, throw a giant die at your friends and unmask the other team's Singularity.
designer: Floyd Pretz
players: {least: 6, most: 17}
length: 60 minutes
age: 12+
slang:
  dice: die
  cube: die
  chuck: throw
  chucked: threw
  lob: throw
  lobbed: threw
  toss: throw
  tossed: threw
  neighbor: neighbour
  neighbors: neighbours
  counterclockwise: anticlockwise
  counter-clockwise: anticlockwise
  anti-clockwise: anticlockwise
  tick tock: ticktock
  tick-tock: ticktock
  tiktok: ticktock
  color: colour
  team-mate: teammate
  team mate: teammate
  ring: circle
  ability: power
  abilities: powers
  drawback: weakness
examples:
  - Can I hit a broken player?
  - What happens if my capture fails?
  - What does TickTock do?
summary:
  - title: Your turn (do one, then play passes to your left)
    lines:
      - {label: Throw, text: "Throw the die at anyone not adjacent to you, then carry out its face.", entry: clockdown.turn}
      - {label: Break!, text: "Call it as you throw; ignore the face. Name a hit player's team and role to break them.", entry: clockdown.break-action}
      - {label: Capture!, text: "No throw. Pick an adjacent player: a Singularity or the Paradox ends the game.", entry: clockdown.capture}
  - title: Winning and losing
    lines:
      - {label: Win, text: "Capture the other team's Singularity.", entry: clockdown.objective}
      - {label: Failed capture, text: "Reveal your team and role. If a teammate then fails too, your team loses.", entry: clockdown.failed-capture}
      - {label: Own Singularity, text: "Capture your own and your team loses.", entry: clockdown.capturing-own-singularity}
      - {label: Paradox captured, text: "The Paradox wins alone.", entry: clockdown.capturing-the-paradox}
  - title: Die faces (for each player you hit)
    lines:
      - {label: Move, text: "Send them to any other place in the circle.", entry: clockdown.move}
      - {label: Swap, text: "They trade places with any other player you pick, you included.", entry: clockdown.swap}
      - {label: TickTock, text: "Shift them one place, in either direction.", entry: clockdown.ticktock}
      - {label: Power, text: "Use your own card's power.", entry: clockdown.power}
      - {label: Trap, text: "They carry out their own card's weakness.", entry: clockdown.trap}
      - {label: Question, text: "Ask one question. They answer yes, no or unknown, truthfully.", entry: clockdown.question}
  - title: Roles
    lines:
      - {label: Singularity, text: "One per team. The player the other team must capture.", entry: clockdown.singularity}
      - {label: Plurality, text: "One per team. A decoy that acts like the Singularity.", entry: clockdown.plurality}
      - {label: Paradox, text: "Odd counts. Wins by capturing a Singularity or being captured. Out if its capture fails.", entry: clockdown.paradox}
      - {label: Everyone else, text: "One power plus one weakness, as in Foam Cadet. A Break call can name only these.", entry: clockdown.team-roles}
  - title: Powers (when you roll Power)
    lines:
      - {label: "Singularity, Plurality, Paradox", text: "See the card of everyone you hit.", entry: clockdown.role-power}
      - {label: Foam, text: "Everyone you hit announces their team.", entry: clockdown.foam}
      - {label: Chrono, text: "Everyone you hit breaks.", entry: clockdown.chrono}
      - {label: Tele, text: "Pick another player, who sees the card of everyone you hit.", entry: clockdown.tele}
  - title: Weaknesses (when Trap hits you)
    lines:
      - {label: "Singularity, Plurality, Paradox", text: "Move to the thrower's right (anticlockwise).", entry: clockdown.role-weakness}
      - {label: Cadet, text: "You break.", entry: clockdown.cadet}
      - {label: Scope, text: "Show your card to your neighbours.", entry: clockdown.scope}
      - {label: Caster, text: "Show your card to the thrower.", entry: clockdown.caster}
  - title: Broken players
    lines:
      - {label: While broken, text: "Adjacent to nobody. Can be hit with the die, but not captured.", entry: clockdown.broken}
      - {label: Recovering, text: "You recover as your turn begins, and take that turn.", entry: clockdown.broken}
agree:
  - {dispute: clockdown.dispute.repeat-failure}
  - {dispute: clockdown.dispute.broken-gap}
  - {dispute: clockdown.dispute.table-talk}
  - {dispute: clockdown.dispute.paradox-foam, players: [7, 9, 11]}
  - {dispute: clockdown.dispute.what-is-a-hit}
  - {dispute: clockdown.dispute.multi-hit-order, players: [13, 14, 15, 16, 17]}
  - {dispute: clockdown.dispute.role-selection, players: [6, 7, 8, 9, 10, 11, 12]}
  - {dispute: clockdown.dispute.adjacent-ricochet}
