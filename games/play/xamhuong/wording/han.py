"""For readers of Chinese, who know the degrees and the throws by their characters."""

from django.utils.translation import get_language


def beside_han(name: str, han: str) -> str:
    """A Vietnamese name as a sentence gives it."""
    is_chinese = (get_language() or "").startswith("zh")
    return f"{han}（{name}）" if han and is_chinese else name
