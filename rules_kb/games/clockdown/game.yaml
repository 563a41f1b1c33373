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
  - title: Your turn (do one, then play passes left)
    lines:
      - {label: Throw, text: "Aim at a non-neighbour and carry out the face.", entry: clockdown.turn}
      - {label: Break!, text: "Call it as you throw; ignore the face. Guess a hit player's team and ordinary role to break them.", entry: clockdown.break-action}
      - {label: Capture!, text: "No throw. Pick one of your neighbours.", entry: clockdown.capture}
      - {label: If broken, text: "You are nobody's neighbour and can be hit but not captured. You recover as your turn begins.", entry: clockdown.broken}
  - title: Roles and winning
    lines:
      - {label: Singularity, text: "One per team. Capture theirs to win; capture your own and you lose.", entry: clockdown.singularity}
      - {label: Plurality, text: "One per team. A decoy for the Singularity.", entry: clockdown.plurality}
      - {label: Paradox, text: "No team. Wins alone by capturing a Singularity or being captured. Out if its own capture fails.", entry: clockdown.paradox}
      - {label: Ordinary roles, text: "A power and a weakness: Foam Cadet.", entry: clockdown.team-roles}
      - {label: Failed capture, text: "Reveal your team and role. If a teammate then fails too, your team loses.", entry: clockdown.failed-capture}
  - title: Die faces (for each player you hit)
    lines:
      - {label: Move, text: "Send them to any other place in the circle.", entry: clockdown.move}
      - {label: Swap, text: "They trade places with anyone you pick, even you.", entry: clockdown.swap}
      - {label: TickTock, text: "Shift them one place, in either direction.", entry: clockdown.ticktock}
      - {label: Power, text: "Use your own card's power.", entry: clockdown.power}
      - {label: Trap, text: "They carry out their own card's weakness.", entry: clockdown.trap}
      - {label: Question, text: "They answer a yes/no/unknown one honestly.", entry: clockdown.question}
  - title: Powers (on those you hit with Power)
    lines:
      - {label: "Singularity, Plurality, Paradox", text: "See their cards.", entry: clockdown.role-power}
      - {label: Foam, text: "They announce their team.", entry: clockdown.foam}
      - {label: Chrono, text: "They break.", entry: clockdown.chrono}
      - {label: Tele, text: "They show their cards to another player you pick.", entry: clockdown.tele}
  - title: Weaknesses (when Trap hits you)
    lines:
      - {label: "Singularity, Plurality, Paradox", text: "Move to the thrower's right (anticlockwise).", entry: clockdown.role-weakness}
      - {label: Cadet, text: "You break.", entry: clockdown.cadet}
      - {label: Scope, text: "Show your card to your neighbours.", entry: clockdown.scope}
      - {label: Caster, text: "Show your card to the thrower.", entry: clockdown.caster}
agree:
  - {dispute: clockdown.dispute.repeat-failure}
  - {dispute: clockdown.dispute.broken-gap}
  - {dispute: clockdown.dispute.table-talk}
  - {dispute: clockdown.dispute.paradox-foam, players: [7, 9, 11]}
  - {dispute: clockdown.dispute.what-is-a-hit}
  - {dispute: clockdown.dispute.multi-hit-order, players: [13, 14, 15, 16, 17]}
  - {dispute: clockdown.dispute.role-selection, players: [6, 7, 8, 9, 10, 11, 12]}
  - {dispute: clockdown.dispute.adjacent-ricochet}
