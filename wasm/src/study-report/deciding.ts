/** The report on a table of past decisions: its model, what that makes of the new cases, and how well it does. */

import { type Answer, policyEntries } from "../api/deciding";
import { RoughcutError } from "../api/error";
import { decisionName, hasTree, tooFewToMeasure } from "../api/facts";
import { isFixedList } from "../api/list";
import { type Method, type MethodSettings, ruleSettingEntries } from "../api/methods";
import { only } from "../api/options";
import { type Aggregate, aggregates, rankingEntries } from "../api/ranking";
import type { ReportSettings } from "../api/report";
import type { CallOptions, Study } from "../api/study";
import type { Case } from "../api/table";
import { foldEntries } from "../api/validation";
import { formatScore, inForceText, measureBasis } from "../findings/ranking";
import { findRules, listCaveat, rulesHeadline } from "../findings/rules";
import type { Project } from "../project/project";
import { formatCount, formatList, formatNumber, formatPercent, plural } from "../wording/format";
import { accuracySection, accuracyText, type Tested } from "./accuracy";
import { type Draft, paragraph, withBars } from "./draft";
import { conditionsSection, reductsText, sharesSection } from "./importance";
import { described, methodsSection, type Paper, validationText } from "./methods";
import { rulesSection } from "./rules";
import { treeSection } from "./table";

/** Of a larger table, cross-validation decides only about this many rows, unless the settings say. */
const SAMPLE = 3000;
const CLOSEST_CASES = 10;
const CONDITIONS: [string, string] = ["Condition", "conditions"];

/** What a report says of one kind of model. */
interface Model {
  /** Absent where the finding is the new case's decision. */
  lead?: string;
  sections: Draft[];
  importance: Draft;
  method: string;
  papers: Paper[];
  /** The settings that it reads, and those that it chose for itself. */
  settings: MethodSettings;
  chosen?: object;
  cut?: string[];
  caveat?: string;
}

type Step = () => CallOptions;

async function ruleModel(study: Study, given: MethodSettings, step: Step): Promise<Model> {
  const { learner = "strength", level } = given;
  const named = given.method === "levelSearch" ? learner : given.method;
  const own = { ...only(ruleSettingEntries, given), method: named as typeof learner };
  const searches =
    given.method === "levelSearch" ||
    (named !== "dominance" && !level && (named === "list" || !hasTree(study)));
  const found = await findRules(study, own, step(), searches);
  const cut = hasTree(study) && found.steps.length > 0 ? found.cut : [];
  const [text, ...papers] = described[own.method];
  const typed = named === "list" && isFixedList(own);
  // As every fold is held to the cut that is shown, the accuracy describes these rules. A list finds its own cut.
  const held = given.method === "levelSearch" && named !== "list" && cut.length > 0;
  return {
    lead: rulesHeadline(found, study),
    sections: [rulesSection(found, study.details), ...(hasTree(study) ? [treeSection(study, found)] : [])],
    importance: await conditionsSection(study, found, step()),
    method: paragraph(
      typed ? "The list of rules was written or edited by hand." : `The rules were learned by ${text}.`,
      cut.length > 0 &&
        `The level search went down the tree to find the cut${held ? ", and every fold was held to it" : ""}.`,
    ),
    papers: [...(typed ? [] : papers), ...(cut.length > 0 ? ["huang" as const] : [])],
    settings: {
      ...own,
      method: given.method,
      ...(given.method === "levelSearch" && { learner }),
      ...(held && { cut }),
    },
    chosen: {
      cut: given.cut,
      ...(found.grading && { epsilon: found.grading.epsilon, minSupport: found.grading.minSupport }),
    },
    cut,
    caveat: named === "list" ? listCaveat(own) : undefined,
  };
}

async function scoreModel(study: Study, step: Step): Promise<Model> {
  const { borders, shapley, interactions } = await study.gradeScore(step());
  const [text, ...papers] = described.score;
  const lines = borders.map(({ grade, above }, at) => ({
    cells: [grade, formatNumber(above), formatNumber(borders[at + 1]?.above)],
  }));
  return {
    lead: `One score grades “${decisionName(study)}”, and a better case never gets less.`,
    sections: [
      {
        heading: "The score",
        parts: [
          "Each condition is scaled from 0 to 1, and the score joins them. A case takes the grade between whose borders its score lies.",
          { header: ["Grade", "Score above", "Up to"], figures: 2, lines, most: 12, of: "grades" },
        ],
      },
    ],
    importance: sharesSection(
      "Each condition's share of the score, or Shapley value.",
      shapley,
      CONDITIONS,
      interactions,
    ),
    method: `The score was fitted by ${text}.`,
    papers,
    settings: { method: "score" },
  };
}

async function rankingModel(
  study: Study,
  given: MethodSettings,
  aggregate: Aggregate,
  newCase: Case | undefined,
  step: Step,
): Promise<Model> {
  const own = only(rankingEntries, given);
  const settings = { ...own, aggregate };
  const ranking = await study.rank(newCase ?? {}, { ...settings, top: CLOSEST_CASES, ...step() });
  const { shapley, measure, exact } = await study.importance({ ...settings, ...step() });
  const [text, ...papers] = described[aggregate];
  const lines = ranking.cases.map(({ place, id, decision, score }) => ({
    cells: [`${place}`, id, decision, formatScore(score)],
    bar: score,
  }));
  const total = study.rowCounts.filter((count) => count > 0).length;
  return {
    lead: newCase ? undefined : `The closest past cases decide “${decisionName(study)}”.`,
    sections: [
      {
        heading: "The ranking",
        parts: [
          `Each past case is scored by how closely it matches ${newCase ? "the" : "a"} new one, from 0 to 1, and the closest decide.`,
          newCase && {
            header: ["Place", "Past case", "Decision", "Score"],
            figures: 1,
            lines: withBars(lines),
            most: CLOSEST_CASES,
            total,
            of: "past cases",
          },
        ],
      },
      ...(hasTree(study) ? [treeSection(study)] : []),
    ],
    importance: sharesSection(
      `Each condition's ${exact ? "" : "estimated "}share, or Shapley value, of the measure ${measureBasis(measure)}.`,
      shapley,
      CONDITIONS,
    ),
    method: `Past cases were ranked by ${text} of their matching degrees, after Wang and Zhang. ${inForceText(ranking, settings)}`,
    papers: ["wang", ...papers, ...(measure === "dependency" ? ["pawlak" as const] : [])],
    settings: { ...own, method: aggregate },
  };
}

/** What the new cases come to. A textbook table is too small to say how sure that is. */
function answersText(answers: Answer[], { concepts, textbook, newCases }: Study): string {
  const nameOf = (decision: string) =>
    decision === concepts[0].name ? "for a person to decide" : `decided as ${decision}`;
  if (answers.length === 1) {
    const [{ decision, confidence }] = answers;
    const sure = textbook || decision === concepts[0].name ? "" : `, ${formatPercent(confidence)} sure`;
    return `The ${newCases.length > 1 ? "chosen" : "new"} case is ${nameOf(decision)}${sure}.`;
  }
  const counts = new Map<string, number>();
  for (const { decision, count = 1 } of answers) counts.set(decision, (counts.get(decision) ?? 0) + count);
  const parts = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(
      ([decision, count]) =>
        `${formatCount(count)} ${decision === concepts[0].name ? nameOf(decision) : decision}`,
    );
  return `The ${plural(
    [...counts.values()].reduce((a, b) => a + b),
    "new case",
  )} come to ${formatList(parts, "and", 9)}.`;
}

async function test(study: Study, model: Model, given: ReportSettings, step: Step): Promise<Tested | string> {
  if (tooFewToMeasure(study)) return "The table has too few rows to measure an accuracy.";
  const sampled = study.rowCount > SAMPLE && typeof (given.folds ?? 0) === "number";
  const settings = { ...model.settings, ...(sampled && { sample: SAMPLE }), ...only(foldEntries, given) };
  const policy = only(policyEntries, given);
  try {
    const own = await study.evaluate({ ...settings, ...step() });
    const steered = policy.costs?.length || policy.balanced || policy.minConfidence;
    const underPolicy = steered ? await study.evaluate({ ...settings, ...policy, ...step() }) : undefined;
    return { own, underPolicy, cut: model.cut ?? [], caveat: model.caveat };
  } catch (error) {
    // A fold can lack what the whole table has.
    if (!(error instanceof RoughcutError) || error.code !== "no-dependency") throw error;
    return `No accuracy can be given. ${error.message}`;
  }
}

/** The finding, and the sections that follow the one on the table. */
export async function decidingDrafts(
  study: Study,
  project: Project,
  given: ReportSettings & { method: Method },
  step: Step,
): Promise<[Draft, ...Draft[]]> {
  const aggregate = aggregates.find((name) => name === given.method);
  const cases = project.case ? [project.case] : (project.secondTable ?? study.newCases);
  const lone = Array.isArray(cases) && cases.length === 1 ? cases[0] : undefined;
  const model = await (aggregate
    ? rankingModel(study, given, aggregate, lone, step)
    : given.method === "score"
      ? scoreModel(study, step)
      : ruleModel(study, given, step));
  const policy = only(policyEntries, given);
  const none = Array.isArray(cases) && cases.length === 0;
  const answers = none ? [] : await study.classify(cases, { ...model.settings, ...policy, ...step() });
  const tested = await test(study, model, given, step);
  const decided = answers.length > 0 && answersText(answers, study);
  const { importance } = model;
  if (study.textbook)
    importance.parts.push(await reductsText(study, { numbers: project.numbers, signal: step().signal }));
  const measured = typeof tested !== "string" && tested;
  return [
    {
      heading: "The finding",
      parts: [
        { lead: model.lead ?? (decided || "") },
        measured
          ? paragraph(
              accuracyText(measured, study),
              study.textbook && "The table is too small for that to say much.",
            )
          : `${tested}`,
        paragraph(model.lead && decided, answers.length === 1 && answers[0].reason),
      ],
    },
    ...model.sections,
    importance,
    ...(measured ? [accuracySection(measured, study)] : []),
    methodsSection(
      paragraph(model.method, measured && validationText(measured.own, study.concepts[0].count)),
      { ...model.settings, ...model.chosen, ...policy, missing: project.missing },
      model.papers,
    ),
  ];
}
