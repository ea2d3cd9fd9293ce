"""English apostrophes: contractions written out, and the apostrophes that make another word."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vedaclass.language.english import may_be_participle
from vedaclass.language.terms import APOSTROPHES, Term

_ENDING = re.compile(rf"(\w+?)(n[{APOSTROPHES}]t|[{APOSTROPHES}](?:s|d|m|ll|re|ve))", re.I)
_SUBJECT = "i|you|he|she|it|we|they|that|there|here|who|what|where|how"
_DENIED = "do|does|did|is|are|was|were|has|have|had|would|should|could|must|might|need"
_WHOLE = {"cant": "can not", "wont": "will not", "shant": "shall not", "lets": "let us"}
_VERBS = {"m": "am", "ll": "will", "re": "are", "ve": "have", "s": "is|has", "d": "would|had"}
# Without its apostrophe each is another word.
TWO_WORDS = frozenset(
    {"its", "were", "well", "ill", "hell", "shell", "wed", "shed", "id", "lets", "cant", "wont"}
)


def has_apostrophe(term: Term) -> bool:
    """Whether it has a contraction or a possessive; O'Brien has neither."""
    return bool(_ENDING.fullmatch(term.spelling))


def written_out(found: Sequence[Term]) -> list[Term]:
    """With "didn't" as "did not". Where it could be either of two verbs, the key is "is|has"."""
    result = []
    for at, term in enumerate(found):
        after = [each.key for each in found[at + 1 : at + 4] if each.key not in ("not", "never")]
        # "Yes, I am" cannot be "Yes, I'm".
        words = _words(term, after[0] if after else "", ends=0 < at == len(found) - 1)
        result += [replace(term, key=word, spelling=word) for word in words] or [term]
    return result


def _words(term: Term, after: str, ends: bool) -> list[str]:
    if term.key == "cannot":
        return ["can", "not"]
    if not (parts := _ENDING.fullmatch(term.spelling)):
        return []
    if term.key in _WHOLE:
        return _WHOLE[term.key].split()
    stem = parts[1].lower()
    ending = term.key.removeprefix(stem)
    if ending == "nt":
        return [stem, "not"] if re.fullmatch(_DENIED, stem) else []
    if ends or not re.fullmatch(f"{_SUBJECT}|{_DENIED}", stem) or ending not in _VERBS:
        return []
    verbs = _VERBS[ending].split("|")
    if after in ("got", "been") or (ending == "d" and after == "better"):
        verbs = verbs[-1:]
    elif after and not may_be_participle(after):
        verbs = verbs[:1]
    elif after and ending == "d" and after not in ("come", "run", "put", "read", "cut", "need"):
        verbs = verbs[-1:]
    return [stem, "|".join(verbs)]
