import type { IncludeCallback } from "./options.js";

function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}

/** Looks among these files, by name: beside the includer, and then from the top. */
export function includeFrom(files: Readonly<Record<string, string>>): IncludeCallback {
  const byPath = new Map(Object.entries(files).map(([name, text]) => [tidy(name), { name, text }]));
  return ({ path, includer, isSystem }) =>
    (isSystem ? undefined : byPath.get(tidy(`${includer}/../${path}`))) ?? byPath.get(tidy(path));
}
