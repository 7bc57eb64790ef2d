"""Games that move at random from state to state until they end: absorbing Markov chains."""
