import { type Signal, signal } from "@preact/signals";
import { useWorkbench, type Workbench } from "../state";

const kept = new WeakMap<Workbench, { loads: number; values: Map<string, Signal> }>();

/** A view's choice that lasts while other tabs are shown, until another document is loaded. `name` must be unique. */
export function useKept<T>(name: string, first: T): Signal<T> {
  const workbench = useWorkbench();
  const loads = workbench.loads.peek();
  let store = kept.get(workbench);
  if (store?.loads !== loads) {
    store = { loads, values: new Map() };
    kept.set(workbench, store);
  }
  const value = store.values.get(name) ?? signal(first);
  store.values.set(name, value);
  return value;
}
