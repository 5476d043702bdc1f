// The variants of the genre in the dialog: those that are chosen, and a menu of those that could join them.

import { button, byId, element, rebuild } from "./dom.js";
import { exchange } from "./store.js";

let latest = Promise.resolve({ chosen: [] });

export const chosenVariants = async () => (await latest).chosen.map(({ id }) => id);

export async function showVariants(genre, wanted) {
  const query = new URLSearchParams([["genre", genre], ...wanted.map((id) => ["variant", id])]);
  const asked = (latest = exchange(`variants?${query}`).catch(() => ({ chosen: [], offered: [] }))); // sending the form says why
  const { chosen, offered, genre: bareName } = await asked;
  if (asked !== latest) return;
  const ids = chosen.map(({ id }) => id);
  const choose = (others) => {
    byId("locator-form").elements.genre.value = bareName; // as typed, it may name a variant that is being taken away
    showVariants(bareName, others);
  };
  const chip = ({ id, name }) => button(`without-${id}`, `${name} ×`, () => choose(ids.filter((other) => other !== id)), `Take away ${name}`);
  const options = offered.map(({ id, name, summary }) => element("option", { value: id, title: summary }, name));
  const onchange = ({ target }) => choose([...ids, target.value]);
  const menu = element("select", { id: "add-variant", ariaLabel: "Add a variant", onchange }, element("option", {}, "Add a variant…"), options);
  rebuild(byId("variants"), [...chosen.map(chip), offered.length > 0 && menu]);
}
