// The painter takes the pictures that explorer/web/painter.py hands over, and puts them on a canvas.

import { placeOf } from "./areas.js";
import { Layer } from "./layers.js";
import { Pieces, picture } from "./pieces.js";

/** @typedef {import("./layers.js").Pen} Pen */
/** @typedef {import("./layers.js").Piece} Piece */
/** @typedef {import("./pieces.js").Rect} Rect */
/**
 * A part is the number of a shape, the name of a layer that is as it last was, a changed layer,
 * or the place of a thumbnail.
 * @typedef {number | string | ChangedLayer | {thumbnail: string, rect: Rect}} Part
 * @typedef {{name: string, rect: Rect, background: string | null, origin: [number, number],
 *   parts: Part[]}} ChangedLayer
 */
/**
 * @typedef {object} Handover
 * @property {boolean} afresh All earlier shapes and layers are to be forgotten.
 * @property {["Box" | "Line" | "Curve" | "Text" | "Icon" | "Bitmap", ...unknown[]][]} shapes
 *   These are new, and take the next numbers.
 * @property {Part[]} parts
 * @property {[number, number]} size In pixels.
 */

export class Painter {
  /** @type {Piece[]} */
  #numbered = [];
  /** @type {Map<string, Layer>} */
  #layers = new Map();
  /** @type {Map<string, OffscreenCanvas>} */
  #thumbnails = new Map();
  /** @type {Layer | null} */
  #onScreen = null;
  #pieces;
  #screen;

  /**
   * @param {Pen} screen
   * @param {import("./pieces.js").Look} look
   */
  constructor(screen, look) {
    this.#screen = screen;
    this.#pieces = new Pieces(look);
  }

  /**
   * Put a picture on the screen. If the screen is intact, paint only where the picture has changed.
   * @param {string} handover
   * @param {boolean} intact
   */
  show(handover, intact) {
    const [old, now, pen] = [this.#onScreen, this.#take(handover), this.#screen];
    const [, , width, height] = now.area;
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    pen.miterLimit = 4;
    for (const area of old && intact ? now.changesSince(old) : [now.area]) now.paint(pen, area);
    this.#onScreen = now;
  }

  /**
   * Return a picture's pixels, with four bytes for each.
   * @param {string} handover
   */
  pixels(handover) {
    const pen = painted(this.#take(handover));
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data;
  }

  /**
   * Have another painter paint a picture, and keep it at half that size.
   * @param {string} name
   * @param {Painter} painter
   * @param {string} handover
   */
  keepThumbnail(name, painter, handover) {
    const large = painted(painter.#take(handover)).canvas;
    const small = new OffscreenCanvas(large.width / 2, large.height / 2);
    small.getContext("2d")?.drawImage(large, 0, 0, small.width, small.height);
    this.#thumbnails.set(name, small);
  }

  /** @param {string} name */
  forgetThumbnail(name) {
    this.#thumbnails.delete(name);
  }

  /** @param {string} text */
  #take(text) {
    /** @type {Handover} */
    const { afresh, shapes, parts, size } = JSON.parse(text);
    if (afresh) {
      this.#numbered = [];
      this.#layers.clear();
    }
    for (const [kind, ...fields] of shapes) {
      this.#numbered.push(Reflect.apply(this.#pieces[kind], this.#pieces, fields));
    }
    const pieces = parts.map((part) => this.#piece(part));
    return new Layer("", [0, 0, ...size], this.#pieces.look.colours.page, [0, 0], pieces);
  }

  /**
   * @param {Part} part
   * @returns {Piece}
   */
  #piece(part) {
    if (typeof part === "number") return this.#numbered[part];
    if (typeof part === "string") return /** @type {Layer} */ (this.#layers.get(part));
    const area = this.#pieces.pixels(part.rect);
    if ("thumbnail" in part) {
      return picture(
        /** @type {OffscreenCanvas} */ (this.#thumbnails.get(part.thumbnail)),
        area,
        1,
      );
    }
    const [dx, dy] = this.#pieces.pixels([...part.origin, 0, 0]);
    const background = part.background && this.#pieces.look.colours[part.background];
    const pieces = part.parts.map((inner) => this.#piece(inner));
    const layer = new Layer(part.name, area, background, [dx, dy], pieces);
    this.#layers.set(part.name, layer);
    return layer;
  }
}

/**
 * Paint a picture on a canvas of its own.
 * @param {Layer} whole
 */
function painted(whole) {
  const [, , width, height] = placeOf(whole.area);
  const pen = /** @type {Pen} */ (new OffscreenCanvas(width, height).getContext("2d"));
  pen.miterLimit = 4;
  whole.paint(pen, whole.area);
  return pen;
}
