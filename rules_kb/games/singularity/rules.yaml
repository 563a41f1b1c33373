- id: singularity.at-a-glance
  kind: rule
  title: Players and playing time
  names: [player count, playing time, game length, at a glance]
  answer: Singularity is for 2 to 6 players and takes roughly 5 to 10 minutes for each person playing.
  text: |
    From 2 to 6 people can play. Allow roughly 5 to 10 minutes for each of them, which comes to 10 to 20 minutes with two and 30 to 60 minutes with six.

    The rulebook gives no age range, and has no solo or team rules. It credits the game to Saša Celinščak.
  source: Basic Info
  numbers: {minutes_least: 5, minutes_most: 10}
  asks:
    - basic info
    - players and time
    - quick facts about the game
    - how many people and how long
    - what size of group does it suit
    - is this a quick filler game
    - is it any good for a big group
    - what do I need to know before picking this for game night
  facts:
    - answer: The game takes 2 to 6 players.
      asks:
        - how many players
        - maximum number of people
        - can we play with just two
        - there are seven of us, can everyone join in
        - minimum players
        - does it work with five friends
    - answer: A game lasts roughly 5 to 10 minutes per player, so 10 to 20 minutes with two and 30 to 60 with six.
      asks:
        - how long does a game take
        - duration
        - how many minutes with four people
        - we have half an hour before dinner, will we finish
        - how long will six of us be playing
    - answer: The rulebook gives no age range.
      standing: silent
      asks:
        - what age is it for
        - recommended age
        - is it suitable for kids
        - is my six year old too young
    - answer: The rulebook has no solo or team rules; it describes 2 to 6 people each playing for themselves.
      standing: silent
      asks:
        - can I play alone
        - solo mode
        - can we play in teams
        - is there a partners variant
    - answer: The rulebook credits the game to Saša Celinščak.
      asks:
        - who designed the game
        - designer
        - who made this
        - who is the author

- id: singularity.objective
  kind: rule
  title: Aim of the game
  names: [objective, object, goal, aim]
  answer: Push your opponents' pieces into Singularity, and keep your own out of it.
  text: |
    You are trying to send everyone else's pieces into the space called Singularity, and to keep your own two safe from the same fate. Each piece that you send in counts towards your final score.
  source: Basic Info, Object
  asks:
    - what is the object of the game
    - what's the point
    - what are we trying to do
    - purpose of the game
    - what is this game about
    - explain the idea in one sentence
    - is it a race to the middle
    - am I meant to reach the black hole or avoid it
    - do I want my guys to get to the end
    - is falling into Singularity good or bad
    - why would I want to move somebody else's pawn
    - I've never played, what should I be aiming for
    - should I be protecting my own pieces
  links:
    - to: singularity.singularity
      type: requires
      why: The aim of the game is met by moving rival pieces into Singularity.

- id: singularity.components
  kind: component
  title: What is in the box
  names: [components, equipment, contents]
  answer: The box holds a board, one six-sided die, 24 cards and 12 pieces in six colours.
  text: |
    - 1 board
    - 1 die with 6 sides
    - 24 cards
    - 12 pieces: a pair in each of six colours

    The rulebook has no picture of the board, and it does not give the text of the 24 cards. For those you need the components themselves.
  source: Equipment
  numbers: {cards: 24, pieces: 12, die_sides: 6}
  asks:
    - what's in the box
    - what comes with the game
    - list of parts
    - component list
    - what equipment do we need
    - I bought it second hand, is anything missing
    - what should I count when packing up
    - box contents checklist
  facts:
    - answer: There are 24 cards, though the rulebook does not give their text.
      asks:
        - how many cards are in the deck
        - deck size
        - total number of cards in the game
        - I count 23 cards, have we lost one
    - answer: There are 12 pieces, a pair in each of six colours.
      asks:
        - how many pieces are there in total
        - how many colours are there
        - number of pawns in the box
        - we found eleven counters, should there be more
    - answer: The game uses one ordinary die with six sides.
      asks:
        - what kind of die does it use
        - how many dice
        - is it a d6
        - we lost the dice, what do we replace it with
        - do I roll one die or two

- id: singularity.starting-pieces
  kind: setup
  title: Setting up the pieces
  names: [setup, set up, preparation, starting pieces]
  answer: Everyone takes the 2 pieces of one colour and puts both on the planet marked START.
  text: |
    Choose a colour and take its 2 pieces. Everybody's pieces begin together, on the planet marked START.

    To finish setting up, roll to see who goes first and put the shuffled deck face down.
  source: Preparation
  numbers: {pieces_each: 2}
  asks:
    - how do we set up
    - how do I get the game ready
    - starting position
    - initial setup
    - what do we do before the first turn
    - we just opened the box, how do we begin
    - what does each player get at the beginning
    - how do we lay everything out
  facts:
    - answer: Each player has 2 pieces of one colour, whatever the number of players.
      asks:
        - how many pieces do I get
        - pawns per player
        - do we get extra pieces in a two player game
        - how many counters each
        - do both my tokens have to be the same colour
    - answer: All pieces begin on the planet marked START.
      asks:
        - where do the pieces start
        - where do I put my guys at the beginning
        - do we all begin on the same space
        - which planet do we set our pawns on
  links:
    - to: singularity.start
      type: requires
      why: Setting up puts every piece on START.

- id: singularity.first-player
  kind: setup
  title: Who goes first
  names: [first player, starting player, opening roll]
  answer: Everyone rolls the die once, and whoever rolls highest takes the first turn.
  text: |
    Before play, everyone makes one roll of the die. The first turn goes to whoever rolled highest. The rulebook does not cover a tie for the highest roll.
  source: Preparation
  asks:
    - who starts
    - who plays first
    - how do we pick the starting player
    - who gets the first go
    - does the youngest begin
    - roll off to begin
    - does the highest or lowest roll start
    - how do we decide who kicks off
    - I got a six and she got a four, which of us begins
    - do we roll to see who starts
    - who takes the opening turn
    - how many times do we each roll to choose who leads off
    - first turn goes to whom
  links:
    - to: singularity.turn-order
      type: triggers
      why: The first player begins the turn order, which then runs to the right.

- id: singularity.card-deck
  kind: setup
  title: Setting up the deck
  names: [deck, card deck, draw pile]
  answer: Shuffle the cards into a face-down deck on the table; setup deals none to the players.
  text: |
    Before play, mix the cards and leave them on the table as a face-down deck. Setup includes no deal: you gain cards from the Take Card space, the Wormhole and the Event Horizon.

    The rulebook does not give the text of the 24 cards.
  source: Preparation
  asks:
    - what do we do with the cards at setup
    - prepare the deck
    - card setup
    - where does the draw pile go
    - how do I get the cards ready
    - I'm holding the pack and we're about to begin, where do I put it
    - where do the cards sit before play
    - setting out the cards
  facts:
    - answer: The deck is shuffled before play and lies face down on the table.
      asks:
        - do we shuffle the cards before starting
        - is the deck face up or face down
        - should I mix the pack first
        - which way up does the draw pile go
    - answer: Setup deals no cards, so everyone begins with an empty hand.
      asks:
        - how many cards do we start with
        - starting hand
        - do we deal cards at the beginning
        - how many do I deal to each person
        - does everybody get a card before the first turn

- id: singularity.turn
  kind: rule
  title: Your turn
  names: [turn, movement, moving, the play, roll and move]
  answer: Roll the die, then use that number either to push an opponent forwards, towards Singularity, or to pull yourself backwards, away from it.
  text: |
    Your turn is one roll of the die and a choice. The number rolled is how many spaces you move:

    - opponents' pieces go forwards, which means towards Singularity; or
    - your own pieces go backwards, which means away from it.

    Some spaces change what may leave them, and some act on a piece that lands there. Cards can be played as their instructions allow.
  source: The Play
  asks:
    - what do I do on my turn
    - how do you play
    - how does movement work
    - turn sequence
    - it's my go, what now
    - I rolled the die, what are my options
    - basic rules of moving
    - how does a turn work
    - steps in a turn
    - do I move my piece or someone else's
  facts:
    - answer: You may move an opponent's piece, and it normally goes only forwards, towards Singularity.
      asks:
        - can I move other people's pieces
        - which way do I move an opponent
        - can I push my friend's pawn
        - can I normally send an enemy backwards
        - am I allowed to shove his guy towards the black hole
    - answer: Your own pieces normally go only backwards, away from Singularity.
      asks:
        - which way do my own pieces move
        - can I move myself forwards on an ordinary space
        - how do I get my guy away from danger
        - can I retreat instead of attacking
        - how do I save my own pawn
        - can I move my own piece backwards
    - answer: A move covers as many spaces as the die shows.
      asks:
        - how far do I move
        - how many spaces does a piece go
        - I threw a five, how many squares is that
        - can I move fewer spaces than I rolled
        - what does the number on the die mean
    - answer: You roll once a turn, and the rulebook gives no extra roll for a six or any other number.
      asks:
        - do I roll again on a six
        - how many rolls per turn
        - does a six give me another go
        - is there a bonus for throwing a 6
  links:
    - to: singularity.turn-order
      type: triggers
      why: When your turn is over, play passes to the right.

- id: singularity.group-move
  kind: rule
  title: Moving a group
  names: [group move, group, stack, stacks]
  answer: Pieces that share a space may be moved together on one roll, except forwards from the Drop Zone.
  text: |
    Several pieces can stand on one space, and when they do you may move them as a group. The rulebook sets no limit on how many can share a space.

    The Drop Zone is an exception: only one opposing piece may be moved forward from it. The rulebook does not spell out how to move part of a group, or a group that holds both your pieces and an opponent's.
  source: The Play
  asks:
    - group movement
    - how do stacks work
    - rule for pieces on the same space
    - stacking
    - what counts as a group
    - what happens when pawns pile up on a square
    - there's a bunch of counters on one spot, what can I do with them
    - travelling together
  facts:
    - answer: Pieces on the same space may travel together, each going the number rolled, except forwards from the Drop Zone.
      asks:
        - can I move a whole stack at once
        - two enemies are on one space, can I push both
        - both my guys are on the same square, can they go back together
        - can pieces on the same spot move together
        - can I shove the entire pile with one roll
    - answer: Pieces may share a space, and the rulebook sets no limit on how many.
      asks:
        - can two pieces be on the same space
        - how many pawns fit on one square
        - is there a maximum stack size
    - answer: Landing on another piece does not knock it off or send it home; the two share the space, unless the piece already there is yours, when the new arrival moves again.
      asks:
        - can I land on an occupied space
        - does landing on someone knock them off or send them home
        - do I capture a piece by landing on it
  links:
    - to: singularity.turn
      type: modifies
      why: A group move lets one turn's roll carry several pieces that share a space.

- id: singularity.opponent-lands-on-you
  kind: rule
  title: Landing an opponent on your piece
  names: [opponent lands on you]
  answer: If you move an opponent onto a space that holds one of your pieces, move that opponent the same distance again.
  text: |
    Your pieces give a boost to opponents that you push onto them. If the opposing piece that you are moving lands where you have a piece, you move it on by the same count a second time. A roll of 3, for example, carries it 3 spaces and then 3 more.

    It is the piece that arrived that moves again. Yours stays where it is.
  source: The Play
  asks:
    - I pushed an opponent onto my own piece, what happens
    - enemy lands on my space
    - I moved her pawn and it ended up on my square
    - what happens when I put a rival on the spot where I am
    - opponent bounces off my piece
    - does an enemy move again if I land it on mine
    - boosting an opponent with my piece
    - I shoved my mate's guy onto my guy, does he keep going
    - double move for an opponent
  facts:
    - answer: An opponent that you land on your piece moves again by the number that you already rolled; there is no new roll.
      asks:
        - how far does the opponent go after landing on me
        - do I roll again when I put an enemy on my space
        - I pushed him 3 onto my pawn, is it another 3
        - is the enemy's second move the same distance
    - answer: When you land an opponent on your piece, theirs moves again and yours stays where it is.
      asks:
        - which piece moves on when I land an enemy on mine
        - does my pawn get bumped when I push someone onto it
        - is it his piece or mine that goes again
        - do I get knocked off by the rival I just moved onto me
    - answer: When you land an opponent on your piece, the rulebook tells you to move it again and offers no choice.
      asks:
        - do I have to move the opponent again after landing on me
        - is the enemy's extra move optional
        - can I leave his piece sitting on my space
        - can I skip the second push
  links:
    - to: singularity.turn
      type: modifies
      why: Landing an opponent on your piece adds a second move to your turn.

- id: singularity.own-piece-lands-on-you
  kind: rule
  title: Landing on your own piece
  names: [own piece lands on you]
  answer: If you move one of your pieces onto the space that holds your other one, the moving piece goes the same distance again.
  text: |
    Your two pieces can help each other. When the one that you are moving lands where the other stands, it goes on by the same count a second time. A roll of 2, for example, takes it 2 spaces and then 2 more.

    The piece that was already there stays put.
  source: The Play
  asks:
    - what happens when I land on my own piece
    - my pawn landed on my other pawn
    - I moved back onto my second guy, what now
    - landing on my own colour
    - leapfrog my own piece
    - do I move again if I land on myself
    - both my counters ended up on one square after I retreated
    - double move backwards
    - can I use my other piece to escape further
  facts:
    - answer: When one of your pieces lands on the other, it goes again by the number that you already rolled, and the other stays put.
      asks:
        - how far do I go after landing on my own piece
        - do I roll again when I land on my own colour
        - which of my two pawns keeps going
        - I went back 2 onto my other guy, do I go 2 more
    - answer: When one of your pieces lands on the other, the rulebook tells you to move it again and offers no choice.
      asks:
        - do I have to move again after landing on my own piece
        - can I stop on my other pawn
        - is hopping off my own piece optional
        - I'd rather keep my two together, can I decline the second move
  links:
    - to: singularity.turn
      type: modifies
      why: Landing on your own piece adds a second move to your turn.

- id: singularity.playing-cards
  kind: rule
  title: Playing cards
  names: [play a card, using cards]
  answer: Play a card as its own instructions say, whether it is your turn or somebody else's.
  text: |
    Each card carries its own instructions, and you follow those when you play it. Cards are not tied to your turn: you can also play them during anyone else's.

    The rulebook does not give the text of the 24 cards, so read the card itself for its effect and any limit on its timing.
  source: The Play
  asks:
    - how do I play a card
    - when can I use a card
    - how do cards work
    - card timing
    - rules for using cards
    - I have a card in my hand, how do I use it
    - can I play a card on my own turn
    - when am I allowed to put a card down
    - do I just do what the card says
  facts:
    - answer: A card may be played on any player's turn, within what its instructions allow.
      asks:
        - on whose turn can cards be played
        - can I play cards at any time
        - can I use a card during another player's turn
        - are cards only for my own go
    - answer: The rulebook sets no limit on cards played in a turn and no fixed moment for them; follow each card's instructions.
      standing: silent
      asks:
        - how many cards can I play in one turn
        - can I play two cards in a row
        - do I play a card before or after rolling
    - answer: The rulebook does not say that a card takes the place of your roll and move; check the card's own instructions.
      standing: silent
      asks:
        - does playing a card use up my move
        - can I play a card and still roll
  links:
    - to: singularity.played-cards
      type: triggers
      why: Playing a card sends it to the bottom of the deck.

- id: singularity.played-cards
  kind: rule
  title: Used cards
  names: [played cards, discard, discard pile]
  answer: A card that has been played goes underneath the deck.
  text: |
    Once you have played a card, slide it under the deck. There is no discard pile, so used cards come round again as the deck is drawn.

    The rulebook does not give the text of the 24 cards.
  source: The Play
  asks:
    - where do played cards go
    - what do I do with a card after using it
    - is there a discard pile
    - do used cards go back in the deck
    - top or bottom of the deck
    - can I keep a card after playing it
    - can I use the same card twice
    - are spent cards out of the game
    - I've just used this one, where do I chuck it
    - do cards get recycled
    - do I shuffle a used card back in
    - where do I discard
    - can a played card be drawn again later
  links:
    - to: singularity.card-deck
      type: modifies
      why: Used cards refill the deck from the bottom.

- id: singularity.turn-order
  kind: rule
  title: Turn order
  names: [next player, order of play]
  answer: When you have finished, the player on your right goes next.
  text: |
    Finish your play, and then the turn goes to your right-hand neighbour. For people facing the middle of a table, that is anticlockwise.
  source: The Play
  asks:
    - who goes next
    - whose turn is it after mine
    - what order do we play in
    - passing the turn
    - I've finished my move, who is up
    - who do I hand the die to
    - who plays second
    - how do turns go round the table
    - direction of play
    - when does my turn end
    - who follows the first player
    - sequence of players
    - which neighbour plays after me

- id: singularity.drop-zone
  kind: space
  title: Drop Zone
  names: [dropzone]
  answer: From the Drop Zone you may move just one opposing piece forward, not a group.
  text: |
    However many pieces wait in the Drop Zone, a move forward from it takes only one of them, and that piece must be another player's.

    The rules for START are printed under this heading, but the rulebook never says that the two are the same place, and it has no picture of the board.
  source: Spaces, Drop Zone
  asks:
    - what does the Drop Zone do
    - Drop Zone rule
    - how do pieces leave the Drop Zone
    - explain the Drop Zone
    - there's a pawn in the Drop Zone, can I push it
    - moving out of the Drop Zone
    - what is special about the drop area
    - launching someone from the Drop Zone
  facts:
    - answer: Only one piece may be moved forward from the Drop Zone, even when several are there.
      asks:
        - how many pieces can I move out of the Drop Zone
        - can I move a group from the Drop Zone
        - can I push both of her pawns out of the Drop Zone together
        - is it one at a time from the Drop Zone
        - everyone's piled in the Drop Zone, can I shove the lot
    - answer: The piece that you move forward from the Drop Zone must belong to another player.
      asks:
        - whose piece can I move from the Drop Zone
        - can I move my own piece forward out of the Drop Zone
        - does it have to be an enemy that leaves the Drop Zone
        - can I pick any opponent in the Drop Zone
  links:
    - to: singularity.group-move
      type: overrides
      why: The Drop Zone lets only one piece go forward, so no group move starts there.

- id: singularity.start
  kind: space
  title: START
  names: [start space, start planet, planet start]
  answer: You cannot move your own pieces while they are on START; it takes an opponent to push them out.
  text: |
    START is the planet where every piece begins. While a piece of yours is there, you may not move it. Other players can, so the first roll of the game can only move an opponent's piece.

    This rule is printed under the Drop Zone heading. The rulebook has no picture of the board to show how the two are related.
  source: Spaces, Drop Zone
  asks:
    - what does the START space do
    - rules for the starting planet
    - how do pieces get off START
    - what is the planet for
    - how does anybody get moving at the beginning
    - we're all still on the first planet, what do I do with my roll
    - what can I do on the very first turn
    - how do my guys enter the track
  facts:
    - answer: START does not protect a piece, as opponents can push it out.
      asks:
        - is START a safe space
        - can others move my piece off START
        - am I safe once I'm back home
        - can I push an opponent off the starting planet
    - answer: The rulebook asks for no special number to move an opponent's piece off START.
      asks:
        - do I need a six to get out of START
        - what roll gets a piece off the first planet
        - is there a special number to leave home
        - can any number bring an enemy out
  links:
    - to: singularity.turn
      type: blocks
      why: On START, your own pieces cannot be moved on your turn.

- id: singularity.returning-to-start
  kind: rule
  title: Going back to START
  names: [returning to start, return to start, back to start]
  answer: A piece may go back to START, but only on a roll that lands it there exactly.
  text: |
    START stays in play all game, and pieces can move back onto it as they would onto any other space. The one condition is that the die must match the distance exactly. A bigger number will not get the piece there.

    A piece that has reached the Event Horizon can no longer move back this far.
  source: Spaces, Drop Zone
  asks:
    - can I go back to START
    - returning home
    - how do I get my piece back to the first planet
    - retreat all the way to the beginning
    - can pieces re-enter START
    - once I've left the planet can I ever come back
    - moving backwards onto START
    - I want to run my guy back to base, is that allowed
  facts:
    - answer: Getting back to START takes the exact number, so a roll that is too high will not do.
      asks:
        - do I need an exact roll to return to START
        - I'm two from START and rolled a five, can I go home
        - what if I overshoot the starting planet
        - what number do I need to get back to base
        - can I go backwards past START
  links:
    - to: singularity.start
      type: modifies
      why: Going back to START takes an exact roll.

- id: singularity.take-card
  kind: space
  title: Take Card
  names: [take card space, card space, take a card]
  answer: Land one or more pieces on a Take Card space and you draw one card, to play now or keep.
  text: |
    When a move that you make lands on this space, draw a single card. It is still one card if a whole group lands there.

    The card is yours to use straight away or to save, unless its own text says otherwise. The rulebook does not give the text of the 24 cards.
  source: Spaces, Take Card
  asks:
    - what does the Take Card space do
    - I landed on Take Card, what now
    - Take Card rule
    - the square with the card symbol
    - draw a card space
    - what happens on the pick up a card spot
    - explain the card square
    - my pawn stopped on the card thing
  facts:
    - answer: Take Card gives one card for the landing, however many pieces arrive.
      asks:
        - how many cards do I get on Take Card
        - I landed three pieces on Take Card, do I get three cards
        - does a stack on the card space draw more than one
        - is Take Card one per piece
    - answer: You may play a card as soon as you draw it or keep it for later, unless the card says otherwise.
      asks:
        - can I keep a card for later
        - do I have to play a card straight away
        - can I use a card I just drew
        - may I save the card I picked up
        - can I hang on to this one until I need it
    - answer: Take Card pays only for landing on it, not for passing it or staying there.
      asks:
        - do I get a card for passing over Take Card
        - do I have to stop on the card space
        - I'm still sitting on Take Card, do I draw again
        - I went past the card square, do I pick up
  links:
    - to: singularity.card-deck
      type: requires
      why: Take Card draws one card from the deck.
    - to: singularity.playing-cards
      type: modifies
      why: A card from Take Card may be played at once or kept, unless it says otherwise.
    - to: singularity.group-move
      type: modifies
      why: Take Card gives only one card for a whole group.

- id: singularity.magnetar
  kind: space
  title: Magnetar
  names: [odd space]
  answer: "A piece can be moved off a Magnetar only on an odd roll: 1, 3 or 5."
  text: |
    To move anything off a Magnetar you need an odd roll: 1, 3 or 5. On a 2, 4 or 6 the pieces there cannot be moved.

    This holds for your own pieces and your opponents' alike.
  source: Spaces, Magnetar
  asks:
    - what does the Magnetar do
    - Magnetar rule
    - I landed on a Magnetar, what now
    - explain the Magnetar
    - which space needs an odd number
    - the magnet space
    - stuck on the magnet star thing
    - odd roll square
  facts:
    - answer: Leaving a Magnetar takes a 1, 3 or 5; an even roll cannot move a piece off it.
      asks:
        - what do I need to roll to leave the Magnetar
        - is the Magnetar odd or even
        - I rolled a 4, can I move off the Magnetar
        - can I get off the Magnetar with a 3
        - how do I escape the Magnetar
    - answer: The Magnetar's odd-roll limit applies to every piece on it, yours or an opponent's.
      asks:
        - can I push an opponent off the Magnetar with an even number
        - does the Magnetar hold enemy pieces too
        - her pawn is on the Magnetar, do I need odd to shove it
        - does the Magnetar protect my piece
  links:
    - to: singularity.turn
      type: modifies
      why: A Magnetar lets your turn's roll move its pieces only when the number is odd.

- id: singularity.accretion-disk
  kind: space
  title: Accretion Disk
  names: [accretion disc, disk, disc, accretion]
  answer: A piece on the Accretion Disk can leave only forwards, towards Singularity, by the number rolled.
  text: |
    The Accretion Disk is a one-way space. A move that begins here has to go forwards, towards Singularity, and covers as many spaces as the die shows. Nothing moves backwards off it.

    The rulebook does not say whether this lets you move your own piece forwards.
  source: Spaces, Accretion Disk
  asks:
    - what does the Accretion Disk do
    - Accretion Disk rule
    - I landed on the Accretion Disk, what now
    - explain the disk space
    - forward only space
    - which space only lets you go forwards
    - what's that swirly ring square
    - which way do pieces leave the Accretion Disk
  facts:
    - answer: No piece may be moved backwards off the Accretion Disk.
      asks:
        - can I move backwards from the Accretion Disk
        - my guy is on the disc, can I retreat
        - can I pull my piece away from Singularity off the disk
        - can I go back towards START from the accretion space
    - answer: You can push an opponent forwards off the Accretion Disk, by the number on the die.
      asks:
        - can I push an opponent off the Accretion Disk
        - how far does a piece move from the disk
        - his pawn is on the disc, can I shove it onwards
        - do I need a special number for the Accretion Disk
  links:
    - to: singularity.turn
      type: modifies
      why: The Accretion Disk rules out the backward move that a turn normally offers.

- id: singularity.wormhole
  kind: space
  title: Wormhole
  names: [worm hole, wormholes]
  answer: A piece that lands on one end of the Wormhole jumps to the other end, and you draw a card for each piece that you send through.
  text: |
    The Wormhole joins two spaces. Land a piece on one of them and it is carried across to the other. Whoever made the move draws one card per piece sent through.

    The rulebook does not say outright whether it works in both directions, or whether it can carry a piece back out past the Event Horizon.

    The rulebook has no picture of the board, so look at yours to find the two ends. Nor does it give the text of the 24 cards.
  source: Spaces, Wormhole
  asks:
    - what does the Wormhole do
    - Wormhole rule
    - I landed on the Wormhole, what now
    - how does the portal work
    - teleport space
    - explain the tunnel thing
    - the square that warps you somewhere else
    - going through the Wormhole
  facts:
    - answer: A piece that lands on a Wormhole space is moved to the other end; the rule offers no choice.
      asks:
        - do I have to go through the Wormhole
        - is the Wormhole optional
        - can I stay on the portal without jumping
        - where does a piece go after landing on the Wormhole
        - do enemy pawns get teleported as well
    - answer: You draw one card for each piece that you send through the Wormhole.
      asks:
        - do I get a card for the Wormhole
        - how many cards for going through the Wormhole
        - I sent two pawns through the portal, how many do I draw
        - is there a reward for teleporting a piece
    - answer: The Wormhole takes only a piece that lands on it, not one that passes by.
      asks:
        - do I teleport if I pass over the Wormhole
        - do I have to land exactly on the Wormhole
        - can I walk past the portal
        - does moving across the Wormhole space suck me in
  links:
    - to: singularity.card-deck
      type: requires
      why: The Wormhole draws one card from the deck for each piece sent through.
    - to: singularity.turn
      type: modifies
      why: The Wormhole changes where your turn's move ends.
    - to: singularity.group-move
      type: modifies
      why: The Wormhole gives a card for every piece in a group.

- id: singularity.relativistic-jet
  kind: space
  title: Relativistic Jet
  names: [jet]
  answer: A piece on the Relativistic Jet can leave only backwards, away from Singularity, by the number rolled.
  text: |
    The Relativistic Jet is a one-way space. A move that begins here has to go backwards, away from Singularity, and covers as many spaces as the die shows. Nothing moves forwards off it.

    The rulebook does not say whether this lets you move an opponent's piece backwards.
  source: Spaces, Relativistic Jet
  asks:
    - what does the Relativistic Jet do
    - Relativistic Jet rule
    - I landed on the Jet, what now
    - explain the jet space
    - backward only space
    - which space only lets you go backwards
    - what's that beam square
    - which way do pieces leave the Relativistic Jet
  facts:
    - answer: No piece may be moved forwards off the Relativistic Jet.
      asks:
        - can I push an opponent forwards from the Relativistic Jet
        - can they shove me towards the black hole while I'm on the Jet
        - can a piece go forward off the Jet
        - her pawn is on the jet space, can I advance it
    - answer: You can move your own piece backwards off the Relativistic Jet, by the number on the die.
      asks:
        - can I move my own piece back from the Jet
        - how far does a piece move from the Relativistic Jet
        - my guy is on the Jet, can I retreat
        - do I need a special number for the Jet
  links:
    - to: singularity.turn
      type: modifies
      why: The Relativistic Jet rules out the forward move that a turn normally offers.

- id: singularity.pulsar
  kind: space
  title: Pulsar
  names: [even space]
  answer: "A piece can be moved off a Pulsar only on an even roll: 2, 4 or 6."
  text: |
    To move anything off a Pulsar you need an even roll: 2, 4 or 6. On a 1, 3 or 5 the pieces there cannot be moved.

    This holds for your own pieces and your opponents' alike.
  source: Spaces, Pulsar
  asks:
    - what does the Pulsar do
    - Pulsar rule
    - I landed on a Pulsar, what now
    - explain the Pulsar
    - which space needs an even number
    - the pulse space
    - stuck on the pulsing star thing
    - even roll square
  facts:
    - answer: Leaving a Pulsar takes a 2, 4 or 6; an odd roll cannot move a piece off it.
      asks:
        - what do I need to roll to leave the Pulsar
        - is the Pulsar odd or even
        - I rolled a 3, can I move off the Pulsar
        - can I get off the Pulsar with a 6
        - how do I escape the Pulsar
    - answer: The Pulsar's even-roll limit applies to every piece on it, yours or an opponent's.
      asks:
        - can I push an opponent off the Pulsar with an odd number
        - does the Pulsar hold enemy pieces too
        - his pawn is on the Pulsar, do I need even to shove it
        - does the Pulsar protect my piece
  links:
    - to: singularity.turn
      type: modifies
      why: A Pulsar lets your turn's roll move its pieces only when the number is even.

- id: singularity.event-horizon
  kind: space
  title: Event Horizon
  names: [horizon, point of no return]
  answer: Pieces can cross the Event Horizon towards Singularity, but one that has reached or passed it can never move back out.
  text: |
    The Event Horizon is the point of no return. Crossing it is allowed in one direction only, towards Singularity.

    A piece is caught as soon as it lands on the space or goes beyond it. From then on, no backward move may take that piece to the START side of the Event Horizon. The rulebook does not say whether a card or the Wormhole can get round this.

    The rulebook has no picture of the board, so look at yours to find this space.
  source: Spaces, Event Horizon
  asks:
    - what does the Event Horizon do
    - Event Horizon rule
    - explain the horizon
    - what happens past the Event Horizon
    - the line you can't come back from
    - one way barrier near the black hole
    - my piece got pushed over the horizon, what does that mean
    - how does the no return space work
  facts:
    - answer: A piece that has passed the Event Horizon can never move back across it.
      asks:
        - can I go back over the Event Horizon
        - can I escape once I'm inside the horizon
        - is there any way out after crossing the line
        - am I trapped for good past the Event Horizon
        - can my guy get home from beyond the point of no return
    - answer: Landing on the Event Horizon is enough to catch a piece, so it cannot move backwards from there.
      asks:
        - I'm exactly on the Event Horizon, can I move back
        - does landing on the horizon trap me
        - can I retreat if I'm on the line but not over it
        - is standing on the Event Horizon the same as being stuck inside
    - answer: A piece inside the Event Horizon may still move backwards, as long as it does not go past that space.
      asks:
        - can I still move backwards inside the Event Horizon
        - can I back up onto the horizon space itself
        - is my piece frozen after crossing the horizon
        - can I edge away from the black hole while staying inside the line
    - answer: A piece heading for Singularity may pass the Event Horizon without stopping on it.
      asks:
        - do pieces have to stop on the Event Horizon going in
        - do I need an exact roll to cross the horizon
        - can I push an opponent straight past the Event Horizon
        - can a piece go forwards over the horizon
  links:
    - to: singularity.turn
      type: blocks
      why: The Event Horizon forbids a turn's backward move from crossing it.
    - to: singularity.returning-to-start
      type: blocks
      why: A piece that has reached the Event Horizon cannot move back to START.
    - to: singularity.event-horizon-cards
      type: triggers
      why: Moving pieces over the Event Horizon earns Event Horizon cards.
    - to: singularity.green-spaces
      type: blocks
      why: The Event Horizon stops a piece on a green space from moving back out.

- id: singularity.event-horizon-cards
  kind: rule
  title: Event Horizon cards
  names: [horizon cards]
  answer: You draw one card for every piece that you take across the Event Horizon.
  text: |
    Sending pieces across the Event Horizon earns cards for the player who moves them, at one card per piece. A group of three earns three.

    The rulebook does not say whether stopping on the space itself counts as going over it, and it does not give the text of the 24 cards.
  source: Spaces, Event Horizon
  asks:
    - do I get a card for crossing the Event Horizon
    - how many cards for the Event Horizon
    - reward for pushing someone past the horizon
    - I pushed two pieces over the Event Horizon, how many cards
    - is the horizon draw per piece
    - card for passing the point of no return
    - I shoved her pawn right over the line, do I pick up
    - a stack went past the horizon, what do I draw
    - Event Horizon bonus
    - do I earn anything for moving an enemy beyond the horizon
    - draw for crossing the horizon
    - three guys crossed the line together, is that three cards
  links:
    - to: singularity.card-deck
      type: requires
      why: Event Horizon cards are drawn from the deck.
    - to: singularity.group-move
      type: modifies
      why: Event Horizon cards are drawn for every piece in a group.

- id: singularity.green-spaces
  kind: space
  title: Green spaces
  names: [green space, green]
  answer: Pieces on green spaces can move in either direction, but may not pass the Event Horizon.
  text: |
    A green space allows movement both ways, forwards and backwards, for every piece standing on it. The one limit given is that such a move may not pass the Event Horizon.

    The rulebook has no picture of the board, so look at yours to see which spaces are green. It does not spell out how this fits with the usual rule of opponents forwards and yourself backwards.
  source: Spaces, Green Spaces
  asks:
    - what do the green spaces do
    - green space rule
    - I landed on green, what now
    - what does green mean
    - explain the green squares
    - why are some spaces green
    - which spaces allow both directions
    - two way spaces
    - what's special about the green area
    - my pawn is on a green spot
    - what is the green zone for
  facts:
    - answer: A green space is not safe, as an opponent can still move your piece forwards from it.
      asks:
        - are green spaces safe
        - can I be pushed while I am on green
    - answer: A piece on a green space cannot move back out past the Event Horizon.
      asks:
        - can I get back out past the Event Horizon from a green space
        - does green let me escape the horizon
  links:
    - to: singularity.turn
      type: modifies
      why: On green spaces, pieces can be moved in both directions on a turn.

- id: singularity.singularity
  kind: space
  title: The Singularity space
  names: [singularity, black hole, capture, capturing]
  answer: Move a piece into Singularity, on an exact roll, and you collect it, keeping it for your final score.
  text: |
    Singularity is where pieces are captured. A piece that goes in leaves the board and belongs to the player who moved it there. Each one adds 1 to that player's count at the end.

    Getting a piece in takes an exact roll. The rulebook does not say outright whether a piece of your own would score for you.
  source: Spaces, Singularity
  asks:
    - what happens when a piece enters Singularity
    - how do I capture a piece
    - what does the black hole do
    - a pawn fell into the middle, what now
    - how do I take someone's piece
    - what is the last space
    - how do I kill an enemy token
    - I knocked his guy into the hole
  facts:
    - answer: A piece moved into Singularity is kept by the player who moved it in.
      asks:
        - who gets the piece that goes into Singularity
        - do I keep the pawn I pushed in
        - where do captured pieces go
        - we both pushed it along but I sank it, whose is it
        - who gets credit for a capture
    - answer: A captured piece stays with its captor, and the rulebook gives no way to bring it back.
      asks:
        - can I get my captured piece back
        - does a piece respawn after the black hole
        - does a captured pawn go back to START
        - can I rescue my guy from Singularity
        - is a lost piece gone forever
  links:
    - to: singularity.exact-roll
      type: requires
      why: A piece enters Singularity only on an exact roll.

- id: singularity.exact-roll
  kind: rule
  title: Exact roll into Singularity
  names: [exact roll, exact number, overshoot]
  answer: A piece enters Singularity only when the roll matches the distance exactly.
  text: |
    The die has to show precisely the number of spaces between the piece and Singularity, counting Singularity itself. A piece 3 spaces away goes in on a 3, and a 4, 5 or 6 will not put it in.

    The rulebook has no rule for bouncing back off Singularity.
  source: Spaces, Singularity
  asks:
    - do I need an exact roll to enter Singularity
    - what do I need to roll to capture
    - he's two away from the middle and I rolled a five, does he go in
    - is a higher number good enough to push someone in
    - must I land precisely on Singularity
    - exact count to finish a piece off
    - does the number have to be spot on to sink a pawn
    - what number knocks her into the hole
    - she's one space from Singularity, do I need a 1
    - can extra pips be wasted going into the black hole
  facts:
    - answer: A roll that is too high does not put a piece into Singularity, and the rulebook has no rule for bouncing back.
      asks:
        - does a piece bounce back off Singularity
        - can I overshoot the black hole
        - rolled too high for the centre
  links:
    - to: singularity.turn
      type: modifies
      why: The exact roll rule stops a turn's move from entering Singularity with pips to spare.

- id: singularity.winning
  kind: rule
  title: Winning the game
  names: [winning, win, scoring, game end, end of the game]
  answer: The game ends when just one player has pieces on the board, and the highest count of collected pieces wins, with that last player adding their own survivors.
  text: |
    Play stops once every piece still on the board belongs to one player. Everybody then counts the pieces that they collected, and the biggest count wins.

    The last player on the board also counts their own surviving pieces, and wins a draw.
  source: Winning the Game
  asks:
    - how do I win
    - who wins
    - victory condition
    - how is the winner decided
    - what does it take to win
    - how do we work out who won
    - end game rules
    - we've finished, who is the champion
  facts:
    - answer: The game ends as soon as only one player has pieces left on the board.
      asks:
        - when does the game end
        - when do we stop playing
        - is it over when the first person is knocked out
        - only my pawns are left, is that it
        - what triggers the end
        - do we play until every piece is gone
    - answer: Each piece that you collected counts 1, as does each of the last player's pieces still on the board, and the highest count wins.
      asks:
        - how does scoring work
        - how many points is a captured piece worth
        - how do we count up at the end
        - do the most captures win
        - how do I get points
    - answer: Only pieces are counted at the end; the scoring rule gives nothing for cards in hand.
      asks:
        - do leftover cards score
        - are cards worth points
        - do the cards in my hand count at the end
        - is there a penalty for unused cards
  links:
    - to: singularity.singularity
      type: requires
      why: Winning is decided by the pieces collected through Singularity.

- id: singularity.last-player
  kind: rule
  title: Last player on the board
  names: [last player, survivor, last one standing, tiebreak, tie-break]
  answer: The last player on the board adds their surviving pieces to the ones they collected, and wins a draw.
  text: |
    Outlasting everyone brings two rewards:

    - Each of your pieces still on the board counts, on top of those that you collected.
    - A draw goes to you.

    The rulebook does not explain what happens when the draw is between other players.
  source: Winning the Game
  asks:
    - what does the last player get
    - survivor bonus
    - reward for being the last one on the board
    - what's the benefit of surviving
    - last man standing rule
    - who counts as the last player
    - I outlasted everyone, what do I get for it
    - advantage of staying alive to the end
  facts:
    - answer: The last player adds 1 to their count for each of their pieces still on the board.
      asks:
        - do my pieces still on the board count
        - do surviving pawns score
        - I have two guys left and three captures, what's my total
        - how many points for my remaining pieces
        - does the survivor add their own pieces
    - answer: If the last player on the board is level with someone for the highest count, the last player wins.
      asks:
        - what happens in a tie
        - who wins a draw
        - what's the tiebreaker
        - I survived and we have the same score, who wins
        - we ended level on points
        - the survivor tied for first place
  links:
    - to: singularity.winning
      type: modifies
      why: The last player adds surviving pieces to the winning count and takes a draw.

- id: singularity.directions
  kind: term
  title: Forwards and backwards
  names: [forwards, backwards, forward, backward]
  answer: Forwards means towards Singularity, and backwards means away from it.
  text: |
    Both words are measured from Singularity, whoever owns the piece: forwards is towards it and backwards is away from it.

    You normally move opponents forwards and yourself backwards. The Accretion Disk allows only forward moves, the Relativistic Jet only backward ones, and green spaces both.
  source: The Play; Spaces
  rules: [singularity.turn, singularity.accretion-disk, singularity.relativistic-jet, singularity.green-spaces]
  asks:
    - what does forwards mean
    - what does backwards mean
    - which way is forward
    - which way is backward
    - meaning of forward and backward
    - define forwards
    - define backwards
    - is forward towards Singularity

- id: singularity.extra-move
  kind: term
  title: Extra move
  names: [bonus move, move again]
  answer: A piece that you land on one of your own pieces moves the same number of spaces again, whoever it belongs to.
  text: |
    "Extra move" is our name for two matching rules. If you land an opponent's piece where you have a piece, it moves the same distance again. If you land one of your pieces on your other one, it does too.

    There is no new roll, and the piece that was already there stays put.
  source: The Play
  rules: [singularity.opponent-lands-on-you, singularity.own-piece-lands-on-you]
  asks:
    - what is an extra move
    - what is a bonus move
    - extra move meaning
    - define bonus move
    - what is the move again rule
    - explain the extra move
    - what is a double move
    - when does a piece move twice

- id: singularity.getting-cards
  kind: term
  title: Ways to get cards
  names: [drawing cards, getting cards]
  answer: You draw cards by landing pieces on Take Card, sending them through the Wormhole or moving them over the Event Horizon.
  text: |
    The rulebook gives three ways to draw:

    - Take Card: one card for the landing, however many pieces arrive.
    - Wormhole: one card for each piece sent through.
    - Event Horizon: one card for each piece moved over it.

    There is no starting hand and no draw just for taking a turn. The rulebook does not give the text of the 24 cards.
  source: Spaces
  rules: [singularity.take-card, singularity.wormhole, singularity.event-horizon-cards]
  asks:
    - how do I get cards
    - when do I draw a card
    - ways to earn cards
    - which spaces give cards
    - where do cards come from
    - list every way to draw
    - how do I get more cards
  facts:
    - answer: You draw no card just for taking a turn; cards come from Take Card, the Wormhole and the Event Horizon.
      asks:
        - do I draw a card every turn
        - do I pick up a card at the start of my go

- id: singularity.special-spaces
  kind: term
  title: All the special spaces
  names: [spaces, special spaces]
  answer: The special spaces are START, Drop Zone, Take Card, Magnetar, Pulsar, Accretion Disk, Relativistic Jet, Wormhole, Event Horizon, the green spaces and Singularity.
  text: |
    - START: you cannot move your own pieces here, and coming back takes an exact roll.
    - Drop Zone: only one opposing piece may be moved forward.
    - Take Card: draw one card per landing.
    - Magnetar: leave on an odd roll only.
    - Pulsar: leave on an even roll only.
    - Accretion Disk: leave forwards only.
    - Relativistic Jet: leave backwards only.
    - Wormhole: jump to the other end, and draw one card per piece.
    - Event Horizon: there is no way back out; draw one card per piece moved over it.
    - Green spaces: move either way, but not past the Event Horizon.
    - Singularity: enter on an exact roll, and the mover keeps the piece.

    The rulebook has no picture of the board, so it does not show where these lie.
  source: Spaces
  rules: [singularity.drop-zone, singularity.start, singularity.returning-to-start, singularity.take-card, singularity.magnetar, singularity.pulsar, singularity.accretion-disk, singularity.relativistic-jet, singularity.wormhole, singularity.event-horizon, singularity.event-horizon-cards, singularity.green-spaces, singularity.singularity, singularity.exact-roll]
  asks:
    - list all the spaces
    - what are the special spaces
    - types of space
    - what kinds of squares are there
    - overview of the spaces
    - names of all the spaces
    - what do all the different spaces do
    - key to the spaces
