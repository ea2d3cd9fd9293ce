"""Writing formulas, formatting, pictures and passages with the toolbar."""

import base64
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.decks.models import Deck
from quiz.questions import Kind, Option, Question
from tests.browser.screens import PHONE, PROJECTORS, assert_accessible, assert_fits, shot
from tests.cast import make_set
from tests.quiz.bank.questions import RED, plain
from vedaclass.folders import FIXTURES
from vedaclass.richtext.checking import problems
from vedaclass.richtext.markup import formula, pictures_in

pytestmark = pytest.mark.slow

MARS = FIXTURES / "pictures/veda-universe/mars.webp"
HAND_OVER = """(target, [type, texts, picture]) => {
  const data = new DataTransfer();
  for (const [kind, text] of Object.entries(texts)) data.setData(kind, text);
  if (picture) data.items.add(new File([Uint8Array.from(atob(picture), (c) => c.charCodeAt())], "a.webp"));
  const how = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  target.dispatchEvent(type === "paste" ? new ClipboardEvent(type, how) : new DragEvent(type, how));
}"""  # noqa: E501


def hand_over(target, how="paste", text="", html="", picture=b""):
    texts = {"text/plain": text, "text/html": html}
    target.evaluate(HAND_OVER, [how, texts, base64.b64encode(picture).decode()])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def click(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def more(page, name):
    page.locator(".rich-tools summary").click()
    click(page, name)


@pytest.fixture
def made(teacher):
    return make_set(teacher, "Physics", "en", [])


@pytest.fixture
def page(open_page, teacher, made):
    opened = open_page(f"/questions/sets/{made.pk}/new/", teacher)
    opened.locator("[name=text]").click()
    return opened


def test_a_formula_is_built_from_shapes_and_reopened(page, made):
    text = page.locator("[name=text]")
    page.keyboard.type("Find ")
    click(page, "Formula")
    page.keyboard.type("v=")
    click(page, "Root", "Fraction")
    page.keyboard.type("9,8")
    press(page, "Enter")
    expect(page.locator(".formula-result")).to_contain_text("Fill in the empty box")
    page.keyboard.type("R^2")
    press(page, "ArrowRight")
    click(page, "α")
    expect(page.locator(".formula-result svg").first).to_be_visible()
    shot(page, "formula-builder")
    assert_accessible(page)
    press(page, "Enter")
    expect(text).to_have_value(r"Find \(v=\sqrt{\frac{9{,}8}{R^{2}\alpha}}\)")
    press(page, "ArrowLeft", "Backspace", "Space", "ArrowRight")
    page.keyboard.type(" now")
    page.locator(".rich-chip").click()
    page.keyboard.type("+1\n")
    expect(text).to_have_value(r"Find \(v=\sqrt{\frac{9{,}8}{R^{2}\alpha}}+1\) now")
    expect(page.locator("#preview .formula svg").first).to_be_visible()
    press(page, "Backspace")
    expect(text).to_have_value("Find  now")
    press(page, "Control+z")
    page.locator("[name=option0]").click()
    click(page, "Formula", "Chemistry")
    page.keyboard.type("H2O\n")
    expect(page.locator("[name=option0]")).to_have_value(r"\(\ce{H2O}\)")
    page.keyboard.type("\nplain")
    page.get_by_role("radio", name="Option 1 is right").check()
    click(page, "Save")
    expect(page.get_by_text("Question 1 is saved.")).to_be_visible()
    (question,) = plain(made)
    assert question.text.endswith(r"+1\) now")
    assert (question.right, question.wrong) == ([r"\(\ce{H2O}\)"], ["plain"])


def test_styles_lists_tables_and_undo(page):
    text = page.locator("[name=text]")
    page.keyboard.type("Is ")
    press(page, "Control+b")
    page.keyboard.type("not")
    press(page, "Control+b")
    page.keyboard.type(" so")
    press(page, "Shift+ArrowLeft", "Shift+ArrowLeft", "Control+i")
    expect(text).to_have_value("Is ⟦b⟧not⟦/b⟧ ⟦i⟧so⟦/i⟧")
    press(page, "Control+z")
    expect(text).to_have_value(first := "Is ⟦b⟧not⟦/b⟧ so")
    press(page, "End", "Enter")
    more(page, "Numbered list")
    page.keyboard.type("one\ntwo\n\n")
    more(page, "Table")
    press(page, "t", "Tab", "1", "Tab", "s", "Tab", "5")
    more(page, "Add a column")
    page.keyboard.type("x")
    press(page, "Backspace", "Backspace", "7")
    table = "⟦table⟧t⟦|⟧1⟦|⟧\ns⟦|⟧5⟦|⟧7⟦/table⟧"
    expect(text).to_have_value(f"{first}\n⟦numbers⟧one\ntwo⟦/numbers⟧\n{table}\n")
    shot(page, "formatted")
    press(page, "Control+a", "Delete")
    expect(text).to_have_value("")
    press(page, "Control+z")
    expect(page.locator(".rich-cell")).to_have_count(6)


def test_pasting_and_dropping(page):
    text = page.locator("[name=text]")
    hand_over(text, text="$5 or $6 ")
    expect(text).to_have_value("$5 or $6 ")
    expect(page.locator(".rich-surface")).to_have_count(0)
    hand_over(text, text=r"$x^2$ \[\frac{1}{2\]")
    expect(page.locator(".rich-chip.is-broken")).to_have_count(1)
    hand_over(text, text="102", html='<p style="color:red">10<sup>2</sup></p>')
    expect(text).to_have_value(r"$5 or $6 \(x^2\) \(\frac{1}{2\)10⟦sup⟧2⟦/sup⟧")
    hand_over(page.locator("[name=option1]"), "drop", picture=MARS.read_bytes())
    page.locator(".rich-chip img").click()
    page.keyboard.type("A red ball\n")
    assert page.locator("[name=option1]").input_value().endswith("|A red ball⟧")
    hand_over(page.locator("[name=option0]"), picture=b"no picture")
    expect(page.locator("#notice")).to_contain_text("cannot be read as a picture")
    hand_over(page.locator("h1"), picture=MARS.read_bytes())
    expect(page.locator(".picture-input img")).to_be_visible()
    click(page, "Save")
    expect(page.locator(".note.error")).to_contain_text("a curly bracket has no pair")
    assert pictures_in(page.locator("[name=option1]").input_value())
    page.locator(".is-broken").click()
    expect(page.locator("dialog textarea")).to_be_focused()
    press(page, "Control+End", "}")
    expect(page.locator("[data-shape=fraction]")).to_be_visible()
    click(page, "Done")
    expect(page.locator(".is-broken")).to_have_count(0)


def test_what_is_reopened_is_written_back_the_same(page):
    formulas = [
        r"\frac{-b\pm \sqrt{b^{2}-4ac}}{2a}",
        r"\sqrt[3]{x}^{2}_{1}",
        r"{}^{235}_{92}U",
        r"\vec{F}_{\text{тр}}=\overrightarrow{AB}",
        r"\begin{cases}x+y=1 \\ \left|x\right|\le 2\end{cases}",
        r"\tg 30^{\circ}\approx 0{,}58\text{ m/s}",
        r"\ce{2H2 + O2 -> 2H2O}",
        r"\left(\overline{x}\right)^{2}\%",
    ]
    texts = [
        "a ⟦b⟧b⟦i⟧c⟦/i⟧⟦/b⟧ ⟦1⟧ 😀 ⟦picture:x|y⟧",
        "⟦pre⟧if x:\n    \\(y\\)⟦/pre⟧\nthen\n⟦list⟧a\nb⟦/list⟧",
        "⟦table⟧a⟦|⟧\\(x\\)\n⟦|⟧d⟦/table⟧",
    ]
    again = """async ([formulas, texts]) => {
      const beside = (name) => import(new URL(name, document.querySelector("[src*=toolbar]").src));
      const [{ toTex, fromTex }, { parse, write }] = await Promise.all(["tex.js", "marks.js"].map(beside));
      const joined = (row) => row.reduce((parts, part) => {
        if (part.name) return [...parts, { ...part, rows: part.rows.map(joined) }, ""];
        return [...parts.slice(0, -1), parts.at(-1) + part];
      }, [""]);
      return [formulas.map((tex) => toTex(joined(fromTex(tex)))), texts.map((text) => write(parse(text)))];
    }"""  # noqa: E501
    assert page.evaluate(again, [formulas, texts]) == [formulas, texts]
    click(page, "Formula")
    for key in page.locator("[data-keys] button").all():
        key.dispatch_event("click")
    formulas.append(page.locator("dialog textarea").input_value())
    assert [problems(formula(tex)) for tex in formulas] == [[]] * len(formulas)


@pytest.mark.parametrize(("language", "size"), [("ru", PROJECTORS[0]), ("ru", PHONE)])
def test_a_passage_is_picked_and_everything_fits(open_page, teacher, language, size):
    passage = "Мяч брошен вверх со скоростью \\(v_0=20\\) м/с.\n⟦table⟧t⟦|⟧1\nh⟦|⟧15⟦/table⟧"
    options = (Option(r"\(\frac{v_0^2}{2g}\)"), Option(r"\(\sqrt{2gh}\)", False))
    first = Question(Kind.CHOICE, r"Чему ⟦b⟧равна⟦/b⟧ высота \(h\)?", options, passage=passage)
    made = make_set(teacher, "Физика", "ru", [first, RED, replace(first, text="А?", passage="")])
    last = made.questions.last()
    page = open_page(f"/questions/{last.pk}/", teacher, size=size, language=language)
    page.locator("#passage summary").click()
    page.locator("[name=passage_of]").select_option(index=1)
    expect(page.locator("#passage .rich-cell")).to_have_count(4)
    page.evaluate("scrollTo(0, 0)")
    assert_fits(page)
    if size == PHONE:  # Elsewhere the Save bar lies over whatever has scrolled under it.
        assert_accessible(page)
    shot(page, f"passage-{size[0]}")
    page.locator(".line .rich-chip").first.click()
    expect(page.locator(".formula-result svg").first).to_be_visible()
    shot(page, f"formula-{size[0]}")
    press(page, "Escape")
    page.locator(".under .primary").click()
    expect(page.locator(".group-passage")).to_have_count(1)
    assert_fits(page)
    assert_accessible(page)
    shot(page, f"group-{size[0]}")
    assert [each.passage for each in plain(made)] == [passage, passage, ""]


def test_a_card_takes_a_formula_and_a_pasted_picture(open_page, teacher):
    deck = Deck.objects.starter().get(key="times-tables", language="en").copy_for(teacher)
    card = deck.cards.first()
    page = open_page(f"/decks/{deck.pk}/cards/{card.key}/", teacher)
    page.locator("[name=name]").fill("")
    click(page, "Formula", "Fraction")
    press(page, "1", "ArrowDown", "2", "Enter")
    expect(page.locator("#preview .formula svg").first).to_be_visible()
    hand_over(page.locator(".rich-surface"), picture=MARS.read_bytes())
    expect(page.locator("#preview img").first).to_be_visible()
    shot(page, "card-formula")
    expect(page.locator("[name=name]")).to_have_value(r"\(\frac{1}{2}\)")


def test_an_option_becomes_a_table_or_code(page, made):
    hand_over(page.locator("[name=text]"), text=r"s/\(a\)/b/")
    press(page, "Control+a")
    more(page, "Code in a line")
    expect(page.locator(".rich-chip")).to_have_count(0)
    page.locator("[name=option0]").click()
    more(page, "Table")
    page.keyboard.type("a")
    for letter in "bcd":
        press(page, "Tab", letter)
    page.locator("[name=option1]").click()
    more(page, "Lines of code")
    page.keyboard.type("if x:\n  go()")
    page.get_by_role("radio", name="Option 1 is right").check()
    click(page, "Save")
    expect(page.get_by_text("Question 1 is saved.")).to_be_visible()
    (question,) = plain(made)
    assert question.text == r"⟦code⟧s/\(a\)/b/⟦/code⟧"
    assert question.right == ["⟦table⟧a⟦|⟧b\nc⟦|⟧d⟦/table⟧"]
    assert question.wrong == ["⟦pre⟧if x:\n  go()⟦/pre⟧"]
