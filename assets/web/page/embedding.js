/** Inside another page, the explorer sleeps whenever it lacks the focus, and takes no input. */

import { canvas, root, stage } from "./elements.js";

export const isAsleep = () => root.classList.contains("asleep");

/** Take the keyboard, which a click or a tap asks for. */
export function wake() {
  canvas.focus({ preventScroll: true });
}

/** Take the keyboard at once, unless there is a page around this one to take it from. */
export function settleIn() {
  if (window.top === window) {
    wake();
    return;
  }
  root.classList.add("asleep");
  stage.addEventListener("focusin", () => root.classList.remove("asleep"));
  addEventListener("blur", () => root.classList.add("asleep"));
}
