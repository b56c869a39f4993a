/** What each folder of src/ may import, besides itself. docs/architecture.md gives the reasons. */
const LAYERS = {
  board: [],
  intent: ['board'],
  formula: ['board'],
  format: ['board', 'intent', 'formula'],
  engine: ['board'],
  timing: ['board', 'engine'],
  route: ['board', 'intent', 'timing'],
  solve: ['board', 'intent', 'format', 'engine'],
  endless: ['board', 'intent', 'format'],
  'solver-worker': ['board', 'intent', 'format', 'engine', 'language', 'solve', 'endless'],
  session: ['board', 'formula', 'engine'],
  debug: ['board', 'formula', 'format', 'engine', 'session'],
  scene: ['board', 'format', 'timing', 'session'],
  language: ['board', 'intent', 'formula', 'format', 'engine', 'timing', 'scene'],
  author: ['board', 'intent', 'format', 'engine'],
  parts: ['board', 'intent', 'format'],
  protocol: ['board', 'intent', 'format', 'engine', 'timing', 'session', 'author', 'parts', 'share'],
  share: ['board', 'intent', 'format', 'engine', 'session', 'scene'],
  campaign: ['board', 'format', 'engine', 'session', 'share'],
  classics: ['board'],
  node: ['board', 'format', 'language', 'share', 'solve', 'solver-worker'],
  cli: ['board', 'format', 'engine', 'session', 'debug', 'scene', 'share', 'language', 'node', 'classics', 'solve', 'endless'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        `layer-${layer}`,
        { path: `^src/${layer}/` },
        { path: '^(src|webview)/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    forbid('board-needs-no-library', { path: '^src/board/' }, { pathNot: '^src/board/' }),
    forbid('vscode-only-in-extension', { pathNot: '^src/extension/' }, { path: '^vscode$|@types/vscode/' }),
    forbid('node-only-at-the-edges', { pathNot: '^src/(cli|node)/' }, { dependencyTypes: ['core'] }),
    forbid('one-way-to-node', { path: '^src/extension/', pathNot: '^src/extension/node\\.ts$' }, { path: '^src/node/' }),
    forbid('extension-apart-from-the-other-ends', { path: '^src/extension/' }, { path: '^(src/cli|webview)/' }),
    forbid('toolkit-in-one-module', { pathNot: '^webview/panels/toolkit' }, { path: 'webview-ui-toolkit' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
