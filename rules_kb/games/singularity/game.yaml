id: singularity
name: Singularity
names: [Singularity Board Game]
mark: 🌀
colour: "#7c3aed"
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
        text: Move an opponent that far towards Singularity, or yourself that far away from it.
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
