/** What each layer of src/ may import. docs/architecture.md gives the reasons. */
const LAYERS = {
  base: [],
  classics: ['base'],
  model: ['base'],
  run: ['base', 'model'],
  text: ['base', 'model', 'run'],
  scene: ['base', 'model', 'run', 'text'],
  features: ['base', 'model', 'run', 'text', 'scene'],
  protocol: ['base', 'model', 'run', 'text', 'features'],
  hosts: ['base', 'classics', 'model', 'run', 'text', 'scene', 'features', 'protocol'],
};

const forbid = (name, from, to, scope = 'module') => ({ name, severity: 'error', scope, from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        `layer-${layer}`,
        { path: `^src/${layer}/` },
        { path: '^(src|webview)/', pathNot: [`^src/${layer}/`, ...allowed.map((other) => `^src/${other}/index\\.ts$`)] },
      ),
    ),
    forbid('pages-use-entry-modules', { path: '^webview/' }, { path: '^src/', pathNot: '^src/[^/]+/index\\.ts$' }),
    forbid('no-folder-cycles-in-pages', { path: '^webview/' }, { circular: true }, 'folder'),
    // The rule above counts a folder's subfolders as part of it, so it misses a cycle between the two.
    forbid('no-imports-from-a-folder-above', { path: '^(webview/.+)/[^/]+/[^/]+$' }, { path: '^$1/[^/]+$' }),
    forbid('pages-share-only-shared', { path: '^webview/([^/]+)/' }, { path: '^webview/', pathNot: '^webview/($1|shared)/' }),
    forbid(
      'editor-model-without-view',
      { path: '^webview/editor/model/' },
      {
        pathNot: '^(src/|webview/editor/model/|webview/shared/(camera|input)\\.ts$)|node_modules/(@preact/signals-core|dequal)/',
      },
    ),
    forbid('vscode-only-in-extension', { pathNot: '^src/hosts/extension/' }, { path: '^vscode$|@types/vscode/' }),
    forbid('node-only-at-the-edges', { pathNot: '^src/hosts/(cli|node)/' }, { dependencyTypes: ['core'] }),
    forbid('one-way-to-node', { path: '^src/hosts/extension/', pathNot: '/node\\.ts$' }, { path: '^src/hosts/(node|cli)/' }),
    forbid('toolkit-in-one-place', { pathNot: '^webview/shared/toolkit' }, { path: 'webview-ui-toolkit' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
