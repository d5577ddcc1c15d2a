"""For the next question: objects, logs and text of a bundle, and the difference between two. All of it is redacted."""
