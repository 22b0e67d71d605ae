/**
 * This module gives a key its name in the table of keys, such as "ctrl+z", on any layout.
 *
 * As in explorer/window/layouts.py, a sign such as `?` is named by what the key types. Digits, and
 * the keys of a non-Latin layout, are named by their place on the keyboard.
 */

/** @type {Record<string, string>} */
const RENAMED = { " ": "space", enter: "return" };
/** @type {Record<string, string>} */
const SIGN_PLACES = { BracketLeft: "[", BracketRight: "]", Period: ".", Slash: "/" };
const NOT_LATIN = 0x370;

/**
 * Name a key. `digit` is what it writes in a cell, and `typed` what it writes in a text.
 * @param {KeyboardEvent} event
 * @param {Set<string>} known the names in the table of keys
 */
export function keyPress(event, known) {
  // On Windows, Ctrl with Alt is AltGr. On a Mac, Cmd stands for Ctrl.
  const altGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  const ctrl = (event.ctrlKey || event.metaKey) && !altGr;
  const character = [...event.key].length === 1 ? event.key : "";
  const typed = ctrl ? "" : character;
  const name = nameOf(event, character);

  const number = [typed, name].find((text) => /^\d$/.test(text)) ?? "";
  const changed = ctrl || altGr || event.altKey || (event.shiftKey && number !== typed);
  const digit = changed ? "" : number;
  if (/[^a-z\d]/.test(character) && known.has(character)) {
    return { key: ctrl ? `ctrl+${character}` : character, digit, typed };
  }
  if (altGr) return { key: `altgr+${name}`, digit, typed };
  // A French digit needs Shift.
  const shift = event.shiftKey && !(/^\d$/.test(name) && (ctrl || event.altKey));
  const held = [ctrl && "ctrl", event.altKey && "alt", shift && "shift"].filter(Boolean);
  return { key: [...held, name].join("+"), digit, typed };
}

/**
 * @param {KeyboardEvent} event
 * @param {string} character
 */
function nameOf({ key, code }, character) {
  const point = character.codePointAt(0) ?? 0;
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && point > 0x7f) return code.slice(-1).toLowerCase();
  if (code in SIGN_PLACES && point >= NOT_LATIN) return SIGN_PLACES[code];
  const name = key.toLowerCase().replace(/^arrow/, "");
  return RENAMED[name] ?? name;
}
