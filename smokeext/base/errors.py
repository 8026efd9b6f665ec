"""Every error that smokeext raises on purpose. No message holds note text."""


class SmokeextError(Exception):
    """Base of all smokeext errors."""


class InputError(SmokeextError, ValueError):
    """A file, table, column or option cannot be used, so the run cannot go on."""


class RuleError(SmokeextError, ValueError):
    """A rule file or a policy name is not valid."""


class NoteError(SmokeextError, ValueError):
    """One note cannot be read. `code` is the stable value that a batch writes to its `error` column."""

    def __init__(self, code: str, message: str) -> None:
        # Both go to the base class so that the error survives pickling between processes.
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return f"{self.code}: {self.args[1]}"
