/** Stores each change to the study, and never over a change that another tab has made. */
import { encode, randomBytes } from "../invite/bytes";
import { t } from "../site/messages";
import { clearNotice, showNotice } from "../table/notices";
import { downloadSGF } from "./exports";
import { describeGoal } from "./goal";
import type { Shown } from "./ops";
import { isStored, readSave, type Save, writeSave } from "./saves";
import type { Session, Work } from "./session";

export const STUDY_PARAMETER = "study";
const LONGEST_TITLE = 60;

const newID = (): string => encode(randomBytes(9));

function sameContent(a: Work, b: Work): boolean {
  return (
    a.origin?.block === b.origin?.block &&
    a.games.length === b.games.length &&
    a.games.every((text, index) => text === b.games[index])
  );
}

/** Names a study by its file, its players, its first comment or its goal, whichever it has. */
function titleOf({ name }: Work, { players, comment, settings, at }: Shown, earlier = ""): string {
  const names = [players.black, players.white].filter(Boolean).join(" – ");
  const task = settings.goal ? describeGoal(settings.goal) : "";
  // Further on in the tree, the first comment is not at hand.
  const firstComment = at === 0 ? comment.trim() : earlier;
  const title = name || names || firstComment || task;
  return [...title].slice(0, LONGEST_TITLE).join("");
}

export class Autosave {
  /** The study's id, once it has been stored. */
  id: string | undefined;
  /** What this tab last read or wrote. */
  private save: Omit<Save, "version"> | undefined;
  /** A study that comes with the address is stored only once it differs from this. */
  private pristine: Work | undefined;

  constructor(private readonly session: Session) {
    session.subscribe((shown) => this.store(shown));
  }

  /** Opens a stored study. */
  resume(id: string, save: Save): Promise<void> {
    return this.session.open(save.work, () => this.follow(id, save, undefined));
  }

  /** Opens a new study. One that opening the address again would bring back need not be stored yet. */
  begin(work: Work, isInAddress: boolean): Promise<void> {
    return this.session.open(work, () => this.follow(undefined, undefined, isInAddress ? work : undefined));
  }

  private follow(id: string | undefined, save: Save | undefined, pristine: Work | undefined): void {
    this.id = id;
    this.save = save;
    this.pristine = pristine;
    clearNotice("storage");
    clearNotice("conflict");
  }

  private store(shown: Shown): void {
    const { work } = this.session;
    if (this.pristine && sameContent(work, this.pristine)) return;
    this.pristine = undefined;
    const unchanged = this.save && sameContent(work, this.save.work) ? this.save : undefined;
    if (this.isOvertaken()) {
      if (unchanged) return;
      this.id = undefined;
      showNotice("conflict", { text: t("study.conflict"), calm: true });
    }
    const id = this.id ?? newID();
    const title = titleOf(work, shown, this.save?.title);
    const save = { revision: unchanged?.revision ?? newID(), updated: unchanged?.updated ?? Date.now(), title, work };
    if (!writeSave(id, save)) {
      const actions: [string, () => void][] = [[t("table.save-sgf"), () => downloadSGF(this.session.work)]];
      showNotice("storage", { text: t("study.not-stored"), actions });
      return;
    }
    clearNotice("storage");
    this.id = id;
    this.save = save;
    const query = `?${new URLSearchParams({ [STUDY_PARAMETER]: id })}`;
    if (location.search !== query || location.hash) history.replaceState(null, "", location.pathname + query);
  }

  private isOvertaken(): boolean {
    return this.id !== undefined && isStored(this.id) && readSave(this.id)?.revision !== this.save?.revision;
  }
}
