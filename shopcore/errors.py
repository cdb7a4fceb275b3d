"""The two ways a command can end badly. Each message names the cause and what to do next."""


class InputError(Exception):
    """The input or the machine does not allow the work to start or go on (exit status 2)."""


class CheckError(Exception):
    """The work ran and found a failure, such as a leak or a broken shop (exit status 1)."""
