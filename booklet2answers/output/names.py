"""Names for the files that a run writes."""

from collections.abc import Iterable


def made_unique(names: Iterable[str]) -> list[str]:
    """A repeat gets -2, -3 and so on. Case makes no difference, since some file systems ignore it."""
    unique: dict[str, str] = {}
    for base in names:
        name, count = base, 1
        while name.lower() in unique:
            count += 1
            name = f"{base}-{count}"
        unique[name.lower()] = name
    return list(unique.values())
