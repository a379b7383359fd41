"""Turn tokens into the word pieces that the encoder reads."""

from collections.abc import Sequence
from typing import NamedTuple

from tokenizers import Tokenizer

from rasa_iur.runtime.edit_matrix.grid import Token

_MOST_PIECES = 4  # of one token: the rest of a long id tells the encoder nothing


class Pieces(NamedTuple):
    ids: list[int]
    segments: list[int]  # 0 in the context, 1 in the message
    starts: list[int]  # of each token, its first piece


def pieces_of(tokenizer: Tokenizer, context: Sequence[Token], message: Sequence[Token]) -> Pieces:
    keys = [token.key for token in (*context, *message)]
    encoding = tokenizer.encode(keys, is_pretokenized=True, add_special_tokens=False)
    by_token: list[list[int]] = [[] for _ in keys]
    for piece, index in zip(encoding.ids, encoding.word_ids, strict=True):
        by_token[index].append(piece)
    pieces = Pieces([], [], [])
    for index, found in enumerate(by_token):
        kept = found[:_MOST_PIECES] or [tokenizer.token_to_id("[UNK]")]
        pieces.starts.append(len(pieces.ids))
        pieces.ids.extend(kept)
        pieces.segments.extend([int(index >= len(context))] * len(kept))
    return pieces
