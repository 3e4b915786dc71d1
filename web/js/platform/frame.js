// What every page does: the light or the dark theme, and the lettering that was chosen.

import { applyLettering, followLettering, shapesSwitch } from "./preferences.js";
import { languages } from "./tables.js";

const root = document.documentElement;
const button = document.getElementById("theme");
const system = matchMedia("(prefers-color-scheme: dark)");

function otherTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
  return dark ? "light" : "dark";
}

function label() {
  if (!button) return;
  button.textContent = otherTheme() === "dark" ? "Dark theme" : "Light theme";
  button.hidden = false;
}

button?.addEventListener("click", () => {
  root.dataset.theme = otherTheme();
  label();
  try {
    localStorage.setItem("wordtafl.theme", root.dataset.theme);
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
});
system.addEventListener("change", label);
label();

applyLettering();
followLettering();
for (const language of languages) {
  document.getElementById(`shapes-${language.code}`)?.append(shapesSwitch(language));
}
