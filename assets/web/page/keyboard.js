/** This module shares the keys out among the browser, the focused element and the program. */

import { isField, stage } from "./elements.js";
import { keyPress } from "./key_names.js";

/** @typedef {import("./outline.js").Outline} Outline */

// The browser does these for the program: Tab moves the focus, and Ctrl+V comes as a paste.
const DONE_BY_BROWSER = ["tab", "shift+tab", "ctrl+v"];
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
    if (pressesButton || DONE_BY_BROWSER.includes(key)) return;
    if (isOurs) event.preventDefault();
    if (isOurs || typed) outline.tell("key", key, repeat, digit, typed);
  });
}
