/** The ways out: SGF, a link, and pictures. */

import { sgfType } from "../files/files";
import { packText } from "../invite/bytes";
import { showDialog } from "../site/dialog";
import { download, fileName, find } from "../site/dom";
import { t } from "../site/messages";
import { shareBox } from "../site/share";
import { onCommand } from "./commands";
import { studyURL } from "./links";
import { pictureAsPNG, pictureAsSVG } from "./picture";
import type { Session, Work } from "./session";

/** Mail and chat programs are likely to cut a link that is longer than this. */
const LONGEST_SAFE_LINK = 8000;

function nameOf(work: Work, ending: string): string {
  return `${fileName(work.name || t("study.title"))}.${ending}`;
}

export function downloadSGF(work: Work): void {
  download(nameOf(work, "sgf"), work.games.join(""), sgfType);
}

/** A link holds only the game on show. */
async function shareLink({ place, work }: Session): Promise<void> {
  const shared: Work = { games: [place.sgf], game: 0, at: place.at, name: work.name };
  const link = location.origin + studyURL({ v1: await packText(JSON.stringify(shared)) });
  const note = t(link.length > LONGEST_SAFE_LINK ? "study.link.long" : "study.link.about");
  showDialog("study-dialog", t("study.link"), note, shareBox(link));
}

export function mountExports(session: Session): void {
  const onExport = (name: string, act: () => unknown): void => onCommand(name, () => session.settled().then(act));
  const picture = (): string => pictureAsSVG(find(".study-surface svg.board"));
  onExport("save-sgf", () => downloadSGF(session.work));
  onExport("link", () => shareLink(session));
  onExport("save-svg", () => download(nameOf(session.work, "svg"), picture(), "image/svg+xml"));
  onExport("save-png", async () => download(nameOf(session.work, "png"), await pictureAsPNG(picture()), "image/png"));
}
