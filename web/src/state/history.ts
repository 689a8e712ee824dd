import { computed, signal } from "@preact/signals";

const MOST_STEPS = 200;
const COALESCE_MS = 1000;

/** A value with undo and redo. Changes that share a `coalesce` key and follow each other closely are one step. */
export function createHistory<T>(first: T) {
  const state = signal({ past: [] as T[], present: first, future: [] as T[] });
  let last: { key?: string; at: number } = { at: 0 };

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
      state.value = { past: joins ? past : [...past, present].slice(-MOST_STEPS), present: next, future: [] };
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
