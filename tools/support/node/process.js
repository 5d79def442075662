// Emscripten copies these functions into the command's JavaScript. A stream's `nfd` is Node's own descriptor.
/* global addToLibrary, FS, HEAPU8 */
addToLibrary({
  // It would otherwise make up an environment.
  $ENV: "=process.env",

  nodeIsTerminal__deps: ["$FS"],
  nodeIsTerminal: (descriptor) => require("node:tty").isatty(FS.getStream(descriptor).nfd),

  nodeRunProgram__deps: ["$FS"],
  nodeRunProgram: (text, size, input, output, errors) => {
    const [program, ...rest] = new TextDecoder().decode(HEAPU8.subarray(text, text + size - 1)).split("\0");
    const stdio = [input, output, errors].map((descriptor) => FS.getStream(descriptor).nfd);
    const child = require("node:child_process").spawnSync(program, rest, { stdio });
    return child.pid ? (child.status ?? 1) : -1;
  },
});
