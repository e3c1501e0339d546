// The bowl's and the dice's measurements, in the units of bowl.svg, and a little geometry.
// From the middle of the bowl's floor, x runs right, y away from the viewer, and z up.
export const BOWL = { flat: 136, rim: 186, depth: 42 };
export const HALF = 27, ROUND = 7; // A die is a cube of half-side CORE, padded all over by ROUND.
export const CORE = HALF - ROUND;

// The viewer looks down at about 60 degrees. drawing.py has the same figures.
export const MIDDLE = [200, 177], SQUASH = 0.86;
export const RISE = Math.sqrt(1 - SQUASH ** 2);
export const EYE = [0, -RISE, SQUASH], UP = [0, 0, 1];
export const onScreen = (p) => [p[0], -p[1] * SQUASH - p[2] * RISE];

const upTheWall = (radius) => Math.max(0, radius - BOWL.flat) / (BOWL.rim - BOWL.flat);
export const bowlHeight = (radius) => BOWL.depth * upTheWall(radius) ** 2;
export const bowlSlope = (radius) => (2 * BOWL.depth * upTheWall(radius)) / (BOWL.rim - BOWL.flat);

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const times = (a, k) => [a[0] * k, a[1] * k, a[2] * k];
export const plus = (a, b, k = 1) => [a[0] + b[0] * k, a[1] + b[1] * k, a[2] + b[2] * k];
export const length = (a) => Math.sqrt(dot(a, a));
export const unit = (a) => times(a, 1 / (length(a) || 1));
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

// A die's attitude is its three axes. `turn` points along the axle, and is as long as the angle.
export function turned(axes, turn) {
  const angle = length(turn), axle = unit(turn), cos = Math.cos(angle), sin = Math.sin(angle);
  return axes.map((a) => plus(plus(times(a, cos), cross(axle, a), sin), axle, dot(axle, a) * (1 - cos)));
}

// A die lying flat, where the server's picture has it.
export const lying = (x, y, degrees) => ({
  at: [x - MIDDLE[0], (MIDDLE[1] - y) / SQUASH, HALF],
  axes: turned([[1, 0, 0], [0, 1, 0], UP], times(UP, (degrees * Math.PI) / 180)),
});

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0;
    return low + ((high - low) * mixed) / 2 ** 32;
  };
}
