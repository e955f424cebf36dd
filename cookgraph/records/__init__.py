"""What the stages hand to each other: typed, frozen records and their JSON Lines form."""
