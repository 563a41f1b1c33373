- id: clockdown.at-a-glance
  kind: rule
  title: Players, time and age
  names: [player count, at a glance]
  answer: ClockDown is for 6 to 17 players aged 12 and up, and takes 60 minutes.
  text: You need at least 6 players, and there is room for 17. A game is listed at 60 minutes, for ages 12 and up. Floyd Pretz designed it.
  source: Title page
  numbers: {least_players: 6, most_players: 17, minutes: 60, age: 12}
  asks:
    - game details
    - players time and age
    - is this game right for our group
    - would it suit a big party
    - basic info about the game
    - how many people and how long
    - thinking of bringing this to the office do, what size of group and how long for
  facts:
    - answer: ClockDown takes 6 to 17 players.
      asks:
        - how many players
        - minimum number of players
        - what is the most people that can play
        - there are only five of us so can we play
        - can we play with 18 or 20 people
        - max group size
        - how many folks do we need
        - fourteen friends are coming round on Saturday, is that too big a crowd for this
        - two people cancelled and now we're down to four, will it still work
        - the whole class of twenty-five wants to join in, what's the upper limit
        - we are 5 person only, is possible to play
    - answer: A game takes about 60 minutes.
      asks:
        - how long does a game take
        - play time
        - game length
        - we have an hour so is that enough
        - how many minutes does it last
        - the hall closes in forty minutes, will we get through a whole game before then
        - Priya has a train to catch at nine, roughly how much time should we allow
        - typical duration
        - how long does it take
    - answer: ClockDown is for ages 12 and up.
      asks:
        - what age is it for
        - minimum age
        - can kids play
        - is my ten year old too young
        - age rating
        - my nephew is only eight and wants to join the grown-ups, is he old enough
        - we're running a youth club for thirteen year olds, is it meant for them
    - answer: ClockDown is by Floyd Pretz.
      asks:
        - who designed it
        - who made this game
        - designer
        - who is the author
        - we loved it and want to look up the inventor, whose name is on it

- id: clockdown.objective
  kind: rule
  title: The goal
  names: [objective, how to win, goal, overview]
  answer: Win by capturing the other team's Singularity while keeping your own from being captured.
  text: |
    Players stand in a circle, split at random into two secret teams, Red and Blue. Each team has one Singularity. Guard yours, and try to capture theirs. With an odd number of players, one is the Paradox, who is on neither team and plays to win alone.

    As play starts you know your own card and who your team's Singularity is. You know nothing about anyone else.
  source: Overview
  asks:
    - how do I win
    - what is the aim of the game
    - what are we trying to do
    - win condition
    - what's the point of this game
    - explain the game quickly
    - how does my team win
    - I've never played so what's the idea
    - what is ClockDown about
    - who are we supposed to be hunting
    - Sam dragged me into this circle and handed me a card, what am I trying to achieve
    - we keep flinging this big foam block around, but what does our side need to do to come out on top
    - I'm on the red side, is it about guarding our key person or hunting down theirs
    - my gran wants it in one sentence, what does blue have to do to beat red
    - what counts as victory
    - how do you win
    - what is the point of it all
    - what are we even trying to achieve
    - remind me what the goal is
  facts:
    - answer: There are two teams, Red and Blue, dealt secretly and at random; the Paradox, used at odd player counts, is on neither.
      asks:
        - how many teams are there
        - is this a team game
        - do we pick our own teams
        - are the teams secret
        - how are sides decided
        - Ella and I are a couple and want to be on the same side, can we arrange that
        - is it everybody for themselves, or are we split into hidden camps of some sort
        - which colours are the sides
    - answer: You start out knowing only your own card and who your own Singularity is, not your other teammates or the other team's Singularity.
      asks:
        - what do I know at the start
        - starting information
        - do I know who my teammates are
        - do we know who the enemy leader is at the beginning
        - do I begin the game knowing who's on my side
        - we've just opened our eyes and I only recognise one ally, should I know the rest
        - Tom reckons we're meant to know the whole red squad from the outset, is he right
        - how much am I told before the first throw
        - when do I find out who my teammates are
        - the singularity knows who is on their side, right
    - answer: Two secret teams stand in a circle and throw a die at each other to shift players and learn roles; your team wins by capturing the other team's Singularity from the next place.
      asks:
        - what are the rules
        - explain the rules
        - rules in short
        - give me the gist of the game
        - teach me this game
    - answer: Breaking players wins nothing, however many are broken; a team wins by capturing the other team's Singularity.
      asks:
        - do we win by breaking the whole other team
        - all the reds are sitting down so did blue win
  links:
    - {to: clockdown.capture, type: requires, why: The goal is reached by making a Capture on the other team's Singularity.}

- id: clockdown.components
  kind: component
  title: What is in the box
  names: [components, contents]
  answer: The game has 1 giant die and 17 role cards.
  text: You play with 1 giant die and 17 role cards, and nothing else. The rulebook does not list the cards one by one.
  source: Components
  numbers: {role_cards: 17}
  asks:
    - how many role cards are there meant to be
    - what's in the box
    - what comes with the game
    - list of pieces
    - what equipment do we need
    - is anything missing from my copy
    - box contents
    - is there a board
    - are there any tokens
    - I picked this up at a charity shop with no list, what ought to be inside
    - all I can find is a huge cube and a thin pack of cards, is that everything
    - we're tidying up after the party, which bits need to go back in the carton
    - Leo thinks there should be a mat and some counters as well, should there
    - what do I need to bring along
  facts:
    - answer: There are 17 role cards.
      asks:
        - how many role cards are there
        - total number of cards
        - I count sixteen cards so is one lost
        - how big is the deck
        - how many cards come in the box
        - the dog got at the pack and there are fifteen identities left, what's the full set
        - I'm buying sleeves for the character cards, what quantity do I have to cover
        - size of a complete pack
    - answer: There is 1 giant die.
      asks:
        - how many dice are there
        - is there only one die
        - giant die
        - should there be a second big die
        - my copy came with just the one oversized cube, is each side meant to have its own
        - Mia is searching under the sofa for another big soft block, was there ever a second

- id: clockdown.choosing-roles
  kind: setup
  title: Building the deck
  names: [setup, set up, choosing roles]
  answer: Use one card per player, made up of both Singularities, both Pluralities, the Paradox if the count is odd, and equal numbers of other Red and Blue roles.
  text: |
    The deck holds exactly one card per player. Any spare cards are not used.

    - Always include 4 cards: a Singularity and a Plurality in each colour.
    - With an odd number of players, add the neutral Paradox as a fifth.
    - Fill the rest with other roles, as many Red as Blue, so that the teams match in size.

    Nine players, for example, use those 5 cards plus 2 more Red roles and 2 more Blue. Next come dealing and identifying the Singularities.
  source: Setup-Roles
  asks:
    - how do we set up
    - which cards go in the deck
    - what cards do we use for eight players
    - how many role cards do we deal in
    - setup for 6 players
    - there are twelve of us so which roles do we need
    - how do I prepare the game
    - deck for ten people
    - there are thirteen of us and seventeen identities in the pack, which ones do I shuffle in
    - I'm sorting the pack for a group of eight, how many do I take out first
    - first step before playing
  facts:
    - answer: "Every game uses 4 compulsory cards: the Red and Blue Singularities and the Red and Blue Pluralities."
      asks:
        - which roles are mandatory
        - which cards are always in
        - can we leave out the Pluralities
        - required roles
        - do we have to include the decoy cards
        - we're only six, can we drop the two lookalikes and just keep the bosses
        - whatever the size of the group, are there some characters that must never be left out
        - is the Plurality optional
        - must a Plurality be dealt in every game
        - may we play without any Plurality cards
    - answer: The Paradox goes in the deck with an odd number of players, and stays out with an even number.
      asks:
        - odd number of players
        - we have an uneven group so what do we add
        - when do we put the Paradox in the deck
        - there are seven of us and the teams won't split evenly
        - do we add the Paradox card with eleven people
        - Nina just turned up and that makes fifteen, what goes in for the spare person
        - someone went home so we've gone from eleven to ten, do I take the teamless card out of the pack
        - what do we add when the numbers don't halve
        - we're an even number, can we still add the paradox
    - answer: The Red and Blue teams must be the same size; with an odd number of players, the one left over is the Paradox.
      asks:
        - do the teams have to be equal
        - can red have more players than blue
        - team sizes
        - how many people on each side
        - are lopsided teams allowed
        - the blues are all beginners, could we give them five people against three
        - I've put four reds and two blues in the pile, does it need to be balanced
    - answer: Nine players use both Singularities, both Pluralities, the Paradox, 2 more Red roles and 2 more Blue roles.
      asks:
        - setup for nine players
        - which cards for 9 people
        - nine player example
        - how many extra reds and blues with nine of us
        - nine of us tonight and I've got the five compulsory cards out, what makes up the other four
    - answer: Take out exactly one card per player before you shuffle, and leave the rest unused.
      asks:
        - do we use all the cards
        - what do we do with the spare cards
        - Ben wants to shuffle the lot and deal from the top with only ten playing, is that right
        - are the extra identities removed before dealing
        - should the number of cards match the number of people
  links:
    - {to: clockdown.paradox, type: includes, why: The deck includes the Paradox only when the player count is odd.}
    - {to: clockdown.team-roles, type: includes, why: "The deck is filled up with ordinary roles, equally Red and Blue."}
    - {to: clockdown.components, type: requires, why: The deck is built from the 17 role cards in the box.}

- id: clockdown.dealing-roles
  kind: setup
  title: Dealing and forming the circle
  names: [dealing, dealing roles, the circle]
  answer: Shuffle the chosen cards, deal one secret card each, and stand in a circle about fingertip to fingertip.
  text: |
    Once the deck is built, shuffle it and deal everybody a single card. Roles are secret.

    Then form a large standing circle, spaced so that neighbours' outstretched fingertips would roughly meet.
  source: Setup-Roles
  asks:
    - how are roles handed out
    - how do we deal
    - do we shuffle the roles
    - I've picked out the cards so what now
    - giving out the cards
    - can I choose my own role
    - how do we arrange ourselves
    - deal and stand
    - I've sorted out the ten cards we need, do I mix them up and pass them round
    - Zoe is begging to be the boss this time, can I just hand her that card
    - what happens between building the deck and closing our eyes
  facts:
    - answer: Each player is dealt one role card from the shuffled deck and keeps it secret.
      asks:
        - how many cards does each player get
        - is my role secret
        - are cards dealt face down
        - are roles hidden or public
        - does everyone get just one card
        - Dad gave me two identities by mistake, how many am I supposed to be holding
        - I've just been handed my character, do I hold it up or keep it to myself
        - one card each or more
    - answer: Form a large standing circle, with your outstretched fingertips roughly meeting your neighbours'.
      asks:
        - how far apart do we stand
        - spacing between players
        - how big should the circle be
        - where do we stand at the start
        - do we play standing up or round a table
        - how much room do we need
        - arm's length apart
        - we're bunched shoulder to shoulder in the kitchen, should there be bigger gaps between us
        - everyone has a card and is milling about the garden, what shape do we get into
        - Omar wants to stay on the sofa for the game, are we all meant to be on our feet
        - distance between neighbours
  links:
    - {to: clockdown.choosing-roles, type: requires, why: Dealing uses the deck built for this player count.}

- id: clockdown.identify-singularities
  kind: setup
  title: Identifying the Singularities
  names: [identify singularities, eyes closed, night phase, opening ritual]
  answer: With all eyes shut, each Singularity in turn raises a hand while the die goes round, and their teammates may each look only while holding the die.
  text: |
    A random player takes the die. They go first, and they make the calls. Everybody shuts their eyes.

    - "Team Blue": the Blue Singularity puts a hand up, with eyes still shut. The die travels clockwise from hand to hand, beginning with the first player. A Blue player may look only while holding it, and shuts their eyes again on passing it. Nobody else looks.
    - "Team Red", called when the die is back with the first player: the Blue Singularity's hand drops and the Red Singularity's goes up. The die makes a second lap, and Red players look in the same way.
    - "Hand down", called after that lap: the Red Singularity's hand drops.
    - "Open your eyes", called after a short pause: play begins.
  source: Setup-Identify Singularities
  asks:
    - how do I find out who my Singularity is
    - how does the eyes closed part work
    - what do we do after dealing
    - how do we learn who to protect
    - the bit at the start where someone puts a hand up
    - opening ceremony steps
    - how do teams see their leader
    - why do we pass the die round with our eyes shut
    - walk me through the secret reveal at the start
    - we've all got our cards, how does each side secretly discover which person it has to guard
    - there's some blind ritual with an arm in the air before we begin, how does that go again
    - I'm blue but have no clue who our boss is, when do I get shown
    - how does the peeking round go
    - at what moment do I open my eyes
    - I peeked too early while the teams were being called
  facts:
    - answer: A randomly chosen player takes the die and goes first.
      asks:
        - who goes first
        - who starts
        - starting player
        - how do we pick the first player
        - who gets the die at the beginning
        - everyone is grabbing for the big cube before we've begun, who is supposed to have it
        - is it the youngest or the host who takes the opening throw, or just anybody
    - answer: You may open your eyes only while you hold the die during your own team's round, and must shut them as you pass it on.
      asks:
        - when can I open my eyes
        - when am I allowed to peek
        - can the whole team look at once
        - do I close my eyes again after passing the die
        - can I look if I'm not holding the die
        - I'm blue and the cube has just been pressed into my hands in the dark, may I look now
        - Jack kept watching after he'd handed the block on during the blind bit, is that allowed
        - they've called my colour but the cube is still across the circle, do I wait to peek
        - the whole blue team opens their eyes together, right
    - answer: 'The first player makes the calls, so no narrator is needed: "Team Blue", "Team Red", "Hand down" and, after a pause, "Open your eyes".'
      asks:
        - what does the first player say
        - script for the start
        - do we need a narrator or moderator
        - who calls out team blue
        - what do I announce while everyone's eyes are shut
        - I'm starting and everyone is waiting with their eyes shut, which words do I call out
        - nobody wants to sit out and run the opening, who gives the instructions
    - answer: "The die goes round the circle twice in setup, clockwise: first for Blue to look, and then for Red."
      asks:
        - which team looks first
        - is it red or blue first
        - which way is the die passed while eyes are closed
        - how many times does the die go round in setup
        - in the blind bit at the beginning, do I hand the block to my left or right
    - answer: The Blue Singularity lowers their hand at "Team Red", and the Red Singularity at "Hand down", before any eyes open.
      asks:
        - when do I put my hand down
        - how long do I keep my arm up
        - what is hand down for
        - when does the red Singularity lower their arm
        - I'm the blue boss and my arm is aching, at which call can I drop it
        - how do we make sure the red chief isn't still waving when everybody looks
    - answer: 'Only the Singularity raises a hand: the Blue one first, at "Team Blue", keeping their eyes shut, and the Red one at "Team Red".'
      asks:
        - when do I put my hand up
        - how does the Singularity signal to the team
        - what does the blue Singularity do when team blue is called
        - I drew the boss card, what is my job in the blind bit
        - at which call does the red chief lift an arm
        - does the blue Singularity signal blind
        - as the blue chief, do I signal with my eyes closed
        - eyes while my arm is raised
        - I'm red singularity, when does my arm go up
    - answer: When the die is back with the first player after Blue's lap, they call "Team Red" and send it round again.
      asks:
        - the cube has come back to me after the blues had their look, does it go round again
        - what is the call after team blue
        - when is team red called
        - blue's lap is finished, which announcement comes next
        - how does the starter know to switch to the reds
    - answer: Your eyes stay shut all through the other team's round, even while you hold the die; you look only with the die in your own team's round.
      asks:
        - I'm red so can I look during the blue round
        - they said team red and I'm a blue and I've got the dice, do I get to peek
        - is not my colour turn but die is in my hand, I open eyes?
  links:
    - {to: clockdown.dealing-roles, type: requires, why: Players need their cards and their places in the circle before the Singularities are identified.}
    - {to: clockdown.singularity, type: includes, why: Each Singularity raises a hand so that their own team can identify them.}

- id: clockdown.turn
  kind: rule
  title: Taking a turn
  names: [turn, your turn, turn order, throwing]
  answer: On your turn, roll or throw the die at a player who is not adjacent to you and apply its face to whoever it hits, or call Break or Capture instead; play then passes clockwise.
  text: |
    Aim the die at somebody who is not your neighbour, and roll or throw it. The face it shows decides what you do to the player or players it hit. The two alternatives are to call "Break" with your throw, or to skip the throw and call "Capture".

    Play goes clockwise, so whoever is on your left is next. Because people change places, somebody may miss a turn or gain one.
  source: Play
  asks:
    - what do I do on my turn
    - how does a turn work
    - it's my go so what now
    - what are my options each turn
    - turn sequence
    - I've been handed the die and don't know what to do
    - how do you play
    - what actions can I take
    - how many things can I do in one go
    - Ava just passed me the big cube and everyone's staring, what am I meant to do with it
    - it has come round to me, is flinging the block my only choice or are there others
    - my little brother is up next and has never played, what does he do on his go
    - basic flow of play
  facts:
    - answer: Turns go clockwise, so the player on your left goes next.
      asks:
        - which way does play go
        - clockwise or anticlockwise turns
        - who goes next
        - who do I pass the die to after my go
        - direction of play
        - does the turn pass left or right
        - I've finished my throw and both people beside me are reaching for the cube, whose is it
        - Raj has just had his go, is it the girl on his left or the one he hit now
        - which way round do we take goes
        - who goes after me
        - does the person I hit go next
        - after me is the person of right or of left
    - answer: You may either roll or throw the die, at any player who is not adjacent to you.
      asks:
        - do I roll it or throw it
        - can I roll the die along the floor
        - do we really throw the die at people
        - who do I aim at
        - I don't want to hurt Gran, may I bowl it gently along the carpet at her feet
        - do I just drop the cube in the middle, or am I supposed to aim at a person
        - is underarm allowed
    - answer: The face applies to every player that one throw hits, except your neighbours; whether touching a neighbour spoils the other hits is an open point.
      asks:
        - can I hit more than one person
        - does the effect apply to everyone I hit
        - can one throw get two players
        - multiple targets in a single throw
        - my throw got both Kim and Lee on the far side, do I do the thing to both
        - three people across from me all got struck, must I pick only one of them
        - the die touched a couple of people, are they all affected
        - the die bounced off two people, do both count
    - answer: Turn order follows where people now stand, so being moved can cost a player a turn or give them an extra one.
      asks:
        - can changing places make you miss a go
        - is it fair that one player gets two goes in a lap
        - the circle got rearranged and the cube never reached me
        - Priya was relocated ahead of the die and gets to throw a second time
        - lost or extra turns
        - I was pushed elsewhere just before my throw, do I simply lose it
        - people moved about and the same person is throwing again so soon
        - does anyone ever get a double turn
    - answer: The die works on a teammate just as on an opponent, so you may aim at either, as long as they are not adjacent to you.
      asks:
        - can I throw at someone on my own team
        - I hit my own teammate, does the face still happen to her
        - friendly fire with the die
        - am I only allowed to get the baddies with the dice or my friends too
  links:
    - {to: clockdown.die-faces, type: triggers, why: A normal turn's throw triggers whichever die face comes up.}
    - {to: clockdown.identify-singularities, type: requires, why: Turns begin once both Singularities have been identified.}

- id: clockdown.die-faces
  kind: table
  title: The six die faces
  names: [die faces, faces, the die]
  answer: The die has three positioning faces (Move, Swap, TickTock) and three deduction faces (Power, Trap, Question).
  text: Three of the six faces change where people stand, and the other three help you work out who they are. The face you roll is used on every player you hit, unless you called Break. Hitting a neighbour does nothing.
  source: The faces on the ClockDown die
  table:
    columns: {face: Face, group: Group, effect: Effect}
    rows:
      - {face: Move, group: Positioning, effect: Send each player you hit to any other place in the circle.}
      - {face: Swap, group: Positioning, effect: "Each player you hit trades places with any other player you pick, you included."}
      - {face: TickTock, group: Positioning, effect: "Shift each player you hit one place, in either direction."}
      - {face: Power, group: Deduction, effect: Use your own card's power.}
      - {face: Trap, group: Deduction, effect: Each player you hit carries out their own card's weakness.}
      - {face: Question, group: Deduction, effect: "Ask each player you hit one question, answered truthfully with yes, no or unknown."}
  asks:
    - what are the faces of the die
    - what does each side of the die do
    - list all the die results
    - what can I roll
    - how many sides does the die have
    - die cheat sheet
    - all six results
    - remind me what the different rolls do
    - we keep forgetting the six things this big cube can come up with, can you run through them
    - before I throw at Maya, what are all the possible outcomes I could get
    - I'm teaching some newcomers and need every side of the block explained together, what are they
    - Dan says the sides come in two families of three, what are the families
    - rundown of every roll
    - table of die effects
    - what is on the die
    - meaning of each die result
  facts:
    - answer: The positioning faces are Move, Swap and TickTock.
      asks:
        - positioning faces
        - which faces move people around
        - which rolls change where players stand
        - what are the three movement results
        - I need to get their boss away from his guards, which results let me rearrange the circle
        - half the sides are about shunting people from place to place, which ones are those
    - answer: The deduction faces are Power, Trap and Question.
      asks:
        - deduction faces
        - which faces give information
        - which rolls help me work out who people are
        - what are the three detective results
        - I still haven't a clue who anyone is, which results should I be hoping for to learn something
        - some sides are for snooping on people rather than shifting them, what are they called
  links:
    - {to: clockdown.move, type: includes, why: Move is one of the die's three positioning faces.}
    - {to: clockdown.swap, type: includes, why: Swap is one of the die's three positioning faces.}
    - {to: clockdown.ticktock, type: includes, why: TickTock is one of the die's three positioning faces.}
    - {to: clockdown.power, type: includes, why: Power is one of the die's three deduction faces.}
    - {to: clockdown.trap, type: includes, why: Trap is one of the die's three deduction faces.}
    - {to: clockdown.question, type: includes, why: Question is one of the die's three deduction faces.}
  meets:
    - these: [clockdown.move, clockdown.swap, clockdown.ticktock, clockdown.power, clockdown.trap, clockdown.question]
      those: [clockdown.move, clockdown.swap, clockdown.ticktock, clockdown.power, clockdown.trap, clockdown.question]
      answer: A throw shows one face, and that face applies to everyone it hits, so {this} and {that} never happen on the same throw.

- id: clockdown.move
  kind: die-face
  title: Move
  names: [move face]
  answer: On Move, you send each player you hit to any other place in the circle.
  text: Move is a positioning face. You pick a new spot for everybody the die hit. It can be anywhere in the circle except where they already stand.
  source: The faces on the ClockDown die
  asks:
    - what does Move do
    - I rolled Move
    - the die landed on Move so what happens
    - where can I send someone with Move
    - can I put the person I hit anywhere in the circle
    - relocate a player
    - how far can Move send somebody
    - which face lets me stick a guy wherever I like
    - does Move apply to everyone I hit
    - I got the side that lets me send Priya wherever I want, can she go right across the room
    - I hit Tom and it says move, can I march him over and plant him between two of my friends
    - Ella struck me and is ordering me to a completely different part of the circle, must I go
    - I hit two people and got the send them anywhere result, can they go to different places
    - when I reposition the person I hit, does anybody have to take their old spot
    - she wants to order Max to the very spot he's already in, does that count as relocating him
    - any limit on where Move puts a player
    - the go anywhere result
  facts:
    - answer: On Move it is the player hit who moves, and the thrower who picks their new place, anywhere else in the circle.
      asks:
        - who chooses where they go on a Move
        - the cube says move and he's picking his own new spot, shouldn't that be up to me
        - whose decision is the destination on Move
        - I got hit with move, do I pick my own new spot
        - can I move myself when I roll move
        - do I move or does the person I hit
        - who gets repositioned on a Move
    - answer: Move sends a player to any other place; Swap makes them trade places with someone; TickTock shifts them just one place.
      asks:
        - move vs swap
        - difference between move, swap and ticktock
        - ticktock vs move
    - answer: Move can put a player anywhere else in the circle, even right beside the thrower or between any two people.
      asks:
        - can I Move someone right next to me
        - can Move slot someone in between two people
        - it came up move and I want their boss dragged over to my side, is that allowed
  links:
    - {to: clockdown.turn, type: modifies, why: "Move changes the order of the circle, so a player may lose or gain a turn."}
    - {to: clockdown.capture-needs-adjacency, type: modifies, why: "Move changes who is adjacent, and so who can be captured."}
  meets:
    - those: [clockdown.swap]
      answer: Move sends a player that you hit to any other place in the circle. Swap makes them trade places with another player, who may be you.
    - those: [clockdown.ticktock]
      answer: Move sends a player that you hit to any other place in the circle. TickTock shifts them just one place, either way.

- id: clockdown.swap
  kind: die-face
  title: Swap
  names: [swap face]
  answer: On Swap, each player you hit trades places with any other player you pick, yourself included.
  text: Swap is a positioning face. For everybody the die hit, you pick a partner from the rest of the circle, and the two trade places. You may pick yourself. Only places change, not role cards.
  source: The faces on the ClockDown die
  asks:
    - what does Swap do
    - I rolled Swap
    - the die came up Swap so what now
    - switch places
    - trade spots with another player
    - which face makes two people exchange positions
    - I hit Ben and got the trading places side, who does he change spots with
    - I got two people with the exchange result, does each of them get a separate partner
    - can I make their bodyguard and my friend on the far side take each other's spots
    - how does changing places work
  facts:
    - answer: On Swap you may trade places with the player you hit yourself, or have them trade with anyone else.
      asks:
        - can I swap with myself
        - can I take the place of the person I hit
        - can the thrower be part of the Swap
        - I want to switch spots with the guy I hit
        - can I use Swap to move myself
        - I hit the girl beside their boss, can I go and stand in her spot while she takes mine
        - Omar threw the switch result and is claiming my place for himself, can he do that
        - may the thrower be one of the two who change over
    - answer: Everyone keeps their own role card and team on a Swap; only places in the circle are exchanged.
      asks:
        - does Swap exchange our cards
        - do we trade roles on a Swap
        - do I change team when swapped
        - do I keep my card after switching places
        - Zoe and I have to change over, do we hand each other our identities as well
        - I was switched into a red player's spot, am I still the same character on blue
        - we swapped so I'm on his team now, right
    - answer: The thrower picks the Swap partner, who can be anyone else in the circle, a neighbour included, and need not have been hit.
      asks:
        - who picks who they swap with
        - can I swap them with somebody I didn't hit
        - can I swap the person I hit with my neighbour
        - Nina struck me and says I have to change over with Leo, who was never hit, is that right
        - the cube says two people switch, does the one I hit get a say in the partner
        - does the Swap partner have to be close by
    - answer: One of the two players in a Swap must be someone the die hit; only their partner is a free choice.
      asks:
        - can I swap two people when I hit neither of them
        - got swap, can I switch any two players I want and leave the one I hit alone
  links:
    - {to: clockdown.turn, type: modifies, why: "Swap can move the thrower or their neighbour, which changes whose turn is next."}
    - {to: clockdown.capture-needs-adjacency, type: modifies, why: "Swap changes who is adjacent, and so who can be captured."}
  meets:
    - those: [clockdown.ticktock]
      answer: Swap makes a player that you hit trade places with anyone you pick. TickTock shifts them just one place, either way.

- id: clockdown.ticktock
  kind: die-face
  title: TickTock
  names: [tick tock, ticktock face]
  answer: On TickTock, you shift each player you hit one place round the circle, clockwise or anticlockwise.
  text: TickTock is a positioning face. Everybody the die hit goes one place along the circle, and you say which way each of them goes.
  source: The faces on the ClockDown die
  asks:
    - what does TickTock do
    - I rolled TickTock
    - the die shows tick tock so what happens
    - which direction does TickTock go
    - can TickTock go anticlockwise
    - shift one space
    - nudge a player one spot left or right
    - which face shuffles somebody along by one
    - how is TickTock different from Move
    - I hit Jack and got the little shuffle along result, how many places does he go
    - the side named after a clock noise came up, what do I do with the person I struck
    - I get to budge Ava over by a single spot, can it be towards the right instead of the left
    - their boss is two away from me, can the one step result bring him a place closer
    - it says tick tock and nobody is budging, is it me or my target who sidesteps
    - the one step result
    - does TickTock have to go clockwise
    - is TickTock about turn order or standing places
  facts:
    - answer: On TickTock the thrower, not the player hit, chooses whether each one goes a place clockwise or anticlockwise.
      asks:
        - who chooses the direction on TickTock
        - can I send two people different ways with TickTock
        - Raj hit me and says I must step one place along, do I pick the way or does he
        - I struck Kim and Lee and each must scoot over one, do they go the same way
    - answer: TickTock moves a player exactly one place, clockwise or anticlockwise, and never more.
      asks:
        - can TickTock move someone two places
        - she wants to slide me three people down on the nudge result, isn't it only one
        - how far does TickTock move someone
  links:
    - {to: clockdown.capture-needs-adjacency, type: modifies, why: "TickTock changes who is adjacent, and so who can be captured."}
    - {to: clockdown.turn, type: modifies, why: "TickTock changes the order of the circle, so a player may lose or gain a turn."}

- id: clockdown.power
  kind: die-face
  title: Power
  names: [power face]
  answer: On Power, the thrower uses the power on their own role card, on the players they hit.
  text: Power is a deduction face. It sets off the thrower's own power, which acts on the players who were hit. Your card gives you Foam, Chrono, Tele, or the power that the Singularity, Plurality and Paradox share. The rulebook gives no other way to use a power, and no limit on how often.
  source: The faces on the ClockDown die
  asks:
    - it came up Power and the person I hit tried to use theirs on me
    - what does the Power face do
    - I rolled Power
    - the die landed on Power so what happens
    - how do I activate my special ability
    - is it my power or the power of the person I hit
    - whose ability is used on a Power roll
    - trigger my special skill
    - which face lets me do the thing on my card
    - the cube came up power after hitting Maya, do I read my own card or does she read hers
    - I got the use your skill result, does it work on whoever I like or on those I struck
    - my throw landed on the superpower side, where do I look to see what it does
    - what sets off a power
    - which roll activates my character
  facts:
    - answer: You use your power only when your own throw shows Power, not when you like or when someone else's throw hits you.
      asks:
        - when do I get to use my power
        - can I use my power whenever I want
        - do I need to roll Power to use my ability
        - I've had a special trick on my card all game and never used it, what has to happen first
        - Dan wants to fire off his talent without getting the right side up, can he
        - is the good half of my card always on, or only after a certain roll
        - can I use my power whenever I like
        - Ella hit me and the power side is showing, do I get to use my own perk
    - answer: Your power works each time that you roll Power, as the rulebook sets no limit on how often.
      standing: silent
      asks:
        - is my power once per game
        - I already used my power, can I use it again
        - can I use my power more than once
        - I already did my character's special thing last round and rolled it again, does it still work
        - are powers once per game
    - answer: Power uses the power on the thrower's card; Trap sets off the weakness on the card of each player hit.
      asks:
        - power vs trap
        - difference between power and trap
        - whose card counts, the thrower's or the target's
    - answer: "On Power only the thrower's power counts: a Foam's targets announce their team, a Chrono's break, and a Tele's show their card to another player. The Singularity, Plurality and Paradox look at their targets' cards."
      asks:
        - a Chrono Caster throws Power at a Foam Scope, whose card matters
        - my role is Tele Cadet and my Power struck a Chrono Caster
        - we have different roles and the die shows Power, which of us does what
        - a Foam Caster rolled Power on a Tele Cadet
        - which power goes off, given my role
        - the Power face came up on my throw, what do the people I struck do
  links:
    - {to: clockdown.role-power, type: triggers, why: "Rolling Power lets a Singularity, Plurality or Paradox see the cards of those hit."}
    - {to: clockdown.foam, type: triggers, why: Rolling Power sets off the thrower's Foam power.}
    - {to: clockdown.chrono, type: triggers, why: Rolling Power sets off the thrower's Chrono power.}
    - {to: clockdown.tele, type: triggers, why: Rolling Power sets off the thrower's Tele power.}
  meets:
    - those: [clockdown.trap]
      answer: Power uses the power on the thrower's card. Trap sets off the weakness on the card of each player hit.
    - those: [clockdown.cadet, clockdown.scope, clockdown.caster, clockdown.role-weakness]
      answer: Power uses only the thrower's power. A weakness comes into play when its owner is hit by Trap.
    - those: [clockdown.singularity, clockdown.plurality, clockdown.paradox]
      answer: When the {that} rolls Power, they look at the role card of everyone they hit.

- id: clockdown.trap
  kind: die-face
  title: Trap
  names: [trap face]
  answer: On Trap, each player you hit carries out the weakness on their own role card; the thrower's weakness plays no part.
  text: Trap is a deduction face. Everybody the die hit must act out their own card's weakness, whether Cadet, Scope, Caster or the one that the Singularity, Plurality and Paradox share. The thrower's weakness plays no part.
  source: The faces on the ClockDown die
  asks:
    - what does Trap do
    - I rolled Trap
    - I got hit and the die shows Trap so what do I do
    - whose weakness is used on a Trap
    - how do I make someone do their weakness
    - what triggers a weakness
    - I've been trapped
    - which face sets off the bad thing on their card
    - does everyone I hit suffer their flaw
    - the cube hit Tom and landed on the snare side, whose card do we look at
    - I threw and got trap, is it me who suffers or the girl I struck
    - I caught three people with the booby trap result, does each do their own forfeit
    - I want to force Nina to give away her vulnerability, which roll do I need
    - it came up as the ambush side and Leo is just standing there, what should he be doing
    - she says my throw sprang her Achilles heel, what is that result about
    - which roll exposes a weakness
    - who is affected by Trap
  facts:
    - answer: You carry out your weakness only when the die hits you and shows Trap, never on another face or on your own throw.
      asks:
        - when does my weakness happen
        - do I do my weakness every time I get hit
        - there's a bad half to my character card, what has to happen before I must act it out
        - Ben hit me on a different result and says I must do my flaw anyway, must I
        - I rolled trap, do I do my own weakness
        - does the thrower do their own weakness
    - answer: Trap does not hold a player in place or make them skip a turn; it only makes each player hit carry out their own weakness.
      asks:
        - does trap make them lose a turn
        - does Trap hold someone in place
        - am I stuck now that I'm in the trap
    - answer: "On Trap only the weakness of the player hit counts: a Cadet breaks, a Scope shows their neighbours their card, and a Caster shows the thrower. The Singularity, Plurality and Paradox move to the thrower's right."
      asks:
        - a Chrono Caster throws Trap at a Foam Scope, whose card matters
        - my role is Tele Cadet and my Trap struck a Chrono Caster
        - we have different roles and the die shows Trap, which of us does what
        - a Foam Caster trapped a Tele Cadet
        - which weakness goes off, given my role
        - the Trap face came up on a throw that struck me, what must I do
  links:
    - {to: clockdown.role-weakness, type: triggers, why: "Trap sends a Singularity, Plurality or Paradox to the thrower's right."}
    - {to: clockdown.cadet, type: triggers, why: Trap makes a Cadet who is hit break.}
    - {to: clockdown.scope, type: triggers, why: Trap makes a Scope who is hit show their card to their neighbours.}
    - {to: clockdown.caster, type: triggers, why: Trap makes a Caster who is hit show their card to the thrower.}
  meets:
    - those: [clockdown.foam, clockdown.chrono, clockdown.tele, clockdown.role-power]
      answer: Trap sets off only the weakness of each player hit. A power is used when its owner rolls Power.
    - those: [clockdown.singularity, clockdown.plurality, clockdown.paradox]
      answer: When Trap hits the {that}, they move to the thrower's right. The Singularity, Plurality and Paradox all do the same.

- id: clockdown.question
  kind: die-face
  title: Question
  names: [question face]
  answer: On Question, you ask each player you hit one question, which they must truthfully answer with yes, no or unknown.
  text: Question is a deduction face. Each player the die hit gets one question from you. It has to be answerable with "yes", "no" or "unknown", and the answer must be the truth. The rulebook sets no limit on the subject.
  source: The faces on the ClockDown die
  asks:
    - what does the Question face do
    - I rolled Question
    - the die landed on Question so what now
    - when do I get to ask someone something
    - interrogate a player
    - which face lets me quiz the person I hit
    - how does asking work
    - yes or no question
    - I hit Omar and got the side where I grill him, how does that work
    - the cube struck Zoe and shows the quiz result, who asks and who replies
    - which roll lets me interview somebody
  facts:
    - answer: A player hit on Question must answer truthfully with yes, no or unknown, whatever their role.
      asks:
        - can I lie when asked a Question
        - do they have to answer honestly
        - must I tell the truth on the Question face
        - he rolled Question on me so can I fib
        - can I bluff my answer to the die's question
        - Jack hit me and is asking whether I'm red, and I am, may I just deny it
        - I rolled the asking result and Ava refuses to give a straight reply, must she come clean
        - can I trust what he told me when the cube made him answer
        - can I refuse to answer
        - the plurality is allowed to lie, right
        - as the singularity can I fib on a question
        - is obligatory say the truth when the die is question
    - answer: The question must be one that can be answered with yes, no or unknown, such as "Are you Red?".
      asks:
        - what kind of question can I ask
        - can I ask an open-ended question
        - what answers are allowed
        - does it have to be a yes/no question
        - can I ask what is your role
        - I get to quiz Raj, can I make him name everyone he knows on his side
        - she hit me and asked which colour I am, shouldn't it be something I can nod or shake to
        - what are the three possible replies
        - can I ask what his role is
        - can I ask who their leader is
    - answer: You ask one question of each player you hit, and none of anyone else.
      asks:
        - how many questions do I get
        - I hit two people so do I ask both
        - can I ask a follow-up question
        - can I ask each person something different
        - Kim said no to my first query and I'd love another go at her, do I get one
        - the cube struck three people on the quiz side, is it one query in total or one apiece
        - can I put my question to somebody the die didn't touch
    - answer: '"Unknown" is an allowed answer to a Question when the player really does not know.'
      asks:
        - what if they have no idea of the answer
        - is unknown a valid reply
        - Leo quizzed me about a stranger whose card I have never seen, and I have no clue
        - neither yes nor no would be true as I cannot tell
        - what does unknown mean as an answer
  meets:
    - those: [clockdown.plurality, clockdown.paradox]
      answer: The {that} must answer a Question truthfully, like anyone else, even though it acts like a Singularity.
    - those: [clockdown.foam]
      answer: Question gets a true yes, no or unknown to a question of your choice. Foam, on Power, makes each player hit announce their team.

- id: clockdown.broken
  kind: rule
  title: Being broken
  names: [broken, broken player, breaking the continuum, sat down]
  answer: A broken player is nobody's neighbour and cannot be captured, but can still be hit with the die, and recovers when their turn comes.
  text: |
    When you break, show it by sitting down, stepping back or any other clear sign. While you are broken:

    - you are left out when working out who is adjacent;
    - nobody can choose you for a capture;
    - the die can hit you as usual.

    You recover as soon as your turn arrives, and you take that turn.
  source: Breaking the Continuum
  asks:
    - may I capture the person beside me if he is broken
    - is my neighbour safe from capture if she is broken
    - she's sitting down next to me, can I grab her
    - he says the die can't affect him while he's down
    - what does broken mean
    - what happens when I break
    - I've been broken so what now
    - why is that player sitting down
    - effects of being broken
    - what does it mean when someone has stepped back
    - broken status
    - what is breaking the continuum
    - I got told to sit down so what does that do
    - they've told me I'm knocked down and have to crouch, what does that change for me
    - what does being frozen do
  facts:
    - answer: A broken player can be hit with the die, but cannot be captured.
      asks:
        - can I hit a broken player
        - can you throw the die at someone who is sat down
        - my mate's sitting down so can I still chuck it at him
        - she has stepped back so can she still be hit
        - are broken players safe from the die
        - can a sitting player be hit or captured
        - can I target someone who is sitting out
        - Maya is on the floor after being stunned, is she still fair game for my throw
        - I was crouching across the circle and Dan pelted me anyway, does the result apply to me
        - you can't capture someone broken but can you hit them
        - is permitted to throw on a broken person
        - if a broken player can't be captured, can I at least hit them
        - "broken player: capture them, hit them, or neither"
        - no capturing a broken player, fine, and throwing at them?
        - he was broken by a right guess, may I throw at him now
    - answer: A broken player cannot be captured, even a Singularity right beside you, though the die can still hit them.
      asks:
        - can I capture a broken player
        - can you grab someone who is sat down
        - he has stepped back so can I still capture him
        - am I safe from capture while I'm sitting
        - does being broken protect me from being caught
        - can someone on the floor be a capture target
        - I'm certain the man sitting on the carpet is their boss, can I nab him while he's down
        - Ella is trying to arrest me although I'm still knocked down, is she allowed
        - their chief is at my elbow but broken, may I still arrest her
        - can I nab a neighbour who is currently broken
        - we found the enemy boss but he is sitting out, is a grab legal
        - our leader is sitting down, is she safe
        - capture broken guy ok?
    - answer: You stop being broken as soon as your own turn comes, and not before.
      asks:
        - how long do I stay broken
        - when do I stand back up
        - how do I get unbroken
        - when can I step back into the circle
        - when does broken wear off
        - I've been sat on the grass for three throws now, when may I get up again
        - how do I recover
        - who has to unbreak me
        - do I stay down for a full round
        - I'm broken and got hit again, does that stand me back up
    - answer: A broken player still gets their turn, and stops being broken as it begins.
      asks:
        - do broken players still get a turn
        - do I miss my go if I'm broken
        - do we skip the turn of the person sitting down
        - I'm sat down so do I still get to throw
        - the cube has reached Ben but he's still down on the floor, do we jump over his go
        - Nina says being stunned means I forfeit my next throw, is that true
        - I'm broken so I skip my go, right
        - the die has reached somebody who is sat down, are they skipped
        - does a player who was made to sit lose their go
    - answer: Show that you are broken by sitting down, stepping back or giving some other sign.
      asks:
        - how do I show I'm broken
        - do I have to sit on the floor
        - can I step back instead of sitting
        - how do we mark who is broken
        - Grandad has bad knees and can't get on the floor, how else can he signal he's been knocked down
        - would folding my arms do to let people know I'm stunned
    - answer: Being broken does not put you out of the game; you recover when your turn comes, and take that turn.
      asks:
        - am I out of the game if I break
        - is being broken permanent
        - Lee got stunned and is now kneeling outside the ring, is he finished for good
        - does breaking eliminate a player
    - answer: A broken player can still be hit, and the face applies to them as to anyone else.
      asks:
        - does a broken player have to answer a question
        - can a broken player be moved or swapped
        - does the face still work on someone sitting down
  links:
    - {to: clockdown.capture, type: blocks, why: A broken player cannot be the target of a Capture.}
    - {to: clockdown.broken-not-adjacent, type: includes, why: Being broken makes a player adjacent to nobody.}
  meets:
    - those:
        - clockdown.move
        - clockdown.swap
        - clockdown.trap
        - clockdown.question
        - clockdown.power
        - clockdown.foam
        - clockdown.tele
        - clockdown.caster
        - clockdown.role-power
      answer: A broken player can still be hit with the die, so {that} applies to them as to anyone else.
    - those: [clockdown.singularity, clockdown.plurality, clockdown.paradox]
      answer: A broken {that} cannot be the target of a capture until their turn comes and they recover, but can still be hit with the die.

- id: clockdown.break-action
  kind: action
  title: Calling Break
  names: [break, "break!", break action, break call]
  answer: Call "Break" as you throw, ignore the face, and guess the team and role of each player you hit; a right guess breaks them.
  text: |
    You may call "Break" as you throw. The face then counts for nothing, and only the hits matter.

    Make one guess for each player hit, giving both colour and role, such as "Red Chrono Caster". A right guess breaks that player. A wrong one has no effect.

    Singularity, Plurality and Paradox are never allowed as guesses.
  source: "Alternative Turn Action #1: Break!"
  asks:
    - how do I break someone
    - how does the Break action work
    - what happens when I shout break
    - I know his exact card so what can I do with that
    - how do I make somebody sit down
    - guess a player's role
    - what is the Break call for
    - can I knock out a bodyguard by naming their role
    - do I still throw the die when I call Break
    - I've seen Leo's card and want to put him on the floor by naming it, how do I go about that
    - there's a move where you yell something as you throw and then guess who they are, how does it go
    - their bodyguard is in my way and I know his colour and character, can I take him down
    - what is the naming attack
  facts:
    - answer: After a Break call the die's face is ignored, whether the guess is right or wrong; only who was hit matters.
      asks:
        - does the face count when I call Break
        - I said break and it landed on Swap so do I get both
        - do I ignore the roll on a Break
        - do I need a certain face to call Break
        - I yelled the word as I threw and it landed on the quiz side, may I ask something too
        - Omar announced a guessing throw, then liked the roll and wants to use it instead, can he
        - I called break and it landed on swap, do I get both
        - my break guess was wrong so can I use the face instead
    - answer: On a Break call you name a team and a role for each player hit, such as "Red Chrono Caster", and they break if you are right.
      asks:
        - what do I have to say to break someone
        - what do I declare on a Break
        - I hit two people on a Break so do I guess for both
        - how many guesses do I get
        - I shouted break and struck Zoe, is it her colour, her character or both that I call out
        - my guessing throw struck two people, do I name a separate identity for each
    - answer: Nothing happens on a wrong Break guess, to you or to them; only a right guess breaks the player hit.
      asks:
        - what if my Break guess is wrong
        - penalty for a wrong Break
        - I yelled break and named the wrong role
        - does a bad Break call hurt my team
        - do I break myself if I guess incorrectly
        - I threw, named Ava as a red foam cadet and was totally off, does anything bad happen to me
        - Raj tried to knock me down by naming my card and got it wrong, does he pay for it
        - I guessed wrong so I break instead, right
        - any cost for guessing someone's role wrong
        - two wrong break guesses by our team, do we lose
        - is there a penalty for a wrong guess on a break
    - answer: A Break call may name any ordinary role, but never the Singularity, the Plurality or the Paradox.
      asks:
        - can I name the Singularity in a Break call
        - which roles can't be named on a Break
        - can I shout break and say blue Plurality
        - can I guess Paradox when I call Break
        - forbidden Break guesses
        - I'm sure Kim is their boss, can I knock her down by naming her as that when I throw
        - Lee yelled break and called me the decoy, is that a legal thing to guess
        - can the guessing throw name the teamless character
        - which roles am I allowed to name when I call Break
        - may I guess a two word role like chrono scope on a break
    - answer: Say "Break" on your own turn, while you are throwing the die.
      asks:
        - when is Break called
        - at what point in my turn do I shout break
        - can I see the result first and then call Break
        - can I call Break on somebody else's turn
        - when do you yell the word for a guessing throw
        - can I wait to see the face and then say break
    - answer: A Break call is a throw at a non-neighbour with a guess at their role, and a wrong guess does nothing. A Capture is made on a neighbour with no throw, and either ends the game or reveals you.
      asks:
        - break vs capture
        - difference between breaking and capturing
    - answer: A Break call works only on a player whom the die hits, so you get no guess at anyone that it missed, or at a neighbour.
      asks:
        - I said break but the dice didn't touch him, can I still guess
        - do I have to hit them to break them
        - can I call break on the person next to me
    - answer: A player breaks when your Break guess gets both their team and their role right; otherwise nothing happens.
      asks:
        - what happens if I guess their role correctly
        - Jack hit me and correctly said blue tele scope, what do I have to do now
        - my break guess was spot on, colour and role both
        - I called break and got her card completely right
  links:
    - {to: clockdown.broken, type: triggers, why: A correct Break call makes the player broken.}
    - {to: clockdown.die-faces, type: overrides, why: A Break call cancels whichever die face comes up.}
    - {to: clockdown.team-roles, type: requires, why: A Break call can name only an ordinary role.}
  meets:
    - those: [clockdown.singularity, clockdown.plurality, clockdown.paradox]
      answer: A Break call may not name the {that}, so it can never break them. The Chrono power can.
    - those: [clockdown.move, clockdown.swap, clockdown.ticktock, clockdown.power, clockdown.trap, clockdown.question]
      answer: After a Break call the face is ignored, so {that} does nothing on that throw.
    - those: [clockdown.capture]
      answer: You do one or the other on a turn. Break is a throw at a non-neighbour with a guess at their role, and a wrong guess does nothing. Capture is made on a neighbour with no throw, and either ends the game or reveals you.
    - those: [clockdown.foam, clockdown.chrono, clockdown.tele, clockdown.cadet, clockdown.scope, clockdown.caster]
      answer: To break a player with a Break call, name their team and their whole role, of which {that} is one half. The call sets off no power or weakness.

- id: clockdown.capture
  kind: action
  title: Capture
  names: ["capture!", capturing, capture action]
  answer: Instead of throwing, pick an adjacent player who is not broken and call "Capture"; if they are the other team's Singularity, your team wins.
  text: |
    You may give up your throw to try a capture. Point out either of your two neighbours and call "Capture". You cannot pick a broken player.

    A Singularity picked in this way is captured. Red wins if it is the Blue one, and Blue wins if it is the Red one, so taking your own loses you the game.

    If the Paradox is captured, or captures a Singularity, it wins alone. Picking anyone else is a failed capture.
  source: "Alternative Turn Action #2: Capture!"
  asks:
    - how do I capture
    - how does capturing work
    - I think the person next to me is their Singularity so what do I do
    - how do I grab their leader
    - what do I say to capture someone
    - how do I accuse somebody
    - make a capture attempt
    - how do I catch the enemy target
    - nab a player
    - I've finally got myself beside the one I think is their chief, how do I finish the job
    - Maya tapped my shoulder and shouted a word instead of throwing, what is she doing
    - we know who the red boss is and I'm standing by him, how do I arrest him
    - how do I tag their VIP
    - when do I get to actually catch someone
  facts:
    - answer: You capture on your own turn and instead of throwing, so never out of turn, and never in the same turn as a throw.
      asks:
        - can I throw and capture in the same turn
        - do I need to roll to capture
        - when can I capture
        - can I capture out of turn
        - do I have to hit them with the die to capture
        - does capturing use up my go
        - my throw just put me beside their chief, can I seize him straight away or wait a round
        - Dan lunged for his neighbour in the middle of my go, doesn't he have to wait
        - I'd like to arrest the girl beside me, do I give up my throw for that
        - I just swapped next to him, can I grab him straight away
        - do I need to hit someone with the die to capture them
        - I threw, moved next to her and then shouted capture in the same turn
        - do I need to roll before I can grab someone
        - do I still throw the die when I capture
    - answer: A capture attempt picks just one of your two neighbours.
      asks:
        - can I capture both neighbours at once
        - how many people can I capture in a turn
        - can I capture to my left or my right
        - do I pick one side to grab
        - one of the two people flanking me is their boss, can I seize the pair to be safe
        - is it only the person on my right I may arrest, or will either side do
        - can I try both sides of me
    - answer: Red wins when the Blue Singularity is captured, and Blue wins when the Red one is, unless the Paradox made the capture.
      asks:
        - what happens if my capture is right
        - the blue Singularity got captured so who wins
        - we caught the red Singularity
        - successful capture
        - I grabbed the other team's leader so have we won
        - I'm red, I nabbed Ella and she really was the blue chief, what's the result
        - a blue player has just seized the person we reds were guarding, have we lost
    - answer: Any player may try a capture on their turn, whatever their role, the Singularity and Plurality included.
      asks:
        - who is allowed to capture
        - can the singularity capture the other singularity
        - only the singularity can capture, right
        - I'm just a foam cadet, do I get to do captures too
    - answer: You may try to capture a neighbour who is not broken, on your turn and instead of throwing; a broken player cannot be captured.
      asks:
        - is an unbroken neighbour a fair target for a capture
        - he is not broken and stands at my elbow, may I call capture
        - the woman on my right has got up again, is she open to capture now
  links:
    - {to: clockdown.capture-needs-adjacency, type: requires, why: A Capture can target only an adjacent player.}
    - {to: clockdown.game-end, type: triggers, why: A Capture of a Singularity or the Paradox ends the game.}
    - {to: clockdown.failed-capture, type: triggers, why: A Capture of anyone but a Singularity or the Paradox is a failed capture.}
    - {to: clockdown.turn, type: modifies, why: A Capture replaces the turn's throw.}
  meets:
    - those: [clockdown.move, clockdown.swap, clockdown.ticktock, clockdown.power, clockdown.trap, clockdown.question]
      answer: A capture takes the place of your throw, so you cannot capture and use {that} in the same turn.
    - those: [clockdown.singularity]
      answer: Capturing the other team's Singularity wins the game for your team, and capturing your own loses it.

- id: clockdown.failed-capture
  kind: rule
  title: Failed capture
  names: [wrong capture, missed capture]
  answer: After a failed capture you reveal your team and role to everyone, and if a teammate later fails one too, your team loses.
  text: |
    A capture fails when its target is neither a Singularity nor the Paradox. The player who tried it must tell the whole circle their team and role.

    That team is then on its last chance, and loses on the spot if another of its members fails a capture. The Paradox has no team to endanger, but a single failure of its own puts it out of the game.
  source: "Alternative Turn Action #2: Capture!"
  asks:
    - what happens if my capture fails
    - I captured the wrong person
    - penalty for a bad capture
    - I grabbed someone and they weren't the Singularity
    - what if I accuse the wrong guy
    - what's the risk of trying a capture
    - botched capture
    - I said capture and got an ordinary player
    - unsuccessful capture attempt
    - I pounced on Tom thinking he was their chief and he's just a foot soldier, what happens to me
    - Ben tried to arrest me but I'm nobody important, what does it cost him
    - I'm only half sure about the girl beside me, how bad is it if I seize her and I'm mistaken
    - consequences of a false arrest
  facts:
    - answer: On a team's first failed capture, the player who tried reveals their team and role to everyone and plays on; only the Paradox goes out for failing.
      asks:
        - do I reveal my role after a failed capture
        - do I have to tell everyone who I am if I grab the wrong person
        - am I eliminated if my capture is wrong
        - do I keep playing after a failed capture
        - what must the capturer reveal
        - Nina nabbed an innocent and is keeping her card hidden, doesn't she have to own up to who she is
        - I made our side's first wrong arrest, do I tell them only my colour or my character too
        - Leo seized the wrong person and is walking off, is he really out
        - my capture failed, is my own card now public
        - I missed my capture, what do I have to show
        - I grabbed the wrong person so I'm out, right
        - I thought a wrong capture knocks an ordinary player out of the game
        - I grabbed an ordinary player, am I out or do I just show my card
        - nobody on our team has failed before and I got it wrong, do we lose
        - first wrong capture, game over?
    - answer: Your team loses if you fail a capture after a teammate has already failed one; a team's first failure only reveals the player who tried.
      asks:
        - my teammate already failed a capture so what if I fail too
        - two different people on our team captured wrongly
        - how many failed captures can a team make
        - second failed capture by a teammate
        - do we lose if another one of us guesses wrong
        - Omar blew an arrest earlier and now Zoe, also blue, has blown one, what does that mean for blue
        - my ally has already had one bad grab, is it dangerous for me to have a try
        - how many wrong grabs does a team get
        - we get three strikes, right
        - Jo failed earlier and now Max from her team has too
        - how many mistakes can our side afford
        - my friend of same team did mistake in capture before, now I also, what happen
    - answer: Neither team loses when each has failed one capture, because failed captures are counted for each team separately.
      asks:
        - does the other team's failed capture count against us
        - red failed once and blue failed once so does anyone lose
        - are failed captures counted per team
        - one wrong grab on each side
        - a red messed up an arrest and now I have too, but I'm blue, is that two strikes
        - do both sides share one tally of bad grabs or does each have its own
        - one red and one blue have each failed, does anyone lose
        - two failed captures but by opposite teams
  links:
    - {to: clockdown.game-end, type: modifies, why: "A team loses when a second member fails a capture, which the Game End section does not list."}

- id: clockdown.capturing-the-paradox
  kind: rule
  title: Capturing the Paradox
  names: [paradox captured]
  answer: The Paradox wins alone if captured by anyone; the game ends there, and both teams lose.
  text: Calling "Capture" on the Paradox hands it the game. Play ends there, and neither Red nor Blue wins.
  source: "Alternative Turn Action #2: Capture!"
  asks:
    - what happens if I capture the Paradox
    - I grabbed the Paradox by mistake
    - someone captured the neutral player
    - who wins when the Paradox is captured
    - I said capture and it was the Paradox
    - is it bad to capture the Paradox
    - we caught the one with no team
    - I'm the Paradox and just got captured
    - accused the odd one out
    - is capturing the Paradox just a failed capture
    - does the Paradox lose if it is caught
    - thought he was their leader but he was the neutral
    - I seized Jack thinking he was the red chief and he's the one on nobody's side, what now
    - Ava is cheering because I arrested her and she has no colour, has she really won
    - I'm the loner and Raj has just pounced on me, is that the game
    - we nabbed the grey character by accident, do we just take a strike and carry on
    - the person beside me might be the third party, what do I risk by arresting her
    - Kim tricked a blue into grabbing her and turned out to be the joker, who takes the game
    - a red player tagged the independent one, does play stop there
    - does catching the neutral end the game
    - what if the grabbed player has no team
    - our capture landed on the neutral, which side is the winner
    - grabbing the paradox is just a failed capture, right
    - my capture turned out to be on the neutral player, who has won
  links:
    - {to: clockdown.game-end, type: triggers, why: Capturing the Paradox ends the game.}
    - {to: clockdown.failed-capture, type: overrides, why: Capturing the Paradox is a win for the Paradox and not a failed capture.}
    - {to: clockdown.paradox, type: clarifies, why: Being captured is one of the Paradox's two ways to win.}

- id: clockdown.capturing-own-singularity
  kind: rule
  title: Capturing your own Singularity
  names: [own singularity]
  answer: Your team loses if you capture your own Singularity; only capturing the other team's wins.
  text: A capture works on either Singularity, including the one you are meant to guard. Take your own and the game ends as a loss for your team.
  source: "Alternative Turn Action #2: Capture!"
  asks:
    - what if I capture my own Singularity
    - I grabbed our own leader
    - captured my own team's Singularity by accident
    - own goal
    - friendly fire capture
    - I forgot who ours was and captured him
    - a blue player captured the blue Singularity
    - red caught the red Singularity so who wins
    - can I capture my own side's target
    - oops I nabbed the person we were protecting
    - penalty for capturing our own Singularity
    - my teammate accused our own boss
    - I muddled up who had their hand raised and arrested our own chief, what happens
    - Lee is red and has just seized the red boss, what does that do to his side
    - I'm the blue VIP and one of my own guards pounced on me, who comes out on top
    - after all the shuffling about Maya nabbed the very person she was meant to guard, what now
    - could I arrest our own chief on purpose to keep him away from the enemy
    - the one I grabbed was a boss all right, but the same colour as me, is that good or bad
    - Dan forgot he was blue and tagged the blue leader, what's the outcome
    - what if we catch the wrong side's boss, our own
    - a Singularity is captured by a member of the same team
    - capturer and Singularity are both blue
  links:
    - {to: clockdown.capture, type: clarifies, why: A Capture of your own Singularity counts and loses the game.}
    - {to: clockdown.game-end, type: triggers, why: Capturing your own Singularity ends the game.}

- id: clockdown.capture-needs-adjacency
  kind: rule
  title: Capture only your neighbours
  names: [capture range]
  answer: You can capture only a player who is adjacent to you, one of your two neighbours, and nobody further round the circle.
  text: A capture reaches no further than your neighbours in the circle. To capture anyone else, you must first end up beside them. A broken player is nobody's neighbour, and cannot be captured.
  source: Adjacency
  asks:
    - he pointed at someone across the ring and shouted capture
    - who can I capture
    - can I capture someone across the circle
    - do I have to be next to someone to capture them
    - how close do I need to be to capture
    - can I capture from a distance
    - I know who their Singularity is but he's on the far side
    - can I grab anybody I like
    - capture reach
    - must my capture target be adjacent
    - can I accuse a player who isn't beside me
    - can I capture someone two places away
    - legal capture targets
    - their chief is directly opposite me, can I point at him and arrest him from here
    - Ella is three people away and shouted that she's seizing me, does that work
    - there's one guard standing between me and the red boss, can I reach round and nab him
    - Tom wants to walk across the ring on his go and tag someone, is he allowed
    - I've worked out who to arrest, do I need to get myself beside her first
    - I'm the one being hunted and both people flanking me are friends, can anyone else seize me
    - Ben says he can grab whoever he last hit, wherever they stand, is that so
    - long range arrest
    - which players are within grabbing distance
    - how far does a capture reach
    - I know who it is but she's two places away
    - he is not near of me, I can capture him?
    - he is not broken but he is on the far side of the ring, is a capture allowed
    - is whoever stands next to me open to a capture
    - must the person that I capture be right next to me
    - calling capture on somebody next to me, is that allowed

- id: clockdown.no-hitting-neighbours
  kind: rule
  title: No hitting your neighbours
  names: [hitting a neighbour]
  answer: You cannot hit an adjacent player with the die, and nothing happens to them if you do; anyone else can be hit.
  text: Your neighbours are not legal targets for the die. Should it strike one of them anyway, nothing happens. The rulebook gives no penalty. A broken player beside you is not a neighbour, and can be hit.
  source: Adjacency
  asks:
    - I rolled it onto the person standing next to me and he refuses to do anything
    - can I hit the person next to me
    - can I throw the die at my neighbour
    - what happens if I hit an adjacent player
    - I accidentally hit the guy beside me
    - who am I not allowed to throw at
    - is there a penalty for hitting a neighbour
    - can I just drop the die on the foot of the person on my left
    - the player next to me threw it at me so does it count
    - are adjacent players immune to my throw
    - can I use my power on my neighbour
    - can I Question the player standing right beside me
    - too close to hit
    - Nina is standing at my elbow and would be an easy shot, may I bounce it off her
    - my throw slipped and only struck the lad directly on my right, do I apply the result to him
    - Leo is right beside me and tapped me with the cube, must I really answer his question
    - I want to knock down the guard at my shoulder by naming his card, can I throw at him
    - she fumbled the block onto the person flanking her, is she punished for it
    - I'd like to see the card of the girl standing on my left, can I aim at her
    - Omar says the two people either side of him are off limits for throws, is that true
    - does a hit on the person alongside me do anything
    - must my throw skip the people beside me
    - I only hit my neighbour
    - oops, the throw struck a neighbour and nobody else
    - I beaned the guy beside me
    - threw at the person on my right and it came up trap
  facts:
    - answer: You may throw at anyone who is not adjacent to you, even a player just two places away with someone standing between you.
      asks:
        - nearest player I can throw at
        - can I hit someone two places away from me
        - she isn't next to me, there's one kid in between us, am I allowed to throw it at her
        - with no one broken, which people are legal targets for my throw
        - who in the circle may I aim at
  links:
    - {to: clockdown.turn, type: modifies, why: A turn's throw cannot target the thrower's neighbours.}
    - {to: clockdown.break-action, type: blocks, why: "A Break call needs a hit, so it cannot work on a neighbour."}
  meets:
    - those:
        - clockdown.move
        - clockdown.swap
        - clockdown.ticktock
        - clockdown.power
        - clockdown.trap
        - clockdown.question
        - clockdown.foam
        - clockdown.chrono
        - clockdown.tele
        - clockdown.role-power
      answer: Nothing happens to an adjacent player whom the die hits, so {that} cannot be used by hitting a neighbour.

- id: clockdown.broken-not-adjacent
  kind: rule
  title: Broken players have no neighbours
  names: [broken adjacency]
  answer: A broken player is adjacent to nobody, not even the players right beside them, until their turn comes and they recover.
  text: For as long as a player is broken, they are nobody's neighbour and have no neighbours of their own, wherever they stand.
  source: Adjacency
  asks:
    - are broken players adjacent
    - does a broken player count as my neighbour
    - is someone who's sat down still next to me
    - do I have neighbours while I'm broken
    - do broken people count for adjacency
    - the guy beside me stepped back so is he still adjacent
    - who is a broken player adjacent to
    - is a sitting player anyone's neighbour
    - I'm sitting down so am I adjacent to anybody
    - does breaking remove adjacency
    - are two broken players adjacent to each other
    - Zoe is crouched on the floor at my elbow, does she still count as being beside me
    - I've been knocked down between Jack and Ava, am I still considered next to them
    - Raj is stunned but hasn't moved from his spot, is he anybody's neighbour
    - Kim says she stops being next door to me while she's kneeling, is that correct
    - two stunned players are sitting side by side, do they count as next to one another
    - when we work out who is beside whom, is the one on the carpet himself included
    - the lad on my left took a step out of the ring after being named, is he still my neighbour
    - neighbour status while stunned
    - does a crouching player have neighbours
  links:
    - {to: clockdown.no-hitting-neighbours, type: modifies, why: "A broken player beside you is not a neighbour, so the die can hit them."}
    - {to: clockdown.capture-needs-adjacency, type: modifies, why: "A broken player is not adjacent, and so is out of reach of a capture."}
    - {to: clockdown.scope, type: modifies, why: "A Scope shows their card only to adjacent players, and never to a broken one."}

- id: clockdown.game-end
  kind: rule
  title: End of the game
  names: [game end, game over]
  answer: The game ends as soon as either Singularity, or the Paradox, is captured; a team also loses when a second of its members fails a capture.
  text: |
    Play stops once somebody captures one of the Singularities or the Paradox. The rulebook has no time limit, round limit or scoring.

    The capture rules also make a team lose when a second of its members fails a capture, though this section does not list that.
  source: Game End
  asks:
    - when does the game end
    - how does the game finish
    - what ends the game
    - when do we stop playing
    - end condition
    - is it over once someone is captured
    - do we keep going after a Singularity is caught
    - how do we know it's finished
    - we've been throwing this thing for ages, what actually has to happen for it to be over
    - one boss has been nabbed but the other is still free, do we carry on
    - Lee thinks we play until only one side is left standing, is that when it stops
    - Maya is asking when she can go and get food, what brings the game to a close
    - someone has just been arrested for real, do the rest of us finish the round first
    - what finishes a match
  facts:
    - answer: Play goes on until a capture decides the game; the rulebook gives no time limit, round limit or scoring.
      standing: silent
      asks:
        - is there a round limit
        - is there a timer
        - how many rounds do we play
        - are there points or scoring
        - the cube has been round the ring five times, is there a cap on laps
        - Dan is keeping a tally of his hits, do those count for anything at the finish
        - the hour is up and nobody has been nabbed, does the clock stop the game
        - do we keep score
    - answer: Nobody scores points, for a Break or anything else; the game is won or lost on captures.
      asks:
        - is there a score to keep
        - what is a hit or a break worth
        - do we tally anything

- id: clockdown.singularity
  kind: role
  title: Singularity
  names: [the singularity, red singularity, blue singularity, singularities]
  answer: The Singularity is the one player on each team whom the other team must capture.
  text: |
    Each team has one Singularity, and loses if that player is captured. The rulebook's advice is to keep close to your teammates.

    On Power you see the cards of those you hit. When Trap hits you, you move to the thrower's right.
  source: Player Roles
  asks:
    - what is the Singularity
    - what does the Singularity do
    - I got the Singularity card so what's my job
    - who is the team leader
    - the person everyone has to protect
    - which role is the target
    - Singularity role explained
    - how many Singularities are there
    - the VIP
    - my card says I'm the one the other side is hunting, what is my part in all this
    - Ella had her hand up at the start, what makes her so important to us
    - I've drawn the main blue character that everybody guards, what does that involve
    - Tom thinks there's only one chief in the whole ring, doesn't each colour have one
    - what is the boss card
    - who is each side guarding
  facts:
    - answer: As the Singularity you are safest between teammates, where no enemy is close enough to capture you.
      asks:
        - where should I stand as the Singularity
        - tips for playing the Singularity
        - how do I avoid being captured
        - I'm the one they're hunting so how do I stay safe
        - I'm our side's VIP and there are strangers on both sides of me, who should I be near
        - the reds are closing in and I'm the one they want, what's the advice
        - should the chief stick close to friends or hide alone
        - I drew singularity and I'm panicking, how should I play it
    - answer: A team loses when its Singularity is captured, even by one of its own players.
      asks:
        - is there a king or president type on each side that we lose without
        - what happens when a Singularity is captured
        - what does it cost us if our Singularity is taken
        - does it matter who captures the Singularity
    - answer: Hitting a Singularity with the die does not capture it or end the game; the face applies to it as to anyone else.
      asks:
        - I hit their singularity with the die, did we win
        - the dice got me and I'm the special one, am I caught
        - our leader got hit, is it game over
  links:
    - {to: clockdown.role-power, type: includes, why: The Singularity's power is to see the cards of those it hits.}
    - {to: clockdown.role-weakness, type: includes, why: The Singularity's weakness is to move to the thrower's right.}
    - {to: clockdown.objective, type: clarifies, why: Each Singularity is the other team's goal.}
  meets:
    - those: [clockdown.paradox]
      answer: The Paradox acts like a Singularity, with the same power and weakness, but has no team. It wins alone by capturing either Singularity, or if anyone tries to capture it.

- id: clockdown.plurality
  kind: role
  title: Plurality
  names: [the plurality, red plurality, blue plurality, decoy]
  answer: The Plurality is each team's decoy, who acts like the Singularity to lure the other team into a failed capture.
  text: |
    Each team has one Plurality. Your job is to pass for the Singularity, mislead the other side and perhaps draw a failed capture from them. You win or lose with your team.

    You share the Singularity's power and weakness. On Power you see the cards of those you hit, and when Trap hits you, you move to the thrower's right.
  source: Player Roles
  asks:
    - what is the Plurality
    - what does the Plurality do
    - I drew the Plurality so what's my job
    - what's the point of the Plurality
    - the fake Singularity
    - which role is the decoy
    - difference between Plurality and Singularity
    - how should I play as Plurality
    - the body double role
    - am I meant to pretend to be the leader
    - my card is the boss's lookalike, what am I supposed to be doing for my side
    - there's a character who only pretends to be the chief, what use is that
    - I'm the red stand-in, should I be trying to get the blues to pounce on me
    - Ben acts exactly like their leader but apparently isn't, which character is that
    - Nina's card has a name like the chief's but means many, what is her job
    - purpose of the lookalike
    - what is the red herring character
    - tips for the false leader
  facts:
    - answer: Each team has one Plurality, who wins or loses with that team, and does not win by being captured as the Paradox does.
      asks:
        - is the Plurality on a team
        - how does the Plurality win
        - I'm the bait for blue, do I win when blue wins or on my own
        - does each colour have its own impostor boss, or is there just one between us
        - how many Pluralities are there
        - do I win as the plurality if somebody captures me
    - answer: Capturing the Singularity ends the game; the Plurality only acts like it, with the same power and weakness, and trying to capture it is a failed capture.
      asks:
        - singularity vs plurality
        - difference between the plurality and the singularity
        - how do I tell the decoy from the real one
  links:
    - {to: clockdown.role-power, type: includes, why: The Plurality has the same power as the Singularity.}
    - {to: clockdown.role-weakness, type: includes, why: The Plurality has the same weakness as the Singularity.}
    - {to: clockdown.failed-capture, type: triggers, why: Trying to capture a Plurality is a failed capture.}
  meets:
    - those: [clockdown.singularity]
      answer: The Plurality is a decoy with the Singularity's power and weakness. Capturing the Singularity ends the game, and trying to capture the Plurality is a failed capture.
    - those: [clockdown.paradox]
      answer: Both act like a Singularity. The Plurality is on a team, and trying to capture it is a failed capture. The Paradox has no team, and wins alone if anyone tries to capture it.

- id: clockdown.paradox
  kind: role
  title: Paradox
  names: [the paradox, neutral paradox, neutral]
  answer: The Paradox is a neutral player, used at odd player counts, who wins alone by capturing either Singularity or by being the target of a capture.
  text: |
    The Paradox is on neither team, and appears only when the player count is odd. It acts like a Singularity, with the same power and weakness.

    It has two ways to win, and shares neither:

    - capture the Red or the Blue Singularity;
    - get another player to try a capture on it.

    One failed capture of its own puts the Paradox out of the game.
  source: Player Roles
  asks:
    - what is the Paradox
    - what does the Paradox do
    - I got the Paradox card so what's my job
    - the neutral role
    - the player with no team
    - Paradox rules
    - how do I play the lone wolf
    - what does the odd one out do
    - my card is neither red nor blue, what on earth am I meant to do
    - Leo says he's a third party playing only for himself, how does that character work
    - the grey card explained
  facts:
    - answer: The Paradox wins alone by capturing either Singularity, or by getting someone to try to capture it.
      asks:
        - how does the Paradox win
        - Paradox win condition
        - I'm neutral so how do I win
        - does the Paradox want to be captured
        - I'm on nobody's side, what do I have to pull off to take the game
        - Omar has no colour and keeps acting like a boss so we'll grab him, why would he want that
    - answer: The Paradox is neutral and belongs to neither team.
      asks:
        - what team is the Paradox on
        - is the Paradox red or blue
        - does the Paradox have any teammates
        - whose side is the Paradox on
        - I drew the joker character, do I secretly count as one of the reds or the blues
        - can the independent player join up with a colour partway through
    - answer: The Paradox is in the game when the number of players is odd, and never when it is even.
      asks:
        - is there always a Paradox
        - can we use the Paradox with an even number
        - when is the Paradox used
        - is there a neutral player in an eight player game
        - there are ten of us, could someone in the ring still be the loner
        - is the solo character in every game or only when we can't split evenly
    - answer: The Paradox is out of the game if its own capture fails; it reveals its role, and neither team is penalised.
      asks:
        - what if the Paradox fails a capture
        - I'm the Paradox and I grabbed the wrong person
        - can the Paradox be eliminated
        - does the neutral player get a second try at capturing
        - Paradox wrong guess penalty
        - I have no side and I pounced on Zoe, who's just a foot soldier, am I finished
        - the loner made a bad arrest, does he only own up like the rest of us or is he gone
        - does the Paradox reveal its card when it goes out
        - does the Paradox's failed capture count as a strike for a team
        - paradox tried a capture and missed
    - answer: The Paradox behaves like a Singularity, and has the same power and weakness.
      asks:
        - how should the Paradox behave
        - should the neutral player pretend to be a boss
        - does the Paradox copy the Singularity
        - what is the loner meant to pass for
    - answer: The Plurality is a team's decoy, and trying to capture it is a failed capture; the Paradox has no team, and wins alone if anyone tries to capture it.
      asks:
        - paradox vs plurality
        - difference between the paradox and the plurality
    - answer: The Paradox wins alone when it captures either Singularity, Red or Blue.
      asks:
        - can the Paradox capture a Singularity
        - which Singularity is the Paradox after
        - I'm the loner and both chiefs are near me, will nabbing either one do
    - answer: The Paradox loses when Red or Blue wins, as it is on neither team and can only win alone.
      asks:
        - does the paradox win with whichever team wins
        - blue got the red singularity and I'm the paradox, did I lose
  links:
    - {to: clockdown.role-power, type: includes, why: The Paradox has the same power as the Singularity.}
    - {to: clockdown.role-weakness, type: includes, why: The Paradox has the same weakness as the Singularity.}
    - {to: clockdown.failed-capture, type: modifies, why: A failed capture puts the Paradox out of the game.}
    - {to: clockdown.capture, type: overrides, why: "When the Paradox captures a Singularity, it wins in place of the other team."}

- id: clockdown.role-power
  kind: power
  title: Singularity, Plurality and Paradox power
  names: [role power, singularity power, plurality power, paradox power]
  answer: When the Singularity, Plurality or Paradox rolls Power, they look at the role card of everyone they hit.
  text: These three roles share one power. Roll Power, and you get to see the card of each player the die hit. Since it is the same for all three, using it does not show which of them you are.
  source: Player Roles
  asks:
    - I'm one of the three special roles and rolled Power, what do I do to those I hit
    - what is the Singularity's power
    - what power does the Plurality have
    - what is the Paradox's ability
    - I'm the Singularity and rolled Power
    - I'm the decoy and the die came up Power
    - which role gets to look at the cards of people they hit
    - peek at someone's card
    - can the Paradox see other people's roles
    - he rolled Power and wants to see my card himself
    - does the leader have a special ability
    - do I see the card of everyone I hit as the Singularity
    - I'm the one my side is guarding and I rolled my special skill on Jack, what do I get
    - I'm the lookalike and the cube says use your ability, what is mine
    - I have no colour and landed on power after hitting Ava, may I see who she is
    - Raj rolled power and is demanding a private look at my identity, which characters can do that
    - as the chief I struck two people on the skill side, do I inspect both their cards
    - what can the boss do on a Power roll
    - the loner's special skill
    - the decoy's perk
    - whose power is looking at role cards
    - is there a skill for reading a card myself
    - as the singularity, does Power show me the card of each player hit
    - which power does the Paradox get
    - the Paradox rolled Power, what may they do
    - my card says Paradox and my throw landed on Power
    - as the Plurality, what do I get from the Power face
    - I'm the Singularity and struck someone with Power showing
  facts:
    - answer: The Singularity, Plurality and Paradox share one power, seeing the cards of those they hit, and share one weakness too.
      asks:
        - do the Singularity and Plurality have the same power
        - does the fake chief get the same perk as the real one, or a weaker version
        - Kim used her talent to read my card herself, does that prove she's the real boss
        - are the three special roles identical in power and weakness
        - which roles share both a power and a weakness
  meets:
    - those: [clockdown.foam, clockdown.chrono, clockdown.tele]
      answer: "{that} is a power of the ordinary roles. The Singularity, Plurality and Paradox have their own: on Power they look at the cards of those they hit."

- id: clockdown.role-weakness
  kind: weakness
  title: Singularity, Plurality and Paradox weakness
  names: [role weakness, singularity weakness, plurality weakness, paradox weakness]
  answer: When Trap hits the Singularity, Plurality or Paradox, they move to the thrower's right, which is the anticlockwise side.
  text: These three roles share one weakness. If you are hit and the die shows Trap, leave your place and go to the thrower's right (anticlockwise). Since it is the same for all three, doing it does not show which of them you are.
  source: Player Roles
  asks:
    - what does Trap do to a Paradox or Plurality
    - Trap hit the neutral player
    - I'm the Singularity and got trapped, what is my weakness
    - what is the Singularity's weakness
    - what weakness does the Plurality have
    - what is the Paradox's weakness
    - I'm the Singularity and got hit by Trap
    - I'm the decoy and I've been trapped
    - what does the Paradox do on a Trap
    - which roles have to walk over to the thrower
    - do I go to the left or the right of the player who hit me
    - someone moved beside me after my Trap so what are they
    - does the leader have a downside
    - is the Singularity's weakness clockwise or anticlockwise
    - I'm the one my side is guarding and Lee hit me with the snare side, what must I do
    - I'm the lookalike and the cube says do your flaw, what is mine
    - I have no colour and Maya has trapped me, where do I go
    - I trapped Dan and he crossed the ring to stand by me, which characters do that
    - as the chief I have to go over to the person who got me, which side of her
    - what must the boss do on a Trap
    - the loner's flaw
    - the decoy's forfeit
    - what happens to a Singularity caught by Trap
    - singularity trapped, does that team lose
    - the dice said trap and it bonked our singularity, what does she do
    - my card says Paradox and someone's Trap struck me
    - as the Plurality, what must I do on the Trap face
    - I'm the Singularity and got struck with Trap showing
  facts:
    - answer: The Singularity, Plurality and Paradox share one weakness, moving to the thrower's right, so it does not show which of them you are.
      asks:
        - do the Singularity and Plurality have the same weakness
        - does the fake chief have the same forfeit as the real one when snared
        - Ella had to walk over after my trap, does that prove she's the real boss
    - answer: A Singularity, Plurality or Paradox hit by Trap only moves to the thrower's right; it does not break, show its card or count as captured.
      asks:
        - does a trapped singularity have to show its card
        - is being trapped the same as being captured for the singularity
        - plurality got trapped, does he sit down
  links:
    - {to: clockdown.capture-needs-adjacency, type: modifies, why: "The shared weakness brings a Singularity, Plurality or Paradox to the thrower's right, which changes who can capture them."}
  meets:
    - these: [clockdown.singularity, clockdown.plurality, clockdown.paradox, clockdown.role-weakness]
      those: [clockdown.cadet, clockdown.scope, clockdown.caster]
      answer: "{that} is a weakness of the ordinary roles. The Singularity, Plurality and Paradox have their own: on Trap they move to the thrower's right."

- id: clockdown.team-roles
  kind: role
  title: Ordinary roles
  names: [team roles, foam cadet, foam scope, foam caster, chrono cadet, chrono scope, chrono caster, tele cadet, tele scope, tele caster]
  answer: An ordinary role pairs one power (Foam, Chrono or Tele) with one weakness (Cadet, Scope or Caster), and is named after the two.
  text: |
    Apart from its Singularity and Plurality, a team is made of two-word roles such as Foam Cadet. The first word is the power, used when you roll Power:

    - Foam: those you hit announce their team.
    - Chrono: those you hit break.
    - Tele: those you hit show their cards to another player you pick.

    The second word is the weakness, suffered when Trap hits you:

    - Cadet: you break.
    - Scope: your neighbours see your card.
    - Caster: the thrower sees your card.

    The rulebook does not list which pairings are printed.
  source: Player Roles
  asks:
    - what do the two words on my card mean
    - how do the normal roles work
    - what are the other roles
    - I'm not a Singularity or Plurality so what am I
    - regular team members
    - how do I read my role card
    - power and weakness combination
    - what roles are there
    - does every role have a power and a weakness
    - I'm not a boss, a lookalike or the loner, just two odd words, what do I do
    - Tom's card and mine share a word but the other one differs, how are these characters put together
    - I seem to be a plain foot soldier for red, do I get any tricks or flaws
    - can you list the three talents and the three flaws that the rank and file can have
    - what are the bodyguard characters
    - all the powers and weaknesses
  facts:
    - answer: In a role's name the first word is its power and the second its weakness, so a Foam Cadet uses Foam on Power and suffers Cadet on Trap.
      asks:
        - which word is the power and which is the weakness
        - how are roles named
        - my character has a double name, which half do I use when I throw and which when I'm hit
        - Ben thinks the second word on his card is his talent, has he got it backwards
        - what does the first half of my role name tell me
    - answer: When you roll Power as a Foam Cadet, those you hit announce their team; when Trap hits you, you break.
      asks:
        - what does a Foam Cadet do
        - my card says Foam Cadet
        - what is a Foam Cadet
        - I'm a Foam Cadet
    - answer: When you roll Power as a Foam Scope, those you hit announce their team; when Trap hits you, your neighbours see your card.
      asks:
        - what does a Foam Scope do
        - my card says Foam Scope
        - what is a Foam Scope
        - I'm a Foam Scope
    - answer: When you roll Power as a Foam Caster, those you hit announce their team; when Trap hits you, the thrower sees your card.
      asks:
        - what does a Foam Caster do
        - my card says Foam Caster
        - what is a Foam Caster
        - I'm a Foam Caster
    - answer: When you roll Power as a Chrono Cadet, those you hit break; when Trap hits you, you break.
      asks:
        - what does a Chrono Cadet do
        - my card says Chrono Cadet
        - what is a Chrono Cadet
        - I'm a Chrono Cadet
    - answer: When you roll Power as a Chrono Scope, those you hit break; when Trap hits you, your neighbours see your card.
      asks:
        - what does a Chrono Scope do
        - my card says Chrono Scope
        - what is a Chrono Scope
        - I'm a Chrono Scope
    - answer: When you roll Power as a Chrono Caster, those you hit break; when Trap hits you, the thrower sees your card.
      asks:
        - what does a Chrono Caster do
        - my card says Chrono Caster
        - what is a Chrono Caster
        - I'm a Chrono Caster
    - answer: When you roll Power as a Tele Cadet, those you hit show their cards to another player you pick; when Trap hits you, you break.
      asks:
        - what does a Tele Cadet do
        - my card says Tele Cadet
        - what is a Tele Cadet
        - I'm a Tele Cadet
    - answer: When you roll Power as a Tele Scope, those you hit show their cards to another player you pick; when Trap hits you, your neighbours see your card.
      asks:
        - what does a Tele Scope do
        - my card says Tele Scope
        - what is a Tele Scope
        - I'm a Tele Scope
    - answer: When you roll Power as a Tele Caster, those you hit show their cards to another player you pick; when Trap hits you, the thrower sees your card.
      asks:
        - what does a Tele Caster do
        - my card says Tele Caster
        - what is a Tele Caster
        - I'm a Tele Caster
  links:
    - {to: clockdown.foam, type: includes, why: Foam is one of the three ordinary powers.}
    - {to: clockdown.chrono, type: includes, why: Chrono is one of the three ordinary powers.}
    - {to: clockdown.tele, type: includes, why: Tele is one of the three ordinary powers.}
    - {to: clockdown.cadet, type: includes, why: Cadet is one of the three ordinary weaknesses.}
    - {to: clockdown.scope, type: includes, why: Scope is one of the three ordinary weaknesses.}
    - {to: clockdown.caster, type: includes, why: Caster is one of the three ordinary weaknesses.}
  meets:
    - these: [clockdown.foam, clockdown.chrono, clockdown.tele]
      those: [clockdown.cadet, clockdown.scope, clockdown.caster]
      answer: "{this} is a power, used when you roll Power. {that} is a weakness, carried out when Trap hits you. One card can have both, and neither sets off the other."

- id: clockdown.foam
  kind: power
  title: Foam
  names: [foam power]
  answer: When a Foam rolls Power, everyone they hit announces their team, but not their role.
  text: Foam is a power. Roll Power, and each player the die hit has to declare which team they are on. They need not give their role or show their card.
  source: Player Roles
  asks:
    - what does Foam do
    - what is the Foam power
    - I'm a Foam and rolled Power
    - my card starts with Foam
    - which power makes people say their team
    - announce your colour
    - I got hit by a Foam so what do I say
    - does everyone hear the answer to Foam
    - the ability that makes them shout red or blue
    - what is the Foam Cadet's power
    - force someone to declare their side
    - my skill makes whoever I hit say if they're red or blue, how does it work
    - I've got the bubbly sounding talent and struck two people, do both state their side
    - Leo wants to whisper his allegiance to me after my power hit him, shouldn't it be announced
    - I'm a foam scope and the cube shows power, what does the person I hit do
    - Omar used his ability and Zoe had to shout blue, which character does that
    - the colour revealing skill
    - what does a foamed player give away
    - how do I use Foam
  facts:
    - answer: Players hit by Foam announce only their team, and need not give their role or show their card.
      asks:
        - does Foam reveal the role or only the team
        - do I show my card to a Foam
        - Nina rolled power and says I must call out my colour, do I give my character too
        - my talent only gets me their colour, can I insist on seeing the card as well
        - foam means I have to show my card, right
  meets:
    - those: [clockdown.singularity, clockdown.plurality]
      answer: A {that} hit by Foam announces their team like anyone else, and need not give their role.
    - those: [clockdown.tele]
      answer: On Power, Foam makes those hit announce their team, while Tele makes them show their card to another player whom the thrower picks.
    - those: [clockdown.chrono]
      answer: On Power, Foam makes those hit announce their team, while Chrono breaks them.

- id: clockdown.chrono
  kind: power
  title: Chrono
  names: [chrono power]
  answer: When a Chrono rolls Power, everyone they hit breaks, whatever their team or role.
  text: Chrono is a power. Roll Power, and each player the die hit becomes broken. You make no Break call and guess no roles.
  source: Player Roles
  asks:
    - what does Chrono do
    - what is the Chrono power
    - I'm a Chrono and rolled Power
    - my card starts with Chrono
    - which power breaks people
    - I got hit by a Chrono's power so what happens
    - the ability that makes everyone I hit sit down
    - can Chrono break several players at once
    - what is the Chrono Caster's power
    - does Chrono break my own teammates too
    - the time power
    - I've got the time themed talent and struck three people, do they all go down
    - I'm a chrono scope and the cube shows power, what happens to the girl I hit
    - Ava used her ability and Raj had to sit, which character does that
    - my knock down talent caught one of my own side, does he drop as well
    - the freezing skill
    - how do I use Chrono
    - which talent floors people automatically
  facts:
    - answer: A Chrono who rolls Power breaks everyone they hit, with no Break call and no guess.
      asks:
        - does Chrono have to guess the role
        - break someone without guessing
        - my skill puts whoever I hit on the floor, do I have to name their card first
        - Jack rolled power and says I'm stunned just like that, can he do it without guessing
        - I forgot to shout anything before throwing, does my stunning skill still work on a power roll
        - chrono vs calling break
        - he made three of us sit with no guessing
    - answer: Chrono breaks the players hit, never the thrower, and only when the die shows Power.
      asks:
        - a chrono hit me but it landed on move, must I sit down
  links:
    - {to: clockdown.broken, type: triggers, why: Chrono makes every player hit broken.}
  meets:
    - those: [clockdown.plurality, clockdown.paradox]
      answer: Chrono breaks everyone it hits, the {that} included, though a Break call cannot.
    - those: [clockdown.break-action]
      answer: Chrono breaks everyone hit when the die shows Power, with no guess, whatever their role. A Break call ignores the face, needs the right team and role, and cannot name the Singularity, Plurality or Paradox.
    - those: [clockdown.tele]
      answer: On Power, Chrono breaks those hit, while Tele makes them show their card to another player whom the thrower picks.
    - those: [clockdown.cadet]
      answer: Chrono is a power that breaks the players you hit on Power. Cadet is a weakness that breaks you when Trap hits you.

- id: clockdown.tele
  kind: power
  title: Tele
  names: [tele power]
  answer: When a Tele rolls Power, they pick another player, and everyone they hit shows that player their role card.
  text: Tele is a power. Roll Power, then name one other player as the viewer. That viewer gets to see the card of each player the die hit. The cards are not shown to you.
  source: Player Roles
  asks:
    - what does Tele do
    - what is the Tele power
    - I'm a Tele and rolled Power
    - my card starts with Tele
    - which power makes people show their card to someone else
    - I got hit by a Tele so who do I show
    - who decides who sees the card with Tele
    - the ability where a third person gets a look
    - can Tele choose a different viewer for each person hit
    - what is the Tele Scope's power
    - my skill makes the person I hit reveal their card to somebody else, who chooses that somebody
    - Kim rolled power and says I must let Lee see my identity, is that a real thing
    - I'm a tele cadet and the cube shows power, what does the lad I hit have to do
    - I struck two people and nominated Maya as my spy, does she see both cards
    - Dan used his ability and a bystander got to read Ella's card, which character does that
    - I want my ally across the ring to learn who Tom is, can my talent arrange that
    - the show it to a friend skill
    - how do I use Tele
    - how many viewers does Tele pick
  facts:
    - answer: A Tele does not see the cards themselves, and must pick another player to see the cards of those hit.
      asks:
        - does the Tele get to see the card
        - can I pick myself for Tele
        - I've got the long distance sounding talent, do I never get a look myself
    - answer: Tele moves nobody; it makes each player hit show their role card to another player whom the thrower picks.
      asks:
        - does Tele teleport people
        - tele teleports someone, right
  meets:
    - those: [clockdown.singularity, clockdown.plurality, clockdown.paradox]
      answer: Everyone hit by Tele shows their role card to the chosen player, and that includes the {that}.

- id: clockdown.cadet
  kind: weakness
  title: Cadet
  names: [cadet weakness]
  answer: When Trap hits a Cadet, the Cadet breaks until their next turn, and shows their card to nobody.
  text: Cadet is a weakness. If you are hit and the die shows Trap, you become broken, and stay so until your turn comes.
  source: Player Roles
  asks:
    - what does Cadet do
    - what is the Cadet weakness
    - I'm a Cadet and got hit by Trap
    - my card ends in Cadet
    - which weakness makes you break
    - he sat down after my Trap so what is he
    - does a Cadet show their card
    - what happens to a trapped Cadet
    - the downside where I have to sit down
    - what is the Foam Cadet's weakness
    - Cadet penalty
    - my flaw is the trainee one and Ben has just snared me, what do I do
    - I rolled trap on Nina and she dropped to the floor, which flaw is that
    - I'm a tele cadet and the cube that hit me shows trap, do I go down
    - Leo had to crouch because of his own card's downside, how long does that last
    - my card's bad half only says that I break, when does that kick in
    - the rookie character got caught by the snare side, does he reveal anything or just sit
    - Omar says my flaw stuns me even though nobody guessed my card, is he right
    - the recruit's flaw
    - which forfeit knocks me down
    - what does a Cadet suffer
  facts:
    - answer: A Cadet's weakness breaks them only when the die that hits them shows Trap, not on any other face or on their own throw.
      asks:
        - I'm a cadet and got hit by question, do I break
        - does a cadet sit down every time the die touches them
        - when does a Cadet break
  links:
    - {to: clockdown.broken, type: triggers, why: The Cadet weakness makes its owner broken.}
  meets:
    - those: [clockdown.scope, clockdown.caster]
      answer: When Trap hits them, a Cadet breaks, while a {that} shows their role card.

- id: clockdown.scope
  kind: weakness
  title: Scope
  names: [scope weakness]
  answer: When Trap hits a Scope, the Scope shows their role card to the players adjacent to them, not to the thrower or anyone else.
  text: Scope is a weakness. If you are hit and the die shows Trap, your neighbours get to see your card. Nobody else does.
  source: Player Roles
  asks:
    - what does Scope do
    - what is the Scope weakness
    - I'm a Scope and got hit by Trap
    - my card ends in Scope
    - which weakness shows your card to your neighbours
    - who sees a Scope's card
    - does a Scope show both neighbours or just one
    - what happens to a trapped Scope
    - the downside where the people either side of me see my role
    - does the thrower see the Scope's card
    - what is the Tele Scope's weakness
    - Scope penalty
    - I've been snared and my flaw says the people flanking me get a look, is that both of them
    - I rolled trap on Zoe and she only showed the two beside her, don't I get to see
    - I'm a foam scope and the cube that hit me shows trap, who do I reveal to
    - Jack flashed his identity left and right after being trapped, which flaw is that
    - my downside is the telescope sounding one, what do I have to do when it's sprung
    - Ava is next to me and just got snared, her card ends in scope, may I look
    - does my show the neighbours flaw mean the whole ring finds out who I am
    - the flaw that tips off the people beside me
    - what does a Scope suffer
    - when does a Scope reveal
  facts:
    - answer: On Trap, a Scope shows their card to their neighbours, and a Caster shows it to the thrower.
      asks:
        - scope vs caster
        - difference between scope and caster
  meets:
    - those: [clockdown.caster]
      answer: When Trap hits them, a Scope shows their card to the adjacent players, and a Caster shows it to the thrower.

- id: clockdown.caster
  kind: weakness
  title: Caster
  names: [caster weakness]
  answer: When Trap hits a Caster, the Caster shows their role card to the thrower, not to their neighbours or anyone else.
  text: Caster is a weakness. If you are hit and the die shows Trap, whoever threw it gets to see your card. Nobody else does.
  source: Player Roles
  asks:
    - what does Caster do
    - what is the Caster weakness
    - I'm a Caster and got hit by Trap
    - my card ends in Caster
    - which weakness shows your card to the thrower
    - who sees a Caster's card
    - does a Caster show everyone
    - what happens to a trapped Caster
    - the downside where the person who hit me sees my role
    - what is the Chrono Caster's weakness
    - I trapped a Caster so do I get a look
    - Caster penalty
    - I've been snared and my flaw says whoever threw gets a look, does anybody else
    - I rolled trap on Raj and he came and showed me his identity, which flaw is that
    - I'm a tele caster and the cube that hit me shows trap, who do I reveal to
    - my downside is the wizard sounding one, what do I have to do when it's sprung
    - Kim trapped me from across the ring, must I carry my card over for her alone to read
    - the people beside Lee want a peek too, but his flaw only mentions his attacker, do they get one
    - Maya's card ends in caster and I snared her, do I learn her whole identity
    - the flaw that tips off my attacker
    - what does a Caster suffer
    - when does a Caster reveal
    - do my neighbours get to look if I'm a trapped caster

- id: clockdown.adjacency
  kind: term
  title: Adjacency
  names: [adjacent, neighbours, neighbour]
  answer: Your adjacent players are the two on either side of you, unless you or they are broken; you can capture them but cannot hit them with the die.
  text: |
    Your adjacent players, or neighbours, are the two beside you in the circle.

    - They are the only players you can capture.
    - Hitting them with the die does nothing.
    - They see your card if you are a Scope hit by Trap.

    A broken player is adjacent to nobody.
  source: Adjacency
  rules: [clockdown.capture-needs-adjacency, clockdown.no-hitting-neighbours, clockdown.broken-not-adjacent, clockdown.scope]
  asks:
    - what is adjacency
    - what does adjacent mean
    - adjacency rules
    - define adjacent
    - why does adjacency matter
