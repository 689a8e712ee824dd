/**
 * All that the exercises take from the engine. They are a script of their own, and the main script lends it this
 * module, so that a page holds one engine. Their other files import only types from "roughcut".
 */

export {
  agree,
  cellAt,
  conditionsOf,
  decisionName,
  formatList,
  formatNumber,
  formatSet,
  open,
  plural,
  RoughcutError,
  ruleSentence,
  sheetFromRows,
  unionText,
} from "roughcut";
