// The server refuses a request with too many files whole, so say it before anything is sent.
document.addEventListener("input", ({ target: photos }) => {
  if (!photos.dataset.most) return;
  const tooMany = photos.files.length > photos.dataset.most;
  if (tooMany) photos.value = "";
  photos.setCustomValidity(tooMany ? photos.dataset.tooMany : "");
  photos.reportValidity();
  photos.addEventListener("blur", () => photos.setCustomValidity(""), { once: true });
});
