// Builds all that the package holds. npm runs this when it packs the project or installs it from git.
import { execSync } from 'node:child_process';

const { env } = process;
// It also runs after an install in the project's own folder, which should not have to wait for a build.
const isOwnInstall =
  ['install', 'ci'].includes(env.npm_command) &&
  env.npm_config_local_prefix === process.cwd() &&
  env.npm_config_global !== 'true';

if (!isOwnInstall && env.npm_config_ignore_scripts !== 'true') {
  // The options of the outer command, such as --dry-run and --global, are not meant for ours.
  const ours = { ...env, npm_config_dry_run: 'false', npm_config_global: 'false' };
  // Standard output is left to npm, which prints the tarball's name there.
  execSync('node .ci/install.js && npm run build && npx tsc -p tsconfig.types.json', {
    env: ours,
    stdio: ['ignore', 2, 2],
  });
}
