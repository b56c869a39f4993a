import { computed, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal';

/** A computed signal that keeps its value while the new one is equal to it in depth, and so wakes no one. */
export function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: { readonly value: Value } | undefined;
  return computed(() => {
    const value = compute();
    if (!last || !dequal(last.value, value)) last = { value };
    return last.value;
  });
}
