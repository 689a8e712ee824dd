/**
 * A rule's conditions as tests on raw cells, for exported code. Nothing here knows what a condition means: each
 * spelling that the column has is read as a case's cell would be, and the core says whether it meets the condition.
 */

import type { Literal } from "#core";
import { isThreshold } from "../api/rules";
import type { Column } from "../api/table";
import { type CodedValue, codeValue } from "../coding/cases";
import { type CodedCondition, UNSEEN } from "../coding/coded";
import type { Input, NumberTest, Test } from "../export/code/program";
import { readNumber } from "../sheet/notation";
import { isMissingNumber } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { fold, groupBy, tidy } from "../sheet/words";
import type { Session } from "./session";

/** A scale's points may be given as bare numbers, up to this one. */
const MAX_POINT = 10;

/** Every text that the column reads as something other than an unseen value, letter case aside. */
function knownTexts({ values, concepts, format }: CodedCondition): string[] {
  const points = format.numbers ? Array.from({ length: MAX_POINT + 1 }, (_, point) => String(point)) : [];
  const names = concepts.slice(1).map(({ name }) => name);
  return [...unpackTexts(values), ...points, ...names, "", "?", ...format.missingValues, ...format.spellings];
}

export class CellTests {
  readonly #inputs = new Map<string, Input>();
  readonly #tests = new Map<string, Test>();

  constructor(
    readonly session: Session,
    readonly columns: Column[],
  ) {}

  /** What the tests so far read, in column order. */
  get inputs(): Input[] {
    return [...this.#inputs.values()].sort((a, b) => a.place - b.place);
  }

  of(literal: Literal): Test {
    const key = JSON.stringify(literal);
    const column = this.session.table.conditions[literal.attribute];
    const notation = column.format.numbers?.notation ?? "points";
    const test =
      this.#tests.get(key) ??
      (notation === "points" ? this.#onText(literal, column) : this.#onNumber(literal, column, notation));
    this.#tests.set(key, test);
    return test;
  }

  #input({ name }: CodedCondition, kind: Input["kind"], details: () => Partial<Input>): Input {
    const place = this.columns.findIndex((column) => column.name === name);
    const key = kind + place;
    const input = this.#inputs.get(key) ?? {
      name,
      place,
      kind,
      unit: "",
      foldCase: false,
      words: [],
      ...details(),
    };
    this.#inputs.set(key, input);
    return input;
  }

  #meeting(literal: Literal, cells: CodedValue[]): boolean[] {
    const { core, handle } = this.session;
    const [codes, numbers] = [cells.map(({ code }) => code), cells.map(({ number }) => number)];
    return Array.from(core.cellsMeeting(handle, literal, { count: cells.length, codes, numbers }), Boolean);
  }

  #onText(literal: Literal, column: CodedCondition): Test {
    const known = knownTexts(column);
    const input = this.#input(column, "text", () => {
      // A missing mark or a concept may differ from a value in nothing but its case.
      const isOneValue = (texts: string[]) =>
        new Set(texts.map((text) => JSON.stringify(codeValue(column, text)))).size === 1;
      const alike = groupBy(known, (text) => fold(tidy(text))).values();
      return {
        foldCase: column.format.foldCase && [...alike].every(isOneValue),
        words: unpackTexts(column.values).filter(isMissingNumber),
      };
    });
    const unseen = { code: UNSEEN, number: Number.NaN };
    const [not, ...meets] = this.#meeting(literal, [unseen, ...known.map((text) => codeValue(column, text))]);
    const texts = known.filter((_, at) => meets[at] !== not);
    return texts.length > 0 ? { input, texts, not } : { join: not ? "and" : "or", tests: [] };
  }

  #onNumber(literal: Literal, column: CodedCondition, kind: Input["kind"]): Test {
    const { numbers: format, missingValues } = column.format;
    const numberOf = (text: string) => (format ? readNumber(text, format) : Number.NaN);
    const input = this.#input(column, kind, () => ({ unit: format?.unit ?? "", words: missingValues }));
    const [missing, blank] = this.#meeting(literal, [codeValue(column, "?"), codeValue(column, "")]);
    const compare = (op: NumberTest["op"], number: number, missing: boolean) => ({
      input,
      op,
      number,
      missing,
    });
    const { op, threshold } = literal;
    let test: Test;
    if (op !== "in" && isThreshold(op)) test = compare(op, threshold, missing);
    else {
      const not = op === "!=";
      const values = Array.from(column.numbers, (number, code) => ({ code, number }));
      const meets = this.#meeting(literal, values);
      const tests: Test[] = values.flatMap(({ number }, at) =>
        meets[at] === not ? [] : compare(not ? "!=" : "=", number, missing),
      );
      test = { join: not ? "and" : "or", tests };
      if (tests.length === 0 && missing !== not) {
        // Only the missing cell stands apart: no number is both 0 and not 0, and each is one or the other.
        const either = [compare("=", 0, missing), compare("!=", 0, missing)];
        test = { join: not ? "or" : "and", tests: either };
      }
    }
    /** `is` picks out the cells for which the test is to give `outcome`, whatever it gave before. */
    const except = (outcome: boolean, is: (not: boolean) => Test): Test => ({
      join: outcome ? "or" : "and",
      tests: [test, is(!outcome)],
    });
    for (const code of missingValues.map(numberOf).filter(Number.isFinite))
      test = except(missing, (not) => compare(not ? "!=" : "=", code, not));
    if (blank === missing) return test;
    return except(blank, (not) => ({ input: this.#input(column, "text", () => ({})), texts: [""], not }));
  }
}
