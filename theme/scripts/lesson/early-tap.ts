/** A panel's board is a still diagram until the engine has loaded. A tap on it meanwhile is kept, and played then. */
import { shape } from "../site/dom";

const RING_RADIUS = 36;

export class EarlyTap {
  private readonly still: SVGSVGElement | null;
  /** Where the last tap fell, in the board's own units, which the live board shares. */
  private tap: { at: DOMPoint; pointerType: string } | undefined;
  private readonly ring = shape("circle", { class: "early-tap", r: RING_RADIUS });
  private readonly listening = new AbortController();

  constructor(private readonly panel: HTMLElement) {
    this.still = panel.querySelector<SVGSVGElement>(".panel-board svg");
    const { signal } = this.listening;
    let pointerType = "mouse";
    const notePointer = (event: PointerEvent): void => {
      pointerType = event.pointerType;
    };
    this.still?.addEventListener("pointerdown", notePointer, { signal });
    this.still?.addEventListener("click", (event) => this.keep(event, pointerType), { signal });
  }

  /** Stops listening, and repeats the tap on the live board if the panel has one and is ready for it. */
  play(): void {
    this.listening.abort();
    this.ring.remove();
    const live = this.panel.querySelector<SVGSVGElement>(".panel-board.live svg");
    if (!this.tap || !live || this.panel.dataset.state !== "ready") return;
    const { x, y } = this.tap.at.matrixTransform(live.getScreenCTM() ?? undefined);
    const gesture = { clientX: x, clientY: y, pointerType: this.tap.pointerType, isPrimary: true, bubbles: true };
    for (const type of ["pointerdown", "pointerup", "click"]) live.dispatchEvent(new PointerEvent(type, gesture));
  }

  private keep({ clientX, clientY }: MouseEvent, pointerType: string): void {
    const at = new DOMPoint(clientX, clientY).matrixTransform(this.still?.getScreenCTM()?.inverse());
    this.tap = { at, pointerType };
    this.ring.setAttribute("transform", `translate(${at.x} ${at.y})`);
    this.still?.append(this.ring);
  }
}
