import { read, write } from "./storage";

export type Light = "system" | "day" | "night";

function parse(value: string | null | undefined): Light {
  return value === "day" || value === "night" ? value : "system";
}

export function currentLight(): Light {
  return parse(document.documentElement.dataset.light ?? read("light"));
}

/** Changes the page's light and remembers it. The layout applies it again before each first paint. */
export function setLight(light: Light): void {
  document.documentElement.dataset.light = light;
  write("light", light === "system" ? null : light);
}
