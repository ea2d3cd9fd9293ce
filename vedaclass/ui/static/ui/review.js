// A tick redraws the reading, which must not send its long lists back to their tops.
const review = document.getElementById("review");
const lists = () => [...review.querySelectorAll("ul")];
let scrolled = [];

review.addEventListener("htmx:beforeSwap", () => (scrolled = lists().map((list) => list.scrollTop)));
review.addEventListener("htmx:afterSwap", () => lists().forEach((list, at) => (list.scrollTop = scrolled[at] ?? 0)));
