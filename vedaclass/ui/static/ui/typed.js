// Keeps what a teacher has typed: when she leaves the page, and when her sign-in ends under it.
import { csrfToken, showNotice } from "./page.js";

const template = document.getElementById("signed-out");
const { teacher, who, signIn, waiting, back, gone } = template.dataset;
const failures = document.getElementById("notice").dataset;

// <form data-guarded> asks before its changes are left behind. It has data-unsaved while there are
// any, and a link or button with data-discards gives them up.
let leavesWith = null;

document.addEventListener("input", ({ target }) => target.closest("[data-guarded]")?.toggleAttribute("data-unsaved", true));
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-discards]");
  if (!button) return;
  if (button.type === "reset") button.form.removeAttribute("data-unsaved");
  else leavesWith = button.closest("[data-guarded]") ?? document.querySelector("[data-guarded]");
});
addEventListener("submit", (event) => event.defaultPrevented || (leavesWith = event.target));
addEventListener("beforeunload", (event) => {
  if ([...document.querySelectorAll("[data-unsaved]")].some((form) => form !== leavesWith)) event.preventDefault();
  leavesWith = null;
});

// Synchronous, because a form can be held back only while its submit event lasts.
function get(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.send();
  return request;
}

function isSignedIn() {
  const { status, responseText } = get(who);
  return status !== 200 || responseText === teacher;
}

// <form data-deletable> edits something that another tab may have deleted.
const isGone = (form) => form.matches("[data-deletable]") && get(location.href).status === 404;

function askToSignIn(goOn) {
  if (document.querySelector("dialog.signed-out")) return;
  const dialog = document.body.appendChild(template.content.firstElementChild.cloneNode(true));
  const problem = dialog.querySelector("[role=alert]");
  const refuse = (text) => Object.assign(problem, { textContent: text, hidden: false });
  dialog.addEventListener("close", () => {
    document.body.append(document.getElementById("notice"));
    dialog.remove();
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const body = new URLSearchParams(new FormData(event.target));
      const answer = await fetch(signIn, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() }, redirect: "manual" });
      if (answer.type !== "opaqueredirect" || !isSignedIn()) {
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        return refuse(page.querySelector("[role=alert], .errorlist, main p")?.textContent ?? failures.failed);
      }
    } catch {
      return refuse(failures.offline);
    }
    dialog.close();
    goOn();
  });
  document.getElementById("notice").textContent = "";
  dialog.showModal();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.matches("[method=post]:not([data-signs-out])")) return;
  try {
    if (!isSignedIn()) askToSignIn(() => form.requestSubmit(submitter));
    else if (isGone(form)) showNotice(gone);
    else return;
  } catch {
    showNotice(failures.offline);
  }
  event.preventDefault();
  form.classList.remove("working");
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr, elt, requestConfig } = event.detail;
  if (new URL(xhr.responseURL).pathname !== signIn) {
    if (xhr.getResponseHeader("HX-Redirect")) leavesWith = elt.closest("[data-guarded]");
    if (xhr.status === 404 && elt.closest("[data-deletable]")) showNotice(gone);
    return;
  }
  event.preventDefault();
  // htmx tidies up only after an answer that it has handled.
  elt.classList.remove("working");
  // A dialog would take the keys from under her fingers, so typing only gets a notice.
  if (["click", "submit"].includes(requestConfig.triggeringEvent?.type)) askToSignIn(() => showNotice(back));
  else showNotice(waiting);
});
