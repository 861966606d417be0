/** Throws unless two values are the same as JSON. */
export function same(what: string, got: unknown, want: unknown): void {
  const [gotText, wantText] = [JSON.stringify(got), JSON.stringify(want)];
  if (gotText !== wantText) throw new Error(`${what}: got ${gotText}, want ${wantText}`);
}
