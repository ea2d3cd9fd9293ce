// The toolbar, keys, pasting and dropping, for every field with data-rich.
import { csrfToken, showNotice } from "../ui/page.js";
import { buildFormula, showDialog } from "./builder.js";
import { RichField, TABLE_CHANGES } from "./field.js";
import { fromHtml, hasMarks, isChip, parse } from "./marks.js";
import { element } from "./surface.js";
import { toTex } from "./tex.js";

const OWN_MARKS = "text/x-vedaclass";
const KEYS = { KeyB: "b", KeyI: "i", KeyU: "u" };
let lastUsed = null;

const toolbar = () => document.querySelector(".rich-tools");
const isShown = (node) => Boolean(node?.isConnected && node.getClientRects().length);
const fieldAt = (node) => (node instanceof Element ? node : node?.parentElement)?.closest("[data-rich], .rich-surface")?.richField;
const currentField = () => (isShown(lastUsed?.input) ? lastUsed : [...document.querySelectorAll("[data-rich]:enabled")].find(isShown)?.richField);

function findFields() {
  if (!toolbar()) return;
  toolbar().hidden = false;
  for (const input of document.querySelectorAll("[data-rich]:enabled")) (input.richField ??= new RichField(input)).refresh();
  showState();
}

function showState() {
  const field = currentField();
  if (!field || !toolbar()) return;
  const { styles, block } = field;
  const inPlainBox = document.activeElement.matches(":is(textarea, [type=text], [type=number]):not([data-rich], dialog *)");
  for (const button of toolbar().querySelectorAll("button")) {
    const { style, block: name, table, act } = button.dataset;
    if (style || name) button.setAttribute("aria-pressed", style ? styles.includes(style) : block === name);
    if (table) button.hidden = block !== "table";
    const cannot = name || act === "table" ? !field.hasBlocks || block === "table" : act === "picture" && !field.hasPictures;
    button.disabled = inPlainBox || cannot;
  }
}

async function send(address, name, value) {
  const body = new FormData();
  body.set(name, value);
  const answer = fetch(address, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } });
  return answer.then((each) => each.json()).catch(() => ({ problem: document.getElementById("notice").dataset.failed }));
}

async function addPictures(field, files) {
  const button = toolbar().querySelector("[data-act=picture]");
  for (const [at, file] of [...files].entries()) {
    button.classList.add("working");
    const { marks, problem } = await send(toolbar().dataset.upload, "picture", file);
    button.classList.remove("working");
    if (problem) showNotice(problem);
    else field.insert(at && field.input.dataset.rich === "lines" ? `\n${marks}` : marks);
  }
}

// The server tells TeX from prices, by the same rule as in an imported file.
async function pasteText(field, text) {
  const { marks = text } = await send(toolbar().dataset.paste, "text", text);
  if (field.surface || hasMarks(marks) || document.activeElement !== field.input) field.insert(marks);
  else document.execCommand("insertText", false, text);
}

function describePicture(field, mark) {
  const done = field.hold();
  const dialog = showDialog("picture-dialog", done);
  const [, name, description = ""] = mark.match(/^⟦picture:([^|]*)(?:\|(.*))?⟧$/);
  const box = Object.assign(dialog.querySelector("input"), { value: description });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close("done");
    const words = box.value.replace(/[⟦⟧]/g, "").trim();
    done(event.submitter?.name === "remove" ? "" : `⟦picture:${name}${words && `|${words}`}⟧`);
  });
}

function openChip(field, mark) {
  if (mark.startsWith("\\(")) buildFormula(mark.slice(2, -2), field.hold());
  else if (mark.startsWith("⟦picture:")) describePicture(field, mark);
}

function chosenChip(field) {
  const [, unit, more] = parse(field.selected());
  return isChip(unit) && !more ? unit.mark : "";
}

const ACTS = {
  // Selected words start the formula, with their indices.
  formula(field) {
    const texOf = (text) => (text.startsWith("\\(") ? text.slice(2, -2) : text[0] === "⟦" ? { "⟦sub⟧": "_{", "⟦sup⟧": "^{", "⟦/sub⟧": "}", "⟦/sup⟧": "}" }[text] ?? "" : toTex([text]));
    field.open();
    if (/⟦(picture:|\d|\|)|\n/.test(field.selected())) getSelection().collapseToEnd();
    buildFormula(field.selected().split(/(\\\(.+?\\\)|⟦.*?⟧)/).map(texOf).join(""), field.hold());
  },
  picture(field) {
    const chooser = element("input", "", { type: "file", accept: "image/*,.heic,.heif", multiple: true });
    chooser.addEventListener("change", () => addPictures(field, chooser.files));
    chooser.click();
  },
  table: (field) => field.addTable(),
};

// The field keeps its caret while a button is pressed.
document.addEventListener("mousedown", (event) => event.target.closest(".rich-tools") && event.preventDefault());

document.addEventListener("click", (event) => {
  const { target } = event;
  const [chip, labelled] = [target.closest(".rich-chip"), target.closest("label")?.control?.richField];
  if (chip) {
    const field = fieldAt(chip);
    field.choose(chip);
    openChip(field, chip.dataset.mark);
  } else if (labelled?.surface && !fieldAt(target)) labelled.focus();
  if (labelled?.surface) event.preventDefault();
  const [button, field] = [target.closest(".rich-tools button"), currentField()];
  if (!button || !field) return;
  const { style, block, table, act } = button.dataset;
  if (style) field.toggleStyle(style);
  else if (block) field.toggleBlock(block);
  else if (table) field.changeTable(TABLE_CHANGES[table]);
  else ACTS[act](field);
  showState();
});

// By the key's place, so that it works in the Russian layout too.
document.addEventListener("keydown", (event) => {
  const field = fieldAt(event.target);
  if (!field) return;
  const code = (event.ctrlKey || event.metaKey) && !event.altKey && event.code;
  if (KEYS[code] && !event.shiftKey) field.toggleStyle(KEYS[code]);
  else if (event.target !== field.surface) return;
  else if (code === "KeyZ" || code === "KeyY") field.undo(code === "KeyZ" && !event.shiftKey);
  else if (event.key === "Enter" && /^(\\|⟦p)/.test(chosenChip(field))) openChip(field, chosenChip(field));
  else if (event.key !== "Tab" || !field.stepInTable(!event.shiftKey)) return;
  event.preventDefault();
  showState();
}, true);

for (const type of ["copy", "cut"]) {
  document.addEventListener(type, (event) => {
    const field = fieldAt(event.target);
    const marks = field?.surface && field.selected();
    if (!marks) return;
    event.preventDefault();
    event.clipboardData.setData(OWN_MARKS, marks);
    event.clipboardData.setData("text/plain", marks.replaceAll("⟦|⟧", "\t").replace(/⟦.*?⟧/g, ""));
    if (type === "cut") field.insert("");
  });
}

// A picture that no text takes goes to the form's own picture field: the nearest, or else the first.
function pictureChooser(target) {
  const near = target.closest(".field")?.querySelector(".picture-input [type=file]");
  return near ?? [...document.querySelectorAll(".picture-input [type=file]")].find(isShown);
}

function receive(event, data) {
  const target = event.target instanceof Element ? event.target : event.target.parentElement;
  if (target.closest("dialog")) return;
  const [field, text] = [fieldAt(target), data.getData("text/plain")];
  const html = data.getData("text/html");
  // Word sends a picture of copied words along with them.
  if (data.files.length && !(text.trim() && html)) {
    event.preventDefault();
    const chooser = pictureChooser(target);
    if (field?.hasPictures) addPictures(field, data.files);
    else if (chooser) {
      const one = new DataTransfer();
      one.items.add(data.files[0]);
      chooser.files = one.files;
      for (const type of ["input", "change"]) chooser.dispatchEvent(new Event(type, { bubbles: true }));
    }
  } else if (field) {
    const isCode = field.block === "pre" || field.styles.includes("code");
    const marks = data.getData(OWN_MARKS) || (!isCode && fromHtml(html)) || text;
    const mayBeTex = !isCode && !data.getData(OWN_MARKS) && /\$[^]+\$|\\\[/.test(marks);
    if (!field.surface && !hasMarks(marks) && !mayBeTex) return;
    event.preventDefault();
    if (mayBeTex) pasteText(field, marks);
    else if (marks) field.insert(marks);
  }
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("drop", (event) => event.dataTransfer.files.length && receive(event, event.dataTransfer));
// Otherwise a picture dropped beside its field would replace the page.
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("dragstart", (event) => fieldAt(event.target)?.surface && event.preventDefault());

document.addEventListener("focusin", ({ target }) => {
  lastUsed = fieldAt(target) ?? lastUsed;
  showState();
});
document.addEventListener("focusout", showState);
document.addEventListener("selectionchange", () => {
  lastUsed?.look();
  showState();
});
document.addEventListener("input", ({ target, isTrusted }) => (target.richField?.surface || !isTrusted) && target.richField?.refresh());
document.addEventListener("change", ({ target }) => target.richField?.refresh());
document.addEventListener("htmx:afterSettle", findFields);
addEventListener("pageshow", findFields);
findFields();
