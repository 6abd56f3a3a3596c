"""The kernel: a fast model of one hand of any game, with the club player's rules of thumb.

This is ordinary Python, and the club level runs it as it stands. For the expert's playouts
`engine.computer.compiled` gives the same functions to numba, so they use only what it can compile
without allocating memory: numbers, tuples, and dataclasses that are changed in place. They must
call each other by imported name (`count(cards)`), never through a module (`bits.count(cards)`).
"""
