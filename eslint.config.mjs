import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DISGUISED_STATEMENTS = [
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init:not(:has(> SpreadElement))',
    message: 'Declare each variable in a statement of its own.',
  },
  {
    selector: 'ReturnStatement > UnaryExpression[operator="void"]',
    message: 'Write the statement, and then return.',
  },
  {
    selector: 'UnaryExpression[operator="void"][argument.type=/^(Assignment|Await|Conditional|Logical|Update)Expression$/]',
    message: 'Write this as a statement, without void.',
  },
  {
    selector: ':not(ForStatement) > SequenceExpression, SequenceExpression.test',
    message: 'Write separate statements, without the comma operator.',
  },
];

/** A selector cannot compare the two sides of an assignment, so telling a swap from the rest takes a rule. */
const onlyToSwap = {
  create(context) {
    const sorted = ({ elements }) =>
      elements.map((element) => element && context.sourceCode.getText(element).replaceAll('!', '')).sort();
    return {
      'AssignmentExpression[left.type="ArrayPattern"][right.type="ArrayExpression"]'(node) {
        if (sorted(node.left).join() !== sorted(node.right).join())
          context.report({ node, message: 'Assign each variable in a statement of its own, unless they are swapped.' });
      },
    };
  },
};

export const PROJECTS = ['src/tsconfig.json', 'tsconfig.json', 'webview/editor/model/tsconfig.json', 'webview/tsconfig.json'];
export const TYPED = { files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'], ignores: ['**/*.test.ts'] };

export default defineConfig(
  { ignores: ['dist/', '.scratch/', '.vscode-test/', 'test-results/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    },
  },
  {
    ...TYPED,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: PROJECTS } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    ...TYPED,
    plugins: { plain: { rules: { 'only-to-swap': onlyToSwap } } },
    rules: { 'no-restricted-syntax': ['error', ...DISGUISED_STATEMENTS], 'plain/only-to-swap': 'error' },
  },
);
