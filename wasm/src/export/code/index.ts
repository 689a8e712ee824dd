import { RoughcutError } from "../../api/error";
import type { CodeFormat } from "../../api/explaining";
import { excelCode } from "./excel";
import { javascriptCode } from "./javascript";
import type { Program } from "./program";
import { pythonCode } from "./python";
import { sqlCode } from "./sql";

export function notExportable(what: string): RoughcutError {
  return new RoughcutError(
    "not-exportable",
    `${what}. The short list and the dominance rules go to SQL, Excel, Python and JavaScript, and voting rules to Python and JavaScript.`,
  );
}

export function writeCode(program: Program, format: CodeFormat): string {
  if (format === "python") return pythonCode(program);
  if (format === "javascript") return javascriptCode(program);
  if (program.decides === "vote") throw notExportable("A vote of rules is too long for one expression");
  return format === "sql" ? sqlCode(program) : excelCode(program);
}
