// Works out a whole throw from a seed, before any of it is shown. It touches no page.
//
// Time runs backwards here. The dice begin where the server drew them, gain speed at each bounce
// instead of losing it, and at last fly up to the hand. Played in reverse, that is a throw which
// ends exactly on the server's picture, with no steering and no change of faces.
import { BOWL, CORE, HALF, ROUND, UP, bowlHeight, bowlSlope, clamp, cross, dot, length, plus, seeded, times, turned, unit } from "./space.js";

const STEP = 1 / 120, LONGEST = 1.3; // seconds
const ROCKING = 0.09, ROLLING = 0.15, LAST_BOUNCE = 0.62; // seconds
const GRAVITY = 5600, HOPS = [240, 430, 720], HAND_HEIGHT = 430;
const GAP = 2; // Kept between dice at each step, which leaves room for the way between steps.
const TRIES = 40;

// How far the die must rise to clear the porcelain, which way that faces, and how far out it reaches.
function footing({ at, axes: [a, b, c] }) {
  let lift = -Infinity, reach = 0, normal = UP;
  for (let corner = 0; corner < 8; corner++) {
    const i = corner & 1 ? CORE : -CORE, j = corner & 2 ? CORE : -CORE, k = corner & 4 ? CORE : -CORE;
    const x = at[0] + i * a[0] + j * b[0] + k * c[0], y = at[1] + i * a[1] + j * b[1] + k * c[1];
    const radius = Math.sqrt(x * x + y * y), slope = bowlSlope(radius + ROUND);
    const needed = bowlHeight(radius) + ROUND * Math.sqrt(1 + slope * slope) - (at[2] + i * a[2] + j * b[2] + k * c[2]);
    if (needed > lift) [lift, normal] = [needed, slope ? unit([(-slope * x) / radius, (-slope * y) / radius, 1]) : UP];
    reach = Math.max(reach, radius + ROUND);
  }
  return { lift, normal, reach };
}

// The shortest push that parts two dice, from the 15 directions that can separate two cubes.
function overlapOf(one, other, gap = GAP) {
  const between = plus(other.at, one.at, -1);
  if (length(between) > 2 * (CORE * Math.sqrt(3) + ROUND) + gap) return null;
  const edges = [...one.axes, ...other.axes];
  let least = { depth: Infinity };
  for (let index = 0; index < 15; index++) {
    const way = edges[index] ?? unit(cross(edges[index % 3], edges[1 + Math.floor(index / 3)]));
    if (dot(way, way) < 0.5) continue; // Parallel edges give no direction.
    const apart = dot(between, way);
    let depth = 2 * ROUND + gap - Math.abs(apart);
    for (const edge of edges) depth += CORE * Math.abs(dot(edge, way));
    if (depth < 0.05) return null;
    if (depth < least.depth) least = { depth, way: times(way, apart < 0 ? -1 : 1) };
  }
  return least;
}

function blend(from, to, share) {
  const mix = (a, b) => plus(times(a, 1 - share), b, share);
  return { at: mix(from.at, to.at), axes: from.axes.map((axis, index) => unit(mix(axis, to.axes[index]))) };
}

// A fast die can cut another's corner, and be clear of it both before and after.
function cutsACorner(before, after) {
  const travel = after.map(({ at }, die) => plus(at, before[die].at, -1));
  return travel.some((way, one) => travel.slice(0, one).some((otherWay, other) => {
    if (length(plus(after[one].at, after[other].at, -1)) > 4 * HALF) return false;
    const looks = Math.ceil(length(plus(way, otherWay, -1)) / 2);
    for (let look = 1; look < looks; look++) {
      const [a, b] = [one, other].map((die) => blend(before[die], after[die], look / looks));
      if (overlapOf(a, b, 0.5)) return true;
    }
    return false;
  }));
}

class Rewind {
  time = 0;
  strikes = [];

  constructor(resting, random) {
    this.random = random;
    this.swirl = random() < 0.5 ? -1 : 1;
    this.hand = [this.swirl * random(30, 70), random(10, 50), 0];
    this.dice = resting.map(({ at, axes }) => {
      // A cube's last move is to tip over one of its edges.
      const wanted = this.heading(at), sides = [0, 1].flatMap((axis) => [axes[axis], times(axes[axis], -1)]);
      const way = sides.reduce((best, side) => (dot(side, wanted) > dot(best, wanted) ? side : best));
      return { at, axes, flat: axes, way, wakes: random(0, 0.13), speed: [0, 0, 0], spin: [0, 0, 0], hops: 0, rush: 0 };
    });
  }

  // Round the bowl, more or less, as dice run that are thrown in from one side.
  heading(at) {
    const round = times(unit(cross(UP, at)), this.swirl);
    return unit(plus(round, [this.random(-0.8, 0.8), this.random(-0.8, 0.8), 0]));
  }

  hear(kind, die, strength) {
    this.strikes.push({ kind, time: this.time, strength: clamp(strength), x: die.at[0] });
  }

  move(die) {
    const age = this.time - die.wakes;
    if (age <= 0) return;
    if (age < ROCKING) {
      die.axes = turned(die.flat, times(cross(UP, die.way), -0.12 * Math.sin((Math.PI * age) / ROCKING)));
    } else {
      if (!die.loose) {
        Object.assign(die, { loose: true, speed: times(die.way, 230), spin: times(cross(UP, die.way), 9) });
        this.hear("bowl", die, 0.1);
      }
      die.speed = plus(die.speed, UP, -GRAVITY * STEP);
      die.at = plus(die.at, die.speed, STEP);
      die.rush = Math.max(0, length(die.speed) * STEP - 2) / 5; // A fast die keeps more distance.
      die.axes = turned(die.axes, times(die.spin, STEP));
    }
    const { lift, normal } = footing(die), isLow = age < ROCKING + ROLLING;
    if (lift < 0 && !isLow) return;
    die.at = plus(die.at, UP, lift);
    if (isLow) die.speed = plus(die.speed, normal, -dot(die.speed, normal));
    else if (dot(die.speed, normal) < 60) this.bounce(die, normal);
  }

  bounce(die, normal) {
    const { random } = this;
    if (this.time > LAST_BOUNCE) {
      const across = plus(this.hand, [die.at[0], die.at[1], 0], -0.45);
      die.speed = plus(times(across, 3), UP, random(2250, 2500));
      die.spin = times(unit([random(-1, 1), random(-1, 1), random(-1, 1)]), random(9, 15));
      return this.hear("bowl", die, random(0.8, 1));
    }
    const hop = HOPS[Math.min(die.hops++, HOPS.length - 1)] * random(0.8, 1.15);
    const way = unit(plus(unit([die.speed[0], die.speed[1], 0]), this.heading(die.at), 0.8));
    const along = times(unit(plus(way, normal, -dot(way, normal))), 240 + hop * random(0.3, 0.55));
    die.speed = plus(along, normal, hop);
    die.spin = plus(times(cross(normal, along), 1.25 / HALF), normal, random(-9, 9));
    this.hear("bowl", die, hop / 1200);
  }

  collide(one, other) {
    const overlap = overlapOf(one, other, GAP + one.rush + other.rush);
    if (!overlap) return false;
    const { depth, way } = overlap, moving = [one, other].filter((die) => die.loose);
    const closing = dot(plus(one.speed, other.speed, -1), way);
    for (const die of moving) {
      const away = times(way, (die === one ? -1 : 1) / moving.length);
      die.at = plus(die.at, away, depth + 0.1);
      if (closing > 0) die.speed = plus(die.speed, away, 1.9 * closing);
    }
    if (closing > 50) this.hear("dice", one, closing / 700);
    return true;
  }

  confine(die) {
    if (!die.loose) return false;
    const beyond = footing(die).reach - (BOWL.rim - 8), inward = unit([-die.at[0], -die.at[1], 0]);
    if (beyond > 0) {
      die.at = plus(die.at, inward, beyond + 0.2);
      const outward = -dot(die.speed, inward);
      if (outward > 0) die.speed = plus(die.speed, inward, 1.7 * outward);
    }
    const { lift } = footing(die);
    if (lift > 0) die.at = plus(die.at, UP, lift);
    return beyond > 0 || lift > 0.05;
  }

  // False if the dice have jammed, or if parting them would look like a jump.
  step() {
    const { dice } = this;
    this.time += STEP;
    for (const die of dice) this.move(die);
    const moved = dice.map((die) => die.at);
    for (let pass = 0; pass < 12; pass++) {
      let pushed = false;
      dice.forEach((die, index) => {
        for (let other = 0; other < index; other++) pushed = this.collide(dice[other], die) || pushed;
      });
      for (const die of dice) pushed = this.confine(die) || pushed;
      if (!pushed) return dice.every((die, index) => length(plus(die.at, moved[index], -1)) < 14);
    }
    return false;
  }

  run() {
    const poses = () => this.dice.map(({ at, axes }) => ({ at, axes })), frames = [poses()];
    while (this.dice.some((die) => die.at[2] < HAND_HEIGHT)) {
      if (this.time > LONGEST || !this.step()) return null;
      frames.push(poses());
      if (cutsACorner(...frames.slice(-2))) return null;
    }
    const strikes = this.strikes.map((strike) => ({ ...strike, time: this.time - strike.time }));
    return { seconds: this.time, frames: frames.reverse(), strikes: strikes.reverse() };
  }
}

// `resting` is each die's last pose. Gives the throw's length, its frames and its strikes.
export function tumble(resting, seed) {
  const random = seeded(seed);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const thrown = new Rewind(resting, random).run();
    if (thrown) return thrown;
  }
  return null;
}

export function posesAt({ frames }, seconds) {
  const place = clamp(seconds / STEP, 0, frames.length - 1), share = place % 1;
  return frames[Math.floor(place)].map((pose, die) => blend(pose, frames[Math.ceil(place)][die], share));
}
