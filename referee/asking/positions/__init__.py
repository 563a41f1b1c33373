"""Works out a position that a question describes, by the sentences that its game declares in `GameQuestions`."""
