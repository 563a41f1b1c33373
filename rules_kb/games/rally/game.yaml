id: rally
name: 24/7 Rally
names: [Rally, 24/7, 24-7 Rally, 247 Rally]
mark: 👻
colour: "#0f766e"
blurb: Race your ghost round the clock and land exactly on midnight.
designer: null
players: {least: 2, most: 6}
slang:
  energy: booster
  energies: boosters
  pawn: figure
  pawns: figures
  meeple: figure
  meeples: figures
  playing piece: figure
  playing pieces: figures
  figurine: figure
  dummy: wanderer
  npc: wanderer
  neutral figure: wanderer
  color: colour
  colors: colours
  midday: noon
  ffa: free-for-all
  1v1: duel
  ghost power: ghost ability
  recharge: refresh
  reactivate: refresh
  draw deck: draw pile
  dejavu: déjà vu
  timejump: time jump
examples:
  - What if I go past midnight?
  - How do I get a Booster?
  - Can I win by moving backwards?
summary:
  - title: Your turn
    lines:
      - {label: Play, text: "1 Hour card, with any Special Actions or Booster.", entry: rally.turn}
      - {label: Move, text: "Both colours go forward, in the order you choose.", entry: rally.move-order}
      - {label: Draw, text: "1 card. Limit 5, with Boosters but not Specials.", entry: rally.booster-hand-limit}
      - {label: Or use your ghost, text: "If it is active: swap 1 to 5 cards (no Specials), flip it, end your turn.", entry: rally.ghost-ability}
  - title: How to win
    lines:
      - {label: Goal, text: "From 07:00, land exactly on 24:00 or go round again.", entry: rally.objective}
      - {label: Duel, text: "Get both figures to 24:00 for a round. First to 2.", entry: rally.duel-victory}
      - {label: Free-for-all, text: "Landing on 24:00 ends the round. First to 24+ points.", entry: rally.free-for-all-victory}
      - {label: Points, text: "1 per hour ahead of the last figure. The example first adds 12 hours to figures on 01:00 to 11:00.", entry: rally.scoring}
      - {label: Four in teams, text: "No ending is given, so agree on one.", entry: rally.four-players}
      - {label: Six in teams, text: "One figure on 24:00 wins a round (disputed for teams of 3). First to 2 rounds.", entry: rally.team-victory}
      - {label: No cards left, text: "No reshuffle. When hands are empty, closest to 24:00 wins the round.", entry: rally.cards-run-out}
      - {label: New round, text: "The lowest score gets a Special Action.", entry: rally.lowest-score-bonus}
  - title: On the clock
    lines:
      - {label: "01:00", text: "Land on it or cross it: the figure's owner takes a Special Action. Not 13:00.", entry: rally.gaining-special-actions}
      - {label: Refresh a ghost, text: "Land on 05, 06, 07, 17, 18 or 19.", entry: rally.ghost-refresh}
      - {label: Wanderer, text: "Move this unowned figure onto or past 24:00 to take a Booster.", entry: rally.gaining-boosters}
  - title: Play with an Hour card
    lines:
      - {label: Booster, text: "Raise one colour's number. Once per turn.", entry: rally.booster}
      - {label: Time Jump, text: "One number goes up 1 and the other down 1.", entry: rally.time-jump}
      - {label: Déjà Vu, text: "Both figures move backwards.", entry: rally.deja-vu}
      - {label: Recycle, text: "Swap 1 hand card for one of the top 3 discarded Hour cards.", entry: rally.recycle}
      - {label: Bad Hand, text: "Swap 1 to 5 cards as your ghost does, and still take your turn.", entry: rally.bad-hand}
agree:
  - {dispute: rally.dispute.four-team-finish, players: [4], modes: [teams-of-two]}
  - {dispute: rally.dispute.six-team-finish, players: [6], modes: [teams-of-three]}
  - {dispute: rally.dispute.duel-parking, players: [2, 4], modes: [duel, teams-of-two]}
  - {dispute: rally.dispute.morning-shift, players: [3, 4, 5], modes: [free-for-all]}
  - {dispute: rally.dispute.second-move, players: [3, 4, 5], modes: [free-for-all]}
  - {dispute: rally.dispute.wanderer-shift, players: [3, 4], modes: [free-for-all]}
  - {dispute: rally.dispute.wanderer-midnight, players: [3, 4], modes: [free-for-all]}
  - {dispute: rally.dispute.backward-midnight}
  - {dispute: rally.dispute.ghost-count, players: [2, 6]}
  - {dispute: rally.dispute.round-reset}
  - {dispute: rally.dispute.deck-out-closest}
  - {dispute: rally.dispute.booster-hand, players: [2, 3, 4, 6]}
topics:
  - title: Setting up
    rules:
      - rally.components
      - rally.setup
      - rally.time-of-day-cards
      - rally.midnight-party
  - title: Players and teams
    rules:
      - rally.player-count
      - rally.two-players
      - rally.three-players
      - rally.four-players
      - rally.five-players
      - rally.six-players
  - title: Your turn
    rules:
      - rally.turn
      - rally.hour-card
      - rally.move-order
      - rally.playing-special-cards
      - rally.missing-midnight
      - rally.empty-draw-pile
      - rally.other-games
  - title: Your ghost
    rules:
      - rally.ghost-card
      - rally.ghost-ability
      - rally.ghost-refresh
  - title: Boosters
    rules:
      - rally.wanderer
      - rally.gaining-boosters
      - rally.booster
      - rally.booster-hand-limit
      - rally.five-player-boosters
  - title: Special Actions
    rules:
      - rally.gaining-special-actions
      - rally.special-action-recipient
      - rally.special-action-hand-limit
      - rally.special-actions
      - rally.time-jump
      - rally.deja-vu
      - rally.recycle
      - rally.bad-hand
  - title: Winning and scoring
    rules:
      - rally.objective
      - rally.duel-victory
      - rally.free-for-all-victory
      - rally.team-victory
      - rally.cards-run-out
      - rally.scoring
      - rally.wanderer-baseline
      - rally.lowest-score-bonus
lesson:
  - title: Break the curse
    text: >-
      We are ghosts, stuck in a day that never ends. Every figure starts at seven in the morning and travels round a
      24-hour clock. To escape, land exactly on midnight. Go past it, and you live the whole day again.
    rules: [rally.objective]
  - title: How you win
    text: >-
      Playing each for ourselves, a round ends when a figure lands on midnight. The rulebook's example first moves morning figures, from one to eleven, twelve hours on. Then you score a point for each hour that you are ahead of the last figure. The first to
      24 points wins.
    rules: [rally.free-for-all-victory, rally.scoring]
  - title: With two, or in teams
    text: >-
      With two players, get both your figures to midnight to win a round. With six, a team wins a round with one figure,
      though teams of three should agree on that first. Either way, two rounds win the game. For four in teams the rulebook
      gives no ending, so agree on one now.
    rules: [rally.duel-victory, rally.team-victory, rally.four-players]
  - title: Your turn
    text: >-
      You hold five cards. Play one Hour card. It shows two colours that share seven hours, and both of those figures move
      forward, whoever owns them. You choose which goes first. Then draw a card. Or, in place of all that, swap one to five
      cards and turn your Ghost card over.
    rules: [rally.turn, rally.move-order, rally.ghost-ability]
  - title: One turn, played out
    text: >-
      Red is on 14 and Blue is on 22. Say Red plays a card with three for red and four for blue. Red lands on 17, which
      refreshes a used Ghost card. Blue is pushed past midnight to two in the morning, and must go round again. For
      crossing one o'clock, Blue takes a Special Action.
    rules: [rally.turn, rally.ghost-refresh, rally.gaining-special-actions]
    picture:
      caption: Red moves from 14:00 to 17:00. Blue is pushed from 22:00, past midnight, to 02:00.
      dial: {figures: {red: 14, blue: 22, green: 10, purple: 12, yellow: 8}, card: [[red, 3], [blue, 4]]}
  - title: Extra cards
    text: >-
      A figure that nobody owns is a Wanderer. Move one onto or past midnight and you take a Booster, which raises one
      number on a later card. When your own figure reaches or crosses one in the morning, you take a Special Action. Both
      kinds are played together with an Hour card.
    rules: [rally.gaining-boosters, rally.booster, rally.gaining-special-actions]
  - title: What new players get wrong
    text: >-
      You move both colours on your card, even when that helps a rival. Boosters count towards your five cards, and Special
      Actions do not. Your ghost refreshes only by landing exactly on five, six or seven, morning or evening. And never
      reshuffle: when the pile is gone, play out your hands. Then the closest to midnight wins the round.
    rules: [rally.turn, rally.booster-hand-limit, rally.ghost-refresh, rally.cards-run-out]
