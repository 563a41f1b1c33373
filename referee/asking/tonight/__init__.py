"""Answers questions about the game in progress, by the topics that its game declares in `GameQuestions`."""
