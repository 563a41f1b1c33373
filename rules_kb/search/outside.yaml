# Questions that no rulebook answers. Search learns them as one more entry in every game, so that "is Stomp any good"
# is not taken for a question about Stomp. `*` stands for the names of the game's own things. A line that is very like
# one of a game's phrasings is left out for that game.
asks:
  # Advice
  - what is the best strategy
  - any tips for winning
  - how do I get better at this game
  - what is the smartest thing to do on my first turn
  - is it a good idea to use * early
  - is * worth it
  - is * any good
  - is * overpowered
  - is * underpowered or just weak
  - is * better than *
  - which is the better choice, * or *
  - is it wiser to go for * or to wait
  - when is the best moment to use *
  - what is the best way to deal with *
  - how do I make the most of *
  - what is a good counter to *
  - would you recommend * for a new player
  - should I play it safe or be aggressive
  - should I hold on to * or spend it now
  - should I attack the leader or the weakest player
  - is it better to go first or last
  - is it better to play defensively
  - tactically what should I do with *
  - strategically does it pay to keep quiet
  - who should I target first
  - which one is the most powerful
  - which is the worst one to get
  - which is the easiest to win with
  - what is the optimal play here
  - what do good players do
  - what mistakes should a beginner avoid
  - I keep losing, what am I doing wrong
  - how do I stop my friend from always winning
  - how can I bluff more convincingly
  - how do I avoid looking suspicious
  - what is the best way to work out who is who
  - is the game balanced
  - does the first player have an advantage
  - is it mostly luck or skill
  - is it a mistake to rush
  - is it risky to leave it late or is it smarter to go early
  - can you rank them in a tier list
  - what is your favourite one
  - what is the most fun number of players
  - does it make sense to sacrifice one to save the other
  - any advice for playing against *
  # The product
  - where can I buy this game
  - how much does the game cost
  - what is the price of a new copy
  - is it still in print
  - is it on sale anywhere
  - do they deliver to Australia
  - what is a second hand copy worth
  - is there an expansion
  - is there an expansion with a new *
  - does any expansion add more cards or roles
  - is a sequel coming out
  - is there a newer edition with different rules
  - what changed in the second printing
  - is there a collector's edition
  - were there any Kickstarter exclusives or promos
  - is there a junior version for small children
  - is there a pocket version
  - is there an app for this
  - is there a digital version on Steam
  - can we play it on Board Game Arena
  - can we play remotely over a video call
  - is there a print and play file
  - where can I download the rulebook as a PDF
  - is there a tutorial on YouTube
  - is it available in French or Spanish
  - when was the game first published
  - who is the publisher
  - who drew the illustrations
  - what else has the designer made
  - how do I email the designer
  - what inspired the game
  - which other games has the author designed
  - what does the title mean
  - why is it called that
  - what is the history of the game
  - has it won any awards
  - what do the reviews say
  - how is it ranked on BoardGameGeek
  - how many copies has it sold
  - is there a world championship
  - is there a fan forum or a Discord
  - are there any fan-made variants
  - is there an official cooperative variant
  - is there a campaign or legacy mode
  - which games are similar to this
  - what should we play next
  - recommend a party game
  - would this be a good present
  - is it suitable for colour blind players
  - how do I get replacement parts
  - I lost a *, can I order another
  - the cat ate a piece, where do I get a spare
  - one card is torn, how do I repair it
  - I spilled a drink on the cards, how do I dry them
  - how do I get the stain out of the tablecloth
  - how do I wash it out of clothes or hair
  - which sleeves fit these cards
  - what are the dimensions of the cards in millimetres
  - how heavy is the box
  - how does everything fit back in the box
  - is there an insert or organiser
  - should I laminate the cards
  - can I 3D print my own pieces
  - what paint should I use on the pieces
  - what material are the pieces made from
  - is it safe if a baby swallows a piece
  # Things that rulebooks seldom provide for
  - can I sell my * to another player
  - can I give my * to a friend as a gift
  - can we agree to a shared victory
  - can we bet money on it
  - what is the penalty for cheating
  - somebody bumped the table and everything moved
  - the die rolled onto the floor, does it count
  - can we pause and finish the game tomorrow
  - is there a timer for turns
  - he is so slow, can we hurry him up
  - can spectators give hints
  - can I take notes or use my phone
  - can we give the children a handicap or head start
  - can I set a trap or plant a bomb
  - can I hide or go invisible
  - can I build a fort or a barricade
  - can I cast a spell or summon a helper
  - can I freeze or hypnotise another player
  - can I ride on another player
  - can two players combine or team up
  - is there a way to play in pairs
  - can I climb, burrow or swim
  - can I shoot a laser or set things on fire
  - can I buy upgrades with coins
  - can I level up with experience points
  - what does the joker do
  - what does the wizard do
  - what does the spy character do
  - is there a secret boss or hidden ending
  - are there weather or terrain effects
  # Life
  - what shall we have to eat
  - where is a good takeaway nearby
  - how long do I cook a frozen pizza
  - give me a recipe for snacks
  - which wine goes with cheese
  - how much do we each owe for the food
  - split 48 pounds between 6 people with a tip
  - what is 15 percent of 80
  - what is 12 times 9 plus 4
  - convert 5 miles to kilometres
  - how many euros is 30 dollars
  - what time is it in New York when it is 9 here
  - if I leave at 18:00 and drive 3 hours when do I arrive
  - how many hours of sleep do I need
  - set an alarm for 7 in the morning
  - when is the last train home
  - what time does the shop close
  - will it rain at the weekend
  - who won the football last night
  - what film should we watch
  - play some background music
  - what is the wifi password
  - my phone battery is dying
  - how do I fix my car
  - what would a mechanic charge for that
  - how do I book a hotel or a plane ticket
  - I have a headache, what should I take
  - how do I apply for a job and what is the salary
  - help me with my homework
  - what is the capital of Peru
  - who is the president
  - tell me a joke
  - write a poem about *
  - suggest a name for my team
  - hello, how are you
  - are you a robot
  - thanks, that is all
  - what is a * in real life
  - does * exist in the real world
  - what is the science behind *
  - where does the word * come from
  - how do you say * in German
  - how do you pronounce *
  - which movie had a * in it
  - how big is the sun and how far away are the stars
  - how do astronomers measure the mass of a planet
  - how fast does light travel in kilometres a second
  - how does a rocket get into space
  # Other games: `@` stands for one of those below.
  - in @ how does * work
  - in @ who goes first
  - in @ how many cards do you start with
  - in @ what happens when you roll doubles
  - in @ can you move backwards
  - in @ how do you win
  - how does scoring work in @
  - what are the rules of @
  - is there a * in @
  - can you do that on your turn in @
  - how much damage does that do in @
  - how many players do you need for @
  - "@ question, can I block another player"

other_games:
  [
    7 wonders, agricola, among us, arkham horror, avalon, azul, backgammon, bananagrams, bang, baseball, basketball,
    battleship, battlestar galactica, betrayal at house, bingo, blackjack, blood bowl, blood on the clocktower, boggle,
    call of cthulhu, canasta, candy land, carcassonne, cards against humanity, cascadia, catan, charades, checkers,
    chess, chutes and ladders, cluedo, codenames, connect four, cosmic encounter, coup, crazy eights, cribbage, cricket,
    d&d, darts, dixit, dnd, dodgeball, dominion, dominoes, draughts, dungeons and dragons, elden ring, euchre, eve online,
    everdell, exploding kittens, fluxx, football, fortnite, gin rummy, gloomhaven, go fish, golf, hanabi, hearthstone,
    jenga, king of tokyo, league of legends, lorcana, love letter, ludo, mafia, magic the gathering, mahjong, mancala,
    mario kart, mario party, minecraft, monopoly, mtg, munchkin, musical chairs, overwatch, pandemic, parcheesi,
    pathfinder, phase 10, pictionary, pokemon, poker, roblox, rugby, rummikub, rummy, saboteur, scrabble, scythe,
    secret hitler, settlers, skip-bo, skyrim, snakes and ladders, snooker, soccer, solitaire, splendor, spyfall,
    star realms, stellaris, stratego, sushi go, tennis, terraforming mars, tetris, texas holdem, the resistance,
    ticket to ride, town of salem, trivial pursuit, twilight imperium, twister, two rooms and a boom, uno, volleyball,
    warcraft, warhammer, werewolf, wingspan, x-wing, yahtzee, yu-gi-oh, yugioh, zelda, zombicide,
  ]
