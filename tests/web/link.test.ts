import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { cellAt, limits, RoughcutError, sheetFromRows, writeProject } from "roughcut";
import { expect, test } from "vitest";
import { newDoc } from "../../web/src/document/document";
import { chosenDoc, chosenView, docChoices, parseCase } from "../../web/src/share/choices";
import { MAX_CHARACTERS, pack, unpack } from "../../web/src/share/pack";
import { link } from "../../web/src/share/snippets";

const choicesOf = (address: string) =>
  Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));
const stored = readFileSync(new URL("fixtures/version-1.link.txt", import.meta.url), "utf8").trim();
const { data } = choicesOf(stored);
const codeOf = (work: Promise<unknown>) =>
  work.then(
    () => "opened",
    (error) => (error instanceof RoughcutError ? error.code : error),
  );

function packedBytes(bytes: Uint8Array | string): string {
  const body = deflateSync(bytes).toString("base64url");
  return `1.${body.length}.${body}`;
}

test("any study comes back from its link as it went in", async () => {
  const text = fc.string({ unit: "grapheme" });
  const rows = fc.array(fc.tuple(text, text), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(text, text, rows, fc.dictionary(text, text), async (title, tree, cells, newCase) => {
      const doc = newDoc(title, sheetFromRows(["a", "b"], cells), { tree, rules: { minSupport: 2 } });
      const choices = choicesOf(
        link("https://example.org/", { ...(await docChoices(doc)), case: JSON.stringify(newCase) }),
      );
      const back = await chosenDoc(choices);
      expect(back && JSON.parse(writeProject(back))).toEqual(JSON.parse(writeProject(doc)));
      expect(parseCase(choices.case)).toEqual(newCase);
    }),
  );
});

test("a link of version 1 still opens", async () => {
  const doc = await chosenDoc(choicesOf(stored));
  expect(doc).toMatchObject({
    title: "Früchte",
    tree: "stone\n  cherry\nlemon",
    rules: { minSupport: 2 },
    columns: { size: { weight: 0.5 } },
  });
  expect(doc && [0, 1, 2].map((column) => cellAt(doc.sheet, 1, column))).toEqual([
    "yellow",
    "large",
    "lemon",
  ]);
  expect(chosenView(choicesOf(stored)).tab).toBe("rules");
});

test("a link cut at any place says that it was cut off", async () => {
  for (let length = 0; length < data.length; length++) {
    expect(await codeOf(unpack(data.slice(0, length)))).toBe("cut-link");
  }
});

test("what a mail program adds to a link is passed over", async () => {
  expect(await unpack(`${data.slice(0, 40)}\r\n ${data.slice(40)}).`)).toBe(await unpack(data));
});

test("a changed character never gives another study", async () => {
  const text = await unpack(data);
  await fc.assert(
    fc.asyncProperty(fc.nat(data.length - 1), fc.string({ maxLength: 2 }), async (at, junk) => {
      const outcome = await unpack(data.slice(0, at) + junk + data.slice(at + 1)).catch((error) => error);
      if (outcome !== text) expect(outcome).toBeInstanceOf(RoughcutError);
    }),
    { numRuns: 300 },
  );
});

test("junk fails with a message, however it is packed", async () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.base64String().map((body) => `1.${body.length}.${body}`),
    fc.uint8Array().map(packedBytes),
    fc.object().map((object) => packedBytes(JSON.stringify({ ...object, roughcut: 1 }))),
  );
  await fc.assert(
    fc.asyncProperty(junk, (text) =>
      expect(chosenDoc({ data: text }))
        .rejects.toBeInstanceOf(RoughcutError)
        .then(() => true),
    ),
    { numRuns: 300 },
  );
});

test("a newer link asks for a newer Roughcut", async () => {
  expect(await codeOf(unpack("2.anything"))).toBe("newer-link");
});

test("a link unpacks up to the limit and no further", async () => {
  const atLimit = " ".repeat(limits.linkBytes);
  expect((await unpack(packedBytes(atLimit))).length).toBe(limits.linkBytes);
  expect(await codeOf(unpack(packedBytes(`${atLimit} `)))).toBe("limit");
  expect(await pack(`${atLimit} `)).toBeUndefined();
});

test("no link is made that is too long to open", async () => {
  const noise = fc.sample(fc.noBias(fc.uuid()), { numRuns: MAX_CHARACTERS / 16, seed: 1 });
  expect(await pack(noise.join())).toBeUndefined();
  expect(await pack(noise.slice(0, 100).join())).toBeDefined();
});
