class Failure(Exception):
    """Why a command cannot go on, in the operator's terms."""
