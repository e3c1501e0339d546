// What follows a throw: the dice that count light up, the tally leaves its box, and rare luck is greeted.
import { Painter } from "./painter.js";
import { seeded } from "./space.js";

const EASE = "cubic-bezier(.2, .7, .2, 1)";
const GOLDS = ["#f6c93f", "#ffe07d", "#e3a422"];
// An apricot blossom, the flower of Tết.
const BLOSSOM = new Path2D();
for (let petal = 0; petal < 5; petal++) {
  const angle = (petal * 2 * Math.PI) / 5;
  BLOSSOM.moveTo(0, 0);
  BLOSSOM.ellipse(4.6 * Math.cos(angle), 4.6 * Math.sin(angle), 4, 3, angle, -Math.PI, Math.PI);
}

// Animates from a state to the one that the stylesheet gives. On an SVG, only `transform` moves off the main thread.
function enter(parts, from, duration, delay = 0) {
  for (const part of parts) part.animate([{ ...from, offset: 0 }], { duration, delay, easing: EASE, fill: "backwards" });
}

function drawTallies(scene) {
  const box = scene.querySelector(".tally-box"), open = box?.getBoundingClientRect();
  const compartments = box?.dataset.compartments.split(" ");
  scene.querySelectorAll(".rack .tally").forEach((tally, index) => {
    const delay = 220 + 110 * index;
    if (!box) return enter([tally], { opacity: 0, transform: "translateX(60%)" }, 400, delay);
    const { left, width, top, height } = tally.getBoundingClientRect();
    const x = open.left + open.width * (0.148 + 0.176 * compartments[index]) - (left + width / 2);
    const lying = (y) => ({ transform: `translate(${x}px, ${y}px) scale(0.7)` });
    const inside = open.top - top - 0.15 * height;
    tally.animate([
      { ...lying(inside), opacity: 0 },
      { ...lying(inside - 0.06 * height), opacity: 1, offset: 0.15, easing: "ease-in-out" },
      { ...lying(0), offset: 0.62, easing: EASE },
    ], { duration: 720, delay, fill: "backwards" });
  });
  if (box) enter([box], { translate: "0 105%", opacity: 0 }, 300);
}

// Each tenfold in the odds adds as many blossoms again, and keeps them longer in the air.
function scatterBlossoms(scene, rarity) {
  const random = seeded(Date.now() % 1e9), painter = new Painter(scene), { pen } = painter;
  const blossoms = Array.from({ length: Math.round(34 * rarity) }, (_, index) => ({
    angle: random(0, 2 * Math.PI), reach: random(0.5, 1) * (60 + 35 * rarity), rise: random(60, 150 + 50 * rarity),
    born: random(0, 0.3 * rarity), life: random(0.8, 1.1) + 0.3 * rarity, size: random(0.55, 1.05 + 0.1 * rarity),
    spin: random(-5, 5), fill: GOLDS[index % 3],
  }));
  const start = performance.now(), seconds = Math.max(...blossoms.map(({ born, life }) => born + life));
  requestAnimationFrame(function paint(now) {
    const time = (now - start) / 1000;
    if (time > seconds || !scene.isConnected) return painter.canvas.remove();
    painter.clear();
    for (const { angle, reach, rise, born, life, size, spin, fill } of blossoms) {
      const age = (time - born) / life, flung = 1 - (1 - age) ** 4;
      if (age <= 0 || age >= 1) continue;
      // They spring from the rim, which leaves the dice in sight.
      const radius = 175 + reach * flung, height = 42 + rise * flung - 230 * age * age;
      const at = [radius * Math.cos(angle), radius * Math.sin(angle), height];
      painter.moveTo(at, size, Math.min(12 * age, 4 * (1 - age), painter.inwardness(at)));
      pen.rotate(angle + spin * age);
      pen.scale(1, 0.65 + 0.35 * Math.cos(spin * age * 3));
      pen.fillStyle = fill;
      pen.fill(BLOSSOM);
      pen.fillStyle = "#b4500f";
      pen.fillRect(-1.3, -1.3, 2.6, 2.6);
    }
    requestAnimationFrame(paint);
  });
}

export function reveal(scene, explanations) {
  const all = (selector) => scene.querySelectorAll(selector), rarity = Number(scene.dataset.rarity ?? 0) / 100;
  if (rarity) scatterBlossoms(scene, rarity);
  drawTallies(scene);
  enter(all(".bowl"), { transform: "none" }, 380);
  enter(all(".halo, .veil"), { opacity: 0 }, 200);
  enter(all(".aura"), { opacity: 0, transform: `rotate(${-12 * rarity}deg) scale(0.7)` }, 600 + 700 * rarity);
  enter(all(".one-in"), { opacity: 0, scale: 1.6 }, 350, 300);
  enter(explanations, { opacity: 0 }, 300);
}
