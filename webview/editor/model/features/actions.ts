import type { Action } from '../../../../src/protocol';

export type ActionOf<Kind extends Action['kind']> = Action & { readonly kind: Kind };

/** A handler for every action. Each feature lists its own as `actions`, and `Editor` must gather a whole table from them. */
export type ActionHandlers = { readonly [Kind in Action['kind']]: (action: ActionOf<Kind>) => void };

export type SomeActions = Partial<ActionHandlers>;
