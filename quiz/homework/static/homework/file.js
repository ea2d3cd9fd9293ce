// The homework file's script. It gathers the answers and shows the keys; only the laptop marks.
(() => {
  const one = (selector, within = document) => within.querySelector(selector);
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
  const make = (tag, parent, props) => parent.appendChild(Object.assign(document.createElement(tag), props));
  const data = one("main").dataset, store = `homework-${data.tag}`, name = one("#name");
  const spoken = (node) => {
    const copy = node.cloneNode(true);
    for (const each of all("img, .formula", copy)) each.replaceWith(each.alt || each.getAttribute("aria-label"));
    return copy.textContent;
  };

  function typed(parent, tag, label) {
    const field = make(tag, parent, { maxLength: tag === "input" ? 200 : 1500, placeholder: data.answer, autocomplete: "off" });
    if (tag === "textarea") field.rows = 5;
    else for (const help of ["autocorrect", "autocapitalize"]) field.setAttribute(help, "off");
    field.spellcheck = false;
    field.setAttribute("aria-label", label);
    return field;
  }

  // A part is a field, or a group of ticks, with its options and the place for its key.
  const tasks = all("section").map((section, at) => {
    const { shape, unit } = section.dataset, shared = all(":scope > .options > li", section), slots = all(".slots > li", section);
    const label = `${data.answer} ${at + 1}`;
    section.id = `q${at + 1}`;
    if (shape === "one" || shape === "several") {
      if (shape === "several") one("h2", section).after(make("p", section, { textContent: data.several }));
      const ticks = shared.map((option) => {
        const inside = Array.from(option.childNodes), row = make("label", option);
        row.append(...inside);
        return make("input", row, { type: shape === "one" ? "radio" : "checkbox", name: section.id });
      });
      return { section, ticks, parts: [{ home: section, options: shared }] };
    }
    if (!slots.length) {
      const field = typed(section, shape === "essay" ? "textarea" : "input", label);
      if (unit) field.placeholder += `, ${unit}`;
      return { section, parts: [{ home: section, options: [], field }] };
    }
    if (shape === "slots" && !one(".diagram", section) && !slots[0].hasChildNodes()) {
      one(".slots", section).before(make("p", section, { textContent: data.order }));
    }
    const parts = slots.map((home, slot) => {
      const options = "shared" in home.dataset ? shared : all(".options > li", home);
      if (!options.length) return { home, options, field: typed(home, "input", `${label}.${slot + 1}`) };
      const field = make("select", home);
      field.setAttribute("aria-label", `${label}.${slot + 1}`);
      field.append(new Option("…", ""), ...options.map((each, place) => new Option(spoken(each), place)));
      return { home, options, field };
    });
    return { section, parts };
  });
  const fields = all("section input, section select, section textarea").concat(name);
  const isTick = (field) => field.type === "radio" || field.type === "checkbox";
  const entries = ({ ticks, parts }) =>
    ticks ? ticks.map((tick, at) => (tick.checked ? `${at}` : "")).filter(Boolean) : parts.map(({ field }) => field.value.trim());
  // Only letters, so that a messenger finds no markup or link in it.
  const child = () => name.value.normalize().replace(/[^a-zA-Z\u00c0-\u02af\u0370-\u1fff\u3040-\ud7af-]+/g, " ").replace(/-+/g, "-").trim();

  // codes.py reads this.
  function reply() {
    const tidy = (entry) => entry.replace(/[\x00-\x09\x0b-\x1f]/g, " ");
    const text = [child(), ...tasks.map((task) => entries(task).map(tidy).join("\x1f"))].join("\x1e");
    let bits = "", check = 0;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      const bytes = unit < 128 ? [unit] : unit >= 0x400 && unit < 0x47f ? [unit - 0x380] : [255, unit >> 8, unit & 255];
      for (const byte of bytes) bits += byte.toString(2).padStart(8, "0");
    }
    const body = bits.match(/.{1,5}/g).map((five) => data.letters[parseInt(five.padEnd(5, "0"), 2)]).join("");
    for (const letter of data.tag + body) check = (check * 131 + letter.charCodeAt(0)) % 1048573;
    return `${child()} HW-${data.tag}-${[0, 5, 10, 15].map((shift) => data.letters[(check >> shift) & 31]).join("")}${body}`;
  }

  function showKeys() {
    const keys = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(data.keys), (sign) => sign.charCodeAt(0))));
    tasks.forEach(({ section, ticks, parts }, at) => {
      const [right, why] = keys[at];
      parts.forEach(({ home, options }, slot) => {
        const own = ticks ? right : [right[slot]];
        if (own[0] === "") return;
        const key = make("div", home, { className: "key" });
        make("small", key, { textContent: section.dataset.shape === "essay" ? data.model : data.key });
        // The keys are HTML that the laptop has escaped.
        for (const each of own) make("div", key, { innerHTML: options.length ? one("span", options[each]).innerHTML : each });
      });
      if (why) make("div", section, { className: "why", innerHTML: why });
    });
  }

  // Brothers and sisters take turns on one phone, and `earlier` keeps their replies.
  let sent = "", earlier = [];
  function draw() {
    for (const field of fields.filter(isTick)) field.parentNode.classList.toggle("chosen", field.checked);
    one("#who").hidden = one("#end").hidden = Boolean(sent);
    one("#earlier").hidden = !earlier.length;
    const list = one("#earlier div");
    for (const value of earlier.slice(list.children.length)) make("textarea", list, { value, readOnly: true, ariaLabel: one("summary").textContent });
    if (one("#reply").value === sent) return;
    for (const field of fields) field.disabled = Boolean(sent);
    for (const key of all(".key, .why")) key.remove();
    one("#reply").value = sent;
    one("#copy").textContent = copying;
    one("#done").hidden = !sent;
    if (sent) showKeys();
  }
  function load() {
    try {
      const kept = JSON.parse(localStorage.getItem(store));
      if (kept.values.length !== fields.length) return;
      fields.forEach((field, at) => (field[isTick(field) ? "checked" : "value"] = kept.values[at]));
      sent = kept.sent;
      earlier = kept.earlier || [];
    } catch (error) {
      // Nothing is kept yet, or this viewer has no storage.
    }
  }
  function save() {
    try {
      localStorage.setItem(store, JSON.stringify({ sent, earlier, values: fields.map((field) => (isTick(field) ? field.checked : field.value)) }));
    } catch (error) {
      // The answers then last as long as the page.
    }
    draw();
  }

  const finish = one("#finish"), finishing = finish.textContent, open = one("#open"), copying = one("#copy").textContent;
  for (const event of ["input", "change"]) {
    document.addEventListener(event, () => {
      open.hidden = one("#nameless").hidden = one("#taken").hidden = true;
      finish.textContent = finishing;
      save();
    });
  }
  addEventListener("storage", () => (load(), draw()));
  finish.onclick = (event) => {
    if (!child().replace(/[- ]/g, "")) {
      one("#nameless").hidden = false;
      return name.focus();
    }
    if (earlier.some((each) => each.toLowerCase().startsWith(`${child()} HW-`.toLowerCase()))) {
      one("#taken").hidden = false;
      return name.focus();
    }
    // A double tap must not answer the warning.
    if (event.detail > 1) return;
    const isOpen = (task) => !entries(task).length || entries(task).includes("");
    const unfinished = tasks.filter(isOpen);
    if (unfinished.length && open.hidden) {
      const list = Object.assign(one("span", open), { textContent: "" });
      for (const { section } of unfinished) make("a", list, { href: `#${section.id}`, textContent: section.id.slice(1) });
      open.hidden = false;
      finish.textContent = finish.dataset.anyway;
      return;
    }
    sent = reply();
    save();
    one("#done").focus();
    scrollTo(0, 0);
  };
  one("#another").onclick = (event) => {
    if (event.detail > 1) return;
    earlier.push(sent);
    sent = "";
    for (const field of fields) field[isTick(field) ? "checked" : "value"] = "";
    open.hidden = true;
    finish.textContent = finishing;
    save();
    name.focus();
  };
  one("#copy").onclick = ({ target }) => {
    const copied = () => (target.textContent = target.dataset.done);
    one("#reply").select();
    one("#reply").setSelectionRange(0, sent.length);
    if (document.execCommand("copy")) copied();
    else if (navigator.clipboard) navigator.clipboard.writeText(sent).then(copied, () => {});
  };
  load();
  draw();
  document.documentElement.className = "live";
})();
