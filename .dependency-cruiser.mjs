/** What each folder of src/ may import, besides itself. docs/architecture.md gives the reasons. */
const LAYERS = {
  board: [],
  intent: ['board'],
  formula: ['board'],
  format: ['board', 'intent', 'formula'],
  engine: ['board'],
  timing: ['board', 'engine'],
  session: ['board', 'engine'],
  scene: ['board', 'format', 'timing'],
  classics: ['board'],
  language: ['board', 'format'],
  protocol: ['board', 'intent', 'format', 'engine', 'timing', 'session'],
  node: ['board', 'format', 'language'],
  cli: ['board', 'format', 'engine', 'node', 'classics'],
  extension: ['board', 'intent', 'format', 'session', 'language', 'protocol', 'node', 'classics'],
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
    forbid('toolkit-in-one-module', { pathNot: '^webview/panels/toolkit' }, { path: 'webview-ui-toolkit' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
