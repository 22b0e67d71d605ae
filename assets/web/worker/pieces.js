// This module turns a shape of explorer/shapes.py into a piece, which paints it. Edges are put on
// whole pixels, as in the desktop's window, so that they are sharp at any density.

import { grown, placeOf, union } from "./areas.js";
import { cssFont } from "./fonts.js";
import { iconSprite } from "./icons.js";
import { arrow, bezier, dashes, flattened, lengthOf, roundedLine } from "./strokes.js";

/** @typedef {import("./areas.js").Area} Area */
/** @typedef {import("./layers.js").Piece} Piece */
/** @typedef {import("./strokes.js").Point} Point */
/** @typedef {[x: number, y: number, width: number, height: number]} Rect In points. */
/** @typedef {{scale: number, colours: Record<string, string>, icons: Record<string, string>}} Look */

const MOST_SPRITES = 200;

/** Each public method takes the fields of the shape that it is named after. */
export class Pieces {
  /** @type {Map<string, OffscreenCanvas>} */
  #sprites = new Map();

  /** @param {Look} look */
  constructor(look) {
    this.look = look;
  }

  /**
   * @param {Rect} rect
   * @param {string | null} fill
   * @param {string | null} stroke
   * @param {number} radius
   * @param {number} width
   * @param {boolean} dashed
   * @param {number} alpha
   * @returns {Piece}
   */
  Box(rect, fill, stroke, radius, width, dashed, alpha) {
    const { scale, colours } = this.look;
    const [left, right] = span(rect[0], rect[2], scale);
    const [top, bottom] = span(rect[1], rect[3], scale);
    /** @type {Area} */
    const area = [left, top, right, bottom];
    const thickness = Math.max(Math.round(width * scale * 2) / 2, 1);
    const edge = stroke ? thickness / 2 : 0; // The stroke stays inside the rectangle.
    const [x, y, w, h] = placeOf(grown(area, -edge));
    // WebKit draws a square if the radius is too large.
    const corner = Math.max(0, Math.min(Math.round(radius * scale) - edge, w / 2, h / 2));
    const around = 2 * (w + h) + (2 * Math.PI - 8) * corner;
    const pattern = dashed ? dashes(around, thickness, true) : [];
    const firstDash = w + h + (Math.PI / 2 - 4) * corner; // It starts at the lower right corner.
    return {
      area: grown(area, 1),
      paint(pen) {
        pen.globalAlpha = alpha;
        pen.beginPath();
        if (corner) pen.roundRect(x, y, w, h, corner);
        else pen.rect(x, y, w, h);
        if (fill) {
          pen.fillStyle = colours[fill];
          pen.fill();
        }
        if (stroke) {
          pen.strokeStyle = colours[stroke];
          pen.lineWidth = thickness;
          pen.setLineDash(pattern);
          pen.lineDashOffset = -firstDash;
          pen.stroke();
        }
      },
    };
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} width
   * @param {number} radius
   * @param {number} head
   * @param {boolean} dashed
   * @param {number} alpha
   */
  Line(points, colour, width, radius, head, dashed, alpha) {
    const { scale } = this.look;
    const thickness = Math.max(Math.round(width * scale), 1);
    return this.#stroke(points, colour, thickness, head, alpha, (shaft) => [
      roundedLine(shaft, dashed ? 0 : radius * scale),
      dashed ? dashes(lengthOf(shaft), thickness, false) : [],
    ]);
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} width
   * @param {number} head
   * @param {boolean} dashed
   * @param {number} alpha
   */
  Curve(points, colour, width, head, dashed, alpha) {
    const thickness = width * this.look.scale;
    return this.#stroke(points, colour, thickness, head, alpha, (shaft) => [
      bezier(shaft),
      dashed ? dashes(lengthOf(flattened(shaft)), thickness, false) : [],
    ]);
  }

  /**
   * Python has fitted the text to its room, so its place and its size are in pixels already.
   * @param {string} text
   * @param {number} left
   * @param {number} baseline
   * @param {number} width
   * @param {number} size
   * @param {string} file
   * @param {string} colour
   * @param {number} alpha
   * @returns {Piece}
   */
  Text(text, left, baseline, width, size, file, colour, alpha) {
    const [font, ink] = [cssFont(file, size), this.look.colours[colour]];
    return {
      area: grown([left, baseline - size, left + width, baseline], Math.ceil(size / 2)),
      paint(pen) {
        pen.globalAlpha = alpha;
        pen.font = font;
        pen.fillStyle = ink;
        pen.fillText(text, left, baseline);
      },
    };
  }

  /**
   * @param {Rect} rect
   * @param {string} name
   * @param {string} colour
   * @param {string} detail
   * @param {number} alpha
   */
  Icon(rect, name, colour, detail, alpha) {
    const { scale, colours, icons } = this.look;
    const [x, y] = this.pixels(rect);
    const side = Math.max(Math.round(rect[2] * scale), 1);
    const key = `${name} ${side} ${colour} ${detail}`;
    const sprite =
      this.#sprites.get(key) ?? iconSprite(icons[name], side, colours[colour], colours[detail]);
    if (this.#sprites.size >= MOST_SPRITES) this.#sprites.clear();
    this.#sprites.set(key, sprite);
    return picture(sprite, [x, y, x + side, y + side], alpha);
  }

  /**
   * @param {Rect} rect
   * @param {number} columns
   * @param {string} cells In base 64.
   * @param {string[]} names
   * @param {boolean} seeThrough
   */
  Bitmap(rect, columns, cells, names, seeThrough) {
    const shades = atob(cells);
    const image = new ImageData(columns, shades.length / columns);
    const pixels = new Uint32Array(image.data.buffer);
    const colours = names.map((name) => packed(this.look.colours[name]));
    if (seeThrough) colours[0] = 0;
    for (let cell = 0; cell < shades.length; cell++)
      pixels[cell] = colours[shades.charCodeAt(cell)];
    const sprite = new OffscreenCanvas(image.width, image.height);
    sprite.getContext("2d")?.putImageData(image, 0, 0);
    return picture(sprite, this.pixels(rect), 1);
  }

  /** @type {(rect: Rect) => Area} */
  pixels([x, y, w, h]) {
    const round = (/** @type {number} */ length) => Math.round(length * this.look.scale);
    return [round(x), round(y), round(x + w), round(y + h)];
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} thickness
   * @param {number} head
   * @param {number} alpha
   * @param {(shaft: Point[]) => [Path2D, number[]]} trace It returns the path and its dashes.
   * @returns {Piece}
   */
  #stroke(points, colour, thickness, head, alpha, trace) {
    const { scale, colours } = this.look;
    const areas = points.map(([x, y]) => this.pixels([x, y, 0, 0]));
    const shift = (Math.round(thickness) % 2) / 2; // An odd width is centred on a pixel.
    /** @type {Point[]} */
    const route = areas.map(([x, y]) => [x + shift, y + shift]);
    const [tip, shaft] = head ? arrow(route, Math.round(head * scale)) : [null, route];
    const [path, pattern] = trace(shaft);
    return {
      area: grown(areas.reduce(union), Math.ceil(2 * thickness + head * scale) + 1),
      paint(pen) {
        pen.globalAlpha = alpha;
        pen.strokeStyle = colours[colour];
        pen.lineWidth = thickness;
        pen.setLineDash(pattern);
        pen.lineDashOffset = 0;
        pen.stroke(path);
        if (tip) {
          pen.fillStyle = colours[colour];
          pen.fill(tip);
        }
      },
    };
  }
}

/**
 * Return a piece that stretches a sprite over an area, with no smoothing.
 * @type {(sprite: OffscreenCanvas, area: Area, alpha: number) => Piece}
 */
export function picture(sprite, area, alpha) {
  return {
    area,
    paint(pen) {
      pen.globalAlpha = alpha;
      pen.imageSmoothingEnabled = false;
      pen.drawImage(sprite, ...placeOf(area));
    },
  };
}

/**
 * Return a start and an end in pixels. Short lengths round alike, and long ones leave no gap.
 * @type {(start: number, length: number, scale: number) => [number, number]}
 */
function span(start, length, scale) {
  const first = Math.round(start * scale);
  if (length > 100) return [first, Math.round((start + length) * scale)];
  return [first, first + Math.max(Math.round(length * scale), 1)];
}

/**
 * Return a colour such as "#ff8000" as one pixel of an ImageData.
 * @param {string} colour
 */
function packed(colour) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
