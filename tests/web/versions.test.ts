/** Files of each format give what they gave when they were saved. Never write a fixture again: add one. */

import { readFileSync } from "node:fs";
import { readProject, writeProject } from "roughcut";
import { expect, test } from "vitest";
import { studyOf } from "./documents";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** Made-up studies, each beside what release 0.1.0 made of it. */
const studies = fixture("version-1-studies.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(studies)(
  "$file.title, of format 1, is what its owner saw, also once saved again",
  async ({ file, saw }) => {
    const migrated = await readProject(JSON.stringify(file));
    for (const doc of [migrated, await readProject(writeProject(migrated))]) {
      const study = await studyOf(doc);
      const ranked = study.newCases[0] && (await study.rank(study.newCases[0], { ...doc.ranking, top: 3 }));
      expect({
        columns: study.details.map(
          ({ name, role, type, valueCount }) =>
            `${name}: ${role === "condition" ? `${type}, ${valueCount} values` : role}`,
        ),
        concepts: study.concepts.map(({ name }) => name),
        ranking: ranked?.cases.map(({ id, score }) => `${id}: ${score.toFixed(6)}`),
        ruleCount: (await study.rules(doc.rules)).rules.length,
      }).toEqual(saw);
      expect(doc.decideBy).toBe("choquet");
    }
  },
);

test("a file of format 1 is the same study each time that it is opened", async () => {
  const [a, b, other] = await Promise.all(
    [0, 0, 1].map((at) => readProject(JSON.stringify(studies[at].file))),
  );
  expect(a.id).toBe(b.id);
  expect(a.id).not.toBe(other.id);
});
