// Small helpers for building the page. Text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

// For pictures drawn by the server, which escapes every text in them.
export function setPicture(node, svg) {
  node.innerHTML = svg ?? "";
  return node;
}

export function toggle(id, content, isOn, onclick, title = "") {
  const button = element("button", { id, type: "button", onclick, title }, content);
  button.setAttribute("aria-pressed", isOn);
  if (title) button.setAttribute("aria-label", title);
  return button;
}

export const field = (name, ...controls) => element("div", { className: "field" }, element("span", {}, name), ...controls);

// Rebuilds controls without losing the focus, or what is being typed.
export function rebuild(parent, children) {
  const active = parent.contains(document.activeElement) ? document.activeElement : null;
  const typed = active?.dataset.typing ? active.value : null;
  if (active) active.onchange = active.onblur = null;
  parent.replaceChildren(...children.filter(Boolean));
  const successor = active?.id && byId(active.id);
  if (!successor) return;
  successor.focus({ preventScroll: true });
  if (typed !== null) {
    successor.value = typed;
    successor.dataset.typing = "yes";
  }
}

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
