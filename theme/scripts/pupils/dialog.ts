/** "Who is learning?": switching, adding, renaming, saving and removing profiles. */
import { dialogHeader } from "../site/dialog";
import { button, element, find, showModal } from "../site/dom";
import { loadMessages, t } from "../site/messages";
import { currentSlot } from "../site/storage";
import { loadAsPupil, readProfileFile, saveProfile } from "./file";
import { nameForm } from "./name-form";
import {
  addProfile,
  listProfiles,
  nameOf,
  newID,
  type Profile,
  removeProfile,
  renameProfile,
  restartPage,
  switchTo,
} from "./profiles";
import { pupilStone } from "./stone";

/** What happens after adding a pupil: a teacher stays to add the next, and a pupil starts work. */
export type AfterAdding = "stay" | "switch";

class PupilsDialog {
  private readonly dialog = element("dialog", { class: "pupils" });
  private readonly view = element("div");
  private readonly status = element("p", { class: "pupils-status", role: "status" });

  constructor(private readonly afterAdding: AfterAdding) {
    this.dialog.append(this.view, this.status);
    showModal(this.dialog);
  }

  private show(title: string, ...children: (Node | string)[]): void {
    this.view.replaceChildren(dialogHeader(this.dialog, title), ...children);
    this.status.textContent = "";
    find("h2", this.view).focus();
  }

  showList(): void {
    const rows = listProfiles().map((profile) => this.row(profile));
    const picker = element("input", { type: "file", accept: ".json,application/json", multiple: true, hidden: true });
    picker.addEventListener("change", () => this.loadFiles([...(picker.files ?? [])]));
    this.show(
      t("pupils.title"),
      element("ul", {}, ...rows),
      nameForm({ label: t("pupils.add.label"), submit: t("pupils.add"), onName: (name) => this.add(name) }),
      button(t("pupils.load"), () => picker.click(), "button quiet pupils-load"),
      picker,
    );
  }

  private row(profile: Profile): HTMLElement {
    const name = nameOf(profile);
    const isCurrent = profile.slot === currentSlot;
    const choose = button("", () => (isCurrent ? this.dialog.close() : switchTo(profile)), "pupil-choice");
    choose.append(pupilStone(profile), element("bdi", {}, name));
    if (isCurrent) choose.setAttribute("aria-current", "true");
    const edit = button(t("pupils.edit"), () => this.showEditor(profile), "button quiet pupil-edit");
    edit.setAttribute("aria-label", t("pupils.edit.label", { name }));
    return element("li", {}, choose, edit);
  }

  private add(name: string): boolean {
    const profile = addProfile({ id: newID(), name });
    if (!profile) return false;
    if (this.afterAdding === "switch") switchTo(profile);
    this.showList();
    this.status.textContent = t("pupils.added", { name });
    this.view.querySelector("input")?.focus();
    return true;
  }

  private async loadFiles(files: File[]): Promise<void> {
    const reports: string[] = [];
    for (const file of files) {
      const content = await readProfileFile(file);
      if (typeof content === "string") {
        reports.push(`${file.name}: ${t(`course.import.${content}`)}`);
        continue;
      }
      const profile = loadAsPupil(content, t("pupils.from-file"));
      reports.push(profile ? t("pupils.loaded", { name: nameOf(profile) }) : t("pupils.not-kept"));
      if (profile?.slot === currentSlot) this.dialog.addEventListener("close", restartPage);
    }
    this.showList();
    this.status.textContent = reports.join("\n");
  }

  private showEditor(profile: Profile): void {
    const rename = (name: string): boolean => {
      const kept = renameProfile(profile, name);
      if (kept) this.showList();
      return kept;
    };
    this.show(
      nameOf(profile),
      nameForm({ label: t("pupils.name"), submit: t("pupils.rename"), profile, onName: rename }),
      element(
        "div",
        { class: "buttons" },
        button(t("pupils.save"), () => saveProfile(profile), "button pupil-save"),
        button(t("pupils.remove"), () => this.showRemoval(profile), "button pupil-remove"),
        button(t("lesson.back"), () => this.showList(), "button quiet"),
      ),
    );
  }

  private showRemoval(profile: Profile): void {
    const remove = (): void => {
      removeProfile(profile);
      if (profile.slot === currentSlot) restartPage();
      else this.showList();
    };
    this.show(
      t("pupils.remove.question", { name: nameOf(profile) }),
      element("p", {}, t("pupils.remove.warning")),
      element(
        "div",
        { class: "buttons" },
        button(t("table.cancel"), () => this.showEditor(profile)),
        button(t("pupils.save"), () => saveProfile(profile)),
        button(t("pupils.remove"), remove, "button primary"),
      ),
    );
  }
}

export async function openPupils(afterAdding: AfterAdding = "stay"): Promise<void> {
  await loadMessages();
  if (!document.querySelector("dialog.pupils")) new PupilsDialog(afterAdding).showList();
}
