"use strict";

window.refgen = {
  ready: (start) => document.addEventListener("DOMContentLoaded", start),

  /** Calls `update` when Back or Forward shows this document again without running its scripts. */
  onReturn(update) {
    addEventListener("pageshow", (event) => event.persisted && update());
    addEventListener("popstate", () => update());
  },

  /** An element with these attributes. Strings among `children` become text, never markup. */
  element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  },

  /** A choice that is kept across pages. Where storage is blocked, it lasts for this page alone. */
  setting(name) {
    const key = `refgen-${name}`;
    let unstored = null;
    return {
      get() {
        try {
          return unstored ?? localStorage.getItem(key);
        } catch {
          return null;
        }
      },
      set(value) {
        try {
          if (value === null) localStorage.removeItem(key);
          else localStorage.setItem(key, value);
        } catch {
          unstored = value;
        }
      },
    };
  },

  parameter: (name) => new URLSearchParams(location.search).get(name),

  /** `address` with a parameter set, or without it if `value` is empty. */
  withParameter(address, name, value) {
    const url = new URL(address);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    url.search = url.search.replaceAll("%3A", ":");
    return url.href;
  },

  setParameter(name, value) {
    if (refgen.parameter(name) === (value || null)) return;
    history.replaceState(history.state, "", refgen.withParameter(location, name, value));
  },
};
