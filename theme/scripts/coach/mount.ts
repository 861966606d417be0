import type { Table } from "../table/addon";

/** Adds the coach to the table, before any game is on it. */
export function mountCoach(_table: Table): void {}
