// The project that is shown, and every way in which it changes.
import { notify } from "./dialogs";
import { stageOfName, type File, type Project, type Settings } from "./project";
import { savedProjects, Slot, type Saved } from "./storage";

export class Workspace {
  private slot = new Slot();
  /** True while the browser refuses to store it. */
  isUnsaved = false;
  /** Counts the projects that have been shown. */
  turn = 0;
  onChange: () => void = () => undefined;

  constructor(public project: Project) {}

  /** Shows another project, unless that would lose this one. */
  open(project: Project, key?: string): boolean {
    if (this.isUnsaved) this.save();
    if (this.isUnsaved && !confirm("This browser cannot keep your current work. Leave it all the same?")) return false;
    // An example or a link that is opened again does not pile up.
    key ??= savedProjects().find((saved) => JSON.stringify(saved.project) === JSON.stringify(project))?.key;
    this.project = project;
    this.slot = new Slot(key);
    ++this.turn;
    if (!key) this.save();
    this.onChange();
    return true;
  }

  shows({ key }: Saved): boolean {
    return this.slot.holds(key);
  }

  edit(name: string, text: string): void {
    this.change({ files: this.project.files.map((file) => (file.name === name ? { name, text } : file)) });
  }

  set(settings: Partial<Settings>): void {
    this.change({ settings: { ...this.project.settings, ...settings } });
  }

  /** A file whose name gives a stage becomes the one that is compiled. */
  show(name: string): void {
    this.change(this.showing(name));
  }

  /** Where a file of the same name would be lost, the project as it was stays among the saved ones. */
  add(added: File[]): void {
    const { files, title } = this.project;
    const replaces = added.some(({ name, text }) => files.some((file) => file.name === name && file.text !== text));
    const all = new Map([...files, ...added].map((file) => [file.name, file]));
    const first = added.find(({ name }) => stageOfName(name)) ?? added[0];
    if (!first) return;
    const changes = { files: [...all.values()], ...this.showing(first.name) };
    if (!replaces) return this.change(changes);
    if (this.open({ ...this.project, ...changes }))
      notify(`Files were replaced. “${title}” as it was before is under “Your work”.`, "news");
  }

  rename(name: string): void {
    const { files, open, settings } = this.project;
    this.change({
      files: files.map((file) => (file.name === open ? { ...file, name } : file)),
      open: name,
      settings: settings.main === open ? { ...settings, main: name } : settings,
    });
  }

  removeOpenFile(): void {
    const { open, settings } = this.project;
    const files = this.project.files.filter(({ name }) => name !== open);
    const next = settings.main === open ? files[0]?.name : settings.main;
    if (next !== undefined) this.change({ files, open: next, settings: { ...settings, main: next } });
  }

  private showing(name: string): Partial<Project> {
    const { settings } = this.project;
    if (!stageOfName(name) || name === settings.main) return { open: name };
    const isHlsl = /\.hlsl$/i.test(name);
    const language = isHlsl === /\.hlsl$/i.test(settings.main) ? settings.language : isHlsl ? "dxc" : "glsl";
    return { open: name, settings: { ...settings, main: name, stage: "", language } };
  }

  private change(changes: Partial<Project>): void {
    this.project = { ...this.project, ...changes };
    this.save();
    this.onChange();
  }

  private save(): void {
    try {
      this.slot.save(this.project);
      this.isUnsaved = false;
    } catch {
      if (!this.isUnsaved) notify("This browser cannot keep your work. Copy a link to it, or delete older work.");
      this.isUnsaved = true;
    }
  }
}
