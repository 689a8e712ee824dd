import { signal } from "@preact/signals";
import { type Sheet, type SheetColumn, type Study, textAt } from "roughcut";

function sameCells(a: SheetColumn, b: SheetColumn, rows: Uint32Array): boolean {
  const checked = new Uint8Array(a.values.ends.length).fill(Number(a.values === b.values));
  for (let at = 0; at < rows.length; at++) {
    const code = a.codes[rows[at]];
    if (code !== b.codes[rows[at]]) return false;
    if (!checked[code] && textAt(a.values, code) !== textAt(b.values, code)) return false;
    checked[code] = 1;
  }
  return true;
}

/**
 * A study whose new cases follow edits of the sheet. Nothing is learned from them, so all that the study has worked
 * out stays good. Reading `newCases` subscribes to them, as reading a signal does.
 */
export function liveStudy(opened: Study, first: Sheet) {
  const cases = signal(opened.newCases);
  let sheet = first;
  const study: Study = {
    ...opened,
    get newCases() {
      return cases.value;
    },
    classify: (given, options) => opened.classify(given ?? cases.peek(), options),
  };

  /** Takes up a sheet that differs only in the conditions of new cases. Returns false for any other. */
  function follow(next: Sheet): boolean {
    if (next.rowCount !== sheet.rowCount || next.columns.length !== sheet.columns.length) return false;
    const edited = [...next.columns.entries()].filter(([at, column]) => column !== sheet.columns[at]);
    const fits = edited.every(([at, column]) => {
      const old = sheet.columns[at];
      const alike = column.name === old.name && column.declared === old.declared;
      return alike && opened.columns[at].role === "condition" && sameCells(old, column, opened.sheetRows);
    });
    if (!fits) return false;

    sheet = next;
    if (edited.length === 0) return true;
    cases.value = cases.peek().map((cells, index) => {
      const row = opened.newCaseRows[index];
      const changes = edited
        .map(([, { name, values, codes }]) => [name, textAt(values, codes[row]).trim()])
        .filter(([name, text]) => cells[name] !== text);
      return changes.length > 0 ? { ...cells, ...Object.fromEntries(changes) } : cells;
    });
    return true;
  }

  return { study, follow };
}

export type LiveStudy = ReturnType<typeof liveStudy>;
