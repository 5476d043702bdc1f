// Small helpers for building the page. Text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

// For pictures drawn by the server, which escapes every text in them.
export function setPicture(node, svg) {
  node.innerHTML = svg ?? "";
  return node;
}

export function toggle(id, content, isOn, onclick, title = "") {
  const node = button(id, content, onclick, title);
  node.setAttribute("aria-pressed", isOn);
  return node;
}

export const note = (text) => element("p", { className: "note" }, text);
export const choices = (...buttons) => element("div", { className: "choices" }, ...buttons);
export const field = (name, ...controls) => element("div", { className: "field" }, element("span", {}, name), ...controls);

// Rebuilds controls without losing the focus, or what is being typed.
export function rebuild(parent, children) {
  const active = parent.contains(document.activeElement) ? document.activeElement : null;
  const typed = active?.dataset.typing ? active.value : null;
  const selection = active?.commit && [active.selectionStart, active.selectionEnd, active.selectionDirection];
  if (active) active.onchange = active.onblur = null;
  parent.replaceChildren(...children.filter(Boolean));
  const successor = active?.id && byId(active.id);
  if (!successor) return;
  successor.focus({ preventScroll: true });
  if (typed !== null) {
    successor.value = typed;
    successor.dataset.typing = "yes";
  }
  if (selection) successor.setSelectionRange(...selection);
}

let press = null;
addEventListener("pointerdown", ({ target }) => {
  // An open menu swallows the release.
  if (!target.closest("select")) press ??= Promise.withResolvers();
});
for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(name, () => {
    if (press) setTimeout(press.resolve);
    press = null;
  });
}

// A button that is rebuilt between its press and its release loses the click.
export const pointerReleased = () => press?.promise;

export function button(id, text, onclick, title = "") {
  const node = element("button", { id, type: "button", onclick, title }, text);
  if (title) node.setAttribute("aria-label", title);
  return node;
}

// For what must not happen twice: by the second click of a double click, the next item may have taken this one's place.
export const once = (action) => (event) => event.detail <= 1 && action();

// A text box that reports what was typed on Enter or on leaving it; Escape takes it back.
export function textBox(tag, properties, onEnter) {
  const box = element(tag, { autocomplete: "off", spellcheck: false, ...properties });
  box.setAttribute("aria-label", properties.title);
  box.commit = () => {
    if (!box.dataset.typing) return;
    delete box.dataset.typing;
    onEnter(box.value);
  };
  box.oninput = () => (box.dataset.typing = "yes");
  box.onblur = box.commit;
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && tag === "input") box.commit();
    if (key !== "Escape") return;
    delete box.dataset.typing;
    box.value = properties.value;
  });
  return box;
}

const opened = new Map();

// A section that stays open or shut as the person left it.
export function foldable(title, isOpen, className, ...children) {
  const summary = element("summary", { onclick: () => opened.set(title, !details.open) }, title);
  const details = element("details", { className, open: opened.get(title) ?? isOpen }, summary, ...children);
  return details;
}
