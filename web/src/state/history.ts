import { computed, signal } from "@preact/signals";

const MAX_STEPS = 200;
const COALESCE_MS = 1000;
const MAX_BYTES = 2 ** 29;

/**
 * A value with undo and redo. Changes that share a `coalesce` key and follow each other closely are one step.
 * `bytesApart(old, next)` is the memory that `old` alone holds; the oldest steps go when they hold too much.
 */
export function createHistory<T>(first: T, bytesApart: (old: T, next: T) => number) {
  const state = signal({ past: [] as T[], present: first, future: [] as T[] });
  let last: { key?: string; at: number } = { at: 0 };

  let sizes: number[] = [];

  function pastWith(past: T[], present: T, next: T): T[] {
    sizes = [...sizes.slice(0, past.length), bytesApart(present, next)].slice(-MAX_STEPS);
    while (sizes.length > 1 && sizes.reduce((sum, size) => sum + size) > MAX_BYTES) sizes.shift();
    return [...past, present].slice(-sizes.length);
  }

  return {
    present: computed(() => state.value.present),
    canUndo: computed(() => state.value.past.length > 0),
    canRedo: computed(() => state.value.future.length > 0),

    push(next: T, coalesce?: string): void {
      const { past, present } = state.peek();
      if (next === present) return;
      const at = Date.now();
      const joins = coalesce !== undefined && coalesce === last.key && at - last.at < COALESCE_MS;
      last = { key: coalesce, at };
      state.value = { past: joins ? past : pastWith(past, present, next), present: next, future: [] };
    },

    undo(): void {
      const { past, present, future } = state.peek();
      if (past.length === 0) return;
      last = { at: 0 };
      state.value = { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
    },

    redo(): void {
      const { past, present, future } = state.peek();
      if (future.length === 0) return;
      state.value = { past: [...past, present], present: future[0], future: future.slice(1) };
    },
  };
}
