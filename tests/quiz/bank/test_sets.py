from dataclasses import replace

from quiz.reports.follow_up import make_set_of_missed
from tests.cast import make_class, make_set
from tests.quiz.bank.questions import EVERY_KIND, MOON, OUTWARDS, RED, STAR, YEAR, log, plain


def test_a_set_keeps_every_kind_as_it_was_given(owner):
    made = make_set(owner, "Sky " * 50, "en", EVERY_KIND)
    assert plain(made) == EVERY_KIND
    assert (made.owner, len(made.title)) == (owner, 120)


def test_only_what_the_set_lacks_is_added(owner):
    made = make_set(owner, "Sky", "en", [RED, STAR, RED])
    shuffled = replace(RED, text="which  planet is RED?", options=RED.options[::-1])
    assert made.add_questions([MOON, shuffled, STAR, MOON]) == 1
    assert plain(made) == [RED, STAR, MOON]


def test_another_picture_or_order_makes_another_question(owner):
    backwards = replace(OUTWARDS, options=OUTWARDS.options[::-1])
    questions = [RED, replace(RED, picture="a" * 32), OUTWARDS, backwards]
    assert plain(make_set(owner, "Sky", "en", questions)) == questions


def test_what_was_missed_becomes_a_set_as_it_was_asked(owner):
    red, star, year = make_set(owner, "Sky", "ru", [RED, STAR, YEAR]).questions.all()
    fifth = make_class(owner)
    for question, right in [(red, True), (red, False), (star, False), (year, True)]:
        log(fifth, question, right)
    star.delete()
    made = make_set_of_missed(owner, "Again", fifth.answers.missed())
    assert (plain(made), made.language) == ([STAR, RED], "ru")


def test_rewriting_keeps_the_ids_of_options(owner):
    stored = make_set(owner, "Sky", "en", [RED]).questions.get()
    ids = {each.text: each.id for each in stored.plain().options}
    typed_again = tuple(replace(each, id=0) for each in RED.options[::-1])
    stored.rewrite(replace(RED, options=typed_again)).refresh_from_db()
    assert stored.plain().options == typed_again
    assert {each.text: each.id for each in stored.plain().options} == ids


def test_a_copy_has_its_own_questions(owner, colleague):
    original = make_set(owner, "Sky", "en", EVERY_KIND)
    copy = original.copy_for(colleague)
    original.questions.all().delete()
    assert plain(copy) == EVERY_KIND
