// The window around an application's content.
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";

const control = (action, ariaLabel, face) =>
  element("button", { type: "button", className: "header-control", ariaLabel, dataset: { action } }, face);

export function buildFrame(app) {
  const { tag, classes, window } = app.options;
  if (!app.hasFrame) return element(tag, { id: app.id, className: classes.join(" ") });
  const header = element(
    "header",
    { className: "window-header" },
    element("h1", { className: "window-title" }),
    control("toggleControls", "Controls", "⋮"),
    control("close", "Close", "✕"),
  );
  header.addEventListener("pointermove", ({ buttons, movementX, movementY, pointerId, target }) => {
    if (buttons !== 1 || target.closest("button")) return;
    header.setPointerCapture(pointerId);
    app.setPosition({ left: app.position.left + movementX, top: app.position.top + movementY });
  });
  return element(
    tag,
    { id: app.id, className: ["application", ...classes, window.resizable ? "resizable" : ""].join(" ") },
    header,
    element("menu", { className: "controls-dropdown", hidden: true }),
    element(window.contentTag, { className: ["window-content", ...window.contentClasses].join(" ") }),
  );
}

export function updateFrame(app) {
  const { title, controls, controlsDropdown } = app.window;
  const shown = app
    ._getHeaderControls()
    .filter(({ visible }) => (typeof visible === "function" ? visible.call(app) : visible !== false));
  title.textContent = app.title;
  controls.hidden = !shown.length;
  controlsDropdown.replaceChildren(
    ...shown.map(({ action, label: words, onClick }) =>
      element("button", { type: "button", onclick: onClick, dataset: action && { action } }, label(words)),
    ),
  );
}

/** A browser window of its own, styled like the main one. */
export function openDetached({ width, height }) {
  const { head, body } = /** @type {Window} */ (open("", "", `popup,width=${width},height=${height}`)).document;
  const styles = [...document.querySelectorAll("head style")].map((style) => style.cloneNode(true));
  head.append(element("base", { href: document.baseURI }), ...styles);
  body.className = document.body.className;
  return body;
}
