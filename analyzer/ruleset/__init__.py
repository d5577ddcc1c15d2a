"""What a rule is, what it yields, and how packs of them are found."""
