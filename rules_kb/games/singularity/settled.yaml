- id: singularity.settled.turn-direction
  kind: settled
  title: Play goes right, not left
  answer: The turn passes to the right, which is anticlockwise round the table.
  text: Many games go to the left, but this rulebook sends the turn to the right. For people facing the middle of the table, that is anticlockwise.
  source: The Play
  rules: [singularity.turn-order]
  asks:
    - the player on the left took the die and he says it goes the other way
    - clockwise or anticlockwise
    - does play go left or right
    - is it counterclockwise
    - do we go clockwise like in most games
    - does the turn really pass to the right
    - the person on my left says it's their go
    - we've been passing to the left, is that wrong
    - Dad passed the dice to his left out of habit and Mum says it goes the other way, who's right
    - we've gone round like clock hands for three rounds, were we meant to go the opposite way
    - which way do the turns go
    - which way round do we play
    - what direction do turns pass in
    - we've been passing the die to the left, is that wrong

- id: singularity.settled.parity
  kind: settled
  title: Odd and even matter only for leaving
  answer: Any roll may land on a Magnetar or Pulsar, or pass it; only leaving needs an odd roll for the Magnetar and an even one for the Pulsar.
  text: Both rules are about moving pieces from the space. You need 1, 3 or 5 to leave a Magnetar, and 2, 4 or 6 to leave a Pulsar. Neither limits a piece that is arriving or just going past, or a piece on any other space.
  source: Spaces, Magnetar; Spaces, Pulsar
  rules: [singularity.magnetar, singularity.pulsar]
  pair: [singularity.magnetar, singularity.pulsar]
  asks:
    - does odd or even matter for arriving or only leaving
  facts:
    - answer: Any roll, odd or even, may land a piece on a Magnetar or Pulsar; the number matters only for leaving.
      asks:
        - he says I can't land on it with this number, I say that's only for leaving
        - do I need an odd number to land on the Magnetar
        - do I need an even roll to land on the Pulsar
        - I threw a 4 that would finish on the magnet star, does it have to be odd just to arrive there
        - to enter in the pulsar field I need also special number
        - can I push him onto the magnetar with an even roll
    - answer: A piece passes over a Magnetar or Pulsar on any roll, without stopping; odd and even matter only for leaving one.
      asks:
        - can I pass over a Pulsar with an odd roll
        - does a Magnetar stop pieces going past it
        - do I have to stop at the star spaces on my way through
        - he says my 5 can't carry his man past the flashing star because it's not even, is that so
        - do I have to stop when I pass over the pulsar
        - going through magnetar w even roll ok
    - answer: You may use your roll on another piece while one is held on a Magnetar or Pulsar; those spaces hold only the pieces on them.
      asks:
        - my pawn is stuck on the magnetar, can I move a different piece instead
        - wrong number for the pulsar, may I push somebody else with it
        - one of mine can't get off the star, is my other one frozen too

- id: singularity.settled.card-count
  kind: settled
  title: Who draws, and how many cards
  answer: "The player who made the move draws: one card per landing on Take Card, but one per piece for the Wormhole and the Event Horizon."
  text: |
    All three rules speak to the player making the move, so the cards go to them and not to the owner of the pieces.

    Take Card gives one card however many pieces land. The Wormhole and the Event Horizon give one for each piece. A group of three therefore earns 1 card on Take Card, and 3 at either of the others.

    The rulebook does not give the text of the 24 cards.
  source: Spaces, Take Card; Spaces, Wormhole; Spaces, Event Horizon
  rules: [singularity.take-card, singularity.wormhole, singularity.event-horizon-cards]
  asks:
    - she took the card because it was her piece, I say the mover draws
    - I moved a stack there, is it one card or one each
    - who draws the card, the mover or the owner of the piece
    - I moved her pawn onto Take Card, which of us gets the card
    - he pushed my guy through the Wormhole, who draws
    - my piece got shoved over the horizon, is the card mine or theirs
    - is it one card per piece or one per move
    - how many cards for moving a group
    - do I draw when somebody else moves my piece
    - do Take Card and the Wormhole give the same number of cards
    - I shoved Tia's man onto the pick-up square and we both reached for the pack, whose card is it
    - it was my counter that went down the tunnel but on his throw, so do I draw or does he

- id: singularity.settled.exact
  kind: settled
  title: Exact rolls at both ends
  answer: Entering Singularity and going back to START both take an exact roll.
  text: The rulebook asks for the exact number in two places, once for Singularity and once for a return to START. A roll that is too high does not get a piece into either.
  source: Spaces, Drop Zone; Spaces, Singularity
  rules: [singularity.exact-roll, singularity.returning-to-start]
  pair: [singularity.exact-roll, singularity.returning-to-start]
  asks:
    - which spaces need an exact roll
    - when do I need the exact number
    - does the exact roll apply to both START and Singularity
    - is it only the black hole that needs an exact count
    - do both ends of the track need a precise roll
    - is going home as strict as going into the middle
    - I know sinking someone takes a spot-on throw, is it the same for getting back to the planet
    - Jon says only one end of the track needs the precise number, or is it both home and the hole

- id: singularity.settled.own-at-start
  kind: settled
  title: Moving yourself off START
  answer: You cannot move your own pieces off START, whatever you roll; use the roll on an opponent's piece, or on one of yours that is already out.
  text: The rulebook forbids moving your own pieces while they are on START. That holds at the beginning and after a piece has gone back there. If both of yours are on START, use your roll on an opponent's piece.
  source: Spaces, Drop Zone
  rules: [singularity.start, singularity.drop-zone]
  asks:
    - I want to walk my own piece out from the planet and they won't let me
    - can I move my own piece off START
    - can I bring my own pawn out of the starting planet
    - both my guys are on START, can I move them
    - can I move myself on the first turn
    - I rolled a six, can I launch my own piece
    - are my pieces stuck on START until someone pushes them
    - it's my first go and I want to walk my own red three off the home planet, may I
    - Bex launched her own ship from base to reach a card square, isn't that forbidden
  facts:
    - answer: A piece of yours that has gone back to START is stuck there again, until an opponent pushes it out.
      asks:
        - I got back home, can I move that piece out again myself
        - my figure returned to start, now I can move it myself or not
        - I retreated all the way to the planet, may I walk it off later

- id: singularity.settled.chain-trigger
  kind: settled
  title: Whose piece gives the extra move
  answer: Only landing on one of the mover's own pieces gives an extra move; landing on anybody else's does not.
  text: Both extra-move rules need a space that is occupied by you, the player making the move. If the piece lands on a space that holds only other players' pieces, it just shares the space with them. That is so even when it joins a piece of its own colour that is not yours. Going past one of your pieces, without stopping there, gives nothing either.
  source: The Play
  rules: [singularity.opponent-lands-on-you, singularity.own-piece-lands-on-you]
  asks:
    - is it any piece or only my own that gives the bonus
    - does landing on any piece give an extra move
    - whose pieces trigger the extra move
    - does any occupied square give the double move
  facts:
    - answer: An opponent that you land on a third player's piece stops there and shares the space; only your own pieces give an extra move.
      asks:
        - the piece landed on somebody else's, not mine, and she says it moves again
        - I pushed an opponent onto a third player's piece, does it move again
        - one enemy landed on another enemy
        - I pushed blue onto yellow and neither is mine, does blue get the repeat hop
        - I put her figure on the field of another adversary, not mine, it goes again
    - answer: An opponent that you land on their own other piece stops there; only a piece of yours, the mover's, gives an extra move.
      asks:
        - I put her pawn on her other pawn, does it keep going
        - I pushed his red onto his other red, does it bounce on
        - opp lands on own colour on my go, extra move
    - answer: Your own piece stops when you land it on an opponent's, and shares the space; it moves again only if it lands on your other piece.
      asks:
        - I moved my piece back onto an enemy, do I go again
        - he reversed his own man onto my counter and wants to go the same again, does mine count for that
        - what happens if I land on an opponent
        - I go back with my figure and there stands the figure of other player, I move again
    - answer: Passing over one of your pieces gives no extra move; the moving piece has to land on that space.
      asks:
        - I pushed him past my own pawn without stopping on it, does he get the bonus move
        - extra move for passing my piece or only landing
        - I went back over my other one but didn't stop there, do I go double
    - answer: A piece that another player lands on yours gets no extra move from it; only the mover's own pieces give one.
      asks:
        - somebody else moved a rival onto my space, is there a bonus move
        - on her go she put a third colour on my square, does it go again because I'm there

- id: singularity.settled.survivor-score
  kind: settled
  title: Surviving is not the same as winning
  answer: The last player on the board does not win automatically; they add their surviving pieces to their captures, and the highest total wins.
  text: |
    Being the only one left ends the game, but the count decides it. The last player can lose to somebody who has no pieces on the board.

    For example, a last player with 1 capture and 1 surviving piece has 2, and loses to a player who collected 3.
  source: Winning the Game
  rules: [singularity.winning, singularity.last-player]
  pair: [singularity.winning, singularity.last-player]
  asks:
    - he's the only one left and claims the win though others have captured more
    - does the last player standing automatically win
    - can the survivor lose
    - I'm the only one left, so haven't I won
    - is it last one alive or most captures that wins
    - she survived but I captured more, who wins
    - mine is the only man left on the track but Ros sank five to my one, have I won or has she
    - he's celebrating because he outlasted us all, doesn't he still have to beat our trophy piles
    - I'm the last one alive so I win, right
    - I outlasted everyone but she has more captures
    - is it last man standing
  facts:
    - answer: A player with no pieces left on the board still wins if their count is higher than everyone else's, the last player's included.
      asks:
        - can I win even though both my pieces are gone
        - can an eliminated player have the winning score
        - my men were both swallowed ages ago but my trophy pile is the biggest, is the game mine
        - can somebody who is out of the game come first on captures
        - Pat was wiped out yet has collected more than anyone, does she beat the survivor
        - I got knocked out but took the most pawns
        - she was knocked out with the biggest pile, does she beat the survivor

- id: singularity.settled.out-of-turn-card
  kind: settled
  title: Cards out of turn
  answer: You may play a card during someone else's turn, as far as its text allows, and it then goes under the deck.
  text: |
    The rulebook allows cards on any player's turn, so you do not have to wait for yours. Follow the card's instructions, then put it at the bottom of the deck as usual.

    The rulebook does not give the text of the 24 cards, so check yours for any limit on timing. Nor does it say whether a card can stop a move that has already begun.
  source: The Play
  rules: [singularity.playing-cards, singularity.played-cards]
  asks:
    - he threw down a card in the middle of my go
    - can I play a card out of turn
    - it's not my go, can I still use my card
    - can I interrupt someone's move with a card
    - do I have to wait for my turn to play a card
    - he played a card during my turn, is that legal
    - she's about to push me into the black hole, can I throw down a card now
    - where does a card go if I play it on someone else's turn
    - it's Dev's go and he's about to shove me, can I use the card I've saved right now
    - she threw a card down while I was holding the dice, doesn't she have to wait for her own go
