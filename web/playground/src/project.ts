// All that the user has made, which is also what a link and the browser's storage hold.
import { flagsOf, includeFrom, stages, targets, type Options, type Source, type Stage } from "spry-compiler";

export interface File {
  name: string;
  text: string;
}

/** The values of each choice, with their labels. The first is the default. */
export const choices = {
  language: [
    ["glsl", "GLSL"],
    ["dxc", "HLSL, as DXC"],
    ["hlsl", "HLSL, as glslang"],
  ],
  stage: [["", "From the name"], ...stages.map((stage) => [stage, stage] as const)],
  target: targets
    .filter((target) => target !== "none")
    .map((target) => [target, target.replace("vulkan", "Vulkan ").replace("opengl", "OpenGL")] as const),
  optimize: [
    ["", "No"],
    ["speed", "For speed"],
    ["size", "For size"],
  ],
} as const;

export type Settings = { [Key in keyof typeof choices]: (typeof choices)[Key][number][0] } & {
  /** The name of the file that is compiled. */
  main: string;
  entryPoint: string;
  defines: string;
};

export interface Project {
  version: 1;
  title: string;
  files: File[];
  /** The name of the file in the editor. */
  open: string;
  settings: Settings;
}

export function stageOfName(name: string): Stage | undefined {
  const suffix = name
    .replace(/\.[gh]lsl$/i, "")
    .split(".")
    .at(-1);
  return stages.find((stage) => stage === suffix);
}

/** The editor counts each break as one unit, and so must the compiler's offsets. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function newProject(title: string, files: [File, ...File[]], settings: Partial<Settings> = {}): Project {
  const main = settings.main ?? files[0].name;
  const defaults = {
    language: "glsl",
    stage: "",
    target: "vulkan1.3",
    optimize: "",
    entryPoint: "",
    defines: "",
  } as const;
  return { version: 1, title, files, open: main, settings: { ...defaults, ...settings, main } };
}

/** Throws for anything but a whole project, since the text comes from outside. */
export function parseProject(json: string): Project {
  const { version, title, files, open, settings } = JSON.parse(json) as Project;
  if (version !== 1) throw new Error("it is from another version of the playground");
  const names = files.map((file) => file.name);
  const texts = [title, settings.entryPoint, settings.defines, ...names, ...files.map((file) => file.text)];
  const isWhole =
    texts.every((text) => typeof text === "string") &&
    new Set(names).size === names.length &&
    names.includes(open) &&
    names.includes(settings.main) &&
    Object.entries(choices).every(([key, all]) => all.some(([value]) => value === settings[key as keyof Settings]));
  if (!isWhole) throw new Error("some of it is missing");
  return {
    version,
    title,
    files: files.map(({ name, text }) => ({ name, text: withLineFeeds(text) })),
    open,
    settings,
  };
}

export function textOf(project: Project, name: string): string {
  return project.files.find((file) => file.name === name)?.text ?? "";
}

export function sourceOf(project: Project): Source {
  const { main, stage } = project.settings;
  return { name: main, text: textOf(project, main), stage: stage || undefined };
}

export function optionsOf({ files, settings }: Project): Options {
  // A value with spaces stands in quotes.
  const defines = settings.defines.match(/(?:"[^"]*"|\S)+/g) ?? [];
  return {
    language: settings.language === "glsl" ? "glsl" : "hlsl",
    dialect: settings.language === "dxc" ? "dxc" : undefined,
    entryPoint: settings.entryPoint.trim() || undefined,
    target: settings.target,
    optimize: settings.optimize || undefined,
    include: includeFrom(Object.fromEntries(files.map(({ name, text }) => [name, text]))),
    flags: defines.map((define) => `-D${define.replaceAll('"', "")}`),
  };
}

export function moduleName({ settings }: Project): string {
  return `${settings.main.split("/").at(-1)}.spv`;
}

/** For a POSIX shell. */
export function commandLine(project: Project): string {
  const { main, stage } = project.settings;
  const quoted = (word: string) => (/^[\w./=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const words = [
    ...flagsOf(optionsOf(project)),
    ...(project.files.length > 1 ? ["-I."] : []),
    ...(stage ? ["-S", stage] : []),
    main.startsWith("-") ? `./${main}` : main,
  ];
  return ["spry", ...words, "-o", moduleName(project)].map(quoted).join(" ");
}
