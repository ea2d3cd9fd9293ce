// Arrow keys move between the desks of the seating plan.
const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

document.addEventListener("keydown", (event) => {
  const way = WAYS[event.key];
  if (!way || !event.target.closest?.("#seating")) return;
  event.preventDefault();
  const [, row, column] = event.target.id.split("-").map(Number);
  document.getElementById(`desk-${row + way[0]}-${column + way[1]}`)?.focus();
});
