// Rectangles of whole pixels, in which the painter works out what has to be painted again.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/** @type {(a: Area, b: Area) => boolean} */
export const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @type {(area: Area, dx: number, dy: number) => Area} */
export const moved = (area, dx, dy) => [area[0] + dx, area[1] + dy, area[2] + dx, area[3] + dy];

/** @type {(area: Area, by: number) => Area} */
export const grown = (area, by) => [area[0] - by, area[1] - by, area[2] + by, area[3] + by];

/** @type {(area: Area) => [x: number, y: number, width: number, height: number]} */
export const placeOf = ([left, top, right, bottom]) => [left, top, right - left, bottom - top];

/** @type {(a: Area, b: Area) => Area} */
export const common = (a, b) => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

/** @type {(a: Area, b: Area) => Area} */
export const union = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/**
 * Merge the areas that come within `reach` of each other.
 * @param {Area[]} areas
 * @param {number} reach
 */
export function merged(areas, reach) {
  /** @type {Area[]} */
  const apart = [];
  for (let area of areas) {
    const near = () => apart.findIndex((other) => overlap(grown(area, reach), other));
    for (let index = near(); index >= 0; index = near()) {
      area = union(area, apart.splice(index, 1)[0]);
    }
    apart.push(area);
  }
  return apart;
}
