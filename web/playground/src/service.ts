// The page's side of the worker.
import type { Project } from "./project";
import type { Request, Services } from "./worker";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
let lastId = 0;

worker.addEventListener("message", ({ data }: MessageEvent<{ id: number; answer?: unknown; failure?: string }>) => {
  const asker = waiting.get(data.id);
  waiting.delete(data.id);
  if (data.failure === undefined) asker?.resolve(data.answer);
  else asker?.reject(new Error(data.failure));
});

worker.addEventListener("error", () => {
  for (const asker of waiting.values()) asker.reject(new Error("its script did not load"));
  waiting.clear();
});

export function request<Name extends keyof Services>(service: Name, project: Project, offset = 0) {
  return new Promise<ReturnType<Services[Name]>>((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, service, project, offset } satisfies Request);
  });
}
