// The cooking screen. Ticks and the ends of timers are kept in the browser, so a reload loses nothing.
"use strict";

const byId = (id) => document.getElementById(id);
const steps = [...document.querySelectorAll(".step")];
const boxes = [...document.querySelectorAll("input[type=checkbox]")];
const key = `cookgraph-plan-${document.body.dataset.plan}`;
const state = { ticked: [], timers: {}, theme: "", ...stored() }; // timers: when each step's ends
let sound;

// A browser may refuse storage to a file. The page then works until it is closed.
function stored() {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function change(update) {
  update();
  state.ticked = boxes.flatMap((box, index) => (box.checked ? [index] : []));
  try {
    localStorage.setItem(key, JSON.stringify(state));
  } catch {}
  show();
}

const boxOf = (step) => step.querySelector("input");
const wordsOf = (step, part) => step.querySelector(part).textContent;
const dishOf = (step) => [...step.classList].find((name) => name.startsWith("dish-"));
const nextStep = () => steps.find((step) => !boxOf(step).checked);
const canTime = (step) => step.dataset.seconds > 0 && !(steps.indexOf(step) in state.timers);

function startTimer(step) {
  state.timers[steps.indexOf(step)] = Date.now() + step.dataset.seconds * 1000;
}

// What goes on by itself is timed from its tick, which follows any work that leads up to it.
function tick(step) {
  boxOf(step).checked = true;
  if (!step.classList.contains("alone")) delete state.timers[steps.indexOf(step)];
  else if (canTime(step)) startTimer(step);
}

function untick(step) {
  boxOf(step).checked = false;
  delete state.timers[steps.indexOf(step)];
}

function show() {
  const step = nextStep();
  const after = steps.find((other) => other !== step && !boxOf(other).checked);
  const about = step ? [wordsOf(step, ".when"), wordsOf(step, ".about")] : [];
  byId("next").className = step ? dishOf(step) : "";
  byId("next-about").textContent = about.filter(Boolean).join(" · ");
  byId("next-text").textContent = step ? wordsOf(step, ".text") : "Ready";
  byId("next-setting").textContent = step ? wordsOf(step, ".setting") : "";
  byId("next-note").textContent = step ? wordsOf(step, ".note") : "";
  byId("then").textContent = after ? `Then, at ${wordsOf(after, ".when")}: ${wordsOf(after, ".text")}` : "";
  const alone = step?.classList.contains("alone");
  byId("done").textContent = alone && canTime(step) ? "Done, start timer" : "Done";
  byId("done").disabled = !step;
  byId("time").hidden = !step || alone || !canTime(step);
  byId("back").disabled = !steps.some((other) => boxOf(other).checked);
  for (const other of steps) {
    other.classList.toggle("next", other === step);
    other.querySelector(".timer")?.toggleAttribute("disabled", !canTime(other));
  }
  document.documentElement.className = state.theme;
  const running = Object.entries(state.timers).sort((one, other) => one[1] - other[1]);
  byId("timers").replaceChildren(...running.map(([index, end]) => timerRow(index, end)));
  countDown();
}

function timerRow(index, end) {
  const [row, time, words, stop] = ["li", "time", "span", "button"].map((tag) => document.createElement(tag));
  row.className = dishOf(steps[index]);
  row.dataset.end = end;
  words.textContent = wordsOf(steps[index], ".text");
  stop.textContent = "Stop";
  stop.onclick = () => change(() => delete state.timers[index]);
  row.append(time, words, stop);
  return row;
}

function countDown() {
  let rings = false;
  for (const row of byId("timers").children) {
    const left = Math.max(0, Math.ceil((row.dataset.end - Date.now()) / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    const two = (number) => String(number).padStart(2, "0");
    row.firstChild.textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
    row.classList.toggle("rung", !left);
    rings ||= !left;
  }
  return rings;
}

function ring() {
  if (!sound) return;
  navigator.vibrate?.(300);
  const tone = new OscillatorNode(sound, { frequency: 880 });
  tone.connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.2);
}

// Browsers allow sound, and a screen that stays on, only after a touch.
document.addEventListener("click", () => {
  sound ??= new AudioContext();
  navigator.wakeLock?.request("screen").catch(() => {});
});

boxes.forEach((box, index) => {
  const step = box.closest(".step");
  box.checked = state.ticked.includes(index);
  box.onchange = () => change(() => step && (box.checked ? tick : untick)(step));
});
for (const button of document.querySelectorAll(".timer")) {
  button.hidden = false;
  button.onclick = () => change(() => startTimer(button.closest(".step")));
}
byId("done").onclick = () => change(() => tick(nextStep()));
byId("time").onclick = () => change(() => startTimer(nextStep()));
byId("back").onclick = () => change(() => untick(steps.findLast((step) => boxOf(step).checked)));
byId("print").onclick = () => print();
byId("theme").onclick = () => {
  const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
  change(() => (state.theme = dark ? "light" : "dark"));
};
byId("reset").onclick = () => {
  if (!confirm("Clear every tick and timer?")) return;
  change(() => {
    boxes.forEach((box) => (box.checked = false));
    state.timers = {};
  });
};
byId("cooking").hidden = byId("tools").hidden = false;
show();
setInterval(() => countDown() && ring(), 1000);
