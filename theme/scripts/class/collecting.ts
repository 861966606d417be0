/** Takes hand-ins on /class/: from the address, from pasted text, and from chosen or dropped files. */

import { findHandIns } from "../homework/hand-in";
import type { Homework } from "../homework/link";
import { keepHandIn } from "../homework/stored";
import { element, find } from "../site/dom";
import { t } from "../site/messages";

const MAX_TEXT_MEGABYTES = 5;

interface Source {
  /** A file's name, or "". */
  name: string;
  /** Undefined if it is too large to read. */
  text: string | undefined;
}

async function readFile(file: File): Promise<Source> {
  const isTooLarge = file.size > MAX_TEXT_MEGABYTES << 20;
  return { name: file.name, text: isTooLarge ? undefined : await file.text().catch(() => "") };
}

class Collector {
  private readonly good: string[] = [];
  private readonly bad: string[] = [];
  /** The homework of the last sound hand-in. */
  homework: Homework | undefined;

  async take({ name, text }: Source): Promise<void> {
    const complain = (words: string): number => this.bad.push(name ? `${name}: ${words}` : words);
    const found = await findHandIns(text ?? "");
    if (text === undefined) complain(t("class.receipt.too-large", { megabytes: MAX_TEXT_MEGABYTES }));
    else if (found.length === 0) complain(t("class.receipt.none"));
    for (const handIn of found) {
      if (typeof handIn === "string") {
        complain(t(`class.receipt.${handIn}`));
        continue;
      }
      const receipt = await keepHandIn(handIn);
      if (receipt === "not-kept") {
        complain(t("pupils.not-kept"));
        continue;
      }
      this.good.push(t(`class.receipt.${receipt}`, { name: handIn.pupil.name, title: handIn.homework.title }));
      this.homework = handIn.homework;
    }
  }

  /** One line for each hand-in, the faults first. */
  receipts(): HTMLElement[] {
    const faults = this.bad.map((line) => element("p", { class: "fault" }, line));
    return [...faults, ...this.good.map((line) => element("p", {}, line))];
  }
}

export async function collectHandIns(onCollected: (homework: Homework) => Promise<void>): Promise<void> {
  const receipts = find(".class-receipts");
  const collect = async (sources: Source[]): Promise<void> => {
    const collector = new Collector();
    for (const source of sources) await collector.take(source);
    receipts.replaceChildren(...collector.receipts());
    receipts.scrollIntoView({ block: "nearest" });
    if (collector.homework) await onCollected(collector.homework);
  };
  const collectFiles = async (files: File[]): Promise<void> => collect(await Promise.all(files.map(readFile)));

  const form = find<HTMLFormElement>(".class-collect");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void collect([{ name: "", text: find<HTMLTextAreaElement>("textarea", form).value }]);
    form.reset();
  });
  const picker = find<HTMLInputElement>("[type=file]", form);
  find("[data-do=files]", form).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    void collectFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void collectFiles(files);
  });

  const collectAddress = async (): Promise<void> => {
    const text = location.hash;
    if (!text.startsWith("#hand-in")) return;
    // Otherwise a reload would bring back a hand-in that the teacher has removed.
    history.replaceState(null, "", location.pathname);
    await collect([{ name: "", text }]);
  };
  addEventListener("hashchange", collectAddress);
  await collectAddress();
}
