/** Whether the tab takes numbers by their intervals or as they are, and the switch for it. */

import { conditionsOf, hasIntervals, type Numbers, type Study } from "roughcut";
import { useWorkbench } from "../state";
import { Select } from "../ui";

const choices = [
  ["intervals", "by intervals"],
  ["raw", "as they are"],
] as const;

/** The `numbers` option of every call that the tab makes. Unset, it is the study's default. */
export function useNumbers(): Numbers | undefined {
  return useWorkbench().doc.value.numbers;
}

/** The conditions whose values stand for intervals. */
export function intervalNames(study: Study, numbers = study.numbers): string[] {
  if (numbers === "raw") return [];
  return conditionsOf(study).flatMap((column) => (hasIntervals(column) ? column.name : []));
}

/** Nothing is shown for a table on which the choice has no effect. */
export function NumbersSwitch({ study }: { study: Study }) {
  const { edit, editable } = useWorkbench();
  const numbers = useNumbers() ?? study.numbers;
  if (!conditionsOf(study).some(hasIntervals)) return null;
  return (
    <Select
      label="Compare numbers"
      term="interval"
      options={choices}
      value={numbers}
      disabled={!editable.value.settings}
      onChange={(next) => edit({ numbers: next })}
    />
  );
}
