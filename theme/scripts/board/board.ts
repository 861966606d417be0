/** A board that can be played on by pointer, touch and keyboard. It is told what is legal and knows no rules. */
import type { Color } from "../engine/client";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { announce, prepareAnnouncer } from "./announce";
import { Drawing, type Spot } from "./drawing";
import { type InputListener, listenForKeys, listenForPointers } from "./input";
import { type Mode, ModeControl } from "./modes";
import { centersLayer, type Selection, selectGroup, selectionLayer, selectToPlay } from "./selection";
import { playSound } from "./sound";
import { type BoardView, type Layer, layerOf, opponent } from "./types";
import { describeFlip, describeGroup, describeMove, describePoint, describeRefusal } from "./words";

/**
 * What choosing a point does. "play": an empty point is a move. "pick": any point goes to `onPick`.
 * "look": nothing can be played. Except in "pick", a stone shows its group and liberties.
 */
export type Input = "play" | "pick" | "look";

export interface BoardOptions {
  /** The board's spoken name. */
  label: string;
  /** A legal action was chosen: "E5" or "@e4". The board stays as it is until the next `show`. */
  onAction?(action: string): void;
  /** An illegal action was tried, and the board has said why. */
  onRefusal?(action: string, reason: string): void;
  /** A point was chosen in "pick", or an empty point in "look". */
  onPick?(point: string): void;
  /** Shows the board's remarks, already announced; "" clears. Without it they go in a line under the board. */
  say?(text: string): void;
}

export interface ShowOptions {
  /** The view's last move has just been played: animate it, sound it and announce it. */
  played?: boolean;
  /** With `played`, leaves the announcement to the caller. */
  quiet?: boolean;
}

export class LiveBoard {
  /** Place, Flip and "Play flip". It starts under the board, and can be moved elsewhere. */
  readonly controls: HTMLElement;
  private readonly frame = element("div", { class: "live-board" });
  private readonly modes: ModeControl;
  private readonly say: (text: string) => void;
  /** The caller's layers, by name. */
  private readonly layers = new Map<string, Layer>();
  /** What each point was last painted from, so that a move touches a few points and not hundreds. */
  private readonly painted = new WeakMap<Spot, string>();
  private motion: Layer = {};
  private drawing: Drawing | undefined;
  private shown: BoardView | undefined;
  private input: Input = "play";
  private mode: Mode = "place";
  private selection: Selection | undefined;
  private hovered: Spot | undefined;

  /** Appends an empty board to `host`. Await `loadMessages` first. */
  constructor(
    host: HTMLElement,
    private readonly options: BoardOptions,
  ) {
    this.modes = new ModeControl(
      (mode) => this.setMode(mode),
      () => this.commitFlip(),
    );
    this.controls = this.modes.element;
    this.controls.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.escape()) event.preventDefault();
    });
    const message = element("p", { class: "board-message" });
    this.say = options.say ?? ((text) => message.replaceChildren(text));
    host.append(this.frame, this.controls, ...(options.say ? [] : [message]));
    prepareAnnouncer();
  }

  /** Send it as a request's `drawn`, and the engine leaves out a skeleton that is already here. */
  get shape(): string {
    return this.shown?.shape ?? "";
  }

  get view(): BoardView | undefined {
    return this.shown;
  }

  /** Shows a position. Layers stay; the selection goes. */
  show(view: BoardView, { played = false, quiet = false }: ShowOptions = {}): void {
    if (view.shape !== this.shape) this.mount(view);
    this.shown = view;
    this.motion = {};
    if (played && view.last) {
      const { action, color, captured } = view.last;
      this.motion = { ...layerOf("arriving", [action]), ...layerOf(`leaving-${opponent(color)}`, captured) };
      playSound(view.last);
      if (!quiet) announce(describeMove(view.last));
    }
    this.select(undefined);
  }

  setInput(input: Input): void {
    if (input === this.input) return;
    this.input = input;
    this.select(input === "pick" || this.selection?.kind !== "group" ? undefined : this.selection);
  }

  setMode(mode: Mode): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.select(undefined);
    if (mode === "flip" && this.input === "play") this.remark(t("board.flip.choose"));
    else this.say("");
  }

  /** Lays classes, labels and spoken words over points, replacing the layer of that name; undefined removes it. */
  setLayer(name: string, layer: Layer | undefined): void {
    if (!layer && !this.layers.has(name)) return;
    if (layer) this.layers.set(name, layer);
    else this.layers.delete(name);
    this.paint();
  }

  /** Moves the focus to a point, or to the one that last had it. */
  focus(point?: string): void {
    (this.drawing?.find(point) ?? this.drawing?.current)?.node.focus({ preventScroll: true });
  }

  stoneAt(point: string): Color | undefined {
    const spot = this.drawing?.find(point);
    const classes = spot && this.shown?.frame.points[spot.index]?.[0]?.split(" ");
    return (["black", "white"] as const).find((color) => classes?.includes(color));
  }

  /** Returns how far apart two points are, in lines. */
  distance(from: string, to: string): number {
    return this.drawing?.distance(from, to) ?? Number.POSITIVE_INFINITY;
  }

  private mount(view: BoardView): void {
    if (!view.skeleton) throw new Error(`a view of the shape ${view.shape} came without its skeleton`);
    const previous = this.drawing?.current?.name;
    const hadFocus = this.frame.contains(document.activeElement);
    const drawing = new Drawing(view.skeleton);
    // Screen readers hand the arrow keys to an application.
    drawing.svg.setAttribute("role", "application");
    drawing.svg.setAttribute("aria-label", this.options.label);
    drawing.svg.setAttribute("aria-description", t("board.keys"));
    const listener: InputListener = {
      choose: (spot, unsure) => this.choose(spot.name, unsure),
      hover: (spot) => this.hover(spot),
      escape: () => this.escape(),
    };
    listenForPointers(drawing, listener);
    listenForKeys(drawing, listener);
    this.frame.replaceChildren(drawing.holder);
    this.drawing = drawing;
    this.hovered = undefined;
    if (hadFocus) this.focus(previous);
  }

  private choose(point: string, unsure: boolean): void {
    const view = this.shown;
    if (!view) return;
    const again = this.selection?.point === point;
    const group = this.input === "pick" ? undefined : selectGroup(view, point);
    if (group) {
      this.select(again ? undefined : group);
    } else if (this.input !== "play") {
      this.select(undefined);
      this.options.onPick?.(point);
    } else {
      const selection = selectToPlay(view, point, this.mode);
      if (selection.kind === "pending" && (again || !unsure)) this.play(point);
      else if (selection.kind === "flip" && again) this.commitFlip();
      else this.select(selection);
      if (selection.kind === "refused") this.options.onRefusal?.(selection.action, selection.reason);
    }
  }

  private commitFlip(): void {
    if (this.selection?.kind !== "flip") return;
    const { point } = this.selection;
    // The button is about to be disabled, which would drop the focus.
    if (this.controls.contains(document.activeElement)) this.focus(point);
    this.mode = "place";
    this.play(`@${point}`);
  }

  private play(action: string): void {
    if (this.selection) this.select(undefined);
    this.options.onAction?.(action);
  }

  private escape(): boolean {
    if (!this.selection) return false;
    if (this.controls.contains(document.activeElement)) this.focus(this.selection.point);
    this.select(undefined);
    announce(t("board.cleared"));
    return true;
  }

  private select(selection: Selection | undefined): void {
    if (selection) this.remark(this.describe(selection));
    else if (this.selection) this.say("");
    if (selection?.kind === "flip") announce(t("board.flip.commit"));
    this.selection = selection;
    this.paint();
  }

  private describe(selection: Selection): string {
    switch (selection.kind) {
      case "group":
        return describeGroup(this.stoneAt(selection.point) ?? "black", selection.group);
      case "pending":
        return t("board.tap-again", { point: selection.point });
      case "flip":
        return describeFlip(selection.point, selection.preview);
      case "refused":
        return describeRefusal(selection.reason);
    }
  }

  private remark(text: string): void {
    this.say(text);
    announce(text);
  }

  private hover(spot: Spot | undefined): void {
    const left = this.hovered;
    if (spot === left) return;
    this.hovered = spot;
    this.paint([left, spot].filter((changed) => changed !== undefined));
  }

  private paint(spots?: readonly Spot[]): void {
    const { drawing, shown: view, selection } = this;
    if (!drawing || !view) return;
    const playing = this.input === "play";
    const layers = [...this.layers.values(), this.motion, selectionLayer(view, selection)];
    if (playing && this.mode === "flip") layers.push(centersLayer(view));
    const aim = playing && this.hovered ? selectToPlay(view, this.hovered.name, this.mode) : undefined;
    if (aim?.kind === "pending") layers.push(layerOf(`ghost-${view.toPlay}`, [aim.point]));
    for (const spot of spots ?? drawing.spots) this.paintSpot(drawing, view, spot, layers);

    if (spots) return;
    drawing.svg.classList.toggle("picking", this.input === "pick");
    drawing.paintTiling(view.frame, selection?.kind === "flip" ? selection.preview : undefined);
    drawing.paintGuide(selection?.kind === "pending" ? drawing.find(selection.point) : undefined);
    this.modes.update(view.flips !== undefined, this.mode, selection?.kind === "flip");
  }

  private paintSpot(drawing: Drawing, view: BoardView, spot: Spot, layers: readonly Layer[]): void {
    const { name } = spot;
    const [own = "", path = "", ownLabel = "", mark = ""] = view.frame.points[spot.index] ?? [];
    const overlays = layers.flatMap((layer) => layer[name] ?? []);
    const label = overlays.reduce((kept, overlay) => overlay.label ?? kept, ownLabel);
    const classes = [own, ...overlays.flatMap((overlay) => overlay.classes ?? [])].join(" ").split(" ");
    if (label !== ownLabel) classes.push(...(label.length > 2 ? ["labelled", "long"] : ["labelled"]));
    const more = overlays.flatMap((overlay) => overlay.spoken ?? []);
    // A point with no class beyond "point" and its stone has no cues to draw.
    if (classes.length === 2) classes.push("plain");
    const links = view.links?.[name];
    const facts = [classes, mark, label, links, more].join("|");
    if (this.painted.get(spot) === facts) return;
    this.painted.set(spot, facts);
    const spoken = describePoint({ name, stone: this.stoneAt(name), classes, mark, label, links, more });
    drawing.paint(spot, { classes: classes.join(" "), mark: path, label, spoken });
  }
}
