// Arrow keys and a presenter's clicker turn the atlas's pages.
const WAYS = { ArrowLeft: "prev", ArrowUp: "prev", PageUp: "prev", ArrowRight: "next", ArrowDown: "next", PageDown: "next" };

// Up and down first scroll through a page that is longer than the screen.
function scrolls(key) {
  const { scrollTop, scrollHeight, clientHeight } = document.scrollingElement;
  return key.endsWith("Up") ? scrollTop > 1 : key.endsWith("Down") && scrollTop + clientHeight < scrollHeight - 1;
}

addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey, repeat } = event;
  if (!(key in WAYS) || altKey || ctrlKey || metaKey || repeat || scrolls(key)) return;
  const page = document.querySelector(`a[rel=${WAYS[key]}]`) ?? (WAYS[key] === "next" && document.querySelector(".card-sheet a"));
  if (page) {
    event.preventDefault();
    page.click();
  }
});
