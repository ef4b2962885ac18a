#!/usr/bin/env node
// Not a build output, so that a package manager can link it before the first build.
import { main } from '../dist/main.js';

await main(process.argv.slice(2));
