// The little of WebAssembly's binary format that the compiler needs.

/** Bytes, one in each character. Joining strings copies nothing, so code can be put together from the inside out. */
export type Code = string;

export const I32 = '\x7f';
export const F64 = '\x7c';
export type ValueType = typeof I32 | typeof F64;

export const PAGE_BYTES = 65_536;

function unsigned(value: number): Code {
  return value < 0x80 ? String.fromCharCode(value) : String.fromCharCode((value & 0x7f) | 0x80) + unsigned(value >>> 7);
}

function signed(value: number): Code {
  const isLast = value >= -0x40 && value < 0x40;
  return isLast ? String.fromCharCode(value & 0x7f) : String.fromCharCode((value & 0x7f) | 0x80) + signed(value >> 7);
}

const FLOAT = new DataView(new ArrayBuffer(8));

function floatBytes(value: number): Code {
  FLOAT.setFloat64(0, value, true);
  let bytes = '';
  for (let index = 0; index < 8; index++) bytes += String.fromCharCode(FLOAT.getUint8(index));
  return bytes;
}

const unary = (opcode: Code) => (a: Code) => a + opcode;
const binary = (opcode: Code) => (a: Code, b: Code) => a + b + opcode;

export const i32 = {
  of: (value: number): Code => `\x41${signed(value | 0)}`,
  load: (address: Code, offset: number): Code => `${address}\x28\x02${unsigned(offset)}`,
  store: (address: Code, offset: number, value: Code): Code => `${address}${value}\x36\x02${unsigned(offset)}`,
  equals: binary('\x46'),
  less: binary('\x49'),
  add: binary('\x6a'),
  multiply: binary('\x6c'),
  remainder: binary('\x70'),
  and: binary('\x71'),
  or: binary('\x72'),
  xor: binary('\x73'),
  shiftLeft: binary('\x74'),
  shiftRight: binary('\x76'),
  fromFloat: unary('\xfc\x02'),
};

export const f64 = {
  of: (value: number): Code => `\x44${floatBytes(value)}`,
  load: (address: Code, offset: number): Code => `${address}\x2b\x03${unsigned(offset)}`,
  store: (address: Code, offset: number, value: Code): Code => `${address}${value}\x39\x03${unsigned(offset)}`,
  equals: binary('\x61'),
  less: binary('\x63'),
  floor: unary('\x9c'),
  add: binary('\xa0'),
  subtract: binary('\xa1'),
  multiply: binary('\xa2'),
  min: binary('\xa4'),
  max: binary('\xa5'),
  fromUnsigned: unary('\xb8'),
};

export const getLocal = (index: number): Code => `\x20${unsigned(index)}`;
export const setLocal = (index: number, value: Code): Code => `${value}\x21${unsigned(index)}`;
/** Both values are worked out, so it takes no branch. */
export const select = (condition: Code, ifTrue: Code, ifFalse: Code): Code => `${ifTrue}${ifFalse}${condition}\x1b`;
export const branch = (type: ValueType, condition: Code, ifTrue: Code, ifFalse: Code): Code =>
  `${condition}\x04${type}${ifTrue}\x05${ifFalse}\x0b`;
export const when = (condition: Code, body: Code): Code => `${condition}\x04\x40${body}\x0b`;
/** Copies 8 bytes as an integer, which leaves the processor's floating-point units free. */
export const copyBits = (to: Code, from: Code): Code => `${to}${from}\x29\x03\x00\x37\x03\x00`;
export const doWhile = (body: Code, condition: Code): Code => `\x03\x40${body}${condition}\x0d\x00\x0b`;
export const call = (index: number, operands: Code): Code => `${operands}\x10${unsigned(index)}`;

/** Every function takes this many 32-bit parameters, which are its first locals, and gives one such result. */
export const PARAMETERS = 4;
export type WasmFunction = (first: number, second: number, third: number, fourth: number) => number;

export interface FunctionCode {
  /** Those after the parameters. */
  readonly locals: readonly ValueType[];
  readonly body: Code;
}

const sized = (content: Code): Code => unsigned(content.length) + content;
const vector = (items: readonly Code[]): Code => unsigned(items.length) + items.join('');

/**
 * Compiles a function as a module of its own. It works on the first `pages` of the memory, where a constant address needs no
 * check, and calls the `callees` by their indexes.
 */
export function instantiate(
  { locals, body }: FunctionCode,
  memory: WebAssembly.Memory,
  pages: number,
  callees: readonly WasmFunction[] = [],
): WasmFunction {
  const imports = callees.map((_, index) => `${sized('callees')}${sized(String(index))}\x00\x00`);
  const sections = {
    '\x01': [`\x60${sized(I32.repeat(PARAMETERS))}${sized(I32)}`],
    '\x02': [...imports, `${sized('host')}${sized('memory')}\x02\x00${unsigned(pages)}`],
    '\x03': ['\x00'],
    '\x07': [`${sized('run')}\x00${unsigned(callees.length)}`],
    '\x0a': [sized(`${vector(locals.map((type) => `\x01${type}`))}${body}\x0b`)],
  };
  let text = '\x00asm\x01\x00\x00\x00';
  for (const [id, items] of Object.entries(sections)) text += id + sized(vector(items));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  const host = { host: { memory }, callees: Object.fromEntries(callees.entries()) };
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), host).exports.run as WasmFunction;
}
