// A fresh group shows after the last filled one.
document.addEventListener("input", ({ target }) => target.closest(".sorting-groups > fieldset")?.nextElementSibling?.removeAttribute("hidden"));
