"""Text from an agent, a model or a log, made fit for a JSON file."""


def storable(text: str, most: int | None = 20_000) -> str:
    """Cut to `most` characters. Half of a surrogate pair cannot be stored, and becomes a question mark."""
    return text[:most].encode(errors="replace").decode()


def described(error: BaseException) -> str:
    return storable(f"{type(error).__name__}: {error}")
