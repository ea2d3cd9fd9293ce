// A test's pages by keyboard. `asking/marking.js` has + and −, and the arrows between answers.
const rows = () => [...document.querySelectorAll(".to-mark")];
const onward = document.getElementById("onward");

function moveOn(row) {
  const next = rows()[rows().indexOf(row) + 1];
  (next ?? onward ?? row).focus();
}

function givePoints(row) {
  row.querySelector("[value=points]").click();
  moveOn(row);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const row = target.closest(".to-mark");
  const box = row?.elements.points;
  if (target === box && key === "Enter") {
    event.preventDefault();
    const points = Number(box.value.replace(",", "."));
    // A refused number keeps the cursor, and the server says why.
    if (box.value.trim() && points >= 0 && points <= box.dataset.most) moveOn(row);
    if (box.value === box.defaultValue || document.activeElement === box) row.querySelector("[value=points]").click();
  } else if (key === "Enter" && target.matches("[data-columns] input")) {
    // Down the column, as in a register. In the last row it saves.
    const cell = target.closest("td");
    const below = cell.parentElement.nextElementSibling?.children[cell.cellIndex].querySelector("input");
    if (below) event.preventDefault();
    below?.select();
  } else if (!target.matches("input, textarea, select")) {
    document.querySelector(`[data-arrow="${CSS.escape(key)}"]`)?.click();
    if (!box || !/^\d$/.test(key) || event.repeat) return;
    // Where ten points or more are possible, one digit may be only the first.
    if (box.dataset.most > 9) return box.select();
    box.value = key;
    if (Number(key) <= box.dataset.most) givePoints(row);
    else row.querySelector("[value=points]").click();
  }
});

// Typed points are sent as soon as she leaves their box.
document.addEventListener("change", ({ target }) => {
  if (target.matches(".to-mark [name=points]") && target.value.trim()) target.form.querySelector("[value=points]").click();
});

// After the last answer to mark, Enter leads to the next question.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.requestConfig?.verb !== "post") return;
  document.getElementById("paper")?.dispatchEvent(new Event("verdict"));
  if (wasWaiting && !document.querySelector(".to-mark.is-later")) onward?.focus({ preventScroll: true });
  wasWaiting = Boolean(document.querySelector(".to-mark.is-later"));
});
let wasWaiting = Boolean(document.querySelector(".to-mark.is-later"));
if (onward) document.querySelector(".to-mark.is-later")?.focus({ preventScroll: true });

// A column of marks typed from paper must not vanish with a tap on a link.
let isUnsaved = false;
document.addEventListener("input", ({ target }) => (isUnsaved ||= Boolean(target.closest("[data-typed-in]"))));
document.addEventListener("submit", ({ target }) => (isUnsaved &&= !target.matches("[data-typed-in]")));
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

// One spare line of the scale at a time.
function showSteps() {
  const steps = [...document.querySelectorAll("[data-step]")];
  const last = steps.findLastIndex((step) => [...step.querySelectorAll("input")].some((input) => input.value));
  steps.forEach((step, at) => (step.hidden = at > last + 1));
}
document.addEventListener("input", showSteps);
showSteps();
