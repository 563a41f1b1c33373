id: singularity
name: Singularity
names: [Singularity Board Game]
mark: 🌀
colour: "#6d28d9"
blurb: Push your rivals into the black hole, and keep your own pieces out.
designer: Saša Celinščak
players: {least: 2, most: 6}
length: 5-10 minutes per player
slang:
  black hole: singularity
  blackhole: singularity
  pawn: piece
  pawns: pieces
  token: piece
  tokens: pieces
  meeple: piece
  meeples: pieces
  counters: pieces
  squares: spaces
  square: space
  tile: space
  tiles: spaces
  dice: die
  d6: die
  portal: wormhole
  worm hole: wormhole
  disc: disk
  dropzone: drop zone
  point of no return: event horizon
  enemy: opponent
  enemies: opponents
  rival: opponent
  rivals: opponents
  draw pile: deck
  bonus move: extra move
  counterclockwise: anticlockwise
  color: colour
examples:
  - What does the Magnetar do?
  - Can I split my roll?
  - Who draws the card?
summary:
  - title: Your turn
    lines:
      - label: Roll
        text: Roll one six-sided die. Move an opponent that far towards Singularity, or yourself that far away from it.
        entry: singularity.turn
      - label: Groups
        text: Pieces sharing a space may move together.
        entry: singularity.group-move
      - label: Extra move
        text: Land any piece on one of yours and it moves the same distance again.
        entry: singularity.extra-move
      - label: Cards
        text: Play as written, on any turn. Put under the deck.
        entry: singularity.playing-cards
      - label: Next
        text: The player on your right goes next.
        entry: singularity.turn-order
  - title: Winning
    lines:
      - label: The end
        text: When only one player has pieces on the board, count captures. Highest total wins.
        entry: singularity.winning
      - label: Last player
        text: Adds their surviving pieces, and wins a draw.
        entry: singularity.last-player
  - title: Spaces
    lines:
      - label: START
        text: You cannot move your own pieces off it. Coming back takes an exact roll.
        entry: singularity.start
      - label: Drop Zone
        text: Move only one opposing piece forward from it.
        entry: singularity.drop-zone
      - label: Take Card
        text: Draw 1 card, however many pieces you land.
        entry: singularity.take-card
      - label: Magnetar
        text: Leave only on an odd roll (1, 3, 5).
        entry: singularity.magnetar
      - label: Pulsar
        text: Leave only on an even roll (2, 4, 6).
        entry: singularity.pulsar
      - label: Accretion Disk
        text: Leave forwards only.
        entry: singularity.accretion-disk
      - label: Relativistic Jet
        text: Leave backwards only.
        entry: singularity.relativistic-jet
      - label: Wormhole
        text: Land on one end, jump to the other. Draw 1 card per piece sent through.
        entry: singularity.wormhole
      - label: Event Horizon
        text: Once on or past it, no way back out. Draw 1 card per piece moved over it.
        entry: singularity.event-horizon
      - label: Green spaces
        text: Move either way, not past the Event Horizon.
        entry: singularity.green-spaces
      - label: Singularity
        text: Exact roll. Keep each piece that you move in.
        entry: singularity.singularity
agree:
  - {dispute: singularity.dispute.eliminated, players: [3, 4, 5, 6]}
  - {dispute: singularity.dispute.mixed-stack}
  - {dispute: singularity.dispute.one-way-spaces}
  - {dispute: singularity.dispute.green-direction}
  - {dispute: singularity.dispute.drop-zone, players: [5, 6]}
  - {dispute: singularity.dispute.must-move}
  - {dispute: singularity.dispute.horizon-retreat}
  - {dispute: singularity.dispute.one-move}
  - {dispute: singularity.dispute.tie, players: [4, 5, 6]}
topics:
  - title: Setting up
    rules:
      - singularity.at-a-glance
      - singularity.components
      - singularity.starting-pieces
      - singularity.first-player
  - title: Your turn
    rules:
      - singularity.turn
      - singularity.directions
      - singularity.group-move
      - singularity.extra-move
      - singularity.opponent-lands-on-you
      - singularity.own-piece-lands-on-you
      - singularity.turn-order
      - singularity.other-games
  - title: Cards
    rules:
      - singularity.card-deck
      - singularity.getting-cards
      - singularity.take-card
      - singularity.event-horizon-cards
      - singularity.playing-cards
      - singularity.played-cards
  - title: The start
    rules:
      - singularity.start
      - singularity.drop-zone
      - singularity.returning-to-start
  - title: Special spaces
    rules:
      - singularity.special-spaces
      - singularity.magnetar
      - singularity.pulsar
      - singularity.accretion-disk
      - singularity.relativistic-jet
      - singularity.wormhole
      - singularity.event-horizon
      - singularity.green-spaces
  - title: Capture and winning
    rules:
      - singularity.objective
      - singularity.singularity
      - singularity.exact-roll
      - singularity.winning
      - singularity.last-player
lesson:
  - title: Into the black hole
    text: >-
      Each of us has two pieces on the planet START. The track leads to a black hole, called Singularity. You are not
      racing to get there. You push everybody else's pieces in, and keep your own out.
    rules: [singularity.objective, singularity.start]
  - title: How you win
    text: >-
      Move a piece into Singularity, by an exact roll, and you keep it. When only one player still has pieces on the board,
      we count what we have collected, and the most wins. That last player also counts their pieces still on the board,
      and wins a draw.
    rules: [singularity.winning, singularity.singularity, singularity.last-player]
  - title: Your turn
    text: >-
      Roll the die. Either move an opponent that many spaces towards the black hole, or move yourself that many away from
      it. Pieces that share a space may move together. Cards can be played on anybody's turn, as they say, and then go under
      the deck. Play passes to the right.
    rules: [singularity.turn, singularity.group-move, singularity.playing-cards, singularity.turn-order]
  - title: One turn, played out
    text: >-
      Ann rolls a three, and pushes Ben's piece three spaces forward. It lands on a space where one of her own pieces
      stands, so she pushes it three more. Say that puts it on Take Card: she draws one. She could have used the three to
      pull one of her own pieces back instead.
    rules: [singularity.turn, singularity.extra-move, singularity.take-card]
    picture:
      caption: One roll of 3 moves Ben's piece 6 spaces, because it lands on Ann's piece on the way.
      dice: [{label: Ann's roll, faces: [3]}]
  - title: Special spaces
    text: >-
      A piece leaves the Magnetar only on an odd roll, and the Pulsar only on an even one. From the Accretion Disk it goes
      only forwards, and from the Relativistic Jet only backwards. A Wormhole carries it to the other end. Take a card for
      each piece that you send through a Wormhole or over the Event Horizon.
    rules: [singularity.magnetar, singularity.pulsar, singularity.accretion-disk, singularity.relativistic-jet, singularity.wormhole, singularity.event-horizon]
  - title: What new players get wrong
    text: >-
      You cannot move your own pieces while they are on START. From the Drop Zone, you may push only one opposing piece.
      Once a piece reaches the Event Horizon, it can never go back past it. And surviving is not the same as winning: the
      count of pieces decides.
    rules: [singularity.start, singularity.drop-zone, singularity.event-horizon, singularity.winning]
