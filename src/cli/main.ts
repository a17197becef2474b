#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { serve, USUAL_PORT } from './serve';

/** This file lies two folders deep, both as source and when built. */
const PAGE = fileURLToPath(new URL('../../dist/app', import.meta.url));

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Use a whole number up to 65535.');
  return Number(text);
}

const program = new Command('vandra')
  .description('Serve the explorer on this machine, and print its address.')
  .option('--port <number>', `the port (default: ${USUAL_PORT}, or the next that is free)`, parsePort)
  .action(async ({ port }: { port?: number }) => {
    const { address } = await serve({ page: PAGE, port });
    console.log(`Vandra is at ${address}`);
  });

program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
