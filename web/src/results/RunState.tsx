import { plural } from "roughcut";
import type { Outcome } from "../state";
import { Button, Notice, Result } from "../ui";
import { useBounded } from "./useBounded";

export function durationText(ms: number): string {
  const seconds = Math.max(5, Math.round(ms / 5000) * 5);
  return seconds < 90 ? plural(seconds, "second") : plural(Math.round(seconds / 60), "minute");
}

/**
 * The progress of work that the page starts by itself. If it is slow, it stops and waits to be asked for.
 * Its finished parts are shown meanwhile, and stay true when it stops.
 */
export function RunState({ of: outcome, label }: { of: Outcome<unknown>; label: string }) {
  const { waiting, run } = useBounded(outcome);
  if (outcome.status === "current") return null;
  if (outcome.status !== "cancelled") {
    return (
      <div class="run-state">
        <Result of={{ ...outcome, last: undefined }} label={label}>
          {() => null}
        </Result>
      </div>
    );
  }
  const cost = waiting?.ms === undefined ? "a while" : `about ${durationText(waiting.ms)}`;
  return (
    <Notice tone={waiting ? undefined : "warning"}>
      {waiting ? `${label} would take ${cost}.` : "Cancelled before the end."}{" "}
      <Button kind="link" onClick={run}>
        {waiting ? "Run it" : "Run again"}
      </Button>
    </Notice>
  );
}
