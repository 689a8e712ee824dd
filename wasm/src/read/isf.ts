/** ISF, the format of jMAF, 4eMka2 and ROSE2: attributes, their directions of preference, and examples. */

import { RoughcutError } from "../api/error";
import type { ColumnOptions, ReadResult } from "../api/table";
import { SheetBuilder } from "../sheet/builder";
import { checkSize } from "../sheet/sheet";
import { quote, uniqueNames } from "../sheet/words";
import { lineError, linesOf, widthError } from "./rows";

interface Attribute {
  name: string;
  declared: ColumnOptions;
}

export function isIsf(text: string): boolean {
  return /^\s*\*\*ATTRIBUTES\s*$/im.test(text.slice(0, 4096));
}

function readAttribute(label: string, domain: string, line: number): Attribute {
  const declared: ColumnOptions = { role: label.startsWith("-") ? "ignore" : "condition" };
  const name = label.replace(/^[-+]\s*/, "");
  const list = /^\[(.*)\]/.exec(domain)?.[1];
  if (list !== undefined) {
    declared.type = "nominal";
    declared.order = [...new Set(list.split(",").map((value) => value.trim()))];
  } else if (/^\(continuous\)/i.test(domain)) declared.type = "numeric";
  else if (/^\(nominal\)/i.test(domain)) declared.type = "nominal";
  else if (!/^\((?:integer|numbercoded)\)/i.test(domain)) {
    const cure = "Use (continuous), (integer), (nominal) or a list in square brackets.";
    throw lineError("isf", line, `gives ${quote(name)} the type ${quote(domain)}. ${cure}`);
  }
  if (/\b(?:description|identification)\s*$/i.test(domain)) declared.role = "id";
  if (/\bdecision\s*$/i.test(domain) && declared.role === "condition") declared.role = "decision";
  return { name, declared };
}

/** A column with a direction is ordered. A decision's grades run from worst to best. */
function setPreference({ declared }: Attribute, preference: string, line: number): void {
  if (preference === "none") return;
  if (preference !== "gain" && preference !== "cost") {
    throw lineError("isf", line, `has the preference ${quote(preference)}. Use gain, cost or none.`);
  }
  if (declared.order || declared.role === "decision") declared.type = "ordinal";
  if (declared.role === "decision" && declared.order && preference === "cost") declared.order.reverse();
  else declared.direction = preference;
}

export function readIsf(text: string): ReadResult {
  const attributes: Attribute[] = [];
  let section = "";
  let builder: SheetBuilder | undefined;
  const named = (name: string, line: number): Attribute => {
    const found = attributes.find((attribute) => attribute.name === name);
    if (!found) throw lineError("isf", line, `names ${quote(name)}. List it under **ATTRIBUTES first.`);
    return found;
  };
  for (const [whole, line] of linesOf(text)) {
    const content = whole.trim();
    if (content.startsWith("**")) section = content.slice(2).toUpperCase();
    else if (content === "" || content.startsWith("#")) continue;
    else if (section === "EXAMPLES") {
      const cells = content.split(/[\s,]+/).filter((cell) => cell !== "");
      if (cells.length !== attributes.length) throw widthError(line, cells.length, attributes.length);
      builder ??= new SheetBuilder(attributes.length);
      builder.add(cells);
    } else if (section === "ATTRIBUTES" || section === "PREFERENCES") {
      const colon = content.indexOf(":");
      if (colon < 0)
        throw lineError("isf", line, "has no colon. Write a name, a colon and then its setting.");
      const [label, setting] = [content.slice(0, colon).trim(), content.slice(colon + 1).trim()];
      if (section === "PREFERENCES") setPreference(named(label, line), setting.toLowerCase(), line);
      else if (/^decision$/i.test(label) && !/^[[(]/.test(setting))
        named(setting, line).declared.role = "decision";
      else checkSize(0, attributes.push(readAttribute(label, setting, line)));
    }
  }
  if (!builder) throw new RoughcutError("isf", "The ISF file has no rows. List them under **EXAMPLES.");
  const { rowCount, columns } = builder.finish(uniqueNames(attributes.map(({ name }) => name)));
  const declaredColumns = columns.map((column, at) => ({ ...column, declared: attributes[at].declared }));
  return { sheet: { rowCount, columns: declaredColumns }, notes: [] };
}
