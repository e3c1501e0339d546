// What a die looks like in any attitude, as flat shapes about its centre. It touches no page.
// The moving dice are painted from this, and tools/resting_dice.py draws the still ones from it.
import { CORE, EYE, HALF, ROUND, UP, clamp, cross, dot, onScreen, plus, times, unit } from "./space.js";

const LAMP = unit([-0.46, -0.2, 0.87]), SHADOW_LAMP = unit([-0.3, 0.2, 1]);
const TONES = [[-0.6, [158, 130, 88]], [-0.1, [205, 181, 135]], [0.45, [234, 217, 178]], [0.85, [253, 245, 222]], [1, [255, 252, 240]]];

// Directions at one angle from an axis. Those that face away from `seenFrom` move to its horizon.
function ring(axis, cosine, count, seenFrom = axis) {
  const across = unit(cross(axis, [0, 1, 0])), along = cross(axis, across), sine = Math.sqrt(1 - cosine ** 2);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    const way = plus(plus(times(axis, cosine), across, sine * Math.cos(angle)), along, sine * Math.sin(angle));
    return unit(plus(way, seenFrom, Math.max(0, -dot(way, seenFrom))));
  });
}

function tone(light) {
  const above = TONES.findIndex(([level]) => level > light), [low, dark] = TONES[above - 1], [high, pale] = TONES[above];
  const mixed = plus(dark, plus(pale, dark, -1), (light - low) / (high - low));
  return "#" + mixed.map((part) => Math.round(part).toString(16)).join("");
}

// The surface is painted as a map's contours are: each band holds all that is lit at least so much.
const HORIZON = ring(EYE, 0, 36), GLINT = unit(plus(LAMP, EYE));
const BANDS = [
  { ways: HORIZON, fill: tone(-0.55) },
  ...[-0.36, -0.2, -0.04, 0.12, 0.28, 0.43, 0.56, 0.67, 0.76, 0.83, 0.92].map((light) => (
    { ways: ring(LAMP, light, 24, EYE), fill: tone(light + 0.05) }
  )),
  { ways: ring(GLINT, 0.965, 16), fill: "#ffffff99" },
  { ways: ring(GLINT, 0.988, 12), fill: "#ffffff" },
];
const CAST = ring(SHADOW_LAMP, 0, 20), BENEATH = ring(UP, 0, 20);

// For each way, the point of a rounded cube that faces it, as x, y, x, y… under a `view` that keeps lines straight.
// This runs some thousands of times a frame, so it makes nothing but its answer.
function outline(axes, ways, view, padding = ROUND, [left, top] = [0, 0]) {
  const [a, b, c] = axes, [x, y, z] = [[1, 0, 0], [0, 1, 0], UP].map(view), [p, q, r] = axes.map(view), points = [];
  for (const way of ways) {
    const i = dot(a, way) < 0 ? -CORE : CORE, j = dot(b, way) < 0 ? -CORE : CORE, k = dot(c, way) < 0 ? -CORE : CORE;
    points.push(
      left + i * p[0] + j * q[0] + k * r[0] + padding * (way[0] * x[0] + way[1] * y[0] + way[2] * z[0]),
      top + i * p[1] + j * q[1] + k * r[1] + padding * (way[0] * x[1] + way[1] * y[1] + way[2] * z[1]),
    );
  }
  return points;
}

// A moving die has half the bands and shadows. A slow phone would miss frames over the rest.
const BANDS_IN_MOTION = BANDS.filter((_, index) => index % 2 === 0);
export const body = (axes, isMoving) => (isMoving ? BANDS_IN_MOTION : BANDS).map(({ ways, fill }) => ({ fill, points: outline(axes, ways, onScreen) }));

// About the point of the bowl that is `height` below the die's centre. It spreads and pales as the die rises.
export function shadow(axes, height, isMoving) {
  const gap = Math.max(0, axes.reduce((rest, axis) => rest - CORE * Math.abs(axis[2]), height - ROUND));
  const soft = 0.055 * clamp(1 - gap / 150) ** 2, contact = 0.15 * clamp(1 - gap / 14);
  function layer(ways, lamp, padding, opacity) {
    const cast = (point) => onScreen(plus(point, lamp, -point[2] / lamp[2]));
    return { fill: `rgba(24,40,78,${opacity.toFixed(3)})`, points: outline(axes, ways, cast, padding, cast([0, 0, height])) };
  }
  const [wide, close, weight] = isMoving ? [[5, 11], [8], 2.2] : [[2, 5, 8, 11, 14], [6.5, 9], 1];
  return [
    ...(soft > 0.004 ? wide.map((padding) => layer(CAST, SHADOW_LAMP, padding * (1 + gap / 90), soft * weight)) : []),
    ...(contact ? close.map((padding) => layer(BENEATH, UP, padding, contact * weight)) : []),
  ];
}

// By the upper face, the faces on a die's three axes. Each is the same die, turned; opposites make 7.
const FACES = { 1: [2, 3, 1], 2: [3, 1, 2], 3: [1, 2, 3], 4: [2, 1, 4], 5: [1, 3, 5], 6: [3, 2, 6] };

// The faces in sight, each with the matrix that lays pips on it. The sides are fainter, so that the top is read.
export function faces(axes, upper) {
  return axes.map((axis, index) => {
    const sign = dot(axis, EYE) < 0 ? -1 : 1, out = times(axis, sign);
    return {
      face: sign > 0 ? FACES[upper][index] : 7 - FACES[upper][index],
      matrix: [axes[(index + 1) % 3], axes[(index + 2) % 3], times(out, HALF)].flatMap(onScreen),
      opacity: clamp(dot(out, EYE) * 6) * (0.36 + 0.64 * clamp(out[2] * 1.5)),
    };
  });
}

const corners = (far) => [[-far, -far], [far, far], [-far, far], [far, -far]];
const SPOTS = {
  1: [11.5, [[0, 0]]],
  2: [6.2, corners(9.5).slice(0, 2)],
  3: [5.3, [[0, 0], ...corners(12).slice(0, 2)]],
  4: [6.8, corners(10)],
  5: [5.1, [[0, 0], ...corners(12)]],
  6: [4.9, [-12.5, 0, 12.5].flatMap((y) => [[-9.5, y], [9.5, y]])],
};

// A pip is a painted hollow: a pale lip, the paint in shade, and the side that catches the light.
export function pips(face) {
  const [radius, centres] = SPOTS[face], isRed = face === 1 || face === 4;
  const discs = (size, shift) => centres.map(([x, y]) => {
    const [left, top, r] = [x + shift - size, y - shift, size].map((value) => +value.toFixed(1));
    return `M${left} ${top}a${r} ${r} 0 1 0 0-.01z`;
  }).join("");
  return [
    { fill: "#8a6a3040", path: discs(radius + 0.8, 0) },
    { fill: isRed ? "#8f130e" : "#120d0b", path: discs(radius, 0) },
    { fill: isRed ? "#c9251a" : "#322823", path: discs(radius * 0.8, radius * 0.13) },
  ];
}
