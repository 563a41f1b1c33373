id: redoubt
name: Spaceship Redoubt
names: [Redoubt, USS Redoubt]
mark: 🚀
colour: "#be185d"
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
  - {dispute: redoubt.dispute.prisoner-jails, players: [6, 7]}
  - {dispute: redoubt.dispute.free-doubt, players: [7]}
  - {dispute: redoubt.dispute.final-orbit}
  - {dispute: redoubt.dispute.action-after-doubt}
  - {dispute: redoubt.dispute.captain-doubt}
topics:
  - title: Setting up
    rules:
      - redoubt.at-a-glance
      - redoubt.table-setup
      - redoubt.dealing
      - redoubt.alignment
      - redoubt.deck
      - redoubt.reminder-cards
  - title: Turns and doubting
    rules:
      - redoubt.turn
      - redoubt.doubtful
  - title: Characters
    rules:
      - redoubt.admiral
      - redoubt.engineer
      - redoubt.medical
      - redoubt.recruiter
      - redoubt.science
      - redoubt.security
      - redoubt.tactical
      - redoubt.captaincy
  - title: Jail
    rules:
      - redoubt.jailing
      - redoubt.empty-hand
      - redoubt.actions-in-jail
      - redoubt.unjailing
      - redoubt.jailed-cards
  - title: The two tracks
    rules:
      - redoubt.orbits
      - redoubt.final-orbit
      - redoubt.engine-repair-track
  - title: Winning
    rules:
      - redoubt.objective
      - redoubt.blue-victory
      - redoubt.red-victory
      - redoubt.calling-the-end
lesson:
  - title: Invaders aboard
    text: >-
      Our ship's engine is wrecked, we are falling towards a moon, and shapeshifters may be hiding among us. Blue is the
      crew, and Red is the invaders. You are dealt three cards. Put one face down: its colour is your team. If you are
      dealt a red card, you must choose red.
    rules: [redoubt.alignment]
  - title: How you win
    text: >-
      Blue must repair the engine to green or orange, get every invader into jail, and call the end. Red wins if the orbits
      run out, or if the engine is pushed to its last space. Anyone may call the end at any time, by saying "I believe my
      team has won". If even one opponent is free, the call fails.
    rules: [redoubt.blue-victory, redoubt.red-victory, redoubt.calling-the-end]
  - title: Your turn
    text: >-
      Name any character and use its ability. You need not hold the card. But anyone may call "Doubtful". Show that
      character from your hand, and the doubter shuffles a card into the deck. If you cannot, you shuffle one in yourself.
      Whenever the first player takes a turn, the orbit crystal moves one space.
    rules: [redoubt.turn, redoubt.doubtful, redoubt.orbits]
  - title: The seven characters
    text: >-
      Engineer adds a repair crystal. Science looks at someone's team card, and Medical swaps yours with theirs. Tactical
      looks at a hand or the deck. Recruiter trades your hand for as many new cards. Security jails or frees someone.
      Admiral makes another player Captain, who may use any ability without penalty, or give up the title to stop a jailing.
    rules: [redoubt.engineer, redoubt.science, redoubt.medical, redoubt.tactical, redoubt.recruiter, redoubt.security, redoubt.admiral, redoubt.captaincy]
  - title: One turn, played out
    text: >-
      Ann says, "I am Science, and I am looking at Dev's team card." Ben calls "Doubtful". Ann shows a Science card from her
      hand, so Ben shuffles one of his two cards into the deck. Had she been bluffing, she would have lost a card instead.
      If Ben loses his last card, he goes straight to jail.
    rules: [redoubt.doubtful, redoubt.science, redoubt.empty-hand]
    picture:
      caption: Ann claims Science to look at Dev's team card. Anyone at the table may doubt her.
      circle: {players: [Ann, Ben, Cat, Dev, Eli], actor: Ann, targets: [Dev]}
  - title: Jail
    text: >-
      Security can jail you, and so does an empty hand. In jail you may still call "Doubtful". On your turn you may discard
      a card to free yourself or someone else. On the final orbit, anyone may discard a card to jail another player, and
      that cannot be doubted.
    rules: [redoubt.actions-in-jail, redoubt.empty-hand, redoubt.final-orbit]
  - title: What new players get wrong
    text: >-
      Do not repair the engine all the way: its last space is a win for Red. Your face-down team card is not in your hand,
      so it cannot answer a doubt. Medical can change your team. And calling the end stops the game on the spot, so be sure
      before you say it.
    rules: [redoubt.red-victory, redoubt.doubtful, redoubt.medical, redoubt.calling-the-end]
