// Small helpers for the document. Text goes in through `textContent`, never as markup.

/**
 * @param {string} id
 * @returns {HTMLInputElement} the widest interface that the page needs
 */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Scrolls `box`, and never the page, until `part` is in sight.
 * @param {Element} part
 * @param {Element} box
 */
function reveal(part, box) {
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom + 1) {
    box.scrollTop += inner.top - outer.top - outer.height / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right + 1) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

/**
 * @param {string} id of a group of buttons
 * @param {string} value of the one that is pressed
 */
function showChoice(id, value) {
  for (const button of element(id).querySelectorAll("button")) {
    button.ariaPressed = String(button.value === value);
  }
}
