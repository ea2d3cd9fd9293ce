// The matching race. The clock starts at the first tap, and a wrong pair adds to it.
import { play } from "../rooms/sound.js";

const [RED_MS, WATCH_MS] = [700, 10_000];
const [race, track, clock, news, matched] = ["race", "track", "clock", "news", "matched"].map((id) => document.getElementById(id));
const digits = new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: 1, useGrouping: false });
const board = () => track.querySelector(".race-board:not([hidden])");
const isLeft = (tile) => tile.classList.contains("side-1");
let start, ticking, calming, chosen;

const tenths = () => Math.round((performance.now() - start) / 100);
const showTime = (time = tenths()) => (clock.textContent = digits.format(time / 10));

function choose(tile) {
  chosen?.setAttribute("aria-pressed", false);
  chosen = tile;
  chosen?.setAttribute("aria-pressed", true);
}

function calm() {
  clearTimeout(calming);
  race.classList.remove("missed");
  news.textContent = "";
  for (const tile of track.querySelectorAll(".wrong")) tile.classList.remove("wrong");
}

function miss(pair) {
  start -= race.dataset.penalty * 1000;
  for (const tile of pair) tile.classList.add("wrong");
  race.classList.add("missed");
  news.textContent = news.dataset.missed;
  calming = setTimeout(calm, RED_MS);
  play("miss");
}

function match(pair) {
  for (const tile of pair) tile.disabled = true;
  matched.value += 1;
  if (matched.value === matched.max) return finish();
  const done = !board().querySelector(":enabled") && board();
  if (done) [done.hidden, done.nextElementSibling.hidden] = [true, false];
  board().querySelector(":enabled").focus();
  play(done ? "star" : "flip");
}

function finish() {
  clearInterval(ticking);
  showTime((track.elements.tenths.value = tenths()));
  board().hidden = true;
  play("win");
  document.getElementById("send").click();
}

track.addEventListener("click", ({ target }) => {
  const tile = target.closest(".race-tile:enabled");
  if (!tile) return;
  start ??= performance.now();
  ticking ??= setInterval(showTime, 100);
  calm();
  if (!chosen || isLeft(chosen) === isLeft(tile)) return choose(tile === chosen ? null : tile);
  const pair = [chosen, tile];
  choose(null);
  (pair[0].dataset.pair === tile.dataset.pair ? match : miss)(pair);
});

// Up and down walk a column; left and right go to the other one's nearest tile.
document.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || !board()) return;
  event.preventDefault();
  const [tiles, here] = [[...board().querySelectorAll(":enabled")], document.activeElement];
  if (!tiles.includes(here)) return tiles[0].focus();
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const column = tiles.filter((tile) => (isLeft(tile) === isLeft(here)) === Boolean(step));
  const distance = (tile) => Math.abs(tile.offsetTop - here.offsetTop);
  (step ? column.at((column.indexOf(here) + step) % column.length) : column.sort((a, b) => distance(a) - distance(b))[0]).focus();
});

// If the network has dropped, the time can be sent again.
track.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful || (document.getElementById("send").hidden = false));
document.addEventListener("htmx:afterSwap", () => document.getElementById("again")?.focus());

// A test may begin to ask these words while they are on the screen. No network is no reason to stop a race.
async function watch() {
  if (document.hidden || !track.isConnected) return;
  const reply = await fetch(race.dataset.watch, { headers: { "HX-Request": "true" } }).catch(() => null);
  const away = reply?.headers.get("HX-Redirect");
  if (away) location.replace(away);
}
setInterval(watch, WATCH_MS);
document.addEventListener("visibilitychange", watch);
