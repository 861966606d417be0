import type { Range } from "./link";

/** Reads the two number fields within an element, whichever way round they were filled in. */
export function readRange(within: Element): Range {
  const numbers = [...within.querySelectorAll<HTMLInputElement>(".class-range input")].map((field) =>
    Number(field.value),
  );
  return [Math.min(...numbers), Math.max(...numbers)];
}
