"""Detects, from a server's count of tokens, that it dropped part of a prompt and answered anyway."""

import re

from skillprobe.judge.calls import tokens_in

# Tokenizers split text at these bounds before they merge, so each piece costs a token or more.
_PIECE = re.compile(
    r"[!-/:-@\[-`{-~]?(?:[A-Z]?[a-z]{1,12}|[A-Z]{1,8})|[0-9]{1,3}|[!-/:-@\[-`{-~]+|[^\x00-\x7f]{1,8}"
)
_CHARACTERS_PER_TOKEN = 4.5
"""Some gateways have no tokenizer, and report a quarter of the length."""
_SMALLEST_CUT = 1024
"""Half of the smallest usual context. A lower count is taken for a placeholder."""


def was_trimmed(prompt: str, counted: int) -> bool:
    # Dense text can lose half and still exceed `fewest_tokens`, so the sizes that servers cut to count too.
    if _is_near_a_power_of_two(counted) and counted < 0.7 * tokens_in(prompt):
        return True
    return _SMALLEST_CUT <= counted < len(prompt) / _CHARACTERS_PER_TOKEN and counted < fewest_tokens(prompt)


def fewest_tokens(text: str) -> int:
    """A lower bound on the tokens that current tokenizers make of the text."""
    return len(_PIECE.findall(text))


def _is_near_a_power_of_two(counted: int) -> bool:
    return any(size >= 512 and size.bit_count() == 1 for size in range(counted - 3, counted + 2))
