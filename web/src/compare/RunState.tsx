import type { Outcome } from "../state";
import { Button, Notice, Result } from "../ui";

/** The progress of work whose finished parts are shown meanwhile, and stay true when it is cancelled. */
export function RunState({ of: outcome, label }: { of: Outcome<unknown>; label: string }) {
  if (outcome.status === "current") return null;
  if (outcome.status === "cancelled") {
    return (
      <Notice tone="warning">
        Cancelled before the end.{" "}
        <Button kind="link" onClick={outcome.retry}>
          Run again
        </Button>
      </Notice>
    );
  }
  return (
    <div class="run-state">
      <Result of={{ ...outcome, last: undefined }} label={label}>
        {() => null}
      </Result>
    </div>
  );
}
