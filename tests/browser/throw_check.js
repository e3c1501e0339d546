// Judges throws by plain geometry, sharing nothing with the simulation but the solids' measurements.
async (cases) => {
  const [{ tumble, posesAt }, { lying }, { faces }] = await Promise.all(["tumble", "space", "ivory"].map((name) => import(`./${name}.js`)));
  const CORE = 20, ROUND = 7, FLAT = 136, RIM = 186, DEPTH = 42, XYZ = [0, 1, 2];
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
  const pointOf = ({ at, axes: [a, b, c] }, [i, j, k]) => XYZ.map((n) => at[n] + i * a[n] + j * b[n] + k * c[n]);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => XYZ.map((n) => ((bits >> n) & 1 ? CORE : -CORE)));
  const nearestIn = (die, point) => pointOf(die, die.axes.map((axis) => {
    const along = XYZ.reduce((sum, n) => sum + (point[n] - die.at[n]) * axis[n], 0);
    return Math.max(-CORE, Math.min(CORE, along));
  }));

  // Going to the nearest point of each core in turn leads to the nearest pair.
  function gapBetween(one, other) {
    let here = one.at, there, gap = Infinity;
    for (let round = 0; round < 200; round++) {
      here = nearestIn(one, (there = nearestIn(other, here)));
      if (gap - distance(here, there) < 1e-3) break;
      gap = distance(here, there);
    }
    return distance(here, there) - 2 * ROUND;
  }

  // Of the ball at one corner: how far it is above the porcelain, and how far inside the rim.
  function clearances([x, y, z]) {
    const radius = Math.hypot(x, y);
    let above = Infinity;
    for (let step = 0; step < 8; step++) {
      const out = radius + ROUND * Math.sin(step / 6), low = z - ROUND * Math.cos(step / 6);
      above = Math.min(above, low - DEPTH * (Math.max(0, out - FLAT) / (RIM - FLAT)) ** 2);
    }
    return [above, RIM - radius - ROUND];
  }

  return cases.map(({ seed, dice, places }) => {
    const thrown = tumble(places.map((place) => lying(...place)), seed);
    const found = { seconds: thrown.seconds, gap: Infinity, above: Infinity, inside: Infinity, stride: 0 };
    let before;
    // A rate that falls between the simulation's steps, as a screen's frames do.
    for (let time = 0; time < thrown.seconds + 0.01; time += 1 / 144) {
      const poses = posesAt(thrown, time);
      poses.forEach((die, index) => {
        for (const other of poses.slice(0, index)) {
          if (distance(die.at, other.at) < 86) found.gap = Math.min(found.gap, gapBetween(die, other));
        }
        for (const corner of corners) {
          const [above, inside] = clearances(pointOf(die, corner));
          [found.above, found.inside] = [Math.min(found.above, above), Math.min(found.inside, inside)];
        }
        if (before) found.stride = Math.max(found.stride, distance(die.at, before[index].at));
      });
      before = poses;
    }
    const painted = before.map(({ axes }, die) => faces(axes, dice[die]));
    return {
      ...found,
      places: before.map(({ at: [x, y] }) => [Math.round(200 + x), Math.round(177 - 0.86 * y)]),
      // The upper face is the one whose middle is drawn straight above the die's.
      uppers: painted.map((seen) => seen.find(({ matrix }) => Math.hypot(matrix[4], matrix[5] + 13.78) < 0.05)?.face),
      inSight: painted.map((seen) => seen.map(({ face }) => face)),
      strikes: thrown.strikes.map(({ kind }) => kind),
    };
  });
}
