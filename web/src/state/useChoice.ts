import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { GenericSchema } from "valibot";
import { type Choice, choiceIn } from "./choices";
import { useWorkbench } from "./workbench";

type Schema<T> = GenericSchema<unknown, T>;

/**
 * A choice that outlasts a change of tab and a reload, and travels in links. `id` is as in "compare.folds".
 * Until a choice is made, or once `undefined` is set, the value is `fallback`.
 */
export function useChoice<T>(id: string, schema: Schema<T>, fallback: NoInfer<T>): Choice<T>;
export function useChoice<T>(id: string, schema: Schema<T>, fallback?: NoInfer<T>): Choice<T | undefined>;
export function useChoice<T>(id: string, schema: Schema<T>, fallback?: T): Choice<T | undefined> {
  const { choices } = useWorkbench();
  const made = useMemo(() => choiceIn(choices, id, schema), [choices, id]);
  return {
    get value() {
      return made.value ?? fallback;
    },
    set value(next) {
      made.value = next;
    },
  };
}

/** State that outlasts a change of tab but is neither saved nor shared, such as that a long run was asked for. */
export function useKept<T>(id: string, first: T): Signal<T> {
  const { kept } = useWorkbench();
  const state = kept.get(id) ?? signal(first);
  kept.set(id, state);
  return state;
}
