// Enter in an answer goes on to the next one. Leaving the box is what saves it.
document.addEventListener("keydown", (event) => {
  const boxes = [...document.querySelectorAll('.import-entry [name="answer"]')];
  if (event.key !== "Enter" || !boxes.includes(event.target)) return;
  event.preventDefault();
  (boxes[boxes.indexOf(event.target) + 1] ?? document.getElementById("confirm")).focus();
});

// A mend that is still on its way must arrive before the import.
document.addEventListener("htmx:confirm", (event) => {
  const mending = () => document.querySelector(".import-entry .working");
  if (event.target.id !== "import" || !mending()) return;
  event.preventDefault();
  const wait = () => (mending() ? setTimeout(wait, 50) : event.detail.issueRequest(true));
  wait();
});
