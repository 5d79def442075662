import { byId, setChoices } from "../dom";
import { choices, type Project } from "../project";
import type { Workspace } from "../workspace";

const form = byId<HTMLFormElement>("settings");

function control<Control = HTMLSelectElement>(name: string): Control {
  return form.elements.namedItem(name) as Control;
}

export function connectSettings(workspace: Workspace): void {
  for (const [name, all] of Object.entries(choices)) setChoices(control(name), all);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    workspace.set({ [name]: value });
  });
}

export function showSettings({ files, settings }: Project): void {
  setChoices(
    control("main"),
    files.map(({ name }) => [name, name]),
  );
  for (const [name, value] of Object.entries(settings)) {
    const input = control<HTMLInputElement | null>(name);
    if (input && input.value !== value) input.value = value;
  }
}
