#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { createProgram } from './program.ts';

// This file lies two folders deep, both as source and when built.
const program = createProgram(fileURLToPath(new URL('../../dist/app', import.meta.url)));
program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
