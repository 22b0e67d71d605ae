// A picture is a tree of layers. This module paints one, and finds where it differs from the last.

import { common, merged, moved, overlap, placeOf, union } from "./areas.js";

/** @typedef {import("./areas.js").Area} Area */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/**
 * A piece paints one shape. Equal shapes share one, so `===` compares them.
 * @typedef {{area: Area, paint: (pen: Pen, within: Area) => void}} Piece
 */

// Beyond these numbers, a layer's changes are painted as one area.
const MOST_AREAS = 6;
const MOST_MERGED = 200;

export class Layer {
  /**
   * @param {string} name
   * @param {Area} area The parts are clipped to this.
   * @param {string | null} background
   * @param {[number, number]} shift The parts' own (0, 0) lies here.
   * @param {Piece[]} parts
   */
  constructor(name, area, background, shift, parts) {
    this.name = name;
    this.area = area;
    this.background = background;
    this.shift = shift;
    this.parts = parts;
  }

  /** @type {Piece["paint"]} */
  paint(pen, within) {
    const clip = common(this.area, within);
    const [dx, dy] = this.shift;
    const inner = moved(clip, -dx, -dy);
    pen.save();
    pen.globalAlpha = 1;
    pen.beginPath();
    pen.rect(...placeOf(clip));
    pen.clip();
    if (this.background) {
      pen.fillStyle = this.background;
      pen.fillRect(...placeOf(clip));
    }
    pen.translate(dx, dy);
    for (const part of this.parts) {
      if (overlap(part.area, inner)) part.paint(pen, inner);
    }
    pen.restore();
  }

  /**
   * Return the areas in which this layer looks different from an earlier one.
   * @param {Layer} old
   * @returns {Area[]}
   */
  changesSince(old) {
    if (frameOf(old) !== frameOf(this)) return [union(old.area, this.area)];
    const [before, now] = [new Set(old.parts), new Set(this.parts)];
    const gone = new Set(old.parts.filter((part) => !now.has(part)));
    const goneLayers = [...gone].filter((part) => part instanceof Layer);
    /** @type {Area[]} */
    let areas = [];
    /** @type {Area[]} */
    const inner = [];
    /** @type {Piece[]} These are the old parts that are still here, in their new order. */
    const stayed = [];
    for (const part of this.parts) {
      if (before.has(part)) {
        stayed.push(part);
        continue;
      }
      const earlier = part instanceof Layer && goneLayers.find(({ name }) => name === part.name);
      if (earlier && gone.delete(earlier)) {
        stayed.push(earlier);
        inner.push(...part.changesSince(earlier));
      } else {
        areas.push(part.area);
      }
    }
    for (const part of gone) areas.push(part.area);
    const were = old.parts.filter((part) => !gone.has(part));
    for (let index = 0; index < Math.max(were.length, stayed.length); index++) {
      const pair = were[index] === stayed[index] ? [] : [were[index], stayed[index]];
      for (const part of pair) if (part) areas.push(part.area);
    }
    if (areas.length <= MOST_MERGED) areas = merged(areas, 16);
    if (areas.length > MOST_AREAS) areas = [areas.reduce(union)];
    const placed = [...areas, ...inner].map((area) => moved(area, ...this.shift));
    const seen = placed.filter((area) => overlap(area, this.area));
    return merged(
      seen.map((area) => common(area, this.area)),
      0,
    );
  }
}

/** @param {Layer} layer */
function frameOf(layer) {
  return `${layer.area} ${layer.shift} ${layer.background}`;
}
