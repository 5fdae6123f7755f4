class RuleError(ValueError):
    """The rules do not allow this. The message names the cause, in one line."""
