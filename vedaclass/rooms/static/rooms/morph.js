// Turns the page into a new snapshot in place, so that focus, typing and animations survive it.
// Elements are matched by id, else by position: give an id to whatever must start afresh.
const KEPT_BY_THE_PAGE = ["open", "aria-pressed", "tabindex"];

function alike(old, fresh) {
  return old.nodeName === fresh.nodeName && idOf(old) === idOf(fresh);
}

function idOf(node) {
  return node.getAttribute?.("id") ?? "";
}

function morphAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !KEPT_BY_THE_PAGE.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!(old.hasAttribute("data-keep") && fresh.hasAttribute("data-keep"))) {
    morphAttributes(old, fresh);
    morph(old, fresh);
  }
}

export function morph(parent, freshParent) {
  let cursor = parent.firstChild;
  for (const fresh of [...freshParent.childNodes]) {
    let old = cursor;
    // Only an id is worth searching ahead for.
    while (old && idOf(fresh) && !alike(old, fresh)) old = old.nextSibling;
    if (old && alike(old, fresh)) {
      cursor = removeUpTo(cursor, old).nextSibling;
      morphNode(old, fresh);
    } else {
      parent.insertBefore(fresh, cursor);
    }
  }
  removeUpTo(cursor, null);
}

function removeUpTo(node, end) {
  while (node !== end) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
  return end;
}
