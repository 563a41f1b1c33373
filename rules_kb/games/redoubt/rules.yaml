- id: redoubt.at-a-glance
  kind: rule
  title: Players, time and age
  names: [at a glance, player count]
  answer: Spaceship Redoubt is for 5 to 7 players aged 14 and over, and takes about 30 minutes.
  text: |
    The game is for 5 to 7 players, aged 14 and over. Allow 30 minutes.

    The rulebook has no variant for a smaller or a larger group.
  source: Title page
  asks:
    - players time and age
    - game overview stats
    - what does the front of the box say
    - is this game suitable for our group
    - group size and duration
    - basic game info
    - who is this game meant for
    - would this suit a family games night
  facts:
    - answer: The game takes 5 to 7 players; the rulebook has no variant for fewer or more.
      asks:
        - how many players
        - minimum number of people
        - maximum players
        - can we play with four
        - there are eight of us, can everyone join in
        - does it work with just two or three people
        - can six play
    - answer: A game lasts about 30 minutes.
      asks:
        - how long does a game take
        - playing time
        - how many minutes does it last
        - we have half an hour, can we fit a game in
        - is it a quick game
    - answer: The game is for ages 14 and over.
      asks:
        - age rating
        - how old do you have to be
        - is it ok for kids
        - can my ten year old play
        - recommended minimum age

- id: redoubt.objective
  kind: rule
  title: Story and objective
  names: [objective, story, goal, how to win]
  answer: The blue crew must jail the shapeshifting invaders and repair the engine before the ship crashes; the red invaders want to stop them.
  text: |
    The battleship U.S.S. Redoubt guards the edge of the United Star Systems with 21 Spacefleet officers aboard. A surprise shot has wrecked its engines and killed its captain. Then a little ship docked, there was a scuffle, and two of the crew came back insisting that all was well. They may be shapeshifters.

    The crew (blue) have two jobs: put the invaders (red) in jail, and mend the engine before the failing orbit drops the ship onto a moon.

    Blue wins through a successful call of the end with the engine on green or orange. Red wins if the orbits run out, if the engine track reaches its last space, or through a call of the end that goes Red's way.
  source: The Story so far; Victory Conditions
  asks:
    - how do I win
    - what is the aim of the game
    - what are we trying to do
    - win conditions
    - point of the game
    - victory conditions for both teams
    - never played before, what is the idea
    - what are all the ways the game can be won
    - what is this game about
  facts:
    - answer: In the story, a surprise shot has crippled the battleship Redoubt and killed its captain, and shapeshifters have slipped in among the crew.
      asks:
        - what is the backstory
        - theme and setting
        - what happened to the ship
        - what does USS stand for
        - who killed the old captain
        - why are we crashing into the moon
        - lore
    - answer: "There are two teams: the loyal crew are blue, and the shapeshifting invaders are red."
      asks:
        - what are the two teams
        - who are the shapeshifters
        - which colour is the bad guys
        - are the good guys red or blue
        - what is an invader
        - crew versus aliens
  links:
    - {to: redoubt.blue-victory, type: includes, why: The crew's objective is met through Blue's victory conditions.}
    - {to: redoubt.red-victory, type: includes, why: The crash that the objective warns of is one of Red's ways to win.}

- id: redoubt.table-setup
  kind: setup
  title: Setting up the table
  names: [setup, set up, components, first player]
  answer: Put the Captaincy, both track cards, the 7 Jailed cards and the crystals in the middle, pick a first player, and give everyone a reminder card.
  text: |
    These go in the middle of the table:

    - the Captaincy card
    - the Orbits Remaining card, with the large red crystal beside it
    - the Engine Repair card, with the smaller crystals beside it
    - the 7 Jailed cards

    Choose a first player, who looks after both tracks. The rulebook gives no method for choosing. Hand each player a reminder card, then deal the character cards.
  source: Set up
  numbers: {jailed_cards: 7}
  asks:
    - how do we set up
    - what goes in the middle of the table
    - table layout
    - getting ready to play
    - just opened the box, what do we do first
    - how do we start a game
    - preparation steps
    - where do all the pieces go
    - what do we lay out before dealing
  facts:
    - answer: The group picks a first player in any way it likes, as the rulebook gives no method; that player takes the first turn.
      asks:
        - who goes first
        - who starts
        - how do we choose the starting player
        - is the first player picked at random
        - which of us begins
    - answer: The first player looks after both the Orbits Remaining track and the Engine Repair track.
      asks:
        - who manages the tracks
        - who is in charge of the crystals
        - what is the first player's job
        - who looks after the two counters
        - whose responsibility is it to keep the tracks up to date
    - answer: The large red crystal goes with the Orbits Remaining track, and the smaller crystals go with the Engine Repair track.
      asks:
        - what is the big red crystal for
        - where do the small crystals go
        - what are the gems for
        - which token goes with which track
        - we have one large stone and a bunch of little ones, what are they
    - answer: The game uses 24 character cards, the Captaincy, two track cards, 7 Jailed cards, reminder cards, one large red crystal and some smaller crystals.
      asks:
        - what's in the box
        - list of components
        - game contents
        - what pieces should we have
        - I want to check that nothing is missing from my copy
  links:
    - {to: redoubt.dealing, type: triggers, why: "Once the table is set up, the character cards are dealt."}
    - {to: redoubt.captaincy, type: includes, why: Setting up puts the Captaincy in the middle of the table.}

- id: redoubt.dealing
  kind: setup
  title: Dealing the cards
  names: [dealing, deal, starting hand, hand size]
  answer: Shuffle all the character cards, deal 3 to each player, and leave the rest face down in the middle as the deck.
  text: |
    Every character card goes into the shuffle, whatever the number of players. Each player gets 3. What is left stays face down in the middle and is the deck.

    One of your 3 cards becomes your alignment, so you begin play holding 2. The deck has 9 cards with five players, 6 with six players and 3 with seven.
  source: Set up
  numbers: {cards_each: 3}
  asks:
    - how many cards do we each get
    - how do we deal
    - cards per player
    - how many do I hand out to everyone
    - I'm the dealer, what do I do
    - shuffle and deal
    - opening deal
    - do we get dealt three cards or two
  facts:
    - answer: You are dealt 3 cards and one becomes your alignment, so you start with 2 in your hand.
      asks:
        - how many cards should I be holding
        - starting hand size
        - how big is my hand after choosing a side
        - I only have two cards left after picking my team, is that right
        - how many lives do I start with
    - answer: "The undealt cards go face down in the middle as the deck: 9 with five players, 6 with six and 3 with seven."
      asks:
        - what do we do with the leftover cards
        - where do the undealt cards go
        - how many cards are left after dealing
        - size of the draw pile
        - only three spare cards with seven of us, is that right
    - answer: All the character cards are shuffled together, whatever the number of players.
      asks:
        - do we take any cards out for fewer players
        - do we use all the character cards
        - does the deal change with player count
        - should I sort the cards before shuffling
  links:
    - {to: redoubt.deck, type: requires, why: Dealing uses the whole character deck.}
    - {to: redoubt.alignment, type: triggers, why: Each player picks an alignment from the three cards dealt.}

- id: redoubt.alignment
  kind: setup
  title: Choosing your alignment
  names: [alignment, alignment card, team, teams]
  answer: Put one of your three cards face down under your reminder card to set your team; if you were dealt a red card, you must choose a red one.
  text: |
    After the deal, each player hides one of their three cards face down beneath their reminder card. This is the alignment card, and its colour is your team: red for the invaders, blue for the crew.

    Anyone dealt a red card has to use a red card. Otherwise the choice is free. The half-red Admiral counts as red only with seven players.

    The alignment card is not part of your hand. Science can look at it, Medical can swap it, and everyone shows theirs when the end is called. The rulebook has no step in which the red players learn who each other are.
  source: Set up
  asks:
    - what is an alignment card
    - how do I know which team I am on
    - how are teams decided
    - am I a good guy or a bad guy
    - picking a side
    - secret role
    - what is the face down card in front of me for
    - what do I do with my three cards at the start
    - loyalty card
  facts:
    - answer: If you are dealt a red card you must make it your alignment; with no red card, pick any of your three.
      asks:
        - which card do I choose as my alignment
        - I got a red card in the deal, what do I do
        - all three of mine are blue, which goes face down
        - how do you become an invader
        - can I pick any of my cards for my team
    - answer: Your alignment card lies face down under your reminder card, apart from your hand.
      asks:
        - where does my alignment card go
        - is my team card face up or face down
        - is my alignment secret
        - where do I put the card I picked
        - is the alignment card part of my hand
    - answer: The rulebook has no step in which the red players learn who each other are.
      standing: silent
      asks:
        - do the invaders know each other
        - is there a close your eyes phase
        - how do I find out who my red teammates are
        - do the bad guys get to see one another at the start
        - night phase

- id: redoubt.turn
  kind: rule
  title: Taking a turn
  names: [turn, your turn, gameplay, bluffing]
  answer: On your turn, name any one character ability, whether or not you hold its card; it happens unless someone calls "Doubtful".
  text: |
    The first player begins, and everyone then takes turns. The rulebook does not say which way round the table play goes.

    Your action is one character ability. You choose from the whole list, so you may bluff about a card that you do not hold.

    - Admiral: make another player the Captain.
    - Engineer: add one repair crystal to the engine.
    - Medical: swap alignment cards with another player.
    - Recruiter: shuffle your hand away and draw the same number.
    - Science: see one player's alignment card.
    - Security: jail one player or free one.
    - Tactical: see one player's hand, or the deck.

    When nobody calls "Doubtful", the ability works and play moves on. Claiming an ability does not spend a card, and there is no drawing step.

    On the first player's turn, the orbit crystal also moves one space. A player in jail has a different list of options.
  source: Gameplay; The Characters
  asks:
    - what do I do on my turn
    - how does a turn work
    - how do you play
    - turn sequence
    - it's my go, what are my options
    - what actions can I choose from
    - list of all the abilities
    - what does each character do
    - flow of a round
  facts:
    - answer: You may claim any character's ability, even one whose card you do not hold, at the risk of a "Doubtful" call.
      asks:
        - can I bluff
        - do I need the card to use its ability
        - am I allowed to lie about my character
        - can I pretend to be the engineer
        - I don't have that role, can I still use the power
        - am I limited to the characters in my hand
    - answer: You use one character ability on each turn.
      asks:
        - how many actions per turn
        - can I use two abilities in one go
        - can I use both my cards on the same turn
        - do I get more than one move
    - answer: If nobody calls "Doubtful", your action works and the next player takes their turn.
      asks:
        - what if nobody challenges
        - no one doubted me, does it just happen
        - I lied and got away with it, does it count
        - unchallenged action
        - do I have to show my card if no one questions me
    - answer: Claiming an ability does not spend its card, and a turn has no drawing step.
      asks:
        - do I discard a card after using its ability
        - do I draw at the start of my turn
        - do I play the card onto the table
        - can I use the same ability again next turn
        - do I pick up a card at the end of my go
    - answer: Turns begin with the first player, but the rulebook does not say which way round the table they go.
      standing: silent
      asks:
        - clockwise or anticlockwise
        - which direction does play go
        - turn order
        - who goes next
        - does play pass to the left
  links:
    - {to: redoubt.orbits, type: triggers, why: The first player's turn moves the orbit crystal one space.}
    - {to: redoubt.admiral, type: includes, why: Admiral is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.engineer, type: includes, why: Engineer is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.medical, type: includes, why: Medical is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.recruiter, type: includes, why: Recruiter is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.science, type: includes, why: Science is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.security, type: includes, why: Security is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.tactical, type: includes, why: Tactical is one of the seven abilities that you may claim on a turn.}

- id: redoubt.doubtful
  kind: rule
  title: Calling "Doubtful"
  names: [doubtful, doubt, challenge, calling a bluff]
  answer: 'Call "Doubtful" to challenge an action: if the player shows that character from their hand you lose a card, and if they cannot, they lose one.'
  text: |
    When a player claims a character's ability, another player may challenge it by saying "Doubtful".

    - If the claim was a bluff, the bluffer loses one card from their hand.
    - If the player shows that character from their hand, the challenger loses one card instead.

    A lost card is shuffled into the deck. Only cards in hand count as proof; the alignment card does not.

    Jailed players may call "Doubtful" too. There are three special cases:

    - Security that is paid for with a discard cannot be challenged.
    - On the final orbit, any challenge to Medical succeeds.
    - The Captain uses abilities "without penalty". The rulebook does not say whether the Captain can be challenged at all.
  source: Gameplay; Jailing; The Characters
  asks:
    - how does doubtful work
    - what does doubtful mean
    - how do I challenge someone
    - I think he's lying, what do I say
    - calling someone's bluff
    - what happens when somebody doubts me
    - accuse a player of fibbing about their card
    - challenge rules
    - what is at stake in a challenge
    - how do I call her out
  facts:
    - answer: If you are doubted and do not have that character in your hand, you shuffle one card from your hand into the deck.
      asks:
        - penalty for getting caught bluffing
        - I got caught lying, what do I lose
        - what if I don't have the card I claimed
        - she called me out and she was right
        - punishment for a failed bluff
        - how many cards does a liar lose
    - answer: If you are doubted and show that character from your hand, the challenger shuffles a card into the deck instead of you; only Medical on the final orbit cannot be proved this way.
      asks:
        - how do I prove my claim
        - I was doubted but I really have the card
        - do I have to reveal my card to win a challenge
        - he called me a liar and I was telling the truth
        - how do I defend against a doubt
    - answer: A card lost in a challenge is shuffled into the deck.
      asks:
        - where does a lost card go
        - is there a discard pile
        - does the penalty card go back in the deck
        - is a card lost to a doubt out of the game
    - answer: Any other player may call "Doubtful" on a claimed ability, not just its target.
      asks:
        - who can call doubtful
        - can I challenge when it isn't my turn
        - does only the target get to doubt
        - the action isn't aimed at me, can I still call it out
        - when can I challenge
  links:
    - {to: redoubt.turn, type: modifies, why: A "Doubtful" call challenges the ability claimed on a turn.}
    - {to: redoubt.empty-hand, type: triggers, why: Losing your last card to a "Doubtful" call leaves an empty hand and jails you.}

- id: redoubt.orbits
  kind: rule
  title: The Orbits Remaining track
  names: [orbits, orbit, orbits remaining, orbit track, timer]
  answer: The large red crystal moves one space along the Orbits Remaining track each time the first player takes a turn.
  text: |
    This track is the game's clock. Its marker is the large red crystal, which goes up one space on each of the first player's turns. That is on top of the first player's own action, so one orbit is one round of the table.

    Red wins once the crystal has nowhere left to go. The rulebook does not give the track's length or its starting space.
  source: Gameplay; Set up; Victory Conditions
  asks:
    - what is the orbit track for
    - how do orbits work
    - what is an orbit
    - countdown
    - round tracker
    - how does the game clock work
    - orbit marker
    - what does the orbits remaining card do
  facts:
    - answer: The orbit crystal moves up one space once a round, on the first player's turn.
      asks:
        - when does the orbit crystal move
        - does the timer go up after every player's turn
        - how often do we advance the orbit
        - how many spaces does the red crystal move
        - when do we tick the countdown along
        - is an orbit one time round the table
    - answer: Moving the orbit crystal is an extra job, so the first player still takes a normal action.
      asks:
        - does moving the orbit use up my action
        - does the first player still get an ability
        - I moved the timer, do I get a go as well
        - is advancing the orbit optional
  links:
    - {to: redoubt.red-victory, type: triggers, why: Red wins when the orbit crystal has no space left to move to.}
    - {to: redoubt.final-orbit, type: triggers, why: The end of the orbit track brings in the final-orbit rules.}

- id: redoubt.red-victory
  kind: rule
  title: How Red wins
  names: [red victory, red, red team, invaders]
  answer: Red wins when the orbit crystal has no space left to move to, when the Engine Repair track reaches its last space, or when a call of the end goes Red's way.
  text: |
    You are Red if your alignment card is red. Either track can give Red the game:

    - the crystal on Orbits Remaining has nowhere further to go, or
    - Engine Repair gets to its last space.

    Red can also win when the end is called: a red player calls with every blue player in jail, or a blue player calls while a red player is free.
  source: Victory Conditions
  asks:
    - how does red win
    - how do the invaders win
    - I'm a shapeshifter, what is my goal
    - bad guys win condition
    - what is the traitor trying to do
    - I have a red alignment, what should I aim for
    - ways for the aliens to win
    - evil team victory
    - how can the crew lose
  facts:
    - answer: Red wins when the crystal on the Orbits Remaining track has no space left to move to.
      asks:
        - what happens when time runs out
        - who wins if the orbits run out
        - the ship crashed into the moon, who won
        - nobody called the end and the countdown is finished
        - can red win by stalling
        - we ran out of rounds with the engine on green
    - answer: Red wins if the Engine Repair track reaches its last space.
      asks:
        - what happens when the engine track reaches the final space
        - can red win through the engine
        - the repair track is full, who wins
        - why would an invader want to repair
        - we just put a crystal on the last engine spot
  links:
    - {to: redoubt.alignment, type: requires, why: Red's win goes to the players whose alignment card is red.}

- id: redoubt.blue-victory
  kind: rule
  title: How Blue wins
  names: [blue victory, blue, blue team, crew]
  answer: Blue wins by getting the engine to green or orange, jailing every red player, and then calling the end.
  text: |
    You are Blue if your alignment card is blue. Blue needs two things together:

    - Engine Repair stands on green or orange, and
    - somebody makes a successful call of the end.

    A blue player's call succeeds when all the red players are in jail. Nothing wins for Blue automatically: somebody has to make the call.

    The rule for calling the end also gives Blue the win if a red player calls while a blue player is free. That rule never mentions the engine, so the two clash whenever the engine is not on green or orange.
  source: Victory Conditions
  asks:
    - how does blue win
    - how does the crew win
    - good guys win condition
    - I'm loyal, what is my goal
    - what do the humans need to do
    - I have a blue alignment, what should I aim for
    - how do we beat the invaders
    - how do we save the ship
    - blue team victory requirements
  facts:
    - answer: Blue's victory rule asks for the Engine Repair track to be on green or orange, and either colour will do.
      asks:
        - what colour does the engine need to be
        - is orange good enough
        - does the engine have to be on green
        - which zone must the repairs be in for the crew to win
        - does amber count as fixed
    - answer: "Blue never wins automatically: even with the engine repaired and every red player in jail, somebody has to call the end."
      asks:
        - is fixing the engine enough to win
        - do we win as soon as the engine is green
        - does blue win automatically once the last invader is locked up
        - does the crew have to call the end to win
        - engine is in the green, is the game over
  links:
    - {to: redoubt.calling-the-end, type: requires, why: Blue wins only when the end is called successfully.}
    - {to: redoubt.engine-repair-track, type: requires, why: Blue needs the Engine Repair track on green or orange.}
    - {to: redoubt.alignment, type: requires, why: Blue's win goes to the players whose alignment card is blue.}

- id: redoubt.calling-the-end
  kind: rule
  title: Calling the end
  names: [call the end, end of the game, I believe my team has won]
  answer: Say "I believe my team has won" at any time to end the game; you win if every opponent is in jail and lose if one is free, though Blue's own rule also asks for a green or orange engine.
  text: |
    Anyone can stop the game, at any moment, with the words "I believe my team has won". Play stops at once and every alignment card is turned over.

    - If the whole of the other team is in jail, the caller's team wins.
    - If a single player on the other team is free, that team wins instead.

    Blue's own victory rule also asks for the engine to be on green or orange. The rulebook does not say which rule gives way when it is not.
  source: Victory Conditions
  asks:
    - how do we end the game
    - how does calling the end work
    - declare victory
    - I think we've won, what do I do
    - how do I claim the win
    - somebody called the end, who wins
    - finishing the game
    - what makes an end call successful
    - I reckon all the baddies are locked up, now what
  facts:
    - answer: To call the end, say "I believe my team has won".
      asks:
        - what do I say to end the game
        - what is the victory phrase
        - exact words for calling the end
        - what's the sentence you announce when you think you won
    - answer: Any player may call the end at any time, on or off their turn.
      asks:
        - when can I call the end
        - does it have to be my turn to declare victory
        - who is allowed to end the game
        - can we finish early before the last orbit
        - does only the captain get to call the end
    - answer: If the end is called while an opponent of the caller is out of jail, the opponent's team wins.
      asks:
        - what if I call the end and I'm wrong
        - we called it but one invader was still free
        - penalty for a wrong victory call
        - we missed a shapeshifter, do we lose
        - do all the reds have to be in jail
        - we locked up the wrong guy and declared victory
    - answer: Once the end is called, the game is over and everybody shows their alignment card.
      asks:
        - when do we reveal our alignments
        - do we all flip our team cards at the end
        - can I take back calling the end
        - when do we find out who was who
        - can we keep playing after finding an invader still free
  links:
    - {to: redoubt.alignment, type: requires, why: Calling the end reveals every alignment card to decide the winner.}
    - {to: redoubt.jailing, type: requires, why: A call of the end succeeds only when every opponent is in jail.}
    - {to: redoubt.red-victory, type: triggers, why: "A good red call of the end, or a blue call with a red player free, wins for Red."}

- id: redoubt.empty-hand
  kind: rule
  title: Running out of cards
  names: [empty hand, no cards, out of cards]
  answer: The moment you have no cards in your hand, you are jailed.
  text: |
    An empty hand puts you in jail straight away, whenever it happens. Your alignment card is not in your hand, so it does not keep you out.

    As with any jailing, lay a Jailed card over your reminder card and alignment card. You stay in the game and on your team.
  source: Jailing
  asks:
    - what happens when I run out of cards
    - I lost my last card
    - no cards left in my hand
    - zero cards
    - both my cards are gone, what now
    - do you go to jail for having no cards
    - I lost two challenges, what happens to me
    - automatic jailing
    - I spent my last card to free a friend, what happens to me
  facts:
    - answer: With no cards in hand you are jailed, but you stay in the game and on your team.
      asks:
        - am I eliminated when I have no cards
        - is there player elimination
        - am I dead after losing all my cards
        - am I knocked out of the game with an empty hand
    - answer: An empty hand jails you at once, even though you still have your alignment card.
      asks:
        - does my alignment card count as a card in hand for staying out of jail
        - I only have my face down team card left, am I jailed
        - do I go to jail right away or on my next turn when my hand is empty
        - can I pick up my alignment card when my hand is gone
  links:
    - {to: redoubt.jailing, type: triggers, why: An empty hand jails its player at once.}

- id: redoubt.actions-in-jail
  kind: rule
  title: What you can do in jail
  names: [in jail, jail actions, escape, breaking out]
  answer: In jail you may call "Doubtful" at any time, and on your turn you may discard a card to free yourself or another prisoner.
  text: |
    The rulebook lists three things that a jailed player may do:

    - At any time, challenge an action with "Doubtful".
    - On your turn, pay one card from your hand to free yourself.
    - On your turn, pay one card from your hand to free somebody else.

    The card that you pay is shuffled into the deck unseen. If you escape with your last card, your empty hand jails you again. The character abilities are not among these options.
  source: Jailing
  asks:
    - what can I do in jail
    - I'm locked up, what are my options
    - prisoner actions
    - do I still get a turn in jail
    - what does being jailed stop me doing
    - I've been thrown in the brig, now what
    - effects of being in prison
    - am I still playing while behind bars
  facts:
    - answer: To break out of jail, discard one card from your hand on your turn; you need another card left, or your empty hand jails you again.
      asks:
        - how do I get out of jail
        - can I free myself
        - cost of escaping
        - jailbreak
        - how long do I stay locked up
        - I'm stuck in the brig and have two cards, can I buy my way out
    - answer: A jailed player may call "Doubtful" at any time.
      asks:
        - can I call doubtful from jail
        - can prisoners challenge
        - I'm locked up, can I still call someone a liar
        - does a jailed player get to doubt people
    - answer: A jailed player may discard a card on their turn to break another player out.
      asks:
        - can I free someone else while I'm in jail
        - can one prisoner release another
        - we're both locked up, can I spring my mate
        - break out a cellmate
    - answer: Character abilities are not among the options that a jailed player has.
      asks:
        - can I use abilities in jail
        - can I repair the engine from prison
        - can a jailed player claim science or medical
        - I'm locked up but hold an engineer, can I play it
        - can I claim security to let myself out for free
    - answer: Breaking out is a choice, so a prisoner may keep their cards and stay in jail.
      asks:
        - can I stay in jail and keep my cards
        - am I forced to break out on my turn
        - do I have to escape
        - is paying to get out compulsory
  links:
    - {to: redoubt.turn, type: overrides, why: A jailed player has the jail options in place of a normal turn.}
    - {to: redoubt.doubtful, type: includes, why: A jailed player may still call "Doubtful" at any time.}
    - {to: redoubt.unjailing, type: triggers, why: "A jailed player's discard frees them, or frees another prisoner."}

- id: redoubt.jailing
  kind: rule
  title: Jailing a player
  names: [jail, jailing, prison, brig]
  answer: You jail a player with the Security action, or as the Captain using Security; on the final orbit anyone may do it by discarding a card.
  text: |
    There are three ways to put another player in jail:

    - Use the Security action.
    - As the Captain, act as Security.
    - On the final orbit only, discard a card from your hand.

    A player whose hand is empty is jailed as well. Lay a Jailed card across each prisoner's reminder card and alignment card. The Captain can stop a Security jailing by giving up the Captaincy.

    Any card discarded to jail, free or escape goes back into the deck unseen, and the deck is shuffled.
  source: Jailing
  asks:
    - how do I jail someone
    - how does jail work
    - ways to end up in jail
    - I think she's the alien, how do I lock her up
    - how do I arrest a suspect
    - send a player to prison
    - who can put people in the brig
    - do we vote to jail someone
    - what gets you imprisoned
  facts:
    - answer: A card discarded for a jail action is shuffled into the deck without being shown.
      asks:
        - do I show the card I discard to escape
        - where does the card I paid for a jail action go
        - is the bail card revealed
        - does everyone see what I threw away to free him
        - are jail discards face down
    - answer: Before the final orbit, jailing someone takes the Security action, claimed by a player or used by the Captain; a discard will not do it.
      asks:
        - can I discard to jail someone before the final orbit
        - can I pay a card to lock someone up in the first round
        - do I need security to arrest somebody early in the game
        - can the captain jail people
  links:
    - {to: redoubt.actions-in-jail, type: triggers, why: Jailing leaves a player with the jail options.}

- id: redoubt.final-orbit
  kind: rule
  title: The final orbit
  names: [final orbit, last orbit, last round, final round]
  answer: On the final orbit, anyone may jail a player by discarding a card, which cannot be doubted, and any "Doubtful" call against Medical succeeds.
  text: |
    Two rules change on the final orbit:

    - Anyone can put another player in jail by discarding a card from their hand. This counts as the Security action, needs no Security card, and cannot be challenged. The discard is shuffled into the deck unseen.
    - Any player who calls "Doubtful" on the Medical action succeeds.
  source: Jailing; The Characters
  asks:
    - what changes on the final orbit
    - special rules for the last round
    - what is different at the end of the countdown
    - we're on the last orbit, what can we do now
    - endgame rules
    - anything special about the last lap
    - extra options in the closing round
    - final orbit rules
  facts:
    - answer: During the final orbit, a discard lets anyone jail another player, with no need for a Security card.
      asks:
        - can anyone jail on the last orbit
        - discard to jail
        - when can I throw away a card to lock someone up
        - it's the last round and I have no security, can I still arrest him
        - what does it cost to jail someone in the final round
    - answer: You may still claim Medical on the final orbit, but any "Doubtful" call against it succeeds.
      asks:
        - can I use medical on the final orbit
        - can we stop a team swap in the last round
        - does doubting the medic always work at the end
        - he's trying to switch sides at the last minute, can I block it
  links:
    - {to: redoubt.jailing, type: modifies, why: The final orbit opens jailing to anyone who discards a card.}
    - {to: redoubt.medical, type: modifies, why: On the final orbit any "Doubtful" call against Medical succeeds.}
    - {to: redoubt.security, type: modifies, why: On the final orbit a discard buys a Security jailing that cannot be doubted.}
    - {to: redoubt.doubtful, type: modifies, why: On the final orbit a "Doubtful" call beats Medical even when the claim is true.}

- id: redoubt.unjailing
  kind: rule
  title: Freeing a jailed player
  names: [unjailing, unjail, freeing, release]
  answer: Another player can free a prisoner with the Security action, either by claiming Security or by discarding a card.
  text: |
    Someone else can let a prisoner out by using Security. They may claim the character in the usual way, which can be doubted, or discard a card, which cannot.

    A prisoner may also pay a card on their own turn to escape or to free another prisoner. Anyone freed with no cards in hand is jailed again at once.

    A Security jailing can be stopped before it happens if the Captain gives up the Captaincy.
  source: Jailing; The Characters
  asks:
    - how do I free another player
    - get my teammate out of jail
    - can someone else release me
    - how do you unjail somebody
    - we locked up the wrong person, can we let her out
    - rescue a prisoner
    - bail out a friend
    - ways to let someone out of the brig
    - can a jailing be undone
  facts:
    - answer: Any player may free a prisoner by discarding a card, with no need for a Security card.
      asks:
        - can I free someone without a security card
        - what does it cost to release another player
        - discard to unjail a friend
        - can I pay a card to let him out before the final orbit
        - I'm not the guard, can I still spring my mate
    - answer: Claiming Security frees a prisoner without a discard, but the claim can be doubted.
      asks:
        - can I free someone without losing a card
        - do I have to discard to release a player if I have security
        - can I bluff security to let somebody out
        - is there a free way to unjail a teammate
  links:
    - {to: redoubt.jailing, type: overrides, why: Freeing a player undoes their jailing.}

- id: redoubt.admiral
  kind: card
  title: Admiral
  names: [admiral card]
  answer: The Admiral gives the Captaincy to another player, never to yourself.
  text: |
    Choose any player but yourself. They take the Captaincy.

    The deck has 3 Admirals. One of them is half red, and counts as red only with seven players.
  source: The Characters
  asks:
    - what does the admiral do
    - admiral ability
    - how do I use the admiral
    - admiral power explained
    - I have an admiral in my hand, what is it good for
    - he claimed admiral, what happens
    - admiral action
    - which character promotes people
  facts:
    - answer: You become Captain when another player uses the Admiral to give you the Captaincy.
      asks:
        - how do you become captain
        - how do I get the captaincy
        - how do I make my friend the captain
        - which card appoints the captain
        - who hands out the captain card
    - answer: The Admiral cannot give the Captaincy to the player who uses it.
      asks:
        - can the admiral pick himself
        - can I give myself the captaincy
        - who can the admiral choose
        - I want to promote myself, is that allowed
    - answer: There are 3 Admirals, and the half-red one counts as red only with seven players.
      asks:
        - how many admirals are there
        - number of admiral cards
        - is there a red admiral
        - admiral count in the deck
  links:
    - {to: redoubt.captaincy, type: triggers, why: The Admiral gives another player the Captaincy.}

- id: redoubt.engineer
  kind: card
  title: Engineer
  names: [engineer card, repair, mechanic]
  answer: The Engineer adds one repair crystal to the Engine Repair track.
  text: |
    Put one of the small crystals on the Engine Repair track. No ability takes a crystal off again.

    Blue needs the track on green or orange, but Red wins if it gets to the last space.

    The deck has 5 Engineers, and one of them is red.
  source: The Characters; Victory Conditions
  asks:
    - what does the engineer do
    - engineer ability
    - how do we repair the engine
    - how do I fix the ship
    - which character mends the engine
    - I have the mechanic card, what is it for
    - how do crystals get on the repair track
    - engineer action
    - she claimed engineer, what happens
  facts:
    - answer: Each Engineer action adds exactly one crystal to the engine.
      asks:
        - how many crystals does an engineer place
        - can I add two repair tokens at once
        - I hold two engineers, do I repair double
        - how far does one repair move the engine
    - answer: No ability removes a repair crystal; the Engineer only adds them, whatever the colour of the card.
      asks:
        - can I take a crystal off the engine
        - can an invader sabotage the repairs
        - does the red engineer damage the engine
        - can a repair be undone
        - can the engine track go backwards
    - answer: There are 5 Engineers, and one of them is red.
      asks:
        - how many engineers are there
        - number of engineer cards
        - is there a red engineer
        - engineer count in the deck
  links:
    - {to: redoubt.engine-repair-track, type: modifies, why: The Engineer adds a crystal to the Engine Repair track.}
    - {to: redoubt.red-victory, type: triggers, why: An Engineer who fills the last engine space wins the game for Red.}

- id: redoubt.medical
  kind: card
  title: Medical
  names: [medic, doctor, medical card]
  answer: Medical swaps your alignment card with another player's; on the final orbit, any "Doubtful" call against it succeeds.
  text: |
    Pick another player. The two of you trade alignment cards, so each now belongs to the team of the card received. Your hands stay as they are.

    During the final orbit, anybody who calls "Doubtful" on Medical wins the challenge.

    The deck has 2 Medical cards, and neither is red.
  source: The Characters
  asks:
    - what does medical do
    - medical ability
    - how does the doctor work
    - swap alignment cards
    - which character trades team cards
    - I have the medic, what is it for
    - exchange loyalty with another player
    - medical action
    - does the medic heal anyone
  facts:
    - answer: "Medical can change your team: after the swap, each of you is on the side of the alignment card you now have."
      asks:
        - can I change teams
        - can my alignment change during the game
        - someone swapped my face down card, which side am I on now
        - I was blue and got handed a red alignment, am I an invader
        - how do I switch sides
    - answer: Medical swaps your own alignment card with one other player's; it does not swap hands, or two other players' cards.
      asks:
        - can medical swap two other players
        - does the medic trade hands too
        - can I swap my alignment with the deck
        - does the doctor have to use their own team card
        - can I swap my alignment with a card in my hand
    - answer: There are 2 Medical cards, and neither is red.
      asks:
        - how many medical cards are there
        - number of medics
        - is there a red medical
        - doctor count in the deck
  links:
    - {to: redoubt.alignment, type: modifies, why: Medical swaps two players' alignment cards.}

- id: redoubt.recruiter
  kind: card
  title: Recruiter
  names: [recruiter card, recruit]
  answer: The Recruiter shuffles your whole hand into the deck, and you draw the same number of cards.
  text: |
    Count the cards in your hand, shuffle them all into the deck, then draw as many as you put in. Your alignment card is not part of your hand and stays where it is.

    The deck has 4 Recruiters, and one of them is red.
  source: The Characters
  asks:
    - what does the recruiter do
    - recruiter ability
    - how do I get new cards
    - redraw my hand
    - I hate my cards, can I change them
    - mulligan
    - which character refreshes your hand
    - everyone knows what I'm holding, how do I get different cards
    - recruiter action
  facts:
    - answer: The Recruiter draws exactly as many cards as you shuffled in, so your hand never grows.
      asks:
        - how many cards do I draw with the recruiter
        - does recruiter refill my hand to two
        - can I get a lost card back
        - I'm down to one card, can I recruit back up
        - is there any way to gain extra cards
    - answer: The Recruiter shuffles in your whole hand before you draw, so you cannot keep a card and may draw the same ones again.
      asks:
        - can I keep one card when I recruit
        - do I shuffle before or after drawing with recruiter
        - can I get the same cards back
        - can I exchange just one of my cards
    - answer: The Recruiter changes only your hand, never anyone's alignment card.
      asks:
        - does the recruiter change my alignment
        - can I recruit someone onto my team
        - does my face down card get shuffled in when I recruit
        - does the recruiter convert other players
    - answer: There are 4 Recruiters, and one of them is red.
      asks:
        - how many recruiters are there
        - number of recruiter cards
        - is there a red recruiter
        - recruiter count in the deck
  links:
    - {to: redoubt.deck, type: requires, why: The Recruiter trades your hand for cards from the deck.}

- id: redoubt.science
  kind: card
  title: Science
  names: [scientist, science officer, science card]
  answer: Science lets you look at one player's alignment card.
  text: |
    Choose a player and look at their alignment card, which tells you their team. The ability does not show the card to anyone else, and does not let you see their hand.

    The deck has 4 Science cards, and one of them is red.
  source: The Characters
  asks:
    - what does science do
    - science ability
    - how do I find out someone's team
    - peek at an alignment card
    - which character checks loyalty
    - I want to know if she's an alien, how do I check
    - scan a player
    - what is the scientist for
    - investigate somebody's face down card
  facts:
    - answer: Science lets you alone look at one player's alignment card; it does not reveal the card to the table or show you their hand.
      asks:
        - does everyone see the card when I use science
        - does science let me see their hand
        - how many players can the scientist check
        - do I show the others the alignment I peeked at
    - answer: There are 4 Science cards, and one of them is red.
      asks:
        - how many science cards are there
        - number of scientists
        - is there a red science card
        - science count in the deck
  links:
    - {to: redoubt.alignment, type: requires, why: Science looks at a player's alignment card.}

- id: redoubt.security
  kind: card
  title: Security
  names: [security card, security officer, guard]
  answer: Security jails one player or frees one prisoner.
  text: |
    Either put a player in jail or let a jailed player out. Claimed in the usual way, it costs nothing and can be doubted.

    Anyone can also buy the action by discarding a card, and then it cannot be doubted:

    - to free another player, on any orbit
    - to jail another player, on the final orbit only

    The Captain can stop a Security jailing by giving up the Captaincy. The deck has 2 Security cards, and neither is red.
  source: The Characters; Jailing
  asks:
    - what does security do
    - security ability
    - how does the guard work
    - I have the security officer, what is it for
    - which character arrests people
    - security action
    - he claimed security on me, what happens
    - what is the cop card
    - can security both jail and free
  facts:
    - answer: Claiming Security in the usual way costs no card, but it can be doubted like any other claim.
      asks:
        - do I have to discard to jail with security
        - can I doubt a normal security claim
        - can I bluff security to jail someone
        - she says she's security and is locking me up, can I challenge
        - does using a real security card cost anything
    - answer: One Security action jails one player or frees one player, not both.
      asks:
        - can security jail two people at once
        - can I free one player and jail another in the same action
        - how many players does security affect
        - can the guard release everybody
    - answer: There are 2 Security cards, and neither is red.
      asks:
        - how many security cards are there
        - number of guards
        - is there a red security card
        - security count in the deck
  links:
    - {to: redoubt.jailing, type: triggers, why: Security puts a player in jail.}
    - {to: redoubt.unjailing, type: triggers, why: Security frees a jailed player.}
    - {to: redoubt.doubtful, type: blocks, why: Security paid for with a discard cannot be met with "Doubtful".}

- id: redoubt.tactical
  kind: card
  title: Tactical
  names: [tactical card, tactical officer, tactician]
  answer: Tactical lets you look at one player's hand, or at the deck.
  text: |
    Choose one: see the cards in a player's hand, or look at the deck. A hand does not include the alignment card. You only look, and take nothing.

    The deck has 4 Tactical cards, and none is red.
  source: The Characters
  asks:
    - what does tactical do
    - tactical ability
    - how can I see someone's hand
    - peek at another player's cards
    - which character spies on hands
    - I want to know what he's holding
    - what is the tactician for
    - which card lets me look at the deck
    - tactical action
  facts:
    - answer: Tactical shows you a player's hand, which does not include their alignment card.
      asks:
        - can tactical see an alignment card
        - difference between tactical and science
        - does tactical tell me their team
        - do I see both cards in their hand with tactical
    - answer: Tactical looks at either one hand or the deck, not both, and takes no cards.
      asks:
        - can tactical look at a hand and the deck
        - can I steal a card with tactical
        - can tactical check two players
        - do I get to keep a card that I saw with tactical
    - answer: There are 4 Tactical cards, and none is red.
      asks:
        - how many tactical cards are there
        - number of tacticians
        - is there a red tactical
        - tactical count in the deck
  links:
    - {to: redoubt.deck, type: requires, why: Tactical may look at the deck instead of a hand.}

- id: redoubt.captaincy
  kind: card
  title: The Captaincy
  names: [captain, captaincy, captain card, veto]
  answer: The Captain may use any character's ability on their turn without penalty, and may give up the Captaincy to stop a jailing.
  text: |
    The Captaincy starts in the middle of the table, and the Admiral's ability hands it to a player. Whoever has it is the Captain, with two benefits:

    - On their turn they can use whichever character ability they like, without penalty. That includes Security.
    - When Security is about to jail a player, they can give up the Captaincy, and the jailing does not happen. The character list says just "a jailing", without naming Security.

    The Captaincy does not change anyone's team.
  source: The Characters; Jailing
  asks:
    - what does the captain do
    - captain powers
    - what is the captaincy card for
    - I've just been made captain, what do I get
    - benefits of being captain
    - why would I want the captaincy
    - how does the captain work
    - what is special about the skipper
  facts:
    - answer: On their turn, the Captain may use any character's ability without penalty, whatever is in their hand.
      asks:
        - can the captain use any ability
        - does the captain need the matching card
        - I'm captain with no engineer, can I repair
        - which actions can the captain take
        - can the captain act as security
    - answer: The Captain may give up the Captaincy to stop a player being jailed by Security.
      asks:
        - can the captain stop a jailing
        - forfeit the captaincy
        - how do I block an arrest
        - what does it cost the captain to veto a jailing
        - is there any way to prevent being sent to jail
        - does the captain have to step in when someone is jailed
    - answer: Jailing by discard on the final orbit is a use of Security, so the Captain may give up the Captaincy to stop it.
      asks:
        - can the captain block a final orbit discard jailing
        - captain veto against a paid jailing
        - he threw away a card to jail me in the last round, can the captain stop it
    - answer: The rulebook sets no time limit on being Captain, and no rule takes the Captaincy away for using an ability.
      standing: silent
      asks:
        - how long do I stay captain
        - do I lose the captaincy after using an ability
        - does being captain last only one round
        - is the captain card single use
    - answer: Any player can be Captain, red or blue, and the Captaincy does not change their team.
      asks:
        - can an invader be captain
        - is the captain always blue
        - does becoming captain change my team
        - we promoted a shapeshifter by mistake, is that legal
  links:
    - {to: redoubt.jailing, type: blocks, why: Giving up the Captaincy stops a Security jailing.}
    - {to: redoubt.turn, type: modifies, why: The Captain uses any ability on their turn without penalty.}
    - {to: redoubt.security, type: includes, why: The Captain may act as Security.}
    - {to: redoubt.doubtful, type: modifies, why: The Captain pays no penalty for a bluff when someone calls "Doubtful".}

- id: redoubt.deck
  kind: table
  title: The character deck
  names: [deck, characters, character cards, card counts, red cards]
  answer: "The deck has 24 cards: 3 Admiral, 5 Engineer, 2 Medical, 4 Recruiter, 4 Science, 2 Security and 4 Tactical."
  text: |
    There are 24 character cards. In the rulebook's list, the figure in brackets is how many copies a character has, and an asterisk means that one of those copies is red.

    One Engineer, one Recruiter and one Science card are always red. One Admiral is half red, and counts as red only with seven players. That makes 3 red cards with five or six players, and 4 with seven.
  source: The Characters
  table:
    columns: {character: Character, cards: Cards, red: Red cards}
    rows:
      - {character: Admiral, cards: 3, red: "1, at seven players only", entry: redoubt.admiral, red_cards: 1, red_from: 7}
      - {character: Engineer, cards: 5, red: "1", entry: redoubt.engineer, red_cards: 1, red_from: 5}
      - {character: Medical, cards: 2, red: "0", entry: redoubt.medical, red_cards: 0, red_from: null}
      - {character: Recruiter, cards: 4, red: "1", entry: redoubt.recruiter, red_cards: 1, red_from: 5}
      - {character: Science, cards: 4, red: "1", entry: redoubt.science, red_cards: 1, red_from: 5}
      - {character: Security, cards: 2, red: "0", entry: redoubt.security, red_cards: 0, red_from: null}
      - {character: Tactical, cards: 4, red: "0", entry: redoubt.tactical, red_cards: 0, red_from: null}
  asks:
    - how many of each character are there
    - deck composition
    - card distribution
    - what cards are in the deck
    - list of characters and copies
    - which roles exist
    - which character is the rarest
    - I'm counting cards, what is the breakdown
    - how many character cards are there
  facts:
    - answer: "One Engineer, one Recruiter and one Science card are red, and with seven players so is the half-red Admiral: 3 red cards, or 4 with seven."
      asks:
        - how many red cards are in the deck
        - which characters have a red card
        - which cards are red
        - number of red cards with seven players
        - which roles are never red
    - answer: In the rulebook's character list, the figure in brackets is the number of copies, and an asterisk means that one copy is red.
      asks:
        - what does the asterisk mean
        - what are the numbers in brackets
        - why is there a star next to some characters
        - what does the number in parentheses after a name mean
    - answer: The half-red Admiral counts as a red card only in a seven-player game.
      asks:
        - what is the half red card
        - when is the half red admiral red
        - one card is two colours, what does that mean
        - is the split colour admiral red with seven players
  links:
    - {to: redoubt.alignment, type: clarifies, why: The deck list shows which cards give a red alignment.}
    - {to: redoubt.admiral, type: includes, why: The deck's half-red Admiral is red only with seven players.}

- id: redoubt.engine-repair-track
  kind: term
  title: The Engine Repair track
  names: [engine, engine repair, engine track, repair track, repair crystals]
  answer: "The Engine Repair track counts repairs: Blue needs it on green or orange, and Red wins if it reaches the last space."
  text: |
    This card lies in the middle of the table with the small crystals beside it, and the first player looks after it. Each Engineer action adds one crystal.

    Blue's victory rule asks for the track to be on green or orange. If it gets to the last space, Red wins.

    The rulebook does not say how many spaces there are or which are green and orange; look at the card.
  source: Set up; Victory Conditions; The Characters
  rules: [redoubt.engineer, redoubt.blue-victory, redoubt.red-victory, redoubt.table-setup]
  asks:
    - what is the engine repair track
    - engine repair card
    - what is the engine track for
    - explain the repair track
    - engine meter
    - what is a repair crystal
    - repair gauge
    - engine repair track meaning
    - what does the engine card show
    - engine progress track
    - define engine repair
    - what is the repair bar

- id: redoubt.jailed-cards
  kind: term
  title: Jailed cards
  names: [jailed card, jail card, jail cards, jailed reminder card]
  answer: "A Jailed card marks a prisoner: lay it across that player's reminder card and alignment card."
  text: |
    The 7 Jailed cards start in the middle of the table, enough for every player. When someone is jailed, one goes across their reminder card and alignment card to show it.

    It is only a marker, and is not part of anyone's hand.
  source: Set up; Jailing
  rules: [redoubt.empty-hand, redoubt.table-setup, redoubt.jailing]
  asks:
    - what is a jailed card
    - what are the jailed cards for
    - jail marker
    - where does the jailed card go
    - how do we mark who is in jail
    - prison token
    - how many jailed cards are there
    - what are the seven cards that say jailed
    - where do I put the jail marker
    - what is the jailed reminder card
    - brig marker
    - what is the card lying across his alignment

- id: redoubt.reminder-cards
  kind: term
  title: Reminder cards
  names: [reminder card, reference card, player aid]
  answer: Every player gets a reminder card at the start, and keeps their alignment card face down under it.
  text: |
    Each player is given one reminder card during set-up. Your alignment card goes face down beneath it, and if you are jailed a Jailed card goes across the two.

    It is not part of your hand. The rulebook does not say what is printed on it.
  source: Set up; Jailing
  rules: [redoubt.table-setup, redoubt.alignment, redoubt.empty-hand]
  asks:
    - what is a reminder card
    - what are the reminder cards for
    - cheat sheet card
    - does everyone get a reminder card
    - what do I do with my reminder card
    - help card
    - what is the reference card for
    - where does the reminder card go
    - is the reminder card part of my hand
    - crib card
    - who gets a player aid card
    - reminder card meaning
