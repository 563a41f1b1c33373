id: redoubt
name: Spaceship Redoubt
names: [Redoubt, USS Redoubt]
mark: 🚀
colour: "#be123c"
blurb: Bluff, jail the shapeshifters and mend the engine before the ship crashes.
designer: Keith D Franks III
players: {least: 5, most: 7}
length: 30 minutes
age: 14+
slang:
  prison: jail
  brig: jail
  gaol: jail
  imprison: jail
  imprisoned: jailed
  arrest: jail
  arrested: jailed
  inmate: prisoner
  medic: medical
  doctor: medical
  scientist: science
  mechanic: engineer
  tactician: tactical
  skipper: captain
  captainship: captaincy
  shapeshifter: invader
  alien: invader
  traitor: invader
  impostor: invader
  imposter: invader
  allegiance: alignment
  loyalty: alignment
  gem: crystal
  amber: orange
  draw pile: deck
examples:
  - What can I do in jail?
  - How does Blue win?
  - Can the Captain be doubted?
summary:
  - title: Your turn
    lines:
      - {label: Orbit, text: "Moves up one space on the first player's turn.", entry: redoubt.orbits}
      - {label: Act, text: Claim any one ability. You may bluff., entry: redoubt.turn}
      - {label: Doubtful, text: "Show the card from your hand and the doubter loses a card; otherwise you lose one.", entry: redoubt.doubtful}
  - title: Winning
    lines:
      - {label: Your team, text: "The colour of your face-down alignment card. If dealt a red, you must pick it.", entry: redoubt.alignment}
      - {label: Blue, text: "Call the end successfully while the engine shows green or orange.", entry: redoubt.blue-victory}
      - {label: Red, text: "The orbits run out, the engine reaches its last space, or a call of the end goes Red's way.", entry: redoubt.red-victory}
      - {label: Call the end, text: 'Any time: "I believe my team has won". All opponents must be in jail, or they win.', entry: redoubt.calling-the-end}
  - title: Characters
    lines:
      - {label: Admiral, text: Make another player Captain., entry: redoubt.admiral}
      - {label: Engineer, text: Add one repair crystal to the engine., entry: redoubt.engineer}
      - {label: Medical, text: Swap alignment cards with another player., entry: redoubt.medical}
      - {label: Recruiter, text: Shuffle your hand away and draw as many., entry: redoubt.recruiter}
      - {label: Science, text: See one player's alignment card., entry: redoubt.science}
      - {label: Security, text: Jail one player or free one., entry: redoubt.security}
      - {label: Tactical, text: "See one player's hand, or the deck.", entry: redoubt.tactical}
      - {label: Captain, text: "Any ability on your turn, no penalty. Give up the title to stop a jailing.", entry: redoubt.captaincy}
  - title: Jail
    lines:
      - {label: No cards, text: An empty hand jails you at once., entry: redoubt.empty-hand}
      - {label: In jail, text: "Doubt at any time. On your turn, discard a card to free yourself or another.", entry: redoubt.actions-in-jail}
      - {label: Freeing, text: Discard a card to free another. No doubting., entry: redoubt.unjailing}
      - {label: Final orbit, text: "Discard a card to jail someone, with no doubting. Doubting Medical always succeeds.", entry: redoubt.final-orbit}
agree:
  - {dispute: redoubt.dispute.call-vs-engine}
  - {dispute: redoubt.dispute.call-interrupt}
  - {dispute: redoubt.dispute.discard-timing}
  - {dispute: redoubt.dispute.red-count, players: [5]}
  - {dispute: redoubt.dispute.prisoner-jails, players: [6, 7]}
  - {dispute: redoubt.dispute.free-doubt, players: [7]}
  - {dispute: redoubt.dispute.final-orbit}
  - {dispute: redoubt.dispute.action-after-doubt}
  - {dispute: redoubt.dispute.captain-doubt}
