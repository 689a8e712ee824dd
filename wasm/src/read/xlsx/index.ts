/** Excel workbooks. */

import { RoughcutError } from "../../api/error";
import type { Reading, ReadResult } from "../../api/table";
import { quote, quoteList } from "../../sheet/words";
import type { RowSource } from "../rows";
import { tabulate } from "../tabulate";
import { openWorkbook, type Workbook } from "./workbook";
import { readWorksheet, type Worksheet } from "./worksheet";

type Listed = Workbook["sheets"][number];

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof RoughcutError) throw error;
    throw new RoughcutError("xlsx", "The workbook is damaged. Save it again as xlsx or CSV.");
  }
}

const hasCells = ({ xml }: Listed) => /<(?:\w+:)?(?:v|is)[\s>]/.test(xml);

const holdsTable = ({ rows }: Worksheet) => rows.filter((row) => row.filter(Boolean).length > 1).length > 1;

function tableOf(
  { rows, width, declared, uncalculated }: Worksheet,
  name: string,
  reading: Reading,
): ReadResult {
  if (uncalculated !== undefined) {
    const message = `Cell ${uncalculated} of ${quote(name)} has a formula whose result was not saved. Open the workbook in a spreadsheet, recalculate it and save it again.`;
    throw new RoughcutError("xlsx", message);
  }
  const source: RowSource = (take) => {
    for (const [index, row] of rows.entries())
      take(row ? Array.from({ length: width }, (_, at) => row[at] ?? "") : [], index + 1);
  };
  return tabulate(source, reading, { declared });
}

/** Reads the named sheet, or else the first that shows a table. */
export function readXlsx(bytes: Uint8Array, reading: Reading): ReadResult {
  const workbook = unlessDamaged(() => openWorkbook(bytes));
  const { sheets } = workbook;
  const read = new Map<Listed, Worksheet>();
  const cellsOf = (listed: Listed): Worksheet => {
    const cells = read.get(listed) ?? unlessDamaged(() => readWorksheet(listed.xml, workbook));
    read.set(listed, cells);
    return cells;
  };
  const filled = sheets.filter(hasCells);
  const chosen =
    reading.sheet === undefined
      ? (filled.find((sheet) => !sheet.hidden && holdsTable(cellsOf(sheet))) ?? filled[0] ?? sheets[0])
      : sheets.find(({ name }) => name === reading.sheet);
  const fixes = filled
    .filter((sheet) => sheet !== chosen)
    .map(({ name }) => ({ label: `Read ${quote(name)}`, options: { reading: { sheet: name } } }));
  if (!chosen) {
    const names = sheets.map(({ name }) => name);
    const message = `The workbook has no sheet ${quote(reading.sheet ?? "")}. Choose one of ${quoteList(names, 20)}.`;
    throw new RoughcutError("unknown-sheet", message, { fixes });
  }
  try {
    const { sheet, notes } = tableOf(cellsOf(chosen), chosen.name, reading);
    const note = {
      code: "sheet",
      message: `This is the sheet ${quote(chosen.name)}. The workbook has others.`,
      fixes,
    };
    return { sheet, notes: fixes.length > 0 ? [note, ...notes] : notes };
  } catch (error) {
    if (!(error instanceof RoughcutError)) throw error;
    throw new RoughcutError(error.code, error.message, { ...error.detail, fixes });
  }
}
