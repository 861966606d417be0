/** What the strip says, at a live table and in play by link. */
import { t } from "../site/messages";
import type { TableState } from "../table/controller";
import { hasNews } from "./by-link";
import type { Choice } from "./dialogs";
import type { Session } from "./live/session";
import type { Report } from "./strip";

export function liveReport(session: Session | undefined, invite: Choice): Report {
  const { standing, exchange, role } = session ?? {};
  if (!session || !standing || !exchange) return { state: "connecting", text: t("invite.connecting") };
  const { request, guest } = standing;
  if (role && request && request.by !== role && !request.refused) {
    const choices: Choice[] = [
      ["agree", t("invite.agree"), () => session.say("agree")],
      ["refuse", t("invite.refuse"), () => session.say("refuse")],
    ];
    return { state: "asked", text: t(`invite.asked.${request.favor}`), choices, pressing: true };
  }
  const { trouble, delivery } = exchange;
  if (trouble) return { state: trouble, text: t(`invite.trouble.${trouble}`), pressing: true };
  if (guest === "nobody") {
    if (role) return { state: "free", text: t("invite.seat-free"), choices: [invite] };
    return { state: "joining", text: t("invite.joining"), pressing: true };
  }
  if (!role) return { state: "watching", text: t("invite.watching"), pressing: true };
  if (guest === "cpu") return { state: "cpu", text: t("invite.others-watch"), choices: [invite] };
  if (request?.by === role) {
    if (request.refused) return { state: "refused", text: t("invite.refused"), pressing: true };
    if (delivery !== "sending") return { state: "asking", text: t("invite.asking"), pressing: true };
  }
  // Before a player's first move, there is nothing of theirs to deliver.
  const acted = session.ledger.lines(role).some(({ verb }) => verb !== "open" && verb !== "seat");
  if (!acted) return { state: "seated", text: t("invite.seated"), pressing: true };
  return { state: delivery, text: t(`invite.delivery.${delivery}`) };
}

export function linkReport({ game, position, phase }: TableState, send: Choice): Report {
  const humanToPlay = game.seats[position.end.toPlay].kind === "human";
  const marking = phase === "counting" && !position.end.done.some((color) => game.seats[color].kind === "human");
  if (marking) return { state: "mark", text: t("invite.by-link.mark"), choices: [send] };
  if (phase === "playing" && humanToPlay) return { state: "move", text: t("invite.by-link.move") };
  if (hasNews(game)) return { state: "send", text: t("invite.by-link.send"), choices: [send], pressing: true };
  return { state: "wait", text: phase === "finished" ? t("invite.by-link.over") : t("invite.by-link.wait") };
}
