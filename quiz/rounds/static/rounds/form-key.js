// Puts a sent form's key in the page's address, so that Back finds what the form started.
document.addEventListener("submit", ({ target }) => {
  if (!target.elements.form_key) return;
  const address = new URL(location);
  address.searchParams.set("form_key", target.elements.form_key.value);
  history.replaceState(null, "", address);
});

// What <form data-once> started cannot be started again, so the server says where Back leads.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelector("form[data-once]") && location.reload());
