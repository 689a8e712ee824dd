/** The studies that this browser keeps. Each lies in a slot of its own, as the text of a project file. */

import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";

export const MOST_KEPT = 20;

export interface Kept {
  slot: string;
  title: string;
  rowCount: number;
  savedAt: number;
}

export type Shelf = ReturnType<typeof createShelf>;

/** Every call rejects where storage is blocked or full. */
export function createShelf() {
  let store: UseStore | undefined;
  const open = () => {
    store ??= createStore("roughcut", "studies");
    return store;
  };

  /** The newest first. */
  async function list(): Promise<Kept[]> {
    const labels = (await keys<string>(open())).filter((key) => key.startsWith("label:"));
    const found = await getMany<Kept>(labels, open());
    return found.filter((kept) => kept !== undefined).sort((a, b) => b.savedAt - a.savedAt);
  }

  async function remove(slots: string[]): Promise<void> {
    await delMany(
      slots.flatMap((slot) => [`label:${slot}`, `text:${slot}`]),
      open(),
    );
  }

  return {
    list,
    remove,
    read: async (slot: string) => new Response(await get<string | Blob>(`text:${slot}`, open())).text(),
    async write(label: Kept, text: string | Blob): Promise<void> {
      await setMany(
        [
          [`label:${label.slot}`, label],
          [`text:${label.slot}`, text],
        ],
        open(),
      );
      await remove((await list()).slice(MOST_KEPT).map(({ slot }) => slot));
    },
  };
}
