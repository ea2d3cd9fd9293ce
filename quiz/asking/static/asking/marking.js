// Marking open answers by keyboard. A mark moves on to the next answer.
const VERDICTS = { "+": "right", "=": "right", "-": "wrong" };
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

document.addEventListener("keydown", (event) => {
  const [verdict, step] = [VERDICTS[event.key], STEPS[event.key]];
  if (!(verdict || step) || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select")) return;
  const rows = [...document.querySelectorAll("[data-marking] .to-mark")].filter((row) => row.offsetParent);
  const current = event.target.closest(".to-mark");
  // On the desk the arrows step through the quiz, until an answer is chosen.
  if (!rows.length || (step && !current && document.querySelector("[data-key~=ArrowDown]") && !rows[0].closest("dialog"))) return;
  event.preventDefault();
  event.stopPropagation();
  // The first key only shows which answer the next one will mark.
  if (!current) return (rows.find((row) => row.matches(".is-later")) ?? rows[0]).focus();
  if (verdict && event.repeat) return;
  if (verdict) current.querySelector(`[value=${verdict}]`).click();
  rows[rows.indexOf(current) + (step ?? 1)]?.focus();
}, true);
