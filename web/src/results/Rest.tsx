import type { ComponentChildren } from "preact";
import type { Study } from "roughcut";
import type { Outcome } from "../state";

/** More of a result, further down the page than the `Result` that reports its progress and its errors. */
export function Rest<T>(props: { of: Outcome<T>; children: (value: T, study: Study) => ComponentChildren }) {
  const { status, last, error } = props.of;
  if (!last || error || status === "idle") return null;
  return (
    <div class="result" data-status={status}>
      <div class="result-body" inert={status === "cancelled"}>
        {props.children(last.value, last.study)}
      </div>
    </div>
  );
}
