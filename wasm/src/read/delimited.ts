/** CSV, TSV and their kin. */

import Papa from "papaparse";
import { mayHaveGuards, unguardFormulas } from "../sheet/formulas";
import { lineError, linesOf, type RowSource, usualWidth } from "./rows";

/** In order of preference: a comma is the likeliest to be part of a cell. */
const SEPARATORS = ["\t", ";", "|", ",", "，"];

/** The separator that splits the most lines alike, and the share of the lines that it does. */
export function guessSeparator(sample: string[]): { separator: string; share: number } {
  const text = sample.join("\n");
  let best = { separator: ",", share: 0 };
  for (const mark of SEPARATORS.filter((separator) => text.includes(separator))) {
    // A quote opens a cell only straight after the separator, so in `a, "b"` the space belongs to the separator.
    const spaced = text.includes(`${mark} "`) && !text.includes(`${mark}"`);
    for (const separator of spaced ? [`${mark} `, mark] : [mark]) {
      const { share } = usualWidth(Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" }).data);
      if (share > best.share) best = { separator, share };
    }
  }
  return best;
}

/** Spreadsheets copy a cell such as `"big" car` as it stands. Then no quote in the text is markup. */
function hasBareQuotes(text: string): boolean {
  let bare = false;
  Papa.parse(text, {
    delimiter: "\t",
    newline: "\n",
    step: ({ errors }, parser) => {
      bare ||= errors.length > 0;
      if (bare) parser.abort();
    },
  });
  return bare;
}

/** Twice as quick as `split`, on short cells. */
function splitAt(line: string, separator: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let end = line.indexOf(separator); end >= 0; end = line.indexOf(separator, start)) {
    cells.push(line.slice(start, end));
    start = end + separator.length;
  }
  cells.push(line.slice(start));
  return cells;
}

function typedRows(text: string, separator: string): RowSource {
  if (!text.includes('"') || (separator === "\t" && hasBareQuotes(text))) {
    return (take) => {
      for (const [content, line] of linesOf(text)) take(splitAt(content, separator), line);
    };
  }
  return (take) => {
    let line = 1;
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter: separator,
      newline: "\n",
      step: ({ data, errors, meta }) => {
        if (errors.length > 0) {
          throw lineError(
            "quotes",
            line,
            'has a quote that is not closed at the end of its cell. Close it, and write a quote inside a cell as "".',
          );
        }
        // A line end closes a row, and opens none.
        if (start < text.length) take(data, line);
        for (; start < meta.cursor; line++) start = text.indexOf("\n", start) + 1 || text.length;
      },
    });
  };
}

/** The text's lines must end in `\n`. */
export function delimitedRows(text: string, separator: string): RowSource {
  const rows = typedRows(text, separator);
  if (!mayHaveGuards(text)) return rows;
  return (take) => rows((cells, line) => take(cells.map(unguardFormulas), line));
}
