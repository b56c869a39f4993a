/**
 * Runs inside QuickJS before the script. It defines the script's names, and gives back two functions. One begins a test.
 * The other takes the script's result apart: it hands each stream to `emit` as a buffer of doubles, and returns what is wrong, if anything is.
 * A script can spoil the built-ins that it uses, so nothing that comes out of it is trusted.
 */
export const PRELUDE = `(() => {
  let seed = 0;
  const { floor, imul } = Math;
  const draw = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let word = imul(seed ^ (seed >>> 15), seed | 1);
    word ^= word + imul(word ^ (word >>> 7), word | 61);
    return ((word ^ (word >>> 14)) >>> 0) / 4294967296;
  };
  Math.random = draw;
  globalThis.test = 0;
  globalThis.NA = NaN;
  globalThis.random = (lo, hi) => {
    if (typeof lo !== 'number' || typeof hi !== 'number') throw new TypeError('random takes two numbers, as in random(1, 6)');
    return lo + floor(draw() * (hi - lo + 1));
  };
  globalThis.list = (n, f) => {
    if (typeof n !== 'number' || typeof f !== 'function')
      throw new TypeError('list takes a length and a function, as in list(5, (i) => i)');
    const items = [];
    for (let i = 0; i < n; i++) items[i] = f(i);
    return items;
  };

  const { keys, getPrototypeOf, prototype } = Object;
  const { isArray } = Array;
  const Doubles = Float64Array;
  const isPlain = (value) => typeof value === 'object' && value !== null && (getPrototypeOf(value) ?? prototype) === prototype;
  const shown = (value) => {
    if (value === undefined || value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
    if (typeof value !== 'object') return 'a ' + typeof value;
    return isArray(value) ? 'an array' : isPlain(value) ? 'an object' : 'an instance of ' + value.constructor?.name;
  };
  const begin = (test, seedOfTest) => {
    globalThis.test = test;
    seed = seedOfTest;
  };
  const takeApart = (result, admit, emit) => {
    if (!isPlain(result)) return shown(result) + ', and must return { inputs, outputs }.';
    for (const side of keys(result)) {
      if (side !== 'inputs' && side !== 'outputs') return 'the key "' + side + '". It must return { inputs, outputs }.';
      const streams = result[side];
      if (!isPlain(streams)) return shown(streams) + ' as ' + side + ', which must be streams by name, as in { A: [1, 2] }.';
      for (const name of keys(streams)) {
        const items = streams[name];
        if (!isArray(items)) return shown(items) + ' as ' + side + '.' + name + ', which must be an array.';
        const { length } = items;
        // Asking the host costs as much as copying a short stream.
        if (!(length < 1000) && !admit(length)) return undefined;
        const values = new Doubles(length);
        for (let i = 0; i < length; i++) {
          const item = items[i];
          if (typeof item === 'number' ? item === Infinity || item === -Infinity : typeof item !== 'boolean')
            return shown(item) + ' as ' + side + '.' + name + '[' + i + ']. An item is a finite number, NA, true or false.';
          values[i] = item;
        }
        if (!emit(side, name, values.buffer)) return undefined;
      }
    }
    return undefined;
  };
  return { begin, takeApart };
})()`;
