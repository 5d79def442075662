// The page follows the system until the user chooses.
import { onClick } from "./dom";

const key = "spry.theme";
const { dataset } = document.documentElement;

export function connectTheme(): void {
  onClick("theme", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    localStorage.setItem(key, (dataset.theme = isDark ? "light" : "dark"));
  });
  try {
    dataset.theme = localStorage.getItem(key) ?? "";
  } catch {
    // The browser keeps nothing for this page, which the workspace reports.
  }
}
