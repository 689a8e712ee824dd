import { createContext } from "preact";
import { type Tab, tabs } from "../state";

/** The tabs that the reader can reach. An embed may have only some. */
export const ShownTabs = createContext<readonly Tab[]>(tabs);
