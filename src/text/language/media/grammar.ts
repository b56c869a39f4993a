import { ASSISTS, PORT_NAMES, TILE_TYPES, UNARY_FUNCTIONS, VARIADIC_FUNCTIONS } from '../../../model';

const { raw } = String;
const scope = (name: string): { name: string } => ({ name: `${name}.hexpuzzle` });
const rule = (name: string, match: string): object => ({ ...scope(name), match });
const captures = (...names: string[]): object => Object.fromEntries(names.map((name, index) => [index + 1, scope(name)]));
const include = (name: string): object => ({ include: `#${name}` });

const KEY = 'entity.name.tag';
const COLON = 'punctuation.separator.key-value';
const PROSE = 'string.unquoted';
const ENDS = raw`(?=\s*(?:[,\]}]|$)|\s+#)`;
const NUMBER = raw`(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`;
const PORT = `(?i:${PORT_NAMES.join('|')}|[1-6]|(?:(?:north|south)[-_ ]?)?(?:east|west))`;
const TYPE = `(?i:${TILE_TYPES.map((type) => type.replace('-', '[-_ ]?')).join('|')}|[-+x*<>nr]|==?)`;
const PLAIN_PROSE = raw`[^\s"'|>#&*\[{].*?(?=\s+#|\s*$)`;

/** A key among some, quoted or not, and its colon. */
const keyed = (keys: string): string => raw`(?<![\w-])("?(?i:${keys})"?)\s*(:)\s*`;
const section = (name: string, ...patterns: object[]): object => ({
  begin: raw`^((?i:${name}))(:)`,
  beginCaptures: captures(KEY, COLON),
  end: raw`^(?=[^\s#-])`,
  patterns: [...patterns, include('any')],
});
const bracketed = (keys: string, open: string, close: string, ...patterns: object[]): object => ({
  begin: keyed(keys) + open,
  beginCaptures: captures(KEY, COLON),
  // An unclosed bracket colours only its own line.
  end: `${close}|$`,
  patterns: [...patterns, include('any')],
});
const textBlock = (lead: string, indent: number): object => ({
  begin: raw`^( *)${lead}([|>][-+\d]*)\s*(#.*)?$`,
  beginCaptures: captures('meta.indent', KEY, COLON, 'keyword.control.block', 'comment.line.number-sign'),
  while: raw`^(?=\1 {${indent}}|\s*$)`,
  contentName: scope(PROSE).name,
});
const formula = (quote: string): object => ({
  ...scope('meta.embedded.formula'),
  begin: raw`(?<=:\s)${quote}`,
  end: `${quote}|$`,
  captures: { 0: scope('string.quoted') },
  patterns: [
    rule('support.function', raw`\b(?i:${[...UNARY_FUNCTIONS.keys(), ...VARIADIC_FUNCTIONS.keys()].join('|')})(?=\s*\()`),
    rule('variable.other.stream', raw`\w+(?=\s*\[)`),
    rule('constant.language', raw`\b(?i:NA|i)\b`),
    rule('constant.numeric', NUMBER),
    rule('keyword.operator', '[-+*/%<>=!&|?:]+'),
  ],
});

const JAVASCRIPT = { ...scope('meta.embedded.script'), patterns: [{ include: 'source.js' }] };
// No rule here waits for an end, so that JavaScript with an open bracket or quote cannot colour the rest of the file.
const SCRIPTS = [
  { ...textBlock(raw`((?i:script))(:)\s+`, 1), contentName: JAVASCRIPT.name, patterns: JAVASCRIPT.patterns },
  ...[raw`(")((?:[^"\\]|\\.)*)("|$)`, `(')((?:[^']|'')*)('|$)`, raw`()([^\s"'|>#&*].*?)()(?=\s+#|$)`].map((value) => ({
    match: keyed('script') + value,
    captures: { ...captures(KEY, COLON, 'string.quoted'), 4: JAVASCRIPT, 5: scope('string.quoted') },
  })),
];

const ANY = [
  rule('comment.line.number-sign', raw`(?<!\S)#.*`),
  rule('invalid.illegal.conflict', '^(?:<{7}|={7}|>{7}).*'),
  rule('entity.other.document', raw`^(?:---|\.\.\.)(?=\s|$)`),
  textBlock(raw`(\w+)(:)\s+`, 1),
  textBlock(raw`- (\w+)(:)\s+`, 3),
  textBlock(raw`()()-\s+`, 1),
  { match: raw`^((?i:title|author|description))(:)\s+(${PLAIN_PROSE})`, captures: captures(KEY, COLON, PROSE) },
  { match: raw`("-?\d+, ?-?\d+"|[(\[]?-?\d+, ?-?\d+[)\]]?)\s*(:)`, captures: captures('entity.name.function.cell', COLON) },
  { match: `${keyed('type')}(["']?${TYPE}["']?)${ENDS}`, captures: captures(KEY, COLON, 'support.class.tile') },
  { match: raw`${keyed('stream')}("[^"]*"|\w[\w ]*?)${ENDS}`, captures: captures(KEY, COLON, 'variable.other.stream') },
  {
    match: `${keyed('in|out|reset[-_]?port')}("?(?!\\d)${PORT}"?)${ENDS}`,
    captures: captures(KEY, COLON, 'variable.other.constant.port'),
  },
  bracketed('in|out', raw`\[`, raw`\]`, rule('variable.other.constant.port', `"?\\b${PORT}\\b"?`)),
  bracketed(
    'in|out',
    raw`\{`,
    raw`\}`,
    rule('variable.other.constant.port', raw`"?\b${PORT}\b"?(?=\s*:)`),
    rule('variable.other.stream', raw`\w+`),
  ),
  bracketed('inputs|outputs', raw`\{`, raw`\}`, include('streams')),
  { match: raw`("(?:[^"\\]|\\.)*"(?=\s*:)|[^\s,:\[\]{}"'#&*-][^,:\[\]{}#]*(?=:(?:\s|$)))\s*(:)`, captures: captures(KEY, COLON) },
  { ...scope('string.quoted.double'), begin: '"', end: '"|$', patterns: [rule('constant.character.escape', raw`\\.`)] },
  rule('string.quoted.single', "'[^']*'?"),
  rule('keyword.control.anchor', raw`[&*][^\s,\[\]{}]+`),
  rule('constant.numeric', `[-+]?${NUMBER}${ENDS}`),
  rule('constant.language', raw`(?i:true|false|yes|no|on|off|unlimited|na|\.?nan|null|~)${ENDS}`),
  rule('punctuation.definition.item', raw`-(?=\s|$)`),
  rule(PROSE, raw`[^\s,:\[\]{}](?:[^\s,\[\]{}]| +(?![\s#,\]}]))*`),
];

export const grammar = (): object => ({
  name: 'Hexpuzzle',
  scopeName: 'source.hexpuzzle',
  patterns: [
    section('hints', { match: raw`^\s*(-)\s+(${PLAIN_PROSE})`, captures: captures('punctuation.definition.item', PROSE) }),
    section('generate', ...SCRIPTS, include('formulas')),
    section('views', { match: raw`(\w+|"[^"]*")\s*(:)(?=\s*(?:\{|#|$))`, captures: captures('variable.other.stream', COLON) }),
    include('any'),
  ],
  repository: {
    any: { patterns: ANY },
    formulas: { patterns: [formula('"'), formula("'")] },
    streams: {
      patterns: [
        include('formulas'),
        { begin: raw`\{`, end: raw`\}|$`, patterns: [include('any')] },
        rule('variable.other.stream', raw`(?:\w+|"[^"]*")(?=\s*:)`),
      ],
    },
  },
});

export const packGrammar = (): object => ({
  name: 'Hexpuzzle Pack',
  scopeName: 'source.hexpack',
  patterns: [
    { match: `${keyed('title|description')}(${PLAIN_PROSE})`, captures: captures(KEY, COLON, PROSE) },
    rule('constant.language', raw`\b(?i:${ASSISTS.join('|')})${ENDS}`),
    { include: 'source.hexpuzzle#any' },
  ],
});
