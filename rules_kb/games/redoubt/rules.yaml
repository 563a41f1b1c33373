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
    - I'm choosing something for Friday's club night, how many does this seat and how long is it
    - headcount and running time
  facts:
    - answer: The game takes 5 to 7 players.
      asks:
        - how many players
        - minimum number of people
        - maximum players
        - can we play with four
        - there are eight of us, can everyone join in
        - does it work with just two or three people
        - can six play
        - two friends bailed and we're left with four round the table, is that enough
        - my cousins have turned up and now we're nine, can the game stretch that far
        - it's only my partner and me this evening, is there a version for a pair
        - biggest group allowed
    - answer: A game lasts about 30 minutes.
      asks:
        - how long does a game take
        - playing time
        - how many minutes does it last
        - we have half an hour, can we fit a game in
        - is it a quick game
        - the pizza arrives in twenty minutes, will we be finished by then
        - we want a filler for the lunch break, roughly how much time should we set aside
        - how long does it take
    - answer: The game is for ages 14 and over.
      asks:
        - age rating
        - how old do you have to be
        - is it ok for kids
        - can my ten year old play
        - recommended minimum age
        - my daughter is eleven and good at fibbing, is she old enough for this
        - I teach a class of fifteen year olds, is it pitched at them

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
    - Sam has dealt me in without explaining anything, what is each side trying to pull off
    - we're all lying about being officers on a spaceship, but what is it all for
    - my dad wants it in two sentences before he'll play, how does either side come out on top
    - I get the bluffing part, but what are the goodies and baddies each working towards
    - overall aim for each side
    - how do you win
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
        - I'd like to set the scene for the table, what happened before the game begins
        - Priya is asking why our vessel is falling out of the sky with nobody in command, what's the tale
        - flavour of the game
    - answer: "There are two teams: the loyal crew are blue, and the shapeshifting invaders are red."
      asks:
        - what are the two teams
        - who are the shapeshifters
        - which colour is the bad guys
        - are the good guys red or blue
        - what is an invader
        - crew versus aliens
        - Tom keeps talking about body snatchers hiding among us, which colour are they
        - is this everyone against the game, or are some of us secretly on another side
        - what do red and blue stand for
    - answer: Everyone is secretly Red or Blue, and on a turn claims one character's ability, true or bluffed; Blue must repair the engine, jail every red player and call the end before the orbits run out.
      asks:
        - what are the rules
        - explain the rules
        - rules in short
        - give me the gist of the game
        - teach me this game
        - quick rundown for a newcomer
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
    - we've tipped out a pile of cards and some plastic jewels, how do we get the table ready
    - I'm laying things out while Ella fetches drinks, which cards sit in the centre
    - what needs doing before the deal
  facts:
    - answer: Any player you choose is the first player, and takes the first turn; the rulebook gives no method for picking them.
      standing: silent
      asks:
        - who goes first
        - who starts
        - how do we choose the starting player
        - is the first player picked at random
        - which of us begins
        - which player acts first
        - we're all dealt in and staring at each other, which of us leads off
        - Ben says the owner of the game always begins, is there a rule for that
    - answer: The first player looks after both the Orbits Remaining track and the Engine Repair track.
      asks:
        - who manages the tracks
        - who is in charge of the crystals
        - what is the first player's job
        - who looks after the two counters
        - whose responsibility is it to keep the tracks up to date
        - nobody has been shifting the markers along, whose chore was that meant to be
        - I'm leading off, does that make me the one who minds the countdown and the repairs
        - since the captain runs the tracks, who moves them when there is no captain
        - whose job is the orbit marker
    - answer: The large red crystal goes with the Orbits Remaining track, and the smaller crystals go with the Engine Repair track.
      asks:
        - what is the big red crystal for
        - where do the small crystals go
        - what are the gems for
        - which token goes with which track
        - we have one large stone and a bunch of little ones, what are they
        - there's one chunky ruby in the bag, which card does it belong beside
        - I've got a handful of tiny jewels left after laying out, where do they sit
        - is it the big crystal or a small one on the orbit card
    - answer: The game uses 24 character cards, the Captaincy, two track cards, 7 Jailed cards, reminder cards, one large red crystal and some smaller crystals.
      asks:
        - what's in the box
        - list of components
        - game contents
        - what pieces should we have
        - I want to check that nothing is missing from my copy
        - I bought this second hand with no list, what should a full set have
        - we're packing away and want to be sure nothing's under the sofa, what do we count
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
    - I've shuffled the officers and six people are waiting, how many do I give each
    - Nina passed out four apiece to begin, is that one too many
    - how are the characters handed out
  facts:
    - answer: You are dealt 3 cards and one becomes your alignment, so you start with 2 in your hand.
      asks:
        - how many cards should I be holding
        - starting hand size
        - how big is my hand after choosing a side
        - I only have two cards left after picking my team, is that right
        - how many lives do I start with
        - I've tucked one away for my side and I'm holding just a pair, should there be more
        - Leo still has three in his fingers as we begin, how many ought he to have
        - cards in hand on the first turn
        - we each start with three in hand, right
        - why have I only got two cards
        - dealt three but holding two
    - answer: "The undealt cards go face down in the middle as the deck: 9 with five players, 6 with six and 3 with seven."
      asks:
        - what do we do with the leftover cards
        - where do the undealt cards go
        - how many cards are left after dealing
        - size of the draw pile
        - only three spare cards with seven of us, is that right
        - everyone has their three and I'm left holding nine, do they go back in the box
        - there's a thin stack remaining after the deal, does it sit face up or face down
        - we put the spare cards back in the box, was that right
        - what happens to the cards nobody was dealt
    - answer: All 24 character cards are shuffled together, whatever the number of players; none is taken out.
      asks:
        - do we take any cards out for fewer players
        - do we use all the character cards
        - does the deal change with player count
        - should I sort the cards before shuffling
        - we're only five tonight, should I strip some officers out before mixing
        - Omar wants to set the baddie cards aside and deal them separately, or is it all one shuffle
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
    - I've been given three officers and told one decides my side, how does that work
    - Zoe asked if I'm human or not and I honestly don't know, what tells me
    - is it the job or the colour of my tucked away card that says who I'm with
    - what sets my side
    - is my team card the same as my character
    - does my face down card give me its power
  facts:
    - answer: If you are dealt a red card you must make it your alignment; with no red card, pick any of your three.
      asks:
        - which card do I choose as my alignment
        - I got a red card in the deal, what do I do
        - how do you become an invader
        - can I pick any of my cards for my team
        - one of my opening three is a different colour from the others, which do I bury
        - how do I pick my hidden card
        - I get to pick my side freely, don't I
    - answer: Your alignment card lies face down under your reminder card, apart from your hand.
      asks:
        - where does my alignment card go
        - is my team card face up or face down
        - is my alignment secret
        - where do I put the card I picked
        - is the alignment card part of my hand
        - I've chosen the card that sets my side, do I keep holding it or slide it under something
        - Jack has left his side card showing on the table, shouldn't it be hidden
    - answer: Red players start out not knowing who each other are, as the rulebook has no step in which they find out.
      standing: silent
      asks:
        - do the invaders know each other
        - is there a close your eyes phase
        - how do I find out who my red teammates are
        - do the bad guys get to see one another at the start
        - night phase
        - I'm one of the monsters, do I get told who my accomplices are
        - Ava wants everyone to shut their eyes so the baddies can wave at each other, is that a step
        - when do the reds open their eyes
        - is there a night phase where the aliens see each other
        - how do I find my fellow traitor
    - answer: You may claim any ability, whatever character is on your alignment card; only that card's colour counts.
      asks:
        - my face down card is science so am I stuck being science
        - can I only use the ability on my alignment card
        - does it matter which character I put face down
        - am I one character for the whole game
    - answer: You may put any of your three cards face down if none is red, and you are then Blue; only a red card forces your choice.
      asks:
        - all three of mine are blue, which goes face down
        - I've got a doctor, a guard and a mechanic, all blue, does it matter which I tuck away
        - I didn't get any red ones, can I be a baddie anyway
        - no red card in my deal, I can choose what I want?

- id: redoubt.turn
  kind: rule
  title: Taking a turn
  names: [turn, your turn, gameplay, bluffing]
  answer: On your turn, name any one character ability, whether or not you hold its card; if nobody calls "Doubtful", it happens.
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

    When nobody calls "Doubtful", the ability works and play moves on. No rule spends a card on a claim, and the rulebook has no drawing step.

    On the first player's turn, the orbit crystal also moves one space. A player in jail has a different list of options.

    The rulebook has no rule on table talk, such as telling or lying about what you saw.
  source: Gameplay; The Characters
  asks:
    - she only uses the characters she holds, can she claim any of them
    - what do I do on my turn
    - how does a turn work
    - how do you play
    - turn sequence
    - it's my go, what are my options
    - what actions can I choose from
    - list of all the abilities
    - what does each character do
    - flow of a round
    - it has come round to me and I'm holding two officers, what am I supposed to do
    - Gran keeps forgetting what she can announce on her go, what's the whole menu
    - what happens on a normal go
  facts:
    - answer: You may claim any character's ability, even one whose card you do not hold, at the risk of a "Doubtful" call.
      asks:
        - can I bluff
        - do I need the card to use its ability
        - am I allowed to lie about my character
        - can I pretend to be the engineer
        - I don't have that role, can I still use the power
        - am I limited to the characters in my hand
        - I'm holding two mechanics but want to peek at Raj's side, can I just say I'm the boffin
        - Kim admitted afterwards she never had the guard she announced, was that cheating
        - may I fake a role
        - can I say I'm the engineer without an engineer
        - is lying about my character cheating
        - I can only use the characters in my hand, so what if I hold two the same
        - claim a role I haven't got
        - I've only got recruiters, can I fix the engine anyway
        - do I have to play a card from my hand to act
    - answer: You use one character ability on each turn.
      asks:
        - how many actions per turn
        - can I use two abilities in one go
        - can I use both my cards on the same turn
        - is it one power per go
        - do I get more than one move
        - I've fixed the ship once this go, can I also snoop on somebody
        - Lee announced one job and then a second straight after, is he allowed both
        - repair and jail in the same turn
    - answer: Your action works if nobody calls "Doubtful", even if it was a bluff, and you show no card; the next player then takes their turn.
      asks:
        - what if nobody challenges
        - no one doubted me, does it just happen
        - I lied and got away with it, does it count
        - unchallenged action
        - do I have to show my card if no one questions me
        - I said I was the mechanic and the table stayed silent, do I simply go ahead
        - nobody objected to Maya's claim, does she still need to prove it
        - nobody said anything so does it just work
        - do I show the card when I use it
        - claimed tactical with no tactical and nobody noticed, is it valid
    - answer: "You keep your cards when you claim an ability, and draw none: no rule spends a card on a claim, and a turn has no drawing step."
      standing: silent
      asks:
        - do I discard a card after using its ability
        - do I draw at the start of my turn
        - do I play the card onto the table
        - do I pick up a card at the end of my go
        - I truly have the officer I just used, is it spent now or do I keep it
        - Dan takes one from the pile every go as in rummy, is he meant to
        - after I play my card how many do I draw
        - where do played cards go
        - when do we refill our hands
    - answer: Turns go round from the first player; the rulebook does not say which way, so agree on a direction.
      standing: silent
      asks:
        - clockwise or anticlockwise
        - which direction does play go
        - turn order
        - who goes next
        - does play pass to the left
        - I've finished and both my neighbours think they're up, is it left or right
        - we've been going round anticlockwise all game, does the booklet care
        - who goes after me
        - whose turn is next
    - answer: You may claim any ability on each turn, the same one as last turn or a different one.
      asks:
        - can I use the same ability two turns running
        - can I claim a different character every turn
        - he used medical last turn and security now, can he be both
        - can I use the same ability again next turn
  links:
    - {to: redoubt.orbits, type: triggers, why: The first player's turn moves the orbit crystal one space.}
    - {to: redoubt.admiral, type: includes, why: Admiral is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.engineer, type: includes, why: Engineer is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.medical, type: includes, why: Medical is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.recruiter, type: includes, why: Recruiter is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.science, type: includes, why: Science is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.security, type: includes, why: Security is one of the seven abilities that you may claim on a turn.}
    - {to: redoubt.tactical, type: includes, why: Tactical is one of the seven abilities that you may claim on a turn.}
  meets:
    - these:
        - redoubt.admiral
        - redoubt.engineer
        - redoubt.medical
        - redoubt.recruiter
        - redoubt.science
        - redoubt.security
        - redoubt.tactical
      those:
        - redoubt.admiral
        - redoubt.engineer
        - redoubt.medical
        - redoubt.recruiter
        - redoubt.science
        - redoubt.security
        - redoubt.tactical
      answer: A turn has one action, so you claim either {this} or {that}, not both.

- id: redoubt.doubtful
  kind: rule
  title: Calling "Doubtful"
  names: [doubtful, doubt, challenge, calling a bluff]
  answer: 'Call "Doubtful" to challenge an action: a bluffer loses a card, but if the player shows that character from their hand, you lose one instead.'
  text: |
    When a player claims a character's ability, another player may challenge it by saying "Doubtful".

    - If the claim was a bluff, the bluffer loses one card from their hand.
    - If the player shows that character from their hand, the challenger loses one card instead.

    A lost card is shuffled into the deck, and the rulebook gives no way to replace it. Only cards in hand count as proof; the alignment card does not.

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
    - Ella says she's the mechanic for the third time and I don't buy it, what can I do
    - there's a word you shout when you think someone's making it up, what happens after that
    - Tom just yelled rubbish at my claim, how do we settle it
    - how do I call cheat
  facts:
    - answer: A caught bluffer shuffles one card from their hand into the deck, and is jailed only if it was their last.
      asks:
        - penalty for getting caught bluffing
        - I got caught lying, what do I lose
        - what if I don't have the card I claimed
        - she called me out and she was right
        - punishment for a failed bluff
        - what happens to a player whose bluff is exposed
        - found out bluffing, what now
        - my fake claim was spotted, does it cost all my cards
        - how many cards does a liar lose
        - I said I was the guard, Ben called my bluff and I've no guard, what does it cost me
        - we caught Nina pretending to be the boffin, what's her forfeit
        - Leo was rumbled and can't produce the officer he named, does he give up one card or both
        - I got caught lying, do I go to jail
        - since a caught bluffer is jailed, how long for
        - I fibbed and got called out, what do I lose
        - busted on a bluff
        - she admitted she didn't have it, does she go straight to the brig
        - I said doubtful and she didn't have the card, who loses one
        - I was right that he was fibbing, do I get anything
        - they doubt me and I have not this card in hand, what happen
        - caught faking a character, is my whole hand forfeit
        - an ordinary player, not the Captain, is caught faking Science
        - I am no Captain and my Recruiter bluff was called, what is the price
    - answer: The doubter loses a card if the doubted player reveals that character from their hand, except against Medical on the final orbit.
      asks:
        - how do I prove my claim
        - what do I lose if my challenge turns out wrong
        - I doubted him and he really had it, is there a cost for me
        - I called her a liar and then she revealed the character, what now
        - I was doubted but I really have the card
        - do I have to reveal my card to win a challenge
        - he called me a liar and I was telling the truth
        - how do I defend against a doubt
        - the accused showed the right card, what does the accuser forfeit
        - Omar doesn't believe I'm the mechanic but it's right here in my hand, what do I do
        - is my word enough when accused, or must I flash the officer to clear myself
        - he called bs and I really had it
        - she accused me of lying but I have the card
        - how do I show I wasn't bluffing
        - the character I claimed is in my hand, is showing it enough to beat the doubt
        - doubted on tactical and I do hold a tactical
        - they challenged my Tactical and I am holding a Tactical, is showing it enough
        - my Recruiter claim was doubted and it is genuine
        - what if the accused turns out to hold it
    - answer: A card lost in a challenge is shuffled into the deck; it does not leave the game or go to another player.
      asks:
        - where does a lost card go
        - what becomes of the card a challenge costs
        - after a doubt, where does the loser put their card
        - is there a discard pile
        - does the penalty card go back in the deck
        - is a card lost to a doubt out of the game
        - I've had to give up a card for fibbing, does it go in the box or the pile
        - Zoe put her forfeited card on top of the stack, shouldn't it be mixed in
        - the lost card is out of the game, isn't it
        - does the winner of a challenge get my card
    - answer: Any other player may call "Doubtful" on a claimed ability, out of turn, whether or not they are its target.
      asks:
        - who can call doubtful
        - can I challenge when it isn't my turn
        - does only the target get to doubt
        - the action isn't aimed at me, can I still call it out
        - when can I challenge
        - Jack is snooping on Ava and I'm sure he's faking, may I object though I'm not involved
        - Raj says only the next player may accuse him of lying, is that true
        - only the target can challenge, right
        - can a bystander call the bluff
        - can I doubt my own teammate
    - answer: Only a card in your hand can prove a doubted claim; your alignment card does not count.
      asks:
        - which cards count as proof
        - I was accused of fibbing and the matching officer is my hidden side card, am I safe
        - the character I claimed is tucked beneath my reminder card rather than in my hand, do I lose the challenge
    - answer: A card lost in a challenge is not replaced, as the rulebook gives no way to draw back up.
      standing: silent
      asks:
        - do I draw back up after losing a challenge
        - do I get a new card after losing one
        - is a lost card replaced
        - how do I get my lost cards back
        - Zoe forfeited a card for a bad accusation, does she take a fresh one from the pile
        - I was caught bluffing and I'm down to one card, do I ever refill
        - how do I get my lost card back
        - I'm down to one card, when do I get another
        - I've been on one card for ages, can I top up
  links:
    - {to: redoubt.turn, type: modifies, why: A "Doubtful" call challenges the ability claimed on a turn.}
    - {to: redoubt.empty-hand, type: triggers, why: Losing your last card to a "Doubtful" call leaves an empty hand and jails you.}
  meets:
    - those: [redoubt.admiral, redoubt.engineer, redoubt.recruiter, redoubt.science, redoubt.tactical]
      answer: "A claim of {that} can be doubted like any other: show that card from your hand and the doubter loses a card, and otherwise you lose one."
    - those: [redoubt.medical]
      answer: Medical is doubted like any other claim, except on the final orbit, when any "Doubtful" call against it succeeds.
    - those: [redoubt.security]
      answer: A plain claim of Security can be doubted, but Security paid for with a discard cannot.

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
    - how often does the orbit marker advance
    - we've been moving the big crystal after everybody's turn
    - what is the orbit track for
    - how do orbits work
    - what is an orbit
    - countdown
    - round tracker
    - how does the game clock work
    - orbit marker
    - what does the orbits remaining card do
    - there's a big ruby creeping along a card in the centre, what is it measuring
    - Kim keeps warning that we're running out of laps, what is she looking at
    - what stops this game from going on for ever, is there some sort of clock
    - the doom track
  facts:
    - answer: The orbit crystal moves up one space once a round, on the first player's turn, and not on anyone else's.
      asks:
        - when does the orbit crystal move
        - does the timer go up after every player's turn
        - how often do we advance the orbit
        - how many spaces does the red crystal move
        - when do we tick the countdown along
        - is an orbit one time round the table
        - we've all had a go and it's back to Lee who started, does the big stone shift now
        - Maya nudges the countdown after every single person, isn't that too often
        - it's the starter's third go, does the ruby climb by one notch or more
        - what makes time pass
        - what else happens when the first player is up again
        - a new round is beginning with the starting player, does anything need moving
        - the orbit moves after every player's turn, doesn't it
        - does the timer tick every turn or every round
        - who moves the big red gem
        - how often does the ship get closer to the moon
        - I'm not the first player, does the orbit go up on my turn
    - answer: The first player still takes a normal action, as moving the orbit crystal is an extra job on each of their turns.
      asks:
        - does moving the orbit use up my action
        - does the first player still get an ability
        - I moved the timer, do I get a go as well
        - is advancing the orbit optional
        - I lead each round and have just shifted the big stone, is that my whole go
        - Dan says the one who minds the clock doesn't get to claim an officer too, is he right
        - I started and would rather leave the countdown alone this round, may I
    - answer: No ability or rule moves the orbit crystal back, or holds it still.
      standing: silent
      asks:
        - can we buy more time on the orbit track
        - does repairing the engine push the orbit back
        - can the engineer slow the crash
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
    - shapeshifter victory
    - evil team victory
    - how can the crew lose
    - my hidden card makes me one of the monsters, what do I need to happen
    - I'm secretly working against the ship, what are my routes to victory
    - we humans want to know what to guard against, how can the infiltrators beat us
    - Ella is the saboteur and says she has three ways to take the game, what are they
    - goal for the baddies
  facts:
    - answer: Red wins when the orbit crystal has no space left to move to, even with the engine repaired or every red player in jail.
      asks:
        - what happens when time runs out
        - who wins if the orbits run out
        - the ship crashed into the moon, who won
        - nobody called the end and the countdown is finished
        - can red win by stalling
        - the orbit marker has nowhere left to move, which team takes it
        - the countdown crystal is due to move but has no space, is that a red win
        - do the invaders win automatically when time is up, without declaring
        - we ran out of rounds with the engine on green
        - the big stone has run right off its card and nobody declared anything, whose game is it
        - I'm a baddie, can I just waste everyone's time until we hit the moon
        - we dithered until the clock was completely used up, have the humans lost
        - ship crashed who wins
        - we hit the moon
        - we're on orange with both aliens locked up and time ran out before anyone said anything
    - answer: Red wins if the Engine Repair track reaches its last space, even with every red player in jail.
      asks:
        - what happens when the engine track reaches the final space
        - can red win through the engine
        - the repair track is full, who wins
        - why would an invader want to repair
        - does placing repair crystals ever help the evil side
        - we just put a crystal on the last engine spot
        - Tom has dropped a jewel on the very last repair box and is cackling, why
        - as the saboteur, can I take the game by filling the motor right to the top
        - the fixing meter has hit its end, which side does that favour
        - the engine is completely fixed, is that a win
        - repair track is full
        - engine maxed out
        - every invader is locked up but the engine got to its final space
        - reds all in jail, engine full, whose win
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
    - my hidden card makes me one of the humans, what do I need to happen
    - we're the honest officers, what's the checklist before we can celebrate
    - Ben thinks the goodies only have to survive until time is up, what do we really need
    - I'm on the ship's side, is it about catching the monsters, mending the motor or both
    - goal for the goodies
    - do we need both the engine and the jail
  facts:
    - answer: "Green or orange is enough for Blue: the Engine Repair track may be on either when the end is called."
      asks:
        - what colour does the engine need to be
        - is orange good enough
        - does the engine have to be on green
        - which zone must the repairs be in for the crew to win
        - does amber count as fixed
        - the repair jewels have reached the yellowish band, is that sufficient for the humans
        - Nina says we must push on from orange into green before we can win, must we
        - how mended does the motor have to be for the loyal side
        - does it have to be green or is orange enough
        - engine only on orange, can blue still win
        - green vs orange on the engine
        - how repaired does the engine have to be
        - the call was correct and the engine shows orange, is that a Blue win
    - answer: Blue wins only once somebody calls the end, never automatically, even with the engine on green or orange and every red player in jail.
      asks:
        - is fixing the engine enough to win
        - do we win as soon as the engine is green
        - does blue win automatically once the last invader is locked up
        - does the crew have to call the end to win
        - engine is in the green, is the game over
        - the motor's mended and both monsters are behind bars, do we need to do anything else
        - Leo says the humans won the moment the last baddie was locked away, without anyone announcing it, did they
        - does the loyal side have to declare
        - every red is locked up so we've won already, right
        - engine hit green, is the game over
        - do we win the moment the last traitor is jailed
    - answer: "The engine need not be complete: Blue wants it on green or orange, and its last space wins the game for Red."
      asks:
        - do we have to repair the engine all the way
        - how far should the crew fix the engine
  links:
    - {to: redoubt.calling-the-end, type: requires, why: Blue wins only when the end is called successfully.}
    - {to: redoubt.engine-repair-track, type: requires, why: Blue needs the Engine Repair track on green or orange.}
    - {to: redoubt.alignment, type: requires, why: Blue's win goes to the players whose alignment card is blue.}

- id: redoubt.calling-the-end
  kind: rule
  title: Calling the end
  names: [call the end, end of the game, I believe my team has won]
  answer: Anyone may end the game at any time by saying "I believe my team has won"; all alignments are shown, and the result turns on whether every opponent of the caller is in jail and, for Blue, on the engine.
  text: |
    Anyone can stop the game, at any moment, with the words "I believe my team has won". Play stops at once and every alignment card is turned over.

    - If the whole of the other team is in jail, this rule gives the caller's team the win.
    - If even one player on the other team is free, it gives that team the win instead.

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
    - I'm fairly sure every monster is behind bars, how do I bring this to a finish
    - Omar has just announced that his side has done it, how do we check whether he's right
    - how do I trigger the showdown
    - we think we've got them all, what now
  facts:
    - answer: To call the end, say "I believe my team has won", which you may do at any time.
      asks:
        - what do I say to end the game
        - we want to finish now, what words do we announce
        - what is the victory phrase
        - exact words for calling the end
        - what's the sentence you announce when you think you won
        - there's a set line you're meant to announce to stop the game, how does it go
        - Zoe just said we win, is there a proper formula she should use
    - answer: Any player, red or blue, may call the end at any time, on or off their turn, and play stops there.
      asks:
        - when can I call the end
        - does it have to be my turn to declare victory
        - who is allowed to end the game
        - can we finish early before the last orbit
        - does only the captain get to call the end
        - it's Jack's go next but I'm certain we've done it, may I declare now
        - we're only in the second round, is it too soon for anyone to claim victory
        - Ava says only the starter can stop the game, can't any of us
        - do I have to wait for my turn to end the game
        - only the captain can call the end, right
        - do we vote on ending the game
        - can I end it on someone else's go
        - can I call it in the first round
    - answer: A call of the end fails if any opponent of the caller is out of jail, and that opponent's team wins; whether Blue then still needs a green or orange engine is an open point.
      asks:
        - what if I call the end and I'm wrong
        - penalty for a wrong victory call
        - we locked up the wrong guy and declared victory
        - what do I risk by declaring too soon
        - if the call is wrong we just keep playing, right
        - penalty for ending the game too early
    - answer: Only your opponents must all be in jail when you call the end; jailed players on your own team do not spoil the call.
      asks:
        - do my jailed teammates count against the call
        - we detained a goodie by mistake as well as every monster, may we still declare
        - whose jail status matters when the end is called
    - answer: Once the end is called, the game is over at once, with no more turns, and everybody shows their alignment card.
      asks:
        - when do we reveal our alignments
        - do we all flip our team cards at the end
        - can I take back calling the end
        - when do we find out who was who
        - does anyone get a last turn after the end is called
        - Ella has declared, do the rest of us play out the remaining goes
        - can we keep playing after finding an invader still free
        - Kim has declared victory, does everybody turn over their hidden card now
        - Lee blurted out the winning line and wants to withdraw it, can we carry on
        - do we finish the round after someone calls it
    - answer: Red wins if a blue player calls the end while even one red player is out of jail, whatever the engine shows.
      asks:
        - we called it but one invader was still free
        - we missed a shapeshifter, do we lose
        - do all the reds have to be in jail
        - I announced we'd done it, but Raj was a monster and walking free, who takes the game
        - we had two baddies behind bars and never suspected the third, does our declaration backfire
        - we called it and missed one alien
        - blue called with a green engine but a red wasn't in jail
    - answer: Blue wins if a blue player calls the end with every red player in jail and the engine on green or orange; one free red player would give Red the win.
      asks:
        - blue called it, no red is free and the engine is orange
        - we got all the baddies in jail and the ship is on green and I said the words, did we win
    - answer: Blue wins if a red player calls the end while a blue player is out of jail and the engine is on green or orange; with the engine short of that, the rulebook's two rules clash.
      asks:
        - a red called the end but one of the crew wasn't in jail, and the engine is green
        - I'm an invader and I called it with a blue still free
  links:
    - {to: redoubt.alignment, type: requires, why: Calling the end reveals every alignment card to decide the winner.}
    - {to: redoubt.jailing, type: requires, why: A call of the end looks at whether every opponent is in jail.}
    - {to: redoubt.red-victory, type: triggers, why: "A good red call of the end, or a blue call with a red player free, wins for Red."}

- id: redoubt.empty-hand
  kind: rule
  title: Running out of cards
  names: [empty hand, no cards, out of cards]
  answer: You are jailed the moment you have no cards in your hand; with even one card left, you stay free.
  text: |
    An empty hand puts you in jail straight away, whenever it happens. Your alignment card is not in your hand, so it does not keep you out.

    As with any jailing, lay a Jailed card over your reminder card and alignment card. You stay in the game and on your team.
  source: Jailing
  asks:
    - my last card's gone and they're jailing me though nobody used Security
    - what happens when I run out of cards
    - I lost my last card
    - no cards left in my hand
    - zero cards
    - both my cards are gone, what now
    - do you go to jail for having no cards
    - I lost two challenges, what happens to me
    - automatic jailing
    - I was caught fibbing twice and I'm holding nothing, what becomes of me
    - Maya has just handed over her only remaining officer, does something happen to her
    - nobody arrested Dan, so why is he behind bars after losing his second card
    - what if my hand is gone
    - nobody used security on me so why am I in jail
  facts:
    - answer: With no cards in hand you are jailed, but you stay in the game and on your team.
      asks:
        - am I eliminated when I have no cards
        - is there player elimination
        - am I dead after losing all my cards
        - am I knocked out of the game with an empty hand
        - Ella has nothing left to hold and is leaving the table, is she really out
        - I've lost both my lives, do I still belong to my side
        - does losing every card kill you
        - I've got no cards so I'm out of the game, what do I do now
        - zero cards am I dead
    - answer: An empty hand jails you at once, even though you still have your alignment card.
      asks:
        - does my alignment card count as a card in hand for staying out of jail
        - I only have my face down team card left, am I jailed
        - do I go to jail right away or on my next turn when my hand is empty
        - can I pick up my alignment card when my hand is gone
        - Tom says he isn't empty because there's still the one tucked under his crib, does that keep him free
        - my last officer went during Ben's go, am I locked up this instant or later
    - answer: Discarding your last card to free or jail someone leaves your hand empty, so you are jailed at once.
      asks:
        - I spent my last card to free a friend, what happens to me
        - can I pay bail for another player with my final card
        - Nina used her one remaining card to release Tom, does she take his place in the cells
        - if buying an arrest empties my hand, am I jailed too
    - answer: Losing a card does not jail you while you still have one in your hand; only an empty hand does.
      asks:
        - I lost one card and still have the other, am I jailed
        - only one card left, do I go to prison
        - I'm down to a single card, what's the danger if that one goes too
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

    The card that you pay is shuffled into the deck unseen. If you escape with your last card, your empty hand jails you again. The character abilities are not on this list, though the rulebook does not say outright that the list is complete.
  source: Jailing
  asks:
    - what can I do in jail
    - I'm locked up, what are my options
    - prisoner actions
    - what does being jailed stop me doing
    - I've been thrown in the brig, now what
    - effects of being in prison
    - they've slung me in the cells and it's my go, is there anything I'm allowed to do
    - options while detained
  facts:
    - answer: To break out of jail, discard one card from your hand on your turn; you stay out if you have another card left, and are jailed again if it was your last.
      asks:
        - how do I get out of jail
        - can I free myself
        - cost of escaping
        - jailbreak
        - how long do I stay locked up
        - I'm stuck in the brig and have two cards, can I buy my way out
        - I've been locked away with both my cards, what's the price of letting myself out
        - Leo tossed a card in the pile on his go and says he's escaped, is that how it works
        - do I just serve a round in the cells, or must I pay to leave
        - how many turns do I sit in jail before I'm let out
        - does jail wear off
        - what does it cost to bust myself out
        - how do I escape
        - can I buy my way out
    - answer: A prisoner may discard to break out only on their own turn.
      asks:
        - when may a prisoner escape
        - can I break out of jail out of turn
        - I have just been locked up, must I wait for my go before buying my way out
        - Dan wants to leave the cells straight away while Ava is still playing, can he
        - can I escape on his turn
    - answer: A jailed player may call "Doubtful" at any time.
      asks:
        - can I call doubtful from jail
        - can prisoners challenge
        - I'm locked up, can I still call someone a liar
        - does a jailed player get to doubt people
        - I'm in the clink and I'm sure Omar is fibbing, may I say so
        - Zoe called my bluff from behind bars, does that count
        - jailed players have to stay quiet, so can he really challenge me
    - answer: A jailed player may discard a card on their turn to break another player out.
      asks:
        - can I free someone else while I'm in jail
        - can one prisoner release another
        - we're both locked up, can I spring my mate
        - break out a cellmate
        - two of us are jailed, may my discard free the other one rather than myself
        - Jack and I are both in the cells, can I spend my card on getting him out instead
        - a detainee has just paid to release a different detainee, is that legal
        - can one prisoner pay to free another
    - answer: A jailed player's only listed options are to call "Doubtful", or to discard on their turn to free themselves or another, not to use an ability.
      asks:
        - can I use abilities in jail
        - can I repair the engine from prison
        - can a jailed player claim science or medical
        - I'm locked up but hold an engineer, can I play it
        - can I claim security to let myself out for free
        - Ava is behind bars but announcing she's the mechanic, can she do jobs from there
        - I'm in the cells, may I still peek at somebody's side on my go
        - can I repair the engine from jail
        - can I claim security to let myself out
        - can prisoners bluff
        - I'm locked up and want to use a character on my turn
    - answer: A prisoner may keep their cards and stay in jail, as breaking out is a choice.
      asks:
        - can I stay in jail and keep my cards
        - am I forced to break out on my turn
        - do I have to escape
        - is paying to get out compulsory
        - I'd rather sit in the clink than give up an officer, is that my choice
        - Raj says a detainee with cards has to buy his freedom, does he
        - can a prisoner pass
    - answer: A jailed player still gets a turn, on which they may discard a card to free themselves or another prisoner.
      asks:
        - do I still get a turn in jail
        - do I still get a turn when locked up
        - Nina's behind bars, do we skip her or does she still take part
        - prisoners skip their turn, so what can they still do
    - answer: 'A jailed player is still in the game: they may call "Doubtful", and discard on their turn to free themselves or another.'
      asks:
        - am I still playing while behind bars
        - does jail mean I'm eliminated
        - I got put in prison, am I out now
  links:
    - {to: redoubt.turn, type: overrides, why: Claiming an ability is not among the options listed for a jailed player.}
    - {to: redoubt.doubtful, type: includes, why: A jailed player may still call "Doubtful" at any time.}
    - {to: redoubt.unjailing, type: triggers, why: "A jailed player's discard frees them, or frees another prisoner."}
  meets:
    - those: [redoubt.admiral, redoubt.engineer, redoubt.medical, redoubt.recruiter, redoubt.science, redoubt.tactical]
      answer: "{that} is not on the list of what a jailed player may do: call \"Doubtful\", or discard on their turn to free themselves or another."
    - those: [redoubt.security]
      answer: Claiming Security is not on the list of what a jailed player may do, but they may discard on their turn to free themselves or another.

- id: redoubt.jailing
  kind: rule
  title: Jailing a player
  names: [jail, jailing, prison, brig]
  answer: A player is jailed by the Security action (the Captain's included), by having no cards in hand, or, on the final orbit only, by another player discarding a card.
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
    - what gets you imprisoned
    - we're all convinced Kim is a monster, what does it take to get her behind bars
    - I've been sent to the clink twice now, what are all the things that can put you there
    - we have to detain the baddies to win, but how does anybody get detained
    - methods of locking someone away
  facts:
    - answer: A card discarded for a jail action is shuffled into the deck without being shown.
      asks:
        - do I show the card I discard to escape
        - where does the card I paid for a jail action go
        - is the bail card revealed
        - does everyone see what I threw away to free him
        - are jail discards face down
        - is a card spent on freeing a prisoner set aside or returned to the deck
        - after bailing out a friend, which pile gets my card
        - Maya paid a card to get out and we want to know what it was, must she tell
        - I've spent an officer to spring Dan, does it get mixed into the pile unseen
        - what becomes of a card spent on bail
        - do the others see what I paid to get out
        - must the table see what I pay for a jailbreak
        - is the price of an escape revealed
    - answer: You may discard a card to jail someone only on the final orbit; before then it takes the Security action, claimed by a player or used by the Captain.
      asks:
        - can I discard to jail someone before the final orbit
        - can I pay a card to lock someone up in the first round
        - do I need security to arrest somebody early in the game
        - it's only round two and Ella is tossing a card to lock me away, can she yet
        - there are laps to spare and I don't want to claim the guard, can I buy an arrest instead
        - early on, is the guard the only way to detain someone
        - it's only round two, can I pay a card to lock him up
        - anyone can discard to jail at any time, right
        - it isn't the last orbit yet, can I discard to jail her
    - answer: "You need not hold a Security card to jail someone: you may bluff it and risk \"Doubtful\", act as Security if you are Captain, or discard a card on the final orbit."
      asks:
        - I have no security card, can I still lock someone up
        - do I need to hold security to jail
        - jailing with no security in hand
        - is security the only way to put someone in the brig
        - can I bluff an arrest
    - answer: A jailed player keeps their hand, and their alignment stays face down under the Jailed card; no rule makes them show or give up either.
      standing: silent
      asks:
        - do you reveal your team when jailed
        - he's in the brig so we flip his card, right
        - do I lose my cards when I get locked up
        - does going to jail cost a card
    - answer: Any card from your hand will do as the discard for a jail action, as it is never shown.
      asks:
        - does the card I ditch to escape have to be security
        - which card do I have to pay to get out of jail
    - answer: The Captain can jail a player on their turn by acting as Security, on any orbit and without the card.
      asks:
        - can the captain jail people
        - I'm captain with no security card, can I put him in prison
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
    - we're on our last lap before the crash, are any rules different now
    - Tom says things get wilder in the closing round, what two things change
    - time is nearly up and this is everybody's last go, do we gain any new moves
    - what unlocks just before the crash
  facts:
    - answer: Only on the final orbit may anyone discard a card to jail another player; it needs no Security card and cannot be doubted.
      asks:
        - can anyone jail on the last orbit
        - discard to jail
        - when can I throw away a card to lock someone up
        - it's the last round and I have no security, can I still arrest him
        - what does it cost to jail someone in the final round
        - can a paid arrest in the closing round be doubted
        - Raj discarded to lock me up on the last lap, may I accuse him of bluffing
        - it's the closing lap and I've no guard, can I sacrifice a card to put Ben away
        - Nina binned an officer in the last round and says I'm behind bars, is that a thing
        - we're about to crash with one monster loose, can any of us pay to detain him
        - last round, can I throw a card away to lock her up
        - discard to jail vs claiming security
        - in the last round do I need security to lock someone up
        - anyone can lock anyone up at the end, right
    - answer: On the final orbit any "Doubtful" call against Medical succeeds, even if the player holds the card; if nobody doubts it, the swap still happens.
      asks:
        - can I use medical on the final orbit
        - can we stop a team swap in the last round
        - does doubting the medic always work at the end
        - he's trying to switch sides at the last minute, can I block it
        - Leo is trying to trade sides with me on the closing lap, can I shut that down by objecting
        - I truly hold the doctor and it's the last round, can they still block my switch
        - is the side swap banned on the last lap or only easy to stop
        - last orbit medical and nobody said doubtful, does it work
  links:
    - {to: redoubt.jailing, type: modifies, why: The final orbit opens jailing to anyone who discards a card.}
    - {to: redoubt.medical, type: modifies, why: On the final orbit any "Doubtful" call against Medical succeeds.}
    - {to: redoubt.security, type: modifies, why: On the final orbit a discard buys a Security jailing that cannot be doubted.}
    - {to: redoubt.doubtful, type: modifies, why: On the final orbit a "Doubtful" call beats Medical even when the claim is true.}
  meets:
    - those: [redoubt.admiral, redoubt.engineer, redoubt.recruiter, redoubt.science, redoubt.tactical]
      answer: The final orbit changes only Medical and jailing by discard, so {that} works as usual.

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
    - how do I free a teammate from the brig
    - how do I free another player
    - get my teammate out of jail
    - can someone else release me
    - how do you unjail somebody
    - we locked up the wrong person, can we let her out
    - rescue a prisoner
    - bail out a friend
    - ways to let someone out of the brig
    - can a jailing be undone
    - Omar turned out to be human after all, how do we get him back out of the cells
    - my accomplice is behind bars and I'm free, what are my ways of springing her
    - I'm stuck in the clink, is there anything my friends outside can do for me
    - how is a detainee let go
  facts:
    - answer: Any player may free a prisoner by discarding a card, on any orbit; it needs no Security card and cannot be doubted.
      asks:
        - can I free someone without a security card
        - what does it cost to release another player
        - discard to unjail a friend
        - can a release paid for with a discard be doubted
        - can I pay a card to let him out before the final orbit
        - I'm not the guard, can I still spring my mate
        - I'm free and hold two mechanics, can I give one up to get Zoe released
        - Jack binned a card in round two and says Ava walks free, doesn't he need the guard
        - price of bailing out someone else
        - can I pay to bail out a friend in any round
        - freeing by discard only works on the last orbit, right
        - I am free myself, may I release a prisoner
        - can someone who is not jailed get a friend out
        - is a release that was paid for with a card open to challenge
    - answer: Claiming Security frees a prisoner without a discard, and that claim can be doubted; freeing by discard cannot be.
      asks:
        - can I free someone without losing a card
        - do I have to discard to release a player if I have security
        - can I bluff security to let somebody out
        - is there a free way to unjail a teammate
        - I'd like to spring Raj but keep both my cards, can I just say I'm the guard
        - Kim announced she's the warden and let Lee out without paying, may we question that
        - which way of releasing a friend costs nothing
        - she let him out by saying security and paid nothing, is that open to a doubt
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
    - I'm holding the top brass with all the medals, what does claiming him do
    - Maya announced she's the fleet commander and pointed at Dan, what does he get
    - what is the highest ranking officer for
  facts:
    - answer: You become Captain when another player uses the Admiral to give you the Captaincy.
      asks:
        - how do you become captain
        - how do I get the captaincy
        - how do I make my friend the captain
        - which card appoints the captain
        - what character puts another player in charge
        - who do I claim in order to make Tom our leader
        - who hands out the captain card
        - the boss card is still lying in the centre, how does anybody get hold of it
        - I trust Ella and want her in command of the ship, which officer do I claim
        - I'd love to be in charge, what has to happen for me to get the job
    - answer: The Admiral can give the Captaincy to any other player, but never to yourself.
      asks:
        - can the admiral pick himself
        - can I give myself the captaincy
        - who can the admiral choose
        - I want to promote myself, is that allowed
        - Tom claimed the top brass and put himself in command, can he do that
        - I don't trust anyone else with the ship, may I name myself when I do the promoting
        - can I promote myself
        - the admiral is the captain, right
        - can I give the captain card to me
        - I played Admiral and took the Captaincy myself
        - there's no captain yet, can I use admiral to take it myself
        - may my admiral give the captaincy to whichever other player I like
        - who may I name as captain with the admiral
        - can my admiral promote a friend
    - answer: There are 3 Admirals, and the half-red one counts as red only with seven players.
      asks:
        - how many admirals are there
        - number of admiral cards
        - is there a red admiral
        - admiral count in the deck
        - three people have claimed the promoting officer, how many copies exist
        - can the officer who hands out command be a baddie card
    - answer: The Admiral is a character whose action hands out the Captaincy; the Captain is whoever then holds it, and may use any ability without penalty.
      asks:
        - admiral vs captain
        - difference between the admiral and the captain
        - does the admiral outrank the captain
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
    - the motor's wrecked and it's my go, which officer do I claim to patch it up
    - Ben said he's the one with the spanner and reached for a jewel, what does that do
    - how do we get the little stones onto the mending card
  facts:
    - answer: Each Engineer action adds exactly one crystal to the engine, however many Engineers you hold.
      asks:
        - how many crystals does an engineer place
        - can I add two repair tokens at once
        - I hold two engineers, do I repair double
        - how far does one repair move the engine
        - we're way behind on fixing, can I put down three jewels in a single go
        - Nina showed a pair of mechanics and added two stones, is it one each
        - progress from one fix
        - crystals per repair action
        - is a repair worth one crystal or more
        - I hold two engineers, do I place two crystals
    - answer: "No ability removes a repair crystal: the Engineer only adds them, and the rulebook gives a red Engineer no other effect."
      standing: silent
      asks:
        - can I take a crystal off the engine
        - can an invader sabotage the repairs
        - does the red engineer damage the engine
        - can a repair be undone
        - can the engine track go backwards
        - I'm a saboteur, can I claim the mechanic to pull a jewel back off
        - we've mended a bit too much for comfort, is there a way to remove a stone
        - Leo says his red spanner card breaks the motor instead of fixing it, does it
        - how do the invaders sabotage the engine
        - does the red engineer break the engine
    - answer: There are 5 Engineers, and one of them is red.
      asks:
        - how many engineers are there
        - number of engineer cards
        - is there a red engineer
        - engineer count in the deck
        - everyone at the table claims to be the mechanic, how many are really in the pack
        - is one of the spanner cards a baddie
    - answer: A red player may use the Engineer like anyone else, and it adds one crystal just the same.
      asks:
        - can an invader repair the engine
        - I'm a baddie, am I allowed to be the engineer
    - answer: An Engineer action does not end the game unless it fills the last space of the engine track, which wins the game for Red.
      asks:
        - only one empty engine space is left and somebody repairs
        - does this repair end the game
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
    - my team card was swapped, which side do I win with
    - what does medical do
    - medical ability
    - how does the doctor work
    - swap alignment cards
    - which character trades team cards
    - I have the medic, what is it for
    - exchange loyalty with another player
    - medical action
    - I'm holding the one in the white coat, what happens if I claim her
    - Omar announced he's the ship's nurse and took my hidden card, giving me his, what is that
    - which officer lets me trade my secret side with somebody
  facts:
    - answer: After Medical each of you is on the team of the alignment card you received, so a blue player who swaps with a red one becomes Red, and the other Blue.
      asks:
        - can I change teams
        - can my alignment change during the game
        - someone swapped my face down card, which side am I on now
        - I was blue and got handed a red alignment, am I an invader
        - how do I switch sides
        - I began as a monster but Zoe traded hidden cards with me, who do I win with now
        - my side is clearly losing, is there a way to defect to the other lot
        - Jack says I stay human whatever card I've been handed, since I started human, is that so
        - he swapped our face down cards, whose side am I on
        - I was red and got swapped, do I still win with red
        - she stole my blue card and gave me red
    - answer: Medical swaps your own alignment card with one other player's; it does not swap hands, or two other players' cards.
      asks:
        - can medical swap two other players
        - does the medic trade hands too
        - can I swap my alignment with the deck
        - does the doctor have to use their own team card
        - can I swap my alignment with a card in my hand
        - can I use the surgeon to switch Ava's and Raj's secret cards and leave mine alone
        - Kim did the side swap and wants my two held cards as well, does she get them
        - I'd like to replace my hidden card with one from the pile, will the nurse do that
        - can I swap two other people's teams
    - answer: There are 2 Medical cards, and neither is red.
      asks:
        - how many medical cards are there
        - number of medics
        - is there a red medical
        - doctor count in the deck
        - three people have claimed the white coat, how many copies exist
        - can the healer be a baddie card
    - answer: Before the final orbit, Medical is doubted like any other claim, so showing the card makes the doubter lose one; on the final orbit the doubt always succeeds.
      asks:
        - it's not the last orbit and my medical got doubted, I do have the card
        - does doubting medical always work in the early rounds
        - round two, he doubts my medic and I show it, who loses
    - answer: Medical heals nobody and gives back no cards; it swaps your alignment card with another player's.
      asks:
        - does the medic heal anyone
        - medical heals someone, so do they get a card back
        - can the doctor make me better
  links:
    - {to: redoubt.alignment, type: modifies, why: Medical swaps two players' alignment cards.}
  meets:
    - those: [redoubt.science]
      answer: Science only looks at an alignment card, while Medical swaps yours with it, so a later Medical can make what Science saw out of date.
    - those: [redoubt.recruiter]
      answer: Medical swaps alignment cards and leaves hands alone; the Recruiter changes your hand and leaves alignments alone.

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
    - I'm stuck with two useless officers, which job lets me trade them for fresh ones
    - Lee mixed his hand into the pile and dealt himself another, what was he claiming
    - I'm holding the hiring officer, what happens if I announce her
  facts:
    - answer: The Recruiter draws exactly as many cards as you shuffled in, one for one or two for two, so your hand never grows.
      asks:
        - how many cards do I draw with the recruiter
        - does recruiter refill my hand to two
        - can I get a lost card back
        - I'm down to one card, can I recruit back up
        - is there any way to gain extra cards
        - I lost a card for fibbing, will the hiring officer bring me back to two
        - Maya put one card in and took two out on her redraw, is that right
        - can I ever regain a life
        - I have one card, does recruiter bring me back to two
        - recruiter lets me draw three, right
    - answer: The Recruiter shuffles in your whole hand before you draw, so you cannot keep a card and may draw the same ones again.
      asks:
        - can I keep one card when I recruit
        - do I shuffle before or after drawing with recruiter
        - can I get the same cards back
        - can I exchange just one of my cards
        - I want to hang on to my guard and replace only the other one, may I
        - Dan redrew and got the very same mechanic back, should he have drawn before mixing
    - answer: The Recruiter changes only your hand, never anyone's alignment card.
      asks:
        - does the recruiter change my alignment
        - can I recruit someone onto my team
        - does my face down card get shuffled in when I recruit
        - does the recruiter convert other players
        - Ella says the hiring officer lets her enlist me to her side, does it
        - when I trade in my hand for a new one, does the tucked away card go too
        - can I recruit someone to my team
        - does the recruiter convert a player
    - answer: There are 4 Recruiters, and one of them is red.
      asks:
        - how many recruiters are there
        - number of recruiter cards
        - is there a red recruiter
        - recruiter count in the deck
        - several people have claimed the hiring officer, how many copies exist
        - can the headhunter be a baddie card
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
    - what role reveals a player's side to me
    - who can look at which team a player is on
    - I want to know if she's an alien, how do I check
    - scan a player
    - what is the scientist for
    - investigate somebody's face down card
    - I've a bad feeling about Tom, which officer lets me see whether he's human
    - Ben announced he's the boffin and lifted my tucked away card, is he allowed
    - I'm holding the one with the test tubes, what happens if I claim her
    - is there a way to run a blood test on somebody and learn their true colour
    - the lab officer
  facts:
    - answer: Science lets you alone look at one player's alignment card; it does not reveal the card to the table or show you their hand.
      asks:
        - does everyone see the card when I use science
        - does science let me see their hand
        - how many players can the scientist check
        - do I show the others the alignment I peeked at
        - I've just checked Nina's secret side, do I turn it over for the whole table
        - Leo used the researcher on me and wants to see what I'm holding too, may he
        - can the boffin test both my neighbours in one go
        - do I have to show everyone what I scanned
        - does science show me their hand
    - answer: There are 4 Science cards, and one of them is red.
      asks:
        - how many science cards are there
        - number of scientists
        - is there a red science card
        - science count in the deck
        - four people have claimed the lab coat with the microscope, how many copies exist
        - can the researcher be a baddie card
    - answer: Science looks at a player's alignment card, while Tactical looks at a player's hand or at the deck.
      asks:
        - science vs tactical
        - difference between science and tactical
        - which one sees the team card and which sees the hand
    - answer: Science changes nobody's team, as you only look at the alignment card; it is Medical that swaps it.
      asks:
        - do I turn red if I look at a red card with science
        - does being scanned change my side
  links:
    - {to: redoubt.alignment, type: requires, why: Science looks at a player's alignment card.}
  meets:
    - those: [redoubt.tactical]
      answer: Science looks at a player's alignment card, while Tactical looks at a player's hand or at the deck.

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

    The rulebook does not say whether you may name yourself as the one to be jailed.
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
    - I'm holding the one with the badge and handcuffs, what can I do by claiming him
    - Omar announced he's the ship's police and pointed at me, what does that mean
    - is the warden only for locking people away, or does he open the door too
  facts:
    - answer: Claiming Security in the usual way costs no card and can be doubted like any other claim; only Security paid for with a discard cannot be doubted.
      asks:
        - do I have to discard to jail with security
        - can I doubt a normal security claim
        - can I bluff security to jail someone
        - she says she's security and is locking me up, can I challenge
        - does using a real security card cost anything
        - I'm claiming the guard to put Zoe away in round one, do I pay a card as well
        - Jack says he's the sheriff and I'm nicked, and he paid nothing, may I call him a liar
        - is an ordinary arrest free
        - I really hold security, must I spend a card to jail with it
        - does an arrest cost me my security card
        - he didn't discard, he only said security, can I doubt that
    - answer: One Security action jails one player or frees one player, not both.
      asks:
        - can security jail two people at once
        - can I free one player and jail another in the same action
        - how many players does security affect
        - can the guard release everybody
        - I've two suspects, can one claim of the guard put both behind bars
        - Ava wants to let Raj out and put me in with the same claim, can she
    - answer: There are 2 Security cards, and neither is red.
      asks:
        - how many security cards are there
        - number of guards
        - is there a red security card
        - security count in the deck
        - three people have claimed the handcuffs, how many copies exist
        - can the warden be a baddie card
    - answer: The rulebook does not say whether you may jail yourself; Security just jails "a player".
      standing: silent
      asks:
        - can I jail myself
        - may I use security on myself
        - is the guard allowed to pick himself as the target
        - can I lock myself up on purpose
        - Tom wants to arrest himself to look innocent, can he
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
    - what character can search the face down stack
    - I want to see the undealt cards in the centre, who do I claim
    - tactical action
    - I'd like to see which officers Kim is really holding, what do I claim
    - Lee announced he's the weapons officer and wants me to fan my cards for him, must I
    - I'm holding the strategist, what happens if I announce her
    - which job lets me snoop in the pile in the centre
    - which role lets me look through the leftover pile
  facts:
    - answer: Tactical cannot see an alignment card, only a player's hand or the deck; it is Science that sees an alignment card.
      asks:
        - can tactical see an alignment card
        - difference between tactical and science
        - does tactical tell me their team
        - do I see both cards in their hand with tactical
        - Maya is inspecting my hand and reaching for the tucked away card too, is that included
        - I looked at what Dan is holding with the strategist, have I seen his secret side
        - tactical lets me check what team he's on, right
        - can I check her face down card with tactical
    - answer: Tactical looks at either one hand or the deck, not both, and takes no cards.
      asks:
        - can tactical look at a hand and the deck
        - can I steal a card with tactical
        - can tactical check two players
        - do I get to keep a card that I saw with tactical
        - I spotted a guard while snooping in Ella's hand, can I pinch it
        - Tom inspected my cards and now wants the centre pile as well, does he get both
        - can I take or swap a card I see with tactical
    - answer: There are 4 Tactical cards, and none is red.
      asks:
        - how many tactical cards are there
        - number of tacticians
        - is there a red tactical
        - tactical count in the deck
        - several people have claimed the gunnery officer, how many copies exist
        - can the strategist be a baddie card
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
    - Ben has just slid the command card over to me, what perks come with it
    - everyone wants to be put in charge of the ship, what's so good about it
    - what does the boss get to do
  facts:
    - answer: On their turn, the Captain may use any one character's ability without penalty, whatever is in their hand.
      asks:
        - can the captain use any ability
        - does the captain need the matching card
        - I'm captain with no engineer, can I repair
        - which actions can the captain take
        - can the captain act as security
        - I'm in command and hold two mechanics, can I peek at Nina's side anyway
        - Leo is in charge and says every officer's job is open to him, is that so
        - can the captain repair without an engineer card
        - does the captain get two actions
        - captain says he doesn't need the card for anything
    - answer: The Captain loses no card for using a character that they do not hold, as the Captain uses any ability without penalty.
      asks:
        - is the captain penalised for claiming a character they lack
        - our captain used the scientist with no such card in hand, is there a forfeit
        - the boss repaired without owning a mechanic, must she give up a card
    - answer: The Captain may give up the Captaincy to stop Security jailing any player, themselves included.
      asks:
        - can the captain stop a jailing
        - captain blocks jail
        - forfeit the captaincy
        - how do I block an arrest
        - is there any way to prevent being sent to jail
        - does the captain have to step in when someone is jailed
        - the guard is about to lock someone away and I'm in command, can I overrule it
        - Omar handed in his command card to cancel an arrest, is that a real rule
    - answer: The Captain may give up the Captaincy to stop a jailing by discard on the final orbit, as that is a use of Security.
      asks:
        - can the captain block a final orbit discard jailing
        - captain veto against a paid jailing
        - he threw away a card to jail me in the last round, can the captain stop it
        - it's the closing lap and Zoe paid a card to detain Jack, can I resign my command to stop it
        - Ava says a bought arrest in the last round can't be overruled even by the boss, is she right
        - Captaincy against a final orbit discard, can it be blocked
    - answer: You stay Captain after using an ability, and from round to round, as the rulebook sets no limit on either.
      standing: silent
      asks:
        - how long do I stay captain
        - do I lose the captaincy after using an ability
        - does being captain last only one round
        - is the captain card single use
        - Raj has been in charge for three rounds, doesn't his term run out
        - I used my command to fix the motor, do I have to hand the card in now
        - does the captaincy run out after a round
        - captain used a power, does he hand the card back
    - answer: The Captain loses the Captaincy by stopping a jailing, so can do it only once unless made Captain again.
      asks:
        - what does it cost the captain to veto a jailing
        - price of a pardon
        - am I still captain after using the veto
        - can the captain prevent an arrest and stay captain
        - I overruled the guard once, can I go on being the boss and do it again
        - does the captain keep the title after blocking an arrest
    - answer: Any player can be Captain, red or blue, and the Captaincy does not change their team.
      asks:
        - can an invader be captain
        - is the captain always blue
        - does becoming captain change my team
        - we promoted a shapeshifter by mistake, is that legal
        - I'm secretly a monster and they've put me in charge, do I turn human
        - Kim holds the command card, does that prove she's one of the goodies
        - the captain is always blue, right
    - answer: Only the Captain can stop a jailing by giving up the Captaincy; anyone else can only call "Doubtful" on a plain claim of Security, or free the prisoner afterwards.
      asks:
        - I'm not the captain, can I block a jailing
        - can an ordinary player stop their own arrest
        - can we force the captain to use the veto
        - who decides whether the captaincy is forfeited
        - the captain refuses to save me, can I make her
    - answer: The Captain can hand the Captaincy to another player by using the Admiral's ability on their turn.
      asks:
        - can I give my captaincy to somebody else
        - I don't want to be captain any more, can I pass it on
  links:
    - {to: redoubt.jailing, type: blocks, why: Giving up the Captaincy stops a Security jailing.}
    - {to: redoubt.turn, type: modifies, why: The Captain uses any ability on their turn without penalty.}
    - {to: redoubt.security, type: includes, why: The Captain may act as Security.}
    - {to: redoubt.doubtful, type: modifies, why: The Captain pays no penalty for a bluff when someone calls "Doubtful".}
  meets:
    - those: [redoubt.admiral, redoubt.engineer, redoubt.recruiter, redoubt.science, redoubt.tactical]
      answer: On their turn the Captain may use {that} without holding the card, and without penalty.
    - those: [redoubt.admiral]
      answer: The Admiral gives the Captaincy to another player, never to its user; the Captain may also use the Admiral's ability, like any other.
    - those: [redoubt.security]
      answer: The Captain may act as Security without the card, and may give up the Captaincy to stop Security jailing any player.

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
    - how many copies of that character are in the deck
    - how many of each character are there
    - deck composition
    - card distribution
    - what cards are in the deck
    - list of characters and copies
    - which roles exist
    - which character is the rarest
    - I'm counting cards, what is the breakdown
    - how many character cards are there
    - I'm trying to work out who's fibbing, how many copies of every officer exist
    - we're teaching Lee and he wants the make-up of the pack, what's in it
    - which job has the most copies and which the fewest
  facts:
    - answer: "There are 3 red cards with five or six players, and 4 with seven: one Engineer, one Recruiter and one Science card, and with seven the half-red Admiral."
      asks:
        - how many red cards are in the deck
        - which characters have a red card
        - which cards are red
        - number of red cards with seven players
        - which roles are never red
        - I'm going through the pile for baddie cards, which officers come in that colour
        - Maya says there are five crimson cards in the pack, how many are there really
        - which jobs can be monster cards
        - which characters have a red copy
        - is there a red security or medical
    - answer: The figure in brackets after a character is its number of copies, and an asterisk means that one of them is red.
      asks:
        - what does the asterisk mean
        - what are the numbers in brackets
        - why is there a star next to some characters
        - what does the number in parentheses after a name mean
        - the list of officers has little stars and digits beside the names, what are they telling me
        - it says four and a star after the boffin, how do I read that
    - answer: The half-red Admiral is a red card with seven players, and is not red with five or six.
      asks:
        - what is the half red card
        - when is the half red admiral red
        - one card is two colours, what does that mean
        - is the split colour admiral red with seven players
        - one of the top brass is painted partly crimson and partly blue, what's that about
        - there are seven of us and I've drawn the two tone officer, does it make me a baddie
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
    - what are the seven cards that say jailed
    - where do I put the jail marker
    - what is the jailed reminder card
    - brig marker
    - what is the card lying across his alignment
  facts:
    - answer: All 7 Jailed cards start in the middle of the table, whatever the number of players.
      asks:
        - how many jailed cards are there
        - number of jail markers to lay out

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
