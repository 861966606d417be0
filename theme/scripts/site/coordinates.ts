import { shape } from "./dom";

/** Rings a point on its board while its name in the prose is pointed at or tapped. */
export function watchCoordinates(): void {
  const ring = shape("circle", { class: "spotlight", r: 52 });
  document.addEventListener("pointerover", ({ target }) => {
    const name = target instanceof Element ? target.closest<HTMLElement>(".coordinate") : null;
    if (!name) {
      ring.remove();
      return;
    }
    ring.setAttribute("transform", `translate(${name.dataset.at})`);
    document
      .getElementById(name.dataset.board ?? "")
      ?.querySelector("svg.board")
      ?.append(ring);
  });
}
