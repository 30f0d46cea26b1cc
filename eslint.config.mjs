import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of src/, and the others that it may import. docs/architecture.md says why. */
const LAYERS = {
  engine: [],
  solver: ['engine'],
  generator: ['engine', 'solver'],
  formats: ['engine'],
  picture: ['engine'],
  statistics: ['engine'],
  review: ['engine', 'solver', 'formats', 'statistics'],
  training: ['engine', 'statistics'],
  'training/making': ['engine', 'solver', 'training'],
  protocol: ['engine', 'formats', 'statistics', 'training'],
  wording: ['engine', 'protocol', 'statistics', 'training'],
  advice: ['engine', 'protocol', 'wording'],
  storage: ['engine', 'formats', 'statistics', 'training'],
  jobs: ['engine', 'formats', 'statistics', 'training', 'protocol', 'storage'],
  'jobs/worker': [
    'engine',
    'solver',
    'generator',
    'review',
    'picture',
    'formats',
    'statistics',
    'training',
    'training/making',
    'protocol',
  ],
  play: ['engine', 'formats', 'statistics', 'training', 'protocol', 'wording', 'advice', 'storage', 'jobs'],
  host: ['engine', 'formats', 'statistics', 'training', 'protocol', 'wording', 'advice', 'storage', 'jobs', 'play'],
  webview: ['engine', 'statistics', 'training', 'protocol', 'wording', 'advice'],
  headless: ['engine', 'solver', 'generator', 'review', 'picture', 'formats', 'training', 'training/making', 'wording'],
};

/** The forms in which the solver and the review answer, which every layer but the engine may import. */
const ANSWERS = 'solver/(advice|patterns|proofs)$|review/moments$|picture/types$';

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const exempt = layer === 'engine' ? '' : `(?!${ANSWERS})`;
  const patterns = [
    {
      regex: `^(\\.\\./)+${exempt}(${others.join('|')})/`,
      message: `${layer}/ may import only: ${allowed.join(', ')}.`,
    },
    { regex: '^node:', message: 'Only files named node-*.ts may need Node: the rest runs on the web too.' },
  ];
  if (layer !== 'host') patterns.push({ regex: '^vscode$', message: 'Only host/ talks to the editor.' });
  if (layer === 'webview') {
    patterns.push({ regex: '/engine/(game|layout|playback)$', message: 'A page knows no rule and no mine.' });
  }
  return {
    files: [`src/${layer}/**`],
    ignores: ['**/node-*.ts', '**/*.json'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default typescript.config(
  { ignores: ['dist', 'out', '.cache', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-expressions': ['error', { allowShortCircuit: true }],
      'no-restricted-properties': ['error', { property: 'innerHTML', message: 'Text stays text: use JSX.' }],
      'no-restricted-syntax': [
        'error',
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: 'Text stays text.' },
      ],
    },
  },
  {
    files: ['src/host/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: "Identifier[name='parts']", message: "The host reads a slot's view, and acts through perform()." },
      ],
    },
  },
  layerRules,
);
