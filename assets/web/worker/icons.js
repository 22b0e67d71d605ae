// Icons are fragments of SVG (icons.toml). A worker has no SVG, so they are drawn path by path.

/**
 * Draw an icon on a canvas of its own.
 * @param {string} drawing It is made of groups, paths and circles, on a square of 24.
 * @param {number} side
 * @param {string} ink
 * @param {string} detail
 */
export function iconSprite(drawing, side, ink, detail) {
  const sprite = new OffscreenCanvas(side, side);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (sprite.getContext("2d"));
  /** @type {Record<string, string>} */
  const colours = { INK: ink, DETAIL: detail };
  /** @type {Record<string, string>[]} The innermost group comes first. */
  const groups = [{ fill: "none", stroke: "INK", "stroke-width": "2", "fill-opacity": "1" }];
  pen.scale(side / 24, side / 24);
  pen.lineCap = pen.lineJoin = "round";
  for (const [, tag, attributes] of drawing.matchAll(/<(\/?\w+)([^>]*)>/g)) {
    const style = { ...groups[0] };
    for (const [, name, value] of attributes.matchAll(/([\w-]+)="([^"]*)"/g)) style[name] = value;
    if (tag === "g") groups.unshift(style);
    else if (tag === "/g") groups.shift();
    else {
      const path = new Path2D(style.d);
      if (tag === "circle") path.arc(+style.cx, +style.cy, +style.r, 0, 2 * Math.PI);
      if (style.fill !== "none") {
        pen.globalAlpha = +style["fill-opacity"];
        pen.fillStyle = colours[style.fill];
        pen.fill(path);
      }
      if (style.stroke !== "none") {
        pen.globalAlpha = 1;
        pen.strokeStyle = colours[style.stroke];
        pen.lineWidth = +style["stroke-width"];
        pen.stroke(path);
      }
    }
  }
  return sprite;
}
