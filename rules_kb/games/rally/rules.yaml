- id: rally.objective
  kind: rule
  title: The goal
  names: [goal, objective, winning]
  answer: Race your figure round the clock from 07:00 and land it exactly on midnight (24:00).
  text: |
    You are a ghost caught in a day that repeats for ever. To break the curse, bring your figure from 07:00 to an exact landing on midnight, which the clock shows as 24:00. Hour cards do the moving.

    A game lasts several rounds, and the mode decides who wins it:

    - Duel (2 players): both your figures must reach midnight to take a round, and 2 rounds take the game.
    - Free-for-all (3 to 5 players): rounds pay points, and 24 or more wins.
    - Teams (6 players): one figure at midnight takes a round, and 2 rounds take the game. A later note casts doubt on whether one is enough for a team of 3.

    The rulebook gives no ending for four players in teams. In any mode, if all the cards run out first, the round goes to the player or team closest to 24:00.

    Cards move other players' figures too, and no rule says that the last move must be your own.
  source: Intro; Goal; End of game
  asks:
    - how do I win
    - aim of the game
    - what is the point of this game
    - what are we trying to do
    - win condition
    - explain the game in a nutshell
    - where is the finish line
    - never played before, where am I trying to get my little guy
    - what is 24/7 Rally about
    - Mum has set out a ring of cards and given me a little spook, what am I racing towards
    - we all keep shuffling pieces round this dial, but what does anyone have to do to come first
    - my son wants the idea in one breath before he'll sit down, what do I tell him
    - is it about doing the most laps, or getting my piece to one particular time
    - what is the target space
    - how do you win
  facts:
    - answer: Your figure has to land exactly on midnight (24:00); going past it is no finish.
      asks:
        - do I need the exact number to finish
        - must I land exactly on midnight
        - exact landing
        - is it enough to get past 24 to win
        - I'm on 22, do I need precisely a two to get home
        - I'm three hours short of twelve at night and hold a five, will that get me home
        - Ben says sailing through the top of the dial is a finish, doesn't he have to stop dead on it
        - does the finish need a spot-on count
        - is it enough to reach or pass midnight
        - first one past 24 wins, right
        - do I have to hit 24 dead on
        - I must arrive precise on 24 or more is also good
    - answer: You break the curse of the endless day by landing your figure exactly on midnight.
      asks:
        - how do I break the curse
        - what's the story
        - theme
        - why are we ghosts
        - the box talks about being doomed to repeat the day, how does my spirit get free
        - why are we all stuck in a time loop
    - answer: A landing on midnight counts for the figure's owner, whoever played the card; the rulebook sets no condition on who moved it.
      standing: silent
      asks:
        - someone else moved me onto midnight, do I win
        - does it count if an opponent's card puts me on 24
        - do I have to reach midnight on my own turn
        - I had to move her onto midnight, who wins the round
        - can I win on another player's go
        - Ben's card landed my piece on the finish, is the round mine or his
        - my opponent's card put me on 24 by accident, does it count
        - it only counts if I move myself onto midnight, right
        - my sister moved my ghost onto 24, is it me who wins or her
        - other player puts my figure on midnight, it is valid for me
    - answer: Each turn you play a card that moves two colours round a 24-hour clock, and you try to land your own figure exactly on midnight.
      asks:
        - what are the rules
        - explain the rules
        - rules in short
        - give me the gist of the game
        - teach me this game
        - what is the point of it all
        - what are we even trying to achieve
        - remind me what the goal is
    - answer: A game lasts until someone has won 2 rounds or, in a free-for-all, has 24 points; the rulebook gives no playing time.
      standing: silent
      asks:
        - how long does it take
        - how long is a game
        - how many minutes should we allow
    - answer: Landing on 12:00 noon does nothing; the finish is midnight, 24:00, twelve hours further on.
      asks:
        - I landed exactly on twelve midday, have I won
        - does noon count as the finish too
        - my ghost is on 12 in the daytime, is that the end
        - 12 and 24 are on the same card, is either one the goal
    - answer: Midnight is 17 hours on from the start at 07:00.
      asks:
        - how many steps does a figure need in all to get home
        - length of the race in hours
  links:
    - to: rally.hour-card
      type: requires
      why: Reaching the goal takes Hour cards, which move the figures.

- id: rally.missing-midnight
  kind: rule
  title: Missing midnight
  names: [overshoot, overshooting]
  answer: A figure that goes past midnight has missed it, and must travel round the next 24 hours to try again.
  text: |
    Only an exact landing on 24:00 counts. A figure that moves further carries on into the early hours and has another whole day ahead of it. Another player's card can push you past midnight just as your own can.

    There is one comfort: reaching or crossing 01:00 earns its owner a Special Action card.
  source: Intro; 01:00 at Night
  asks:
    - what happens if I miss midnight
    - went past 24
    - overshot the finish
    - what if my move is too big
    - I was on 22 and got moved 5, what now
    - my mate shoved me over midnight, do I go all the way round again
    - do I have to do another lap
    - relive the day
    - too many steps to land on the end
    - what comes after 24 on the clock
    - penalty for going too far
    - I was on eleven at night and Priya's card moved me four, have I blown it
    - my piece sailed straight through the finish and into the small hours, what do I do now
    - I needed two and could only play a six, is it a whole new day for me
    - Dad's spook skipped over twelve at night without stopping, how does he get another chance
    - I can stop Ella winning by making her go too far, how much does that set her back
    - what if I don't stop on the finish
    - my ghost went too far, does it have to go round again
    - my figure has passed the 24, what I must do
  facts:
    - answer: Another player's card can push you past midnight, just as your own can.
      asks:
        - can someone push me past midnight
        - Tom deliberately gave me too many steps so I'd fly by the end, is that legal
        - can rivals make me overshoot
        - may I wreck a rival's finish on purpose
        - she shoved me over the top on purpose, is that allowed
    - answer: A figure that misses midnight stays in the round and carries on into the next day.
      asks:
        - am I out if I go beyond 24:00
        - green went one step too far at the top of the dial, is she knocked out of the round
        - does overshooting eliminate a player
        - I overshot, so do I miss a turn
    - answer: A figure that overshoots reaches or crosses 01:00, which earns its owner a Special Action card.
      asks:
        - is there any silver lining when my own piece flies past the goal
        - any consolation for missing midnight
        - what do I gain by going too far
  links:
    - to: rally.gaining-special-actions
      type: triggers
      why: Missing midnight takes a figure to 01:00 or beyond, which earns a Special Action card.
    - to: rally.objective
      type: clarifies
      why: Missing midnight is what happens when the goal's exact landing fails.

- id: rally.components
  kind: component
  title: What is in the box
  names: [components, contents]
  answer: The box holds 98 cards and 5 player figures.
  text: |
    There are 5 figures and 98 cards. The cards are 12 for the Time of Day, 60 Hour cards, 10 Ghosts, 8 Special Actions, 7 Boosters (also called Energy cards) and 1 Midnight Party.
  source: Components
  table:
    columns: {name: Component, count: How many}
    rows:
      - {key: time-of-day, name: Time of Day cards, count: 12}
      - {key: hour, name: Hour cards, count: 60}
      - {key: ghost, name: Ghost cards, count: 10}
      - {key: special-action, name: Special Action cards, count: 8}
      - {key: booster, name: Booster cards, count: 7}
      - {key: midnight-party, name: Midnight Party card, count: 1}
      - {key: figure, name: Player figures, count: 5}
  asks:
    - what's in the box
    - component list
    - what comes with the game
    - how many cards are there in total
    - are we missing any pieces
    - packing up and want to check everything is here
    - inventory
    - what types of card are there
    - should there be 98 cards
    - I bought this second hand and want to count it all, what should a full set have
    - the kids tipped everything on the floor, how many of each sort of card are we looking for
    - there are several different card backs here and some wooden bits, what are they all
  facts:
    - answer: The box holds 7 Booster (Energy) cards.
      asks:
        - how many boosters are there
        - number of energy cards in the box
        - booster count
        - I can only find six boosters, is one lost
        - we've found five of the extra speed cards under the sofa, how many should there be altogether
        - how many power-ups does a complete set have
        - number of plus-hours cards in a full set
        - how many of the cards that add steps were packed
    - answer: The box holds 8 Special Action cards.
      asks:
        - how many Special Action cards are there
        - number of specials in the box
        - how big is the special pile
        - I count seven of the one-off trick cards in the box, is one missing
        - total number of trick cards
    - answer: The box holds 10 Ghost cards.
      asks:
        - how many Ghost cards are in the box
        - number of ghost cards in the game
        - should there be ten ghost cards
        - there are far more spirit cards than people here, how many were packed
    - answer: The box holds 5 player figures, one for each colour.
      asks:
        - how many figures are in the box
        - number of pawns in the game
        - how many colours are there
        - we only have five meeples, is that right
        - we've got red, blue, green, yellow and purple pieces, should there be a sixth
        - how many wooden spooks come with it
    - answer: The box holds 12 Time of Day cards.
      asks:
        - how many Time of Day cards are there
        - number of clock cards
        - our ring has only eleven cards, is one lost
        - how many cards make up the dial
  links:
    - to: rally.midnight-party
      type: includes
      why: The box holds one Midnight Party card.

- id: rally.midnight-party
  kind: card
  title: Midnight Party
  names: [midnight party card, party card, mitternachtsparty]
  standing: component
  answer: Only the Midnight Party card itself can tell you its use; the box holds 1, and the rulebook gives it no rule.
  text: |
    One Midnight Party card is listed among the components. The rulebook never mentions it again, in set-up or in play, so the card itself is the only guide.
  source: Components
  asks:
    - midnight party card
    - what is the Midnight Party
    - party card
    - how many Midnight Party cards are there
    - is there only one party card
    - Mitternachtsparty
    - found a single card with a party on it
    - tell me about the Midnight Party
    - is the party card one of the 98
    - the odd card out with the celebration
    - is the Midnight Party listed in the components
    - there's one lone card showing ghosts having a bash, does it belong to this game
    - Leo found a card with a late night disco on it, is it mentioned anywhere
    - we have just one of the celebration card, should there be more of them
    - the contents list has a single festive card, what's it called in English
    - one card has a long German word ending in party, which card is that
    - I thought the knees-up picture was an advert and nearly binned it, is it a real component
    - does the rulebook mention the party card

- id: rally.two-players
  kind: mode
  title: Two players (Duel)
  names: [duel, two players, 2 players]
  answer: In a two-player Duel each player takes 2 figures, and the fifth figure is the Wanderer.
  text: |
    Two players play a Duel. Pick 2 figures each. That leaves one of the five, which joins them on the clock as the Wanderer.
  source: Game mode
  asks:
    - with two of us how many pawns each and how many spare
    - how does it work with two players
    - 2 player rules
    - can we play with just two
    - duel mode
    - head to head
    - it's only me and my wife tonight, what changes
    - two player setup
    - one on one game
    - the others have gone to bed and it's just Sam and me, how do we arrange it
    - my flatmate and I want a quick game on our own, is there a version for a pair
    - what is the mode for a couple called
    - setting up for two
  facts:
    - answer: Each player in a Duel controls 2 figures.
      asks:
        - how many figures each with two players
        - do we take two colours each in a duel
        - pawns per person in a 2 player game
        - there's two of us, how many pieces do I get
        - it's me against Dad, do I run a single spook or a couple of them
        - Mia has grabbed both red and blue for our one on one, is she meant to have two
        - how many colours do I steer head to head
    - answer: In a Duel the fifth figure goes on the clock too, as the 1 Wanderer.
      asks:
        - how many Wanderers with two players
        - what do we do with the fifth figure in a duel
        - is there a Wanderer in a 2 player game
        - two of us and one pawn left over
        - we've each taken two colours and yellow is still in the box, does it go on the dial
        - playing one against one, is there a piece that belongs to neither of us
        - Omar wants to leave the spare colour out of our two person game, should we
  links:
    - to: rally.duel-victory
      type: includes
      why: The two-player Duel has its own way to win.
    - to: rally.wanderer
      type: includes
      why: The two-player game has one Wanderer.

- id: rally.three-players
  kind: mode
  title: Three players
  names: [3 players]
  answer: Three players take 1 figure each and play free-for-all, with the other 2 figures as Wanderers.
  text: |
    With three, everyone plays for themselves (free-for-all) and has 1 figure. Both spare figures go on the clock as Wanderers.
  source: Game mode
  asks:
    - how does it work with three players
    - 3 player rules
    - can we play with three
    - three player setup
    - there are three of us, what changes
    - three-handed game
    - which mode for 3 people
    - three player free-for-all
    - it's me, my sister and Gran tonight, how do we arrange the game
    - one of our four has dropped out, does it still work for a trio
    - setting up for a trio
  facts:
    - answer: With three players, both spare figures go on the clock as the 2 Wanderers.
      asks:
        - how many Wanderers with three players
        - what about the two spare figures with 3 players
        - three of us and two pawns left over
        - do the unused colours go on the clock with three
        - we've taken red, blue and green, do yellow and purple still go on the dial
        - in our trio game, is it one ownerless piece or a couple of them
        - Jack put the two unclaimed spooks back in the box for our three person game, was that right
    - answer: Each of three players controls 1 figure.
      asks:
        - how many figures each with three players
        - pawns per person with 3
        - do we get two colours each when there are three of us
        - 3 players one figure each
        - there are five pieces and three of us, does anybody get to run a second one
        - Ava wants two colours like in the head to head, but we're three, can she
        - pieces each for a trio
    - answer: Three players play free-for-all, each alone; teams are only for four or six.
      asks:
        - with three round the table, is it two against one or each on their own
        - can three play in teams
        - we are three, it is possible to make teams
  links:
    - to: rally.free-for-all-victory
      type: includes
      why: Three players play for the free-for-all's 24 points.
    - to: rally.wanderer
      type: includes
      why: The three-player game has two Wanderers.

- id: rally.four-players
  kind: mode
  title: Four players
  names: [4 players]
  answer: Four players take 1 figure each, with 1 Wanderer, and play either free-for-all or in teams.
  text: |
    With four you have a choice of free-for-all or team play. Either way everyone has 1 figure, and the spare one goes on the clock as the Wanderer.

    The rulebook has no line on how a four-player team game is won.
  source: Game mode
  asks:
    - how does it work with four players
    - 4 player rules
    - can we play with four
    - four player setup
    - there are four of us, what changes
    - which mode for 4 people
    - four-handed game
    - Mum, Dad, my brother and I are sitting down to play, how do we arrange it
    - setting up for a foursome
    - what's different with a table of four
  facts:
    - answer: Four players may play free-for-all or in teams.
      asks:
        - can four play in teams
        - can we do 2v2
        - do we have to play teams with four
        - two couples, can we partner up
        - is free-for-all allowed with 4
        - there are four of us and the kids want to take on the parents, is that an option
        - Raj insists a foursome has to pair off, can't we each play for ourselves
        - what formats can four choose between
    - answer: With four players, the spare figure goes on the clock as the 1 Wanderer.
      asks:
        - how many Wanderers with four players
        - what happens to the fifth figure with 4 players
        - four of us and one pawn left over
        - is there a neutral figure with four
        - the four of us have picked colours and purple is unclaimed, does it still race
        - we're playing two against two, does the leftover piece go on the dial as well
        - Kim thinks a foursome uses a couple of ownerless spooks, is it two or one
    - answer: Each of four players controls 1 figure, in teams or not.
      asks:
        - how many figures each with four players
        - a fourth friend has just arrived, how many spooks does each of us run now
        - do partners share a piece in 2v2
        - pawns per person with 4
  links:
    - to: rally.free-for-all-victory
      type: includes
      why: Four players who do not form teams play for the free-for-all's 24 points.
    - to: rally.wanderer
      type: includes
      why: The four-player game has one Wanderer.

- id: rally.five-players
  kind: mode
  title: Five players
  names: [5 players]
  answer: Five players take 1 figure each and play free-for-all, with no Wanderer and so no Booster cards.
  text: |
    With five, everyone plays for themselves (free-for-all) and has 1 figure. That uses all five figures, so there is no Wanderer, and without one nobody can earn a Booster. The rulebook offers optional house rules for bringing Boosters back.
  source: Game mode
  asks:
    - how does it work with five players
    - 5 player rules
    - can we play with five
    - five player setup
    - there are five of us, what changes
    - which mode for 5 people
    - how many figures each with five players
    - we've got five round the table and exactly five pieces, how do we arrange it
    - a fifth friend wants to join in, is there room and what changes
    - Lee asks whether anyone doubles up on colours when five play, do they
    - setting up for a group of five
    - format for five people
  facts:
    - answer: A five-player game has no Wanderer, because every figure has an owner.
      asks:
        - how many Wanderers with five players
        - is there a Wanderer with 5
        - all five colours are taken so who is the neutral one
        - no spare pawn with five of us
        - every colour has been claimed by one of the five of us, which piece roams on its own
        - Maya says there's always an ownerless spook, but we're five, is there
        - do we need to borrow an extra piece to be the stray when five play
        - any unowned figure at five
    - answer: Five players play free-for-all, each alone; teams are only for four or six.
      asks:
        - can five play in teams
        - with five of us, could we do three against two or is it each on their own
        - any partnerships with 5
  links:
    - to: rally.free-for-all-victory
      type: includes
      why: Five players play for the free-for-all's 24 points.
    - to: rally.gaining-boosters
      type: blocks
      why: Five players have no Wanderer, so nobody can gain a Booster by moving one.

- id: rally.six-players
  kind: mode
  title: Six players (teams)
  names: [six players, 6 players]
  answer: Six play as three teams of 2 with one colour each, or as two teams of 3 with two colours each.
  text: |
    Six players always play in teams. Choose one of two ways:

    - Three teams of 2. Each team shares one colour, which leaves 2 Wanderers.
    - Two teams of 3. Each team shares two colours, which leaves 1 Wanderer.
  source: Game mode
  asks:
    - how does it work with six players
    - 6 player rules
    - can we play with six
    - six player setup
    - six of us but only five pawns
    - how do we split into teams with six
    - team mode
    - three couples have come for dinner and there aren't enough pieces, how do we all play
    - with six at the table, is it two big sides or three small ones
    - setting up for half a dozen
  facts:
    - answer: With six players, a team of 2 shares one colour and a team of 3 shares two colours.
      asks:
        - how many colours per team
        - how many figures does a team of three get
        - do partners share a pawn with six
        - 3v3 figures
        - three pairs, one colour each
        - we've split into two trios, how many spooks does each side steer
        - Dan and I are one of three pairs, do we each get a piece or one between us
        - colours for each side at six
        - do teams of three have one figure or two
    - answer: With six players the spare figures go on the clock, making 2 Wanderers for teams of 2 and 1 for teams of 3.
      asks:
        - how many Wanderers with six players
        - spare figures with 6 players
        - is there a Wanderer in teams of three
        - Wanderers when we play three pairs
        - our three pairs took red, blue and green, what becomes of the other two pieces
        - it's three against three and one colour is unclaimed, does it go on the dial
        - how many ownerless pieces when half a dozen play
    - answer: Six players always play in teams, as there is no free-for-all for six.
      asks:
        - can six play free-for-all
        - there are half a dozen of us, can everybody race on their own
        - are teams compulsory with 6
  links:
    - to: rally.team-victory
      type: includes
      why: The six-player game is won by the team rule.
    - to: rally.wanderer
      type: includes
      why: The six-player game has one or two Wanderers.

- id: rally.five-player-boosters
  kind: optional-rule
  title: Boosters with five players
  names: [house rule, house rules]
  answer: Five players play without Boosters, having no Wanderer, unless they take up one of the rulebook's two optional house rules.
  text: |
    Boosters come from moving Wanderers, and a five-player game has none, so it is played without Boosters. If you want them, the rulebook offers two house rules:

    - Use the Booster cards in place of the Special Action cards.
    - Let a player whose figure goes or is pushed past 24:00 choose between the two kinds of card.
  source: Game mode
  asks:
    - boosters with five players
    - are there boosters in a 5 player game
    - energy cards with five
    - five player booster variant
    - no Wanderer so how does anyone get a booster
    - five of us and the energy pile is just sitting there
    - why are there no boosters with five
    - do we need the booster cards with 5 people
    - all five colours are owned, so is there any way to earn the extra speed cards
    - we're five tonight, should the power-up pile even come out of the box
    - Ella says a full table of five misses out on the turbo cards, why is that
    - with five of us there's no stray to push over the top, do we simply go without the reward
    - do five players get power-ups
  facts:
    - answer: With five players you may agree to use Boosters in place of Special Actions, or to let a player who goes or is pushed past 24:00 choose between them.
      asks:
        - what is the five player house rule
        - optional rules
        - does the rulebook suggest any variants
        - how can we add boosters back in with five
        - what house rules are offered
        - we're five and miss the speed cards, does the booklet offer a way to include them
        - I remember a note about a variant for five involving the two side piles, what did it say
        - Tom says five players may agree to pick either reward after overshooting, is that in the booklet
        - is there an official tweak for a table of five
        - are the five player variants optional
        - is the five player booster rule on by default
        - do we have to use a house rule with 5
    - answer: Boosters are in play with 2, 3, 4 or 6 players, who all have a Wanderer; only five players go without.
      asks:
        - do we use the energy cards with three of us
        - boosters in a duel yes or no
        - we are six, we need the booster cards
  links:
    - to: rally.five-players
      type: modifies
      why: The optional house rules bring Boosters into the five-player game.
    - to: rally.gaining-special-actions
      type: modifies
      why: Under these house rules, passing midnight can pay a Booster in place of a Special Action card.

- id: rally.setup
  kind: setup
  title: Setting up
  names: [setup, set-up, set up]
  answer: Make a ring of the 12 Time of Day cards, put every figure on 07:00, and give each player a Ghost card and 5 Hour cards.
  text: |
    - Clock: make a ring of the 12 Time of Day cards in the middle of the table. It shows all 24 hours.
    - Colours: everyone picks a Ghost card, ability side up, and takes the figure of that colour. In a Duel you take 2 figures, and with six players each team shares its colours.
    - Start: every figure, Wanderers included, goes on 07:00 (7 in the morning).
    - Side piles, both face down: the 8 Special Actions go above 01:00, and the Boosters above midnight.
    - Hands: everyone draws 5 Hour cards. The rest go face down in the middle as the draw pile.

    The rulebook does not say who takes the first turn.
  source: Game setup
  numbers: {hand: 5, start_hour: 7}
  asks:
    - how many cards does each of us hold to begin with
    - how do we set up
    - setup steps
    - how do we start the game
    - table layout
    - just opened the box, what goes where
    - getting ready to play
    - what does each player begin with
    - how do I lay everything out
    - preparation
    - we've got the shrink wrap off and a heap of cards, how do we get the table ready
    - I'm laying it out while the others fetch drinks, what needs doing before the first go
    - on which hour do the ghosts stand at the beginning
  facts:
    - answer: Every figure, including any Wanderer, starts on 07:00.
      asks:
        - where do the figures start
        - starting hour
        - what time do we begin on
        - where does the Wanderer start
        - do we start at 7 am or 7 pm
        - which space do the pawns go on first
        - the dial is laid out and I'm holding all the little spooks, which time do they stand on
        - Ben put everyone on twelve to begin, shouldn't it be some time in the morning
        - does the ownerless piece begin in the same spot as ours
        - we all start on midnight, right
        - does the wanderer start with the rest of us
    - answer: Each player starts with 5 Hour cards.
      asks:
        - how many cards do we deal
        - starting hand
        - how many cards does each player get
        - opening hand size
        - I'm dealing, how many each
        - I've shuffled the big pack, how many do I give each person to begin
        - Nina dealt us seven apiece before the first go, is that too many
        - do we get a booster or special in our starting hand
        - how big is my hand at the beginning
        - number of cards each person begins with
    - answer: The 8 Special Action cards go face down above 01:00.
      asks:
        - where do the Special Action cards go in setup
        - where to put the specials pile
        - which pile sits by one o'clock
        - are the Special Actions face up or face down
        - I'm laying out and have a small stack of eight trick cards, which hour do they sit beside
    - answer: The Booster cards go face down above midnight.
      asks:
        - where do the boosters go in setup
        - where to put the energy pile
        - which pile sits by midnight
        - are the boosters face up or face down
        - I'm laying out and have the little stack of speed cards, which hour do they sit beside
    - answer: The Hour cards left after dealing go face down in the middle as the draw pile.
      asks:
        - where does the draw pile go
        - what do we do with the undealt cards
        - where to put the deck
        - what goes in the middle of the clock at the start
        - everybody has their hand and I'm left with a thick wad of number cards, where does it live
    - answer: Each player picks a Ghost card and takes the figure of the same colour.
      asks:
        - how do we choose colours
        - which figure do I take
        - picking a pawn
        - does my figure have to match my Ghost card
        - Leo and I both want to be green, how do people get matched with a piece
        - I took the blue spirit card, which wooden piece goes with it
    - answer: The 12 Time of Day cards go in a circle in the middle of the table, making a 24-hour clock.
      asks:
        - how do we build the ring
        - arranging the clock cards
        - what shape do the hours of the day go in
        - is the track a line or a circle
  links:
    - to: rally.time-of-day-cards
      type: includes
      why: Set-up builds the clock from the Time of Day cards.
    - to: rally.ghost-card
      type: includes
      why: Set-up gives each player a Ghost card.

- id: rally.turn
  kind: rule
  title: Your turn
  names: [turn, gameplay]
  answer: Play an Hour card, move both figures shown on it forward by their numbers, then draw a card.
  text: |
    A turn has three steps:

    - Play: put one of your Hour cards face up on the discard pile, inside the clock.
    - Move: the card shows two colours, each with a number. Advance each of those figures by its number, whoever owns it.
    - Draw: take a new card from the draw pile.

    Play then passes clockwise. You may add Boosters and Special Actions in the first step, or use your ghost ability in place of all three steps.

    No rule lets you pass, and none stops figures from sharing an hour or passing each other.
  source: Gameplay
  asks:
    - how do you play
    - what do I do on my turn
    - turn sequence
    - how does a turn work
    - steps of a turn
    - it's my go and I have no idea what to do
    - how do I move
    - what are my options each go
    - how do figures advance
    - everyone's looking at me and I'm holding five cards with numbers on, what do I do
    - Gran keeps forgetting the routine for her go, what are the three things in order
    - how do I play
  facts:
    - answer: Play passes clockwise, to the player on your left.
      asks:
        - who goes next
        - turn order
        - which way does play go
        - clockwise or counterclockwise
        - is it the person on my left after me
        - Omar has just finished and both his neighbours are reaching for cards, which one is up
        - do goes travel round the table the same way as the hands of a clock
        - who goes after me
    - answer: You draw one card at the end of your turn, after moving the figures.
      asks:
        - when do I draw
        - do I pick up a card after playing
        - draw before or after moving
        - do I replace the card I played
        - I've laid my card and shifted both pieces, do I take a fresh one now
        - Zoe picks up before she plays, isn't it meant to be at the end
        - I forgot to pick up, when was I supposed to
        - how many do I pick up at the end of a normal go
        - when do I refill my hand
    - answer: A played Hour card goes face up on the discard pile inside the clock.
      asks:
        - where do played Hour cards go
        - where is the discard pile
        - are discards face up
        - where do I put the card I just used
        - I've done the two moves on my card, does it stay in front of me or go in the centre
    - answer: You play just one Hour card each turn, never two.
      asks:
        - how many Hour cards can I play in a turn
        - can I play two Hour cards at once
        - one card per go
        - can I put down several movement cards together
        - I have two cards that together would get me home, may I lay both this go
        - Jack slapped down a second number card straight after his first, can he
        - can I play two hour cards together to reach midnight
    - answer: The card you play moves the two figures whose colours it shows, even if they are other players' figures.
      asks:
        - can I move other people's figures
        - does my card move an opponent
        - whose pawns move when I play a card
        - can I push someone else forward
        - I'm red and my card shows green, do I really get to shift Ava's piece for her
        - Raj just picked up my spook and advanced it on his go, is that how it works
        - can I play a card that doesn't have my colour on it
        - I only move my own ghost, right
        - none of my cards show my colour, what do I do
        - my card hasn't got my colour on, can I still put it down
    - answer: You play an Hour card or use your ghost ability every turn; the rulebook gives no way to pass or skip one.
      standing: silent
      asks:
        - can I pass
        - do I have to play a card
        - all my cards hurt me, must I still play one
        - anything I lay will help Kim win, can I just knock and do nothing
        - Lee wants to sit this go out and keep his hand, is that allowed
        - all my cards hurt me, can I skip my go
        - can I just discard without moving anyone
        - I don't want to play any of these
        - can I skip my turn
        - it is obligatory to play or I can pass
        - I don't like any of mine, can I miss my go
    - answer: Figures may share an hour, and nobody is sent back; the rulebook has no bumping, and all start together on 07:00.
      standing: silent
      asks:
        - can two figures be on the same hour
        - can two ghosts share a space
        - what happens if I land on another player
        - do I bump or capture a pawn that I land on
        - can I move onto an occupied hour
        - my spook stopped where Ava's is standing, does hers get sent back
        - we both ended up on the same spot
        - I landed on his ghost, does he get sent back
        - two figures can stay in the same field
    - answer: Figures move only forward round the clock, towards later hours, unless Déjà Vu is played with the Hour card.
      asks:
        - direction of travel
        - which way round does the race run
        - from seven, does my piece head for eight or for six
        - can I go backwards without a special card
        - may I choose to move back with a normal Hour card
        - I have no deja vu, I can still move in other direction
    - answer: A figure moves past others freely, counting every hour; the rulebook has no blocking.
      standing: silent
      asks:
        - can a figure block the way
        - can I move past other figures
        - may my ghost jump over other ghosts
        - do I count an hour that someone is standing on
        - can I overtake
  links:
    - to: rally.hour-card
      type: requires
      why: A normal turn starts by playing an Hour card.
    - to: rally.move-order
      type: includes
      why: On your turn you choose which of the two figures moves first.

- id: rally.playing-special-cards
  kind: rule
  title: Playing special cards
  answer: Play Special Action and Booster cards along with your Hour card, in the first step of your turn.
  text: |
    Special Actions and Boosters (Energy cards) are optional extras. They go down at the same time as your Hour card, in the first step of your own turn.

    Once used they go to separate discard piles, apart from the Hour cards.
  source: Gameplay
  asks:
    - when can I play special cards
    - timing of specials and boosters
    - at what point in my turn do I add a special
    - when do I put down an energy card
    - how do I play the extra cards
    - which step are special cards played in
    - I've been saving a trick card and a speed card, at what moment do they go down
  facts:
    - answer: You cannot play a Special Action or Booster on another player's turn; they go down only with your own Hour card.
      asks:
        - can I play a special on someone else's turn
        - can I interrupt with a Special Action
        - can I boost another player's card
        - he's pushing me over midnight, can I react with a card
        - out of turn specials
        - Dan is about to land on the finish, can I throw in my reverse card to stop him
        - Ella tossed a power-up onto the card I played, can she do that during my go
        - can bonus cards be used as a reaction
        - can I answer his move with my deja vu
        - can I interrupt with a special to save myself
        - he played time jump on my card
        - it is not my turn, I can use special card
    - answer: Used Special Actions and Boosters go on separate discard piles, apart from the Hour cards.
      asks:
        - where do used Special Actions go
        - where do I discard a booster
        - separate discard piles
        - do spent specials go in the middle with the Hour cards
        - I've spent my trick card, does it go on the same heap as the number cards
        - Tom dropped his used turbo into the central pile, where should it have gone
        - what happens to a bonus card once played
        - discarding special cards
        - are played specials kept apart from the other discards
        - how many discard piles are there
    - answer: A Special Action and a Booster may both be played with the same Hour card.
      asks:
        - can I play a booster and a special together
        - energy card plus Special Action in one turn
        - may I mix specials and boosters
        - I have a boost and a special, can both go down at once
        - I'd like to add extra speed and a one-off trick to the same number card, may I
        - Ben used one card from each side pile in a single go, is that legal
        - energy and time jump on the same card
    - answer: It is too late to add a Special Action or Booster once the figures have moved; they go down together with the Hour card.
      asks:
        - can I add a special after I have moved
        - Maya shifted both pieces, saw the result and then tried to add a bonus card, is that too late
        - moved already, can I still boost
    - answer: You may keep a Special Action or Booster for a later turn; playing one is always optional.
      asks:
        - do I have to use a special straight away
        - I only just picked up this one-off card, may I hang on to it for a later go
        - must I play my booster or can I save it
  links:
    - to: rally.turn
      type: modifies
      why: Special cards join the Hour card in the first step of a turn.
    - to: rally.booster
      type: includes
      why: Boosters are among the special cards played with an Hour card.
    - to: rally.special-actions
      type: includes
      why: Special Actions are among the special cards played with an Hour card.
  meets:
    - these: [rally.booster]
      those: [rally.recycle, rally.bad-hand]
      answer: A Booster and {that} may both be played with the same Hour card. The Booster raises one number, and {that} changes only your hand.

- id: rally.ghost-ability
  kind: action
  title: Ghost ability
  names: [ghost power, use ghost ability]
  answer: The ghost ability swaps 1 to 5 hand cards for new ones, in place of playing an Hour card; it needs an active Ghost card, flips it and ends your turn.
  text: |
    While your Ghost card shows its ability, you may spend your turn on it and play no Hour card. Discard between 1 and 5 cards and take as many from the draw pile. Special Action cards cannot be among the discards.

    That ends your turn. Turn the Ghost card to its inactive side, where it stays until it is refreshed.
  source: Gameplay; Ghost Cards
  asks:
    - what does the ghost ability do
    - how do I use my ghost
    - ghost power
    - can I swap my cards
    - mulligan
    - my cards are rubbish, can I get new ones
    - discard and redraw
    - exchange cards with the deck
    - how do I change my hand
    - none of my five cards shows my colour, is there a way to bin them and draw afresh
    - the spirit card in front of me has a symbol with arrows, what does it let me do
    - Nina threw away her hand and took new cards without moving anything, what was that
    - how do I trade in useless cards
  facts:
    - answer: The ghost ability lets you exchange from 1 to 5 cards of your hand, as you choose, but no Special Action cards.
      asks:
        - how many cards can I swap with the ghost
        - can I exchange just one card
        - can I dump my entire hand
        - do I have to redraw all five
        - maximum cards for the ghost exchange
        - I like two of my cards and hate the other three, can I replace just those
        - Leo is chucking all five using his spirit, is there a cap on how many
        - fewest cards I can trade with my spirit
        - do I have to swap my whole hand with the ghost
        - can I ghost just a single card
        - may I dump my Hour cards by using the ghost
        - which cards may the ghost exchange
    - answer: You get one use of the ghost ability while your Ghost card is active; it then flips to its inactive side until it is refreshed.
      asks:
        - how often can I use my ghost
        - do I flip the ghost after using it
        - can I use the ghost twice in a row
        - is the ghost power single use
        - I've just traded in my hand using my character, what do I do with the character card
        - is the built-in redraw unlimited
        - do I turn my spirit over once I've swapped
        - what happens to the Ghost card afterwards
    - answer: "The ghost ability ends your turn: you use it on your own turn instead of playing an Hour card, and no figure moves."
      asks:
        - when can I use the ghost ability
        - does the ghost use up my turn
        - can I use my ghost on someone else's go
        - is the ghost swap instead of playing
        - Zoe wants to trade in her cards with her spirit while I'm still playing, must she wait
        - at what moment may I call on my character for new cards
        - does using the ghost cost my move
        - do any pawns move when I use my ghost
        - after the exchange, is my turn over
        - can I swap with the ghost and move in the same go
    - answer: Special Action cards cannot be swapped with the ghost ability; they stay in your hand.
      asks:
        - does the ghost exchange include my specials
        - are action cards safe when I swap my hand
        - must my Time Jump be binned in a ghost redraw
        - which cards can't the ghost discard
        - can I dump a special with the ghost
        - can I discard Special Actions with the ghost
        - do I lose my specials when I redraw with the ghost
        - I'm redrawing with my character, may I toss my useless trick card in with the rest
    - answer: You may use the ghost ability only while your Ghost card is active; once it is inactive, your figure has to land on a refresh hour first.
      asks:
        - my ghost is turned over, can I still swap
        - Omar redrew last go and wants to do it again with his spirit face down, can he
        - my ghost is face down, can I still swap cards
        - I already used the ghost and didn't recharge, I can change cards again
        - which side has to be up to use the ghost
    - answer: You may use the ghost ability again each time that your Ghost card has been refreshed.
      asks:
        - the ghost is once per game, right
        - my ghost got flipped back to active, can I swap a second time
        - refreshed my ghost, use it again this round
  links:
    - to: rally.turn
      type: overrides
      why: The ghost ability replaces the usual play, move and draw of a turn.
    - to: rally.ghost-card
      type: requires
      why: The ghost ability needs your Ghost card to be ability side up.
  meets:
    - those: [rally.time-jump, rally.deja-vu, rally.recycle, rally.booster]
      answer: "{that} must go with an Hour card, and the ghost ability takes the place of playing one, so you cannot use both in a turn."

- id: rally.empty-draw-pile
  kind: rule
  title: Empty draw pile
  names: [empty deck]
  answer: Play on with the cards in your hands when the draw pile is empty, and do not reshuffle; once every hand is empty too, the figure closest to 24:00 wins the round.
  text: |
    The discards are not shuffled into a new draw pile. Once the last card has been drawn, everyone keeps taking turns with what they still hold, and draws no more Hour cards.
  source: Gameplay
  asks:
    - what happens when the draw pile runs out
    - deck is empty
    - no cards left to draw
    - do we reshuffle
    - I just took the last card, what now
    - nothing to pick up after my turn
    - out of Hour cards in the middle
    - the stack is used up but we still have cards in hand
    - do we play out our hands
    - I went to pick up and the middle stack has gone, but we all still hold cards, what now
    - Jack took the final face down card and nobody's home yet, do we carry on
    - there's nothing to replace my card with, do I just play on with four
    - we've burned through the whole stock, do our hands just get smaller from here
    - the face down heap in the centre is bare, do I skip the picking up step
    - Raj has three cards left and no pack to draw from, does he still take his goes
    - what if I can't draw
    - playing on without a deck
  facts:
    - answer: An empty draw pile does not end the round; everyone plays on with the cards they hold.
      asks:
        - does the round stop as soon as the draw pile is empty
        - Ava wants to stop and score because the pack is finished, don't we use our hands first
        - do we keep playing when the deck is gone
        - does an empty deck trigger scoring
  links:
    - to: rally.turn
      type: modifies
      why: With an empty draw pile, a turn has no draw.
    - to: rally.cards-run-out
      type: triggers
      why: After the draw pile empties, the hands run out too unless someone finishes first.

- id: rally.duel-victory
  kind: rule
  title: Winning a Duel
  answer: In a Duel you win a round by getting both your figures to midnight, and the first to 2 rounds wins the game.
  text: |
    With two players, a round goes to the player (the rulebook adds "or team") who brings both figures to 24:00. Win 2 rounds and the game is yours. No points are scored.

    If all the cards run out first, the round goes to the player with the figure closest to 24:00.
  source: End of game
  numbers: {rounds_to_win: 2}
  asks:
    - how do you win with two players
    - duel win condition
    - when does a 2 player game end
    - how is a duel decided
    - just the two of us, what do I need to win
    - winning head to head
    - two player victory
    - it's only Kim against me, what do I have to achieve to beat her
    - Dad and I each run two spooks, how do we tell who has won
    - victory in a one on one
  facts:
    - answer: "One figure on midnight is not enough in a Duel: you need both of yours there to win the round."
      asks:
        - do both my figures need to reach midnight in a duel
        - is one figure enough with two players
        - when does a duel round end
        - two players and I got one pawn home, have I won
        - I'm running red and blue against Maya and red has just got home, is that the round
        - Dan is celebrating with one of his two spooks still at teatime in our head to head, too soon
        - how many of my pieces must finish one on one
        - one of my two ghosts is home, have I won the round
        - two player, is one ghost on midnight enough
        - head to head, one of her two is home and she claims the round
        - we play in two and only one my figure is on 24, I won
    - answer: It takes 2 round wins to win a Duel, so one round is not enough.
      asks:
        - how many rounds to win a duel
        - is the duel best of three
        - number of rounds with two players
        - I won the first round of our duel, is the game over
        - my wife and I have taken a round apiece, is the next one the decider
        - Ella has beaten me twice running in our head to head, is the match over
        - length of a two person match
    - answer: A Duel is decided by winning 2 rounds, and points are not used.
      asks:
        - do we count points in a duel
        - we're playing one on one and Lee is reaching for a score pad, do we need it
        - is there any scoring with two players
  links:
    - to: rally.objective
      type: modifies
      why: A Duel asks for two figures at midnight, where the goal speaks of one.

- id: rally.free-for-all-victory
  kind: rule
  title: Winning a free-for-all
  names: [free-for-all]
  answer: The first to 24 points or more wins a free-for-all of 3 to 5 players; each round ends, and is scored, when a figure lands exactly on midnight.
  text: |
    Free-for-all means that everyone plays for themselves. It is the mode for 3 or 5 players, and for 4 who do not form teams.

    One figure landing exactly on 24:00 ends the round, and the round is then scored. A round also ends if all the cards run out. The game goes to the first player (the rulebook adds "or team") whose total reaches at least 24 points.
  source: End of game
  numbers: {points_to_win: 24}
  asks:
    - how do you win free-for-all
    - how do you win with three players
    - how do you win with five players
    - how do four players win without teams
    - when is the game over
    - everyone for themselves, who wins overall
    - end of the game
    - four of us are each playing for ourselves, how do we know who takes the whole match
    - how is the overall champion decided without teams
  facts:
    - answer: The first player to reach 24 points or more wins a free-for-all; the total need not be exact, and 23 is not enough.
      asks:
        - how many points to win
        - target score
        - what do we play up to
        - do I need exactly 24 points
        - I'm on 26 points, does that count as a win
        - Tom's running total is 23 after two rounds, is that enough or does he need more
        - my tally jumped from 19 to 28, have I overshot or have I won
        - what total ends the match
        - winning score
        - points target for victory
        - I've got 26 points, did I overshoot
    - answer: A free-for-all round ends as soon as one player's figure lands exactly on midnight, and points are then scored.
      asks:
        - when does a round end
        - what happens when someone reaches midnight
        - what triggers scoring
        - there are five of us and Ben's piece just stopped dead on twelve at night, do we all stop
        - what finishes a round for 3, 4 or 5 players
        - end of round trigger in a 4 player free-for-all
        - in a 3 player game, what stops the round
        - when does a round finish in a game of three
        - one of our trio reached 24, do we stop and count
    - answer: Free-for-all means that each player competes alone, with no teams.
      asks:
        - what does free-for-all mean
        - what is free-for-all
        - is free-for-all every man for himself
        - individual mode
        - the booklet lists a format with free in its name, does that mean no partners
        - what do they mean by the competitive individual setting
    - answer: A free-for-all has no set number of rounds, and goes on until someone has 24 points or more.
      asks:
        - how many rounds do we play in free-for-all
        - we've done three rounds as a trio, is there a set number or do we keep going
        - is there a round limit when playing for points
        - is it three rounds then highest score
    - answer: Landing on midnight ends only the round in a free-for-all; the game goes to the first player with 24 points or more.
      asks:
        - I landed on 24, have I won the whole game
        - I reached the finish in the very first round against three rivals, is that the match
        - first to midnight wins the whole game, right
        - everyone for themselves, I've won two rounds, is that the game or do we need points
        - I got to midnight first, am I the winner of everything
    - answer: Nobody gets a last turn in a free-for-all once a player's figure lands on midnight; the round ends there and is scored.
      asks:
        - do the others keep racing for second place
        - does everyone get a last turn after somebody finishes
        - do the others get a last turn after someone hits midnight
        - Nina got home first in our three way game, do the rest of us race on or count up
        - one of our trio is on 24, is play over for the other two
    - answer: Points add up from round to round in a free-for-all, until someone has 24 or more.
      asks:
        - do scores carry over to the next round
        - do we start from zero points each round
        - the points of the rounds are summed
  links:
    - to: rally.scoring
      type: triggers
      why: The end of a free-for-all round leads to scoring.

- id: rally.team-victory
  kind: rule
  title: Winning with six in teams
  answer: With six players, a team wins a round when one of its figures reaches midnight, and the first team to 2 rounds wins the game.
  text: |
    In the six-player team game, a team takes the round by getting one figure to midnight. The first team with 2 rounds is the winner. No points are scored.

    A later note on team play says that one figure is enough only when the cards run out. That clashes with this rule for teams of 3, which have two figures. The rulebook gives no ending for four players in teams.
  source: End of game
  numbers: {rounds_to_win: 2}
  asks:
    - how do you win with six players
    - team win condition
    - how does a team win
    - when does a 6 player game end
    - six player victory
    - we're three pairs, how do we win
    - we're half a dozen playing in sides, what does a side have to do to take the match
    - victory for partners at six
  facts:
    - answer: With six players it takes 2 round wins to win the game, so one round is not enough.
      asks:
        - how many rounds does a team need
        - number of rounds with six players
        - our team won one round of a six player game, is it over
        - round wins needed in team play
        - our three pairs have taken one round each, does the next one settle it
        - Omar and Zoe have got home in two rounds of our six person game, are they champions
        - with half a dozen playing in sides, is it a single race or several
        - match length for six
    - answer: A six-player game is decided by winning 2 rounds, and points are not used.
      asks:
        - do we count points with six
        - Leo is totting up hours after our six person round, do sides score like that
        - do six-player teams race to 24 points
    - answer: With six players in teams of two, a team wins the round as soon as its one figure lands on midnight.
      asks:
        - how does a pair win the round with six playing
        - six of us are in three pairs and our shared piece just got home, what have we won
        - in a game of three couples, what brings a round to an end
        - what wins a round for a pair at six
  links:
    - to: rally.objective
      type: modifies
      why: With six players, reaching the goal wins the round for a whole team.

- id: rally.cards-run-out
  kind: rule
  title: When all the cards run out
  answer: The player or team with the figure closest to 24:00 wins the round, once the draw pile and every hand are used up.
  text: |
    A round can end with nobody home. Once there is nothing left to draw and every hand has been played out, whoever has the figure closest to 24:00 takes the round.

    A note for team play adds that in this case, and only this one, a single figure on or closest to 24:00 is enough.
  source: End of game
  asks:
    - everybody's hand is played out and no one reached 24, who takes the round
    - the very last card has gone down with nobody home
    - what if nobody reaches midnight
    - everyone is out of cards
    - who wins when all the cards are played
    - no cards left in anyone's hand
    - deck gone and hands empty, what now
    - round ends with nobody on 24
    - stalemate
    - we played every card and no one finished
    - is it a draw if the cards run out
    - the pack's gone, we've all laid our last card and nobody got home, who takes the round
    - Jack is on ten at night, I'm on eight and there isn't a card left anywhere, does he win
    - not one of us managed to stop on the finish before the cards dried up, do we replay it
    - Ava says a round with no finisher is void, doesn't the nearest piece get it
    - every hand is empty and all the spooks are still wandering about, how is it settled
    - can a round be won without reaching midnight
    - nobody made it, who takes the round
    - all cards are finished, also in the hands, and nobody arrived, who wins
    - every hand is empty and so is the deck, what decides the round
    - nobody has anything left to play or draw
  facts:
    - answer: When all the cards have run out, a team needs only one figure on or closest to 24:00 to win the round.
      asks:
        - cards ran out in a team game, do both our figures count
        - is one figure enough when the cards run out
        - team result when nobody has cards left
        - hands are empty and just one of our team's pawns is near midnight
        - our side has one piece on 23 and one miles back as the last card goes, is the front one enough
        - we're playing partners and every card is spent, do they look at our better piece or both
        - Raj says both of a side's spooks must be nearest once the hands are empty, is he right
    - answer: When all the cards have run out in a Duel, the single figure closest to 24:00 wins the round for its player; both are not needed.
      asks:
        - two players and no cards left at all, do both my ghosts count or just the nearest
        - duel ends with empty hands and one of mine on midnight, is it my round
  links:
    - to: rally.objective
      type: overrides
      why: When the cards run out, the closest figure wins without the exact landing that the goal asks for.
    - to: rally.duel-victory
      type: modifies
      why: When the cards run out, a Duel round is won without both figures reaching midnight.
    - to: rally.team-victory
      type: modifies
      why: When the cards run out, a team wins the round with the closest figure, even short of midnight.
    - to: rally.free-for-all-victory
      type: modifies
      why: When the cards run out, a free-for-all round ends with nobody on midnight.

- id: rally.lowest-score-bonus
  kind: rule
  title: Bonus for the lowest score
  names: [catch-up, catch-up card]
  answer: Only the player with the lowest score gets a Special Action card at the start of a new round.
  text: |
    Whoever has the lowest score when a new round begins takes a Special Action card from the pile.

    A player who is still lowest and has an unused Special Action card may hold on to it, and gets another as well.
  source: End of game
  asks:
    - does whoever is behind get something when a new round begins
    - last again and I still hold the previous consolation card, do I get another
    - does the loser get anything
    - last place bonus
    - catch-up rule
    - what does the lowest score get
    - I'm way behind on points, do I get any help
    - consolation card
    - who gets a free special at the start of a round
    - fewest points gets a card
    - I came bottom last round and we're about to deal again, am I owed something
    - Kim helped herself to a trick card before the new round because she's trailing, is that a rule
    - Lee has 2 points and the rest of us have 9 or more, does he get a leg up
    - is the pity card for whoever has the smallest total, and when is it handed over
    - we're starting round three, which of us takes a freebie from the one o'clock stack
    - help for the trailing player
    - is there a consolation for being behind
    - comeback mechanic
  facts:
    - answer: A player who still has the lowest score may keep an unused Special Action card and also receives a new one.
      asks:
        - I'm still last and never used my special, do I get another
        - can the lowest scorer keep the bonus card
        - last two rounds running, second special
        - does the last place bonus stack
        - I'm bottom again and still have last round's pity card, do I end up with two
        - Maya never spent her freebie and is still trailing, must she hand it back to get a new one
        - can the straggler save up bonus cards
        - I'm in last place again, does my unplayed Special Action carry over
        - does the player with fewest points keep an old special between rounds
        - trailing on points once more, do I lose the action card I saved
    - answer: Only the player with the lowest score gets a Special Action card as a new round begins; the leader and the others get none.
      asks:
        - the round winner gets a special, right
        - I have the most points, do I get a bonus card for the new round
        - I'm second from last, do I get the catch-up card too
        - does everybody take a special when a round starts
  links:
    - to: rally.scoring
      type: requires
      why: The bonus goes to the lowest total from scoring.
    - to: rally.gaining-special-actions
      type: modifies
      why: The lowest-score bonus is a second way to gain a Special Action card.

- id: rally.scoring
  kind: rule
  title: Scoring a round
  names: [scoring, points]
  answer: In a free-for-all you score 1 point for each hour that your figure is ahead of the last figure; the rulebook's example first moves morning figures 12 hours on.
  text: |
    Points are scored in free-for-all games of 3 to 5 players, which this part of the rulebook calls Solo Mode. Its only rule is that you earn more the nearer you are to 24:00, measured against the last figure. The rest comes from a worked example:

    - Figures on the morning hours, 01:00 to 11:00, move to the inner circle, where they count as 12 hours later. The example does not say whether this is for every morning figure or only those that overshot.
    - The figure now furthest from 24:00 is last, and scores 0.
    - Every other player scores the number of hours by which they lead that figure. A Wanderer scores nothing.

    In the example Red finishes on 24:00 and scores 8, Purple is on 20:00 and scores 4, Blue scores 3 and Green 0. Something there is misprinted: it puts Blue on 16:00 and Green on 19:00, but those points only work with Green on 16:00 and Blue on 19:00.
  source: Scoring
  asks:
    - how does scoring work
    - how do we count points
    - how many points do I get
    - work out the score
    - someone hit midnight, how do we add it up
    - points at the end of a round
    - scoring formula
    - I'm on 20 and the last figure is on 16, what do I score
    - Dan got home and the rest of us are scattered round the evening, what does each of us write down
    - I finished the round on nine at night and the hindmost piece is on three in the afternoon, what's my tally
    - Ella thinks it's five for first and three for second, or does it go by hours
    - who do we measure our lead against
  facts:
    - answer: You score 0 if your figure is last of all; if a Wanderer is behind you, you score the hours by which you lead it.
      asks:
        - what does last place score
        - does the last figure get any points
        - I'm furthest behind, do I score zero
        - points for coming last
        - Tom's spook was behind all the others when the round stopped, does he write down nothing
        - I was dead last on two in the afternoon, do I get anything or even lose points
        - does the one at the back get anything
    - answer: The player whose figure lands on midnight scores the gap in hours from the last figure to 24:00.
      asks:
        - how many points for reaching midnight
        - what does the round winner score
        - is there a bonus for finishing first
        - do I get 24 points for landing on 24
        - I got home and the straggler is on six in the evening, what is my finish worth
        - Ben wants an extra five for being the one who ended the round, does he get it
        - the finisher gets 24 points, right
    - answer: A figure on 01:00 to 11:00 counts as 12 hours later for scoring, as the rulebook's example moves it to the inner circle.
      asks:
        - what is the inner circle for in scoring
        - how are morning positions scored
        - which hours count as morning for scoring
        - I overshot and ended on 4 in the morning, how is that scored
        - Nina flew past the finish and was on three at night when we stopped, what hour does she count as
        - why does the example slide some pieces onto the inside track before adding up
        - I got pushed over the top to 02:00 just before the end, am I counted as two in the afternoon
        - I finished the round on 2 in the morning, how many points is that
        - what do I score on a morning hour
        - purpose of the inner ring
        - why do we move ghosts to the inside ring
        - he went over the top and is on the early hours, is he last or does he go to the inside ring
        - inner circle meaning
        - what does shifting pieces inward do when a round is over
    - answer: Players short of midnight score too, getting 1 point for each hour that they lead the last figure.
      asks:
        - do I score if I didn't reach midnight
        - I came second without getting home, is that worth anything on the pad
        - does only the finisher get points
        - points for the runners-up
        - only the winner of the round scores, right
        - I didn't finish, do I get anything
    - answer: A figure on 13:00 to 23:00 is scored on the hour where it stands; only those on 01:00 to 11:00 gain 12 hours.
      asks:
        - do afternoon figures get twelve added as well
        - I'm on an evening hour when we score, do I move anywhere
        - does a pawn on 15:00 shift for scoring
    - answer: Figures on the same hour score the same points, as each scores its lead in hours over the last figure.
      asks:
        - two of us ended the round on the same hour, do we both get the points
        - we are on equal position at scoring, we divide the points
  links:
    - to: rally.time-of-day-cards
      type: requires
      why: Scoring moves morning figures to the inner circle of the Time of Day cards.

- id: rally.wanderer-baseline
  kind: rule
  title: Wanderer in last place
  names: [baseline]
  answer: Everyone's points are counted from the Wanderer's position if it is last when the round ends.
  text: |
    Points are measured from the last figure, and that figure can be a Wanderer. When it is, each player scores the hours by which they lead it. The Wanderer itself earns nothing.
  source: Scoring
  asks:
    - what if the Wanderer is last
    - Wanderer baseline
    - does the Wanderer count for scoring
    - do we measure from the Wanderer
    - the neutral pawn is furthest behind, where do we count from
    - Wanderer at the back when the round ends
    - can the Wanderer be the last figure
    - score from the last player or the dummy
    - the spare figure is trailing everyone, does that raise our points
    - does the last player score if the Wanderer is behind them
    - zero point for scoring with a Wanderer
    - nobody's piece came last
    - the piece nobody owns is on two in the afternoon behind all of us, do we count our leads from it
    - I'm the hindmost human but the stray spook is further back, do I get something after all
    - Leo wants to measure from my piece, though the ownerless one trails me by three, who's right
    - yellow isn't anyone's and finished at the very back, does that set the zero
    - is it worth leaving the stray lagging in the afternoon so that my finish pays more
    - the round has ended with the unclaimed colour bringing up the rear, how does that affect the tally
    - Omar is on 18, I'm home and the spare piece is on 15, do I get six or nine
    - can an ownerless piece set the zero
  facts:
    - answer: A Wanderer that is not last makes no difference to the scores; points are then counted from the last player's figure.
      asks:
        - does the Wanderer matter if it is not last
        - the wanderer is ahead of the last player, who do we count from
        - neutral figure in the middle of the field at scoring, does it change anything
  links:
    - to: rally.scoring
      type: modifies
      why: A Wanderer in last place sets the zero for scoring.

- id: rally.ghost-card
  kind: card
  title: Ghost card
  names: [ghost, ghost cards]
  answer: Your Ghost card shows your colour and whether your ghost ability is ready, and it starts with the ability side up.
  text: |
    A Ghost card is in the colour of your figure. One face shows the ghost ability and the other does not, so the card records whether you can use it. Begin with the ability showing.
  source: Ghost Cards
  asks:
    - what is the Ghost card
    - what is the ghost card for
    - card with a ghost in my colour
    - how do I tell who is which colour
    - character card
    - player colour card
    - there's a spooky card in front of me, what is it
    - explain Ghost cards
    - I was handed a card with a spirit in my colour before we began, what's its purpose
    - I keep forgetting whether Zoe is green or purple, is there something in front of her that shows it
    - everyone has one phantom picture lying on the table, what does it keep track of
    - what is my spirit card
  facts:
    - answer: You start the game with your Ghost card's ability side up.
      asks:
        - which side of the Ghost card starts face up
        - does my ghost begin active
        - which way up does the ghost go
        - is the ghost power ready at the start of the game
        - we're about to begin and my character has a symbol on one face only, which face shows
        - Jack thinks we have to earn our redraw before first using it, or does it begin charged
        - starting side of the character card
    - answer: A Ghost card has an active side showing the ability and an inactive side without it.
      asks:
        - why is the Ghost card double-sided
        - what does the blank side of the ghost mean
        - active and inactive side
        - how can I tell if my ghost is used up
        - Ava's spirit is showing its plain face and mine has an icon, what's the difference
        - my phantom card is printed on both sides but they don't match, is that on purpose
        - what do the two faces of my character mean

- id: rally.hour-card
  kind: card
  title: Hour cards
  names: [hour card, movement card, movement cards]
  answer: Each Hour card splits 7 hours between two colours, and moves the figure of each colour by its number.
  text: |
    The 60 Hour cards are what move the figures (which the rulebook also calls ghosts). Every one shows two colours with a number for each, and the two numbers always make 7 hours in all. Each colour's figure moves by its own number.

    The rulebook does not list which colours and numbers appear on the cards.
  source: The Hour Cards
  numbers: {total_hours: 7}
  asks:
    - what is an Hour card
    - how do I read an Hour card
    - how do movement cards work
    - why are there two colours on my card
    - what do the two numbers mean
    - my card has a red 3 and a blue 4, what does that do
    - the cards with numbers on
    - explain Hour cards
    - I'm holding a card that's half green with a five and half yellow with a two, how do I read it
    - each card in my hand has a pair of coloured digits, what are they telling me
    - what are the ordinary cards for
  facts:
    - answer: The two numbers on every Hour card add up to 7.
      asks:
        - what do the numbers on a card add up to
        - do all cards total seven
        - how many hours does one card move in all
        - sum of an Hour card
        - mine are six and one, five and two, four and three, do they always come to the same
        - Raj swears he once had a four and four card, is that possible
        - combined steps on a card
    - answer: There are 60 Hour cards.
      asks:
        - how many Hour cards are there
        - size of the deck
        - number of movement cards
        - how many cards in the main deck
        - I'm counting the big pack of two colour cards, how many should I reach
        - how thick is the pack of number cards
    - answer: You cannot swap or share out the numbers on an Hour card; each one moves only the figure of its own colour.
      asks:
        - can I split the seven hours however I like
        - can I use both numbers on my own figure
        - can I swap which colour gets which number
        - can I move all 7 with one pawn
        - my card gives red two and blue five, I'm red, can I take the five instead
        - Kim wants to add both digits together and run her own spook that far, can she
        - may I give the green number to the purple piece
        - can I give the big number to my own colour
        - can I swap the two numbers round

- id: rally.move-order
  kind: rule
  title: Which figure moves first
  names: [move order]
  answer: The player who plays an Hour card chooses which of its two figures moves first.
  text: |
    The two moves on an Hour card happen one after the other, in whichever order the person playing it likes.
  source: The Hour Cards
  asks:
    - both would land on 24, she says the top colour goes first, I say I choose
    - which colour moves first
    - who decides the order of movement
    - can I move my own figure first
    - do I have to move the top colour first
    - does the bigger number go first
    - order of the two moves
    - my card shows me and my sister, can I pick who goes ahead first
    - can I move the opponent before myself
    - sequence for resolving an Hour card
    - may I choose which pawn to move last
    - which half of the card comes first
    - my card shifts both Lee and me, is it up to me whose piece goes before the other
    - Maya says the colour printed on top has to be done first, does it
    - I played the card but Dan wants his spook shifted before mine, who gets the say
    - there's a six and a one here, may I do the little hop before the big one
    - Ella always does her own piece last, is she free to pick like that
    - my card has the stray and my own colour, must the stray be dealt with first
    - is the sequence of the two colours fixed
    - who picks which piece goes first
    - one card could take two of us home, do I decide who is moved earlier
    - am I allowed to move myself ahead of my rival so that I arrive first
    - the bigger number moves first, right
    - who decides which colour goes before, me or the card
  facts:
    - answer: The two figures move one after the other, in the order chosen by whoever played the card.
      asks:
        - do both figures move at the same time
        - do we slide the two pieces together or one after another
        - are the moves simultaneous
  links:
    - to: rally.hour-card
      type: modifies
      why: The order of an Hour card's two moves is up to its player.

- id: rally.ghost-refresh
  kind: rule
  title: Refreshing your ghost
  names: [refresh, ghost refresh]
  answer: A used Ghost card flips back to its active side when its figure lands exactly on 05:00, 06:00, 07:00, 17:00, 18:00 or 19:00.
  text: |
    Three Time of Day cards restore the ghost ability: 05:00/17:00, 06:00/18:00 and 07:00/19:00. A figure has to end its move on one of them, and no other hour does it.

    This works for any figure, including an opponent's. That figure's player may then turn their Ghost card ability side up again.
  source: 05:00/17:00 - 06:00/18:00 - 07:00/19:00
  table:
    columns: {morning: Morning hour, evening: Evening hour}
    rows:
      - {morning: 5, evening: 17}
      - {morning: 6, evening: 18}
      - {morning: 7, evening: 19}
  asks:
    - how do I get my ghost ability back
    - recharge the ghost
    - reactivate ghost power
    - when can I flip my Ghost card back
    - I already used my swap, how do I get it again
    - restore my ghost
    - how does refreshing work
    - turn the ghost face up again
    - I spent my redraw ages ago and my spirit is face down, how do I wake it up
    - Tom has just turned his character back to the symbol side, what did he do to earn that
    - is my hand swapping trick gone for the round, or can I charge it again somewhere
    - my phantom is exhausted, where should I steer my piece to revive it
    - how do I regain the redraw
  facts:
    - answer: Landing exactly on 05:00, 06:00, 07:00, 17:00, 18:00 or 19:00 refreshes that player's ghost; passing over them does not.
      asks:
        - which hours refresh the ghost
        - what happens when I land on 17:00
        - what is special about 5, 6 and 7 o'clock
        - I landed on 18, do I get anything
        - what does the 07:00/19:00 card do
        - ghost recharge spaces
        - I moved myself onto six in the evening with my spirit used up, does something happen
        - my own piece stopped on five in the morning, is that one of the recharging spots
        - three of the dial cards round teatime have a little ghost on them, what are they for
        - I played myself onto seven in the evening, may I turn my character over
        - which times wake a spirit
        - my ability is spent and I've been put exactly on a ghost hour, can I turn it back
    - answer: Landing on any other hour leaves a used ghost inactive; only 05:00, 06:00, 07:00, 17:00, 18:00 and 19:00 refresh it.
      asks:
        - Ben stopped his own spook on eight at night and flipped his character back, is that a valid hour
        - I stopped on 16, does my ghost flip back
        - does landing on 8 or 20 recharge the ghost
        - does going past midnight refresh my ghost
    - answer: A used ghost does not come back by itself during a round; your figure has to land on 05:00, 06:00, 07:00, 17:00, 18:00 or 19:00.
      asks:
        - does my ghost flip back by itself next turn
        - I thought the ghost was once a game, or that it came back every turn
        - does the ability recharge automatically after a while
    - answer: A ghost that is already active gains nothing on a refresh hour; the rulebook gives no second use or other reward.
      standing: silent
      asks:
        - I landed on 18 but haven't used my ghost yet, do I get anything
        - can I bank a refresh for later
        - my ghost is still active and I stop on a refresh hour, two uses
    - answer: Passing over a refresh hour does not refresh your ghost; the figure must end its move on 05:00, 06:00, 07:00, 17:00, 18:00 or 19:00.
      asks:
        - my move carried me through the evening hours and beyond, is the ghost active again
        - is crossing a refresh hour enough
        - I overshot dusk with a spent ghost
  links:
    - to: rally.ghost-ability
      type: modifies
      why: A refresh makes a used ghost ability available again.
    - to: rally.ghost-card
      type: modifies
      why: A refresh flips the Ghost card back to its active side.

- id: rally.gaining-boosters
  kind: rule
  title: Gaining a Booster
  answer: You gain a Booster (Energy card) when you move a Wanderer onto or past 24:00; a player's own figure passing it earns a Special Action instead.
  text: |
    Boosters are earned with Wanderers. When your move takes one to midnight or beyond it, take a card from the face-down Booster pile. An exact landing is not needed.
  source: Booster Cards
  asks:
    - how do I get a booster
    - how do you earn energy cards
    - where do boosters come from
    - when do I draw from the booster pile
    - I moved the Wanderer past midnight, do I get something
    - reward for pushing the neutral figure over 24
    - why would I want to move the Wanderer
    - the spook that isn't anybody's just crossed the top of the dial on my card, is there a prize
    - Nina has a couple of extra speed cards and I've none, how did she come by them
    - there's a face down stack beside twelve at night, what do I have to do to take one
    - yellow is unclaimed and sitting on 22, what's in it for me if I push it on four
    - how do I win a power-up
    - what earns a turbo card
    - my card took the neutral piece beyond twelve, what do I earn
    - Wanderer goes past 24
    - I nudged the neutral ghost beyond the top hour, is a card due to me
  facts:
    - answer: You earn a Booster for moving a Wanderer either onto 24:00 or past it; an exact landing is not needed.
      asks:
        - does the Wanderer have to land exactly on 24 for a booster
        - is passing midnight enough for an energy card
        - the dummy went from 22 to 2, do I earn a booster
        - booster for onto or past midnight
        - I took the stray from nine at night to one in the morning without stopping, do I still collect
        - Leo says the ownerless piece must stop dead on the top for me to get a speed card, must it
        - I put the spare colour right on 24 but not beyond, is that enough for the power-up
        - the leftover figure landed right on 24 with my card, what is the prize
    - answer: A player's figure passing midnight earns its owner a Special Action card, not a Booster; only a Wanderer earns one, outside the five-player house rules.
      asks:
        - do I get a booster when my own figure passes midnight
        - can I earn energy by pushing an opponent over 24
        - do player figures give boosters
        - booster or special when my pawn overshoots
        - my own spook flew over the top, do I take from the speed stack
        - I shoved Omar's piece through twelve at night, does that win me a turbo
        - does any piece earn a power-up or only the ownerless one
        - booster vs special, which one do I get for passing midnight
        - my own ghost went over 24, I take energy card
    - answer: A Wanderer that stops short of 24:00, or only passes noon, earns no Booster; it has to reach or pass midnight.
      asks:
        - I moved the wanderer to 23, do I get a booster
        - the neutral figure went past 12 midday, energy card
        - do I earn a boost every time I move the wanderer
  links:
    - to: rally.wanderer
      type: requires
      why: Gaining a Booster takes a Wanderer moved onto or past midnight.

- id: rally.booster
  kind: card
  title: Booster cards
  names: [booster, boosters, booster card, energy card, energy cards, energy]
  answer: Play a Booster with an Hour card to raise the number of one colour on it, only once per turn.
  text: |
    A Booster, also called an Energy card, goes down together with an Hour card and makes one of its moves longer. You pick which of the card's two colours gets the boost. Boosting is allowed only once in a turn.

    The rulebook does not say how much a Booster adds.
  source: Booster Cards
  asks:
    - what does a booster do
    - how do I use an energy card
    - how do boosters work
    - boost a move
    - can I move further than the card says
    - I won a card from the midnight pile, what is it good for
    - explain boosters
    - extra movement card
    - I'm holding one of those extra speed cards, how do I spend it
    - my number falls a little short of home and I have a power-up, can that stretch it
    - Zoe laid a lightning card beside her normal one and went further, what was that
    - what is a turbo card good for
    - what is the card with a plus number for
  facts:
    - answer: You may boost either colour on your Hour card, whether that figure is yours, an opponent's or a Wanderer.
      asks:
        - can I boost an opponent's figure
        - which colour gets the boost
        - does the booster have to go on my own pawn
        - can I use energy to shove someone past midnight
        - can I boost the Wanderer
        - my card shows Jack and me, can I put the extra speed on him so he goes too far
        - Ava added her power-up to my colour rather than her own, is that allowed
        - who decides which piece is sped up
        - may the bonus hours go on an enemy piece so that it misses the finish
        - can a plus card be used against another player
        - using extra steps to sabotage an opponent
    - answer: A Booster raises just one of the two colours on the Hour card.
      asks:
        - does a booster apply to both colours
        - can I split a boost between the two figures
        - do both numbers go up with an energy card
        - does boosting move both pawns further
        - I've added a turbo to a red and green card, do red and green both go further
        - Raj wants to share his power-up between the two pieces, a bit each, can he
    - answer: A Booster cannot be played alone; it has to go with an Hour card.
      asks:
        - can I play a booster by itself
        - does an energy card need an Hour card
        - booster instead of a normal card
        - can I just put down the boost as my turn
        - there's still a pack to draw from, but can I lay only my speed card and hop forward
        - Kim played a power-up with no number card under it, does that work
    - answer: A Booster is earned by moving a Wanderer to midnight, raises one number and counts towards your hand limit. A Special Action is earned at 01:00, has its own effect and does not count.
      asks:
        - booster vs special action
        - difference between boosters and specials
        - are energy cards a kind of special action
  links:
    - to: rally.hour-card
      type: modifies
      why: A Booster raises one number on an Hour card.
    - to: rally.gaining-boosters
      type: requires
      why: You must gain a Booster before you can play one.
  meets:
    - those: [rally.time-jump]
      answer: Both may go with one Hour card. A Booster raises one number, while Time Jump raises one by 1 and lowers the other by 1.

- id: rally.booster-hand-limit
  kind: rule
  title: Boosters and the hand limit
  names: [hand limit, hand size]
  answer: "The hand limit is 5 cards: Boosters count towards it, and Special Actions do not."
  text: |
    The rulebook treats a Booster (Energy card) as a movement card, so each one you hold fills one of the 5 places in your hand. Special Action cards fill none.
  source: Booster Cards
  asks:
    - do boosters count as part of my five cards
    - she says my energy card fills one of my five slots so I can't draw
    - do boosters count towards the hand limit
    - what is the hand limit
    - how many cards can I hold
    - maximum hand size
    - is an energy card one of my five
    - does a booster take up a slot in my hand
    - is a booster a movement card
    - are boosters kept in my hand
    - energy cards and hand size
    - I have four Hour cards and a booster, is my hand full
    - is there a cap on cards in hand
    - I've got three number cards and two speed cards, is that as many as I may hold
    - Lee keeps his power-ups on the table and says they aren't part of his five, are they
    - Maya is clutching seven number cards, what's the most anyone should have
    - if I hoard turbos, do they crowd out my ordinary cards
    - does the reward from the stray piece fill one of the places in my hand
    - Dan says speed cards are like the trick cards and sit outside the cap, is he right
    - I'm counting my hand to check it's legal, do I include the lightning card
    - how big can my hand be
    - does a plus card fill one of my five places
    - four ordinary cards and one energy, does that make five
    - five hour cards plus a booster is fine, right
    - the energy card is counted in the five cards of hand
  links:
    - to: rally.booster
      type: modifies
      why: Each Booster that you hold counts towards the hand limit.

- id: rally.gaining-special-actions
  kind: rule
  title: Gaining a Special Action at 01:00
  names: ["01:00", one o'clock]
  answer: A figure's owner takes a Special Action card whenever it lands on or crosses 01:00, whoever moved it.
  text: |
    A figure that stops on 01:00 at night, or goes through it, earns its player the top card of the face-down Special Action pile. The card goes into that player's hand. This applies to opponents' figures as much as to your own.

    13:00 does not count.
  source: 01:00 at Night
  numbers: {hour: 1}
  asks:
    - how do I get a Special Action card
    - how do you earn specials
    - what happens at 01:00
    - where do Special Actions come from
    - when do I draw from the special pile
    - I landed on one in the morning, do I get something
    - 1 am reward
    - collecting action cards
    - Ella has a couple of those one-off trick cards and I've none, how did she come by them
    - there's a face down stack beside the one on the dial, what do I have to do to take one
    - I moved my own spook to the first hour after midnight, is there a prize
    - I overshot with my own piece and Tom says I pick something up, from which stack
    - how do I win a trick card
  facts:
    - answer: You get a Special Action card whether your figure lands on 01:00 or only crosses it.
      asks:
        - do I have to land exactly on 01:00 for a special
        - does passing one o'clock count
        - I went from 23 to 3, do I get a special
        - crossing 1 am without stopping
        - my piece ran from ten at night to four in the morning without stopping, do I still collect
        - Ben says I must stop dead on one at night to get a bonus card, must I
        - I stopped right on one in the morning but not beyond, is that enough for the trick card
        - stopped right on 1am, do I get a card
    - answer: Landing on or crossing 13:00 earns nothing; only 01:00 at night gives a Special Action card.
      asks:
        - does 13:00 give a Special Action
        - do I get a card at one in the afternoon
        - passing 1 pm
        - 13 is on the same card as 1, does it count
        - Nina passed one o'clock just after lunch and reached for the stack, is she entitled
        - we've only just left the start and I'm on thirteen, do I take a bonus card
        - is the one o'clock prize for day or night
        - I went through one in the afternoon, where's my card
        - does 1pm count for a special
        - he took a special for passing the 1 at lunchtime
        - I landed on one in the afternoon and took a card, he says it's only at night
    - answer: Landing exactly on midnight earns no Special Action card; the figure has to go on to 01:00 or beyond.
      asks:
        - I stopped right on 24, do I get a special too
        - is there an action card for reaching midnight without passing it
  links:
    - to: rally.special-action-recipient
      type: includes
      why: Gaining a Special Action rewards the player whose figure crossed midnight.

- id: rally.special-action-hand-limit
  kind: rule
  title: Special Actions and the hand limit
  answer: Special Action cards do not count towards your hand limit of 5; you hold them on top of it.
  text: |
    You hold Special Action cards on top of the 5 cards that the hand limit allows. The rulebook sets no separate limit for them.
  source: 01:00 at Night; Special Actions
  asks:
    - do specials count as part of my five cards
    - I have five hour cards plus specials and he wants me to discard down
    - are the specials extra, outside the five
    - do Special Actions count towards the hand limit
    - are specials part of my five cards
    - I have five cards and just got a special, must I discard
    - do I draw less when holding an action card
    - specials and hand size
    - does a special take up a slot
    - five Hour cards plus two specials, is that legal
    - do I still draw if I have a Time Jump in hand
    - I'm holding five number cards and a reverse card, is that one too many
    - Leo says my two trick cards mean I may only keep three ordinary ones, is that so
    - I picked up a prize from the one o'clock stack with a full hand, must something go
    - I'm counting my hand to check it's legal, do I include the trick cards
    - Zoe skipped her draw because her bonus action made five, should she have drawn
    - if I save up the one-off cards, do they crowd out my number cards
    - can I hold six if one is a special
    - the special card is counted in the five cards of hand
    - is a Recycle one of my five cards
    - do I count Déjà Vu or Time Jump when I check my hand size
    - is a Déjà Vu or a Recycle one of my five cards
    - does holding Bad Hand or Time Jump mean that I draw fewer
  facts:
    - answer: You may hold any number of Special Action cards; the rulebook sets no limit.
      standing: silent
      asks:
        - how many Special Actions can I hold
        - is there a limit on specials in hand
        - can I hoard Special Actions
        - maximum number of action cards held
        - Omar has stockpiled four one-off cards, is there a ceiling on those
  links:
    - to: rally.special-actions
      type: modifies
      why: Special Action cards are held outside the hand limit.
    - to: rally.booster-hand-limit
      type: clarifies
      why: Special Actions stay outside the hand limit that Boosters count towards.

- id: rally.special-actions
  kind: rule
  title: Special Actions
  names: [special action, special action cards, specials]
  answer: Special Actions (Time Jump, Déjà Vu, Recycle and Bad Hand) are played with an Hour card, and several may join the same one.
  text: |
    A Special Action is always played with an Hour card. You can use more than one in a turn, provided they all go with that one card. They are outside the hand limit. There are four kinds:

    - Time Jump: one number goes up by 1 and the other down by 1.
    - Déjà Vu: both figures move backwards.
    - Recycle: trade a card in your hand for one of the top 3 Hour cards in the discards.
    - Bad Hand: exchange 1 to 5 cards and still take your turn.
  source: Special Actions
  asks:
    - what are the Special Actions
    - list of special cards
    - what do the specials do
    - what kinds of action card are there
    - how do Special Actions work
    - explain the action cards
    - I got a card from the one o'clock pile, what can it be
    - overview of the four specials
    - I've never seen the one-off trick cards, what different ones might I draw
    - Jack is explaining the stack by one o'clock and can only remember two kinds, what are all four
    - before we begin, can you run through each of the bonus effects in the small pile
    - types of trick card
  facts:
    - answer: A Special Action has to go with an Hour card, and is never played alone.
      asks:
        - can I play a Special Action by itself
        - does a special need an Hour card
        - special instead of a normal card
        - can I use just an action card as my go
        - I don't want to move anyone, can I lay just my trick card and leave it there
        - Ava used a one-off effect without any number card beside it, is that legal
        - must a bonus action go with a number card
        - can I play recycle on its own
        - can a special be played by itself with no hour card
    - answer: You may play several Special Actions in one turn, all with the same Hour card.
      asks:
        - how many specials can I play in a turn
        - can I play two Special Actions at once
        - multiple action cards in one go
        - one special per turn
        - I've saved up three trick cards, do I have to spread them over separate goes
        - Raj says there's a cap of one bonus action each go, is there
        - most one-off cards in a single go
        - only one special per turn, right
        - I can use two special cards in same turn
        - may two different specials ride on the same card
  links:
    - to: rally.hour-card
      type: requires
      why: Special Actions are played with an Hour card.
    - to: rally.time-jump
      type: includes
      why: Time Jump is one of the four Special Actions.
    - to: rally.deja-vu
      type: includes
      why: Déjà Vu is one of the four Special Actions.
    - to: rally.recycle
      type: includes
      why: Recycle is one of the four Special Actions.
    - to: rally.bad-hand
      type: includes
      why: Bad Hand is one of the four Special Actions.
  meets:
    - these: [rally.time-jump, rally.deja-vu, rally.recycle, rally.bad-hand]
      those: [rally.time-jump, rally.deja-vu, rally.recycle, rally.bad-hand]
      answer: You may play {this} and {that} in the same turn, as long as both go with the same Hour card.
    - these: [rally.time-jump]
      those: [rally.deja-vu]
      answer: "You may play both with one Hour card: Time Jump moves one step from one number to the other, and Déjà Vu sends both figures backwards."
    - these: [rally.hour-card]
      those: [rally.bad-hand]
      answer: "Bad Hand is played together with an Hour card: it exchanges 1 to 5 cards, and you still take your usual turn."

- id: rally.time-jump
  kind: card
  title: Time Jump
  answer: Time Jump makes one number on your Hour card 1 higher and the other 1 lower.
  text: |
    Play this Special Action with an Hour card to shift a single step from one colour to the other. For example, a 3 and a 4 can become 2 and 5, or 4 and 3. The total stays at 7.
  source: Special Actions
  asks:
    - what does Time Jump do
    - how does Time Jump work
    - plus one minus one card
    - the special that changes the numbers by one
    - I'm one short of midnight, is there a card that tweaks the number
    - special action number 1
    - shift a step between the colours
    - time skip card
    - I've got the trick that borrows an hour from one colour and gives it to the other, how is it used
    - my card says four for me and three for Kim but I need five, which bonus card fixes that
    - Lee turned a five and two into a six and one with some extra card, what was it
    - I drew a card with a plus one and a minus one on it, what does that change
    - the leap in time card
  facts:
    - answer: "Time Jump always changes both numbers: one gains 1 and the other loses 1."
      asks:
        - can I only add with Time Jump
        - do I have to subtract from the other number
        - can Time Jump raise both numbers
        - is the minus one compulsory
        - I'd like the extra hour for myself without docking the other piece, can I
        - Maya added one to her number and left mine alone, shouldn't mine drop
        - does the tweak card keep the total at seven
        - can I put the plus one on me and ignore the minus
        - can I just take one off my number
    - answer: With Time Jump, either number may be the one that goes up, and the other goes down.
      asks:
        - which number gets the plus one
        - can I use Time Jump to lower my own number
        - can Time Jump give the opponent the extra step
        - do I choose which colour loses a step
        - I'm going one too far, can the tweak card shave my number and bump Dan's
        - Ella says the bigger digit always gets the extra hour from the nudge card, does it
        - who picks which way the one hour shift goes
        - can time jump make my 4 a 3
    - answer: Time Jump shifts one step between the two numbers on your Hour card; Déjà Vu makes both figures move backwards.
      asks:
        - time jump vs deja vu
        - difference between time jump and deja vu
    - answer: One Time Jump shifts exactly 1 step between the two numbers; it does not take a figure to an hour of your choice.
      asks:
        - time jump lets me skip to any hour, right
        - can time jump change a number by two
        - how many hours does a time jump shift
  links:
    - to: rally.hour-card
      type: modifies
      why: Time Jump moves one step between an Hour card's two numbers.

- id: rally.deja-vu
  kind: card
  title: Déjà Vu
  names: [deja vu, dejavu]
  answer: Déjà Vu makes both figures on your Hour card move backwards by their numbers.
  text: |
    Play this Special Action with an Hour card to reverse it. Every number on the card counts backwards, so both figures go back, each by its own number.
  source: Special Actions
  asks:
    - what does Déjà Vu do
    - how does deja vu work
    - reverse card
    - can I move backwards
    - the special that sends figures back
    - rewind time
    - special action number 2
    - go anticlockwise round the clock
    - I drew the trick with the French name, what happens when I lay it
    - Ben added some card and slid both pieces the wrong way round the dial, what was that
    - I'm playing the rewind with a red five and blue two, how far back does each go
    - my bonus card is the seen it all before one, how is it used
    - the turn back the clock card
    - how do I make pieces retreat
  facts:
    - answer: Déjà Vu reverses both colours on the Hour card; you cannot reverse just one.
      asks:
        - does Déjà Vu affect both figures
        - can I move one back and one forward
        - can I pick which colour goes backwards with deja vu
        - do I have to go back too when I reverse my rival
        - I want Nina to lose four hours while I still gain three, will the rewind do that
        - Leo reversed my colour but ran his own forwards off the same card, is that legal
        - does the rewind apply to the whole card
        - can I go forward myself and send him backward
        - deja vu repeats the last move, right
    - answer: "Déjà Vu lets you move figures backwards: both colours on your Hour card go back by their numbers."
      asks:
        - is there a way to drag my opponent back a few hours
        - Tom is two hours from home, is there a bonus card that makes him retreat
        - which special turns a move into a retreat
        - can figures ever be sent back to an earlier hour
  links:
    - to: rally.hour-card
      type: modifies
      why: Déjà Vu reverses both moves on an Hour card.
    - to: rally.turn
      type: overrides
      why: Déjà Vu sends figures backwards, where a normal turn moves them forward.

- id: rally.recycle
  kind: card
  title: Recycle
  answer: Recycle lets you swap 1 card in your hand for one of the top 3 Hour cards on the discard pile.
  text: |
    With this Special Action you look through the 3 uppermost Hour cards among the discards. Take one of them, and give up 1 card from your hand in exchange. Only Hour cards can be taken.
  source: Special Actions
  asks:
    - what does Recycle do
    - how does Recycle work
    - take a card from the discard pile
    - the special that digs through the discards
    - someone just played the card I need, can I get it
    - special action number 3
    - swap with a discarded card
    - fish a card out of the played pile
    - Omar just threw down the exact card I need, is there a trick that rescues it
    - I drew the bonus card with the green arrows about reusing, what does it let me do
    - Zoe is rummaging in the played heap and putting one of hers back, what allows that
    - the salvage card
  facts:
    - answer: Recycle reaches only the top 3 Hour cards of the discard pile, and you swap for just 1 of them.
      asks:
        - how many cards do I look at with Recycle
        - how many cards can I take with Recycle
        - how deep does Recycle go
        - the card I want was played six goes ago, can my salvage trick reach that far down
        - Jack looked at the last three played and wants to keep two, may he
        - how many old cards may I choose among
        - can Recycle search the whole discard pile
        - with the salvage card, can I dig through every discard
    - answer: Recycle can take only an Hour card, never a used Booster or Special Action.
      asks:
        - can Recycle get back a booster
        - can I recycle a Special Action from the discards
        - which discard pile does Recycle use
        - can I retrieve a used Déjà Vu
        - Ava spent a turbo last go, can my reuse trick fetch that for me
        - I'd love the rewind card back, does salvaging work on the used bonus pile
        - what sort of card can be salvaged
    - answer: Recycle is a swap, so you give up 1 card from your hand for the Hour card that you take.
      asks:
        - when I salvage an old card, do I have to give up one from my hand
        - does Recycle give me an extra card
        - what does Recycle cost
        - must I put a card down in place of the one I fish out
    - answer: Recycle swaps one card for a discard that you can see; Bad Hand swaps up to five for unseen cards from the draw pile.
      asks:
        - recycle vs bad hand
        - difference between recycle and bad hand
  links:
    - to: rally.hour-card
      type: requires
      why: Recycle takes back one of the last three Hour cards on the discard pile.
  meets:
    - those: [rally.bad-hand]
      answer: Recycle swaps one card for one of the top 3 discarded Hour cards, and Bad Hand swaps 1 to 5 for new ones from the draw pile. You may play both with one Hour card.

- id: rally.bad-hand
  kind: card
  title: Bad Hand
  answer: Bad Hand exchanges 1 to 5 cards just as the ghost ability does, but you still get your normal turn.
  text: |
    This Special Action works like the ghost ability: discard from 1 to 5 cards and draw replacements. Special Actions cannot be among the discards. The difference is that you take your usual turn as well.

    The rulebook does not spell out whether you exchange before or after choosing your Hour card.
  source: Special Actions
  asks:
    - what does Bad Hand do
    - how does Bad Hand work
    - the special that lets me redraw
    - free mulligan card
    - special action number 4
    - is there a card that swaps my hand without wasting my go
    - bad hand special
    - new hand action card
    - I drew the bonus card about having rotten cards, what does it let me do
    - Raj laid a one-off card, binned three and drew three, what was that
    - my cards are awful and I've a trick from the one o'clock stack that replaces them, how is it used
    - the lousy cards trick
  facts:
    - answer: You still take your usual turn with Bad Hand, whereas the ghost ability ends your turn.
      asks:
        - do I still get my turn after Bad Hand
        - difference between Bad Hand and the ghost ability
        - does Bad Hand end my go
        - can I also move when I play Bad Hand
        - Kim redrew with a bonus card and then moved pieces as well, does she get both
        - why would I want the redraw trick when my spirit already swaps cards
        - if I spend the one-off redraw card, have I used up my go
        - bad hand vs the ghost ability
        - what's the point of bad hand if I have a ghost
    - answer: Bad Hand exchanges from 1 to 5 cards, and Special Actions cannot be among them.
      asks:
        - how many cards can I swap with Bad Hand
        - must Bad Hand replace my whole hand
        - can Bad Hand discard other specials
        - can I change only two cards with Bad Hand
        - I'm using the redraw trick but want to keep my two good cards, may I
        - Lee wants to bin his unwanted rewind card as part of the one-off redraw, can he
        - most cards the redraw trick replaces
    - answer: You still play an Hour card with Bad Hand, but the rulebook does not spell out whether you exchange before or after choosing it.
      standing: unclear
      asks:
        - when in my turn does the Bad Hand exchange happen
        - do I get my fresh cards from the redraw trick in time to lay one this go
        - Bad Hand before or after playing my Hour card
        - can I play a card I just drew with Bad Hand
        - Bad Hand timing
  links:
    - to: rally.ghost-ability
      type: modifies
      why: Bad Hand gives the ghost ability's exchange without ending your turn.
  meets:
    - those: [rally.ghost-ability]
      answer: Both exchange 1 to 5 cards, but the ghost ability ends your turn and Bad Hand leaves you your usual turn. Whether Bad Hand needs and flips your Ghost card is an open point.

- id: rally.special-action-recipient
  kind: rule
  title: Who gets the Special Action
  answer: The owner of the figure that was moved past 24:00 gets the Special Action card, not the player who moved it.
  text: |
    When a figure is moved over midnight, the Special Action card belongs to that figure's player. If one Hour card takes two players' figures over, each of them gets a card.

    This note is printed at the very end of the rulebook, just after Bad Hand, and speaks of "this" card. It agrees with the rule for 01:00, where the card comes from the face-down pile.
  source: Special Actions
  asks:
    - who gets the Special Action card
    - who receives the special when a figure is pushed over midnight
    - I pushed my friend past 24, who draws the special
    - someone else moved me over midnight, do I get the card
    - does the special go to the mover or the owner
    - compensation for being shoved past midnight
    - can I get a special on another player's turn
    - does my opponent get a card if I knock them over 24
    - note at the end about the pawn moved over 24
    - Maya's card knocked my spook into the small hours, which of us picks up the trick card
    - I sent Dan flying past the finish and he's reaching for the bonus stack, is it his
    - it wasn't even my go when I got bumped over the top, do I collect anyway
    - if I wreck Ben's finish by making him go too far, am I handing him a bonus card
    - there's a footnote at the very bottom about a piece moved over the top, who does it reward
    - blue belongs to Nina but Leo moved it past one at night, whose hand does the card join
    - who is paid when a piece is bumped over
    - does the victim get the trick card
    - which player draws after a forced overshoot
    - I did the pushing so the special is mine, right
    - I push the figure of other player over 24, the special card is for me or for him
  facts:
    - answer: Both players get a Special Action card if one Hour card moves both their figures past 24:00.
      asks:
        - two figures went over 24 on one card, do both get a special
        - one card carried both Ella and Tom through twelve at night, does each take a prize
        - double overshoot, one card each
        - can several players earn a special in the same turn
  links:
    - to: rally.missing-midnight
      type: clarifies
      why: The player who misses midnight is the one who gets the Special Action card.

- id: rally.wanderer
  kind: term
  title: Wanderer
  names: [wanderers, the wanderer, neutral figure]
  answer: A Wanderer is a figure that no player owns; Hour cards move it like any other, and moving it onto or past 24:00 earns you a Booster.
  text: |
    Figures that nobody picks go on the clock as Wanderers. They start on 07:00, and move whenever someone plays an Hour card with their colour.

    - Two or four players have 1, three players have 2, and five players have none.
    - Six players have 2 in teams of two, or 1 in teams of three.
    - Move one onto or past 24:00 and you gain a Booster.
    - A Wanderer scores nothing, but if it is last, points are counted from it.
  source: Game mode; Booster Cards; Scoring
  rules: [rally.gaining-boosters, rally.two-players, rally.three-players, rally.four-players, rally.six-players, rally.wanderer-baseline]
  asks:
    - we left the unchosen colours in the box, should they be on the clock
    - what is a Wanderer
    - Wanderer
    - what does Wanderer mean
    - neutral figure
    - what is the figure that nobody owns
    - dummy player
    - explain the Wanderer
    - what are the spare pieces for
    - there's a spook on the dial that isn't anyone's, why is it there
    - what's the point of the unclaimed colour
  facts:
    - answer: A Wanderer takes no turn of its own, and moves whenever someone plays an Hour card showing its colour.
      asks:
        - who controls the Wanderer
        - does the Wanderer get a turn
        - how does the Wanderer move
        - do we deal cards to the neutral figure
        - nobody is yellow, so who shifts that piece
        - whose is the spare ghost, can anybody move it

- id: rally.time-of-day-cards
  kind: term
  title: Time of Day cards
  names: [time of day, time of day card, clock, the clock, board]
  answer: The 12 Time of Day cards are laid in a ring to make the 24-hour clock that the figures race round.
  text: |
    These 12 cards are the board. Between them they show 24 hours, in pairs that are 12 hours apart, such as 05:00/17:00. The scoring example puts the later hours on the inner circle.

    - 07:00 is the start and 24:00 the goal.
    - 01:00, but not 13:00, earns a Special Action card.
    - 05:00/17:00, 06:00/18:00 and 07:00/19:00 refresh a ghost.
  source: Components; Game setup
  rules: [rally.setup, rally.components, rally.ghost-refresh, rally.gaining-special-actions, rally.scoring]
  asks:
    - what are the Time of Day cards
    - Time of Day cards
    - what is the clock
    - the ring of cards
    - is there a board
    - how do twelve cards make 24 hours
    - why does each clock card show two times
    - clock face cards
    - each space has a morning and an evening number, how do I read the dial
    - how many spaces are on the track

- id: rally.player-count
  kind: term
  title: How many can play
  names: [player count, number of players, game modes]
  answer: 24/7 Rally is for 2 to 6 players, so one is too few and seven or more is too many.
  text: |
    The number of players sets the mode. All five figures are always on the clock, and those that nobody takes are Wanderers.
  table:
    columns: {players: Players, name: Mode, figures: Figures, wanderers: Wanderers}
    rows:
      - {players: 2, mode: duel, name: Duel, figures: 2 each, wanderers: 1}
      - {players: 3, mode: free-for-all, name: Free-for-all, figures: 1 each, wanderers: 2}
      - {players: 4, mode: free-for-all, name: Free-for-all, figures: 1 each, wanderers: 1}
      - {players: 4, mode: teams-of-two, name: Teams of two, figures: 1 each, wanderers: 1}
      - {players: 5, mode: free-for-all, name: Free-for-all, figures: 1 each, wanderers: 0}
      - {players: 6, mode: teams-of-two, name: Teams of two, figures: 1 a team, wanderers: 2}
      - {players: 6, mode: teams-of-three, name: Teams of three, figures: 2 a team, wanderers: 1}
  source: Game mode
  rules: [rally.two-players, rally.six-players, rally.three-players, rally.four-players, rally.five-players]
  asks:
    - how many players
    - how many people can play
    - maximum number of players
    - minimum players
    - player range
    - can seven play
    - what game modes are there
    - how big a group does it take
    - we have eight guests, is that too many
    - what's the smallest group that works

- id: rally.other-games
  kind: term
  title: Words from other games
  standing: silent
  answer: 24/7 Rally is played with cards that move figures round a clock; its rulebook has no dice, combat, money, jail or voting.
  text: |
    Players often look for a rule that they know from another game. This is what 24/7 Rally has instead:

    - Dice and doubles: Hour cards do all the moving.
    - Attacks, lives and shields: you hinder a rival by pushing their figure past midnight, or back with Déjà Vu.
    - Money, mana and passing Go: cards cost nothing to play, and passing midnight earns a Special Action card.
    - Jail and missed turns: no hour holds a figure or costs a turn.
    - Wild cards, trumps and following suit: you may play any Hour card in your hand.
    - Voting and secret roles: everyone's colour is known, and nobody is put out.
  source: Gameplay; Special Actions
  rules: [rally.turn, rally.hour-card, rally.missing-midnight, rally.special-actions]
  asks:
    - which rules from other games does this one not have
  facts:
    - answer: Figures move by Hour cards alone; the rulebook has no dice, and so no rolls or doubles.
      asks:
        - is there a die to roll, or how do the pieces get round the dial
        - how many dice do we throw
        - do I need a six to start
        - is a double worth anything
    - answer: You hinder a rival by pushing their figure past midnight, or back with Déjà Vu; the rulebook has no attacks, damage, lives or healing.
      asks:
        - can I attack or kill another ghost
        - how much damage do I do
        - can I haunt or scare another player
        - can I heal my ghost
    - answer: Your figure moves whenever a card shows its colour; the rulebook has no shield, armour, dodge or safe hour on the way to midnight.
      asks:
        - can I use a shield or wear armour
        - can I refuse to be moved
        - are there safe spaces where nobody can move me
        - do I get a saving throw
    - answer: Cards cost nothing to play, and passing the start pays nothing; the rulebook has no money, mana or buying.
      asks:
        - how much money do we start with
        - how much mana does a card cost
        - do I pay rent
        - am I paid when I pass go
    - answer: Every player keeps taking turns wherever their figure stands; the rulebook has no jail and no card that makes a player miss a turn.
      asks:
        - is there a skip card or a draw four
        - can I make the next player lose their turn
        - can a figure be sent to jail
    - answer: You may play any Hour card in your hand; the rulebook has no matching, following suit, trumps or wild cards.
      asks:
        - does my card have to match the colour on the discard pile
        - do I have to follow suit
        - is there a wild card or joker
        - what is trumps
        - do I have to call out when I have one card left
    - answer: Everyone's colour is known and nobody is put out; the rulebook has no voting and no secret roles.
      asks:
        - can we vote someone out
        - who do we lynch
        - is there a traitor or impostor
