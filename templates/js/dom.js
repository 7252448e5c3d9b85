"use strict";

const refgen = {
  ready: (start) => document.addEventListener("DOMContentLoaded", start),

  /** An element with these attributes. Strings among `children` become text, never markup. */
  element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  },
};
