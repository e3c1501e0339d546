// A canvas laid over a scene, on which one draws in the units of its bowl.
import { body, faces, pips, shadow } from "./ivory.js";
import { EYE, HALF, MIDDLE, bowlHeight, clamp, dot, onScreen } from "./space.js";

const MOST_PIXELS = 1000; // Across. More would cost frames, and moving dice do not show it.
// A moving pip is one flat disc: its hollow's outline, in the colour that catches the light.
const PIPS = [1, 2, 3, 4, 5, 6].map(pips).map(([, hollow, lit]) => ({ fill: lit.fill, path: new Path2D(hollow.path) }));

export class Painter {
  constructor(scene) {
    const frame = scene.getBoundingClientRect(), bowl = scene.querySelector(".bowl").getBoundingClientRect();
    const density = Math.min(devicePixelRatio, 1.25, MOST_PIXELS / frame.width);
    this.canvas = Object.assign(document.createElement("canvas"), {
      width: Math.round(frame.width * density),
      height: Math.round(frame.height * density),
      ariaHidden: "true",
    });
    this.pen = this.canvas.getContext("2d");
    this.scale = (density * bowl.width) / 400;
    this.origin = [bowl.left - frame.left, bowl.top - frame.top].map((edge, axis) => edge * density + MIDDLE[axis] * this.scale);
    scene.append(this.canvas);
  }

  clear() {
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  moveTo(point, size = 1, opacity = 1) {
    const [x, y] = onScreen(point), { scale, origin } = this;
    this.pen.setTransform(scale * size, 0, 0, scale * size, origin[0] + x * scale, origin[1] + y * scale);
    this.pen.globalAlpha = opacity;
  }

  // 1 well inside the canvas, and 0 at its sides, where a wide stage would show things cut off.
  inwardness([x]) {
    const across = this.origin[0] + x * this.scale;
    return clamp(Math.min(across, this.canvas.width - across) / this.scale / 30);
  }

  fill(shapes) {
    const { pen } = this;
    for (const { fill, points } of shapes) {
      pen.beginPath();
      for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
      pen.fillStyle = fill;
      pen.fill();
    }
  }

  paintDice(poses, uppers) {
    const { pen } = this;
    this.clear();
    for (const { at: [x, y, z], axes } of poses) {
      const ground = bowlHeight(Math.hypot(x, y));
      this.moveTo([x, y, ground]);
      this.fill(shadow(axes, z - ground, true));
    }
    const farthestFirst = [...poses.keys()].sort((a, b) => dot(poses[a].at, EYE) - dot(poses[b].at, EYE));
    for (const die of farthestFirst) {
      const { at, axes } = poses[die];
      const nearness = 1 + (at[2] - HALF) / 1300, opacity = clamp((430 - at[2]) / 50);
      if (!opacity) continue;
      this.moveTo(at, nearness, opacity);
      this.fill(body(axes, true));
      for (const { face, matrix, opacity: inked } of faces(axes, uppers[die])) {
        this.moveTo(at, nearness, opacity * inked);
        pen.transform(...matrix);
        pen.fillStyle = PIPS[face - 1].fill;
        pen.fill(PIPS[face - 1].path);
      }
    }
  }
}
