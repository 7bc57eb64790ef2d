"""Why twins exist: dice as polynomials, whose building blocks are dealt out another way."""
