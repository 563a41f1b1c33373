- id: clockdown.settled.who-signals
  kind: settled
  title: Who raises a hand in setup
  answer: Only the two Singularities raise a hand, so you learn who your own Singularity is and nobody else.
  text: A Plurality acts like the Singularity during play, but setup asks only the Singularity to signal. The Paradox is on neither team, so it never signals and never looks. Teammates look one at a time, so they do not see each other either.
  source: Overview; Setup-Identify Singularities; Player Roles
  rules: [clockdown.identify-singularities, clockdown.objective, clockdown.plurality, clockdown.paradox]
  asks:
    - I thought that we all learn our whole team in setup
    - two hands went up because the decoy joined in
    - I only saw one hand and don't know my teammates, did we do it wrong
    - do I see my other teammates during the eyes closed bit
    - do we find out who our Plurality is
    - should two people have a hand up
  facts:
    - answer: The Paradox is on neither team, so it keeps its eyes shut and its hand down throughout setup.
      asks:
        - does the Paradox ever open their eyes
        - when does the Paradox get to look
        - can the neutral player peek
        - does the Paradox know who the Singularities are
        - does the Paradox open their eyes in setup
        - does the Paradox put a hand up
        - does the neutral player get to see the Singularities
        - I have no colour, is there any point in the opening ritual when I get to peek
    - answer: The Plurality keeps its hand down in setup, and looks in its own team's round like any other teammate; only the Singularity signals.
      asks:
        - does the Plurality raise their hand too
        - I'm the decoy so do I signal at the start
        - I'm the boss's lookalike, should my arm go up as well in the blind bit
        - does the plurality get to see who the singularity is

- id: clockdown.settled.break-singularity
  kind: settled
  title: Breaking a Singularity
  answer: The Chrono power can break a Singularity, Plurality or Paradox, but a Break call cannot; while broken, they cannot be captured.
  text: The ban is only on naming those three roles in a Break call. Chrono names nobody and breaks everyone it hits. A broken Singularity is then safe from capture until their turn comes, like any broken player.
  source: "Breaking the Continuum; Alternative Turn Action #1: Break!; Player Roles"
  rules: [clockdown.chrono, clockdown.break-action, clockdown.broken, clockdown.singularity]
  pair: [clockdown.chrono, clockdown.singularity]
  asks:
    - she won't sit down for my Chrono because she says special roles can't be broken
    - can the Singularity be broken
    - does Chrono work on the Singularity
    - can Chrono break the Paradox or Plurality
    - is the Singularity immune to breaking
    - I'm the leader and a Chrono hit me so do I sit down
    - is there any way to break a Plurality
    - my stunning talent struck their chief, does she go down even though I couldn't have named her
    - Jack says bosses can never be floored by anything, not even the time skill, is that so
    - leaders are immune to breaking, right
    - you can't break the leader at all, can you
    - does a Chrono's Power put a Plurality on the floor too
  facts:
    - answer: A broken Singularity cannot be captured until its turn comes and it recovers, so Chrono can shield your own.
      asks:
        - can a broken Singularity be captured
        - can I break my own leader to keep her from being grabbed
        - can I Chrono my own Singularity to keep them safe

- id: clockdown.settled.broken-turn
  kind: settled
  title: Your turn after being broken
  answer: Being broken costs you no turn; you recover as it begins and may throw, call Break or capture as usual.
  text: You stop being broken the moment your turn comes. From then on you have neighbours again, so you can capture straight away.
  source: Breaking the Continuum
  rules: [clockdown.broken, clockdown.turn, clockdown.capture]
  asks:
    - they skipped her as she was sitting down, should she get her go
    - can I capture on the turn I stop being broken
    - does standing back up use my turn
    - do I recover at the start or the end of my turn
    - do I get a full turn after being broken
    - I was sat down so can I grab my neighbour as soon as it's my go
    - can I act straight away when I unbreak
    - do I lose a turn recovering from a break
    - I've just got up off the floor as the cube reached me, may I arrest Ava at once
    - Raj says rising from being stunned is my entire go, or do I act as well

- id: clockdown.settled.hit-broken-neighbour
  kind: settled
  title: Hitting a broken player beside you
  answer: You can hit a broken player who is right beside you, because they are not adjacent; an unbroken neighbour cannot be hit.
  text: The die cannot hit adjacent players. A broken player is adjacent to nobody and can still be hit, so standing next to you does not protect them.
  source: Breaking the Continuum; Adjacency
  rules: [clockdown.broken-not-adjacent, clockdown.broken, clockdown.no-hitting-neighbours]
  pair: [clockdown.broken, clockdown.no-hitting-neighbours]
  asks:
    - he's right beside me but sitting down, and they say I can't throw at him
    - can I hit a broken player who is next to me
    - my neighbour is sat down so can I throw at him
    - does the ban on hitting neighbours cover broken ones
    - the person right beside me stepped back so is she a legal target
    - can I drop the die on my broken neighbour
    - throw at a sitting player directly on my left
    - I'm broken and the guy next to me hit me so does it count
    - Kim is crouched right at my feet on my left, can I plop the cube on her
    - Lee stands directly beside me and pelted me while I was stunned, wasn't he too close
    - she's right beside me but sitting, can I throw at her
    - neighbours can't be hit, but what if the neighbour is broken

- id: clockdown.settled.broken-scope
  kind: settled
  title: Trap on a broken Scope
  answer: A broken Scope hit by Trap shows their card to nobody, having no neighbours; an unbroken one shows the adjacent players.
  text: The Scope weakness shows the card to adjacent players. A broken player has none, so there is nobody to show.
  source: Adjacency; Player Roles
  rules: [clockdown.scope, clockdown.broken-not-adjacent, clockdown.broken]
  pair: [clockdown.scope, clockdown.broken]
  asks:
    - she's sitting down and got trapped, and won't show the people either side as she has no neighbours
    - who does a broken Scope show their card to
    - I'm a Scope and got trapped while broken
    - does the Scope weakness work when sitting down
    - Trap hit a Scope who had stepped back
    - do I still show my neighbours my card if I'm broken
    - Scope with no adjacent players
    - broken Scope
    - I was already on the floor when snared, and my flaw is showing those beside me, who looks
    - Maya is stunned and her show the neighbours forfeit has been sprung, do I get a peek

- id: clockdown.settled.half-right-break
  kind: settled
  title: A half-right Break guess
  answer: A player breaks only if your Break guess gets both their team and their whole role right; a half-right guess does nothing.
  text: The call names a colour and a whole role, such as "Red Chrono Caster". If any part is wrong the guess is wrong, and that player does not break. There is no further penalty.
  source: "Alternative Turn Action #1: Break!"
  rules: [clockdown.break-action, clockdown.team-roles]
  asks:
    - I got the role right and the colour wrong, does he sit
    - I got the role right but the colour wrong on a Break
    - does a partly correct Break count
    - is guessing just the team enough to break someone
    - do I need both the power and the weakness to break them
    - I said red Foam Cadet and he's a red Foam Scope
    - partial credit on a Break call
    - right team but wrong role
    - does my Break guess have to be exact
    - I called Dan a blue tele caster and he's the red one, is that near enough to floor him
    - Ella got my colour and talent but not my flaw, do I have to sit
    - I had the power right but said the wrong weakness, so only half of his role

- id: clockdown.settled.direct-question
  kind: settled
  title: Asking "Are you the Singularity?"
  answer: On Question you may ask a player outright whether they are the Singularity, and they must tell the truth.
  text: Any question that can be answered yes, no or unknown is allowed. The ban on naming the Singularity, Plurality or Paradox belongs to Break calls only.
  source: The faces on the ClockDown die
  rules: [clockdown.question, clockdown.break-action, clockdown.singularity]
  pair: [clockdown.question, clockdown.singularity]
  asks:
    - I asked outright if she's the Singularity and she refuses to say
    - can I ask are you the Singularity
    - can I just ask someone outright if they're the leader
    - are any questions off limits
    - can the Singularity lie when asked directly
    - can I ask if they are the Paradox
    - can I ask whether another player is their Singularity
    - must the Plurality admit to not being the Singularity
    - can I ask if they're on the red team
    - I get to quiz Tom, can I simply say are you the one we're hunting
    - I'm the chief and Ben's quiz roll asks me point blank if I am, must I confess

- id: clockdown.settled.next-player
  kind: settled
  title: Who is next after people move
  answer: Whoever is on the thrower's left once the moves are done goes next, even if that skips somebody or gives them an extra turn.
  text: The next player is found after your turn, from where everyone then stands. The rulebook expects that changing places will cost some players a turn and give others one more.
  source: Play
  rules: [clockdown.turn, clockdown.swap, clockdown.move]
  asks:
    - after the shuffle a different person is on my left and he's only just had a go
    - I swapped across the circle, does play continue from my old spot or my new one
    - who goes next after a Swap
    - I swapped myself so whose turn is it
    - I got moved and my turn was skipped
    - can someone get an extra turn by being moved
    - does turn order follow the old or the new positions
    - can I move my teammate to my left so they go next
    - he already had a go but now he's next again
    - do I get my turn back if I was moved past the die
    - I traded places and ended up across the ring, does the cube go to my old neighbour or my new one
    - Nina was about to go but got shunted elsewhere, has she just lost her throw
    - all this rearranging has given Omar a second go before I had one, is that allowed
    - I swapped across the ring, who's next now

- id: clockdown.settled.paradox-wins-alone
  kind: settled
  title: Nobody shares a Paradox win
  answer: Only the Paradox wins, and both teams lose, when it captures a Singularity or is the target of a capture.
  text: A captured Singularity normally gives the other team the game. The Paradox's own rule says that it wins alone, so Red and Blue both lose.
  source: "Alternative Turn Action #2: Capture!; Player Roles"
  rules: [clockdown.paradox, clockdown.capturing-the-paradox, clockdown.capture]
  pair: [clockdown.paradox, clockdown.capture]
  asks:
    - isn't capturing the Paradox just a failed capture
    - I grabbed her and she's the neutral one, does my team share the win or do we play on
    - the Paradox took a Singularity and the other team claims the win too
    - the Paradox captured the blue Singularity so does red win too
    - does anyone share the win with the Paradox
    - do both teams lose if the Paradox wins
    - can the Paradox and a team win together
    - the neutral player caught their leader so do we also win
    - joint victory with the Paradox
    - red grabbed the Paradox so does blue win as well
    - the loner nabbed the red chief and we blues are celebrating too, should we be
    - a blue arrested the teamless player, does red get a share of that victory

- id: clockdown.settled.own-singularity
  kind: settled
  title: No second chance for an own capture
  answer: Your team loses at once if you capture your own Singularity, even if it has never failed a capture.
  text: It is a real capture and not a failed one, so there is no first warning. The rulebook gives this rule for exactly the case where you do it by mistake.
  source: "Alternative Turn Action #2: Capture!"
  rules: [clockdown.capturing-own-singularity, clockdown.capture, clockdown.failed-capture]
  asks:
    - I grabbed my own side's leader by mistake, is that just a first warning
    - does capturing my own Singularity only count as a failed capture
    - do we lose immediately for taking our own Singularity
    - can I take back capturing our own leader
    - is grabbing our own Singularity just a first strike
    - it was an accident so do we get a second chance after catching our own
    - is an own capture an instant loss
    - we had no strikes at all when Leo nabbed our own chief, surely that's only a warning
    - Omar seized our boss by mistake and wants a do-over, is it really all finished
    - he captured his own leader and says it's just a strike

- id: clockdown.settled.plurality-capture
  kind: settled
  title: Capturing a Plurality
  answer: "Trying to capture a Plurality is a failed capture: you reveal your team and role, and if a teammate has failed before, your team loses."
  text: The Plurality only imitates the Singularity, and nothing happens to it. Whoever tried reveals their team and role as for any failure, and their team loses if a teammate has already failed. If the Paradox tried, it is out of the game.
  source: "Alternative Turn Action #2: Capture!; Player Roles"
  rules: [clockdown.failed-capture, clockdown.plurality, clockdown.capture]
  pair: [clockdown.capture, clockdown.plurality]
  asks:
    - I thought catching the Plurality also wins
    - we caught the decoy, does that count for anything
    - what happens if I capture the Plurality
    - I grabbed the decoy
    - does capturing the Plurality end the game
    - do we win if we catch their Plurality
    - is there an extra penalty for capturing the fake Singularity
    - I captured my own Plurality
    - I pounced on Zoe and she's only the boss's lookalike, what does that count as
    - the one we nabbed was only the false chief, does that count as a victory
    - we caught their plurality so we win, right
    - I went for the fake leader
    - I caught the plurality, is that worth anything
  facts:
    - answer: Your team loses if it has already failed one capture and a different member now tries to capture a Plurality.
      asks:
        - a teammate already got a capture wrong, and the one I just grabbed is the Plurality
        - we had one failed capture before, then she captured the decoy
        - second miss for our side and it was their plurality
        - my brother did a wrong capture earlier and now I got the pretend singularity, do we lose
        - plurality captured when the team already had a failed capture
    - answer: Play goes on if a Plurality is your team's first failed capture; you reveal your team and role, and a teammate's failure would then lose.
      asks:
        - our very first capture attempt got the plurality, have we lost
        - no failed captures yet and I grabbed their decoy
        - nobody in my team did mistake before, I capture plurality, what happen
    - answer: The Paradox is out of the game if it tries to capture a Plurality, as that is a failed capture.
      asks:
        - the paradox captured a plurality
        - I'm the neutral one and I grabbed the decoy, do I win
    - answer: "Nothing happens to a Plurality whom someone tries to capture: it stays in the game, and the attempt is a failed capture."
      asks:
        - is the Plurality out when captured
        - is the decoy out after being captured
        - I'm the Plurality and someone said capture on me
        - I'm the bait and a red has just fallen for it, do I leave the ring

- id: clockdown.settled.no-voting
  kind: settled
  title: No voting or killing
  names: [vote, lynch]
  standing: silent
  answer: ClockDown has no vote, lynching or night kill; one player accuses another by calling "Capture" on a neighbour, on their own turn.
  text: |
    Nobody is voted out or killed. A capture is one player's own choice, and needs nobody's agreement. Only the Paradox can go out of the game, by failing a capture.

    Eyes are closed just once, in setup.
  source: "Alternative Turn Action #2: Capture!; Setup-Identify Singularities"
  rules: [clockdown.capture, clockdown.identify-singularities, clockdown.paradox]
  asks:
    - can we hold a vote to kick someone out
    - when do we lynch somebody
    - what if the vote is tied
    - does the majority have to agree before a capture
    - how do I kill or eliminate another player
    - who gets murdered at night
    - can we all put our hands up to get rid of him
  facts:
    - answer: ClockDown has no nights or days; eyes are closed just once, in setup, when each team sees its Singularity.
      asks:
        - do we close our eyes again every round
        - is there a night phase between rounds
        - when does everybody go to sleep
    - answer: ClockDown has no seer, doctor or werewolf; its roles are the Singularity, Plurality, Paradox and ordinary roles, and you learn about them by throwing the die.
      asks:
        - who is the seer or the detective
        - is there a doctor role who saves people
        - which of us are the wolves or the mafia

- id: clockdown.settled.no-damage
  kind: settled
  title: No health, money or hand of cards
  standing: silent
  answer: ClockDown has no hit points, lives, armour or damage; a hit only applies the die's face, and at worst moves, reveals or breaks a player.
  text: A player has one role card and a place in the circle, and is either broken or not. There is nothing to count, spend or draw, and no limit on how often someone can be hit.
  source: Components; The faces on the ClockDown die
  rules: [clockdown.die-faces, clockdown.broken, clockdown.components]
  asks:
    - how many hit points do I have
    - how many lives do we get
    - am I out after being hit three times
    - what is my armor class
    - do I get a saving throw
  facts:
    - answer: ClockDown has no mana, money or cards to draw; you keep your one role card, and its power costs nothing when you roll Power.
      asks:
        - how much mana does my power cost
        - do I draw a card on my turn
        - do I collect money when the die has gone all the way round
        - do I get anything for passing go

- id: clockdown.settled.no-defence
  kind: settled
  title: Blocking a capture or helping a teammate
  standing: silent
  answer: No rule lets anyone block, refuse or counter a capture; a player is safe only while broken, or while no enemy is adjacent.
  text: A capture takes effect as it is called, and no power or weakness answers it. Teammates guard a Singularity by standing next to it. No rule lets one player end another's break, either.
  source: "Alternative Turn Action #2: Capture!; Breaking the Continuum; Player Roles"
  rules: [clockdown.capture, clockdown.broken, clockdown.singularity]
  asks:
    - can I block a capture
    - can a teammate take the capture in our singularity's place
    - can I use a shield to defend against being captured
    - he said capture on me, can I say no
    - I can sacrifice me for save my leader?
  facts:
    - answer: No rule lets one player heal or revive another; a broken player recovers by themselves when their turn comes.
      asks:
        - can I heal a broken teammate
        - does a teammate have to revive Tom, or does he get back on his feet by himself
        - can I help my friend stand up again before her go
