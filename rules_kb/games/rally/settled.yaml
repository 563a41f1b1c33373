- id: rally.settled.energy-is-booster
  kind: settled
  title: Energy cards are Boosters
  answer: Energy card and Booster card are two names for the same card.
  text: The list of components translates the German word for Energy cards as Booster cards, and the section headed Booster Cards calls them Energy cards throughout. There is just one set of 7.
  source: Components; Booster Cards
  rules: [rally.booster, rally.components, rally.gaining-boosters]
  asks:
    - the sheet mentions two kinds of card but we only have one pile of seven, is a deck missing
    - are energy cards and boosters the same thing
    - difference between energy and booster cards
    - I can't find any energy cards in the box
    - is a booster an energy card
    - energy versus booster
    - what are Energiekarten
    - why does it say energy in one place and booster in another
    - the booklet tells me to take an energy card but we only have a booster stack, is that it
    - Zoe thinks there are two separate kinds of speed card with different names, are there

- id: rally.settled.solo-mode
  kind: settled
  title: Solo Mode is not for one player
  answer: Solo Mode means everyone playing for themselves, with 3 to 5 players; the smallest game is for two.
  text: The scoring heading says Solo Mode, but gives it for 3 to 5 players. It is the free-for-all, in which each player competes alone. The smallest game is the two-player Duel.
  source: End of game; Scoring
  rules: [rally.free-for-all-victory, rally.scoring]
  asks:
    - it says solo so can I play by myself
    - what is Solo Mode
    - can I play alone
    - is there a one player game
    - single player rules
    - why does solo mode say 3 to 5 players
    - is solo the same as free-for-all
    - nobody's around, can I play by myself
    - everyone's out tonight and I saw the word solo in the booklet, can I race on my own
    - Jack says the points section is only for a lone player because of its heading, is it

- id: rally.settled.both-colours
  kind: settled
  title: Both colours must move
  answer: You must move both figures on an Hour card by their full numbers, whoever owns them; you choose only the order.
  text: |
    A turn moves the two figures whose colours are on the card, by the numbers shown. Only a Booster or a Special Action changes those moves. It makes no difference whether the figures are yours, an opponent's or Wanderers.

    The rulebook leaves two cases open: a first move that ends the round, and a figure that is already waiting on midnight.
  source: Gameplay; The Hour Cards
  rules: [rally.turn, rally.move-order, rally.hour-card]
  asks:
    - I moved myself and left his pawn alone since it would help him, he says I must
    - neither colour on the card is mine, do they still move
    - is the other half of the card optional
    - do I have to move both colours
    - can I ignore half of the card
    - can I move only my own figure
    - I don't want to help her, can I skip her move
    - must I move the Wanderer if its colour is on my card
    - neither colour is mine, do they both still move
    - the other half of my card would put Ava on the finish, may I just do my half
    - Raj advanced himself and left the second piece where it was, can he choose that
    - moving the other colour would make him win, can I leave it out
    - it is obligatory to move also the figure of the other
    - I only want to move my ghost and not hers, can I
  facts:
    - answer: Each figure moves the full number on the Hour card and cannot stop early, even at midnight; only a Booster or Special Action changes it.
      asks:
        - can I move fewer hours than the card shows
        - my card says five but I need just three, may I stop short
        - I can use only a part of the number

- id: rally.settled.overshoot
  kind: settled
  title: No bouncing back from midnight
  answer: A figure that overshoots midnight carries on into the next day, with no bounce and no return to 07:00.
  text: Missing midnight means going through the next day too, and the reward for crossing 01:00 shows that figures keep moving. A figure on 22:00 that moves 5 ends on 03:00.
  source: Intro; Goal; 01:00 at Night
  rules: [rally.missing-midnight, rally.objective, rally.gaining-special-actions]
  asks:
    - the number was too big, does she bounce back, stop, or restart from seven
    - pushed over the top from 23, where does the pawn end up
    - do I bounce back if I overshoot
    - do I go back to 07:00 after missing midnight
    - do I stop at 24 if I have steps left over
    - does the clock wrap around
    - are extra steps past midnight lost
    - overshot, back to the start or keep counting
    - do I stay put if the number is too high
    - I'm on 23 with a four, do I count one up and three back like in ludo
    - Kim went too far and Lee is putting her back at the start, is that right
    - I had two too many so I bounce back to 22, right

- id: rally.settled.special-owner
  kind: settled
  title: One Special, for the figure's owner
  answer: A figure going forward past midnight earns one Special Action card, and it goes to the figure's owner and not the mover.
  text: One rule gives a card for reaching 01:00, and the closing note gives it to the player whose figure was moved over 24:00. Going forward, you cannot pass midnight without reaching 01:00, so these are one event and one card. The note is printed under Bad Hand, but the pile is face down, so you take whichever card comes. 13:00 gives nothing.
  source: 01:00 at Night; Special Actions
  rules: [rally.gaining-special-actions, rally.special-action-recipient]
  pair: [rally.gaining-special-actions, rally.special-action-recipient]
  asks:
    - I shoved him over and we both want the special card, mover or owner
    - it was my card that sent her past one, shouldn't the reward be mine
    - is the special for passing midnight or for reaching one o'clock
    - I did the pushing so shouldn't the special be mine
    - is moved over 24 the same as crossing 01:00
    - can the mover claim the Special Action
    - do we both get a special when I push him over
    - Maya shoved me over the top and wants a bonus card for herself as well, does she get one
  facts:
    - answer: A figure that passes midnight and 01:00 earns one Special Action card, not two.
      asks:
        - do I get two specials for passing 24 and 01:00
        - one card or two for going over midnight
        - my piece crossed both twelve and one at night in a single move, is that two trick cards

- id: rally.settled.booster-mover
  kind: settled
  title: The mover gets the Booster
  answer: The player who moved the Wanderer onto or past 24:00 gets the Booster.
  text: You gain a Booster by moving a Wanderer, so it goes to the person who played the card. This differs from Special Action cards, which go to a figure's owner.
  source: Booster Cards
  rules: [rally.gaining-boosters]
  asks:
    - he set the neutral pawn up and I took it over the line, whose energy card is it
    - who gets the booster
    - who takes the energy card when the Wanderer passes midnight
    - nobody owns the Wanderer so whose booster is it
    - does everyone get a booster when the Wanderer crosses 24
    - does the booster go to the player who moved it
    - I played the card that took the dummy over, is the energy mine
    - Dan moved the stray most of the way but my card took it over, whose turbo is it
    - the ownerless piece crossed the top on Ella's go and we all reached for the stack, who takes one
    - the leftover piece came to rest on 24, which player is rewarded
    - who takes the energy for the unowned ghost

- id: rally.settled.wanderer-baseline
  kind: settled
  title: A Wanderer earns no points
  answer: A Wanderer earns no points itself, but if it is last, everyone's points are counted from it.
  text: The example leaves the Wanderer out of the scoring, and the note after it counts from a Wanderer in last place. The two fit together. A Wanderer never receives points, and only matters when it is behind every player.
  source: Scoring
  rules: [rally.wanderer-baseline, rally.scoring]
  pair: [rally.wanderer-baseline, rally.scoring]
  asks:
    - the spare pawn is furthest back, do we measure from it or from the last real player
    - does the Wanderer score points
    - do we keep a score for the Wanderer
    - how can the Wanderer be the baseline if it takes no part in scoring
    - can we ignore the Wanderer when adding up
    - the neutral pawn is in second place, does it earn anything
    - the unclaimed colour ended the round ahead of two of us, does it need a column on the pad
    - Tom is writing down six points for the stray, can it really collect any

- id: rally.settled.refresh-hours
  kind: settled
  title: Passing a refresh hour
  answer: Passing over a refresh hour does nothing; a ghost is refreshed only by an exact landing on 05:00, 06:00, 07:00, 17:00, 18:00 or 19:00.
  text: The refresh rule asks for an exact landing on one of three cards, and names both the morning and the evening hour of each. It differs from the rule for 01:00, where crossing is enough and the afternoon hour does not count.
  source: 05:00/17:00 - 06:00/18:00 - 07:00/19:00
  rules: [rally.ghost-refresh]
  asks:
    - I went through the ghost hours without stopping and turned my card over, they say no
    - do I have to finish my move on one of those hours to get the ability back
    - does passing 17:00 refresh my ghost
    - do I have to land exactly to refresh
    - I went from 16 to 20, does my ghost flip back
    - is crossing the refresh hours enough
    - moved through 18 without stopping
    - I ran straight through teatime and stopped on nine at night, does my spirit wake on the way
    - Ben flipped his character back after merely going by six o'clock, shouldn't he have stopped there
    - do I get my ghost back if I only pass over 7
    - does jumping over 5 or 6 refresh the ghost
    - I skipped over all three recharging spots in one move, is my ability restored
    - she flipped her ghost for going past 18
    - my figure only goes through the 17, the ghost returns
  facts:
    - answer: "Morning and evening hours both refresh a ghost: 05:00, 06:00 and 07:00 work just as 17:00, 18:00 and 19:00 do."
      asks:
        - do both morning and evening hours refresh
        - does 5 am recharge the ghost as well as 5 pm
        - is the refresh only for the evening side of the card

- id: rally.settled.no-reshuffle
  kind: settled
  title: No reshuffle during a round
  answer: The discarded Hour cards are never shuffled into a new draw pile during a round.
  text: The rulebook forbids it outright. Players use up their hands, and if nobody finishes, the figure closest to 24:00 takes the round.
  source: Gameplay; End of game
  rules: [rally.empty-draw-pile, rally.cards-run-out]
  asks:
    - nothing left to draw and he's started shuffling the discards
    - can we shuffle the discards into a new deck
    - surely we reshuffle so that someone can finish
    - do we turn the discard pile over and keep drawing
    - is the Hour deck rebuilt mid round
    - do we only go through the deck once
    - my friend wants to shuffle the played cards back in
    - Nina has scooped up the played heap and is mixing it for a new pack, should she be
    - in most card games you turn the used pile into a fresh stock, is that really banned here
    - after we reshuffle the discards who draws first

- id: rally.settled.stack-specials
  kind: settled
  title: Stacking Special Actions
  answer: Several Special Actions may be played with one Hour card, and none of them counts towards the hand limit.
  text: The rulebook allows any number of Special Actions in a turn if they share one Hour card. The limit of once per turn belongs to Boosters, and so does counting towards the hand limit.
  source: Special Actions; 01:00 at Night
  rules: [rally.special-actions, rally.special-action-hand-limit]
  asks:
    - two specials on one Hour card, such as Recycle and Time Jump
    - can Time Jump be combined with another special
    - I put two different specials down with one card and he says one per turn
    - can I stack Special Actions
    - can I play Time Jump and Déjà Vu together
    - does once per turn apply to specials too
    - can I use two Time Jumps on one card
    - combo several specials
    - he played three action cards in one go, is that allowed
    - can I combine Recycle with Bad Hand
    - I want the nudge and the rewind on the same number card, can they be combined
    - Leo says tricks are once a go just like turbos, so I can't pile two up, is he right

- id: rally.settled.ghost-turn
  kind: settled
  title: The ghost takes your whole turn
  answer: You cannot play an Hour card in the turn that you use the ghost ability; the exchange ends your turn, and cannot discard Special Action cards.
  text: The section on Ghost cards only says that you use the ability during your turn, but the turn rules add that it replaces your Hour card and ends the turn. Special Action cards stay in your hand. To exchange and still play, you need Bad Hand.
  source: Gameplay; Ghost Cards
  rules: [rally.ghost-ability, rally.turn]
  pair: [rally.ghost-ability, rally.turn]
  asks:
    - I changed my cards with the ghost and then played one straight away, they say my go was over
    - can I play a card after using my ghost
    - can I use the ghost and move in the same turn
    - is the ghost swap a free action
    - I swapped my cards with the ghost, do I still get my go
    - can I play an Hour card and then use the ghost
    - Omar traded in his hand with his spirit and now wants to lay one of the new cards, can he
    - after I change the cards with ghost, I can also play one
