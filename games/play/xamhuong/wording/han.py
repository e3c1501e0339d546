"""For readers of Chinese, who know the degrees and the throws by their characters."""

from django.utils.translation import get_language


def reads_han() -> bool:
    return (get_language() or "").startswith("zh")


def beside_han(name: str, han: str) -> str:
    """A Vietnamese name as a sentence gives it."""
    return f"{han}（{name}）" if han and reads_han() else name
