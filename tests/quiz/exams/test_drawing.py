from random import Random

from quiz.exams.drawing import Lot, draw


def test_every_draw_has_as_many_questions_and_points_and_keeps_passages_together():
    chance = Random(1)
    for _ in range(60):
        passages = sorted(chance.choices(["", "", "", "A", "B", "C"], k=chance.randint(1, 15)))
        lots = [Lot(at, x, (chance.randint(1, 3), False)) for at, x in enumerate(passages)]
        size = chance.randint(1, len(lots))
        papers = [draw(lots, size, seed) for seed in "abcde"]
        assert {len(set(paper)) for paper in papers} == {size}
        assert len({sum(lots[at].worth[0] for at in paper) for paper in papers}) == 1
        for paper in papers:
            for passage in "ABC":
                own = [at for at in paper if passages[at] == passage]
                assert not own or paper[paper.index(own[0]) :][: len(own)] == sorted(own)


def test_pupils_get_orders_and_draws_of_their_own_in_the_sets_proportions():
    lots = [Lot(at, "", (2 if at < 5 else 1, False)) for at in range(20)]
    assert len({tuple(draw(lots, None, seed)) for seed in "abcde"}) == 5
    papers = {frozenset(draw(lots, 8, seed)) for seed in "abcde"}
    assert len(papers) == 5
    assert {sum(at < 5 for at in paper) for paper in papers} == {2}
