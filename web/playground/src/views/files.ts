// The tabs of the files, and the ways to get files in and out.
import { askForName, confirmDeleting, notify } from "../dialogs";
import { byId, onClick, showTabs } from "../dom";
import { withLineFeeds } from "../project";
import type { Workspace } from "../workspace";

const mostBytes = 4 * 2 ** 20;

async function addFiles(workspace: Workspace, chosen: FileList): Promise<void> {
  const files = [];
  for (const file of [...chosen]) {
    if (file.size > mostBytes) return notify(`${file.name} was not opened: it has more than 4 MiB.`);
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return notify(`${file.name} was not opened: it is a folder, or cannot be read.`);
    if (text.includes("\0")) return notify(`${file.name} was not opened: it is binary or UTF-16, and not UTF-8 text.`);
    files.push({ name: file.name, text: withLineFeeds(text) });
  }
  workspace.add(files);
}

function connectOpening(workspace: Workspace): void {
  const chooser = byId<HTMLInputElement>("chooser");
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files) await addFiles(workspace, chooser.files);
    chooser.value = "";
  });
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The editor would insert the text.
    event.stopPropagation();
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void addFiles(workspace, event.dataTransfer.files);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}

export function connectFiles(workspace: Workspace): void {
  const objection = (name: string) =>
    !name
      ? "A file needs a name."
      : workspace.project.files.some((file) => file.name === name)
        ? "That name is taken."
        : "";
  onClick("add-file", async () => {
    const name = await askForName("Create", "common.h", objection);
    if (name) workspace.add([{ name, text: "" }]);
  });
  onClick("rename-file", async () => {
    const name = await askForName("Rename", workspace.project.open, objection);
    if (name) workspace.rename(name);
  });
  onClick("remove-file", async () => {
    if (await confirmDeleting(workspace.project.open)) workspace.removeOpenFile();
  });
  connectOpening(workspace);
}

export function showFiles(workspace: Workspace): void {
  const { files, open } = workspace.project;
  showTabs(
    byId("files"),
    files.map(({ name }) => name),
    open,
    (name) => workspace.show(name),
  );
  byId<HTMLButtonElement>("remove-file").disabled = files.length === 1;
}

export function download(name: string, bytes: BlobPart): void {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
