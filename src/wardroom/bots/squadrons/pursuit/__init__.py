"""How the admiral plays Pursuit against one rival: it makes each likely play, and asks a learned network its chance.

`scripts/learn_pursuit.py` compiles `plays.py`, `effects.py` and `features.py` with Numba, and the admiral runs
the same code as plain Python. So those three keep to what Numba compiles: numbers, lists and loops.
"""
