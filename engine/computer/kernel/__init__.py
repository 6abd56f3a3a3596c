"""The kernel: a fast model of one hand of any game, with what the computer players see in it.

This is ordinary Python, and every level runs it as it stands. For the expert's training
`engine.computer.compiled` gives the same functions to numba, so they use only what it can compile
without allocating memory: numbers, tuples, and dataclasses that are changed in place. They must
call each other by imported name (`count(cards)`), never through a module (`bits.count(cards)`).
"""
