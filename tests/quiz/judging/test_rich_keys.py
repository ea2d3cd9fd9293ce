import pytest

from quiz.judging import answer_key, judge


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("⟦b⟧Марс⟦/b⟧", ["марс"], ["b"]),
        ("10⟦sup⟧2⟦/sup⟧", ["10^2", "10²"], ["102", "10"]),
        (r"\(\ce{H2O}\)", ["H2O"], ["HO", "H2O2"]),
        (r"\(\frac{a+b}{c}\)", ["(a+b)/c"], ["a+b/c"]),
        (r"\(\frac{mv^2}{2}\)", ["mv^2/2"], ["mv/2"]),
        (r"\(2\frac13\)", ["2 1/3"], ["21/3"]),
        (r"\(2\sqrt{x+1}\)", ["2sqrt(x+1)", "2√(x+1)"], ["2√x+1", "2sqrt(x)+1"]),
        (r"\(\sqrt[3]{2}\)", ["³√2"], ["sqrt(2)", "3sqrt(2)"]),
        (r"\(10^{-3}\)", ["10^-3", "10^(-3)"], ["10-3", "10^3"]),
        (r"\(\pm 2\pi\)", ["+-2pi"], ["2pi"]),
        (r"\(F_{тр}\)", ["Fтр"], ["F"]),
        (r"\(\overline{A}\)", [], ["A", "A-"]),
        (r"\(\vec{a}\)", [], ["a"]),
        (r"\(abcdef\)", ["abcdef"], ["abcdeg"]),
        ("⟦picture:a|cat⟧", [], ["cat", "", "picture a cat"]),
    ],
)
def test_a_key_with_marks_is_met_by_what_a_child_can_type(key, right, wrong):
    for given in right + wrong:
        verdict = judge(given, [key], language="ru", strictness="tolerant")
        assert verdict.right == (given in right), given
        assert not verdict.right or verdict.nearest == key


def test_marks_do_not_make_another_answer():
    assert answer_key("⟦i⟧Mars⟦/i⟧") == answer_key("mars")
    assert answer_key("⟦picture:a⟧") != answer_key("⟦picture:b⟧")
