"""English as players type it. Search, positions, Tonight's questions and books all read a question through this.

- `words`: what a word is, with its stem, and phrases of several words.
- `english`: which words are ordinary English, and what texting shorthand stands for.
- `spelling`: what a slip was meant to be.
- `numbers`: numbers, in digits or in words.
- `people`: which words are names.
- `scanning`: all of those in one pass. Start here.
- `sounds`, `hearing`: which words sound alike, and the game's terms that dictation wrote as other words.
- `sentences`: a text's sentences, and the part of it that asks.
- `message`: the separate questions of one message.
- `follow_up`: whether a question leans on the one before, and what it changes there.
- `language`: whether a question is in English at all.
"""
