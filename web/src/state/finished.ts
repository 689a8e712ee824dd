import type { Study } from "roughcut";

/** Of the results with one id, the oldest go beyond this many. */
const MAX_KEPT = 24;

interface Finished<T> {
  inputs: unknown[];
  value: T;
}

const finished = new WeakMap<Study, Map<string, Finished<unknown>[]>>();

/** The results that have been worked out on a study under one id. They go when the study does. */
export function finishedOn<T>(study: Study, id: string) {
  const byId = finished.get(study) ?? new Map<string, Finished<unknown>[]>();
  finished.set(study, byId);
  const all = () => (byId.get(id) ?? []) as Finished<T>[];
  return {
    /** Inputs are compared one by one, as a hook's are. */
    find: (inputs: unknown[]): Finished<T> | undefined =>
      all().find((result) => result.inputs.every((input, at) => Object.is(input, inputs[at]))),
    add(inputs: unknown[], value: T): void {
      byId.set(id, [{ inputs, value }, ...all()].slice(0, MAX_KEPT));
    },
  };
}
