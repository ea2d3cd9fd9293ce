// Putting items in order, by tap or keyboard.
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".ordering [data-moves]");
  if (!button) return;
  const item = button.closest("li");
  // The neighbour moves, so the button keeps the focus.
  if (button.dataset.moves === "up") item.previousElementSibling && item.after(item.previousElementSibling);
  else item.nextElementSibling && item.before(item.nextElementSibling);
  const place = [...item.parentElement.children].indexOf(item) + 1;
  item.closest("fieldset").querySelector("[role=status]").textContent = `${place}. ${item.querySelector(".option-text").textContent}`;
});
