/** This module shares the keys out among the browser, the focused element and the program. */

import { isField, stage } from "./elements.js";
import { keyPress } from "./key_names.js";

/** @typedef {import("./outline.js").Outline} Outline */

// These switch tabs, zoom, reload and so on. Tab moves the focus, and Ctrl+V comes as a paste.
const BROWSERS_OWN = /^((ctrl|alt)\+\d|ctrl\+[elqv+=-]|(shift\+)?(f1|f5|tab))$/;
const SAFARI_COMPOSING = 229; // Safari gives the Enter that ends a composition only this code.

/** @param {Outline} outline */
export function listenToKeys(outline) {
  /** @type {EventTarget | null} */
  let pressedIn = null;

  stage.addEventListener("keydown", (event) => {
    const { target, repeat } = event;
    if (event.isComposing || event.keyCode === SAFARI_COMPOSING || !event.key) return;
    const { key, digit, typed } = keyPress(event, outline.keys);
    if (!repeat) pressedIn = target;

    if (isField(target)) {
      if (target !== pressedIn) {
        event.preventDefault(); // The key that opened the field is still down.
      } else if (outline.passes(target, key)) {
        event.preventDefault();
        outline.tell("key", key, repeat, "", "");
      }
      return;
    }
    const pressesButton = target instanceof HTMLButtonElement && ["return", "space"].includes(key);
    const isOurs = outline.keys.has(key) || digit !== "";
    if (pressesButton || BROWSERS_OWN.test(key)) return;
    if (isOurs) event.preventDefault();
    if (isOurs || typed) outline.tell("key", key, repeat, digit, typed);
  });
}
