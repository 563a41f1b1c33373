id: clockdown
name: ClockDown
names: [Clock Down]
mark: ⏰
colour: "#1d5fd0"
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
      - {label: Throw, text: "Aim the die at a non-neighbour and carry out the face.", entry: clockdown.turn}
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
topics:
  - title: Setting up
    rules:
      - clockdown.at-a-glance
      - clockdown.components
      - clockdown.choosing-roles
      - clockdown.dealing-roles
      - clockdown.identify-singularities
  - title: Throwing the die
    rules:
      - clockdown.turn
      - clockdown.die-faces
      - clockdown.move
      - clockdown.swap
      - clockdown.ticktock
      - clockdown.power
      - clockdown.trap
      - clockdown.question
  - title: Breaking
    rules:
      - clockdown.broken
      - clockdown.break-action
  - title: Neighbours
    rules:
      - clockdown.adjacency
      - clockdown.capture-needs-adjacency
      - clockdown.no-hitting-neighbours
      - clockdown.broken-not-adjacent
  - title: Special roles
    rules:
      - clockdown.singularity
      - clockdown.plurality
      - clockdown.paradox
      - clockdown.role-power
      - clockdown.role-weakness
  - title: Ordinary roles
    rules:
      - clockdown.team-roles
      - clockdown.foam
      - clockdown.chrono
      - clockdown.tele
      - clockdown.cadet
      - clockdown.scope
      - clockdown.caster
  - title: Capture and winning
    rules:
      - clockdown.objective
      - clockdown.capture
      - clockdown.failed-capture
      - clockdown.capturing-the-paradox
      - clockdown.capturing-own-singularity
      - clockdown.game-end
lesson:
  - title: Two secret teams
    text: >-
      We stand in a circle, and each of us is secretly Red or Blue. One player on each team is its Singularity. Before
      we start, you will learn who your own Singularity is, and nothing else. With an odd number of players, one of us
      is the Paradox, who has no team.
    rules: [clockdown.objective, clockdown.paradox]
  - title: How you win
    text: >-
      Find the other team's Singularity, get next to them, and on your turn call "Capture!". Capture your own by mistake
      and your team loses. The Paradox wins alone by capturing either Singularity, or by getting one of us to capture
      them.
    rules: [clockdown.capture, clockdown.paradox]
  - title: Your turn
    text: >-
      Do one of three things. Throw the die at someone who is not next to you, and carry out the face it shows. Or call
      "Break!" as you throw, and guess the team and role of whoever you hit. Or keep the die and try to capture a
      neighbour. Then the player on your left goes.
    rules: [clockdown.turn, clockdown.break-action, clockdown.capture]
  - title: The six faces
    text: >-
      Three faces shift whoever you hit. Move sends them anywhere, Swap trades them with anyone, and TickTock nudges them
      one place. Three faces give clues. Power uses the power on your card. Trap sets off the weakness on theirs. Question
      lets you ask something that they must answer truthfully: yes, no or unknown.
    rules: [clockdown.move, clockdown.swap, clockdown.ticktock, clockdown.power, clockdown.trap, clockdown.question]
  - title: One turn, played out
    text: >-
      Ann suspects Dev. Her neighbours, Ben and Fay, cannot be hit, but Dev is across the circle. She throws, hits him,
      and the die shows Swap. She makes Dev trade places with Fay. Now he is beside her, and if he is still there on her
      next turn, she can try to capture him.
    rules: [clockdown.swap, clockdown.adjacency, clockdown.capture]
    picture:
      caption: Ann throws across the circle at Dev. Ben and Fay are her neighbours.
      circle: {players: [Ann, Ben, Cat, Dev, Eli, Fay], actor: Ann, targets: [Dev]}
  - title: Being broken
    text: >-
      A right guess on a Break call breaks you, and so do some cards. Sit down or step back. You are now nobody's
      neighbour, so you cannot be captured, but the die can still hit you. You miss no turn: you recover as soon as yours
      comes round.
    rules: [clockdown.broken, clockdown.break-action]
  - title: What new players get wrong
    text: >-
      Do not capture on a hunch. If you fail, you reveal your team and role, and if a teammate then fails too, your team
      loses. Each team has a decoy, the Plurality, who acts just like its Singularity. Hitting a neighbour does nothing.
      And a Break call can never name the Singularity, the Plurality or the Paradox.
    rules: [clockdown.failed-capture, clockdown.plurality, clockdown.adjacency, clockdown.break-action]
