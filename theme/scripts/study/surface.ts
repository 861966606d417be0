/** The board, and the tools that decide what choosing a point does. */
import { announce } from "../board/announce";
import { LiveBoard } from "../board/board";
import { centersLayer } from "../board/selection";
import { layerOf } from "../board/types";
import { describeMove, describeRefusal } from "../board/words";
import { zoomButton } from "../board/zoom";
import { describeFault } from "../files/files";
import { find } from "../site/dom";
import { t } from "../site/messages";
import type { PointTool, Shown } from "./ops";
import type { Change, Session } from "./session";

type Tool = PointTool | "play" | "arrow";

/** Takes the points that are chosen, in place of the tool. */
export interface Picker {
  prompt: string;
  pick(point: string): void;
}

export class Surface {
  readonly board: LiveBoard;
  private readonly host = find(".study-surface");
  private readonly remark = find(".study-remark");
  private readonly buttons = [...document.querySelectorAll<HTMLElement>("[data-tool]")];
  private tool: Tool = "play";
  private picker: Picker | undefined;
  private arrowStart: string | undefined;
  private zoom: HTMLElement | undefined;

  constructor(private readonly session: Session) {
    this.board = new LiveBoard(this.host, {
      label: t("table.board"),
      onAction: (action) => void session.edit({ type: "play", action }),
      onPick: (point) => this.pick(point),
      say: (text) => this.write(text),
    });
    session.drawnShape = () => this.board.shape;
    session.subscribe((shown, change) => this.show(shown, change));
    for (const control of this.buttons) {
      control.addEventListener("click", () => this.chooseTool(control.dataset.tool as Tool));
    }
    this.updateTools();
  }

  /** Shows a sentence under the tools until the next change, and announces it. */
  say(text: string): void {
    this.write(text);
    announce(text);
  }

  /** Sends chosen points to a picker, or with undefined to the tool again. */
  setPicker(picker: Picker | undefined): void {
    this.picker = picker;
    this.arrowStart = undefined;
    this.updateTools();
    if (!picker) return;
    announce(picker.prompt);
    this.host.scrollIntoView({ block: "nearest" });
  }

  chooseTool(tool: Tool): void {
    this.tool = tool;
    this.setPicker(undefined);
  }

  private write(text: string): void {
    this.remark.textContent = text || this.instruction();
  }

  private instruction(): string {
    const fault = this.session.shown?.fault;
    if (fault) return describeFault(fault);
    if (this.picker) return this.picker.prompt;
    if (this.tool === "play") return t(`lesson.turn.${this.board.view?.toPlay ?? "black"}`);
    const hasOwnWords = ["black", "white", "erase", "flip", "arrow"].includes(this.tool);
    return t(`study.use.${hasOwnWords ? this.tool : "mark"}`);
  }

  private updateTools(): void {
    const { board, picker } = this;
    const tool = picker ? undefined : this.tool;
    for (const control of this.buttons) control.setAttribute("aria-pressed", String(control.dataset.tool === tool));
    this.host.dataset.using = tool ?? "picker";
    board.setInput(tool === "play" ? "play" : "pick");
    board.setLayer("centers", tool === "flip" && board.view ? centersLayer(board.view) : undefined);
    board.setLayer("arrow", this.arrowStart ? layerOf("hint", [this.arrowStart]) : undefined);
    this.write("");
  }

  private pick(point: string): void {
    const { tool, arrowStart } = this;
    if (this.picker) {
      this.picker.pick(point);
    } else if (tool === "arrow") {
      this.arrowStart = arrowStart ? undefined : point;
      this.updateTools();
      if (arrowStart && arrowStart !== point) void this.drawArrow(arrowStart, point);
    } else if (tool !== "play") {
      void this.session.edit({ type: tool, point }).then(() => this.announcePoint(point));
    }
  }

  private async drawArrow(from: string, to: string): Promise<void> {
    const before = this.host.querySelectorAll(".pointer").length;
    await this.session.edit({ type: "arrow", point: from, to });
    if (this.host.querySelectorAll(".pointer").length > before) announce(t("diagram.arrow", { from, to }));
  }

  private announcePoint(point: string): void {
    announce(this.host.querySelector(`[data-point="${point}"]`)?.getAttribute("aria-label") ?? "");
  }

  private show(shown: Shown, change: Change): void {
    const { board: view, refused } = shown;
    const isNewShape = view.shape !== this.board.shape;
    this.board.show(view, { played: change === "play" && !refused });
    if (isNewShape) this.fitFrame();
    const hasFlips = view.flips !== undefined;
    find("[data-tool=flip]").hidden = !hasFlips;
    if (this.tool === "flip" && !hasFlips) this.tool = "play";
    if (change === "open") this.chooseTool("play");
    this.updateTools();
    if (refused) this.say(shown.fault ? describeFault(shown.fault) : describeRefusal(refused));
    else if (change === "step" || change === "undo") announce(this.describeNode(shown));
  }

  private describeNode({ at, move, board, comment, fault }: Shown): string {
    if (fault) return describeFault(fault);
    const last = this.session.outline.nodes[at]?.action && board.last;
    const where = last ? `${t("viewer.move", { number: move })} ${describeMove(last)}` : t("study.set-up");
    return `${where} ${comment}`;
  }

  /** The style sheet needs the board's proportions to keep all of it on the screen. */
  private fitFrame(): void {
    const { width, height } = find<SVGSVGElement>("svg.board", this.host).viewBox.baseVal;
    this.host.style.setProperty("--proportions", String(width / height));
    if (this.zoom?.getAttribute("aria-pressed") === "true") this.zoom.click();
    this.zoom?.remove();
    this.zoom = zoomButton(this.host);
    if (this.zoom) find(".study-steps").append(this.zoom);
  }
}
