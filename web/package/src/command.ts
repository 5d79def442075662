#!/usr/bin/env node
// The `spry` command itself, built for Node.
import { createRequire } from "node:module";

createRequire(import.meta.url)("./spry.cjs");
