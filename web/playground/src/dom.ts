// A string that is given here always becomes a text node, so nothing from a shader is ever markup.

export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function onClick(id: string, act: () => unknown): void {
  byId(id).addEventListener("click", act);
}

/** Takes pairs of a value and its label. */
export function setChoices(select: HTMLSelectElement, choices: readonly (readonly [string, string])[]): void {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
}

/** Fills a tab list, in which the arrow keys move. */
export function showTabs(list: HTMLElement, names: string[], chosen: string, choose: (name: string) => void): void {
  const hadFocus = list.contains(document.activeElement);
  const tabs = names.map((name, index) => {
    const tab = button("", () => choose(name), name);
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", String(name === chosen));
    tab.tabIndex = name === chosen ? 0 : -1;
    tab.addEventListener("keydown", ({ key }) => {
      const position = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 }[key];
      if (position !== undefined) choose(names.at(position) ?? name);
    });
    return tab;
  });
  list.replaceChildren(...tabs);
  if (hadFocus) tabs[names.indexOf(chosen)]?.focus();
}
