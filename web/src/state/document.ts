import type { Capacity, Method, RankSettings, Reading, SearchSettings, Sheet, TableOptions } from "roughcut";

/** All that a user has made. Undo, autosave, files and links store this, and every view derives from it. */
export interface Doc extends TableOptions {
  title: string;
  sheet: Sheet;
  /** What the sheet was read from, kept until a cell is edited so that a note can have it read another way. */
  source?: { data: string | Uint8Array; fileName?: string; reading?: Reading };
  /** For an example: what to try, and whose data it is. */
  about?: { text: string; credit?: string };
  ranking: RankSettings;
  rules: SearchSettings;
  /** The method that decides a batch of new cases. */
  decideBy?: Method;
  /** When set, the Ranking tab scores the rows by their own values under this capacity. */
  alternatives?: Capacity;
}
