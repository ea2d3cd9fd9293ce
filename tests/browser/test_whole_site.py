"""Every page and screen meets WCAG 2.2 AA as far as axe can tell, and none scrolls sideways."""

import re

import pytest

from tests.browser.screens import PHONE, PROJECTORS, WCAG, axe_faults, resize, shot
from tests.site.pages import TOURS, Seen, visitors_of
from tests.site.school import School

# The smallest projector at 200%.
ZOOMED = (512, 384)
PANELS = "button[hx-target='#panel-content']"
# The panels are the same in each phase of a game.
WITH_PANELS = ("/rooms/{lobby}/board/", "veda: board", "underwood: board", "between_rounds: board")
TOO_WIDE = """() => {
  if (document.documentElement.scrollWidth <= innerWidth) return [];
  const past = [...document.querySelectorAll("body *")].filter(
    (each) => each.getBoundingClientRect().right > innerWidth + 1 || each.scrollWidth > innerWidth
  );
  const names = past.slice(-4).map((each) => `${each.localName}.${each.className}`);
  return [`wider than ${innerWidth}: ${names}`];
}"""
# A sticky bar covers whatever is scrolled under it, which axe takes for too small a target.
UNSTICK = """() => document.querySelectorAll("body *").forEach((each) => {
  if (getComputedStyle(each).position === "sticky") each.style.position = "static";
})"""


def faults_on(page, name, usual_size):
    """In Russian, whose words are the longer. A theme changes only colours."""
    faults = []
    for size in (ZOOMED, PHONE):
        resize(page, size)
        faults += page.evaluate(TOO_WIDE)
    resize(page, usual_size)
    page.evaluate(UNSTICK)
    for theme, rules in (("night", WCAG), ("light", ["color-contrast", "link-in-text-block"])):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        faults += [f"{theme}: {fault}" for fault in axe_faults(page, rules)]
    shot(page, re.sub(r"\W+", "-", name).strip("-") or "door")
    return [f"{name}: {' '.join(fault.split())}" for fault in faults]


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_every_page_is_accessible_and_none_scrolls_sideways(open_page, tour):
    school = School(language="ru")
    visitors, devices, faults, looked_at = visitors_of(school), {}, [], set()
    for stop in TOURS[tour](school, visitors):
        seen = Seen(stop.name, visitors[stop.who].get(stop.address, follow=True))
        if not seen.is_whole_page:
            continue
        if stop.who not in devices:
            devices[stop.who] = open_page("about:blank", visitors[stop.who], language="ru")
        page, size = devices[stop.who], PROJECTORS[0] if stop.who == "owner" else PHONE
        page.goto(stop.address)
        page.evaluate("document.fonts.ready")
        faults += faults_on(page, stop.name, size)
        looked_at.add(stop.name)
        for number in range(page.locator(PANELS).count() if stop.name in WITH_PANELS else 0):
            page.reload()
            page.locator(PANELS).nth(number).dispatch_event("click")
            page.locator("dialog[open] #panel-content > *").first.wait_for(state="attached")
            faults += faults_on(page, f"{stop.name}, panel {number}", size)
        page.goto("about:blank")
    assert looked_at
    assert not faults, "\n".join(faults)
