"""One hand of any game, and the club player, in whole numbers.

This is ordinary Python, and the club level runs it as it stands. For the expert's playouts
`engine.computer.compiled` hands every function here to numba, so they keep to what it can compile
without a heap: numbers, tuples, and the dataclasses of `table`, changed in place. They call each
other by imported name, never through a module.
"""
