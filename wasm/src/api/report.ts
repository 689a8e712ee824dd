/** The options of a study's report. */

import * as v from "valibot";
import { preferenceEntries, weightEntries } from "./alternatives";
import { policyEntries } from "./deciding";
import { methodEntries } from "./methods";
import { flag, type Given, name, names, oneOf } from "./options";
import { capacity } from "./ranking";
import { foldEntries } from "./validation";

const reportFormats = ["html", "markdown", "latex"] as const;
export type ReportFormat = (typeof reportFormats)[number];

/** The method, its policy and how it is tested. */
export const reportedEntries = { ...methodEntries, ...policyEntries, ...foldEntries };

/** For a table with no decision. There, `method` and `weights` also say how the rows are scored. */
export const reportedScoringEntries = {
  ...preferenceEntries,
  orderWeights: weightEntries.orderWeights,
  capacity: v.optional(capacity),
};

export const reportFileEntries = {
  format: v.optional(oneOf(reportFormats), "html"),
  title: v.optional(name),
  /** Puts the table and the settings in the file, which then opens as the study. */
  withTable: v.optional(flag),
  /** The ignored columns to put in with it. The others are left out. */
  withColumns: v.optional(names, []),
};

export type ReportSettings = Given<typeof reportedEntries>;
export type ReportOptions = ReportSettings &
  Given<typeof reportedScoringEntries> &
  Given<typeof reportFileEntries>;
