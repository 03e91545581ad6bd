"""What must hold in every game, and the seeded games that check it."""
