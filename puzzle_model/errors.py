"""Failures that a user can act on. Each message is one line: the cause, and what to do."""


class BookletError(Exception):
    """The job could not run."""

    exit_code = 2


class InputError(BookletError):
    """An input cannot be read; the other inputs still can."""


class PasswordError(InputError):
    """A PDF is locked, and the password is missing or wrong."""


class SetupError(BookletError):
    """The machine lacks something that every input needs."""


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
