"""Finding the entry that answers a question: by its words, and by its meaning when the model is there."""
