/** What the strip says, at a live table and in play by link. */
import { formatList, t } from "../site/messages";
import type { TableState } from "../table/controller";
import { lastActionOf } from "../table/intents";
import { hasNews, wasOffered } from "./by-link";
import type { Choice } from "./dialogs";
import { colorOf } from "./live/referee";
import type { Session } from "./live/session";
import type { MarkChange } from "./marks";
import type { Report } from "./strip";

/** The strip is too short for more names than this. The board rings all the stones. */
const NAMED_STONES = 3;

export function describeUndo(moves: number): string {
  return moves === 1 ? t("invite.asked.undo") : t("invite.asked.undo-moves", { count: moves });
}

export function marksReport({ dead, alive }: MarkChange): Report {
  const sentences = [
    dead.length > 0 ? t("invite.marks.dead", { points: formatList(dead.slice(0, NAMED_STONES)) }) : "",
    alive.length > 0 ? t("invite.marks.alive", { points: formatList(alive.slice(0, NAMED_STONES)) }) : "",
  ];
  return { state: "marks", text: sentences.join(" ").trim(), pressing: true };
}

export function liveReport(session: Session | undefined, invite: Choice, byLink: Choice): Report {
  const { standing, exchange, role } = session ?? {};
  if (!session || !standing || !exchange) return { state: "connecting", text: t("invite.connecting") };
  const { request, guest, position } = standing;
  const wayOn = role && guest !== "cpu" ? [byLink] : [];
  if (session.ledger.closed) return { state: "closed", text: t("invite.closed"), pressing: true };
  if (role && request && request.by !== role && !request.refused) {
    const choices: Choice[] = [
      ["agree", t("invite.agree"), () => session.say("agree")],
      ["refuse", t("invite.refuse"), () => session.say("refuse")],
    ];
    const undone = position.movers.length - lastActionOf(colorOf(standing, request.by), position);
    const text = request.kind === "undo" ? describeUndo(undone) : t("invite.asked.again");
    return { state: "asked", text, choices, pressing: true };
  }
  const { trouble, delivery } = exchange;
  if (trouble) return { state: trouble, text: t(`invite.trouble.${trouble}`), choices: wayOn, pressing: true };
  if (guest === "nobody") {
    if (role) return { state: "free", text: t("invite.seat-free"), choices: [invite] };
    return { state: "joining", text: t("invite.joining"), pressing: true };
  }
  if (!role) return { state: "watching", text: t("invite.watching-taken"), pressing: true };
  if (guest === "cpu") return { state: "cpu", text: t("invite.others-watch"), choices: [invite] };
  if (request?.by === role) {
    if (request.refused) return { state: "refused", text: t("invite.refused"), pressing: true };
    if (delivery !== "sending") return { state: "asking", text: t("invite.asking"), pressing: true };
  }
  // Before a player's first move, there is nothing of theirs to deliver.
  const acted = session.ledger.lines(role).some(({ verb }) => verb !== "open" && verb !== "seat");
  if (!acted) return { state: "seated", text: t(role === "host" ? "invite.seated" : "invite.joined"), pressing: true };
  return { state: delivery, text: t(`invite.delivery.${delivery}`) };
}

export function linkReport({ game, position, phase }: TableState, send: Choice): Report {
  const humanToPlay = game.seats[position.end.toPlay].kind === "human";
  const marking = phase === "counting" && !position.end.done.some((color) => game.seats[color].kind === "human");
  if (marking) return { state: "mark", text: t("invite.by-link.mark"), choices: [send] };
  if (phase === "playing" && humanToPlay) return { state: "move", text: t("invite.by-link.move") };
  if (wasOffered(game) && hasNews(game)) {
    const text = phase === "finished" ? t("invite.by-link.sent-result") : t("invite.by-link.sent");
    return { state: "sent", text, choices: [send] };
  }
  if (hasNews(game)) return { state: "send", text: t("invite.by-link.send"), choices: [send], pressing: true };
  if (phase === "finished") return { state: "wait", text: t("invite.by-link.over") };
  return { state: "wait", text: t("invite.by-link.wait"), choices: phase === "counting" ? [send] : [] };
}
