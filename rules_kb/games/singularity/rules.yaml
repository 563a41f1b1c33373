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
    - answer: The game takes 2 to 6 players, so one is too few and seven or more is too many.
      asks:
        - how many players
        - maximum number of people
        - can we play with just two
        - there are seven of us, can everyone join in
        - minimum players
        - does it work with five friends
        - my cousins turned up so now we are eight round the table, is there room for us all
        - it's only me and my daughter tonight, is that enough people for a proper game
        - what's the smallest group that can play
        - does the game stretch to six
    - answer: A game lasts roughly 5 to 10 minutes per player, so 10 to 20 minutes with two and 30 to 60 with six.
      asks:
        - how long does a game take
        - duration
        - how many minutes with four people
        - we have half an hour before dinner, will we finish
        - how long will six of us be playing
        - the kids go to bed in forty minutes and there are three of us, can we fit a game in
        - Tom reckons five people will be at this all evening, roughly how much time should we allow
        - how much time per person
        - how long does it take
    - answer: Judge the age for yourselves, as the rulebook gives no age range.
      standing: silent
      asks:
        - what age is it for
        - recommended age
        - is it suitable for kids
        - is my six year old too young
        - my nephew is only in reception and can barely count, is he old enough for this
    - answer: Each of 2 to 6 people plays for themselves; the rulebook has no solo or team rules.
      standing: silent
      asks:
        - can I play alone
        - solo mode
        - can we play in teams
        - is there a partners variant
        - Mum and I want to pair up against the boys, is there a two against two version
        - nobody else is home this afternoon, is there a way to play it by myself
    - answer: Saša Celinščak is credited with the game.
      asks:
        - who designed the game
        - designer
        - who made this
        - who is the author
        - whose name is on the rules as inventor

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
    - what is this game about
    - explain the idea in one sentence
    - why would I want to move somebody else's pawn
    - I've never played, what should I be aiming for
    - should I be protecting my own pieces
    - Gran has just sat down and wants to know what she is supposed to be achieving, what do I tell her
    - are we trying to dump each other down the hole or to get there ourselves
    - before we get into the details, what is the big idea behind all this shoving
    - is the whole point to keep my two astronauts alive while the others get sucked in
    - what am I playing for
  facts:
    - answer: Roll the die, then push an opponent towards Singularity or pull yourself away from it; when one player is left on the board, the highest count of pieces wins.
      asks:
        - what are the rules
        - explain the rules
        - rules in short
        - give me the gist of the game
        - teach me this game
    - answer: "Reaching Singularity is bad for a piece's owner: this is no race, and you score by pushing other players' pieces in."
      asks:
        - I thought it was a race to get my own pieces to the middle
        - is it a race to the middle
        - am I meant to reach the black hole or avoid it
        - do I want my guys to get to the end
        - is falling into Singularity good or bad
        - Dan keeps trying to get his own men to the centre first like in Ludo, has he got it the wrong way round
        - my red guy is way ahead of everybody else on the track, is that good news or bad news
        - I thought this was a race, so why is everyone happy when my counter gets further along
        - do I want my own pieces to reach the black hole
        - the first who arrives to the centre is the winner, yes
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
    - we tipped everything out on the carpet and want to be sure it's all there, what should we have
    - I picked this up at a charity shop with no insert, which bits belong in it
    - what bits are included
  facts:
    - answer: There are 24 cards.
      asks:
        - how many cards are in the deck
        - deck size
        - total number of cards in the game
        - I count 23 cards, have we lost one
        - the dog got at the pack and I can only find twenty, how many were there when new
        - I'm ordering sleeves for the cards, how many do I need to cover the lot
    - answer: There are 12 pieces, a pair in each of six colours.
      asks:
        - how many pieces are there in total
        - how many colours are there
        - number of pawns in the box
        - we found eleven counters, should there be more
        - there are two blue men but only one yellow in the bag, has one gone missing
        - Sam counted ten little figures when tidying up, how many should the set have altogether
        - how many figures does the set come with
    - answer: The game uses one ordinary die with six sides.
      asks:
        - what kind of die does it use
        - how many dice
        - is it a d6
        - we lost the dice, what do we replace it with
        - do I roll one die or two
        - there's just a single cube with spots in here, should there be a second one
        - can we borrow the ordinary die from Monopoly, or is this one special
        - I thought we roll two dice
        - we seem to be a die short, should there be a pair
        - do I throw one die or two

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
    - the board is unfolded and four of us are sitting here, what needs doing before anyone rolls
    - we want a rematch, how do we reset everything for a fresh game
    - what are the steps to get ready
  facts:
    - answer: Each player has 2 pieces of one colour, whatever the number of players.
      asks:
        - how many pieces do I get
        - pawns per player
        - do we get extra pieces in a two player game
        - how many counters each
        - do both my tokens have to be the same colour
        - Ellie has grabbed four men because there are only three of us, how many should she have
        - I've picked purple, how many of these little ships do I take from the bag
        - with just the two of us, do we each run a couple of colours or only one pair
    - answer: All pieces begin on the planet marked START.
      asks:
        - where do the pieces start
        - where do I put my guys at the beginning
        - do we all begin on the same space
        - which planet do we set our pawns on
        - I've got my two orange guys in my hand, which spot do they go on to begin with
        - does each colour have its own home corner, or do we all pile onto one world at the outset
        - Ben put one man on the planet and kept the other off the board, should both be on from the beginning
        - where does everyone line up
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
    - how many times do we each roll to choose who leads off
    - everything is laid out and all three kids want to go first, how is it settled
    - Maya threw a 2, I threw a 5 and Joe a 3 before the game, so who opens
    - Dad says he begins because he owns the game, is there a proper way to choose
    - I got the smallest number when we all chucked the dice at the outset, does that mean I lead
    - she won the last game and thinks that lets her open this one, is that the rule
    - we each had one throw before playing and mine was biggest, do I get the first go
    - we're ready to begin but nobody knows whose go it is, what do we do
    - who moves first
    - does a big number mean I begin
    - youngest starts, right
    - lowest roll goes first, doesn't it
  links:
    - to: singularity.turn-order
      type: triggers
      why: The first player begins the turn order, which then runs to the right.

- id: singularity.card-deck
  kind: setup
  title: Setting up the deck
  names: [deck, card deck, draw pile]
  answer: Shuffle the cards into a face-down deck on the table, and deal none to the players.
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
    - the men are on the planet and there's still this pack in the box, what happens with it before we begin
    - we're laying the game out, does the pile of cards go in the middle or get handed round
  facts:
    - answer: The deck is shuffled before play and lies face down on the table.
      asks:
        - do we shuffle the cards before starting
        - is the deck face up or face down
        - should I mix the pack first
        - which way up does the draw pile go
        - the pack is still in order from the factory, should we jumble it up before the first go
        - Leo laid the pile picture side up so we can all see the top one, is that right
        - when getting ready, do we spread the cards out for all to read or keep them turned over
        - does the pile need shuffling
    - answer: You begin with no cards; the rulebook has no opening deal, and the whole deck goes face down.
      standing: silent
      asks:
        - how many cards do we start with
        - starting hand
        - do we deal cards at the beginning
        - how many do I deal to each person
        - does everybody get a card before the first turn
        - Nina is handing everybody three cards before we've even rolled, is she meant to
        - we've just begun and I've nothing in my hand, should I have been dealt something
        - do we share the whole pack out between the four of us at the outset
        - is there an opening deal
        - what is the opening hand size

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
    - I've just thrown a 4 and I'm staring at the board, what am I actually allowed to do with it
    - Kim says each go is a choice between hurting someone and helping yourself, how does that work
    - the dice has come round to me for the first time in ages, remind me how a go works
    - what can I do with my roll
  facts:
    - answer: Opponents' pieces may be moved forwards, towards Singularity, while your own go only backwards from an ordinary space.
      asks:
        - can I move other people's pieces
        - which way do I move an opponent
        - can I push my friend's pawn
        - am I allowed to shove his guy towards the black hole
        - my sister just picked up my blue man and walked him three nearer the middle, can she touch my stuff
        - I threw a 2 and want to use it on Raj's yellow counter, which direction does it travel
        - can I spend my throw on somebody else's colour instead of mine
        - he keeps moving my pawn, is that allowed
        - it is permitted to move the figure of other player
        - my brother moved MY one and it's not his, is he allowed
        - can I move myself forwards on an ordinary space
        - Jo is walking her own man towards the centre from an ordinary spot, isn't that the wrong direction
        - can I move my own piece towards the middle
        - I can advance my own figure to take a card
        - own piece fwd allowed
        - I want my one to go nearer the hole, can it
    - answer: "You do one or the other on a turn, never both: move opponents forwards, or move your own pieces backwards."
      asks:
        - do I move my piece or someone else's
        - is it attack or retreat each go
        - can I attack and retreat in the same turn
        - whose counters does my throw apply to
        - who chooses which colour gets moved
        - after pushing a rival, do I also get to pull myself back
        - Lou shoved my man three and then reversed her own three as well, does she get to do the two things
        - the die says 2, is that for my colour or for theirs
        - can I push him and pull myself back on the same roll
        - do I get to move both mine and theirs
    - answer: Only your own pieces may be moved backwards from an ordinary space, away from Singularity; opponents' go only forwards.
      asks:
        - which way do my own pieces move
        - how do I get my guy away from danger
        - can I retreat instead of attacking
        - how do I save my own pawn
        - can I move my own piece backwards
        - my red one is getting close to the middle, can I spend my 5 running him the other way
        - I'd rather look after myself this go than shove anyone, which way does my counter travel
        - he used his 3 to edge his own ship further from the hole, is that a legal go
        - must I always push someone, or may I flee
        - can I run away from the hole
        - which direction is safe for me
        - I'm scared of the hole, can my one go back instead
        - it is permitted to go back with my own figure
        - can I normally send an enemy backwards
        - he wants to drag my guy away from the hole on a plain square, don't rivals only go inwards
        - can I rescue another player by moving them back from a plain space
        - Dad feels sorry for the little one and keeps reversing her man for her, is that a legal move
        - can I drag an opponent backwards
        - he pulled my pawn backwards to set up a capture, can he
        - we've made an alliance, may I use my throw to take his counter out of danger
        - I can make the piece of my adversary go back, away from the centre
        - move opp piece back towards start ok
        - from a plain square, may my own pawn advance
        - nowhere near the Event Horizon, which way do my own pieces go
    - answer: A piece moves exactly as many spaces as the die shows, no fewer and no more.
      asks:
        - how far do I move
        - how many spaces does a piece go
        - I threw a five, how many squares is that
        - can I move fewer spaces than I rolled
        - what does the number on the die mean
        - the dice says 6 but I only fancy nudging her four along, must it be the full amount
        - Ollie threw a 3 and shifted my man four steps, how many should it have been
        - I rolled a five, can I move just three
        - can I stop short
    - answer: You roll once a turn, even on a six; the rulebook gives no extra roll for any number.
      standing: silent
      asks:
        - do I roll again on a six
        - how many rolls per turn
        - does a six give me another go
        - is there a bonus for throwing a 6
        - my son got a six and grabbed the dice for a second throw like in Ludo, does he get one
        - I don't like the 1 I threw, do I get more than a single throw each go
        - I got a 6, do I get another go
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
    - four little men have ended up huddled on one circle, does that change how they get moved
  facts:
    - answer: Pieces on the same space may move together, each going the full roll, except forwards from the Drop Zone.
      asks:
        - can I move a whole stack at once
        - two enemies are on one space, can I push both
        - both my guys are on the same square, can they go back together
        - can pieces on the same spot move together
        - can I shove the entire pile with one roll
        - red and yellow are both on the same dot and I threw a 4, can I send the pair of them along
        - Anna shoved three of our counters in one go because they were standing together, is that cheating
        - my two ships are parked side by side on one spot, can a single throw pull them both to safety
        - if I shift a clump of three rivals with a 5, does each of them travel the full five
        - he says I can only ever budge one man even when they're heaped on one square, is he right
        - can a bunch travel as one
        - two rivals are on one square, can I shove both
        - can I drag both of mine back together
        - two figures stay in the same normal field, I can move them both
        - two different opponents are standing on the same ordinary space, does one roll push them both
        - two different rivals share a square, does one roll push the pair of them
    - answer: Any number of pieces may share a space; the rulebook sets no limit.
      standing: silent
      asks:
        - can two pieces be on the same space
        - how many pawns fit on one square
        - is there a maximum stack size
        - there are already five counters crammed on that circle, is there room for a sixth
        - Max says a spot is full once two men are on it, is that so
        - can different colours share a spot
    - answer: Pieces share the space, and no rule knocks one off or sends it home. If the piece already there is the mover's own, the new arrival moves again.
      standing: silent
      asks:
        - can I land on an occupied space
        - does landing on someone knock them off or send them home
        - do I capture a piece by landing on it
        - I pushed blue onto the spot where yellow was standing, does yellow get booted back to the beginning
        - she came down on top of my man and wants to take him off like in Ludo, can she
        - I landed on him so he goes back to start, right
        - do I capture by landing on a piece
        - can I stop on a square that someone is already on
  links:
    - to: singularity.turn
      type: modifies
      why: A group move lets one turn's roll carry several pieces that share a space.
  meets:
    - those: [singularity.magnetar, singularity.pulsar, singularity.accretion-disk, singularity.relativistic-jet]
      answer: Pieces that share the {that} may move together, but its limit on leaving holds for the whole group.
    - those: [singularity.singularity, singularity.exact-roll]
      answer: A group can be moved into Singularity together on an exact roll, and the mover keeps every opposing piece in it.

- id: singularity.opponent-lands-on-you
  kind: rule
  title: Landing an opponent on your piece
  names: [opponent lands on you]
  answer: An opponent that you move onto one of your own pieces moves the same number of spaces again; on anyone else's piece it just stops.
  text: |
    Your pieces give a boost to opponents that you push onto them. If the opposing piece that you are moving lands where you have a piece, you move it on by the same count a second time. A roll of 3, for example, carries it 3 spaces and then 3 more.

    It is the piece that arrived that moves again. Yours stays where it is.
  source: The Play
  asks:
    - I pushed her onto the space where mine is, does something extra happen
    - I pushed an opponent onto my own piece, what happens
    - enemy lands on my space
    - I moved her pawn and it ended up on my square
    - what happens when I put a rival on the spot where I am
    - opponent bounces off my piece
    - does an enemy move again if I land it on mine
    - boosting an opponent with my piece
    - I shoved my mate's guy onto my guy, does he keep going
    - double move for an opponent
    - I threw a 4 and walked Sara's yellow man onto the circle where my red one stands, what happens next
    - he shoved my counter onto his own and then shoved it along again, is he allowed to do that
    - can I use my own guy as a springboard to fling someone else further towards the hole
    - the rival I was pushing finished right on top of me, does something special happen
    - Mum moved me five, I hit her piece, and she says that makes it ten, is that a real rule
    - what if the one I'm pushing ends on my spot
    - does my piece act as a trampoline for enemies
    - I put the figure of my adversary on the field where is mine, what then
  facts:
    - answer: An opponent that you land on your piece moves the same number of spaces again; there is no new roll.
      asks:
        - how far does the opponent go after landing on me
        - do I roll again when I put an enemy on my space
        - I pushed him 3 onto my pawn, is it another 3
        - is the enemy's second move the same distance
        - her blue ship came down on mine after my 2, do I throw afresh or reuse the 2
        - I nudged Tom's man six and he met my counter there, how many further steps does he take
        - I pushed him onto my square, do I roll again
    - answer: The opponent's piece moves again when you land it on yours, and yours stays where it is.
      asks:
        - which piece moves on when I land an enemy on mine
        - does my pawn get bumped when I push someone onto it
        - is it his piece or mine that goes again
        - do I get knocked off by the rival I just moved onto me
        - I pushed green onto my red and one of them has to carry on, is it green or red
        - after I dump his counter on my spot, does my own man have to shift to make room
    - answer: An opponent that you land on your piece must move the same distance again; it is not a choice.
      asks:
        - do I have to move the opponent again after landing on me
        - is the enemy's extra move optional
        - can I leave his piece sitting on my space
        - can I skip the second push
        - I've pushed her onto my square and would love to leave her there, must she carry on
        - Pete put my man on top of his and stopped, isn't he obliged to send me on again
  links:
    - to: singularity.turn
      type: modifies
      why: Landing an opponent on your piece adds a second move to your turn.

- id: singularity.own-piece-lands-on-you
  kind: rule
  title: Landing on your own piece
  names: [own piece lands on you]
  answer: A piece of yours that lands on your other one moves the same number of spaces again; on an opponent's piece it just stops.
  text: |
    Your two pieces can help each other. When the one that you are moving lands where the other stands, it goes on by the same count a second time. A roll of 2, for example, takes it 2 spaces and then 2 more.

    The piece that was already there stays put.
  source: The Play
  asks:
    - I retreated onto my other piece and they say I go again
    - what happens when I land on my own piece
    - my pawn landed on my other pawn
    - I moved back onto my second guy, what now
    - landing on my own colour
    - do I move again if I land on myself
    - both my counters ended up on one square after I retreated
    - double move backwards
    - can I use my other piece to escape further
    - I pulled my front man back three and he came down on my rear one, does anything happen
    - Lucy retreated one of her reds onto her other red and then retreated it some more, is that allowed
    - my two ships are four apart and I threw a 4, do I get a boost for joining them up
    - can I use my back counter as a stepping stone to get my front one further from the hole
    - he ran away six on a throw of three because he touched down on his own colour, is that right
    - what if I retreat onto myself
    - my one went back and landed on my other one, do I get to go more
  facts:
    - answer: A piece of yours that lands on your other one moves the same number of spaces again, with no new roll, and the other stays put.
      asks:
        - how far do I go after landing on my own piece
        - do I roll again when I land on my own colour
        - which of my two pawns keeps going
        - I went back 2 onto my other guy, do I go 2 more
        - I reversed five onto my own second man, is the next hop five as well or a fresh throw
        - one of my blues has backed onto the other blue, does the newcomer carry on or the one already there
        - how big is the hop off my own man
    - answer: A piece of yours that lands on your other one must move the same distance again; it is not a choice.
      asks:
        - do I have to move again after landing on my own piece
        - can I stop on my other pawn
        - is hopping off my own piece optional
        - I'd rather keep my two together, can I decline the second move
        - I backed my guy onto his partner and like it there, am I made to keep going
        - Ravi reversed onto his own counter and just stayed, shouldn't he have had to hop on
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
    - I've been holding this thing I drew three goes ago and now I want to use it, what do I do
    - Ivy slapped down a card and did what was written on it, is that all there is to using one
    - I already have two in my hand, how do I actually cash one in
    - he read his card aloud and carried out the instruction, is that how they are meant to be used
    - how do I activate a card
  facts:
    - answer: You may play a card on any player's turn, yours or not, within what its instructions allow.
      asks:
        - on whose turn can cards be played
        - can I play cards at any time
        - can I use a card during another player's turn
        - are cards only for my own go
        - I've got a handy one saved up, during whose goes am I allowed to spend it
        - Dad thinks cards are only for when you're holding the dice, when can they really be used
        - somebody butted in with a card while I was taking my go, can they
        - can other people use their cards against me while I'm moving
        - cards are only for your own turn, right
    - answer: Play as many cards as their instructions allow, before or after rolling; the rulebook sets no limit and no fixed moment.
      standing: silent
      asks:
        - how many cards can I play in one turn
        - can I play two cards in a row
        - do I play a card before or after rolling
        - Zoe put down three cards one after another on a single go, is there a cap on that
        - I want to see my throw before deciding on this card, does it have to come first
    - answer: You still roll and move after playing a card, unless the card says otherwise; the rulebook does not say that a card takes their place.
      standing: silent
      asks:
        - does playing a card use up my move
        - can I play a card and still roll
        - I used a card at the top of my go, do I still throw the dice and shift someone
        - he says laying a card is my whole go and I can't move too, is that so
    - answer: Only the card's own text can tell you whether it stops a move that has begun; the rulebook does not say.
      standing: silent
      asks:
        - can a card cancel a move that has already started
        - is it too late for a card once the piece has been moved
        - she had already counted out the spaces when I produced my card, does it undo them
  links:
    - to: singularity.played-cards
      type: triggers
      why: Playing a card sends it to the bottom of the deck.

- id: singularity.played-cards
  kind: rule
  title: Used cards
  names: [played cards, discard, discard pile]
  answer: A card that has been played goes underneath the deck, so there is no discard pile and it can be drawn again.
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
    - can a played card be drawn again later
    - I've done what the card told me and it's still lying in front of me, where does it go now
    - Amy has started a face up heap of finished cards next to the pack, is that right
    - he used his card and tucked it back in his hand for another time, can he do that
    - she put her spent card on top of the pile so I'd draw it next, shouldn't it go underneath
    - we've been tossing used ones into the box lid, are they supposed to come round again
    - I've just drawn the very card Ben played earlier, should it have been back in the pack
    - once its effect is over, do I bury the card in the middle of the pile or slide it beneath
    - is a card single use
    - where do I discard
  links:
    - to: singularity.card-deck
      type: modifies
      why: Used cards refill the deck from the bottom.

- id: singularity.turn-order
  kind: rule
  title: Turn order
  names: [next player, order of play]
  answer: The player on your right goes next, so play runs anticlockwise.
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
    - which neighbour plays after me
    - I've shifted my man and I'm done, and both my neighbours are reaching for the dice, whose is it
    - Kate won the throw to begin and has had her go, who comes after her
    - do we carry on in order of our opening throws, or just go round the table
    - we stopped for tea straight after Omar's move, who should be playing now
    - there are five of us in a circle and I've just finished, who gets the dice from me
    - Jack says whoever I just pushed gets to go next, is that how it works
    - after my little brother has moved and played his card, which seat is up
    - where does the die go when I'm done
    - who goes after me
    - who's after me

- id: singularity.drop-zone
  kind: space
  title: Drop Zone
  names: [dropzone]
  answer: Only one piece may be moved forward from the Drop Zone, never a group, and it must be an opponent's.
  text: |
    However many pieces wait in the Drop Zone, a move forward from it takes only one of them, and that piece must be another player's.

    The rules for START are printed under this heading, but the rulebook never says that the two are the same place, and it has no picture of the board.
  source: Spaces, Drop Zone
  asks:
    - what does the Drop Zone do
    - Drop Zone rule
    - how do pieces leave the Drop Zone
    - there's a pawn in the Drop Zone, can I push it
    - what is special about the drop area
    - launching someone from the Drop Zone
    - a few of us are waiting in that launch area the rules call a zone, how does anyone get shifted out
    - there's a patch marked drop something with counters in it, what's the rule there
  facts:
    - answer: Only one piece may be moved forward from the Drop Zone, even when several are there.
      asks:
        - how many pieces can I move out of the Drop Zone
        - can I move a group from the Drop Zone
        - can I push both of her pawns out of the Drop Zone together
        - is it one at a time from the Drop Zone
        - everyone's piled in the Drop Zone, can I shove the lot
        - red, blue and yellow are all in the drop bit and I threw a 4, do they all go or just one
        - Mia swept three men out of the drop area on one throw, wasn't she limited to a single one
        - I know heaps can normally travel together, does that still hold when they're leaving the drop place
        - both of Sam's ships are in the dropping zone, do I have to choose between them
        - how many can I launch from the drop area
        - can I launch both of his pieces out of the drop zone together
        - I moved several off that space together and they say only one
        - from the drop zone I can take two figures of adversaries together
    - answer: You can move another player's piece forward from the Drop Zone, but never your own.
      asks:
        - whose piece can I move from the Drop Zone
        - can I move my own piece forward out of the Drop Zone
        - does it have to be an enemy that leaves the Drop Zone
        - can I pick any opponent in the Drop Zone
        - my own guy is in the drop area next to hers, can he be the one I send forward
        - he wants to advance his own colour out of the drop patch, doesn't it have to be a rival's
        - three different colours are in the drop bit, is it up to me whose man gets launched
  links:
    - to: singularity.group-move
      type: overrides
      why: The Drop Zone lets only one piece go forward, so no group move starts there.

- id: singularity.start
  kind: space
  title: START
  names: [start space, start planet, planet start]
  answer: You cannot move your own pieces while they are on START, but you may move an opponent's piece off it.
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
    - nobody has moved yet and I've thrown a 3, whose man am I supposed to use it on
    - my two counters are still sitting on the home world after three rounds, how do they ever get going
    - what's the deal with the big round world where all the men begin
    - what is special about the first space
  facts:
    - answer: You may move an opponent's piece off START, and opponents may move yours; START protects nobody.
      asks:
        - is START a safe space
        - can others move my piece off START
        - am I safe once I'm back home
        - can I push an opponent off the starting planet
        - I got my red all the way home and Ella shoved him straight out again, isn't he protected there
        - Tom says nobody can touch his ship while it's on the home planet, is that true
        - her last man is hiding back at base, am I allowed to kick him onto the track
        - is home base a sanctuary
        - I'm back home so nobody can touch me, right
        - his piece is still on start, may I move it
        - the figure of adversary is on start, I can bring it out
        - can I move someone else's piece from START
        - may I push a rival's pawn out from the first planet
        - his man is still on START, am I allowed to shift it
        - is somebody else's piece on START mine to move
    - answer: Any roll can push an opponent's piece off START; the rulebook asks for no six or other special number.
      standing: silent
      asks:
        - do I need a six to get out of START
        - what roll gets a piece off the first planet
        - is there a special number to leave home
        - can any number bring an enemy out
        - I threw a 2 and want to launch Dad's counter from the planet, or does it take a six like Ludo
        - she says my 1 is too small to get anybody off the home world, is there a minimum
    - answer: You cannot move your own piece off START, whatever you roll; only an opponent's piece can be moved from there.
      asks:
        - can I move my piece off START
        - can I bring my own man out of START
        - may I move my own pieces from the starting planet
        - nobody will push my man off the home world, can I get him going on my own
        - both mine are still on the first planet, what do I do with my roll
        - I rolled a six, can I come out
        - can I get myself going from home
        - he's trying to walk his own pawn out from the beginning
        - I made it home to START, am I allowed to leave again on my own roll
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
    - my blue man is three steps out and I threw a 3, may he go back onto the planet he came from
    - Rosa reversed her counter right back onto the home world, I thought you couldn't once you'd left
    - he says the first planet is closed once the game is under way, can I really not retreat onto it
    - I got launched last go and want to undo it, can my ship fly back to where it began
    - can a piece return to where it began
    - am I allowed to reverse my pawn all the way onto START
  facts:
    - answer: A roll that is too high cannot take a piece back to START; it needs the exact number.
      asks:
        - do I need an exact roll to return to START
        - I'm two from START and rolled a five, can I go home
        - what if I overshoot the starting planet
        - what number do I need to get back to base
        - can I go backwards past START
        - my guy is one step from home and I threw a 4, can he just stop on the planet
        - Ali was three out, threw a 6 and plonked himself back on base, doesn't it have to be spot on
        - I'm four squares from where we all began, is a 4 the only throw that gets me back there
        - running away with a 5 would take me off the beginning of the track, does that count as getting home
        - does getting home need a precise throw
        - I'm two from home and rolled a five, do I get back
        - my roll is more than I need to get home, can I just stop there
        - the number is more big than the distance to start, I can enter
    - answer: A piece that has reached the Event Horizon can never move back to START.
      asks:
        - I'm beyond the horizon, can I still get all the way home to START
        - return to the first planet after crossing the line
  links:
    - to: singularity.start
      type: modifies
      why: Going back to START takes an exact roll.

- id: singularity.take-card
  kind: space
  title: Take Card
  names: [take card space, card space, take a card]
  answer: You draw one card for landing any number of pieces on Take Card, to play now or keep unless the card says otherwise.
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
    - the man I was moving finished on a circle with a little card drawn on it, do I get something
    - what do I get for stopping on the draw spot
  facts:
    - answer: You draw just one card on Take Card, however many pieces you land there.
      asks:
        - how many cards do I get on Take Card
        - I landed three pieces on Take Card, do I get three cards
        - does a stack on the card space draw more than one
        - is Take Card one per piece
        - I shoved a heap of four onto the pick-up square and Jo says that's still only one card, is it
        - two counters came down together on the card spot and he helped himself to two, is that right
        - one card or one each when several land on the draw spot
        - I landed three pieces on the card space so I get three cards, right
    - answer: You may play a card as soon as you draw it or keep it for later, unless the card says otherwise.
      asks:
        - can I keep a card for later
        - do I have to play a card straight away
        - can I use a card I just drew
        - may I save the card I picked up
        - can I hang on to this one until I need it
        - I just picked this up from the card square and it's no use yet, can I sit on it
        - Meg drew from the pile and used it that very second, doesn't she have to wait a round
        - he says whatever I draw must be done on the spot, can't I tuck it away for an emergency
        - do I have to play the card as soon as I draw it
        - what do I do with a card that I am saving for later
        - may I hang on to a card unplayed
    - answer: You draw nothing for passing over Take Card or staying on it; only landing there earns a card.
      asks:
        - do I get a card for passing over Take Card
        - do I have to stop on the card space
        - I'm still sitting on Take Card, do I draw again
        - I went past the card square, do I pick up
        - my 5 carried her man across the pick-up spot and two beyond, do I draw on the way
        - Lee hasn't left the card circle since last go and wants another one, does he get it
        - I only hopped through the square with the card picture without stopping, is that worth anything
        - my figure only goes through the card field, I take or no
    - answer: The player who made the move draws the card on Take Card, whoever owns the piece.
      asks:
        - does the owner or the mover draw on Take Card
        - do I still get the card if the man I land there isn't mine
        - Ola moved my counter to the card circle and took the card herself, shouldn't it be mine
    - answer: You draw a card for landing your own piece on Take Card, just as for an opponent's, whichever way it was moving.
      asks:
        - I backed my own ship onto the spot that says to pick one up, does that earn me a draw
        - do I draw if I retreat onto Take Card
        - own piece lands on card space going backwards, card
    - answer: A card whose text says to play it immediately must be played then; any other card may be kept for later.
      asks:
        - what if the card itself says it can't be kept
        - on the card is written use now, I can still hold it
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
  meets:
    - those: [singularity.wormhole, singularity.event-horizon, singularity.event-horizon-cards]
      answer: Take Card gives one card however many pieces land there, while {that} gives one for each piece. In both cases the player who moved draws.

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
    - my man has ended up on the star with the magnetic loops round it, what does that do to him
    - there's a spot where you can only get away with a one, three or five, what's that about
  facts:
    - answer: A piece can leave a Magnetar on an odd roll (1, 3 or 5), and cannot on an even one (2, 4 or 6).
      asks:
        - what do I need to roll to leave the Magnetar
        - is the Magnetar odd or even
        - I rolled a 4, can I move off the Magnetar
        - can I get off the Magnetar with a 3
        - how do I escape the Magnetar
        - I'm on the magnet thing and threw a 2, Sue says I can't budge, is she right
        - he walked his ship off the magnetic star with a 6, shouldn't it have been an odd throw
        - my red has been glued to the magneto square for three goes, which numbers set him free
        - I threw a 5 while sitting on the odds-only star, am I free to go
        - which throws work on the magnet
        - the magnetar is the even one, right
        - stuck on the magnetar with a four
        - on magnetar with pair number, I can go out
    - answer: "An opponent's piece, like your own, can be moved off a Magnetar only on an odd roll: 1, 3 or 5."
      asks:
        - can I push an opponent off the Magnetar with an even number
        - does the Magnetar hold enemy pieces too
        - her pawn is on the Magnetar, do I need odd to shove it
        - does the Magnetar protect my piece
        - Dad's counter is on the magnet star and I've got a 4, can I still shove him
        - she says the odd numbers thing only binds the owner, so can she push me off the magnet with anything
        - I threw a 1 and yellow is parked on the magnetic spot, may I nudge him along
        - does the odd thing apply to my own retreat too
    - answer: A piece leaves the Magnetar only on an odd roll, and the Pulsar only on an even one.
      asks:
        - magnetar vs pulsar
        - difference between Magnetar and Pulsar
        - which one is odd and which is even
  links:
    - to: singularity.turn
      type: modifies
      why: A Magnetar lets your turn's roll move its pieces only when the number is odd.
  meets:
    - these: [singularity.magnetar, singularity.pulsar]
      those: [singularity.accretion-disk, singularity.relativistic-jet]
      answer: "{this} limits which numbers can move a piece off it, and {that} limits the direction. Each applies only to a move that starts there."

- id: singularity.accretion-disk
  kind: space
  title: Accretion Disk
  names: [accretion disc, disk, disc, accretion]
  answer: A piece on the Accretion Disk can leave only forwards, towards Singularity, by the number rolled.
  text: |
    The Accretion Disk is a one-way space. A move that begins here has to go forwards, towards Singularity, and covers as many spaces as the die shows. Nothing moves backwards off it. A piece that is only arriving or going past is not affected.

    The rulebook does not say whether this lets you move your own piece forwards.
  source: Spaces, Accretion Disk
  asks:
    - what does the Accretion Disk do
    - Accretion Disk rule
    - I landed on the Accretion Disk, what now
    - forward only space
    - which space only lets you go forwards
    - what's that swirly ring square
    - which way do pieces leave the Accretion Disk
    - my counter stopped on the flat whirl of dust and gas, what does that mean for him
    - there's a spot where things can only carry on towards the hole, how does that one work
  facts:
    - answer: No piece may be moved backwards off the Accretion Disk, not even your own; it leaves only forwards.
      asks:
        - can I move backwards from the Accretion Disk
        - my guy is on the disc, can I retreat
        - can I pull my piece away from Singularity off the disk
        - can I go back towards START from the accretion space
        - I'm on the spinning ring thing and threw a 3, Ben says I can't run away, is that true
        - she reversed her own man off the swirling disc, isn't that one inwards only
        - my blue is on the dusty plate space and I want him further from the middle, can he back off
        - he says nobody retreats from the whirlpool square whatever they throw, is he right
        - is reversing banned on the swirl
        - my figure is on accretion disk, I can go back with it
    - answer: You can push an opponent forwards off the Accretion Disk, by the number on the die.
      asks:
        - can I push an opponent off the Accretion Disk
        - how far does a piece move from the disk
        - his pawn is on the disc, can I shove it onwards
        - do I need a special number for the Accretion Disk
        - Kim's ship is on the swirl and I threw a 4, do I send it four nearer the centre
        - he shoved me off the orange ring towards the hole with a 2, does any number do that
        - a rival is sitting on the forwards-only spot, does he go just one step or my whole throw
        - can he push me off the disk
    - answer: A piece leaves the Accretion Disk only forwards, and the Relativistic Jet only backwards.
      asks:
        - accretion disk vs relativistic jet
        - difference between the disk and the jet
        - which one is forward only and which is backward only
    - answer: A piece that lands on the Accretion Disk stays there until a later move takes it forwards; the rulebook gives no move just for landing.
      standing: silent
      asks:
        - does the disk drag me forward by itself when I land on it
        - just landed on the disc, do I slide on straight away
        - when it arrives on accretion disk it must go forward again immediately
    - answer: A piece may land on the Accretion Disk or pass over it in either direction; only a move that starts there has to go forwards.
      asks:
        - can I retreat past the accretion disk without stopping on it
        - may I move backwards onto the disk
        - going back through the disc ok
  links:
    - to: singularity.turn
      type: modifies
      why: The Accretion Disk rules out the backward move that a turn normally offers.
  meets:
    - those: [singularity.relativistic-jet]
      answer: A piece leaves the Accretion Disk only forwards, towards Singularity, and the Relativistic Jet only backwards, away from it.

- id: singularity.wormhole
  kind: space
  title: Wormhole
  names: [worm hole, wormholes]
  answer: A piece that lands on one end of the Wormhole jumps to the other end, and you draw a card for each piece that you send through.
  text: |
    The Wormhole joins two spaces. Land a piece on one of them and it is carried across to the other. Whoever made the move draws one card per piece sent through.

    The rule names no entrance or exit. The rulebook does not say whether it can carry a piece back out past the Event Horizon.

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
    - the man I moved stopped on one of those two linked swirls, where does he go and what do I get
    - there's a shortcut tube joining two places on the board, how do we use it
  facts:
    - answer: A piece that lands on either end of the Wormhole must jump to the other end, whoever owns it.
      asks:
        - do I have to go through the Wormhole
        - is the Wormhole optional
        - can I stay on the portal without jumping
        - where does a piece go after landing on the Wormhole
        - do enemy pawns get teleported as well
        - I pushed Ana onto the mouth of the tunnel and she'd rather stay there, does she have to pop out the far end
        - he landed my counter on the warp gate and whisked it across the board, is that really what happens
        - my ship finished its move on the space tunnel, can I say no thanks to the jump
        - where does the tunnel come out
        - does my own piece go through the wormhole too
    - answer: You draw one card for each piece that you land on the Wormhole and send through, whoever owns it.
      asks:
        - do I get a card for the Wormhole
        - how many cards for going through the Wormhole
        - I sent two pawns through the portal, how many do I draw
        - is there a reward for teleporting a piece
        - three men went down the tunnel together on my go, do I pick up one card or three
        - Finn zapped my guy through the warp and then helped himself from the pack, does that earn a card
        - I just sent a counter down the shortcut and out the other side, do I draw for that
        - what do I earn for a warp
        - two pieces went through the wormhole, is that two cards
        - three figures pass by the wormhole together, how many cards I take
    - answer: The Wormhole takes only a piece that lands on it; one that passes over does not jump, and earns no card.
      asks:
        - do I teleport if I pass over the Wormhole
        - do I have to land exactly on the Wormhole
        - can I walk past the portal
        - does moving across the Wormhole space suck me in
        - my 6 takes her over the tunnel mouth and two further, does she get sucked through on the way
        - he says just touching the warp spot while counting is enough to jump, don't you have to finish there
        - I moved over the portal without stopping
        - card for walking past the wormhole
        - my one went over the wormhole but didn't stop, does it go in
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
    The Relativistic Jet is a one-way space. A move that begins here has to go backwards, away from Singularity, and covers as many spaces as the die shows. Nothing moves forwards off it. A piece that is only arriving or going past is not affected.

    The rulebook does not say whether this lets you move an opponent's piece backwards.
  source: Spaces, Relativistic Jet
  asks:
    - what does the Relativistic Jet do
    - Relativistic Jet rule
    - I landed on the Jet, what now
    - backward only space
    - which space only lets you go backwards
    - what's that beam square
    - which way do pieces leave the Relativistic Jet
    - my counter stopped on the stream of light shooting out of the hole, what does that mean for him
    - there's a spot where things can only head away from the middle, how does that one work
  facts:
    - answer: No piece may be moved forwards off the Relativistic Jet, not even an opponent's; it leaves only backwards.
      asks:
        - can I push an opponent forwards from the Relativistic Jet
        - can they shove me towards the black hole while I'm on the Jet
        - can a piece go forward off the Jet
        - her pawn is on the jet space, can I advance it
        - Ben's man is on the blast of light and I threw a 3, he says I can't push him inwards, true
        - she shoved my ship towards the hole from the beam square, isn't that one outwards only
        - I'm parked on the rocket exhaust thing, can anybody send me nearer the centre from here
        - he says nothing advances from the relativity space whatever you throw, is he right
        - is advancing banned on the beam
        - he's hiding on the jet, can I push him
        - the figure of adversary is on the jet, I can move it to the centre
    - answer: You can move your own piece backwards off the Relativistic Jet, by the number on the die.
      asks:
        - can I move my own piece back from the Jet
        - how far does a piece move from the Relativistic Jet
        - my guy is on the Jet, can I retreat
        - do I need a special number for the Jet
        - my own red is on the beam and I threw a 4, does he go four away from the hole
        - Kim reversed her own man off the plume with a 2, does any number do that
        - I'm on the backwards-only spot, do I retreat a single step or my whole throw
        - can I leave the jet myself
    - answer: A piece that lands on the Relativistic Jet stays there until a later move takes it backwards; the rulebook gives no move just for landing.
      standing: silent
      asks:
        - does the jet fire me backwards as soon as I land on it
        - just landed on the jet, do I shoot back straight away
        - when it arrives on the jet it must go back again immediately
    - answer: A piece may land on the Relativistic Jet or pass over it in either direction; only a move that starts there has to go backwards.
      asks:
        - can I push him past the jet without stopping on it
        - may I move an opponent forwards onto the jet
        - going fwd through the jet ok
  links:
    - to: singularity.turn
      type: modifies
      why: The Relativistic Jet rules out the forward move that a turn normally offers.
  meets:
    - those: [singularity.event-horizon]
      answer: A piece leaves the Relativistic Jet only backwards, and no backward move may take a piece out past the Event Horizon once it has reached it.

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
    - my man has ended up on the flashing lighthouse star, what does that do to him
    - there's a spot where you can only get away with a two, four or six, what's that about
  facts:
    - answer: A piece can leave a Pulsar on an even roll (2, 4 or 6), and cannot on an odd one (1, 3 or 5).
      asks:
        - what do I need to roll to leave the Pulsar
        - is the Pulsar odd or even
        - I rolled a 3, can I move off the Pulsar
        - can I get off the Pulsar with a 6
        - how do I escape the Pulsar
        - I'm on the blinking star and threw a 5, Sue says I can't budge, is she right
        - he walked his ship off the pulsating one with a 1, shouldn't it have been an even throw
        - my red has been glued to the pulse square for three goes, which numbers set him free
        - I threw a 4 while sitting on the evens-only star, am I free to go
        - which throws work on the blinking star
        - the pulsar is the odd one, right
        - stuck on the pulsar with a three
        - on pulsar with impair number, I can go out
    - answer: "An opponent's piece, like your own, can be moved off a Pulsar only on an even roll: 2, 4 or 6."
      asks:
        - can I push an opponent off the Pulsar with an odd number
        - does the Pulsar hold enemy pieces too
        - his pawn is on the Pulsar, do I need even to shove it
        - does the Pulsar protect my piece
        - Dad's counter is on the flashing star and I've got a 3, can I still shove him
        - she says the even numbers thing only binds the owner, so can she push me off the pulse with anything
        - I threw a 2 and yellow is parked on the throbbing star, may I nudge him along
  links:
    - to: singularity.turn
      type: modifies
      why: A Pulsar lets your turn's roll move its pieces only when the number is even.

- id: singularity.event-horizon
  kind: space
  title: Event Horizon
  names: [horizon, point of no return]
  answer: A piece that has reached or passed the Event Horizon can never move back out; it may be crossed only towards Singularity.
  text: |
    The Event Horizon is the point of no return. Crossing it is allowed in one direction only: inwards, towards Singularity, and never outwards.

    A piece is caught as soon as it lands on the space or goes beyond it. From then on, no backward move may take that piece to the START side of the Event Horizon. The rulebook does not say whether a card or the Wormhole can get round this.

    The rulebook has no picture of the board, so look at yours to find this space.
  source: Spaces, Event Horizon
  asks:
    - what does the Event Horizon do
    - Event Horizon rule
    - what happens past the Event Horizon
    - the line you can't come back from
    - one way barrier near the black hole
    - my piece got pushed over the horizon, what does that mean
    - how does the no return space work
    - there's a boundary drawn round the middle of the board and my man is nearly at it, why does it matter
    - everyone groaned when I got shoved over that ring near the centre, what has happened to me
  facts:
    - answer: A piece that has passed the Event Horizon can never move back across it, whatever you roll.
      asks:
        - can I go back over the Event Horizon
        - can I escape once I'm inside the horizon
        - is there any way out after crossing the line
        - am I trapped for good past the Event Horizon
        - can my guy get home from beyond the point of no return
        - my blue is well inside the ring round the hole, can I ever pull him back to the outer track
        - Gus reversed his counter out over the boundary after being pushed in, isn't that forbidden
        - she says that having crossed the edge of the black hole I'm in there for keeps, is that so
        - is the boundary one way
        - what do I need to roll to escape the event horizon
        - can I pull my guy back out once he's past the line
        - he rolled a six and wants to drag his pawn back over the horizon
        - I'm past the line and want to run back out to safety
        - my figure is already after the horizon, it can return outside
        - crossing the horizon in the backward direction
    - answer: A piece standing on the Event Horizon cannot move backwards; landing on it traps a piece just as passing it does.
      asks:
        - I'm exactly on the Event Horizon, can I move back
        - does landing on the horizon trap me
        - can I retreat if I'm on the line but not over it
        - is standing on the Event Horizon the same as being stuck inside
        - he stopped my man dead on the boundary square, not beyond it, can I still run away next go
        - Tara is standing right on the no-return line and wants to reverse off it, may she
        - does touching the line count as caught
        - I'm standing right on it, may I still back away
    - answer: A piece inside the Event Horizon may still move backwards as far as the Event Horizon, where its own space allows, but never past it.
      asks:
        - can I still move backwards inside the Event Horizon
        - can I back up onto the horizon space itself
        - is my piece frozen after crossing the horizon
        - can I edge away from the black hole while staying inside the line
        - I'm four past the boundary and threw a 2, can I shuffle two away from the hole and still be inside
        - he says once I'm within the ring my man can't retreat even one step, is that right
        - my guy is three beyond the line and I threw exactly 3, can he go back and stand on it
        - once I'm over the line I'm frozen, right
    - answer: A piece may cross the Event Horizon towards Singularity, without stopping on it, but never back. Whether it may cross from a green space is an open point.
      asks:
        - do pieces have to stop on the Event Horizon going in
        - do I need an exact roll to cross the horizon
        - can I push an opponent straight past the Event Horizon
        - can a piece go forwards over the horizon
        - her ship is two short of the boundary and I threw a 5, does it halt there or sail on in
        - Dad claims the ring is a wall that takes a precise throw to get through inwards, does it
    - answer: "A piece past the Event Horizon is still in play: it cannot move back out, but is captured only when it enters Singularity itself."
      asks:
        - event horizon vs singularity
        - is the event horizon the same as the black hole
        - is a piece captured as soon as it crosses the horizon
        - my one went over the horizon, is it dead now
        - do I keep a pawn that I pushed past the horizon
    - answer: A piece may still retreat as usual until it reaches the Event Horizon; it is trapped only once it lands on that space or passes it.
      asks:
        - I'm one space before the event horizon, can I still move back
        - my figure is not yet on the horizon, it can escape
        - just short of the line and haven't crossed, may I run away
        - my pawn is on the safe side of the line, is it free to back away
        - does being close to the horizon stop a retreat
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
  meets:
    - those: [singularity.singularity]
      answer: The Event Horizon only stops a piece from moving back out. A piece is captured when it enters Singularity itself, on an exact roll.

- id: singularity.event-horizon-cards
  kind: rule
  title: Event Horizon cards
  names: [horizon cards]
  answer: Whoever moves pieces across the Event Horizon draws one card for each of them; their owner draws nothing.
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
    - do I earn anything for moving an enemy beyond the horizon
    - I shoved Nia's man from outside the ring to well inside it, do I get to pick something up
    - he pushed both my counters clean across the no-return line and took two from the pack, is that right
    - a heap of four sailed past the boundary on my throw, is that one card or four
    - Mum says there's a prize for tipping someone beyond the edge of the black hole, what is it
    - I sent yellow three squares past the line where you can't come back and forgot to draw, was I owed one
    - she drew a card after pushing me into the inner zone though I wasn't on a card square, why
    - two rivals went right through the boundary together and he says I only draw once, is he wrong
    - what do I earn for taking someone past the line
    - how many do I pick up per man over the ring
    - is there a card for sending an opponent across the Event Horizon
    - two figures pass the horizon together, I take one card or two
  facts:
    - answer: Whoever moved the piece draws the card for crossing the Event Horizon, not the owner of the piece.
      asks:
        - does the owner or the mover get the horizon card
        - do I get a card as compensation when my man is sent beyond the line
        - Ola took my counter across the boundary and kept the card herself, shouldn't it be mine
        - my pawn got pushed over the horizon, do I draw or does he
    - answer: Moving a piece that is already past the Event Horizon earns no more cards for it; the card comes only as the piece goes over.
      asks:
        - he was already inside the horizon and I pushed him further, another card
        - do I draw for every move within the event horizon
        - the figure is after the horizon since before, I take again a card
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
    - why are some spaces green
    - which spaces allow both directions
    - two way spaces
    - what's special about the green area
    - my pawn is on a green spot
    - my man has stopped on one of the lime coloured circles, does that colour mean anything
    - a handful of spots are a different shade, sort of emerald, what's their rule
    - Ed says the grassy coloured squares are two-way streets, is that in the rules
    - I've been pushed onto a green dot, which ways can a counter travel from there
    - can pieces on green go forwards and backwards
    - is green a both ways space
  facts:
    - answer: A green space is not safe, as an opponent can still move your piece forwards from it.
      asks:
        - are green spaces safe
        - can I be pushed while I am on green
        - I'm standing on green and thought that meant nobody could touch me, can Liz still shove me inwards
        - he claims the green circles are like the safe squares in Ludo, are they
        - her ship is resting on a green one, does that shield it from my throw
    - answer: A piece on a green space cannot move back out past the Event Horizon.
      asks:
        - can I get back out past the Event Horizon from a green space
        - does green let me escape the horizon
        - I'm on green inside the ring and they go both ways, so can I reverse right out over the line
        - Sam used a green square to back out across the no-return boundary, is that allowed
        - retreating over the Event Horizon from green
        - does standing on green allow a backward move across the horizon
        - green backwards out of the horizon
    - answer: A piece on a green space may move backwards or forwards, so long as it does not go back out past the Event Horizon.
      asks:
        - may I retreat from green without crossing the horizon
        - is backwards allowed from a green square
        - which ways can I go from green
  links:
    - to: singularity.turn
      type: modifies
      why: On green spaces, pieces can be moved in both directions on a turn.

- id: singularity.singularity
  kind: space
  title: The Singularity space
  names: [singularity, black hole, capture, capturing]
  answer: You keep any piece that you move into Singularity, which takes an exact roll, and it counts towards your final score.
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
    - I've just dropped Ella's yellow man into the very centre, what becomes of him
    - my counter got swallowed by the big dark thing at the end of the track, what does that mean
    - how do I actually bag one of the other players' men
  facts:
    - answer: The player who moves a piece into Singularity keeps it, whoever pushed it along before.
      asks:
        - who gets the piece that goes into Singularity
        - do I keep the pawn I pushed in
        - where do captured pieces go
        - we both pushed it along but I sank it, whose is it
        - who gets credit for a capture
        - I sank his red and he wants to put it back in the box, don't I get to hold on to it
        - Joe did all the pushing but Mia made the final move into the hole, who takes the trophy
        - she dunked my ship and set it down in front of her, is it hers now
        - who owns a swallowed man
        - I did the work and she tipped it in, who keeps the piece
    - answer: A captured piece never comes back; the player who moved it into Singularity keeps it.
      asks:
        - can I get my captured piece back
        - does a piece respawn after the black hole
        - does a captured pawn go back to START
        - can I rescue my guy from Singularity
        - is a lost piece gone forever
        - my blue went down the plughole ten minutes ago, is there any throw that brings him back
        - Dad wants to restart his swallowed man from the home planet like in Ludo, can he
        - if I sink one of hers, can I swap it for the one of mine she's holding
        - can a sunk counter return to play
        - my pawn fell in, does it restart from the first planet
        - my one fell in the hole, can I have it back
        - the eaten figure can enter again in the game
    - answer: The pieces that you collected are yours to keep and count at the end, even after both of your own are gone.
      asks:
        - do I keep my captures after being wiped out
        - do I have to hand back my trophies when my last man falls in
        - Rex sank my second ship and says my pile of prisoners is now his, is it
        - I'm out, do I lose the pawns I captured
    - answer: A group can go into Singularity together on an exact roll, and the mover keeps every opposing piece in it.
      asks:
        - I tipped two rivals into the middle with a single throw, are both of them mine now
        - can I capture two pieces at once
        - whole stack into the black hole, do I get them all
    - answer: A capture earns you the piece and nothing more; the rulebook gives no card or extra turn for it.
      standing: silent
      asks:
        - do I get another go after capturing
        - do I draw a card for putting a piece in the black hole
        - bonus for sinking someone besides the piece
    - answer: You stay in the game after losing one piece, and play on with the other; the game runs until only one player has pieces on the board.
      asks:
        - one of my two pawns got captured, am I out
        - I lost only one figure, I continue to play
        - down to my last piece, do I still take turns
  links:
    - to: singularity.exact-roll
      type: requires
      why: A piece enters Singularity only on an exact roll.

- id: singularity.exact-roll
  kind: rule
  title: Exact roll into Singularity
  names: [exact roll, exact number, overshoot]
  answer: A piece goes into Singularity only when the roll matches the distance exactly; a higher roll does not put it in.
  text: |
    The die has to show precisely the number of spaces between the piece and Singularity, counting Singularity itself. A piece 3 spaces away goes in on a 3, and a 4, 5 or 6 will not put it in.

    The rulebook has no rule for bouncing back off Singularity.
  source: Spaces, Singularity
  asks:
    - do I need an exact roll to enter Singularity
    - what do I need to roll to capture
    - must I land precisely on Singularity
    - does the number have to be spot on to sink a pawn
    - what number knocks her into the hole
    - she's one space from Singularity, do I need a 1
    - Zac's man is three steps from the centre and I threw a 3, is that what it takes to sink him
    - she's right on the lip of the hole, will any throw tip her in or only a one
    - he says I need the precise count to finish off his counter, is that really the rule
    - yellow is four from the end of the track, which number do I have to get to swallow him
  facts:
    - answer: A roll that is too high does not put a piece into Singularity; it takes the exact number.
      asks:
        - can I overshoot the black hole
        - rolled too high for the centre
        - I threw a 6 with her ship only two from the centre, does she fall in anyway
        - Mum sank my guy with a 5 when he was three away, shouldn't he have survived
        - is too big a throw any good for sinking someone
        - I rolled more than I needed, that's still a capture, right
        - I rolled more than enough and put him in, he says it must be spot on
        - he's two away from the middle and I rolled a five, does he go in
        - is a higher number good enough to push someone in
        - can extra pips be wasted going into the black hole
        - my number is more big than the distance to the centre, it enters
    - answer: Count Singularity itself as the last step of the exact roll, so a piece right next to it needs a 1.
      asks:
        - when counting the steps to the middle, do I include the hole itself
        - does the black hole count as a space
        - is the centre one more step after the last square
    - answer: A piece does not bounce back off Singularity, as the rulebook has no rule for that; too high a roll just cannot put it in.
      standing: silent
      asks:
        - too high for the middle, does it bounce back or stay put
        - does a piece bounce back off Singularity
        - my throw is two more than needed to reach the hole, does his man go in and rebound two
    - answer: "A roll that is too low for Singularity is an ordinary move: the piece goes that many spaces closer, and is not captured."
      asks:
        - I rolled less than I need to sink him, can I still move him nearer
        - number too small to reach the black hole, does the piece move anyway
        - he's five from the middle and I only got a two, may I push him closer
    - answer: An extra move that ends exactly on Singularity captures the piece, as that move also goes by the number rolled.
      asks:
        - can the bonus move put a piece into the black hole
        - capture with the extra move
  links:
    - to: singularity.turn
      type: modifies
      why: The exact roll rule stops a turn's move from entering Singularity with pips to spare.
  meets:
    - those: [singularity.magnetar, singularity.pulsar]
      answer: "Both rules must be met: the roll has to be the exact distance to Singularity, and also a number that lets a piece leave the {that}."

- id: singularity.winning
  kind: rule
  title: Winning the game
  names: [winning, win, scoring, game end, end of the game]
  answer: The highest count of collected pieces wins, once just one player has pieces on the board; that last player adds their own survivors.
  text: |
    Play stops once every piece still on the board belongs to one player. Everybody then counts the pieces that they collected, and the biggest count wins.

    The last player on the board also counts their own surviving pieces, and wins a draw.
  source: Winning the Game
  asks:
    - how do I win
    - who wins
    - victory condition
    - how is the winner decided
    - how do we work out who won
    - end game rules
    - we've finished, who is the champion
    - Grandad wants to know how you come out on top in this game, what do I tell him
    - the dust has settled and we each have a few men in front of us, how do we find the victor
    - how do you win
    - what does it take to win
  facts:
    - answer: The game ends as soon as only one player has pieces on the board, and goes on while two or more have.
      asks:
        - when does the game end
        - when do we stop playing
        - is it over when the first person is knocked out
        - only my pawns are left, is that it
        - what triggers the end
        - do we play until every piece is gone
        - red and yellow are both wiped out and only Jen's blues are still on the track, do we stop now
        - Tim just lost his second man but three of us still have counters out, does the game carry on
        - I've got two ships left and nobody else has any, do I need to keep rolling
        - what finishes the game
        - all the other colours have been swallowed, what happens next
        - every opponent is out of pieces, do we finish here
        - does the game stop when the first player is wiped out
        - is it over when someone loses both pawns
    - answer: Each piece that you collected counts 1, as does each of the last player's pieces still on the board, and the highest count wins.
      asks:
        - how does scoring work
        - how many points is a captured piece worth
        - how do we count up at the end
        - do the most captures win
        - how do I get points
        - I sank four men, Ava sank three and Kit sank one, how do we turn that into a result
        - he thinks a leader's counter is worth more than the others, does each trophy count the same
        - do we total up the men we've swallowed, or go by how far we are from the hole
        - what do we count at the finish
    - answer: Cards in hand count for nothing at the end; the rulebook gives no points or penalty for them, and counts only pieces.
      standing: silent
      asks:
        - do leftover cards score
        - are cards worth points
        - do the cards in my hand count at the end
        - is there a penalty for unused cards
        - it's all over and I'm still holding three unplayed cards, do they add to my tally
        - Bea wants a point for each card she saved, does she get any
    - answer: Losing pieces takes nothing off your count; the rulebook has no penalty for being captured.
      standing: silent
      asks:
        - do I lose points for my pieces that were captured
        - minus one for each of my pawns in the black hole
        - they ate both my figures, this is subtracted from my result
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
    - everyone else has been swallowed and my red is still out there, is there a perk for that
    - Noor hung on longer than the rest of us, what extras does she get in the reckoning
  facts:
    - answer: The last player adds 1 to their count for each of their pieces still on the board; everyone else counts only what they collected.
      asks:
        - do my pieces still on the board count
        - do surviving pawns score
        - I have two guys left and three captures, what's my total
        - how many points for my remaining pieces
        - does the survivor add their own pieces
        - I sank two rivals and both my own men are still on the track at the finish, is that two or four
        - he's adding his uneaten counter to his pile of trophies now it's over, is he allowed
        - only my blue never fell in, does he count as one more for me
        - she says men that are still alive at the finish are worth nothing, is that right
        - do my living men add to my tally
        - may the last player count their own colour as well
        - do my surviving pieces add to my captures at the end
    - answer: The last player on the board wins a tie with anyone for the highest count.
      asks:
        - what happens in a tie
        - who wins a draw
        - what's the tiebreaker
        - I survived and we have the same score, who wins
        - we ended level on points
        - the survivor tied for first place
        - Kai and I both finished on three, but I'm the one with a man still out, who takes it
        - it's four all, she's still on the board and I'm wiped out, do we share or does she win
        - the two of us ended dead even and he says staying alive settles it, does it
        - how is a dead heat settled
        - it's a tie, so who is the winner
        - we're level on captures and I'm the one still on the board
        - three captures each and I'm still alive
        - the survivor and a knocked out player have the same total, who wins the draw
        - we have equal number at the end and I am the last on the board, who is winner
        - we tied, who wins
        - the scores are equal, who wins
    - answer: A player who is not the last on the board adds nothing, and counts only the pieces that they collected.
      asks:
        - I was knocked out, what goes into my total
        - do eliminated players get any bonus in the count
        - how do the others score, apart from the survivor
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
    - does going ahead mean nearer the hole or nearer the planet
    - the rules say back, but back towards what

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
    - why did that counter get to go double the throw
    - landing any piece on a space occupied by me
    - a move ends where one of my own already stands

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
    - answer: You draw only for Take Card, the Wormhole and the Event Horizon; the rulebook gives no card just for taking a turn.
      standing: silent
      asks:
        - do I draw a card every turn
        - do I pick up a card at the start of my go
        - does everyone get a free card each round
        - Nell takes one off the pile whenever the dice reaches her, should she

- id: singularity.special-spaces
  kind: term
  title: All the special spaces
  names: [spaces, special spaces]
  answer: The special spaces are START, Drop Zone, Take Card, Magnetar, Pulsar, Accretion Disk, Relativistic Jet, Wormhole, Event Horizon, the green spaces and Singularity.
  text: |
    - START: you cannot move your own pieces off it, and coming back takes an exact roll.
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

- id: singularity.other-games
  kind: term
  title: Words from other games
  standing: silent
  answer: Singularity is played by pushing pieces along one track with one die; its rulebook has no money, combat, jail, doubles or voting.
  text: |
    Players often look for a rule that they know from another game. This is what Singularity has instead:

    - Attacks, hit points and shields: you push an opponent's piece, and capture it in Singularity.
    - Money, buying and passing Go: you collect only cards and captured pieces.
    - Jail and missed turns: the Magnetar and the Pulsar hold a piece until the right kind of number is rolled.
    - Doubles: there is one die, rolled once a turn.
    - Ladders and snakes: the Wormhole carries a piece to its other end.
    - Kings and promotion: all pieces move alike.
    - Voting and secret roles: a player leaves the board only by losing both pieces.

    The rulebook does not give the text of the 24 cards, so one of those may do something of the kind.
  source: The Play; Spaces
  rules: [singularity.turn, singularity.singularity, singularity.magnetar, singularity.pulsar, singularity.wormhole]
  asks:
    - which rules from other games does this one not have
  facts:
    - answer: You attack only by pushing a piece towards Singularity; the rulebook has no fights, damage, hit points, armour or healing.
      asks:
        - how much damage do I do
        - can my ship shoot or fight another ship
        - what is my armour class
        - can I heal my pawn
        - do we battle when two pieces meet
        - do pieces have health or hit points
    - answer: You protect a piece by moving it backwards, or by a card if one says so; the rulebook has no shield, dodge or defence roll.
      asks:
        - can I use a shield or wear armour
        - can I dodge when someone pushes me
        - do I get a saving throw or defence roll
        - can I refuse to be moved
    - answer: You collect only cards and captured pieces; the rulebook has no money, mana, fuel or buying, and no reward for reaching START.
      asks:
        - how much money do we start with
        - can I buy a card or a space
        - do I pay rent
        - how much mana or fuel does a card cost
        - is there a reward for getting back to START
        - am I paid when I pass go
    - answer: The nearest thing to jail is a Magnetar or Pulsar, which holds a piece until an odd or an even roll; the rulebook has no space that costs a turn.
      asks:
        - is there a prison square
        - is there a miss a turn space
        - can a piece be sent to jail
    - answer: You roll a single die once a turn, so the rulebook has no doubles and no critical rolls.
      asks:
        - do snake eyes do anything
        - is there a critical hit
        - is a double worth anything
    - answer: The nearest thing to a ladder or a snake is the Wormhole, which carries a piece to its other end; the rulebook has no other shortcut.
      asks:
        - are there ladders to climb
        - do I slide down a snake or chute
    - answer: All pieces move alike for the whole game; the rulebook has no kings, promotion, upgrades or powers for a colour.
      asks:
        - can my piece get kinged or promoted
        - does each colour have a special power
        - can I level up or upgrade my ship
    - answer: A player leaves the board only by losing both pieces to Singularity; the rulebook has no voting and no secret roles.
      asks:
        - can we vote someone out
        - who do we lynch
        - is there a traitor or impostor
