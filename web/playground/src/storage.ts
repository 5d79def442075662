// Each project has a key of its own in the browser's storage, so opening one never writes over another.
import { parseProject, type Project } from "./project";

const prefix = "spry.project.";
/** In the tab's own storage: what it showed before a reload. */
const shownKey = "spry.shown";

export interface Saved {
  key: string;
  project: Project;
  time: number;
}

function read(key: string): Saved[] {
  try {
    const json = localStorage.getItem(key) ?? "";
    return [{ key, project: parseProject(json), time: Number(JSON.parse(json).time) }];
  } catch {
    // It stays where it is: a later version may have written it.
    return [];
  }
}

/** The latest first. */
export function savedProjects(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.flatMap(read).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function forget(key: string): void {
  localStorage.removeItem(key);
}

export function lastShown(): Saved | undefined {
  const all = savedProjects();
  return all.find(({ key }) => key === sessionStorage.getItem(shownKey)) ?? all[0];
}

/** Where one project is kept. Its methods throw if the browser has no room, or keeps nothing. */
export class Slot {
  /** What this tab last knew to be there. */
  private known: string | null;

  constructor(private key = "") {
    this.known = key ? localStorage.getItem(key) : null;
    if (key) sessionStorage.setItem(shownKey, key);
  }

  holds(key: string): boolean {
    return key === this.key;
  }

  save(project: Project): void {
    // If another tab has changed it meanwhile, both are kept.
    if (!this.key || localStorage.getItem(this.key) !== this.known)
      this.key = prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
    const json = JSON.stringify({ ...project, time: Date.now() });
    this.known = localStorage.getItem(this.key);
    localStorage.setItem(this.key, json);
    this.known = json;
    sessionStorage.setItem(shownKey, this.key);
  }
}
