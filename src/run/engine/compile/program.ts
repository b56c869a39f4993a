import type { Job } from '../../../base';
import { Op, type Signal } from '../circuit';
import type { CodeWriter } from './code-writer';
import type { Facts } from './facts';

/** A circuit to generate code for. */
export interface Program {
  readonly facts: Facts;
  /** Its registers, readers before writers, so that few old values have to be put aside. */
  readonly order: readonly number[];
}

/** Puts a cycle's work in order: each signal just before its first use, and each store as soon as its value is there. */
export function* writeCycle(writer: CodeWriter, { facts, order }: Program, watched: readonly number[]): Job {
  const { circuit, standIn, nextOf } = facts;
  const unstored = new Set(order.filter((register) => nextOf(register) !== standIn(circuit.now(register))));
  /** By signal, the registers whose next content it is. */
  const takers = new Map<Signal, number[]>();
  for (const register of unstored) {
    const next = nextOf(register);
    if (!takers.has(next)) takers.set(next, []);
    takers.get(next)!.push(register);
  }

  /**
   * If one register copies another, it is stored first, while the old value is still there. So a wire is stored from its far
   * end.
   */
  function* store(registers: readonly number[]): Job {
    const waiting = registers.filter((register) => unstored.delete(register));
    for (const register of waiting)
      for (const taker of takers.get(circuit.now(register)) ?? []) if (unstored.delete(taker)) waiting.push(taker);
    for (const register of waiting.reverse()) {
      if (writer.breakIfFull()) yield;
      writer.store(register);
    }
  }

  // Literals, registers and clocks are cheap where they are used.
  const done = circuit.ops.map((op) => op <= Op.Due);
  for (const register of unstored) {
    // With its own stack, since a value may pass straight through thousands of tiles.
    for (const stack = [nextOf(register)]; stack.length > 0;) {
      const signal = stack.at(-1)!;
      const operand = circuit.operandsOf(signal).find((each) => !done[standIn(each)]);
      if (operand !== undefined) stack.push(standIn(operand));
      else if (!done[stack.pop()!]) {
        if (writer.breakIfFull()) yield;
        writer.codeFor(signal);
        done[signal] = true;
        if (takers.has(signal)) yield* store(takers.get(signal)!);
      }
    }
    if (unstored.has(register)) yield* store([register]);
  }
  for (const [column, register] of watched.entries()) {
    if (writer.breakIfFull()) yield;
    writer.log(register, column);
  }
}
