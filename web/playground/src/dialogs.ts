import { byId, onClick } from "./dom";

export function notify(message: string, kind: "news" | "error" = "error"): void {
  byId("notice").hidden = false;
  byId("notice").className = kind;
  byId("notice-text").textContent = message;
}

onClick("dismiss", () => (byId("notice").hidden = true));

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function ask(question: string, verb: string, wantsText: boolean): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("question");
  byId("question-text").textContent = question;
  byId("agree").textContent = verb;
  byId("answer").hidden = byId<HTMLInputElement>("answer").disabled = !wantsText;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue !== ""), { once: true }),
  );
}

export function confirmDeleting(name: string): Promise<boolean> {
  return ask(`Delete “${name}”? This cannot be undone.`, "Delete", false);
}

/** `objection` is empty for a name that will do. */
export async function askForName(
  verb: string,
  suggestion: string,
  objection: (name: string) => string,
): Promise<string | undefined> {
  const input = byId<HTMLInputElement>("answer");
  const check = () => input.setCustomValidity(objection(input.value.trim()));
  input.value = suggestion;
  input.oninput = check;
  check();
  const answer = ask("Name of the file", verb, true);
  input.select();
  return (await answer) ? input.value.trim() : undefined;
}

/** Where the page may not use the clipboard, it shows the text. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`The ${what} is on your clipboard.`, "news");
  } catch {
    notify(text, "news");
  }
}
