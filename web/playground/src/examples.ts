import { newProject, type File, type Project, type Settings, withLineFeeds } from "./project";

const texts = import.meta.glob<string>("../examples/*", { query: "?raw", import: "default", eager: true });

function example(title: string, names: string, settings?: Partial<Settings>): Project {
  const files = names.split(" ").map((name) => ({ name, text: withLineFeeds(texts[`../examples/${name}`] ?? "") }));
  return newProject(title, files as [File, ...File[]], settings);
}

export const examples: [Project, ...Project[]] = [
  example("Lit surface: vertex and fragment", "surface.frag surface.vert scene.glsl", { defines: "LIGHTS=2" }),
  example("Particles: compute", "particles.comp"),
  example("Terrain: tessellation", "terrain.tese terrain.tesc"),
  example("Normals: geometry", "normals.geom"),
  example("Grass: task and mesh", "grass.mesh grass.task grass.glsl"),
  example("Spheres: ray tracing", "rays.rgen sphere.rint cutout.rahit shade.rchit sky.rmiss tint.rcall"),
  example("Tone mapping: HLSL pixel shader", "tonemap.frag.hlsl", { language: "dxc", entryPoint: "PSMain" }),
  example("Reduction: HLSL templates and waves", "reduce.comp.hlsl", { language: "dxc", optimize: "speed" }),
  example("Empty", "empty.frag"),
];
