"""Games that the tests and the benchmark of repeats share. Each still needs its lines."""

WAR = """
start attackers = 10
start defenders = 8
repeat until attackers = 0 or defenders = 0
  a = (min(attackers, 3))d6
  b = (min(defenders, 2))d6
  next attackers = attackers - paired(a <= b)
  next defenders = defenders - paired(a > b)
end
"""
FIGHT = """
start a = 30
start b = 26
repeat until a <= 0 or b <= 0
  hit = if d20 >= 10 then d8 + 3 else 0
  back = if d20 >= 11 then d12 + 2 else 0
  next b = b - hit
  next a = if b - hit <= 0 then a else a - back
end
"""
SIX_FACES = "start seen = 0; repeat until seen = 6; next seen = seen + (d6 > seen); end\n"
UNTIL_A_SIX = "start die = 0; repeat until die = 6; next die = d6; end\n"
RUIN = "start x = 30; repeat until x = 0 or x = 101; next x = x + d{-1, 1, 1}; end\n"
# Each of its 100 states leads to nearly every other.
TANGLE = "start x = 1; repeat until x = 0; next x = (x * x + 2d60) mod 101; end\n"
