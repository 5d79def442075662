// A link holds a whole project in its fragment, which a browser sends to no server.
import { parseProject, type Project } from "./project";

const marker = "#project=";
const mostBytes = 16 * 2 ** 20;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(marker);
}

// gzip ends in a checksum, so a link that is cut off or mistyped is never taken for another project.
export async function fragmentOf(project: Project): Promise<string> {
  const packed = new Blob([JSON.stringify(project)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return marker + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function projectOf(fragment: string): Promise<Project> {
  const binary = atob(fragment.slice(marker.length).replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > mostBytes) throw new Error("it holds more than 16 MiB");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  return parseProject(
    await new Response(packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).text(),
  );
}
