// An element's words as one would hear them: a passage for each block, and for each language in it.
const BLOCKS = "p, li, h1, h2, h3, dt, dd, div, button, label, legend, option";
const UNHEARD = "[aria-hidden='true'], [hidden], dialog:not([open])";

export function passagesOf(element, leftOut = UNHEARD) {
  const passages = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: parent } = walker.currentNode;
    if (parent.closest(`${UNHEARD}, ${leftOut}`)) continue;
    const block = parent.closest(BLOCKS);
    const { lang } = parent.closest("[lang]");
    const last = passages[passages.length - 1];
    if (last?.block === block && (last.lang === lang || !text.trim())) last.text += text;
    else passages.push({ block, lang, text });
  }
  return passages
    .map(({ lang, text }) => ({ lang, text: text.replace(/\s+/g, " ").trim() }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
