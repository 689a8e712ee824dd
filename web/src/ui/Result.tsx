import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Fix, RoughcutError, type Study } from "roughcut";
import { type Outcome, useWorkbench } from "../state";
import { Button } from "./Button";
import { Icon } from "./Icon";

/** Work shorter than this shows no progress bar. */
const PATIENCE_MS = 400;

/** The engine's failures that do not follow from the table and the settings, and so may not recur. */
const PASSING = ["worker", "internal", "out-of-memory", "closed", "cancelled"];

export function Notice({ tone, children }: { tone?: "error" | "warning"; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={tone ? "warning" : "info"} />
      <div>{children}</div>
    </div>
  );
}

/** One button for each fix. By default a fix changes the document, if the reader may. */
export function Fixes({ fixes = [], onFix }: { fixes?: Fix[]; onFix?: (fix: Fix) => void }) {
  const { applyFix, editable } = useWorkbench();
  if (!onFix && !editable.value.table) return null;
  return (
    <>
      {fixes.map((fix) => (
        <Button key={fix.label} kind="link" class="fix" onClick={() => (onFix ?? applyFix)(fix)}>
          {fix.label}
        </Button>
      ))}
    </>
  );
}

export function ErrorNotice(props: {
  error: Error;
  onFix?: (fix: Fix) => void;
  onRetry?: () => void;
  children?: ComponentChildren;
}) {
  const { error, onFix, onRetry } = props;
  const known = error instanceof RoughcutError ? error : undefined;
  return (
    <Notice tone="error">
      {error.message} <Fixes fixes={known?.detail.fixes} onFix={onFix} />
      {props.children}
      {onRetry && (!known || PASSING.includes(known.code)) && (
        <Button kind="link" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

/** A progress bar that appears only once the work has gone on for a while. */
export function Progress(props: {
  label: string;
  share?: Outcome<unknown>["progress"];
  onCancel?: () => void;
}) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!long) return null;
  const share = props.share?.value;
  return (
    <div class="progress">
      <span>{props.label}</span>
      <progress
        key={share === undefined}
        aria-label={props.label}
        {...(share !== undefined && { value: share })}
      />
      {props.onCancel && <Button onClick={props.onCancel}>Cancel</Button>}
    </div>
  );
}

interface ResultProps<T> {
  of: Outcome<T>;
  /** What is being worked out, as in "Finding rules". */
  label?: string;
  /** For a side result: shows nothing when it fails. */
  quiet?: boolean;
  children: (value: T, study: Study) => ComponentChildren;
}

/** Shows a result. An old one stays in place, faded, until the new one comes. */
export function Result<T>({ of: outcome, label = "Working", quiet, children }: ResultProps<T>) {
  const { opening } = useWorkbench();
  const { status, last, error } = outcome;
  if (status === "idle") return null;
  if (error) return quiet ? null : <ErrorNotice error={error} onRetry={outcome.retry} />;
  return (
    <div class="result" data-status={status} aria-busy={status === "working"}>
      {status === "working" && (
        <Progress
          label={label}
          share={outcome.progress}
          onCancel={opening.value ? undefined : outcome.cancel}
        />
      )}
      {status === "cancelled" && (
        <Notice tone="warning">
          Cancelled. {last && "What is shown is out of date. "}
          <Button kind="link" onClick={outcome.retry}>
            Run again
          </Button>
        </Notice>
      )}
      {last && (
        <div class="result-body" inert={status === "cancelled"}>
          {children(last.value, last.study)}
        </div>
      )}
    </div>
  );
}
