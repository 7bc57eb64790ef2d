"""AnyDice programs: the parser, the interpreter, and hints for faulty programs."""
