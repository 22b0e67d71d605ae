// Lines, curves and arrowheads, with the geometry of export/svg.py. All lengths are in pixels.

/** @typedef {[number, number]} Point */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(start: Point, goal: Point, length: number) => Point} */
function towards(start, goal, length) {
  const share = length / (distance(start, goal) || 1);
  return [start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share];
}

/** @type {(points: Point[]) => number} */
export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);

/**
 * Return a dash and a gap that fit a whole number of times. An open line ends on a dash.
 * @type {(length: number, width: number, closed: boolean) => number[]}
 */
export function dashes(length, width, closed) {
  const count = Math.max(Math.round(length / (3.5 + 2.6 * width + length / 100)), 1);
  const period = length / (closed ? count : count - 0.4);
  return [0.6 * period, 0.4 * period];
}

/**
 * Return the arrowhead at the last point, and the points of the shaft, which ends inside it.
 * @type {(points: Point[], length: number) => [Path2D, Point[]]}
 */
export function arrow(points, length) {
  const [last, tip] = points.slice(-2);
  const base = towards(tip, last, length);
  const [dx, dy] = [(base[1] - tip[1]) * 0.45, (tip[0] - base[0]) * 0.45];
  const head = new Path2D();
  head.moveTo(...tip);
  head.lineTo(base[0] + dx, base[1] + dy);
  head.lineTo(base[0] - dx, base[1] - dy);
  return [head, [...points.slice(0, -1), towards(tip, base, length * 0.8)]];
}

/** @type {(points: Point[], radius: number) => Path2D} */
export function roundedLine(points, radius) {
  const path = new Path2D();
  path.moveTo(...points[0]);
  for (let index = 1; index < points.length; index++) {
    const [before, corner, after] = points.slice(index - 1, index + 2);
    if (radius && after) {
      const reach = Math.min(radius, distance(before, corner) / 2, distance(corner, after) / 2);
      path.lineTo(...towards(corner, before, reach));
      path.quadraticCurveTo(...corner, ...towards(corner, after, reach));
    } else {
      path.lineTo(...corner);
    }
  }
  return path;
}

/** @type {(points: Point[]) => Path2D} */
export function bezier([start, first, second, end]) {
  const path = new Path2D();
  path.moveTo(...start);
  path.bezierCurveTo(...first, ...second, ...end);
  return path;
}

/**
 * Return points along a Bézier curve, by which it can be measured.
 * @type {(points: Point[]) => Point[]}
 */
export function flattened(points) {
  return Array.from({ length: 17 }, (_, step) => {
    const [t, u] = [step / 16, 1 - step / 16];
    const weights = [u ** 3, 3 * t * u * u, 3 * t * t * u, t ** 3];
    /** @param {number} axis */
    const along = (axis) => weights.reduce((sum, weight, n) => sum + weight * points[n][axis], 0);
    return [along(0), along(1)];
  });
}
