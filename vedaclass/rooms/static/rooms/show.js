// The board's show. It plays what a snapshot has newly brought; docs/show.md lists the markup.
import { celebrate, countUp, finishCounts, fly, lift, mayMove, scoreOf, stopMoving } from "./motion.js";
import { followTimer } from "./music.js";
import { hush, isAudible, play } from "./sound.js";

const screen = document.getElementById("screen");
// By game or quiz, since one may interrupt another and come back.
const remembered = new Map();
let news = null;

function read(page) {
  const counter = page.querySelector("#assets [data-moves]");
  const scores = new Map([...page.querySelectorAll("[data-score]")].map((each) => [each.dataset.score, scoreOf(each)]));
  const [cue, flight] = ["[data-sound]", "[data-fly]"].map((selector) => page.querySelector(selector));
  return {
    activity: counter?.id, moves: +counter?.dataset.moves, scores,
    cue: cue?.id, sound: cue?.dataset.sound, flight: flight?.id, cards: flight?.dataset.fly, homes: flight?.dataset.to,
  };
}

function remember(state) {
  const scores = new Map([...(remembered.get(state.activity)?.scores ?? []), ...state.scores]);
  remembered.set(state.activity, { ...state, scores });
}

addEventListener("morphing", ({ detail: page }) => {
  finishCounts();
  const now = read(page);
  const before = remembered.get(now.activity);
  remember(now);
  const undone = now.moves < before?.moves;
  if (undone) [stopMoving, hush].forEach((stop) => stop());
  if (undone || !before) {
    // A game that is taken up again has old news, but a question is new.
    news = !undone && now.sound === "ask" ? { sound: "ask" } : null;
    return;
  }
  const flies = mayMove() && now.cards && now.flight !== before.flight;
  news = { sound: now.cue !== before.cue && now.sound, scores: before.scores, flight: flies && now, lifted: flies ? lift(now.cards) : [] };
});

function move({ sound, scores, flight, lifted }) {
  if (flight) {
    const cards = lifted.length ? lifted : lift(flight.cards);
    for (const home of screen.querySelectorAll("[data-home]")) {
      if (flight.homes.split(" ").includes(home.dataset.home)) fly(cards, home);
    }
  }
  for (const each of screen.querySelectorAll("[data-score]")) {
    const from = sound === "end" && each.closest(".finale") ? 0 : scores?.get(each.dataset.score) ?? (sound ? 0 : NaN);
    if (scoreOf(each) > from) countUp(each, from, flight);
  }
  const finale = screen.querySelector(".finale");
  if (sound === "end" && finale) celebrate(finale);
}

addEventListener("morphed", () => {
  if (news?.sound) play(news.sound);
  if (news && mayMove()) move(news);
  news = null;
  followTimer();
});

new MutationObserver(() => {
  if (!isAudible()) hush();
  if (!mayMove()) stopMoving();
}).observe(document.documentElement, { attributeFilter: ["data-sound", "data-motion"] });

remember(read(screen));
followTimer();
