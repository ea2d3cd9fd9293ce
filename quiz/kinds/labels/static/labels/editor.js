// Adding, moving and removing the spots of a picture. A line's hidden field holds "x y", in per cent.
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function setUp(box) {
  const { form } = box;
  const picture = box.querySelector(".spots-picture img");
  const adder = box.querySelector("[data-adds-spot]");
  const markers = [...box.querySelectorAll(".spot")];
  const lines = [...box.querySelectorAll(".line")].map((row, at) => (
    { row, marker: markers[at], spot: form.elements[`spot${at}`], label: form.elements[`label${at}`] }
  ));
  const pointOf = (line) => line.spot.value.split(" ").map(Number);
  const freeLine = () => lines.find((line) => !line.spot.value);
  const toLabel = ({ label }) => (label.richField ?? label).focus();

  function draw() {
    const chosen = !form.elements["picture-clear"]?.checked && form.querySelector(".picture-input img")?.src;
    box.classList.toggle("has-picture", Boolean(chosen));
    if (chosen && picture.src !== chosen) picture.src = chosen;
    for (const line of lines) {
      const [x, y] = pointOf(line);
      line.row.hidden = !line.spot.value && !line.label.value;
      line.marker.hidden = !line.spot.value;
      Object.assign(line.marker.style, { left: `${x}%`, top: `${y}%` });
    }
    adder.disabled = !freeLine();
  }

  function write(field, value) {
    if (field.value === value) return;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const move = (line, point) => write(line.spot, point.map((each) => Math.round(Math.min(100, Math.max(0, each)) * 10) / 10).join(" "));

  function pointAt({ clientX, clientY }) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
  }

  function remove(at) {
    for (const [n, line] of [...lines.entries()].slice(at)) {
      for (const name of ["label", "spot"]) write(line[name], lines[n + 1]?.[name].value ?? "");
    }
    adder.focus({ preventScroll: true });
  }

  picture.addEventListener("click", (event) => {
    const line = freeLine();
    if (!line) return;
    move(line, pointAt(event));
    toLabel(line);
  });
  adder.addEventListener("click", () => {
    const line = freeLine();
    move(line, [50, 50]);
    line.marker.focus();
  });
  box.querySelector("[data-chooses-picture]").addEventListener("click", () => form.querySelector(".picture-input [type=file]").click());

  lines.forEach((line, at) => {
    const { marker } = line;
    line.row.querySelector("[data-removes-spot]").addEventListener("click", () => remove(at));
    marker.addEventListener("pointerdown", (down) => {
      // It may be held by its number, so it keeps its distance from the pointer.
      const [start, grip] = [pointOf(line), pointAt(down)];
      marker.setPointerCapture(down.pointerId);
      marker.onpointermove = (event) => move(line, pointAt(event).map((each, axis) => start[axis] + each - grip[axis]));
    });
    marker.addEventListener("lostpointercapture", () => (marker.onpointermove = null));
    marker.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step) move(line, pointOf(line).map((each, axis) => each + step[axis] * (event.shiftKey ? 10 : 1)));
      else if (event.key === "Delete") remove(at);
      else if (event.key === "Enter") toLabel(line);
      else return;
      event.preventDefault();
    });
  });

  // After the editor's own listener, which would show a line that has no spot.
  document.addEventListener("input", draw);
  for (const name of ["picture-changed", "htmx:afterSettle"]) document.addEventListener(name, draw);
  addEventListener("pageshow", draw);
  draw();
}

document.querySelectorAll(".spots").forEach(setUp);
