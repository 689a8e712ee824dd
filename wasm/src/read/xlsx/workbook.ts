/** What an xlsx file holds for all its sheets: their names, the shared texts and the number formats. */

import { strFromU8, unzipSync } from "fflate";
import { checkLimit } from "../../api/limits";
import { refuseZip } from "../foreign";
import { NumberFormat } from "./shown";
import { elements, RichText, walk } from "./xml";

export interface Workbook {
  sheets: { name: string; hidden: boolean; xml: string }[];
  texts: string[];
  /** By a cell's style. */
  formats: NumberFormat[];
  /** The program that wrote it asks for every formula to be calculated on opening. */
  recalculates: boolean;
}

/** The text of each XML part, by its path. */
function unpack(bytes: Uint8Array): (path: string) => string {
  const names: string[] = [];
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: (part) => {
      names.push(part.name);
      if (!/\.(?:xml|rels)$/.test(part.name)) return false;
      size += Math.max(part.originalSize, part.size);
      checkLimit(
        "workbookBytes",
        size,
        "What the workbook unpacks to",
        "Save the sheet as CSV and open that.",
      );
      return true;
    },
  });
  if (!names.includes("xl/workbook.xml")) refuseZip(names);
  return (path) => (Object.hasOwn(parts, path) ? strFromU8(parts[path]) : "");
}

function sharedTexts(xml: string): string[] {
  const texts: string[] = [];
  const rich = new RichText();
  walk(xml, {
    open: (tag) => rich.open(tag),
    close: (tag, text) => (tag === "si" ? texts.push(rich.take()) : rich.close(tag, text)),
  });
  return texts;
}

function cellFormats(xml: string, from1904: boolean): NumberFormat[] {
  const custom = new Map<string | undefined, string | undefined>();
  const formats: NumberFormat[] = [];
  let list = "";
  walk(xml, {
    open: (tag, attributes) => {
      if (/^(?:numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(tag)) list = tag;
      const { numFmtId, formatCode } = attributes();
      if (tag === "numFmt" && list === "numFmts") custom.set(numFmtId, formatCode);
      if (tag === "xf" && list === "cellXfs")
        formats.push(new NumberFormat(Number(numFmtId ?? 0), custom.get(numFmtId), from1904));
    },
  });
  return formats.length > 0 ? formats : [new NumberFormat(0, undefined, from1904)];
}

const isTrue = (flag?: string) => flag === "1" || flag === "true";

export function openWorkbook(bytes: Uint8Array): Workbook {
  const part = unpack(bytes);
  const links = elements(part("xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (link?: (typeof links)[number]) =>
    part((link?.Target ?? "").replace(/^\/?(?:xl\/)?/, "xl/"));
  const ofType = (type: string) => linked(links.find(({ Type }) => Type?.endsWith(`/${type}`)));
  const book = part("xl/workbook.xml");
  return {
    sheets: elements(book, "sheet").map(({ name = "", state = "", id }) => ({
      name,
      hidden: /hidden/i.test(state),
      xml: linked(links.find(({ Id }) => Id === id)),
    })),
    texts: sharedTexts(ofType("sharedStrings")),
    formats: cellFormats(ofType("styles"), isTrue(elements(book, "workbookPr")[0]?.date1904)),
    recalculates: isTrue(elements(book, "calcPr")[0]?.fullCalcOnLoad),
  };
}
