import { installDependencies } from './install.mjs';
import { node } from './run.mjs';

installDependencies();
node(['scripts/test-tools.mjs']);
node(['scripts/package.mjs'], { stdio: 'ignore' });
node(['node_modules/@playwright/test/cli.js', 'test', '--config', 'bench', ...process.argv.slice(2)]);
