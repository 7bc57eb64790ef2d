"""What a faulty AnyDice program was probably meant to say."""
