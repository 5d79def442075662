// The ways to another project: examples, saved work and links.
import { confirmDeleting, copy, notify } from "../dialogs";
import { button, byId, element, onClick, setChoices } from "../dom";
import { examples } from "../examples";
import { fragmentOf, isLink, projectOf } from "../link";
import { forget, savedProjects } from "../storage";
import type { Workspace } from "../workspace";

function listWork(workspace: Workspace): void {
  const items = savedProjects().map((saved) => {
    const { key, project, time } = saved;
    const open = () => {
      if (!workspace.shows(saved)) workspace.open(project, key);
      byId<HTMLDialogElement>("work").close();
    };
    const remove = async () => {
      if (await confirmDeleting(project.title)) forget(key);
      listWork(workspace);
    };
    const facts = `${project.files.map(({ name }) => name).join(", ")} · ${new Date(time).toLocaleString()}`;
    const last = workspace.shows(saved) ? element("i", "", "open") : button("quiet", remove, "Delete");
    return element("li", "", button("", open, project.title, element("small", "", facts)), last);
  });
  byId("projects").replaceChildren(...items);
}

export async function openLink(workspace: Workspace): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  const project = await projectOf(fragment).catch(() => undefined);
  // Otherwise a reload would open it again, in place of the edits.
  history.replaceState(null, "", location.pathname + location.search);
  if (project) workspace.open(project);
  else notify("This link is damaged: it may have been cut off. Your own work is as it was.");
}

export function connectProjects(workspace: Workspace): void {
  const menu = byId<HTMLSelectElement>("examples");
  setChoices(menu, [["", "Examples…"], ...examples.map(({ title }) => [title, title] as const)]);
  menu.addEventListener("change", () => {
    const example = examples[menu.selectedIndex - 1];
    if (example) workspace.open(example);
  });
  // Not before, so that the arrow keys can go on through the list.
  menu.addEventListener("blur", () => (menu.value = ""));
  onClick("show-work", () => {
    listWork(workspace);
    byId<HTMLDialogElement>("work").showModal();
  });
  onClick("share", async () => copy(new URL(await fragmentOf(workspace.project), location.href).href, "link"));
  addEventListener("hashchange", () => void openLink(workspace));
}
